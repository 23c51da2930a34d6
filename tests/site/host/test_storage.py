"""Nothing that shows as done is lost, whatever becomes of the tab or the browser's storage."""

from playwright.sync_api import expect

from tests.app.helpers import refusal
from tests.app.pads.helpers import NS_GAME, Scorer
from tests.site.host.tabs import APP, Tab, new_phone
from tests.web.pages import check_fits
from tests.web.playing import LEGAL, action, cards_in, press, press_button, take_turn, wait_for_turn

#: A transaction lasts for as long as it has a request under way.
NEVER_COMMIT = "self.isSaving = true; (function ask() { file.get(0).onsuccess = ask; })()"
#: Other data of the same origin's takes up all the room that the quota leaves.
FILL = """async () => {
    const opening = indexedDB.open("ballast");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all", {autoIncrement: true});
    await new Promise(done => { opening.onsuccess = done; });
    for (let size = 65536; size >= 256; ) {
        const adding = opening.result.transaction("all", "readwrite");
        adding.objectStore("all").add(crypto.getRandomValues(new Uint8Array(size)));
        await new Promise(done => { adding.oncomplete = adding.onabort = done; });
        if (adding.error) size /= 4;
    }
    opening.result.close();
}"""
FREE = "new Promise(done => { indexedDB.deleteDatabase('ballast').onsuccess = () => done(); })"
HAS_SNAPSHOT = """async () => {
    const kept = await (await caches.open((await caches.keys())[0])).keys();
    return kept.some(({url}) => url.includes("/snapshot/"));
}"""
#: Byte 63 of the file is the store's format.
CHANGE_FORMAT = """async step => {
    const done = request => new Promise(resolve => {
        request.onsuccess = () => resolve(request.result);
    });
    const [{name}] = (await indexedDB.databases()).filter(one => one.name.startsWith("cayenne:"));
    const database = await done(indexedDB.open(name));
    const file = database.transaction("file", "readwrite").objectStore("file");
    const [first, revision] = await Promise.all([0, "revision"].map(key => done(file.get(key))));
    first[63] += step;
    file.put(first, 0);
    await done(file.put(revision + 1, "revision"));
    database.close();
}"""
COUNT_BLOCKS_READ = """() => {
    self.blocksRead = 0;
    for (const name of ["get", "getAll"]) {
        const ask = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (keys) {
            const request = ask.call(this, keys);
            request.addEventListener("success", () => {
                blocksRead += [request.result].flat().filter(one => one?.length === 4096).length;
            });
            return request;
        };
    }
}"""
#: Put before the first worker's script, this fails that many openings of the database, as WebKit
#: does once its network process has died.
LOSE_DATABASE = """self.failuresLeft = %s;
{
    const {open} = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...how) {
        if (self.failuresLeft-- > 0) throw new DOMException("Connection lost", "UnknownError");
        return open.apply(this, how);
    };
}"""


def test_a_tab_closed_mid_move_keeps_all_that_it_showed_and_no_more(new_tab):
    tab = new_tab()
    client = tab.sit_down()
    before = wait_for_turn(tab.page)
    tab.at_next_save(NEVER_COMMIT)
    press(action(tab.page, "C"))
    tab.wait_for(lambda: tab.worker(APP).evaluate("self.isSaving"))
    assert wait_for_turn(tab.page) == before
    tab.page.close()

    tab = new_tab(f"/table/{client.id}")
    assert wait_for_turn(tab.page) == before
    take_turn(tab.page, "D")
    wait_for_turn(tab.page)
    card = tab.page.locator(LEGAL).first.get_attribute("data-action")
    press(action(tab.page, card))
    action(tab.page, card).wait_for(state="detached")
    tab.page.close()

    tab = new_tab(f"/table/{client.id}")
    wait_for_turn(tab.page)
    expect(tab.page.locator(".contract")).to_contain_text("Diamonds")
    hand = cards_in(tab.page, ".fan")
    assert (len(hand), card in hand) == (12, False)


def test_a_python_resumed_from_its_snapshot_can_save_after_adding_a_part(new_tab):
    tab = new_tab()
    scorer = Scorer(tab)
    tab.wait_for(lambda: tab.page.evaluate(HAS_SNAPSHOT))
    tab.page.reload()
    assert tab.http.get(f"{scorer.path}/sheet?format=xlsx").status_code == 200
    scorer.add(NS_GAME)
    assert scorer.totals() == [(24, 0)]


