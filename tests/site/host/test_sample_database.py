"""What the first static site wrote to IndexedDB. Every later one must open it. Never remake it."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from cayenne.offline.host import OWNER
from cayenne.store import pads
from cayenne.store.database import DATABASE, Store
from cayenne.table import keys
from tests.app.backup.test_release_2 import KEY, REPLIES, figures, recalibrated, without_new_keys
from tests.site.host.old_stores import store_as_released
from tests.site.host.tabs import APP, Tab
from tests.site.host.test_storage import NEVER_COMMIT
from tests.store.test_compaction import RELEASE_2, released_analyses
from tests.web.pages import lasting_phone
from tests.web.playing import cards_in, take_turn, wait_for_turn

SAMPLE = Path(__file__).parent / "samples" / "indexeddb-v1.json.gz"
#: Every database of the origin's, as its name, its version and its stores. Bytes are lists.
READ = """async () => Promise.all((await indexedDB.databases()).map(async ({name, version}) => {
    const result = asked => new Promise(done => { asked.onsuccess = () => done(asked.result); });
    const [database, stores] = [await result(indexedDB.open(name)), {}];
    for (const store of database.objectStoreNames) {
        const found = database.transaction(store).objectStore(store);
        const [keys, values] = await Promise.all([found.getAllKeys(), found.getAll()].map(result));
        const plain = value => value instanceof Uint8Array ? [...value] : value;
        stores[store] = keys.map((key, at) => [key, plain(values[at])]);
    }
    return JSON.stringify({name, version, stores});
}))"""
WRITE = """sample => new Promise(done => {
    const {name, version, stores} = JSON.parse(sample);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [store, records] of Object.entries(stores)) {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of records) {
                made.put(Array.isArray(value) ? Uint8Array.from(value) : value, key);
            }
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
#: A released tab saves only on the revision that it has, and loads only a format that it knows.
#: Its connection stays open, as a frozen tab's would.
AS_AN_OLD_TAB = """async () => {
    const result = asked => new Promise(done => { asked.onsuccess = () => done(asked.result); });
    window.database ??= await result(indexedDB.open((await indexedDB.databases())[0].name, 1));
    const file = database.transaction("file").objectStore("file");
    const asked = [file.get("revision"), file.getAll(IDBKeyRange.bound(0, Infinity))];
    const [revision, blocks] = await Promise.all(asked.map(result));
    return {revision, format: blocks[0][63], blocks: blocks.length};
}"""


def test_it_opens_whole_and_is_written_in_the_same_layout(device, files, new_tab, tmp_path):
    sample = gzip.decompress(SAMPLE.read_bytes()).decode()
    page = device.new_page()
    page.goto(f"{files.url}version.txt")
    page.evaluate(WRITE, sample)

    tab = new_tab("/pad")
    tab.page.get_by_role("link", name="例会").click()
    expect(tab.page.locator(".pad-points")).to_have_text(["8", "3"])
    tab.go_to("/rubbers")
    tab.page.locator(".rubber a[href^='#/table/']").first.click()
    wait_for_turn(tab.page)
    expect(tab.page.locator(".contract")).to_have_text("Named by 花子Clubs×2")
    assert len(cards_in(tab.page, ".fan")) == 12
    take_turn(tab.page)

    (written,), old = map(json.loads, page.evaluate(READ)), json.loads(sample)
    assert (written["name"], written["version"]) == (old["name"], old["version"])
    assert list(written["stores"]) == ["file"]
    blocks = [(key, value) for key, value in written["stores"]["file"] if isinstance(key, int)]
    assert written["stores"]["file"][len(blocks)][1] > old["stores"]["file"][-1][1]
    assert [(key, len(block)) for key, block in blocks] == [(n, 4096) for n in range(len(blocks))]
    (tmp_path / DATABASE).write_bytes(b"".join(bytes(block) for _, block in blocks))
    with Store(tmp_path) as store:
        (found,) = store.read(lambda db: pads.made_by(db, "the-owner-of-this-device"))
    assert found.pad.title == "例会"


def as_a_devices(path):
    """Release 2's sample, with the device as its owner, and its review a megabyte longer."""
    with closing(sqlite3.connect(shutil.copy(RELEASE_2, path))) as db, db:
        owners = keys.digest(KEY), keys.digest(OWNER)
        db.execute("UPDATE tables SET state = replace(state, ?, ?)", owners)
        db.execute("UPDATE history SET key_digest = replace(key_digest, ?, ?)", owners)
        db.execute("UPDATE reviews SET analysis = analysis || printf('%*s', 1000000, '')")
    return path


def test_release_2s_store_migrates_in_a_profile_beside_an_old_tab(browser, files, tmp_path):
    [(table_id, _, number)] = released_analyses()
    with lasting_phone(browser, files.origin, tmp_path / "profile") as device:
        old = device.new_page()
        device.add_init_script("delete Navigator.prototype.serviceWorker")
        store_as_released(old, files, as_a_devices(tmp_path / "released"))
        before = old.evaluate(AS_AN_OLD_TAB)

        cut_short = Tab(device, files)
        cut_short.at_next_save(NEVER_COMMIT)
        cut_short.wait_for(lambda: cut_short.worker(APP).evaluate("self.isSaving"))
        cut_short.page.close()
        assert old.evaluate(AS_AN_OLD_TAB) == before

        tab = Tab(device, files)
        for path in ("/puzzles", "/progress", f"/tables/{table_id}/deals/{number}/review"):
            found = tab.http.get(f"/api{path}", headers={"Authorization": f"Bearer {OWNER}"}).json()
            then = recalibrated(REPLIES[path])
            assert figures(without_new_keys(found, then)) == figures(then)
        after = old.evaluate(AS_AN_OLD_TAB)
        assert (before["format"], after["format"], after["revision"]) == (2, 3, 2)
        assert after["blocks"] < before["blocks"] / 3
