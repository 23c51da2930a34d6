"""A first run, with no kernel compiled: `python -m benchmarks.compiling`.

With `CAYENNE_EARLIER` set to another checkout, the two take turns.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from cayenne.cli.console import LAUNCHER_SETTING
from tests.servers import Server

_COMPILE = """
import os, time
from cayenne.bots import levels
levels.warm_up()
print(time.process_time(), flush=True)
os._exit(0)
"""
_EXPERTS = {"N": "expert", "E": "expert", "S": "me", "W": "expert"}

#: Each has a row's name, and its seconds.
Figures = Iterator[tuple[str, float]]


def compile_alone(_folder: Path, settings: dict[str, str]) -> Figures:
    printed = subprocess.check_output([sys.executable, "-P", "-c", _COMPILE], env=settings)
    yield "compiling the bots, in processor time", float(printed)


def first_deal(folder: Path, settings: dict[str, str]) -> Figures:
    """Someone sits down with three experts at once, asks for a hint, and never stops to think."""
    start = time.monotonic()
    with Server(folder, level=None, env=settings | {LAUNCHER_SETTING: "./run"}) as server:
        yield "from ./run, installed, to the page", time.monotonic() - start
        client, waits = server.make_table(_EXPERTS), []
        while True:
            asked = time.monotonic()
            view = client.wait_for_turn()
            if not waits:
                client.get("/hint").raise_for_status()
                yield "from ./run to a first turn and its hint", time.monotonic() - start
            waits.append(time.monotonic() - asked)
            client.act(view)
            if len(view["hand"]) == 1:
                break
        yield "the longest wait in the first deal", max(waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    checkouts = {"today": Path(__file__).parents[1], "earlier": os.environ.get("CAYENNE_EARLIER")}
    rows: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for trial in (compile_alone, first_deal) * rounds:
        for name, checkout in checkouts.items():
            if checkout:
                with tempfile.TemporaryDirectory() as folder:
                    source = str(Path(checkout, "src").resolve(strict=True))
                    settings = os.environ | {"PYTHONPATH": source, "NUMBA_CACHE_DIR": folder}
                    for row, seconds in trial(Path(folder), settings):
                        rows[row][name].append(seconds)
    for row, measured in rows.items():
        medians = (f"{name} {statistics.median(each):5.1f} s" for name, each in measured.items())
        print(f"{row:42}", *medians, sep="   ")


if __name__ == "__main__":
    main()
