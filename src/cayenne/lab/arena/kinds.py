"""Which of the three kinds of match the options ask for. The command and `lab.match` share it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from cayenne.lab.arena.boards import KINDS, BoardMatch, play_boards
from cayenne.lab.arena.calls import CallMatch, play_calls
from cayenne.lab.arena.rubbers import RubberMatch, play_rubbers
from cayenne.rules import CayenneError, Deal, Rules
from cayenne.rules.arguments import all_of
from cayenne.rules.house import STANDARD_RULES

DEFAULT_BOARDS = 200
Match = BoardMatch | CallMatch | RubberMatch
Kind = Literal["boards", "calls", "rubbers"]


class Chosen(NamedTuple):
    kind: Kind
    #: The boards or rubbers.
    size: int
    #: It still needs the bots, the seed, and how to run them.
    play: Callable[..., Match]


def choose_match(
    boards: int | None,
    rubbers: int | None,
    *,
    declare: bool,
    contracts: str | Iterable[str] | None,
    deals: tuple[Deal, ...] | None,
    rules: Rules,
    start: int,
) -> Chosen:
    if rubbers is not None:
        if declare or (boards, contracts, deals) != (None, None, None):
            raise CayenneError("arena.boards_or_rubbers")
        return Chosen("rubbers", rubbers, partial(play_rubbers, rubbers=rubbers, rules=rules))
    if deals is None:
        size = boards or DEFAULT_BOARDS
    elif (last := start + (boards or 1) - 1) > len(deals):
        raise CayenneError("arena.too_few_deals", number=last, count=len(deals))
    else:
        size = boards or len(deals) - start + 1
    if declare:
        if contracts is not None:
            raise CayenneError("arena.contracts_or_declare")
        return Chosen(
            "calls", size, partial(play_calls, boards=size, rules=rules, deals=deals or ())
        )
    if rules != STANDARD_RULES:
        raise CayenneError("arena.rules_need_rubbers")
    if isinstance(contracts, str):
        contracts = contracts.lower().replace(",", " ").split() if contracts else None
    kinds = tuple(KINDS) if contracts is None else all_of(str, contracts, "kinds")
    return Chosen(
        "boards", size, partial(play_boards, boards=size, contracts=kinds, deals=deals or ())
    )
