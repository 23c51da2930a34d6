"""Opening the files that commands are given, and telling what the reader has to say of them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cayenne.cli import console
from cayenne.formats import pbn, record
from cayenne.formats.kinds import Kind, expecting
from cayenne.formats.text import decode, read_bytes
from cayenne.rules import CayenneError


def tell(notes: Iterable[str], style: str = "yellow") -> None:
    for note in notes:
        console.err.print(console.plain(note), style=style, soft_wrap=True)


def tell_encoding(legacy: str | None) -> None:
    if legacy:
        tell([console.say("file.read_as_flag", encoding=legacy)])


@contextmanager
def naming_the_command(wanted: Kind) -> Iterator[None]:
    """A file that is refused as being of another kind is told where it belongs."""
    try:
        yield
    except CayenneError as error:
        if kind := error.reason.values.get("other_kind"):
            raise CayenneError("file.other_kind", kind=kind, wanted=wanted) from None
        raise


def read_record(path: Path, encoding: str | None = None) -> record.Record:
    with naming_the_command("record"):
        found = record.from_bytes(read_bytes(path, record.SIZE_LIMIT), console.language, encoding)
    tell_encoding(found.legacy)
    return found.record


def read_deals_text(path: Path, encoding: str | None) -> str:
    data = read_bytes(path, pbn.SIZE_LIMIT)
    with naming_the_command("deals"), expecting("deals", data, console.language):
        text, legacy = decode(data, console.language, encoding)
        pbn.check_has_board(text)
    tell_encoding(legacy)
    return text
