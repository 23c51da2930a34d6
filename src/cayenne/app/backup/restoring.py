"""Reading a backup, or a part of one, and adding what it holds to a player's own."""

import zlib
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from pydantic import TypeAdapter

from cayenne.app.application import App
from cayenne.app.backup.evenings import CheckedEvening
from cayenne.app.backup.lines import (
    MOST_ITEMS,
    VERSION,
    BackupHeader,
    SavedEvening,
    SavedItem,
    SavedPad,
    SavedPuzzle,
    SavedRubber,
)
from cayenne.app.backup.pads import CheckedPad
from cayenne.app.backup.replies import Restored, RestoredCounts
from cayenne.app.backup.rubbers import CheckedRubber
from cayenne.app.models import Model
from cayenne.app.routing import ANY_FILE, SLOW, PlayerKey, route
from cayenne.coach.puzzles.choosing import Result
from cayenne.formats.kinds import expecting
from cayenne.formats.text import decode
from cayenne.refusals import TooLarge
from cayenne.rules import ParseError
from cayenne.store import book, ratings
from cayenne.store.copies.imports import Fate
from cayenne.table import keys

#: How many times the limit on a body a gzipped one may come to.
_MOST_INFLATION = 8
_GZIP = b"\x1f\x8b"
_NOT_ASCII = bytes(range(0x80, 0x100))
#: In one transaction on a server, where other people's moves wait for it.
_AT_ONCE = 5
_LINE: TypeAdapter[SavedItem] = TypeAdapter(SavedItem, config=Model.model_config)


@dataclass(frozen=True, slots=True)
class CheckedPuzzle:
    result: Result

    def restore(self, db: Connection, key: str, now: float) -> Fate:
        return book.note(db, key, self.result)


Checked = CheckedRubber | CheckedPad | CheckedEvening | CheckedPuzzle


@route("POST", "/backup", creates=True, cost=SLOW // 2, takes=ANY_FILE)
async def restore(app: App, key: PlayerKey, file: bytes) -> Restored:
    """Add what is in a backup to your own. Nothing is added twice, and nothing goes back."""
    read = await app.thinker.convert(lambda: _read(app, _inflated(app, file), key))
    items, fates = list(filter(None, read.values())), list[Fate]()

    def write(some: list[Checked], db: Connection) -> list[Fate]:
        return [item.restore(db, key, app.clock.now()) for item in some]

    step = _AT_ONCE if app.is_server else MOST_ITEMS
    for start in range(0, len(items), step):
        fates += await app.storage.write(partial(write, items[start : start + step]))
    owner = keys.digest(key)
    app.rater.notice_tables(owner, await app.storage.read(lambda db: ratings.pending(db, owner)))
    counts: dict[type, Counter[str]] = defaultdict(Counter)
    for item, fate in zip(items, fates, strict=True):
        counts[type(item)]["added" if fate == "kept_both" else fate] += 1
    return Restored(
        rubbers=RestoredCounts(**counts[CheckedRubber]),
        pads=RestoredCounts(**counts[CheckedPad]),
        events=RestoredCounts(**counts[CheckedEvening]),
        puzzles=RestoredCounts(**counts[CheckedPuzzle]),
        kept_both=fates.count("kept_both"),
        damaged_lines=[number for number, item in read.items() if item is None],
    )


def _inflated(app: App, file: bytes) -> bytes:
    if not file.startswith(_GZIP):
        return file
    most = _MOST_INFLATION * app.limits.body_bytes
    try:
        inflated = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(file, most + 1)
    except zlib.error:
        raise ParseError("backup.not_a_backup") from None
    if len(inflated) > most:
        raise TooLarge("limit.body", kilobytes=most // 1024)
    return inflated


def _read(app: App, file: bytes, key: str) -> dict[int, Checked | None]:
    """By line. None for one that is damaged."""
    with expecting("backup", file):
        # As with a record, one that an editor saved again may be Shift JIS. One that is cut short
        # in the middle of a letter must not be taken for that.
        text = decode(file.rstrip(_NOT_ASCII) or file, "ja").text
        # Not `splitlines`, which would also split a name at a character that JSON leaves as it is.
        lines = {n: line for n, line in enumerate(text.split("\n"), start=1) if line.strip()}
        try:
            header = BackupHeader.model_validate_json(lines.pop(min(lines)))
        except ValueError:
            raise ParseError("backup.not_a_backup") from None
    if header.version > VERSION:
        raise ParseError("backup.newer")
    if len(lines) > MOST_ITEMS:
        raise TooLarge("backup.too_many", most=MOST_ITEMS)
    items: dict[int, Checked | None] = dict.fromkeys(lines)
    for number, line in lines.items():
        with suppress(ValueError, OverflowError):
            match _LINE.validate_json(line):
                case SavedRubber() as rubber:
                    items[number] = CheckedRubber.of(rubber, key, app.default_level)
                case SavedPad() as pad:
                    items[number] = CheckedPad.of(pad)
                case SavedEvening() as evening:
                    items[number] = CheckedEvening.of(app, evening)
                case SavedPuzzle() as puzzle:
                    items[number] = CheckedPuzzle(Result(**puzzle.model_dump(exclude={"kind"})))
    return items
