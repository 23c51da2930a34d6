"""Where the networks run. All that differs between a GPU and a processor is in `best_device`."""

import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from numpy.typing import NDArray

from cayenne.engine.cores import usable_cores


@dataclass(frozen=True)
class Device:
    place: torch.device
    #: Gradients need range.
    learning_precision: torch.dtype
    #: Playing must tell close values apart. With none, the engine runs the networks in 8 bits, as
    #: the bots do, which on a processor is four times as fast as PyTorch.
    playing_precision: torch.dtype | None
    #: Positions at once: enough to fill a GPU, or few enough to stay in a processor's cache.
    pass_size: int
    gpu_name: str | None = None

    def tensor(self, array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(array).to(self.place)


def best_device() -> Device:
    """bfloat16 is twice as fast where the hardware has it, and far slower where not."""
    if torch.cuda.is_available():
        has_bfloat = torch.cuda.is_bf16_supported(including_emulation=False)
        precision = torch.bfloat16 if has_bfloat else torch.float32
        name = torch.cuda.get_device_name()
        return Device(torch.device("cuda"), precision, torch.float16, 32768, name)
    # The matrices are too small to gain from threads.
    torch.set_num_threads(1)
    has_bfloat = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    precision = torch.bfloat16 if has_bfloat else torch.float32
    return Device(torch.device("cpu"), precision, None, 512)


@cache
def _threads() -> tuple[ThreadPoolExecutor, int]:
    cores = usable_cores()
    return ThreadPoolExecutor(cores), cores


def spread(work: Callable[[int, int], None], count: int, least: int) -> None:
    """Share `range(count)` among the cores, as a start and a stop for each, `least` or more apart.

    Kernels release the GIL, so threads are enough.
    """
    pool, cores = _threads()
    parts = min(cores, count // least)
    if parts < 2:
        work(0, count)
        return
    bounds = [count * part // parts for part in range(parts + 1)]
    for job in [pool.submit(work, *pair) for pair in itertools.pairwise(bounds)]:
        job.result()
