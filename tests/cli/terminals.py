"""The `cayenne` command as a process of its own, on a real pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

PATIENCE = 60
STYLE = re.compile(r"\x1b\[[\d;]*m")
# The settings of whoever runs the tests must not choose the language or the colours.
_PERSONAL = re.compile(r"LANG|LC_\w+|\w*COLOR\w*|COLUMNS|LINES|TTY_\w+")


def environment(**settings):
    kept = {name: value for name, value in os.environ.items() if not _PERSONAL.fullmatch(name)}
    return kept | {"LANG": "C.UTF-8", "PYTHONUTF8": "1", "TERM": "xterm"} | settings


def _heed_signals():
    """A shell's background job ignores Ctrl-C, and `nohup` a hang-up. Both would hand that down."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments, **settings):
        if not hasattr(os, "openpty"):
            pytest.skip("this system has no pseudo-terminals")
        self._keyboard, screen = os.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cayenne", *map(str, arguments)],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env=environment(**settings),
            preexec_fn=_heed_signals,
        )
        os.close(screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    def read(self):
        """What is shown from now to the next prompt, or to the end."""
        shown = b""
        # Linux ends a pseudo-terminal with an error, and other systems with no bytes.
        with suppress(OSError):
            while not shown.endswith(b"> "):
                assert select.select([self._keyboard], [], [], PATIENCE)[0], shown
                if not (more := os.read(self._keyboard, 4096)):
                    break
                shown += more
        return shown.decode().replace("\r\n", "\n")

    def type(self, line):
        """Type a line, and read the answer with no styles."""
        os.write(self._keyboard, f"{line}\n".encode())
        return STYLE.sub("", self.read())
