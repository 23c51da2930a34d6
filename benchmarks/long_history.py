"""Years of play, as today's store, as a backup and as release 2's store. They are kept for reuse.

`casual` plays every rubber from its own shuffles. Reviewing them all would take hours, so only the
latest is reviewed and rated, and the other deals borrow from it. Each review is compressed by
itself, so that gains nothing. A borrowed one has the right size, but would open blank.
"""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from cayenne import Rubber, Seat, bots
from cayenne.coach.rating.deals import rate
from cayenne.coach.review import Review, analyse
from cayenne.offline.host import OWNER
from cayenne.store import move_log, ratings, reviews, schema, tables
from cayenne.store.database import DATABASE, Store
from cayenne.table import keys
from cayenne.table.players import BotPlayer, Person
from cayenne.table.table import Move, Table
from tests.servers import Server, key_header

DAY = 24 * 60 * 60


class History(NamedTuple):
    store: Path
    backup: Path
    #: It has no ratings, which came later.
    released_store: Path


def long_history(rubbers: int) -> History:
    folder = Path(tempfile.gettempdir(), f"cayenne-{rubbers}-rubbers")
    made = History(folder / "data" / DATABASE, folder / "backup.jsonl", folder / "release-2")
    if not (done := folder / "done").exists():
        print(f"Making {rubbers} rubbers in {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        with Store(made.store.parent) as store, store.writing() as db:
            _fill(db, rubbers)
        with Server(folder, data=made.store.parent) as server:
            reply = server.http.get("/api/backup", headers=key_header(OWNER), timeout=None)
            made.backup.write_bytes(reply.raise_for_status().content)
        _as_released(made.store, made.released_store)
        done.touch()
    sizes = (f"{name} {path.stat().st_size / 1e6:.0f} MB" for name, path in made._asdict().items())
    print(f"{rubbers} rubbers: {', '.join(sizes)}", flush=True)
    return made


def _played(seed: int) -> Table:
    bot, rubber = bots.create("casual", seed=seed), Rubber.new(seed=seed)
    while rubber.turn is not None:
        rubber = rubber.apply(bot.choose(rubber.view(rubber.turn)))
    seats = dict.fromkeys(Seat, BotPlayer("casual", "")) | {Seat.S: Person.new("", OWNER)[0]}
    turns = enumerate(rubber.history(), start=2)
    moves = tuple(Move(action, version, seat is Seat.S) for version, (seat, action) in turns)
    return Table(keys.new_id(), moves[-1].version, seats, rubber, moves, seed, started=1)


def _fill(db: sqlite3.Connection, count: int) -> None:
    now, owner, models = time.time(), keys.digest(OWNER), []
    tables.insert(db, latest := _played(0), now)
    for number, scored in enumerate(latest.rubber.finished, start=1):
        *_, review = analyse(Review.blank(scored, latest.rubber.rules, Seat.S))
        *_, rating = rate(scored, latest.rubber.rules, Seat.S, latest.own_steps(number, Seat.S))
        reviews.save(db, latest, number, review)
        ratings.save(db, owner, latest.id, [ratings.RatedDeal(number, Seat.S, now, rating)])
        decided = reviews.decisions_at(db, (latest.id, "S", number))
        models.append((reviews.dumps(review).encode(), decided, rating))
    borrowed = cycle(models)
    for age in range(count - 1, 0, -1):
        tables.insert(db, table := _played(age), then := now - age * DAY)
        for number in range(1, len(table.rubber.finished) + 1):
            analysis, decided, rating = next(borrowed)
            steps = sorted(table.own_steps(number, Seat.S))
            own = [one._replace(step=step) for one, step in zip(decided, steps, strict=False)]
            reviews.keep(db, (table.id, "S", number), analysis, own)
            rating = rating._replace(best_step=steps[3], costliest_step=steps[4])
            ratings.save(db, owner, table.id, [ratings.RatedDeal(number, Seat.S, then, rating)])


def _as_released(store: Path, target: Path) -> None:
    with closing(sqlite3.connect(store)) as new, closing(sqlite3.connect(target)) as old:

        def add(name: str, rows: list[tuple[object, ...]]) -> None:
            for row in rows:
                old.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)

        for script in sorted(Path(str(schema.MIGRATIONS)).glob("[12]/*.sql")):
            old.executescript(script.read_text(encoding="utf-8"))
        old.executescript(f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version=2")
        for name in ("tables", "history", "deals"):
            add(name, new.execute(f"SELECT * FROM {name}").fetchall())
        later_keys = "$.outcomes", "$.seats.S.person.other_keys"
        old.execute("UPDATE tables SET state = json_remove(state, ?, ?)", later_keys)
        for table_id, log in new.execute("SELECT * FROM moves"):
            moves = enumerate(move_log.loads(log), start=1)
            add("moves", [(table_id, n, str(action), *rest) for n, (action, *rest) in moves])
            query = "SELECT seat, number FROM reviews WHERE table_id = ?"
            for seat, number in new.execute(query, (table_id,)):
                place, key = (table_id, seat, number), (table_id, number, seat)
                add("reviews", [(*key, reviews.analysis_at(new, place))])
                for step, loss, mistake, idea, missed, solved in reviews.decisions_at(new, place):
                    add("decisions", [(*key, step, loss, mistake, solved, idea, missed)])
        old.commit()
