"""What duplicate matches show: the reward for skill, and the cost of the rules of thumb."""

from collections.abc import Sequence

from cayenne.lab.study.journal import Journal
from cayenne.lab.study.plan import Run
from cayenne.lab.study.sample import Cells, Sample

#: A rubber's games: the first bot's, then its opponent's.
Games = tuple[int, int]


def results(journal: Journal, match: Run) -> Sample[Games]:
    """The two playings of a rubber share their cards, so they count as one observation."""
    there, back = journal.of(match), journal.of(Run(match.series.swapped, match.rubbers))
    return Sample([a.games, b.games[::-1]] for a, b in zip(there, back, strict=True))


def skill(matches: dict[str, Sample[Games]]) -> Cells:
    for honours, match in matches.items():
        yield from _won("skill", honours, match)
        if honours != "standard":
            pairs = zip(match.rubbers, matches["standard"].rubbers, strict=True)
            changes = Sample(_changes(*pair) for pair in pairs)
            yield "skill", honours, "change", changes.mean(float, "change")


def thumb(match: Sample[Games]) -> Cells:
    return _won("thumb", "thumb", match)


def _won(table: str, row: str, match: Sample[Games]) -> Cells:
    yield table, row, "games_won", match.share(lambda games: games[0], sum)
    yield table, row, "rubbers_won", match.share(_won_rubber)


def _won_rubber(games: Games) -> bool:
    return games[0] > games[1]


def _changes(now: Sequence[Games], before: Sequence[Games]) -> list[int]:
    return [_won_rubber(a) - _won_rubber(b) for a, b in zip(now, before, strict=True)]
