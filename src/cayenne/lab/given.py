"""A bot that Python hands to the arena, with no name to load it by."""

import inspect
import pickle
import uuid
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from cayenne.bots import Bot, levels
from cayenne.bots.base import Level
from cayenne.rules import CayenneError
from cayenne.rules.arguments import wrong


@dataclass(frozen=True)
class Given:
    """An object, which takes all its seats itself, or a factory, which makes a bot for each."""

    thing: Any = field(compare=False, repr=False)
    #: It stands for the thing, in any process.
    token: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __post_init__(self) -> None:
        if not self._is_bot and not callable(self.thing):
            raise wrong("bot", self.thing)
        is_python = inspect.isfunction(self.thing) or inspect.ismethod(self.thing)
        if is_python and "view" in inspect.signature(self.thing).parameters:
            raise CayenneError("arena.not_a_factory", name=self.name)

    @property
    def _is_bot(self) -> bool:
        return not isinstance(self.thing, type) and callable(getattr(self.thing, "choose", None))

    @property
    def name(self) -> str:
        thing = self.thing.func if isinstance(self.thing, partial) else self.thing
        name: str = getattr(thing, "__name__", type(thing).__name__)
        return name.lower() if isinstance(thing, Level) else name

    def make(self, seed: int, effort: int | None) -> Bot:
        if self._is_bot:
            bot: Bot = self.thing
            return bot
        return levels.make(self.name, self.thing, seed=seed, effort=effort)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self._packed, self.token)

    @cached_property
    def _packed(self) -> bytes:
        """Unlike `pickle`, this takes lambdas, and the classes of a script or a notebook."""
        import cloudpickle

        try:
            packed: bytes = cloudpickle.dumps(self.thing)
        except Exception as error:
            raise CayenneError("arena.cannot_send", name=self.name, cause=error) from error
        return packed


def _unpacked(packed: bytes, token: str) -> Given:
    return Given(pickle.loads(packed), token)
