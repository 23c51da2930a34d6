"""The JSON in a stored table's `state` column. Its keys are part of the store's format.

Each is spelt out here, so that renaming a field breaks nothing that is saved. A table that an
earlier release wrote may lack those that are read with `get`.
"""

import json
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from cayenne.rules import Board, Call, Deal, Rubber, Rules, Score, Seat, Side
from cayenne.table.players import BotPlayer, Occupant, OtherKey, Person
from cayenne.table.purposes import (
    Attempt,
    EveningBoards,
    EveningTable,
    Imported,
    Ordinary,
    Practice,
    Purpose,
)
from cayenne.table.stints import Stint
from cayenne.table.table import FIRST_VERSION, Agreement, Dropped, Move, Proposal, Table

State = dict[str, Any]
_apart_from_moves = attrgetter(
    *(field.name for field in fields(Table) if field.name not in ("version", "rubber", "moves"))
)


class Outcome(NamedTuple):
    """What the record counts of a finished deal."""

    contract: Call
    declarers: Side
    #: On tricks.
    winner: Side
    #: The seats at which a person chose a call or a card.
    people: frozenset[Seat]


def dump_state(table: Table) -> str:
    rubber, proposal, dropped = table.rubber, table.proposal, table.dropped
    state = {
        "rules": rubber.rules.choices(),
        "seats": {str(seat): _dump_occupant(who) for seat, who in table.seats.items()},
        "bot_seed": table.bot_seed,
        "hints": table.hints_chosen,
        **_dump_purpose(table.purpose),
        "proposal": proposal and [proposal.kind, proposal.by, sorted(map(str, proposal.agreed))],
        "agreements": [[made.kind, made.by, made.version] for made in table.agreements],
        "dropped": dropped and [dropped.kind, dropped.by, dropped.cause, dropped.version],
        "rematch": table.rematch,
        "ended_stints": [
            [_dump_person(stint.person), stint.seat, stint.last_deal]
            for stint in table.ended_stints
        ],
        "length": rubber.length,
        "starts": [start.points for start in rubber.starts],
        # These follow from the moves. They are kept so that a list needs no replaying.
        "status": table.status,
        "score": [rubber.score.points, rubber.score.games],
        "finished_deals": len(rubber.finished),
        "outcomes": dump_outcomes(table),
    }
    return json.dumps(state, default=str, separators=(",", ":"))


def dump_outcomes(table: Table) -> list[str]:
    moves, found = iter(table.moves), []
    for deal, result in ((one.deal, one.result.outcome) for one in table.rubber.finished):
        turns = zip(deal.history(), moves, strict=False)
        people = sorted({str(seat) for (seat, _), move in turns if move.by_person})
        found.append(
            " ".join(map(str, (result.contract, deal.dealer.side, result.winner, *people)))
        )
    return found


def same_state(old: Table, new: Table) -> bool:
    """True for most moves, which have a log of their own."""
    return (
        _apart_from_moves(old) == _apart_from_moves(new)
        and old.rubber.finished is new.rubber.finished
        and old.rubber.length == new.rubber.length
    )


def _dump_purpose(purpose: Purpose) -> State:
    contest: State | None = None
    if isinstance(purpose, Attempt):
        contest = {"kind": purpose.kind, "name": purpose.name, "challenges": purpose.challenges}
        contest["sent_as"] = purpose.sent_as
    elif isinstance(purpose, EveningTable):
        contest = {"kind": "event", "name": purpose.name, "challenges": ()}
    return {
        "given_deals": purpose.has_given_deals,
        "imported": purpose.is_imported,
        "practice": purpose.name if isinstance(purpose, Practice) else None,
        "contest": contest,
    }


def _dump_occupant(who: Occupant) -> State | None:
    if isinstance(who, BotPlayer):
        return {"bot": {"level": who.level, "name": who.name}}
    return None if who is None else {"person": _dump_person(who)}


