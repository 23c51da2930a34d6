"""PBN's surface: encodings, comments, and the tags of each board, found in one pass."""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from cayenne.formats import text as files

SIZE_LIMIT = 128 * files.MEGABYTE
# The standard allows no longer line, and `#` must not multiply the cost of a long one.
LONGEST_VALUE = 255
OPEN_COMMENT = "{"

_KANA = re.compile("[ぁ-ヶ]")
_ESCAPE = re.compile(r'\\(["\\])')
_TOKEN = re.compile(
    r"""
      (?P<empty_lines> (?: \n [^\S\n]*+ (?=\n) )++ )
    | (?: ^% | ; ) .*
    | (?P<comment> \{ )
    | \[ \s*+ (?P<name> [A-Za-z]\w*+ )
      (?: \s*+ " (?P<value> (?: \\. | [^"\\\n] )*+ | .*? ) " \s*+ \]  # .*? allows a bare \ or "
        | .*
      )
    """,
    re.VERBOSE | re.MULTILINE,
)


class Tag(NamedTuple):
    #: In lower case, or `OPEN_COMMENT` for a comment that is never closed.
    name: str
    #: None where the tag's quotes or bracket are missing.
    value: str | None
    line: int


def read_text(path: Path) -> str:
    """A file's text, or standard input's for `-`."""
    data = files.read_bytes(path, SIZE_LIMIT)
    text = files.decode(data)
    # Shift JIS would take the brace of `{café}` for half a character, so it needs evidence.
    return text if _KANA.search(text) else files.decode(data, legacy=("cp1252", "latin-1"))


def tags_by_board(text: str, wanted: Container[str]) -> Iterator[list[Tag]]:
    """Each board's first tag and its wanted ones. Sections and stray lines are passed over."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    last_brace, left_open = text.rfind("}"), False
    tags: list[Tag] = []
    place = counted = 0
    line = 1
    while token := _TOKEN.search(text, place):
        line += text.count("\n", counted, token.start())
        counted, place = token.span()
        if token["name"]:
            name, value = token["name"].lower(), token["value"]
            if name in wanted or not tags:
                value = value and _ESCAPE.sub(r"\1", value.strip()[:LONGEST_VALUE])
                tags.append(Tag(name, value, line))
        elif token["comment"] and place <= last_brace:
            place = text.index("}", place) + 1
        elif token["comment"] and not left_open:
            left_open = True
            tags.append(Tag(OPEN_COMMENT, None, line))
        elif token["empty_lines"] and tags:
            yield tags
            tags = []
    if tags:
        yield tags
