"""Matches of the whole game, declarations included. Each rubber's deals are played twice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cayenne.lab import estimates
from cayenne.lab.arena.boards import KINDS, kind_of
from cayenne.lab.arena.duplicates import Duplicate, Effort, Plan, entrants, play_duplicates
from cayenne.lab.entrants import BotTable, Contestant, warm_up
from cayenne.lab.estimates import Estimate
from cayenne.rules import Rubber, Rules
from cayenne.rules.house import STANDARD_RULES

_RUBBERS_A_SEED = 1 << 32


@dataclass(frozen=True, slots=True)
class ContractRecord:
    """For each bot, the deals on which its side declared a kind of contract, and those it won."""

    declared: tuple[int, int]
    won: tuple[int, int]


@dataclass(frozen=True, slots=True)
class RubberMatch:
    bots: tuple[str, str]
    seed: int
    #: Each was played twice.
    rubbers: int
    #: The share of the rubbers that the first bot won.
    wins: Estimate
    #: The first bot's margin a rubber, counting a loss as minus the winners' margin.
    margin: Estimate
    by_contract: dict[str, ContractRecord]
    seconds: tuple[float, float]


def play_rubbers(
    first: Contestant,
    second: Contestant,
    *,
    rubbers: int,
    seed: int,
    rules: Rules = STANDARD_RULES,
    effort: Effort = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    advance: Callable[[int], None] | None = None,
    start: int = 1,
    journal: Path | None = None,
    each: Callable[[Duplicate[Rubber]], None] | None = None,
) -> RubberMatch:
    """`each` is shown every rubber in order, once all are played."""
    choices = {rule.name: choice for rule, choice in rules.departures().items()}
    warming = partial(warm_up, contracts=tuple(KINDS.values()), rules=rules)
    pair = entrants(first, second, effort)
    results, seconds = [], (0.0, 0.0)
    # By kind of contract, the bot that declared, and whether it won.
    deals = Counter[tuple[str, int, bool]]()
    for played in play_duplicates(
        Plan(seed, choices, partial(_rubber, seed, rules), warming),
        pair,
        count=rubbers,
        start=start,
        jobs=jobs,
        scheduler=scheduler,
        journal=journal,
        advance=advance,
    ):
        results.append(margins(played))
        seconds = seconds[0] + played.seconds[0], seconds[1] + played.seconds[1]
        for side, rubber in played.tables.items():
            for scored in rubber.finished:
                outcome, declarers = scored.result.outcome, scored.deal.dealer.side
                bot = 0 if declarers is side else 1
                deals[kind_of(outcome.contract), bot, outcome.winner is declarers] += 1
        if each:
            each(played)
    twice = [2] * rubbers
    wins = estimates.share([sum(margin > 0 for margin in both) for both in results], twice)
    margin = estimates.ratio([sum(both) for both in results], twice)
    by_contract = {}
    for kind in KINDS:
        won = deals[kind, 0, True], deals[kind, 1, True]
        declared = won[0] + deals[kind, 0, False], won[1] + deals[kind, 1, False]
        by_contract[kind] = ContractRecord(declared, won)
    names = pair[0].name, pair[1].name
    return RubberMatch(names, seed, rubbers, wins, margin, by_contract, seconds)


def margins(played: Duplicate[Rubber]) -> list[int]:
    """The first bot's as North–South and as East–West. A loss is minus the winners' margin."""
    return [
        (rubber.margin or 0) * (1 if rubber.winner is side else -1)
        for side, rubber in played.tables.items()
    ]


def play_rubber(table: BotTable, seed: int, number: int, rules: Rules) -> Rubber:
    return table.play_out(_rubber(seed, rules, number))


def _rubber(seed: int, rules: Rules, number: int) -> Rubber:
    return Rubber.new(rules, seed=rubber_seed(seed, number))


def rubber_seed(seed: int, number: int) -> int:
    """A rubber's deals depend on the match's seed and its own number alone."""
    return seed * _RUBBERS_A_SEED + number