def test_two_tabs_at_once(new_tab):
    table, pad = new_tab(), new_tab()
    client, scorer = table.sit_down(), Scorer(pad)
    phone = pad.phone(scorer)
    phone.choose("H")
    phone.choose("grand")
    phone.count("tricks", "NS", 7)
    # The table's save lasts until the pad's is on its way, so that one of them finds itself behind.
    table.at_next_save("(function ask() { if (!self.mayCommit) file.get(0).onsuccess = ask; })()")
    press(action(table.page, "C"))
    phone.tap("pad.save")
    table.worker(APP).evaluate("self.mayCommit = true")
    phone.expect_points(8, 0)
    expect(table.page.locator(".contract")).to_contain_text("Clubs")
    for tricks in (6, 9):
        take_turn(table.page)
        phone.deal("H", "grand", tricks)
    version = wait_for_turn(table.page)

    # Each now turns to the other's work, and then both sit at the one table.
    assert table.http.get(scorer.path).json() == scorer.view()
    assert scorer.totals() == [(8, 0), (8, 8), (32, 8)]
    pad.go_to(f"/table/{client.id}")
    assert wait_for_turn(pad.page) == version
    take_turn(pad.page)
    for tab in (table, pad):
        expect(tab.page.locator(".fan button")).to_have_count(10)
    version = wait_for_turn(pad.page)
    expect(table.page.locator(".table-layout")).to_have_attribute("data-version", str(version))
    assert cards_in(table.page, ".felt") == cards_in(pad.page, ".felt")

    # A tab that is behind reads only the blocks that have changed.
    table.worker(APP).evaluate(COUNT_BLOCKS_READ)
    scorer.add(NS_GAME)
    assert table.http.get(scorer.path).json() == scorer.view()
    assert 0 < table.worker(APP).evaluate("blocksRead") < 10


def test_a_full_quota_refuses_in_words_until_there_is_room(browser, files, request):
    device = new_phone(browser, files)
    request.addfinalizer(device.close)
    # Before the site opens its database, as Chromium remembers how much room that has.
    page = device.new_page()
    page.goto(f"{files.url}version.txt")
    set_quota = {"origin": files.origin, "quotaSize": 16_000_000}
    device.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", set_quota)
    tab = Tab(device, files)
    scorer, client = Scorer(tab), tab.sit_down()
    before = wait_for_turn(tab.page)

    page.evaluate(FILL)
    press(action(tab.page, "C"))
    tab.expect_words(".toast", "offline.storage_full")
    assert wait_for_turn(tab.page) == client.view()["version"] == before
    expect(tab.page.locator("[data-picked]")).to_have_count(0)
    phone = tab.phone(scorer)
    phone.deal("H", "grand", 7)
    phone.expect_text(".pad-notice", "pad.waiting", count=1)
    tab.expect_words(".not-saved", "offline.storage_full")
    phone.expect_points(8, 0)
    assert scorer.totals() == []

    page.evaluate(FREE)
    expect(tab.page.locator(".pad-notice")).to_have_count(0)
    phone.expect_points(8, 0)
    expect(tab.page.locator(".not-saved")).to_have_count(0)
    tab.go_to(f"/table/{client.id}")
    take_turn(tab.page, "D")
    tab.page.reload()
    wait_for_turn(tab.page)
    expect(tab.page.locator(".contract")).to_contain_text("Diamonds")
    assert scorer.totals() == [(8, 0)]


def test_a_tab_left_open_while_a_later_release_migrates_asks_to_be_reloaded(new_tab):
    tab = new_tab()
    tab.sit_down()
    tab.page.evaluate(CHANGE_FORMAT, 1)
    tab.expect_words(".not-saved", "offline.outdated")
    check_fits(tab.page)
    # A reload would bring the later release. Here the store comes back to this one instead.
    tab.page.evaluate(CHANGE_FORMAT, -1)
    with tab.page.expect_event("load"):
        tab.page.get_by_role("button", name="Reload").click()
    wait_for_turn(tab.page)
    expect(tab.page.locator(".not-saved")).to_have_count(0)


def test_a_failure_at_the_start_never_gives_a_blank_store(device, site, new_tab):
    [script] = site.glob(f"*/offline/static/host/{APP}")

    def fail_at_next_start(times):
        body = LOSE_DATABASE % times + script.read_text(encoding="utf-8")
        reply = {"body": body, "content_type": "text/javascript"}
        device.route(f"**/{APP}", lambda route: route.fulfill(**reply), times=1)

    tab = new_tab()
    scorer = Scorer(tab)
    scorer.add(NS_GAME)
    fail_at_next_start("Infinity")
    tab.page.reload()
    for refused in tab.http.get("/api/history"), tab.http.post("/api/pads", json={}):
        assert refusal(refused) == (503, "offline.storage_failed")
    tab.expect_words(".not-saved", "offline.storage_failed")
    check_fits(tab.page)
    for language in "日本語", "English":
        press_button(tab.page, language)
        expect(tab.page.get_by_role("button", name=language)).to_have_count(0)
        strip = tab.page.locator(".not-saved")
        assert strip.evaluate("strip => strip.scrollHeight <= strip.clientHeight")

    # A failure that passes by itself needs no reload.
    tab.worker(APP).evaluate("self.failuresLeft = 0")
    assert scorer.totals() == [(24, 0)]
    expect(tab.page.locator(".not-saved")).to_have_count(0)

    tab.worker(APP).evaluate("""() => {
        IDBDatabase.prototype.transaction = () => { throw new DOMException("", "UnknownError"); };
    }""")
    assert refusal(tab.http.get(scorer.path)) == (503, "offline.storage_failed")
    fail_at_next_start(2)
    with tab.page.expect_event("load"):
        tab.page.get_by_role("button", name="Reload").click()
    assert scorer.totals() == [(24, 0)]
    expect(tab.page.locator(".not-saved")).to_have_count(0)