def _dump_person(person: Person) -> State:
    return {
        "name": person.name,
        "salt": person.salt,
        "key_digest": person.key_digest,
        "token_digest": person.token_digest,
        "watch_digest": person.watch_digest,
        "host": person.host,
        "stand_in": person.stand_in,
        "first_deal": person.first_deal,
        "has_deleted": person.has_deleted,
        "other_keys": [[other.digest, other.masked_token] for other in person.other_keys],
    }


def rubber_in(state: State, seed: int, deals: list[Deal]) -> Rubber:
    """Before any move."""
    rules = Rules.of(state["rules"])
    if starts := state.get("starts"):
        boards = [Board(deal, Score(start)) for deal, start in zip(deals, starts, strict=True)]
        return Rubber.of_boards(rules, boards, seed=seed)
    return Rubber.new(rules, seed=seed, deals=deals, length=state.get("length"))


def purpose_in(state: State, moves: tuple[Move, ...] = ()) -> Purpose:
    """Where `imported` is not stated, `moves` tell it: the first came with the table."""
    is_imported = state.get("imported", bool(moves) and moves[0].version == FIRST_VERSION)
    match state:
        case {"practice": str(name)}:
            return Practice(name, state["given_deals"])
        case {"contest": {"kind": "event", "name": name}}:
            evening_id, round, number = name.split("/")
            at_a_club = EveningBoards if state["starts"] else EveningTable
            return at_a_club(evening_id, int(round), int(number))
        case {"contest": {"kind": kind, "name": name, "challenges": links} as contest}:
            names = contest.get("sent_as")
            sent_as = None if names is None else tuple(names)
            return Attempt(kind, name, tuple(links), is_imported, sent_as)
    return (Imported if is_imported else Ordinary)(state["given_deals"])


def seats_in(state: State) -> dict[Seat, Occupant]:
    return {seat: _load_occupant(state["seats"][str(seat)]) for seat in Seat}


def _load_occupant(entry: State | None) -> Occupant:
    if entry is None:
        return None
    if "person" in entry:
        return _load_person(entry["person"])
    return BotPlayer(entry["bot"]["level"], entry["bot"]["name"])


def _load_person(entry: State) -> Person:
    return Person(
        name=entry["name"],
        salt=entry["salt"],
        key_digest=entry["key_digest"],
        token_digest=entry["token_digest"],
        watch_digest=entry["watch_digest"],
        host=entry["host"],
        stand_in=entry["stand_in"],
        first_deal=entry.get("first_deal", 1),
        has_deleted=entry.get("has_deleted", False),
        other_keys=tuple(OtherKey(*other) for other in entry.get("other_keys", ())),
    )


def ended_stints_in(state: State) -> tuple[Stint, ...]:
    entries = state.get("ended_stints", ())
    return tuple(Stint(_load_person(person), Seat(seat), last) for person, seat, last in entries)


def score_in(state: State) -> Score:
    return Score(*map(tuple, state["score"]))


def outcomes_in(state: State) -> tuple[Outcome, ...]:
    return tuple(map(_load_outcome, state.get("outcomes", ())))


@cache
def _load_outcome(text: str) -> Outcome:
    contract, declarers, winner, *people = text.split()
    return Outcome(Call(contract), Side(declarers), Side(winner), frozenset(map(Seat, people)))


def table_in(
    state: State,
    table_id: str,
    version: int,
    started: int | None,
    rubber: Rubber,
    moves: tuple[Move, ...],
) -> Table:
    proposal = dropped = None
    if state["proposal"]:
        kind, by, agreed = state["proposal"]
        proposal = Proposal(kind, Seat(by), frozenset(map(Seat, agreed)))
    if state.get("dropped"):
        kind, by, cause, at = state["dropped"]
        dropped = Dropped(kind, Seat(by), cause, at)
    return Table(
        id=table_id,
        version=version,
        seats=seats_in(state),
        rubber=rubber,
        moves=moves,
        bot_seed=state["bot_seed"],
        started=started,
        hints_chosen=state["hints"],
        purpose=purpose_in(state, moves),
        proposal=proposal,
        agreements=tuple(Agreement(kind, Seat(by), at) for kind, by, at in state["agreements"]),
        dropped=dropped,
        rematch=state["rematch"],
        ended_stints=ended_stints_in(state),
    )
