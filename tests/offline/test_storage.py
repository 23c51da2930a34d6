import asyncio
from pathlib import Path

import pytest

from cayenne.offline import storage
from cayenne.offline.storage import BrowserStorage
from cayenne.pad.pad import Pad
from cayenne.refusals import StoreError
from cayenne.store import pads, tables
from cayenne.store.copies import backups
from tests.store.test_compaction import RELEASE_2, analyses_of, released_analyses
from tests.store.test_sample_store import KEY
from tests.table.tables import refused
from tests.workers import Disk, Saved

RELEASED = Path(__file__).parents[1] / "store" / "samples" / "store-v1" / "cayenne.sqlite3"


def add(storage, title):
    return storage.write(lambda db: pads.create(db, Pad(title=title), KEY, 0))


async def titles(storage):
    return sorted(one.pad.title for one in await storage.read(lambda db: pads.made_by(db, KEY)))


def as_of_a_later_release(saved):
    # The header's bytes 60 to 63 hold the format.
    saved.file = saved.file[:63] + b"\x63" + saved.file[64:]
    saved.saves += 1


@pytest.fixture
def saved():
    return Saved()


@pytest.fixture
def new_tab(saved, tmp_path_factory):
    return lambda **told: BrowserStorage(Disk(saved, tmp_path_factory.mktemp("tab")), **told)


def test_tabs_that_write_at_once_lose_nothing(new_tab):
    async def scenario():
        tabs = [new_tab() for _ in range(3)]
        await asyncio.gather(*(add(tab, f"{n}{m}") for m in "ab" for n, tab in enumerate(tabs)))
        for tab in (*tabs, new_tab()):
            assert await titles(tab) == ["0a", "0b", "1a", "1b", "2a", "2b"]

    asyncio.run(scenario())


def test_a_change_that_could_not_be_saved_is_not_seen_now_or_later(saved, new_tab):
    async def scenario():
        tab = new_tab()
        await add(tab, "kept")
        saved.failure = StoreError("offline.storage_full")
        with refused("offline.storage_full"):
            await add(tab, "lost")
        assert await titles(tab) == ["kept"]
        saved.failure = None
        await add(tab, "later")
        assert await titles(new_tab()) == ["kept", "later"]

    asyncio.run(scenario())


def test_it_is_the_same_store_as_a_servers_and_a_newer_one_is_left_alone(saved, new_tab):
    saved.file = RELEASED.read_bytes()
    found = asyncio.run(new_tab().read(lambda db: tables.history(db, KEY)))
    assert sorted(rubber.status for rubber in found) == ["lobby", "over", "playing"]
    as_of_a_later_release(saved)
    with refused("offline.outdated"):
        asyncio.run(add(new_tab(), "never"))
    assert saved.saves == 1


def test_a_tab_is_told_to_reload_once_a_newer_one_has_migrated_the_store(saved, new_tab):
    async def scenario():
        warnings = []
        tab = new_tab(warn=warnings.append)
        await add(tab, "kept")
        as_of_a_later_release(saved)
        before = saved.saves
        for attempt in (titles(tab), add(tab, "never")):
            with refused("offline.outdated"):
                await attempt
        assert (warnings, saved.saves) == (["offline.outdated"], before)

    asyncio.run(scenario())


def test_analyses_lie_beside_the_file_and_are_fetched_only_to_be_read(saved, new_tab, tmp_path):
    async def scenario():
        saved.file, released = RELEASE_2.read_bytes(), released_analyses()
        await add(new_tab(), "migrated")
        assert len(saved.analyses) == len(released) > 0

        tab = BrowserStorage(disk := Disk(saved, tmp_path))
        await add(tab, "later")
        in_file = await tab.read(lambda db: db.execute("SELECT * FROM main.analyses").fetchall())
        assert in_file == disk.fetched == []
        assert await tab.read(analyses_of) == released
        assert sorted(disk.fetched) == sorted(saved.analyses)

        # A write that reads them is repeated too, and only the second try counts.
        (table_id, _, _), *_ = released
        heir = next(
            key for key in await tab.read(table_ids) if key not in {x for x, *_ in released}
        )

        def hand_down(db):
            backups.add_reviews(db, heir, backups.reviews_of(db, table_id, 99))
            tables.delete(db, table_id)

        await tab.write(hand_down)
        moved = {(heir if at == table_id else at, *x): text for (at, *x), text in released.items()}
        assert await new_tab().read(analyses_of) == moved
        assert len(saved.analyses) == len(moved)

    def table_ids(db):
        return [table_id for (table_id,) in db.execute("SELECT id FROM tables")]

    asyncio.run(scenario())


def test_with_no_room_a_store_is_migrated_once_to_be_read_and_saved_later(
    saved, new_tab, monkeypatch
):
    async def scenario():
        saved.file, saved.failure = RELEASE_2.read_bytes(), StoreError("offline.storage_full")
        shown = []
        tab = new_tab(show_migration=shown.append)
        for _ in range(2):
            with refused("offline.storage_full"):
                await add(tab, "lost")
            assert await tab.read(analyses_of) == released_analyses()
        assert saved.file == RELEASE_2.read_bytes()
        saved.failure = None
        await add(tab, "kept")
        assert await titles(new_tab()) == ["kept"]
        assert await new_tab().read(analyses_of) == released_analyses()
        *percents, end = shown
        assert (percents[0], percents, end) == (0, sorted(set(percents)), None)

    monkeypatch.setattr(storage, "_MANY_TABLES", 1)
    asyncio.run(scenario())


def test_what_an_old_tab_saves_during_a_migration_is_kept(saved, new_tab, monkeypatch):
    def old_tab_saves(percent):
        if saved.saves == 0:
            saved.file, saved.saves = RELEASE_2.read_bytes(), 1

    monkeypatch.setattr(storage, "_MANY_TABLES", 1)
    saved.file = RELEASED.read_bytes()
    asyncio.run(add(new_tab(show_migration=old_tab_saves), "kept"))
    assert asyncio.run(new_tab().read(analyses_of)) == released_analyses()
