"""Limits on a search."""

from __future__ import annotations

import threading
import time

# A search looks at its clock and its cancel signal this often: about every hundredth of a second.
SLICE_NODES = 100_000


class Budget:
    """Nodes, seconds from now, or a signal to stop. All the calls that are given it share it."""

    def __init__(
        self,
        nodes: int | None = None,
        seconds: float | None = None,
        cancel: threading.Event | None = None,
    ) -> None:
        self._nodes = nodes
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._cancel = cancel
        self._whole: Budget | None = None

    def part(self, fraction: float) -> Budget:
        """A share of what is left. What it spends, this budget spends too."""
        nodes = None if self._nodes is None else int(self._nodes * fraction)
        seconds = None if self._deadline is None else (self._deadline - time.monotonic()) * fraction
        part = Budget(nodes, seconds, self._cancel)
        part._whole = self
        return part

    def allowance(self) -> int:
        """The nodes that may be searched before asking again: 0 once the budget is spent."""
        if self._cancel is not None and self._cancel.is_set():
            return 0
        if self._deadline is not None and time.monotonic() >= self._deadline:
            return 0
        return SLICE_NODES if self._nodes is None else max(min(self._nodes, SLICE_NODES), 0)

    def spend(self, nodes: int) -> None:
        if self._nodes is not None:
            self._nodes -= nodes
        if self._whole is not None:
            self._whole.spend(nodes)
