"""The arena's results, as tables and sentences."""

from rich import box
from rich.table import Table

from cayenne.cli import console
from cayenne.cli.console import say
from cayenne.lab import arena
from cayenne.lab.arena.round_robin import Standing
from cayenne.lab.estimates import Estimate

#: The heading and the form of each kind of match's result.
_RESULTS = {
    "boards": ("arena.column.edge", "+.3f"),
    "calls": ("arena.column.chance", "+.2%"),
    "rubbers": ("arena.column.wins", ".1%"),
}


def print_match(match: arena.Match) -> None:
    if isinstance(match, arena.BoardMatch):
        _print_boards(match)
    elif isinstance(match, arena.CallMatch):
        _print_calls(match)
    else:
        _print_rubbers(match)


def print_standings(standings: list[Standing], kind: arena.Kind) -> None:
    _line(say("arena.standings"))
    heading, form = _RESULTS[kind]
    table = _table(say("arena.column.bot"), say(heading), say("arena.column.ci95"))
    for standing in standings:
        result = standing.result
        table.add_row(standing.bot, format(result.mean, form), _interval(result, form))
    console.out.print(table)


def _print_boards(match: arena.BoardMatch) -> None:
    first, second = match.bots
    _line(say("arena.boards", first=first, second=second, count=match.boards, seed=match.seed))
    columns = "contract", "boards", "edge", "ci95"
    table = _table(*(say(f"arena.column.{name}") for name in columns))
    rows = {**match.by_contract, "all": arena.ContractEdge(match.boards, match.tricks)}
    for kind, edge in rows.items():
        cells = f"{edge.boards:,}", f"{edge.tricks.mean:+.3f}", _interval(edge.tricks, "+.3f")
        table.add_row(say(f"arena.kind.{kind}"), *cells, style="bold" if kind == "all" else None)
    console.out.print(table)
    _print_verdict(match.bots, match.tricks, even=0)
    _print_times("arena.time.board", match.bots, match.seconds, match.boards)


def _print_calls(match: arena.CallMatch) -> None:
    first, second = match.bots
    _line(say("arena.calls", first=first, second=second, count=match.boards, seed=match.seed))
    columns = "contract", "boards", "differed", "chance", "ci95"
    table = _table(*(say(f"arena.column.{name}") for name in columns))
    rows = {**match.by_contract, "all": arena.CallEdge(match.boards, match.differed, match.chance)}
    for kind, edge in rows.items():
        counts = f"{edge.boards:,}", f"{edge.differed:,}"
        cells = *counts, f"{edge.chance.mean:+.2%}", _interval(edge.chance, "+.2%")
        table.add_row(say(f"arena.kind.{kind}"), *cells, style="bold" if kind == "all" else None)
    console.out.print(table)
    _print_verdict(match.bots, match.chance, even=0)
    _print_times("arena.time.board", match.bots, match.seconds, match.boards)


def _print_rubbers(match: arena.RubberMatch) -> None:
    first, second = match.bots
    _line(say("arena.rubbers", first=first, second=second, count=match.rubbers, seed=match.seed))
    declarers = (say("arena.column.declared", name=name) for name in match.bots)
    table = _table(say("arena.column.contract"), *declarers)
    for kind, record in match.by_contract.items():
        cells = (
            say("arena.declared", deals=f"{declared:,}", won=f"{won / declared:.0%}")
            if declared
            else "0"
            for declared, won in zip(record.declared, record.won, strict=True)
        )
        table.add_row(say(f"arena.kind.{kind}"), *cells)
    console.out.print(table)
    for key, figure, form in (("wins", match.wins, ".1%"), ("margin", match.margin, "+.2f")):
        mean = format(figure.mean, form)
        _line(say(f"arena.{key}", name=first, mean=mean, interval=_interval(figure, form)))
    _print_verdict(match.bots, match.wins, even=0.5)
    _print_times("arena.time.rubber", match.bots, match.seconds, 2 * match.rubbers)


def _line(text: str) -> None:
    console.out.print(console.plain(text), soft_wrap=True)


def _table(first: str, *headings: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD)
    for heading in headings:
        table.add_column(heading, justify="right")
    return table


def _interval(figure: Estimate, form: str) -> str:
    if figure.ci95 is None:
        return "–"
    return say(
        "arena.interval", low=format(figure.ci95[0], form), high=format(figure.ci95[1], form)
    )


def _print_verdict(bots: tuple[str, str], figure: Estimate, even: float) -> None:
    if figure.ci95 is None or figure.ci95[0] <= even <= figure.ci95[1]:
        _line(say("arena.undecided"))
    else:
        _line(say("arena.ahead", name=bots[0] if figure.mean > even else bots[1]))


def _print_times(key: str, bots: tuple[str, str], seconds: tuple[float, float], count: int) -> None:
    for name, spent in zip(bots, seconds, strict=True):
        _line(say(key, name=name, milliseconds=f"{1000 * spent / count:,.1f}"))
