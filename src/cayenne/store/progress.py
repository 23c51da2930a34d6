"""A player's record over time."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from sqlite3 import Connection
from typing import Any

from cayenne.bots import LEVELS
from cayenne.coach.ideas import IDEAS
from cayenne.rules import CONTRACTS, Call
from cayenne.store import book, tables
from cayenne.table.players import BotPlayer
from cayenne.table.stints import Stint

#: The record covers only so many of the latest.
MOST_RUBBERS = 500
#: The rows of `reviews` or `mistakes` that are within the stints that it is given.
_OWN = """json_each(?) CROSS JOIN {} ON table_id = json_extract(value, '$[0]')
    AND seat = json_extract(value, '$[1]')
    AND number BETWEEN json_extract(value, '$[2]') AND json_extract(value, '$[3]')"""


@dataclass(slots=True)
class WinCount:
    played: int = 0
    won: int = 0

    def add(self, won: bool) -> None:
        self.played += 1
        self.won += won


@dataclass(frozen=True, slots=True)
class Opponents:
    #: None where a person or bots of two levels sat against the player.
    level: str | None
    rubbers: WinCount


@dataclass(frozen=True, slots=True)
class ContractResults:
    """Deals, and how many the player's side won on tricks, by which side declared."""

    contract: Call
    ours: WinCount
    theirs: WinCount


@dataclass(frozen=True, slots=True)
class Accuracy:
    """The player's own decisions in the reviewed deals of one rubber."""

    id: str
    created: datetime
    decisions: int
    mistakes: int
    #: The mean fair loss, as a chance of the rubber.
    loss: float


@dataclass(frozen=True, slots=True)
class IdeaRecord:
    """An idea in the player's reviewed decisions and puzzles."""

    idea: str
    #: How often it was the reason for the advice.
    met: int
    #: How often the player then chose something that cost.
    missed: int


@dataclass(frozen=True, slots=True)
class Progress:
    opponents: list[Opponents]
    contracts: list[ContractResults]
    #: The earliest first.
    accuracy: list[Accuracy]
    #: Those that have been missed, the most often first.
    ideas: list[IdeaRecord]


def progress_of(db: Connection, key: str) -> Progress:
    rubbers = sorted(tables.history(db, key, MOST_RUBBERS), key=lambda rubber: rubber.created)
    by_level: defaultdict[str | None, WinCount] = defaultdict(WinCount)
    by_contract = {
        contract: ContractResults(contract, WinCount(), WinCount()) for contract in CONTRACTS
    }
    for rubber in rubbers:
        if _count_deals(rubber, by_contract) and (winner := rubber.score.winner) is not None:
            by_level[_opponents_level(rubber)].add(winner is rubber.seat.side)
    levels = dict.fromkeys((*LEVELS, *filter(None, by_level), None))
    stints = _stints(rubbers)
    return Progress(
        [Opponents(level, by_level[level]) for level in levels if level in by_level],
        list(by_contract.values()),
        _accuracy(db, rubbers, stints),
        _ideas(db, key, stints),
    )


def _count_deals(rubber: tables.Summary, by_contract: dict[Call, ContractResults]) -> bool:
    """Whether the player took part in any."""
    has_played = False
    for number, (contract, declarers, winner, people) in enumerate(rubber.outcomes, start=1):
        for stint in rubber.stints:
            if stint.seat in people and stint.covers(number):
                results, side, has_played = by_contract[contract], stint.seat.side, True
                (results.ours if declarers is side else results.theirs).add(winner is side)
                break
    return has_played


def _opponents_level(rubber: tables.Summary) -> str | None:
    opponents = (rubber.seats[seat] for seat in rubber.seat.side.other.seats)
    levels = {
        who.level if isinstance(who, BotPlayer) and not who.name else None for who in opponents
    }
    return levels.pop() if len(levels) == 1 else None


def _stints(rubbers: Iterable[tables.Summary]) -> str:
    """For `_OWN`."""
    return json.dumps(
        [
            (rubber.id, str(one.seat), one.person.first_deal, _last_deal(one))
            for rubber in rubbers
            for one in rubber.stints
        ]
    )


def _last_deal(stint: Stint) -> int:
    return tables.LONGEST_RUBBER if stint.last_deal is None else stint.last_deal


def _reviewed(db: Connection, column: str, stints: str) -> dict[str, list[Any]]:
    """One of the arrays of `reviews`, joined up for each rubber."""
    query = f"SELECT table_id, group_concat({column}) FROM {_OWN.format('reviews')} GROUP BY 1"
    found = {}
    for table_id, arrays in db.execute(query, (stints,)):
        # One damaged table must not hide the rest.
        with suppress(ValueError, TypeError):
            found[table_id] = list(chain(*json.loads(f"[{arrays}]")))
    return found


def _accuracy(db: Connection, rubbers: Sequence[tables.Summary], stints: str) -> list[Accuracy]:
    query = f"SELECT table_id, count(*) FROM {_OWN.format('mistakes')} WHERE mistake GROUP BY 1"
    mistakes, losses = dict(db.execute(query, (stints,))), _reviewed(db, "losses", stints)
    return [
        Accuracy(one.id, one.created, len(own), mistakes.get(one.id, 0), math.fsum(own) / len(own))
        for one in rubbers
        if (own := losses.get(one.id))
    ]


def ideas_to_practise(db: Connection, key: str) -> list[IdeaRecord]:
    """The record's `ideas` alone."""
    return _ideas(db, key, _stints(tables.history(db, key, MOST_RUBBERS)))


def _ideas(db: Connection, key: str, stints: str) -> list[IdeaRecord]:
    query = f"SELECT idea, count(*) FROM {_OWN.format('mistakes')} WHERE missed GROUP BY 1"
    missed = Counter(dict(db.execute(query, (stints,))))
    met = Counter(chain(*_reviewed(db, "ideas", stints).values()))
    for idea, was_missed in book.ideas_met(db, key):
        met[idea] += 1
        missed[idea] += was_missed
    return missed_ideas(met, missed)


def missed_ideas(met: Counter[str], missed: Counter[str]) -> list[IdeaRecord]:
    """Of two that were missed as often, the one that came up less is the weaker."""
    # Another release may have stored an idea that this one has no words for.
    records = [IdeaRecord(idea, met[idea], missed[idea]) for idea in IDEAS if missed[idea]]
    return sorted(records, key=lambda record: (-record.missed, record.met, record.idea))
