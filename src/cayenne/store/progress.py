"""A player's record over time."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from sqlite3 import Connection

from cayenne.bots import LEVELS
from cayenne.coach.ideas import IDEAS
from cayenne.rules import CONTRACTS, Call
from cayenne.store import book, tables
from cayenne.table.players import BotPlayer

#: The record covers only so many of the latest.
MOST_RUBBERS = 500
_IN_STINT = "WHERE table_id = ? AND seat = ? AND number BETWEEN ? AND ?"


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


@dataclass(slots=True)
class _Decisions:
    """The player's own, in the reviewed deals of one rubber."""

    losses: list[float] = field(default_factory=list)
    mistakes: int = 0
    met: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)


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
    decided = [(rubber, _decisions(db, rubber)) for rubber in rubbers]
    return Progress(
        [Opponents(level, by_level[level]) for level in levels if level in by_level],
        list(by_contract.values()),
        [_accuracy(rubber, own) for rubber, own in decided if own.losses],
        _ideas(db, key, (own for _, own in decided)),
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


def _decisions(db: Connection, rubber: tables.Summary) -> _Decisions:
    own = _Decisions()
    for stint in rubber.stints:
        last = tables.LONGEST_RUBBER if stint.last_deal is None else stint.last_deal
        deals = rubber.id, str(stint.seat), stint.person.first_deal, last
        query = f"SELECT group_concat(losses), group_concat(ideas) FROM reviews {_IN_STINT}"
        losses, ideas = db.execute(query, deals).fetchone()
        # One damaged table must not hide the rest.
        with suppress(ValueError, TypeError):
            own.losses += chain(*json.loads(f"[{losses or ''}]"))
            own.met += chain(*json.loads(f"[{ideas or ''}]"))
        query = f"SELECT mistake, idea, missed FROM mistakes {_IN_STINT}"
        for is_mistake, idea, is_missed in db.execute(query, deals):
            own.mistakes += bool(is_mistake)
            own.missed += [idea] if is_missed else []
    return own


def _accuracy(rubber: tables.Summary, own: _Decisions) -> Accuracy:
    count = len(own.losses)
    return Accuracy(rubber.id, rubber.created, count, own.mistakes, math.fsum(own.losses) / count)


def ideas_to_practise(db: Connection, key: str) -> list[IdeaRecord]:
    """The record's `ideas` alone."""
    return _ideas(db, key, (_decisions(db, one) for one in tables.history(db, key, MOST_RUBBERS)))


def _ideas(db: Connection, key: str, decided: Iterable[_Decisions]) -> list[IdeaRecord]:
    met, missed = Counter[str](), Counter[str]()
    for own in decided:
        met.update(own.met)
        missed.update(own.missed)
    for idea, was_missed in book.ideas_met(db, key):
        met[idea] += 1
        missed[idea] += was_missed
    return missed_ideas(met, missed)


def missed_ideas(met: Counter[str], missed: Counter[str]) -> list[IdeaRecord]:
    """Of two that were missed as often, the one that came up less is the weaker."""
    # Another release may have stored an idea that this one has no words for.
    records = [IdeaRecord(idea, met[idea], missed[idea]) for idea in IDEAS if missed[idea]]
    return sorted(records, key=lambda record: (-record.missed, record.met, record.idea))
