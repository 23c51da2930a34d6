"""Files of one JSON object a line, to which long jobs add each result as it comes."""

import codecs
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

Entry = TypeVar("Entry")


def read(path: Path, parse: Callable[[object, int], Entry]) -> list[Entry]:
    """`parse` is given each line's JSON, or None if it has none, and its number.

    Once every line has passed, the file is made ready for more.
    """
    data = path.read_bytes()
    *lines, last = re.split(rb"\r\n|\r|\n", data.removeprefix(codecs.BOM_UTF8))
    # A crash can leave the last line unfinished. Its work is simply done again.
    torn = last.startswith(b'{"format"'[: len(last)]) and _json_or_none(last) is None
    numbered = enumerate(lines if torn else [*lines, last], start=1)
    entries = [parse(_json_or_none(line), number) for number, line in numbered if line.strip()]
    if last:
        with path.open("ab") as file:
            if torn:
                file.truncate(len(data) - len(last))
            else:
                file.write(b"\n")
    return entries


def append(path: Path, entry: BaseModel) -> None:
    """The entry's first field must be `format`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(entry.model_dump_json().encode() + b"\n")


def _json_or_none(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
