"""Between the first worker's JavaScript and the application. Only Pyodide can import this."""

import asyncio
from collections.abc import Awaitable, Mapping, Sequence
from pathlib import Path
from typing import Any

from js import Object  # type: ignore[import-not-found]
from pyodide.ffi import JsException, to_js  # type: ignore[import-not-found]

from cayenne.app.application import App
from cayenne.offline.host import DeviceHost
from cayenne.offline.router import Request
from cayenne.offline.storage import BrowserStorage
from cayenne.offline.thinker import Kind, WorkerThinker
from cayenne.refusals import StoreError, Unavailable
from cayenne.store.database import DATABASE


class _Disk:
    folder = Path("/store")

    def __init__(self, disk: Any, file_system: Any) -> None:
        self._disk = disk
        self.folder.mkdir()
        disk.mount(file_system, str(self.folder / DATABASE))

    async def refresh(self, discards: bool) -> bool:
        return bool(await _stored(self._disk.refresh(discards)))

    async def save(self, analyses: Mapping[str, bytes | None]) -> bool:
        return bool(await _stored(self._disk.save(to_js(list(analyses.items())))))

    async def fetch(self, keys: Sequence[str]) -> list[bytes | None]:
        found = await _stored(self._disk.fetch(to_js(keys)))
        return [None if one is None else one.to_bytes() for one in found]


async def _stored(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        is_full = error.name == "QuotaExceededError"
        raise StoreError("offline.storage_full" if is_full else "offline.storage_failed") from None


class _Page:
    """It also passes jobs on to the second worker."""

    def __init__(self, browser: Any) -> None:
        self._browser = browser

    async def add_part(self, name: str) -> None:
        try:
            await self._browser.addPart(name)
        except JsException:
            raise Unavailable("offline.not_downloaded") from None

    def push(self, socket: int, message: str) -> None:
        self._browser.push(socket, message)

    def close(self, socket: int, code: int) -> None:
        self._browser.closeSocket(socket, code)

    def start(self) -> None:
        self._browser.startThinker()

    async def perform(self, job: bytes, kind: Kind) -> bytes:
        try:
            return bytes((await self._browser.think(to_js(job), kind)).to_bytes())
        except JsException as refusal:
            raise Unavailable(refusal.message) from None


class Worker:
    """`browser` is the object that `app-worker.js` makes."""

    def __init__(self, browser: Any) -> None:
        page = _Page(browser)
        disk = _Disk(browser.disk, browser.fileSystem)
        storage = BrowserStorage(disk, browser.warn, browser.showMigration)
        self._app = App(storage, WorkerThinker(page))
        self.host = DeviceHost(self._app, page)
        self._running = asyncio.ensure_future(self._run())

    async def answer(self, method: str, address: str, token: str, key: str, body: Any) -> Any:
        reply = await self.host.answer(
            Request(method, address, token or None, key, body.to_bytes())
        )
        headers = reply.headers | ({"Content-Type": reply.media_type} if reply.media_type else {})
        fields = {"status": reply.status, "headers": headers, "body": reply.body}
        return to_js(fields, dict_converter=Object.fromEntries)

    async def _run(self) -> None:
        async with self._app.running():
            await asyncio.Event().wait()
