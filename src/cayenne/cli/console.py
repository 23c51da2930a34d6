"""What every command prints with: the chosen language, the two streams and progress bars."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cayenne import extras, locales
from cayenne.rules import ParseError, Reason

BAD_INPUT = 2
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_IN_ASCII = dict(zip("♠♥♦♣×–−→─“”’", 'SHDCx-->-""\'', strict=True))
#: Set by `./run` and `run.cmd` to their own path, since they put no `cayenne` on the PATH.
LAUNCHER_SETTING = "CAYENNE_LAUNCHER"
# Where a message means the command, and not the suit.
_ADVISED_COMMAND = re.compile(
    r"(?<=run )cayenne\b|(?<![\w./\\-])cayenne"
    r"(?= (?:serve|play|score|replay|review|export|solve|train)\b| を実行| か )",
    re.ASCII,
)

language: locales.Language = "en"

# Markup and emoji are off so that users' text stays text; style with `rich.text.Text`.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


def prepare_streams() -> None:
    """A closed input is an empty one, and a console that cannot show `♠A` gets `SA`."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    codecs.register_error("cayenne", _stand_in)
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "cayenne"), (sys.stderr, "cayenne"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _IN_ASCII.get(error.object[error.start], "?"), error.start + 1


def parse_language(name: str) -> locales.Language:
    if found := locales.find_language(name):
        return found
    raise ParseError("parse.language", text=name)


def program() -> str:
    """What to type to run this command again."""
    launcher = os.environ.get(LAUNCHER_SETTING)
    return extras.shell_line(launcher) if launcher else "cayenne"


def say(key: str, /, **values: object) -> str:
    return _ADVISED_COMMAND.sub(lambda _: program(), locales.text(language, key, **values))


def word(reason: Reason) -> str:
    return say(reason.code, **reason.values)


def plain(text: str) -> str:
    """Users' text without the control codes that a terminal would obey."""
    return _CONTROL_CODES.sub("\ufffd", text)


def complain(reason: Reason) -> None:
    err.print(plain(word(reason)), style="red", soft_wrap=True)


def ask(prompt: str) -> str:
    """Read a line, after a prompt. Raises `EOFError` at the end of input."""
    if not sys.stdin.isatty():
        answer = input(prompt)
        print(plain(answer))
        return answer.strip()
    # The terminal's own editing would erase only half of a double-width character.
    with suppress(ImportError):
        import readline  # noqa: F401
    return input(prompt).strip()


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


@contextmanager
def progress(label: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, where that is a terminal. Yields a function that advances it."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=err, transient=True, redirect_stdout=False, disable=not err.is_terminal
    ) as bar:
        task = bar.add_task(label, total=total, completed=done)
        yield lambda steps: bar.advance(task, steps)
