"""A server with a long history, on Linux: `python -m benchmarks.backup`.

The page saves and restores its backup. `benchmarks.years` does the same on the static site.
"""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.long_history import long_history
from benchmarks.phone import browser
from cayenne.offline.host import OWNER
from cayenne.store.database import DATABASE, Store
from tests.servers import Server, key_header


def use_of(pid: int) -> tuple[float, float]:
    """A process's seconds of processor time, and the most megabytes that it has held."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    peak = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) * 1024 / 1e6


@contextmanager
def measuring(name: str, server: Server) -> Iterator[None]:
    (earlier, resting), start = use_of(server.process.pid), time.perf_counter()
    yield
    seconds, peak = use_of(server.process.pid)
    print(
        f"{name}: {time.perf_counter() - start:.2f} s on the clock. The server took"
        f" {seconds - earlier:.2f} s, and held {resting:.0f} MB before and {peak:.0f} at most"
    )


def restore(page: Page, file: Path) -> None:
    page.set_input_files("[type=file]", file)
    _print_report(page)


def save(page: Page) -> None:
    page.get_by_role("button", name="Save a backup").click()
    _print_report(page)


def _print_report(page: Page) -> None:
    print(f"The page says: {page.locator('.panel [role=status] p').last.inner_text()}", flush=True)


def in_page(name: str, folder: Path, act: Callable[[Page], object]) -> None:
    with Server(folder / "server") as server, browser(folder / "profile") as device:
        device.add_init_script(f"""localStorage["cayenne.v1.playerKey"] = '"{OWNER}"'""")
        page = device.new_page()
        page.goto(f"{server.url}/#/backup")
        with measuring(name, server):
            act(page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rubbers", type=int, default=1000)
    history = long_history(parser.parse_args().rubbers)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        in_page("Restoring", folder, lambda page: restore(page, history.backup))
        in_page("Saving", folder, save)
        with Server(folder / "server") as server:
            for path in ("/rating", "/progress", "/history", "/puzzles", "/backup"):
                with measuring(f"GET /api{path}", server):
                    reply = server.http.get(f"/api{path}", headers=key_header(OWNER), timeout=None)
                    reply.raise_for_status()
        path, start = (
            Path(shutil.copy(history.released_store, folder / DATABASE)),
            time.process_time(),
        )
        Store(folder).close()
        seconds, size = time.process_time() - start, path.stat().st_size / 1e6
        print(f"Migrating release 2's store: {seconds:.0f} s of processor, to {size:.0f} MB")


if __name__ == "__main__":
    main()
