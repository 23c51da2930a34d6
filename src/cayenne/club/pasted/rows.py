"""Names in the cells of a spreadsheet, a form's answers or a CSV file."""

import csv
import re

from cayenne.club.pasted.words import NAME_WORDS, TOTAL, bare, heading_note, is_data
from cayenne.pad.players import name_key
from cayenne.rules import Reason

Row = list[str]

_NAME = re.compile(NAME_WORDS, re.IGNORECASE)
_PART = re.compile(r"(?:first|last|given|family) ?name|surname|姓|名|苗字|名字", re.IGNORECASE)
_ATTENDANCE = re.compile(r"attend(?:ing|ance)\??|coming\??|rsvp|出欠|出席|参加", re.IGNORECASE)
_ABSENT = re.compile(r"no|absent|欠席?|不参加|いいえ|[×✕✖❌]\ufe0f?", re.IGNORECASE)
_CLOCK = re.compile(r"\d\d?:\d\d")
#: Headings stand among this many first rows.
_TOP = 10


def names_in(lines: list[str], pairs: bool, notes: list[Reason]) -> list[str] | None:
    """None unless the lines are rows of cells."""
    grids = {delimiter: _cells(lines, delimiter) for delimiter in "\t,;|"}
    for rows in grids.values():
        for top, row in enumerate(rows[:_TOP]):
            if columns := _name_columns(row, rows[top + 1 :], pairs):
                notes += (heading_note(" ".join(above)) for above in rows[:top] if any(above))
                return _under_headings(row, _without_totals(rows[top + 1 :], notes), columns, notes)
    for delimiter, rows in grids.items():
        if len(rows) > 1 and _is_grid(rows, delimiter):
            return _without_headings(_without_totals(rows, notes), pairs, notes)
    return None


def _cells(lines: list[str], delimiter: str) -> list[Row]:
    try:
        rows = list(csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, strict=True))
    except csv.Error:
        # Its quotation marks are somebody's own, as in `"Doc" Holliday`.
        rows = [line.split(delimiter) for line in lines]
    return [[bare(cell) for cell in row] for row in rows]


def _name_columns(row: Row, below: list[Row], pairs: bool) -> list[list[int]]:
    """If the row is of headings, the columns that make up each name in a row below."""
    if len(row) <= 1 or not any(len(one) > 1 for one in below):
        return []
    # Beside 名字, 名前 is the given name.
    whole = [at for at, cell in enumerate(row) if _NAME.fullmatch(cell)]
    if parts := [at for at, cell in enumerate(row) if _PART.fullmatch(cell)]:
        return [parts if len(parts) > 1 else sorted(parts + whole[:1])]
    # A column headed "Pair" or "Player" may only number them.
    named = [at for at in whole if not all(is_data(_at(one, at)) for one in below)] or whole
    return [[at] for at in named[: 2 if pairs else 1]]


def _at(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _without_totals(rows: list[Row], notes: list[Reason]) -> list[Row]:
    kept = []
    for row in rows:
        # Under the headings of a table in Markdown, there is a rule.
        first = next((cell for cell in row if cell.strip(":-")), "")
        if TOTAL.fullmatch(first):
            notes.append(heading_note(first))
        elif first:
            kept.append(row)
    return kept


def _under_headings(
    headings: Row, rows: list[Row], columns: list[list[int]], notes: list[Reason]
) -> list[str]:
    answer = next((at for at, cell in enumerate(headings) if _ATTENDANCE.fullmatch(cell)), None)
    found = []
    for row in rows:
        names = [" ".join(_at(row, at) for at in parts).strip() for parts in columns]
        if not any(names) or row == headings:
            notes.append(heading_note(" ".join(row)))
        elif answer is not None and _ABSENT.fullmatch(_at(row, answer)):
            notes += (Reason.of("roster.not_coming", name=name) for name in names if name)
        else:
            found += names
    return found


def _is_grid(rows: list[Row], delimiter: str) -> bool:
    """Commas also stand between names, so those need a column of numbers or addresses."""
    if delimiter == "\t":
        # A chat's log has the time, the sender and the message.
        wide = [row for row in rows if len(row) > 1 and not _CLOCK.fullmatch(row[0])]
        return len(wide) * 2 > len(rows)
    is_even = len(rows[0]) > 1 and all(len(row) == len(rows[0]) for row in rows)
    return is_even and any(
        all(row[at] and is_data(row[at]) for row in rows[1:]) for at in range(len(rows[0]))
    )


def _without_headings(rows: list[Row], pairs: bool, notes: list[Reason]) -> list[str]:
    rows = list(filter(None, ([cell for cell in row if not is_data(cell)] for row in rows)))
    if pairs:
        return [cell for row in rows for cell in row[:2]]
    if len({name_key(row[0]) for row in rows}) < len({tuple(row[:2]) for row in rows}):
        # The first column does not tell people apart, so it is half a name.
        return [" ".join(row[:2]) for row in rows]
    if any(len(row) > 1 for row in rows):
        notes.append(Reason("roster.first_column"))
    return [row[0] for row in rows]
