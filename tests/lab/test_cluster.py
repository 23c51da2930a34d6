"""The arena on a real Dask scheduler and workers, on loopback."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import pytest

from cayenne.lab import arena
from tests.cli.running import run
from tests.servers import PATIENCE, wait_for

ROOT = Path(__file__).parents[2]
ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
STALLING = "tests.lab.outsiders:Stalling"


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def start_scheduler(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("\n}"))
        self.address = json.loads(file.read_text())["address"]

    def start_worker(self, **settings):
        options = "--no-nanny", "--nthreads", "1", "--local-directory", self.folder
        return self._start("worker", self.address, *options, **settings)

    def _start(self, *arguments, **settings):
        command = [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK]
        self.processes.append(subprocess.Popen(command, cwd=ROOT, env=os.environ | settings))
        return self.processes[-1]

    def stop(self):
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture
def cluster(tmp_path):
    cluster = Cluster(tmp_path)
    try:
        cluster.start_scheduler()
        yield cluster
    finally:
        cluster.stop()


def start_match(cluster):
    """The command, once a worker has done part of the match and hangs on a board."""
    stalled = cluster.folder / "stalled"
    worker = cluster.start_worker(STALL=str(stalled))
    options = "--boards", 30, "--seed", 9, "--json", "--scheduler", cluster.address
    match = ThreadPoolExecutor(1).submit(run, "arena", STALLING, "random", *options)
    wait_for(lambda: stalled.exists() or match.done())
    assert not match.done(), match.result()
    return match, worker


def test_a_worker_killed_midway_changes_nothing(cluster):
    match, doomed = start_match(cluster)
    cluster.start_worker()
    cluster.start_worker()
    doomed.kill()
    result = match.result(PATIENCE)
    assert result.code == 0, result.err
    alone = arena.play_boards(STALLING, "random", boards=30, seed=9, jobs=1)
    untimed = {"seconds": None, "edges": None}
    assert json.loads(result.out) | untimed == json.loads(json.dumps(asdict(alone) | untimed))


def test_a_scheduler_that_is_lost_is_reported(cluster, monkeypatch):
    monkeypatch.setattr("cayenne.lab.parallel._CONNECT_SECONDS", 2)
    match, _ = start_match(cluster)
    cluster.scheduler.kill()
    result = match.result(PATIENCE)
    assert result.code == 2
    assert f"The connection to the Dask scheduler at {cluster.address} was lost" in result.err
