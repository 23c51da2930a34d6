"""The data folder, which `--data` moves."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import platformdirs

from cayenne.store.database import Store


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else platformdirs.user_data_path("cayenne", False)


@contextmanager
def open_store(chosen: Path | None) -> Iterator[Store]:
    """It is closed however the command is asked to stop, so that its file holds everything."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            _stop_as_on_ctrl_c(stack)
        yield stack.enter_context(Store(data_folder(chosen)))


def _stop_as_on_ctrl_c(stack: ExitStack) -> None:
    def terminate(*_: object) -> None:
        # A running server takes SIGTERM over, to finish its requests first.
        signal.raise_signal(signal.SIGTERM)

    # SIGHUP is a terminal closing, and SIGBREAK is Windows's Ctrl-Break.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # One that is ignored, as under nohup, stays so.
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler if name == "SIGTERM" else terminate)
            stack.callback(signal.signal, number, signal.SIG_DFL)


def data_option(chosen: Path | None) -> str:
    """What a suggested command must end with to find the same store."""
    # Double quotes work in every shell, on Windows too.
    return "" if chosen is None else f' --data "{chosen}"'
