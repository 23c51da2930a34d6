"""The terminal as a host of the application, for the owner of this machine."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cayenne.app.application import App
from cayenne.app.host import Result, Storage, Thinker
from cayenne.app.tables.access import TableAccess
from cayenne.bots.warm_up import WarmUp
from cayenne.cli.data import open_store
from cayenne.rules import Action, View


class TerminalThinker(Thinker):
    """Loads the kernels while the player looks at the hand."""

    def __init__(self) -> None:
        self._warm_up = WarmUp()

    def prepare(self, level: str) -> None:
        self._warm_up.start(level)

    async def choose(self, level: str, view: View, seed: int) -> Action:
        await self._warm_up.wait(level)
        return await super().choose(level, view, seed)


@dataclass(frozen=True, slots=True)
class Terminal:
    """The application runs only inside `run`, so nothing moves while the player is asked."""

    app: App
    key: str = field(repr=False)
    _runner: asyncio.Runner

    def run(self, request: Coroutine[Any, Any, Result]) -> Result:
        return self._runner.run(request)

    def access(self, table_id: str) -> TableAccess:
        return self.run(TableAccess.open(self.app, table_id, self.key))


@contextmanager
def open_terminal(data: Path | None, thinker: Thinker | None = None) -> Iterator[Terminal]:
    with open_store(data) as store, asyncio.Runner() as runner:
        yield Terminal(App(Storage(store), thinker or Thinker()), store.owner_key(), runner)
