"""What the static site's benchmarks share: Chromium as a phone, a slow link, and memory."""

import re
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Page, Worker, sync_playwright

from tests.sites import FileServer
from tests.web.pages import LEAN, PHONE, chromium_path

PATIENCE_MS = 900_000
MEGABYTE = 1e6
ROUND_TRIP_SECONDS = 0.04
#: Downloads take turns on a slow link, by this much.
_TURN_BYTES = 8192

#: Gives the page `api`, as its own screens have it, and the folder of the site's version.
REACH_IN = """async () => {
    const folder = document.querySelector("script[data-version]").dataset.version;
    window.version = new URL(`${folder}/`, location);
    window.api = (await import(new URL("web/static/lib/api.js", version))).api;
    window.pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
}"""
PLAY_A_RUBBER = """async () => {
    const { id, token } = await api("POST", "/tables", { body: {} });
    for (;;) {
        const { winner, legal, version } = await api("GET", `/tables/${id}`, { token });
        if (winner) return { id, token };
        const body = { action: legal[Math.floor(Math.random() * legal.length)], version };
        await (body.action ? api("POST", `/tables/${id}/actions`, { token, body }) : pause(50));
    }
}"""
_WATCH_HEAP = """() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
    self.memories = new Set();
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
        get() {
            memories.add(this);
            return get.call(this);
        },
    });
}"""
_HEAP = "[...memories].map((memory) => memory.buffer.byteLength).reduce((a, b) => a + b)"


@contextmanager
def browser(profile: Path) -> Iterator[BrowserContext]:
    """With a profile on disk, as a person's browser has."""
    with sync_playwright() as playwright:
        device = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path(), args=LEAN, viewport=PHONE, locale="en"
        )
        device.set_default_timeout(PATIENCE_MS)
        device.add_init_script("""localStorage["cayenne.v1.settings"] ??= '{"pace": "instant"}'""")
        # A browser is busy with its own start for a moment.
        time.sleep(2)
        yield device
        device.close()


def opened(page: Page, address: str) -> Page:
    page.goto(address)
    page.locator("#screen h1").wait_for()
    page.evaluate(REACH_IN)
    return page


@contextmanager
def slow_link(server: FileServer, megabits: float) -> Iterator[None]:
    """In the server, since a browser's own throttling misses its workers."""
    link, free_at = threading.Lock(), 0.0

    def carry(path: str) -> None:
        nonlocal free_at
        file = server.folder / (path.removeprefix(server.path) or "index.html")
        size = file.stat().st_size if file.is_file() else 0
        time.sleep(ROUND_TRIP_SECONDS)
        sent_at = time.perf_counter()
        for start in range(0, size, _TURN_BYTES):
            seconds = 8 * min(_TURN_BYTES, size - start) / (megabits * MEGABYTE)
            with link:
                # Not from now, or the link would stand idle whenever a thread overslept.
                sent_at = free_at = max(free_at, sent_at) + seconds
            time.sleep(max(0, sent_at - time.perf_counter()))

    before, server.before = server.before, carry
    try:
        yield
    finally:
        server.before = before


def watch_heaps(page: Page) -> None:
    """Call it before the page is sent to the site."""

    def watch(worker: Worker) -> None:
        worker.evaluate(_WATCH_HEAP)

    page.on("worker", watch)


def heaps(page: Page) -> list[float]:
    """The megabytes of WebAssembly's memory in each of a watched page's workers."""
    return [worker.evaluate(_HEAP) / MEGABYTE for worker in page.workers]


def tab_peak() -> float:
    """The most megabytes that any tab's process has had resident, as Linux tells it."""
    peaks = []
    for child in psutil.Process().children(recursive=True):
        if "--type=renderer" in " ".join(child.cmdline()):
            status = Path(f"/proc/{child.pid}/status").read_text()
            peaks += [1024 * int(size) for size in re.findall(r"VmHWM:\s*(\d+)", status)]
    return max(peaks) / MEGABYTE


def spread(figures: list[float], form: str) -> str:
    """The median, with the least and the most."""
    median, least, most = (f"{find(figures):{form}}" for find in (statistics.median, min, max))
    return median if len(figures) == 1 else f"{median} ({least} to {most})"
