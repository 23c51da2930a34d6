"""Reading and writing users' files: size limits, encodings, and never overwriting."""

import codecs
import sys
from pathlib import Path

from cayenne.rules import CayenneError

MEGABYTE = 1024 * 1024
# The UTF-32 mark starts with the UTF-16 one, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SNIFFED_BYTES = 4096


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


def decode(data: bytes, legacy: tuple[str, ...] = ("cp932", "cp1252", "latin-1")) -> str:
    """Text with `\\n` line ends, from Unicode of any kind or else the first `legacy` that fits."""
    for encoding in _unicode_encodings(data) or ("utf-8", *legacy):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # DOS editors end a file with Ctrl-Z.
            return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    raise CayenneError("file.not_text")


def _unicode_encodings(data: bytes) -> tuple[str, ...]:
    """The encoding that a byte-order mark names, or that the place of the zero bytes betrays."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    start = data[:_SNIFFED_BYTES]
    # Every comma and line end of UTF-16 has one. A stray one is damage.
    if start.count(0) < 2:
        return ()
    return ("utf-16-le",) if start[1::2].count(0) >= start[::2].count(0) else ("utf-16-be",)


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
