"""PBN's surface: comments, and the tags of each board, found in one pass."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cayenne.formats import text as files
from cayenne.formats.pbn.notes import BoardProblem
from cayenne.rules import Reason

SIZE_LIMIT = 128 * files.MEGABYTE
# The standard allows no longer line, and `#` must not multiply the cost of a long one.
LONGEST_VALUE = 255
USED = ("board", "dealer", "deal", "cayenne")
OPEN_COMMENT = "{"
SIGN = re.compile(r"\[\s*+deal\b", re.IGNORECASE)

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
_BRACE = re.compile("[{}]")
_USED_TAG = re.compile(rf'^[^\S\n]*+\[\s*+(?:{"|".join(USED)})\s*+"', re.IGNORECASE | re.MULTILINE)
# Two hands and the start of a third, to the end of their deal.
_HANDS = re.compile(r'\.(?:~\.~\.~ ++~\.){2}[^"\n]*+'.replace("~", r"[\dTJQKASHDC-]*+"))


class Tag(NamedTuple):
    #: In lower case, or `OPEN_COMMENT` for a comment that is never closed.
    name: str
    #: None where the tag's quotes or bracket are missing.
    value: str | None
    line: int


def read_text(path: Path) -> str:
    """A file's text, or standard input's for `-`."""
    return files.decode(files.read_bytes(path, SIZE_LIMIT)).text


def tags_by_board(text: str) -> Iterator[list[Tag] | BoardProblem]:
    """Each board's first tag and its used ones. Sections and stray lines are passed over."""
    tags: dict[str, Tag] = {}
    for found in _tags(text):
        if isinstance(found, BoardProblem):
            yield found
            continue
        if tags and (found is None or _starts_another(found, tags)):
            yield list(tags.values())
            tags = {}
        if found is not None and (found.name in (*USED, OPEN_COMMENT) or not tags):
            tags.setdefault(found.name, found)
    if tags:
        yield list(tags.values())


def _starts_another(tag: Tag, tags: dict[str, Tag]) -> bool:
    """Where no empty line parts two boards, a tag that comes again does."""
    return tag.name in tags and tag.name in USED and ("deal" in tags or tag.name == "board")


def _tags(text: str) -> Iterator[Tag | BoardProblem | None]:
    """Every tag, None for empty lines, and a note on any deal that is not in a Deal tag."""
    last_brace, left_open = text.rfind("}"), False
    deals = _HANDS.finditer(text)
    next_deal = next(deals, None)
    place = counted = 0
    line = 1

    def line_at(position: int) -> int:
        nonlocal line, counted
        line += text.count("\n", counted, position)
        counted = position
        return line

    while True:
        token = _TOKEN.search(text, place)
        start, place = token.span() if token else (len(text), len(text))
        while next_deal and next_deal.start() < start:
            yield BoardProblem.note(Reason.of("pbn.stray_deal", line=line_at(next_deal.start())))
            next_deal = next(deals, None)
        if token is None:
            return
        if token["name"]:
            name, value = token["name"].lower(), token["value"]
            value = value and _ESCAPE.sub(r"\1", value.strip()[:LONGEST_VALUE])
            yield Tag(name, value, line_at(start))
            while name == "deal" and next_deal and next_deal.start() < place:
                next_deal = next(deals, None)
        elif token["comment"] and place <= last_brace:
            place, is_closed = _comment_end(text, place)
            if not is_closed:
                yield BoardProblem.note(Reason.of("pbn.unclosed_comment", line=line_at(start)))
        elif token["comment"] and not left_open:
            left_open = True
            yield Tag(OPEN_COMMENT, None, line_at(start))
        elif token["empty_lines"]:
            yield None


def _comment_end(text: str, place: int) -> tuple[int, bool]:
    """Where to read on, and whether the comment was closed.

    It was not if a board's tags follow and then another comment, whose closing brace it would take.
    """
    for brace in _BRACE.finditer(text, place):
        if brace[0] == "}":
            return brace.end(), True
        if _USED_TAG.search(text, place, brace.start()):
            break
        place = brace.end()
    return place, False
