"""Matches of card play alone: both tables play the same contract, which no bot chooses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from pathlib import Path

from cayenne.lab import estimates
from cayenne.lab.arena import own_deals
from cayenne.lab.arena.duplicates import Duplicate, Effort, Plan, entrants, play_duplicates
from cayenne.lab.declarers import longest_suit
from cayenne.lab.entrants import Contestant, warm_up
from cayenne.lab.estimates import Estimate
from cayenne.rules import Call, CayenneError, Deal, Side
from cayenne.rules.cards import HAND_SIZE
from cayenne.rules.seats import SEATS
from cayenne.rules.shuffle import shuffled_deal

#: Each kind of contract, with one contract of that kind.
KINDS = {"trumps": Call.SPADES, "grand": Call.GRAND, "null": Call.NULL}
_CYCLE = ("trumps", "trumps", "trumps", "grand", "null")


@dataclass(frozen=True, slots=True)
class ContractEdge:
    boards: int
    tricks: Estimate


@dataclass(frozen=True, slots=True)
class BoardMatch:
    bots: tuple[str, str]
    seed: int
    boards: int
    #: The first bot's edge in tricks a deal, positive when it is the better, at Null too.
    tricks: Estimate
    by_contract: dict[str, ContractEdge]
    #: The processor time that each bot spent choosing, over the whole match.
    seconds: tuple[float, float]
    #: Each board's own, in order.
    edges: tuple[float, ...] = field(repr=False)


def play_boards(
    first: Contestant,
    second: Contestant,
    *,
    boards: int,
    seed: int,
    contracts: Iterable[str] = tuple(KINDS),
    deals: Sequence[Deal] = (),
    effort: Effort = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    advance: Callable[[int], None] | None = None,
    start: int = 1,
    journal: Path | None = None,
    each: Callable[[Duplicate[Deal]], None] | None = None,
) -> BoardMatch:
    """`each` is shown every board in order, once all are played."""
    wanted = tuple(contracts)
    for kind in wanted or ("",):
        if kind not in KINDS:
            raise CayenneError("arena.contracts", text=kind, choices=", ".join(KINDS))
    cycle = tuple(kind for kind in _CYCLE if kind in wanted)
    warming = partial(warm_up, contracts=tuple(KINDS[kind] for kind in KINDS if kind in cycle))
    choices = {"contracts": ",".join(cycle), **own_deals.digest(deals)}
    pair = entrants(first, second, effort)
    edges: dict[str, list[float]] = {kind: [] for kind in KINDS}
    in_order = []
    seconds = 0.0, 0.0
    for played in play_duplicates(
        Plan(seed, choices, partial(board, seed, cycle=cycle, deals=deals), warming),
        pair,
        count=boards,
        start=start,
        jobs=jobs,
        scheduler=scheduler,
        journal=journal,
        advance=advance,
    ):
        in_order.append(edge(played))
        edges[kind_of(played.tables[Side.NS].calls[-1])].append(in_order[-1])
        seconds = seconds[0] + played.seconds[0], seconds[1] + played.seconds[1]
        if each:
            each(played)
    by_contract = {
        kind: ContractEdge(len(some), estimates.mean(some)) for kind, some in edges.items() if some
    }
    names, tricks = (pair[0].name, pair[1].name), estimates.mean(in_order)
    return BoardMatch(names, seed, boards, tricks, by_contract, seconds, tuple(in_order))


def edge(played: Duplicate[Deal]) -> float:
    """The tricks that the first bot gained a deal, or at Null avoided."""
    tricks = sum(deal.tricks_won(side) for side, deal in played.tables.items())
    is_null = played.tables[Side.NS].contract is Call.NULL
    return (HAND_SIZE - tricks if is_null else tricks - HAND_SIZE) / 2


def kind_of(contract: Call) -> str:
    return "trumps" if contract.trumps else str(contract)


def board(
    seed: int, number: int, cycle: tuple[str, ...] = _CYCLE, deals: Sequence[Deal] = ()
) -> Deal:
    """A match's board, numbered from 0, with its contract named. A given deal may have its own."""
    lap, place = divmod(number, len(cycle))
    deal = deals[number] if deals else shuffled_deal(seed, number + 1, SEATS[lap % len(SEATS)])
    if deal.contract is not None:
        return reduce(Deal.apply, deal.calls, deal.start())
    deal, kind = deal.start(), cycle[place]
    return deal.apply(longest_suit(deal.hand(deal.dealer)) if kind == "trumps" else KINDS[kind])
