"""One running application: what its host gave it, and what it holds in memory."""

import asyncio
import itertools
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from cayenne.app.club.plays import EventPlays
from cayenne.app.host import Clock, Storage, Thinker
from cayenne.app.limits import Limits
from cayenne.app.live.analyses import Analyses
from cayenne.app.live.table import LiveTable
from cayenne.app.live.tables import LiveTables
from cayenne.app.quotas import DailyQuota
from cayenne.app.visit import Visit
from cayenne.bots.levels import DEFAULT_LEVEL
from cayenne.club.online import plays_boards
from cayenne.coach.review import Review
from cayenne.formats.deal_link import LinkedDeal
from cayenne.refusals import Forbidden, StoreError
from cayenne.rules import CayenneError

TICK_SECONDS = 1
_TICKS_BETWEEN_EXPIRIES = 600

log = logging.getLogger("cayenne")


@dataclass(eq=False)
class App:
    storage: Storage
    thinker: Thinker = field(default_factory=Thinker)
    clock: Clock = field(default_factory=Clock)
    limits: Limits = field(default_factory=Limits)
    default_level: str = DEFAULT_LEVEL
    #: Whether other devices can reach this host, to join a table or follow a pad.
    is_server: bool = False
    #: Where friends go: this server's address or, from a host that is none, some server's.
    share_url: str | None = None

    def __post_init__(self) -> None:
        self.check_level(self.default_level)
        self.tables = LiveTables(self.storage, self.thinker, self.clock, self.limits)
        self.analyses = Analyses(self.thinker)
        self.event_plays = EventPlays()
        self.new_events = DailyQuota(self.limits.events_per_day)
        self.linked_reviews: dict[LinkedDeal, Review] = {}

    def check_level(self, level: str | None) -> str:
        if level is None:
            return self.default_level
        if level not in self.thinker.levels:
            raise CayenneError("table.no_level", choices=", ".join(self.thinker.levels))
        return level

    async def visit(self, table_id: str, secret: str) -> Visit:
        """Come to a table with a seat's token, its player key, or a watcher's id and token."""
        return self._enter(await self.tables.get_watched(table_id), secret)

    async def visit_to_move(self, table_id: str, secret: str) -> Visit:
        """As `visit`, but perhaps behind the store, which storing the move would show anyway."""
        live = self.tables.by_id.get(table_id)
        with suppress(Forbidden):
            if live and not live.is_deleted:
                return self._enter(live, secret)
        return await self.visit(table_id, secret)

    def _enter(self, live: LiveTable, secret: str) -> Visit:
        is_seated = live.presence.identify(secret) is not None
        if not is_seated and plays_boards(live.table):
            raise Forbidden("event.no_watching")
        return Visit(live, secret)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Look after the tables in the background, for a host that stays up."""
        ticking = asyncio.create_task(self._keep_ticking())
        try:
            yield
        finally:
            ticking.cancel()
            self.tables.stop_bots()

    async def _keep_ticking(self) -> None:
        for count in itertools.count():
            try:
                if count % _TICKS_BETWEEN_EXPIRIES == 0:
                    await self.tables.expire_lobbies()
                await self.tables.tick()
            except StoreError as error:
                log.error("%s", error)
            await asyncio.sleep(TICK_SECONDS)
