"""Reading and writing users' files: size limits, encodings, and never overwriting."""

import codecs
import math
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cayenne.locales import Language
from cayenne.rules import CayenneError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MEGABYTE = 1024 * 1024
_UTF_16 = ["utf_16", "utf_16_le", "utf_16_be"]
_UNICODE = ["ascii", "utf_8", "utf_32", *_UTF_16]
#: A name or two of kanji also reads as Western text, so that is not tried for Japanese users.
_LEGACY: dict[Language, list[str]] = {"en": ["cp1252", "cp932"], "ja": ["cp932"]}
#: What people mean by a name, where Python takes it more narrowly.
_MEANT = {"shift_jis": ["cp932"], "utf-8-sig": ["utf_8"], "utf-16": _UTF_16}
_KNOWN_AS = {"cp932": "Shift JIS", "cp1252": "Windows-1252"}
#: No file of ours has a zero, or is without ASCII.
_NOT_TEXT = re.compile(r"\0|\A[^\0-~]++\Z")
_LINE_END = re.compile(r"\r\r?\n|\r")


class Decoded(NamedTuple):
    #: With `\n` line ends.
    text: str
    #: The encoding that the text was taken to be in, where that is a guess and not Unicode.
    legacy: str | None


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's bytes, or standard input's for `-`. Refuses more than `limit` without reading on."""
    if path.is_dir():
        raise CayenneError("file.folder", path=path)
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise CayenneError("file.missing", path=path) from None
    except OSError as error:
        raise CayenneError("file.unreadable", path=path, cause=error.strerror) from None
    if len(data) > limit:
        raise CayenneError("file.too_large", path=path, megabytes=f"{limit / MEGABYTE:g}")
    return data


def decode(data: bytes, language: Language = "en", encoding: str | None = None) -> Decoded:
    """Text in `encoding`, or else in Unicode or an encoding that users of `language` have."""
    # Late, since the static site downloads it only when a file is opened.
    from charset_normalizer import from_bytes

    candidates = _named(encoding) if encoding else _UNICODE + _LEGACY[language]
    # With any limit on how garbled a reading may look, a sheet of Japanese names can be past it.
    readings = from_bytes(data, cp_isolation=candidates, threshold=math.inf)
    best = min(readings, key=lambda reading: (not _is_utf_8(reading), reading), default=None)
    if encoding and (best is None or "\0" in str(best)):
        raise CayenneError("file.not_in_encoding", encoding=encoding)
    if best is None or (not encoding and _NOT_TEXT.search(str(best))):
        raise CayenneError("file.not_text")
    # DOS editors end a file with Ctrl-Z.
    text = with_newlines(str(best).lstrip("\ufeff").rstrip("\x1a"))
    return Decoded(text, None if encoding else _KNOWN_AS.get(best.encoding))


def _is_utf_8(reading: "CharsetMatch") -> bool:
    """That reading comes first, though suit symbols can make it look the more garbled."""
    return reading.encoding in ("ascii", "utf_8") and "\0" not in str(reading)


def _named(encoding: str) -> list[str]:
    try:
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise CayenneError("file.no_encoding", encoding=encoding) from None
    return _MEANT.get(name, [name])


def with_newlines(text: str) -> str:
    return _LINE_END.sub("\n", text)


def write_new(path: Path, data: bytes) -> None:
    """Write a file that does not exist yet, and leave no part of it behind on failure."""
    try:
        file = path.open("xb")
    except FileExistsError:
        raise CayenneError("file.exists", path=path) from None
    except OSError as error:
        raise CayenneError("file.unwritable", path=path, cause=error.strerror) from None
    try:
        with file:
            file.write(data)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise CayenneError("file.unwritable", path=path, cause=error.strerror) from None
