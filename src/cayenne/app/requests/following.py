"""Following a table: its view now, and again at every change."""

from collections.abc import Iterator
from contextlib import contextmanager

from cayenne.app.live.presence import Listener
from cayenne.app.models.table_replies import TableView
from cayenne.app.views.table import table_json
from cayenne.app.visit import Visit
from cayenne.refusals import Forbidden, NotFound


class Follower:
    """A slow one just gets fewer views, each with more events."""

    def __init__(self, visit: Visit, listener: Listener, since: int | None) -> None:
        self._visit, self._listener, self._since = visit, listener, since
        self.ask_again()

    async def next_view(self) -> TableView:
        """The first comes at once. Each has the events since the one before."""
        return TableView.model_validate_json(await self.next_json())

    async def next_json(self) -> str:
        """As `next_view`, ready to send."""
        await self._listener.news.wait()
        self._listener.news.clear()
        if self._visit.live.is_deleted:
            raise NotFound("table.unknown")
        if self._visit.left:
            raise Forbidden("table.left")
        view = table_json(self._visit, self._since, self._listener.heard)
        self._listener.heard.clear()
        self._since = self._visit.live.table.version
        return view

    def ask_again(self) -> None:
        """Have the next view come though nothing has changed."""
        self._listener.news.set()


@contextmanager
def follow(visit: Visit, since: int | None = None) -> Iterator[Follower]:
    """The visitor counts as present for as long as this lasts."""
    with visit.live.presence.listening(visit.secret) as listener:
        yield Follower(visit, listener, since)
