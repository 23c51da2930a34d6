"""The Python of the browser's workers, in this process, with the same clients as a server has.

IndexedDB and the page are stood in for. `tests/site/` and `tests/web/` use the real ones.
"""

import asyncio
import itertools
import queue
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from cayenne.app.application import App
from cayenne.app.limits import Limits
from cayenne.offline import jobs, router
from cayenne.offline.host import DeviceHost
from cayenne.offline.storage import BrowserStorage
from cayenne.offline.thinker import WorkerThinker
from cayenne.store.database import DATABASE
from tests.servers import PATIENCE, Server


class Saved:
    """What IndexedDB holds."""

    def __init__(self, file=b""):
        self.file, self.analyses, self.saves, self.failure = file, {}, 0, None


class Disk:
    def __init__(self, saved, folder):
        self.folder, self.fetched = folder, []
        self._saved, self._path, self._revision = saved, folder / DATABASE, None
        folder.mkdir(exist_ok=True)

    async def refresh(self, discards):
        if is_changed := discards or self._revision != self._saved.saves:
            self._revision, self._base = self._saved.saves, self._saved.file
            self._path.write_bytes(self._base)
        return is_changed

    async def save(self, analyses):
        saved, file = self._saved, self._path.read_bytes()
        if file == self._base and not analyses:
            return True
        await asyncio.sleep(0)
        if saved.failure:
            raise saved.failure
        if self._revision != saved.saves:
            return False
        saved.analyses = {key: one for key, one in (saved.analyses | analyses).items() if one}
        self._base = saved.file = file
        self._revision = saved.saves = saved.saves + 1
        return True

    async def fetch(self, keys):
        self.fetched += keys
        return [self._saved.analyses.get(key) for key in keys]


class SecondWorker:
    def start(self):
        pass

    async def perform(self, job, kind):
        return await asyncio.to_thread(jobs.perform, job)


class Worker(Server):
    """Unlike a real one it tells player keys apart, so that tests can share it."""

    def __init__(self, folder, unasked_ratings=0):
        self._limits = Limits(unasked_ratings=unasked_ratings)
        self.data, self._sockets, self._numbers = folder, {}, itertools.count()

    def __enter__(self):
        ready = threading.Event()

        async def run():
            storage, thinker = (
                BrowserStorage(Disk(Saved(), self.data)),
                WorkerThinker(SecondWorker()),
            )
            self._app = App(storage, thinker, limits=self._limits, default_level="casual")
            self._host, self._loop = DeviceHost(self._app, self), asyncio.get_running_loop()
            self._stopped = asyncio.Event()
            async with self._app.running():
                ready.set()
                await self._stopped.wait()

        self._thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
        self._thread.start()
        ready.wait(PATIENCE)
        self.http = httpx.Client(
            base_url="http://worker", transport=httpx.MockTransport(self._send)
        )
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join(PATIENCE)

    def _send(self, request):
        address, headers = request.url.raw_path.decode().removeprefix("/api"), request.headers
        token = headers.get("Authorization", "").removeprefix("Bearer ") or None
        asked = router.Request(
            request.method, address, token, headers.get("X-Player-Key"), request.read()
        )
        answering = asyncio.run_coroutine_threadsafe(router.answer(self._app, asked), self._loop)
        reply = answering.result(PATIENCE)
        typed = {"Content-Type": reply.media_type} if reply.media_type else {}
        return httpx.Response(reply.status, headers=reply.headers | typed, content=reply.body)

    @contextmanager
    def socket(self, path):
        number, call = next(self._numbers), self._loop.call_soon_threadsafe
        self._sockets[number] = queue.Queue()

        def receive(seconds):
            if isinstance(message := self._sockets[number].get(timeout=seconds), int):
                raise ConnectionClosed(Close(message, ""), None)
            return message

        try:
            yield SimpleNamespace(
                send=lambda text: call(self._host.hear, number, path, text, ""), recv=receive
            )
        finally:
            call(self._host.hang_up, number)

    def push(self, socket, message):
        self._sockets[socket].put(message)

    close = push
