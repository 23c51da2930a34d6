"""The base of the game's small enumerations."""

from enum import Enum
from typing import NoReturn, Self

from cayenne.rules.errors import ParseError


class TextEnum(Enum):
    """Members that `str()` spells, `parse` reads, and `index` numbers from 0 for the kernels."""

    index: int
    # Members are singletons, and Enum's own hash runs in Python.
    __hash__ = object.__hash__

    def __init__(self, _spelling: str) -> None:
        self.index = len(type(self).__members__)

    @classmethod
    def parse(cls, text: str) -> Self:
        wanted = str(text).strip().lower()
        for member in cls:
            if member._value_.lower() == wanted:
                return member
        return cls._missing_(text)

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise ParseError(f"parse.{cls.__name__.lower()}", text=value)

    def __str__(self) -> str:
        return str(self._value_)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
