"""Boards that include the declaration, each from a score, valued by the chance of the rubber."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from cayenne import bots
from cayenne.lab import estimates
from cayenne.lab.arena import own_deals
from cayenne.lab.arena.boards import KINDS, kind_of
from cayenne.lab.arena.duplicates import Duplicate, Effort, Plan, entrants, play_duplicates
from cayenne.lab.entrants import Contestant, warm_up
from cayenne.lab.estimates import Estimate
from cayenne.rules import CONTRACTS, Deal, Outcome, Rubber, Rules, Score, Side, Suit, score_deal
from cayenne.rules.house import STANDARD_RULES
from cayenne.rules.seats import SEATS
from cayenne.rules.shuffle import shuffled_deal

# About how often `club`'s rubbers have each contract when spades are the cayenne, each count of
# tricks, and each count of honours. They are fixed, so that a seed's boards outlive any weights.
_CONTRACTS = (27, 5, 19, 21, 4, 24)
_TRICKS = (1, 2, 4, 7, 10, 12, 14, 14, 12, 10, 7, 4, 2, 1)
_HONOURS = (4, 17, 29, 29, 17, 4)


@dataclass(frozen=True, slots=True)
class CallEdge:
    boards: int
    #: Those on which the two tables' calls were not the same.
    differed: int
    chance: Estimate


@dataclass(frozen=True, slots=True)
class CallMatch:
    bots: tuple[str, str]
    seed: int
    boards: int
    differed: int
    #: What the first bot adds to its chance of the rubber, a deal.
    chance: Estimate
    #: By the kind of contract that the first bot named.
    by_contract: dict[str, CallEdge]
    seconds: tuple[float, float]
    #: Each board's own, in order.
    edges: tuple[float, ...] = field(repr=False)


def play_calls(
    first: Contestant,
    second: Contestant,
    *,
    boards: int,
    seed: int,
    rules: Rules = STANDARD_RULES,
    deals: Sequence[Deal] = (),
    effort: Effort = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    advance: Callable[[int], None] | None = None,
    start: int = 1,
    journal: Path | None = None,
    each: Callable[[Duplicate[Rubber]], None] | None = None,
) -> CallMatch:
    """`each` is shown every board in order, once all are played."""
    choices = {rule.name: choice for rule, choice in rules.departures().items()}
    choices |= {"declare": True} | own_deals.digest(deals)
    warming = partial(warm_up, contracts=tuple(KINDS.values()), rules=rules)
    starting = partial(scored_board, seed, rules=rules, deals=deals)
    pair = entrants(first, second, effort)
    results: list[tuple[str, bool, float]] = []
    seconds = 0.0, 0.0
    for played in play_duplicates(
        Plan(seed, choices, starting, warming, may_end_at_calls=True),
        pair,
        count=boards,
        start=start,
        jobs=jobs,
        scheduler=scheduler,
        journal=journal,
        advance=advance,
    ):
        own, others = (deal.calls for deal in as_dealers(played))
        results.append((kind_of(own[-1]), own != others, chance_edge(played)))
        seconds = seconds[0] + played.seconds[0], seconds[1] + played.seconds[1]
        if each:
            each(played)
    by_kind = {kind: [result for result in results if result[0] == kind] for kind in KINDS}
    by_contract = {kind: _summary(some) for kind, some in by_kind.items() if some}
    names, whole = (pair[0].name, pair[1].name), _summary(results)
    edges = tuple(edge for _, _, edge in results)
    return CallMatch(names, seed, boards, whole.differed, whole.chance, by_contract, seconds, edges)


def _summary(results: list[tuple[str, bool, float]]) -> CallEdge:
    _, differed, edges = zip(*results, strict=True)
    return CallEdge(len(results), sum(differed), estimates.mean(edges))


def as_dealers(played: Duplicate[Rubber]) -> tuple[Deal, Deal]:
    """The deal as the first bot's side declared it, and as the second's did."""
    dealers = played.tables[Side.NS].deal.dealer.side
    return played.tables[dealers].deal, played.tables[dealers.other].deal


def chance_after(board: Rubber, side: Side) -> float | None:
    """None for a board that ended at its calls."""
    if not board.is_over:
        return None
    return bots.rubber_chance(board.score, side, dealer=board.deal.dealer.left, rules=board.rules)


def chance_edge(played: Duplicate[Rubber]) -> float:
    """Half the difference between the tables."""
    first, second = (chance_after(played.tables[side], Side.NS) for side in Side)
    return 0.0 if first is None or second is None else (first - second) / 2


def scored_board(
    seed: int, number: int, rules: Rules = STANDARD_RULES, deals: Sequence[Deal] = ()
) -> Rubber:
    """A match's board, numbered from 0, as a rubber that ends after it."""
    deal = deals[number] if deals else shuffled_deal(seed, number + 1, SEATS[number % len(SEATS)])
    rubber = Rubber.new(rules, seed=0, deals=[deal], length=1)
    return replace(rubber, starts=(_drawn_score(random.Random(f"{seed}/score/{number}"), rules),))


def _drawn_score(rng: random.Random, rules: Rules) -> Score:
    """One of those in a rubber of random results, so each comes about as often as in play."""
    scores = [Score()]
    while scores[-1].winner is None:
        [contract] = rng.choices(CONTRACTS, _CONTRACTS)
        [tricks], [honours] = (rng.choices(range(len(odds)), odds) for odds in (_TRICKS, _HONOURS))
        outcome = Outcome.of(Suit.SPADES, contract, tricks, honours if contract.trumps else 0)
        scores.append(score_deal(scores[-1], outcome, rules).after)
    return scores[int(rng.random() * (len(scores) - 1))]
