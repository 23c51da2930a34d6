"""What every command prints with: the chosen language, the two streams and progress bars."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cayenne import locales
from cayenne.rules import Reason

BAD_INPUT = 2

language: locales.Language = "en"

# Markup and emoji are off so that users' text stays text; style with `rich.text.Text`.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


def say(key: str, /, **values: object) -> str:
    return locales.text(language, key, **values)


def word(reason: Reason) -> str:
    return locales.word(language, reason)


def complain(reason: Reason) -> None:
    err.print(word(reason), style="red", soft_wrap=True)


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
