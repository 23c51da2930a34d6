"""Rating finished deals in the background, one at a time, in the host's spare moments."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import aclosing
from functools import partial

from cayenne.app.host import Storage, Thinker
from cayenne.app.limits import Limits
from cayenne.app.rating.turns import Turns, unrated
from cayenne.coach.rating.deals import DealRating, rate
from cayenne.refusals import NotFound, Unavailable
from cayenne.rules import Reason
from cayenne.store import ratings
from cayenne.store.ratings import RatedDeal
from cayenne.table.table import Table

#: So many deals in a row settle a grade. The host may rest before each older one.
_BRISK_DEALS = 100

#: Each player's tables, the first to be rated first. Players take turns.
Queue = dict[str, list[str]]

log = logging.getLogger("cayenne")


class Rater:
    """Its queues are only in memory: what they lose is still pending when its player next asks."""

    def __init__(self, storage: Storage, thinker: Thinker, limits: Limits) -> None:
        self._storage, self._thinker, self._limits = storage, thinker, limits
        #: Tables whose ending someone is looking at, histories that were asked about, and the rest.
        self._awaited: Queue = {}
        self._asked: Queue = {}
        self._unasked: Queue = {}
        self._has_work = asyncio.Event()
        self._in_a_row = 0
        #: Tables that cannot be rated, which nobody should wait for.
        self.failed: set[str] = set()
        #: Why the latest try could not be made. Asking tries again.
        self.held_up_by: Reason | None = None

    def ask_for_table(self, owner: str, table_id: str) -> None:
        self._add(self._awaited, owner, [table_id])

    def ask_for_history(self, owner: str, table_ids: Iterable[str]) -> None:
        self._add(self._asked, owner, table_ids)

    def notice_deal(self, table: Table) -> None:
        """One has just been finished there."""
        for person in table.people.values() if table.purpose.is_listed else ():
            if person.key_digest:
                self.notice_tables(person.key_digest, [table.id])

    def notice_tables(self, owner: str, table_ids: Iterable[str]) -> None:
        if owner in self._asked:
            self._add(self._asked, owner, table_ids)
        elif owner in self._unasked or len(self._unasked) < self._limits.unasked_ratings:
            self._add(self._unasked, owner, table_ids)

    def _add(self, queue: Queue, owner: str, table_ids: Iterable[str]) -> None:
        if table_ids := list(dict.fromkeys([*table_ids, *queue.get(owner, ())])):
            queue[owner] = table_ids
            self._has_work.set()

    async def run(self) -> None:
        while True:
            await self._has_work.wait()
            await self._wait_for_lull()
            queue = self._awaited or self._asked or self._unasked
            owner = next(iter(queue))
            table_id, *later = queue.pop(owner)
            self._add(queue, owner, later)
            try:
                if not await self._rate_table(owner, table_id, queue):
                    self._add(queue, owner, [table_id])
            except NotFound:
                pass
            except Exception as error:
                if isinstance(error, Unavailable) and error.reason.code != "store.table_damaged":
                    # The bots or the store may be back when the player next asks.
                    queue.pop(owner, None)
                    self.held_up_by = error.reason
                else:
                    self.failed.add(table_id)
                    # Its message could name cards.
                    log.warning("A table could not be rated: %s", type(error).__name__)
            if not (self._awaited or self._asked or self._unasked):
                self._has_work.clear()
                self._in_a_row = 0

    async def _rate_table(self, owner: str, table_id: str, queue: Queue) -> bool:
        """False if it gave way to someone who is waiting."""
        deals = await self._storage.read(lambda db: unrated(db, owner, table_id))
        if settled := [row for row, turns in deals if not turns]:
            await self._save(owner, table_id, settled)
        for row, turns in deals:
            if turns is None:
                continue
            if queue is not self._awaited:
                if self._in_a_row >= _BRISK_DEALS:
                    await asyncio.sleep(self._thinker.rest_seconds)
                if self._awaited or (self._asked and queue is self._unasked):
                    return False
            await self._save(owner, table_id, [row._replace(rating=await self._rate(turns, queue))])
            self._in_a_row += 1
        return True

    async def _save(self, owner: str, table_id: str, deals: list[RatedDeal]) -> None:
        await self._storage.write(lambda db: ratings.save(db, owner, table_id, deals))

    async def _rate(self, turns: Turns, queue: Queue) -> DealRating:
        async with aclosing(self._thinker.ponder(partial(rate, *turns))) as steps:
            async for so_far in steps:
                rating, self.held_up_by = so_far, None
                await self._wait_for_lull(is_asked=queue is not self._unasked)
        return rating

    async def _wait_for_lull(self, *, is_asked: bool = False) -> None:
        await self._thinker.wait_for_lull(lambda: is_asked or bool(self._awaited or self._asked))
