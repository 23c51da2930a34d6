"""`cayenne solve`: the tricks that each contract gives with best play and all cards seen."""

import os
import re
import unicodedata
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from cayenne.cli import console, files
from cayenne.cli.console import say
from cayenne.cli.options import Encoding, GivenRules, Json, house_rule_flags
from cayenne.cli.render import solutions
from cayenne.engine.solver.boards import SolvedBoard, read_boards, solve_boards
from cayenne.formats.words import read_contract, read_suit
from cayenne.rules import CONTRACTS, CayenneError, Rules, Seat, Suit
from cayenne.rules.hands import spell_hands
from cayenne.rules.house import HOUSE_RULES

Item = TypeVar("Item")

# What no file's name has: LIN, several lines, or more dots than a hand with no folder or suffix.
_A_DEAL = re.compile(r"md(\||%7[Cc])|\n|^(?!.*([/\\]|\.(pbn|lin|txt)))([^.]*\.){5}")


# Each deal is scored alone, with no game for the other house rules to bear on.
@house_rule_flags(rule for rule in HOUSE_RULES if rule.name == "honours")
def command(
    source: Annotated[list[str], typer.Argument(metavar="FILE|DEAL", help=say("solve.help.file"))],
    contract: Annotated[
        list[str] | None,
        typer.Option("--contract", metavar="S,H,D,C,grand,null", help=say("solve.help.contract")),
    ] = None,
    leader: Annotated[
        list[str] | None, typer.Option("--leader", metavar="N,E,S,W", help=say("solve.help.leader"))
    ] = None,
    cayenne: Annotated[
        str | None, typer.Option("--cayenne", metavar="SUIT", help=say("solve.help.cayenne"))
    ] = None,
    *,
    given_rules: GivenRules,
    seconds: Annotated[
        float | None, typer.Option("--seconds", metavar="S", help=say("solve.help.seconds"))
    ] = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", min=1, metavar="N", help=say("solve.help.jobs"))
    ] = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    contracts = _listed(contract, read_contract) or CONTRACTS
    leaders = _listed(leader, Seat.parse)
    suit = None if cayenne is None else read_suit(cayenne)
    rules = Rules.of(given_rules)
    boards, problems = read_boards(_text(source, encoding))
    for problem in problems:
        solutions.tell(problem)

    solved: list[SolvedBoard] = []
    try:
        with (
            console.progress(say("solve.solving"), len(boards) * len(contracts)) as advance,
            closing(solve_boards(boards, contracts, leaders, jobs, seconds, advance)) as answers,
        ):
            for answer in answers:
                solved.append(answer)
    except KeyboardInterrupt:
        _show(solved, suit, rules, as_json)
        raise
    _show(solved, suit, rules, as_json)
    if any(problem.is_error for problem in problems):
        raise typer.Exit(console.BAD_INPUT)


def _listed(options: list[str] | None, read: Callable[[str], Item]) -> list[Item]:
    """The items of an option that may be repeated or hold commas, each once."""
    lists = (unicodedata.normalize("NFKC", option).strip(" ,、") for option in options or ())
    return list(dict.fromkeys(read(word) for each in lists for word in re.split("[,、]+", each)))


def _text(words: list[str], encoding: str | None) -> str:
    """A file's text, or a deal itself, which may come without quotes and so as several words."""
    typed = " ".join(words)
    # Unlike `Path.exists`, this takes a name that is too long for the system.
    if not os.path.lexists(typed) and _A_DEAL.search(unicodedata.normalize("NFKC", typed)):
        return typed
    if len(words) > 1:
        raise CayenneError("usage.extra", name=" ".join(words[1:]))
    return files.read_deals_text(Path(typed), encoding)


def _show(solved: list[SolvedBoard], cayenne: Suit | None, rules: Rules, as_json: bool) -> None:
    if as_json:
        console.print_json([_json(each, cayenne or each.board.cayenne, rules) for each in solved])
    else:
        for each in solved:
            solutions.print_board(each, cayenne or each.board.cayenne, rules)


def _json(solved: SolvedBoard, cayenne: Suit | None, rules: Rules) -> dict[str, object]:
    tables: dict[str, dict[str, dict[str, object]]] = {}
    for contract, by_leader in solved.ns_tricks.items():
        for leader, tricks in by_leader.items():
            cells: dict[str, object] = {"ns_tricks": tricks.exact}
            if tricks.exact is None:
                cells["bounds"] = list(tricks)
            if cayenne is not None:
                points = solved.points(contract, leader, cayenne, rules)
                cells["points"] = points and {str(side): count for side, count in points.items()}
            for key, cell in cells.items():
                tables.setdefault(key, {}).setdefault(str(contract), {})[str(leader)] = cell
    board = {"board": solved.board.name, "deal": spell_hands(solved.board.hands)}
    return {**board, **({"cayenne": str(cayenne)} if cayenne else {}), **tables}
