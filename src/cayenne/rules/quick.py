"""A quicker constructor for the values that every action makes anew."""

from dataclasses import fields
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type[Any])


def quick_init(cls: Class) -> Class:
    """Give a frozen, slotted dataclass an `__init__` that fills its slots directly.

    The standard one goes through `object.__setattr__`, at about twice the cost.
    """
    names = [field.name for field in fields(cls)]
    scope = {f"set_{name}": getattr(cls, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    init = scope["__init__"]
    init.__defaults__, init.__annotations__ = (
        cls.__init__.__defaults__,
        cls.__init__.__annotations__,
    )
    cls.__init__ = init
    return cls
