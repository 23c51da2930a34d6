"""Refusing a program's wrong arguments.

Methods that every action calls test the type themselves, and come here only to raise.
"""

import reprlib
from collections.abc import Iterable
from numbers import Number
from typing import TypeVar

from cayenne.rules.errors import CayenneError

Item = TypeVar("Item")


def wrong(kind: str, value: object) -> CayenneError:
    """`kind` is described by the catalogue's entry `argument.KIND`."""
    return CayenneError("argument.wrong", kind=kind, value=reprlib.repr(value))


def all_of(item_type: type[Item], items: Iterable[Item], kind: str) -> tuple[Item, ...]:
    if not isinstance(items, Iterable) or isinstance(items, str):
        raise wrong(kind, items)
    items = tuple(items)
    for item in items:
        if not isinstance(item, item_type):
            raise wrong(kind, item)
    return items


def check_seed(seed: object) -> None:
    """A seed is used as text, and most other objects' text differs from run to run."""
    if not isinstance(seed, Number | str | bytes | tuple | None):
        raise wrong("seed", seed)
