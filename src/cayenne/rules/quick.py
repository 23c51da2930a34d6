"""Quicker constructors for the values that every action makes anew."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar, cast

Class = TypeVar("Class", bound=Callable[..., Any])


def quick(frozen: Class) -> Class:
    """A function that makes a frozen, slotted dataclass from all its fields, in half the time.

    The class's own `__init__` pays for a call to set each field. This fills in a subclass that is
    not frozen, and then changes the value's class.
    """
    cls: Any = frozen
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope: dict[str, Any] = {
        "new": object.__new__,
        "cls": cls,
        "Draft": type("Draft", (cls,), thawed),
    }
    names = [field.name for field in fields(cls)]
    filling = [f"value.{name} = {name}" for name in names]
    steps = ("value = new(Draft)", *filling, "value.__class__ = cls", "return value")
    exec(f"def make({', '.join(names)}): {'; '.join(steps)}", scope)
    return cast(Class, scope["make"])
