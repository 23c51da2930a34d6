"""`cayenne score --json` on 10,000 deals and on 100,000: processor time and peak memory.

Each run is a process of its own. What a sheet of one deal costs, which is mostly starting Python,
is taken off both, so that it cannot flatter the ratio. In line means a ratio of 10 or less.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from openpyxl import Workbook

SIZES = (1, 10_000, 100_000)
HEADER = ("cayenne", "contract", "ns_tricks", "ns_honours")
# A child's peak memory starts at its parent's, so the runs are started from a small process.
MEASURE = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""
PEAK_UNITS_PER_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


def write_sheet(path: Path, deals: int) -> None:
    rng = random.Random(deals)
    rows: list[tuple[str | int, ...]] = [HEADER]
    for _ in range(deals):
        contract = rng.choice([*"SHDC", "grand", "null"])
        honours = rng.randint(0, 5) if len(contract) == 1 else 0
        rows.append((rng.choice("SHDC"), contract, rng.randint(0, 13), honours))
    if path.suffix == ".csv":
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(path)


def measure(path: Path, runs: int) -> tuple[float, float]:
    """The median processor seconds and peak megabytes."""
    score = [sys.executable, "-m", "cayenne", "score", os.fspath(path), "--json"]
    figures = [
        subprocess.check_output([sys.executable, "-c", MEASURE, *score]).split()
        for _ in range(runs)
    ]
    seconds, peak = (statistics.median(map(float, column)) for column in zip(*figures, strict=True))
    return seconds, peak / PEAK_UNITS_PER_MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("csv", "xlsx"):
            costs = []
            for deals in SIZES:
                path = Path(folder, f"{deals}.{suffix}")
                write_sheet(path, deals)
                costs.append(measure(path, runs))
                print(f"{suffix:4} {deals:7,} deals {costs[-1][0]:6.2f} s {costs[-1][1]:6.1f} MB")
            time, memory = (
                (large - one) / (small - one) for one, small, large in zip(*costs, strict=True)
            )
            print(f"{suffix:4} ten times the deals: time ×{time:.1f}, memory ×{memory:.1f}")


if __name__ == "__main__":
    main()
