"""A rubber's players, first dealer and house rules, from the rows of a sheet."""

from collections.abc import Mapping
from dataclasses import replace

from cayenne.formats.sheet.columns import NAMES, RULE_COLUMNS, Cells, Column
from cayenne.formats.sheet.findings import Findings
from cayenne.formats.words import SEAT_WORDS, by_word, fold
from cayenne.pad.pad import Seating, tidy
from cayenne.rules import CayenneError, Reason, Rules, Seat
from cayenne.rules.house import Choice

_SEATS = by_word(SEAT_WORDS)


class SeatingReader:
    def __init__(self, findings: Findings, house_rules: Mapping[str, Choice]) -> None:
        self._findings = findings
        #: These override the sheet's own.
        self._house_rules = house_rules
        #: Doubts about the dealer or the names repeat on every row, but get one note a rubber.
        self._doubted: set[str] = set()

    def read(self, cells: Cells, before: Seating, is_numbered: bool) -> Seating:
        """From a rubber's first row. Blanks go on as before, but a numbered rubber names anew."""
        self._doubted.clear()
        seating = before
        names = tuple(cells.get(column, "") for column in NAMES)
        if any(names) or is_numbered:
            try:
                seating = replace(seating, names=names)
            except CayenneError as error:
                self._doubted.add("sheet.names_changed")
                self._findings.note(error.reason)
        dealer = _dealer(cells, seating) or seating.first_dealer
        return replace(seating, first_dealer=dealer, rules=self._rules(cells, seating.rules))

    def check(self, cells: Cells, seating: Seating, deals_before: int) -> None:
        """Remark on a deal's row where it disagrees with its rubber's seating."""
        due = seating.first_dealer.after(deals_before)
        if _dealer(cells, seating) not in (due, None):
            self._doubt(Reason.of("sheet.other_dealer", seat=due), Column.DEALER)
        for column, name in zip(NAMES, seating.names, strict=True):
            if cells.get(column) and tidy(cells[column]) != name:
                self._doubt(Reason.of("sheet.names_changed"), column)
        for rule, heading in RULE_COLUMNS.items():
            is_later = deals_before and cells.get(heading) and rule not in self._house_rules
            if is_later and fold(cells[heading]) != getattr(seating.rules, rule):
                self._findings.problem(Reason.of("sheet.rule_changed"), heading)

    def _rules(self, cells: Cells, rules: Rules) -> Rules:
        for rule, heading in RULE_COLUMNS.items():
            if choice := self._house_rules.get(rule) or fold(cells.get(heading, "")):
                try:
                    rules = Rules.of(rules.choices() | {rule: choice})
                except CayenneError as error:
                    self._findings.problem(error.reason, heading)
        return rules

    def _doubt(self, cause: Reason, column: Column) -> None:
        if cause.code not in self._doubted:
            self._doubted.add(cause.code)
            self._findings.note(cause, column)


def _dealer(cells: Cells, seating: Seating) -> Seat | None:
    """The dealer, given as a seat or as a player. Anything else has no bearing on the score."""
    text = cells.get(Column.DEALER)
    if not text:
        return None
    return _SEATS.get(fold(text)) or dict(zip(seating.names, Seat, strict=True)).get(text)
