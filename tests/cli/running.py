"""Running the `cayenne` command in this process, as a user at a pipe would."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from cayenne.cli import console, main


class Run(NamedTuple):
    code: int
    out: str
    err: str


def run(*arguments, stdin=""):
    """In English, unless the arguments hold `--lang`.

    Options word their help once, on import, so look at `--help` from a process of its own.
    """
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8")
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch("sys.stdin", typed),
        mock.patch.object(console, "language"),
    ):
        try:
            main(["--lang", "en", *map(str, arguments)])
            code = 0
        except SystemExit as stop:
            code = stop.code
    return Run(code, out.getvalue(), err.getvalue())
