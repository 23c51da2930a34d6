"""Writing tables as an xlsx workbook, each to print on the width of one page."""

import io
import itertools
import math
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Any
from unicodedata import east_asian_width

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, PatternFill, Side
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from cayenne.formats.sheet.grid import Cell, Worktable

_HEADER_COLOUR = "F1E9DA"
_MARGIN_INCHES = 0.4
#: In letters. A table that is wider is printed on the page's side.
_UPRIGHT_WIDTH = 90
#: A column with no width of its own has this, and its heading runs down or up it.
_NARROW = 5
_STACKED, _TURNED = 255, 90
_LINE_POINTS = 16


def to_workbook(tables: Iterable[Worktable]) -> bytes:
    book = Workbook(write_only=True)
    for table in tables:
        sheet = book.create_sheet(table.name)
        _lay_out(sheet, table)
        _fill(sheet, table)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _lay_out(sheet: Any, table: Worktable) -> None:
    widths = [width or _NARROW for _, width in table.columns]
    for number, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    header_row = 2 if table.title else 1
    sheet.freeze_panes = f"A{header_row + 1}"
    sheet.print_title_rows = f"1:{header_row}"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    setup = sheet.page_setup
    setup.paperSize, setup.fitToWidth, setup.fitToHeight = Worksheet.PAPERSIZE_A4, 1, 0
    setup.orientation = "landscape" if sum(widths) > _UPRIGHT_WIDTH else "portrait"
    margins = sheet.page_margins
    margins.left = margins.right = margins.top = _MARGIN_INCHES
    sheet.oddFooter.center.text = "&P / &N"


def _fill(sheet: Any, table: Worktable) -> None:
    numbers = itertools.count(1)

    def append(cells: list[Any], row: Sequence[Cell], lines: float) -> None:
        # Not every program makes a row as tall as its wrapped text.
        number = next(numbers)
        sheet.row_dimensions[number].height = lines * _LINE_POINTS + 2
        sheet.append([_holding(cell, value) for cell, value in zip(cells, row, strict=True)])
        del sheet.row_dimensions[number]

    bold = copy(DEFAULT_FONT)
    bold.bold = True
    if table.title:
        append([_styled(sheet, font=bold)], [table.title], 1.5)
    line = Side("thin", color="999999")
    border = Border(line, line, line, line)
    shaded = {"font": bold, "border": border, "fill": PatternFill("solid", fgColor=_HEADER_COLOUR)}
    headings = [_styled(sheet, alignment=_set(*column), **shaded) for column in table.columns]
    lines = max(
        _lines(text, width) if width else _letters(text) / 2 for text, width in table.columns
    )
    append(headings, [text for text, _ in table.columns], lines)
    # A row is written as it is appended, so the same cells can serve every row.
    cells = [
        _styled(sheet, border=border, alignment=Alignment(side, "center", wrap_text=True))
        for side in ("left" if at == table.prose else "center" for at in range(len(headings)))
    ]
    for row in table.rows:
        sized = zip(row, table.columns, strict=True)
        append(cells, row, max(_lines(str(cell), width) for cell, (_, width) in sized if width))


def _set(heading: str, width: int | None) -> Alignment:
    if width:
        return Alignment("center", "center", wrap_text=True)
    if heading.isascii():
        return Alignment("center", "bottom", text_rotation=_TURNED)
    return Alignment("center", "top", text_rotation=_STACKED)


def _letters(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


@lru_cache(maxsize=1 << 12)
def _lines(text: str, width: int) -> int:
    """At most, since a line may have to break early."""
    return max(math.ceil(_letters(text) / (width * 0.9)), 1)


def _styled(sheet: Any, **style: object) -> Any:
    cell = WriteOnlyCell(sheet)
    for name, value in style.items():
        setattr(cell, name, value)
    return cell


def _holding(cell: Any, value: Cell) -> Any:
    cell.value = value
    if isinstance(value, str):
        # Left to itself, openpyxl makes a formula of `=1+1` and an error of `#N/A`.
        cell.data_type = "s"
    cell.quotePrefix = isinstance(value, str) and not value[:1].isalpha()
    return cell
