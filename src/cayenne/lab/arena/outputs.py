"""What a match leaves on disk: a row for each board or rubber, and records to review."""

import csv
import io
from pathlib import Path

from cayenne.formats import record
from cayenne.formats.text import write_new
from cayenne.lab.arena.boards import edge
from cayenne.lab.arena.calls import as_dealers, chance_after, chance_edge
from cayenne.lab.arena.duplicates import Duplicate
from cayenne.lab.arena.rubbers import margins
from cayenne.lab.entrants import Entrant
from cayenne.rules import Board, CayenneError, Deal, Rubber, Score, Seat, Side

Row = dict[str, object]


class Outputs:
    """It refuses at once what it could not write at the end of a long match."""

    def __init__(self, rows: Path | None, records: Path | None, bots: list[str]) -> None:
        self._rows_file, self._records, self._bots = rows, records, bots
        self._rows: list[Row] = []
        if rows is not None:
            write_new(rows, b"")
            rows.unlink()
        if records is not None:
            if records.exists() and (not records.is_dir() or any(records.iterdir())):
                raise CayenneError("arena.folder_in_use", path=records)
            records.mkdir(parents=True, exist_ok=True)

    def add_board(self, played: Duplicate[Deal]) -> None:
        deal = played.tables[Side.NS]
        tricks = {f"tricks_as_{side}": end.tricks_won(side) for side, end in played.tables.items()}
        facts = {"dealer": deal.dealer, "cayenne": deal.cayenne, "contract": deal.contract}
        self._add_row(played, "board", facts | tricks | {"edge": edge(played)})
        self._rows[-1]["hands"] = deal.to_pbn()
        if self._records:
            new = Rubber.new(seed=0, deals=[deal], length=1)
            tables = {side: _replayed(new, end) for side, end in played.tables.items()}
            self._write_records(self._records, "board", played.bots, played.number, tables)

    def add_calls(self, played: Duplicate[Rubber]) -> None:
        board, both = played.tables[Side.NS], as_dealers(played)
        deal, [start] = board.deal, board.starts
        cells: Row = {"dealer": deal.dealer, "cayenne": deal.cayenne}
        cells |= {f"games_{side}": start.games_of(side) for side in Side}
        cells |= {f"points_{side}": start.points_of(side) for side in Side}
        for bot, declared in zip(("first", "second"), both, strict=True):
            cells[f"{bot}_calls"] = " ".join(map(str, declared.calls))
        cells |= {f"chance_as_{side}": chance_after(played.tables[side], side) for side in Side}
        self._add_row(played, "board", cells | {"edge": chance_edge(played)})
        self._rows[-1]["hands"] = deal.to_pbn()
        if self._records and board.is_over:
            # A record's board has points, and no games.
            new = Rubber.of_boards(board.rules, [Board(deal, Score(start.points))], seed=0)
            tables = {side: _replayed(new, end.deal) for side, end in played.tables.items()}
            self._write_records(self._records, "board", played.bots, played.number, tables)

    def add_rubber(self, played: Duplicate[Rubber]) -> None:
        both = zip(Side, margins(played), strict=True)
        self._add_row(played, "rubber", {f"margin_as_{side}": margin for side, margin in both})
        if self._records:
            self._write_records(self._records, "rubber", played.bots, played.number, played.tables)

    def write_rows(self) -> None:
        if self._rows_file is not None:
            text = io.StringIO()
            writer = csv.DictWriter(text, list(self._rows[0]))
            writer.writeheader()
            writer.writerows(self._rows)
            write_new(self._rows_file, text.getvalue().encode())

    def _add_row(self, played: Duplicate[Deal] | Duplicate[Rubber], unit: str, cells: Row) -> None:
        (first, second), (own, others) = played.bots, played.seconds
        seconds = {"first_seconds": round(own, 6), "second_seconds": round(others, 6)}
        self._rows.append({"first": first, "second": second, unit: played.number} | cells | seconds)

    def _write_records(
        self, folder: Path, unit: str, bots: tuple[str, str], number: int, ends: dict[Side, Rubber]
    ) -> None:
        if len(self._bots) > 2:
            # A bot's name may hold what a file's may not, so its place on the command line is used.
            folder /= "{}-v-{}".format(*(self._bots.index(name) + 1 for name in bots))
            folder.mkdir(exist_ok=True)
        for side, rubber in ends.items():
            pairs = {side: Entrant(bots[0]), side.other: Entrant(bots[1])}
            players = {seat: record.Player(level=pairs[seat.side].at(seat).name) for seat in Seat}
            text = record.dumps(record.Record.of(rubber, players))
            write_new(folder / f"{unit}-{number}-{side}.json", text.encode())


def _replayed(rubber: Rubber, deal: Deal) -> Rubber:
    for _, action in deal.history():
        rubber = rubber.apply(action)
    return rubber
