"""Collecting the remarks on a sheet as it is read."""

from dataclasses import dataclass, field

from cayenne.formats.sheet.header import Header
from cayenne.formats.sheet.problems import MOST_REPORTED, Remark
from cayenne.rules import Reason


@dataclass(slots=True)
class Findings:
    """Each remark is placed at the row being read, under the header then in force."""

    header: Header
    row: int = 0
    #: Any one of these refuses the sheet.
    problems: list[Remark] = field(default_factory=list)
    snags: list[Remark] = field(default_factory=list)
    _notes: list[Remark] = field(default_factory=list)
    _unread: list[Remark] = field(default_factory=list)

    def problem(self, cause: Reason, column: str | None = None) -> None:
        self.problems.append(self.remark(cause, column))

    def note(self, cause: Reason, column: str | None = None) -> None:
        self.add_note(self.remark(cause, column))

    def add_note(self, note: Remark) -> None:
        if len(self._notes) <= MOST_REPORTED:
            self._notes.append(note)

    def remark(self, cause: Reason, column: str | None, row: int | None = None) -> Remark:
        return Remark(cause, row or self.row, column and self.header.label(column))

    def change_header(self, header: Header) -> None:
        self._unread = self.unread()
        self.header = header

    def unread(self) -> list[Remark]:
        """A note on each column that was passed over, under any of the headers."""
        first: dict[str | None, Remark] = {}
        for note in (*self._unread, *self.header.unread()):
            first.setdefault(note.column, note)
        return list(first.values())[: MOST_REPORTED + 1]

    def notes(self) -> tuple[Remark, ...]:
        """Those on columns are cut short apart, so that many on rows cannot hide them."""
        return (*_first(self.unread()), *_first(sorted(self._notes, key=_row)))


def _row(remark: Remark) -> int:
    return remark.row or 0


def _first(notes: list[Remark]) -> list[Remark]:
    more = [Remark(Reason.of("sheet.more_notes"))] * (len(notes) > MOST_REPORTED)
    return notes[:MOST_REPORTED] + more
