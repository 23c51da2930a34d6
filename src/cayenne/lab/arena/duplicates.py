"""Playing the same cards at two tables, many times over: what every kind of match shares."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic

from cayenne.lab.arena.journal import Journal, Played, Terms
from cayenne.lab.entrants import BotFailure, BotTable, Contestant, Entrant, State
from cayenne.lab.given import Given
from cayenne.lab.parallel import run_in_parallel
from cayenne.rules import CayenneError, Side, parse_action

Effort = int | tuple[int | None, int | None] | None
Pair = tuple[Entrant, Entrant]


@dataclass(frozen=True, slots=True)
class Plan(Generic[State]):
    """What a match plays."""

    seed: int
    #: All else that the results depend on.
    choices: dict[str, str | bool]
    #: A board or a rubber, by its place in the match from 0.
    start: Callable[[int], State]
    #: Workers are sent it, so it must pickle.
    warm_up: Callable[[Entrant], None]
    #: Whether to play no cards where both tables have the same calls and the same card players.
    may_end_at_calls: bool = False


@dataclass(frozen=True, slots=True)
class Duplicate(Generic[State]):
    """A board or a rubber, as both tables played it."""

    bots: tuple[str, str]
    #: From 1.
    number: int
    #: By the side on which the first bot sat.
    tables: dict[Side, State]
    #: The processor time that each bot spent choosing.
    seconds: tuple[float, float]


def entrants(first: Contestant, second: Contestant, effort: Effort) -> Pair:
    efforts = effort if isinstance(effort, tuple) else (effort, effort)
    seen: dict[int, Given] = {}
    return Entrant.of(first, efforts[0], seen), Entrant.of(second, efforts[1], seen)


def play_duplicates(
    plan: Plan[State],
    pair: Pair,
    *,
    count: int,
    start: int,
    jobs: int | None,
    scheduler: str | None,
    journal: Path | None,
    advance: Callable[[int], None] | None,
) -> Iterator[Duplicate[State]]:
    """In order, once all are played. Those that the journal holds are not played again."""
    if count < 1:
        raise CayenneError("arena.nothing_to_play", count=count)
    if start < 1:
        raise CayenneError("usage.at_least", name="start", limit=1)
    bots, numbers = (pair[0].name, pair[1].name), range(start, start + count)
    terms = Terms(bots, (pair[0].effort, pair[1].effort), plan.seed, plan.choices)
    kept = Journal(journal) if journal else None
    results = kept.played(terms) if kept else {}
    starts = {number: plan.start(number - 1) for number in numbers}
    wanted = [piece for piece in starts.items() if piece[0] not in results]
    advance = advance or (lambda _: None)
    if done := count - len(wanted):
        advance(done)
    work = partial(_play, plan.warm_up, plan.may_end_at_calls, pair)
    for (number, _), played in run_in_parallel(work, wanted, jobs=jobs, scheduler=scheduler):
        results[number] = played
        if kept:
            kept.add(terms, number, played)
        advance(1)
    for number in numbers:
        actions, seconds = results[number]
        unplayed = plan.may_end_at_calls and actions[0] == actions[1]
        as_ns, as_ew = (_replayed(starts[number], words, unplayed) for words in actions)
        if as_ns is None or as_ew is None:
            raise CayenneError("arena.journal_misplayed", path=journal, number=number)
        yield Duplicate(bots, number, {Side.NS: as_ns, Side.EW: as_ew}, seconds)


def _play(
    warm_up: Callable[[Entrant], None], may_end_at_calls: bool, pair: Pair, piece: tuple[int, State]
) -> Played:
    for entrant in pair:
        warm_up(entrant)
    number, start = piece
    first, second = BotTable(*pair, number - 1), BotTable(pair[1], pair[0], number - 1)
    calls_only = may_end_at_calls and first.card_players == second.card_players
    try:
        ends = [table.play_out(start, calls_only=calls_only) for table in (first, second)]
        if calls_only and ends[0] != ends[1]:
            ends = [first.play_out(ends[0]), second.play_out(ends[1])]
    except BotFailure as failure:
        failure.number = number
        raise
    # Text is small enough to send and to keep, and all else follows from it.
    as_ns, as_ew = (" ".join(str(action) for _, action in end.history()) for end in ends)
    own, others = (first.seconds[side] + second.seconds[side.other] for side in Side)
    return Played((as_ns, as_ew), (own, others))


def _replayed(state: State, words: str, may_be_unplayed: bool) -> State | None:
    """None unless they play it to its end, or where that is allowed to its opening lead."""
    try:
        # A board's contract is named already.
        for word in words.split()[len(list(state.history())) :]:
            state = state.apply(parse_action(word))
    except CayenneError:
        return None
    if state.turn is None:
        return state
    view = state.view(state.turn)
    return state if may_be_unplayed and view.contract and not any(view.plays()) else None
