"""Limits on a search."""

import threading
import time

# A search looks at its clock and its cancel signal this often: some hundredths of a second.
SLICE_NODES = 200_000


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
