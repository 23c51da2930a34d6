"""Writing a backup: whole, as it is sent, or a part at a time."""

from collections import Counter
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from functools import partial
from sqlite3 import Connection

from cayenne.app.application import App
from cayenne.app.backup import evenings as saved_evenings
from cayenne.app.backup import pads as saved_pads
from cayenne.app.backup import rubbers as saved_rubbers
from cayenne.app.backup.lines import FORMAT, MOST_ITEMS, VERSION, BackupHeader, SavedPuzzle
from cayenne.app.backup.replies import BackupContents
from cayenne.app.backup.rubbers import RubberLine
from cayenne.app.models import File
from cayenne.app.routing import SLOW, PlayerKey, route
from cayenne.formats.text import MEGABYTE
from cayenne.store import book, evenings, pads
from cayenne.store.copies import backups
from cayenne.store.copies.backups import Thing

JSON_LINES = "application/x-ndjson"
#: A part ends with the line that takes it past this.
PART_BYTES = 2 * MEGABYTE

Line = str | RubberLine


@route("GET", "/backup/contents", cost=SLOW // 10)
async def backup_contents(app: App, key: PlayerKey) -> BackupContents:
    """How many things of each kind there are to back up."""
    things = await app.storage.read(partial(_things, app, key))
    return BackupContents.model_validate(Counter(thing.kind for thing in things))


@route("GET", "/backup", cost=SLOW, gives=(JSON_LINES,))
async def back_up(app: App, key: PlayerKey) -> File:
    """Your rubbers with their reviews and ratings, your pads and evenings, and your puzzles.

    A server leaves out the hands of any deal that has not been finished.
    """
    counts: Counter[str] = Counter()

    def read(db: Connection) -> list[Line]:
        found = (_line(app, db, key, thing, counts) for thing in _things(app, key, db))
        return list(filter(None, found))

    async def rest() -> AsyncIterator[bytes]:
        for line in lines:
            yield await app.storage.read(partial(written, line=line))

    lines = await app.storage.read(read)
    name = f"cayenne-backup-{datetime.fromtimestamp(app.clock.now(), UTC):%Y-%m-%d}.jsonl"
    return File(header(counts), JSON_LINES, name, rest())


@route("GET", "/backup/part", cost=SLOW // 2, gives=(JSON_LINES,))
async def back_up_part(app: App, key: PlayerKey, after: str = "", copies: bool = False) -> File:
    """The same in parts, each with a header of its own. Its `next` is the next part's `after`.

    With `copies`, each table is as `/history/{id}/copy` gives it.
    """

    counts: Counter[str] = Counter()
    things = [
        one for one in await app.storage.read(partial(_things, app, key)) if one.position > after
    ]
    part: list[bytes] = []
    for count, thing in enumerate(things, start=1):
        find = partial(_line, app, key=key, thing=thing, counts=counts, as_copy=copies)
        # By itself, since a browser repeats a read that needs reviews once it has fetched them.
        if line := await app.storage.read(find):
            part.append(await app.storage.read(partial(written, line=line)))
        if count < len(things) and (count == MOST_ITEMS or sum(map(len, part)) > PART_BYTES):
            return File(b"".join([header(counts, thing.position), *part]), JSON_LINES)
    return File(b"".join([header(counts), *part]), JSON_LINES)


def _things(app: App, key: str, db: Connection) -> list[Thing]:
    return backups.things_of(db, key, with_first_deals=not app.is_server)


def _line(
    app: App, db: Connection, key: str, thing: Thing, counts: Counter[str], *, as_copy: bool = False
) -> Line | None:
    """It is added to the header's `counts`. None for one that is damaged, or all secret."""
    line: Line | None = None
    try:
        match thing.kind:
            case "rubbers":
                line = saved_rubbers.save(app, db, thing.id, key, as_copy=as_copy)
            case "pads":
                line = saved_pads.save(db, pads.load(db, thing.id)).model_dump_json()
            case "events":
                saved, lacks_a_round = saved_evenings.save(app, db, evenings.load(db, thing.id))
                line = saved.model_dump_json()
                counts["secret_rounds"] += lacks_a_round
            case "puzzles" if result := book.result_of(db, key, thing.id):
                line = SavedPuzzle(**result._asdict()).model_dump_json()
    except ValueError:
        counts["left_out"] += 1
    counts[thing.kind] += line is not None
    return line


def written(db: Connection, line: Line) -> bytes:
    return f"{line if isinstance(line, str) else line.whole(db)}\n".encode()


def header(counts: Counter[str], next: str | None = None) -> bytes:
    first = BackupHeader(format=FORMAT, version=VERSION, next=next, **counts)
    return f"{first.model_dump_json(exclude_none=True)}\n".encode()
