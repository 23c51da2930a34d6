"""The static site after years of play, beside an empty one, on Linux: `python -m benchmarks.years`.

Each time is given by the clock, and as the processor time of the whole browser. To measure another
checkout's site in turn with today's, build it, and name its folder with `--earlier`.
"""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Error, Page

from benchmarks.backup import restore, save
from benchmarks.long_history import History, long_history
from benchmarks.phone import MEGABYTE, REACH_IN, browser, opened, spread, tab_peak
from cayenne.offline.build.folder import write_site
from cayenne.offline.build.site import build_site
from tests.site.host.old_stores import store_as_released
from tests.sites import FileServer

Figures = dict[str, float]
MOVES = 12

NEW_TABLE = """async () => {
    const seats = { S: "me", N: "casual", E: "casual", W: "casual" };
    return window.ticket = await api("POST", "/tables", { body: { seats } });
}"""
LOOK = "({ id, token }) => api('GET', `/tables/${id}`, { token })"
OWN_TURN = """async () => {
    for (;; await pause(30)) {
        window.view = await api("GET", `/tables/${ticket.id}`, ticket);
        if (view.legal.length) return;
    }
}"""
#: The milliseconds until it is acknowledged, which is once it is stored.
MOVE = """async () => {
    const [body, start] = [{ action: view.legal[0], version: view.version }, performance.now()];
    await api("POST", `/tables/${ticket.id}/actions`, { token: ticket.token, body });
    return performance.now() - start;
}"""
HINT = "api('GET', `/tables/${ticket.id}/hint`, ticket)"
#: The milliseconds until a screen has its last part.
SHOW = """async ([hash, selector]) => {
    const start = performance.now();
    location.hash = hash;
    while (!document.querySelector(selector)) await pause(5);
    return performance.now() - start;
}"""
TIME = """async (path) => {
    const start = performance.now();
    await api("GET", path);
    return performance.now() - start;
}"""
USAGE = "navigator.storage.estimate().then(({ usageDetails }) => usageDetails.indexedDB)"


def processor_seconds() -> float:
    total = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2]) if "chrom" in child.exe() else 0
    return total


@contextmanager
def working(figures: Figures, name: str, times: int = 1) -> Iterator[None]:
    before = processor_seconds()
    yield
    figures[f"{name}, processor (ms)"] = 1000 * (processor_seconds() - before) / times


def first_reply(page: Page, address: str, ticket: object) -> float:
    """The milliseconds from the address to the application's answer about a table."""
    page.goto(address)
    page.evaluate(REACH_IN)
    page.evaluate(LOOK, ticket)
    return page.evaluate("performance.now()")


def sitting(device: BrowserContext, url: str, ticket: dict[str, str]) -> Figures:
    page, figures, moves = device.new_page(), Figures(), []
    with working(figures, "start-up"):
        figures["start-up (ms)"] = first_reply(page, f"{url}#/table/{ticket['id']}", ticket)
    page.evaluate(SHOW, ["#/rules", "#screen h1"])
    new = page.evaluate(NEW_TABLE)
    # So that the bots' worker has started before any move is timed, and counts in the peak.
    page.evaluate(OWN_TURN)
    page.evaluate(HINT)
    with working(figures, "a move and the bots' three", MOVES):
        for _ in range(MOVES):
            moves.append(page.evaluate(MOVE))
            page.evaluate(OWN_TURN)
    figures["a move (ms)"] = statistics.median(moves)
    with working(figures, "the record"):
        figures["the record (ms)"] = page.evaluate(SHOW, ["#/progress", ".progress.opponents"])
    for path in ("/history?unfinished=true&limit=1", "/history", "/puzzles", "/rating"):
        # An earlier release may lack the route.
        with suppress(Error), working(figures, f"GET {path}"):
            figures[f"GET {path} (ms)"] = page.evaluate(TIME, path)
    figures["the tab's peak (MB)"] = tab_peak()
    first_reply(second := device.new_page(), f"{url}#/pad/blank", new)
    page.evaluate(MOVE)
    page.evaluate(OWN_TURN)
    with working(figures, "a second tab, after a move"):
        figures["a second tab, after a move (ms)"] = second.evaluate(TIME, "/pads")
    return figures


def once(name: str, profile: Path, url: str, act: Callable[[Page], object]) -> None:
    """In a newly started browser."""
    with browser(profile) as device:
        page, start, before = device.new_page(), time.perf_counter(), processor_seconds()
        opened(page, f"{url}#/backup")
        act(page)
        print(
            f"{name}: {time.perf_counter() - start:.0f} s, {processor_seconds() - before:.0f} s of"
            f" processor, a peak of {tab_peak():.0f} MB",
            flush=True,
        )


def first_visit(profile: Path, url: str) -> dict[str, str]:
    """It leaves the site installed, and a table to come back to."""
    with browser(profile) as device:
        page = opened(device.new_page(), url)
        ticket = page.evaluate(NEW_TABLE)
        page.evaluate(OWN_TURN)
        page.evaluate(HINT)
        page.evaluate("navigator.serviceWorker.ready")
        print(f"{profile.name}: IndexedDB takes {page.evaluate(USAGE) / MEGABYTE:.0f} MB")
    return ticket


def fill_as_released(profile: Path, server: FileServer, history: History) -> None:
    with browser(profile) as device:
        store_as_released(device.new_page(), server, history.released_store)


def fill_from_backup(profile: Path, server: FileServer, history: History) -> None:
    once("Restoring the backup", profile, server.url, lambda page: restore(page, history.backup))


def migrate(profile: Path, server: FileServer, history: History) -> None:
    def wait(page: Page) -> None:
        page.evaluate(NEW_TABLE)
        assert page.evaluate("api('GET', '/backup/contents')")["rubbers"] > 1

    fill_as_released(profile, server, history)
    once("A first visit that migrates release 2's store", profile, server.url, wait)
    with browser(profile) as device:
        page = opened(device.new_page(), f"{server.url}#/pad")
        print(f"  IndexedDB then takes {page.evaluate(USAGE) / MEGABYTE:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--earlier", type=Path, help="the folder of release 2's site")
    parser.add_argument("--rubbers", type=int, default=1000)
    parser.add_argument("--sittings", type=int, default=5, help="each in a newly started browser")
    options = parser.parse_args()
    history = long_history(options.rubbers)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_site(scratch / "site", build_site())
        today = stack.enter_context(FileServer(scratch / "site"))
        sites = {"today": (today, fill_from_backup)}
        if options.earlier:
            sites["earlier"] = stack.enter_context(FileServer(options.earlier)), fill_as_released
        devices = {}
        for name, (server, fill) in sites.items():
            fill(scratch / f"{name} full", server, history)
            for device in (f"{name} empty", f"{name} full"):
                devices[device] = server.url, first_visit(scratch / device, server.url)
        rows: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for name in [*devices] * options.sittings:
            with browser(scratch / name) as device:
                for row, figure in sitting(device, *devices[name]).items():
                    rows[row][name].append(figure)
        for row, by_device in rows.items():
            cells = (f"{name} {spread(figures, '.0f')}" for name, figures in by_device.items())
            print(f"{row}: {'; '.join(cells)}", flush=True)
        once("Saving a backup", scratch / "today full", today.url, save)
        migrate(scratch / "migrated", today, history)


if __name__ == "__main__":
    main()
