"""The JSON in a stored table's `state` column. Its keys are part of the store's format.

A table that was last written in format 1 lacks those that are read with `get`.
"""

import json
from dataclasses import fields
from operator import attrgetter
from typing import Any

from cayenne.rules import Board, Deal, Rubber, Rules, Score, Seat
from cayenne.table.contest import Contest
from cayenne.table.players import BotPlayer, Occupant, Person
from cayenne.table.stints import Stint
from cayenne.table.table import Agreement, Dropped, Move, Proposal, Table

State = dict[str, Any]
_apart_from_moves = attrgetter(
    *(field.name for field in fields(Table) if field.name not in ("version", "rubber", "moves"))
)


def dump_state(table: Table) -> str:
    rubber, proposal, dropped = table.rubber, table.proposal, table.dropped
    state = {
        "rules": rubber.rules.choices(),
        "seats": {str(seat): _dump_occupant(who) for seat, who in table.seats.items()},
        "bot_seed": table.bot_seed,
        "hints": table.hints_chosen,
        "given_deals": table.given_deals,
        "practice": table.practice,
        "proposal": proposal and [proposal.kind, proposal.by, sorted(map(str, proposal.agreed))],
        "agreements": [[made.kind, made.by, made.version] for made in table.agreements],
        "dropped": dropped and [dropped.kind, dropped.by, dropped.cause, dropped.version],
        "rematch": table.rematch,
        "ended_stints": [
            [_fields(stint.person), stint.seat, stint.last_deal] for stint in table.ended_stints
        ],
        "length": rubber.length,
        "starts": [start.points for start in rubber.starts],
        "contest": table.contest and _fields(table.contest),
        # These follow from the moves. They are kept so that a list needs no replaying.
        "status": table.status,
        "score": [rubber.score.points, rubber.score.games],
        "finished_deals": len(rubber.finished),
    }
    return json.dumps(state, default=str, separators=(",", ":"))


def same_state(old: Table, new: Table) -> bool:
    """True for most moves, which are rows of their own."""
    return (
        _apart_from_moves(old) == _apart_from_moves(new)
        and old.rubber.finished is new.rubber.finished
        and old.rubber.length == new.rubber.length
    )


def _fields(value: Person | BotPlayer | Contest) -> State:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _dump_occupant(who: Occupant) -> State | None:
    return None if who is None else {"person" if isinstance(who, Person) else "bot": _fields(who)}


def rubber_in(state: State, seed: int, deals: list[Deal]) -> Rubber:
    """Before any move."""
    rules = Rules.of(state["rules"])
    if starts := state.get("starts"):
        boards = [Board(deal, Score(start)) for deal, start in zip(deals, starts, strict=True)]
        return Rubber.of_boards(rules, boards, seed=seed)
    return Rubber.new(rules, seed=seed, deals=deals, length=state.get("length"))


def contest_in(state: State) -> Contest | None:
    if not (entry := state.get("contest")):
        return None
    return Contest(entry["kind"], entry["name"], tuple(entry["challenges"]))


def seats_in(state: State) -> dict[Seat, Occupant]:
    return {seat: _load_occupant(state["seats"][str(seat)]) for seat in Seat}


def _load_occupant(entry: State | None) -> Occupant:
    if entry is None:
        return None
    return Person(**entry["person"]) if "person" in entry else BotPlayer(**entry["bot"])


def ended_stints_in(state: State) -> tuple[Stint, ...]:
    entries = state.get("ended_stints", ())
    return tuple(Stint(Person(**person), Seat(seat), last) for person, seat, last in entries)


def score_in(state: State) -> Score:
    return Score(*map(tuple, state["score"]))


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
        given_deals=state["given_deals"],
        practice=state["practice"],
        proposal=proposal,
        agreements=tuple(Agreement(kind, Seat(by), at) for kind, by, at in state["agreements"]),
        dropped=dropped,
        rematch=state["rematch"],
        ended_stints=ended_stints_in(state),
        contest=contest_in(state),
    )
