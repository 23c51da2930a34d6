"""What the first static site wrote to IndexedDB. Every later one must open it. Never remake it."""

import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from cayenne.store import pads
from cayenne.store.database import DATABASE, Store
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
