import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cayenne.store import schema
from cayenne.store.database import DATABASE, OWNER_KEY, Store
from tests.cli.running import run
from tests.servers import PATIENCE
from tests.table.tables import insert, load, new_table, refused


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def make_newer(path):
    run_sql(path, f"PRAGMA user_version = {schema.latest_format() + 1}")


def make_foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def overwrite_middle(path):
    data = path.read_bytes()
    middle = len(data) // 8192 * 4096
    path.write_bytes(data[:middle] + b"\xff" * 8192 + data[middle + 8192 :])


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (make_newer, "store.newer"),
        (make_foreign, "store.foreign"),
        (overwrite_middle, "store.damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "store.damaged"),
        (lambda path: path.write_text("Not a database at all. " * 50), "store.damaged"),
    ],
)
def test_a_store_that_cannot_be_used_is_left_as_it_is(store, spoil, code):
    insert(store, new_table())
    store.close()
    spoil(store.path)
    before = store.path.read_bytes()
    with refused(code):
        Store(store.folder)
    assert store.path.read_bytes() == before


def contents(folder):
    """SQLite's index of the log holds nothing of its own."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


@pytest.fixture
def killed(store, tmp_path):
    """A store as a killed program leaves it, with its latest table in the log alone."""
    store.owner_key()
    store.close()
    table = insert(store, new_table())
    return shutil.copytree(store.folder, tmp_path / "killed") / DATABASE, table


def overwrite_pads(path):
    """A page that the log has no copy of."""
    data = path.read_bytes()
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'pads'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert path.read_bytes() != data


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda path: path.write_bytes(b""), "store.emptied"),
        (lambda path: path.write_bytes(b"\n"), "store.emptied"),
        (lambda path: path.unlink(), "store.emptied"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "store.damaged"),
        (overwrite_pads, "store.damaged"),
    ],
)
def test_a_log_is_left_as_it_is_too(killed, spoil, code):
    path, table = killed
    sound = path.read_bytes()
    spoil(path)
    before = contents(path.parent)
    for to_copy in (False, True):
        with refused(code):
            Store(path.parent, to_copy=to_copy)
    assert contents(path.parent) == before
    path.write_bytes(sound)
    with Store(path.parent) as mended:
        assert load(mended, table.id) == table


@pytest.mark.parametrize("size", [0, 4096])
def test_an_emptied_store_or_a_copy_without_its_log_is_not_taken_for_new(store, tmp_path, size):
    insert(store, new_table())
    (tmp_path / DATABASE).write_bytes(store.path.read_bytes()[:size])
    with refused("store.emptied"):
        Store(tmp_path)
    assert (tmp_path / DATABASE).stat().st_size == size


def test_a_store_whose_making_was_cut_short_is_made_again(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(schema, "migrate", lambda *_: sys.exit())
        Store(tmp_path)
    with Store(tmp_path) as store:
        insert(store, new_table())
    assert list(contents(tmp_path)) == [DATABASE]


def test_a_store_that_is_found_damaged_while_open_is_written_no_more(killed):
    path, _ = killed
    with Store(path.parent) as store:
        overwrite_pads(path)
        before = contents(path.parent)
        with refused("store.damaged"):
            store.read(lambda db: db.execute("SELECT pad FROM pads").fetchall())
        with refused("store.damaged"):
            insert(store, new_table())
    assert contents(path.parent) == before


@pytest.mark.skipif(sys.platform != "linux", reason="It takes root's privileges away.")
@pytest.mark.parametrize("locked", [".", "*"])
def test_a_read_only_store_is_not_served_but_can_be_backed_up(killed, tmp_path, locked):
    def cayenne(*arguments):
        as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        command = [*as_a_user, sys.executable, "-m", "cayenne", "--lang", "en", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)

    path, table = killed
    for each in [path.parent] if locked == "." else path.parent.iterdir():
        each.chmod(0o500)
    served = cayenne("serve", "--port", "0", "--level", "casual", "--data", path.parent)
    assert (served.returncode, "for writing" in served.stderr) == (2, True)
    assert cayenne("backup", tmp_path / "copy", "--data", path.parent).returncode == 0
    with Store(tmp_path / "copy") as copy:
        assert load(copy, table.id) == table


def test_a_commit_is_flushed_through_the_drives_cache(store):
    with store.connection() as db:
        assert db.execute("SELECT * FROM pragma_synchronous, pragma_fullfsync").fetchone() == (2, 1)


def test_a_backup_does_not_upgrade_the_store_beneath_an_older_server(store, tmp_path, monkeypatch):
    found = schema.latest_format()
    monkeypatch.setattr(schema, "latest_format", lambda: found + 1)
    assert run("backup", tmp_path / "copy", "--data", store.folder).code == 0
    assert run_sql(store.path, "PRAGMA user_version") == [(found,)]


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "data").write_text("mine")
    with refused("store.folder"):
        Store(tmp_path / "data")


def test_a_full_store_refuses_a_write_and_keeps_the_rest(store):
    kept = insert(store, new_table())
    with store.connection() as db:
        db.execute("PRAGMA max_page_count = 1")
    with refused("store.full"):
        for _ in range(100):
            insert(store, new_table())
    assert load(store, kept.id) == kept


def test_a_migration_happens_wholly_or_not_at_all(store, tmp_path, monkeypatch):
    table, found = insert(store, new_table()), schema.latest_format()
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    script = migrations / str(found + 1) / "notes.sql"
    script.parent.mkdir()
    script.write_text("CREATE TABLE notes (text);\nNOT SQL;\n")
    with pytest.raises(sqlite3.OperationalError):
        Store(store.folder)
    assert run_sql(store.path, "PRAGMA user_version") == [(found,)]
    script.write_text("CREATE TABLE notes (text);\n")
    with Store(store.folder) as upgraded:
        assert load(upgraded, table.id) == table
    assert run_sql(store.path, "PRAGMA user_version") == [(found + 1,)]


def test_programs_that_start_together_share_one_store_and_key(tmp_path):
    def start(_):
        with Store(tmp_path / "new") as store:
            return store.owner_key()

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(start, range(6)))) == 1


def test_the_folder_and_the_key_are_private(store):
    store.owner_key()
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (store.folder, store.folder / OWNER_KEY)]
    assert modes == [0o700, 0o600]


def test_a_key_saved_by_an_editor_is_the_same_and_a_damaged_one_is_kept(store):
    key, path = store.owner_key(), store.folder / OWNER_KEY
    path.write_bytes(f"\ufeff{key} \r\n".encode())
    assert store.owner_key() == key
    path.write_text("short")
    with refused("store.key_damaged"):
        store.owner_key()
    assert path.read_text() == "short"


def test_a_backup_is_a_data_folder_and_overwrites_nothing(store, tmp_path):
    table, key, target = insert(store, new_table()), store.owner_key(), tmp_path / "a" / "copy"
    store.back_up(target)
    assert sorted(path.name for path in target.iterdir()) == [DATABASE, OWNER_KEY]
    with refused("file.exists"):
        store.back_up(target)
    with Store(target) as copy:
        assert (load(copy, table.id), copy.owner_key()) == (table, key)
