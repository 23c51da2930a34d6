"""A search for good rounds, by swapping people's places.

A lineup is one round: people count from 0, each two are partners, each four a table, and those
left over sit out. The work is counted in swaps, not seconds, so every machine finds the same plan.
"""

import random
from collections.abc import Iterable, Sequence
from copy import deepcopy

Lineup = list[int]

# What each costs, for every time that it has happened already. Each outweighs those below it.
_SITTING_OUT = 10**9
_SAME_PARTNER = 10**6
_OUT_TWICE_RUNNING = 10**4
_SAME_OPPONENT = 4
_SAME_TABLE = 1

_MOST_SWAPS = 100_000
_SWAPS_A_PLACE = 1000
_SWAPS_A_PLACE_IN_A_PASS = 25
_PASSES = 4


class Meetings:
    """What it would cost for two people to be partners, or opponents, after the rounds counted."""

    def __init__(self, people: int, fixed_pairs: bool) -> None:
        self.fixed_pairs = fixed_pairs
        self.as_partners = [[0] * people for _ in range(people)]
        self.as_opponents = [[0] * people for _ in range(people)]
        #: The rounds that each has not played, whether sitting out or away.
        self.missed = [0] * people
        self.last_out: Sequence[int] = ()

    def count_partners(self, one: int, other: int, times: int = 1) -> None:
        if not self.fixed_pairs:
            self._add(one, other, times * _SAME_PARTNER, times * _SAME_TABLE)

    def count_opponents(self, one: int, other: int, times: int = 1) -> None:
        self._add(one, other, times * _SAME_TABLE, times * _SAME_OPPONENT)

    def _add(self, one: int, other: int, as_partners: int, as_opponents: int) -> None:
        self.as_partners[one][other] += as_partners
        self.as_partners[other][one] += as_partners
        self.as_opponents[one][other] += as_opponents
        self.as_opponents[other][one] += as_opponents

    def count_out(self, out: Sequence[int]) -> None:
        self.last_out = out
        for person in out:
            self.missed[person] += 1

    def count_tables(self, lineup: Lineup, times: int = 1) -> None:
        for start in range(0, _seated(lineup), 4):
            a, b, c, d = lineup[start : start + 4]
            self.count_partners(a, b, times)
            self.count_partners(c, d, times)
            for one, other in (a, c), (a, d), (b, c), (b, d):
                self.count_opponents(one, other, times)

    def count(self, lineup: Lineup) -> None:
        self.count_tables(lineup)
        self.count_out(lineup[_seated(lineup) :])

    def cost(self, group: Sequence[int]) -> int:
        """Of four at a table, or of fewer sitting out."""
        if len(group) < 4:
            return sum(
                _SITTING_OUT * self.missed[each] + _OUT_TWICE_RUNNING * (each in self.last_out)
                for each in group
            )
        a, b, c, d = group
        against_a, against_b = self.as_opponents[a], self.as_opponents[b]
        opposed = against_a[c] + against_a[d] + against_b[c] + against_b[d]
        return self.as_partners[a][b] + self.as_partners[c][d] + opposed

    def copy(self) -> "Meetings":
        other = Meetings(0, self.fixed_pairs)
        other.as_partners = [row[:] for row in self.as_partners]
        other.as_opponents = [row[:] for row in self.as_opponents]
        other.missed, other.last_out = self.missed[:], self.last_out
        return other


def best_rounds(before: Meetings, rounds: int, start: list[Lineup] | None) -> list[Lineup]:
    """The best rounds found to follow `before`: no worse than `start`, where one is given."""
    search = _Search(before, rounds)
    best = start or search.one_by_one()
    lowest = _faults(before, best)
    trial = deepcopy(best)
    while search.swaps_left > 0 and any(lowest):
        search.polish(trial)
        if (faults := _faults(before, trial)) < lowest:
            best, lowest = deepcopy(trial), faults
        # Polishing leaves who sits out alone, and soon runs dry, so begin afresh while work allows.
        if search.passes % _PASSES == 0 and search.swaps_left > 2 * search.swaps * rounds:
            trial = search.one_by_one()
    return best


def _seated(lineup: Lineup) -> int:
    return len(lineup) - len(lineup) % 4


def _groups(lineup: Lineup) -> Iterable[Lineup]:
    return (lineup[start : start + 4] for start in range(0, len(lineup), 4))


def _faults(before: Meetings, lineups: list[Lineup]) -> list[int]:
    """Less is better: the partners repeated in each round, soonest first, and then all the rest.

    An evening may end early, so no round repeats a partner for the sake of a later one.
    """
    meetings = before.copy()
    repeats, rest = [], 0
    for lineup in lineups:
        cost = sum(meetings.cost(group) % _SITTING_OUT for group in _groups(lineup))
        repeats.append(cost // _SAME_PARTNER)
        rest += cost % _SAME_PARTNER
        meetings.count(lineup)
    return [*repeats, rest]


class _Search:
    def __init__(self, before: Meetings, rounds: int) -> None:
        people = len(before.missed)
        self.before, self.rounds = before, rounds
        # Of `Random`'s methods, only this one is promised to give the same in every Python.
        self.random = random.Random(0).random
        self.swaps_left = min(_MOST_SWAPS, _SWAPS_A_PLACE * people * rounds)
        #: For one round in one pass.
        self.swaps = min(_SWAPS_A_PLACE_IN_A_PASS * people, self.swaps_left // (2 * rounds))
        self.passes = 0

    def one_by_one(self) -> list[Lineup]:
        """Each round as well as it can follow those before it."""
        meetings = self.before.copy()
        size = 2 if meetings.fixed_pairs else 1
        lineups = []
        for _ in range(self.rounds):
            firsts = sorted(
                range(0, len(meetings.missed), size),
                key=lambda each: (-meetings.cost([each]), self.random()),
            )
            lineup = [first + step for first in firsts for step in range(size)]
            self._improve(lineup, meetings, len(lineup))
            meetings.count(lineup)
            lineups.append(lineup)
        return lineups

    def polish(self, lineups: list[Lineup]) -> None:
        """Seat each round again, in the light of all the others."""
        self.passes += 1
        meetings = self.before.copy()
        for lineup in lineups:
            meetings.count_tables(lineup)
        for lineup in lineups:
            meetings.count_tables(lineup, -1)
            self._improve(lineup, meetings, _seated(lineup))
            meetings.count_tables(lineup)

    def _improve(self, lineup: Lineup, meetings: Meetings, places: int) -> None:
        """Swap people, or partnerships, among the first `places`. Keep what is no worse."""
        self.swaps_left -= self.swaps
        cost, chance = meetings.cost, self.random
        costs = [cost(group) for group in _groups(lineup)]
        for turn in range(self.swaps):
            size = 2 if meetings.fixed_pairs or turn % 2 else 1
            choices = places // size
            i, j = int(chance() * choices) * size, int(chance() * choices) * size
            here, there = i // 4, j // 4
            if not costs[here]:
                continue
            ones, others = lineup[i : i + size], lineup[j : j + size]
            lineup[i : i + size], lineup[j : j + size] = others, ones
            cost_here = cost(lineup[4 * here : 4 * here + 4])
            cost_there = cost(lineup[4 * there : 4 * there + 4])
            if cost_here + cost_there <= costs[here] + costs[there]:
                costs[here], costs[there] = cost_here, cost_there
            else:
                lineup[i : i + size], lineup[j : j + size] = ones, others
