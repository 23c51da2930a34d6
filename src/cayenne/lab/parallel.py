"""Running pieces of work on this machine's cores or a Dask cluster."""

import itertools
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from multiprocessing import connection
from typing import NamedTuple, TypeVar

from cayenne import extras
from cayenne.engine.cores import usable_cores
from cayenne.rules import CayenneError

Piece = TypeVar("Piece")
Result = TypeVar("Result")

#: Long enough to hide the cost of sending a task, short enough for progress to look smooth.
_TASK_SECONDS = 0.25
_TASKS_A_WORKER = 2
_CONNECT_SECONDS = 10
_FIRST_WORKER_SECONDS = 60
#: `ProcessPoolExecutor` refuses more there.
_MOST_JOBS_ON_WINDOWS = 61

# Bots need not be thread-safe and are timed by the process's clock, but Dask may run threads.
_one_at_a_time = threading.Lock()


class _Workers(NamedTuple):
    executor: futures.Executor
    #: Asked again and again, as a cluster may grow.
    how_many: Callable[[], int]


def run_in_parallel(
    work: Callable[[Piece], Result],
    pieces: Sequence[Piece],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[tuple[Piece, Result]]:
    """Each piece with its result, in the order in which they finish.

    `work` must pickle, and depend on its piece alone: a piece may be done twice if a worker dies.
    """
    if jobs is not None and jobs < 1:
        raise CayenneError("usage.at_least", name="jobs", limit=1)
    if not pieces:
        return
    jobs = pool_size(jobs, len(pieces))
    if scheduler is None and jobs == 1:
        yield from ((piece, work(piece)) for piece in pieces)
        return
    if scheduler is None:
        # The pool would find out in a thread of its own, which may print a traceback as it ends.
        pickle.dumps(work)
    with _processes(jobs) if scheduler is None else _cluster(scheduler) as workers:
        yield from _hand_out(work, pieces, workers)


def pool_size(jobs: int | None, pieces: int) -> int:
    size = min(jobs or usable_cores(), pieces)
    return min(size, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else size


def _hand_out(
    work: Callable[[Piece], Result], pieces: Sequence[Piece], workers: _Workers
) -> Iterator[tuple[Piece, Result]]:
    waiting, size = iter(pieces), 1
    running: set[futures.Future[tuple[list[tuple[Piece, Result]], float]]] = set()
    while True:
        for _ in range(_TASKS_A_WORKER * max(workers.how_many(), 1) - len(running)):
            if task := list(itertools.islice(waiting, size)):
                running.add(workers.executor.submit(_do, work, task))
        if not running:
            return
        finished, running = futures.wait(running, return_when=futures.FIRST_COMPLETED)
        for future in finished:
            results, seconds = future.result()
            fitting = int(_TASK_SECONDS * len(results) / max(seconds, 1e-6))
            size = max(1, min(2 * size, fitting))
            yield from results


def _do(
    work: Callable[[Piece], Result], task: list[Piece]
) -> tuple[list[tuple[Piece, Result]], float]:
    with _one_at_a_time:
        start = time.perf_counter()
        return [(piece, work(piece)) for piece in task], time.perf_counter() - start


@contextmanager
def _processes(jobs: int) -> Iterator[_Workers]:
    # Forking would copy the locks of whatever threads are running, the progress bar's among them.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = futures.ProcessPoolExecutor(jobs, context, _exit_with_parent, (lifeline,))
    try:
        yield _Workers(pool, lambda: jobs)
        pool.shutdown()
    except futures.BrokenExecutor as error:
        raise CayenneError("arena.worker_died") from error
    finally:
        our_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _exit_with_parent(lifeline: connection.Connection) -> None:
    """End this worker as soon as its parent gives up or dies. Ctrl-C is the parent's business."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        connection.wait([lifeline])
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[_Workers]:
    try:
        import distributed
    except ImportError:
        raise extras.missing("cluster") from None
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise CayenneError("arena.no_scheduler", address=address, cause=error) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise CayenneError("arena.no_workers", address=address) from None
        try:
            yield _Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
        except distributed.KilledWorker as error:
            raise CayenneError("arena.worker_died") from error
        except (OSError, futures.CancelledError) as error:
            raise CayenneError("arena.cluster_lost", address=address) from error
