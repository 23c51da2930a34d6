"""Names as people paste them: from a chat, an email, a numbered list or a spreadsheet."""

import re
from dataclasses import dataclass

from cayenne.club.event import MOST_LISTED, MOST_PRESENT
from cayenne.pad.pad import NAME_LENGTH, tidy
from cayenne.pad.players import name_key
from cayenne.refusals import TooLarge
from cayenne.rules import Reason

_NAME_WORDS = (
    r"(?:full|nick)? ?names?|players?|members?|participants?|attendees?|roster"
    r"|お?名前|なまえ|氏名|参加者(?:名|一覧|リスト)?|出席者|名簿|メンバー|プレイヤー名?|ニックネーム"
)
_NAME_HEADING = re.compile(rf"(?:{_NAME_WORDS})\d?", re.IGNORECASE)
_PART_HEADING = re.compile(
    r"(?:first|last|given|family) ?name|surname|姓|名|苗字|名字", re.IGNORECASE
)
_LABEL = re.compile(rf"(?:{_NAME_WORDS})\s*(?:[(（][^)）]*[)）])?\s*[:：]", re.IGNORECASE)
_HEADING_LINE = re.compile(
    rf"(?:{_NAME_WORDS})|【[^】]*】|.*[:：]|[-=_ー―─*＊]{{3,}}", re.IGNORECASE
)
# A hyphen, a star or a number is a mark only with something to set it off: -san and 2pac are names.
_MARK = re.compile(
    r"^(?:[・･•●○◯◎■□◆◇▪☐☑✓✔✅①-⑳㉑-㉟㊱-㊿]\ufe0f?|[-–*＊]\s|[(（]\d{1,3}[)）]"
    r"|(?:no\.?\s?)?\d{1,3}(?:[.．)）:：](?!\d)|\s))\s*",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"<?[^\s<>@]+@[^\s<>@.]+\.[^\s<>@]+>?")
_FIGURES = re.compile(r"[\d\s.:/+()（）-]*")
_SEPARATORS = re.compile(r"[\t,，、､;；]")
_BETWEEN_PARTNERS = re.compile(r"[&＆/／]|\s(?:and|と|-|\+)\s")
#: A line of this many words is a table's worth of people, and not one long name.
_CROWD = 4


@dataclass(frozen=True, slots=True)
class PastedNames:
    names: list[str]
    #: What was passed over.
    notes: list[Reason]


def read_names(text: str, *, pairs: bool = False) -> PastedNames:
    """With `pairs`, a line may name two partners."""
    lines = [line for line in text.splitlines() if name_key(tidy(line))]
    notes: list[Reason] = []
    rows = _as_rows(lines)
    found = _from_rows(rows, pairs, notes) if rows else _from_lines(lines, pairs, notes)
    names: dict[str, str] = {}
    for name in filter(name_key, map(_bare, found)):
        if len(name) > NAME_LENGTH:
            notes.append(Reason.of("roster.too_long", name=name[:NAME_LENGTH], most=NAME_LENGTH))
        elif name_key(name) in names:
            notes.append(Reason.of("roster.repeated", name=name))
        else:
            names[name_key(name)] = name
    if len(names) > MOST_LISTED:
        raise TooLarge("roster.full", present=MOST_PRESENT, listed=MOST_LISTED)
    return PastedNames(list(names.values()), list(dict.fromkeys(notes)))


def _bare(text: str) -> str:
    name = _MARK.sub("", tidy(text))
    # An address alone is all that names its owner.
    name = " ".join(word for word in name.split() if not _ADDRESS.fullmatch(word)) or name
    return name[1:-1].strip() if name[:1] + name[-1:] in ('""', "「」", "“”") else name


def _as_rows(lines: list[str]) -> list[list[str]] | None:
    """The cells, if the lines came from a spreadsheet."""
    if len(lines) <= 1:
        return None
    if sum("\t" in line for line in lines) * 2 > len(lines):
        return [[_bare(cell) for cell in line.split("\t")] for line in lines]
    rows = [[_bare(cell) for cell in line.split(",")] for line in lines]
    is_grid = len(rows[0]) > 1 and all(len(row) == len(rows[0]) for row in rows)
    has_heading = any(_NAME_HEADING.fullmatch(c) or _PART_HEADING.fullmatch(c) for c in rows[0])
    return rows if is_grid and (has_heading or any(map(_is_data, filter(None, rows[0])))) else None


def _is_data(cell: str) -> bool:
    return bool(_FIGURES.fullmatch(cell) or _ADDRESS.fullmatch(cell))


def _from_rows(rows: list[list[str]], pairs: bool, notes: list[Reason]) -> list[str]:
    for top, row in enumerate(rows):
        below = rows[top + 1 :]
        # Beside 名字, 名前 is the given name.
        whole = [at for at, cell in enumerate(row) if _NAME_HEADING.fullmatch(cell)]
        if parts := [at for at, cell in enumerate(row) if _PART_HEADING.fullmatch(cell)]:
            columns = parts if len(parts) > 1 else sorted(parts + whole[:1])
            return [" ".join(_cells(one, columns)) for one in below]
        if whole:
            return [cell for one in below for cell in _cells(one, whole[: 2 if pairs else 1])]
    rows = list(filter(None, ([cell for cell in row if not _is_data(cell)] for row in rows)))
    if pairs:
        return [cell for row in rows for cell in row[:2]]
    if len({name_key(row[0]) for row in rows}) < len({tuple(row[:2]) for row in rows}):
        # The first column does not tell people apart, so it is half a name.
        return [" ".join(row[:2]) for row in rows]
    if any(len(row) > 1 for row in rows):
        notes.append(Reason("roster.first_column"))
    return [row[0] for row in rows]


def _cells(row: list[str], columns: list[int]) -> list[str]:
    return [row[at] for at in columns if at < len(row)]


def _from_lines(lines: list[str], pairs: bool, notes: list[Reason]) -> list[str]:
    found = []
    for line in map(str.strip, lines):
        if _HEADING_LINE.fullmatch(line):
            notes.append(Reason.of("roster.heading", text=tidy(line)[:NAME_LENGTH]))
            continue
        label = _LABEL.match(line)
        parts = _SEPARATORS.split(line[label.end() :] if label else line)
        if len(parts) > 1:
            parts = [part for part in parts if not _FIGURES.fullmatch(part)]
        found += parts
    if len(found) == 1:
        found = _crowd(found[0].strip())
    return [one for part in found for one in _BETWEEN_PARTNERS.split(part)] if pairs else found


def _crowd(line: str) -> list[str]:
    """One line with no commas. Spaces and dots also stand inside names, so they come last."""
    for separator in ("/", "／", "・", "\u3000", None):
        if len(parts := line.split(separator)) >= _CROWD:
            return parts
    return [line]
