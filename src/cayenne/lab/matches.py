"""The arena, from Python."""

import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from operator import index
from pathlib import Path
from types import ModuleType
from typing import Any, SupportsIndex

from cayenne.bots.levels import check_effort
from cayenne.lab import arena
from cayenne.lab.arena import own_deals
from cayenne.lab.entrants import Contestant
from cayenne.rules import CayenneError, Deal, Rules
from cayenne.rules.arguments import all_of, wrong
from cayenne.rules.house import STANDARD_RULES


def match(
    first: Contestant,
    second: Contestant,
    boards: int | None = None,
    seed: int | None = None,
    *,
    declare: bool = False,
    rubbers: int | None = None,
    contracts: str | Iterable[str] | None = None,
    deals: str | Path | Iterable[Deal] | None = None,
    rules: Rules = STANDARD_RULES,
    effort: arena.Effort = None,
    start: int = 1,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Any:
    """Play what `cayenne arena` plays, and return the figures of its `--json` as attributes.

    A bot is a name, an object, a class or function that makes one, or a pair of those, of which
    the first declares and the second plays the cards. Results are the first bot's:

    - `.tricks` for boards, in tricks a deal;
    - `.chance` for boards with `declare=True`, in the chance of the rubber;
    - `.wins` and `.margin` for `rubbers`.

    Each has `.mean` and `.ci95`. Play is in this process, or on `jobs` cores; None takes them all.
    """
    boards, rubbers = _count("boards", boards), _count("rubbers", rubbers)
    start, jobs = _count("start", start) or 1, _count("jobs", jobs)
    if not isinstance(seed, SupportsIndex | None):
        raise wrong("whole_seed", seed)
    seed = secrets.randbits(32) if seed is None else index(seed)
    if not isinstance(rules, Rules):
        raise wrong("rules", rules)
    for one in effort if isinstance(effort, tuple) and len(effort) == 2 else [effort]:
        if one is not None:
            check_effort(one)
    given = None if deals is None else _deals(deals, seed)
    chosen = arena.choose_match(
        boards, rubbers, declare=declare, contracts=contracts, deals=given, rules=rules, start=start
    )
    with nullcontext() if jobs == 1 else _main_hidden():
        return chosen.play(
            first, second, seed=seed, start=start, effort=effort, jobs=jobs, scheduler=scheduler
        )


def _count(name: str, value: object) -> int | None:
    if value is None:
        return None
    if not isinstance(value, SupportsIndex) or index(value) < 1:
        raise CayenneError("arena.count", name=name, value=repr(value))
    return index(value)


def _deals(deals: str | Path | Iterable[Deal], seed: int) -> tuple[Deal, ...]:
    if isinstance(deals, str | Path):
        return own_deals.read(Path(deals), seed)
    return all_of(Deal, deals, "deals")


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A new worker would run the caller's script again. Its bots travel by value instead."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
