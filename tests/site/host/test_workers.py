"""A worker that dies is started again, and play and reviews go on as if it had not."""

import re
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from cayenne.locales import text
from tests.coach.blunders import analysed, imported
from tests.site.host.tabs import APP, DIE, EXPERTS, THINKER
from tests.site.visits import module_url
from tests.web.playing import action, given, press, seat_link, take_turn, wait_for_turn

THROW = "setTimeout(() => { throw new Error('a crash'); }); return"
#: An error that passes through Python's own code is fatal to it, which often reads the clock.
BREAK_PYTHON = "void setTimeout(() => { performance.now = () => { throw new RangeError(); }; })"
#: The worker's thread stands still until the file server answers.
STAND_STILL = """const asking = new XMLHttpRequest();
    asking.open("GET", "/held", false);
    asking.send()"""
#: Counts new workers and lists toasts. The pauses before restarts last until the test ends them.
WATCH_RESTARTS = """() => {
    const {setTimeout} = window;
    Object.assign(window, {pauses: [], toasts: [], starts: 0});
    window.Worker = class extends Worker {
        constructor(...how) { super(...how); starts++; }
    };
    new MutationObserver(() => toasts.push(document.querySelector(".toast")?.textContent))
        .observe(document.body, {childList: true, subtree: true});
    window.setTimeout = (end, length) => new Error().stack.includes("Backoff.")
        ? pauses.push({end, length}) : setTimeout(end, length);
}"""
FORGET_BOTS = """async release => {
    const {PARTS, ROOT} = await import(release);
    const cache = await caches.open(`cayenne ${ROOT}`);
    const names = PARTS.bots.flat().flatMap(one => [one.path, encodeURIComponent(one.integrity)]);
    for (const kept of await cache.keys()) {
        if (names.some(name => kept.url.endsWith(name))) await cache.delete(kept);
    }
}"""
#: A worker's idling lasts until `endIdling()`, which says whether there was any.
WATCH_IDLING = """{
    const {setTimeout, clearTimeout} = window;
    let end = null;
    window.setTimeout = (...how) => new Error().stack.includes("Supervisor.call")
        ? (end = how[0], "idling") : setTimeout(...how);
    window.clearTimeout = timer => timer === "idling" ? end = null : clearTimeout(timer);
    window.endIdling = () => Boolean(end) && !end();
}"""


@contextmanager
def review_held_up(tab):
    """A review stands at its third step for as long as this lasts."""
    client, reached, released = imported(tab, None), threading.Event(), threading.Event()
    tab.files.before = lambda path: path == "/held" and (reached.set() or released.wait())
    tab.at_job(STAND_STILL, 3, kind="review")
    try:
        tab.go_to(f"/review/{client.id}/2")
        tab.wait_for(reached.is_set)
        yield client
    finally:
        released.set()


def test_the_first_worker_dies_mid_move(new_tab):
    tab = new_tab()
    client = tab.sit_down()
    page, before = tab.page, wait_for_turn(tab.page)

    # Before the move is stored: it is refused in words, and may be made again.
    tab.at_next_save(f"transaction.abort(); {DIE}()")
    press(action(page, "C"))
    tab.expect_words(".toast", "offline.restarted")
    assert client.view()["version"] == wait_for_turn(page) == before

    # Just after: it counts, and once only.
    tab.at_next_save(f"transaction.addEventListener('complete', {DIE})")
    take_turn(page, "D")
    wait_for_turn(page)
    expect(page.locator(".contract")).to_contain_text("Diamonds")
    assert len(client.view()["hand"]) == 13

    tab.worker(APP).evaluate(BREAK_PYTHON)
    tab.wait_for(lambda: len(tab.starts(APP)) == 4)
    take_turn(page)
    expect(page.locator(".fan button")).to_have_count(12)
    expect(page.locator(".connection")).to_be_empty()


def test_the_second_worker_dies_mid_move_and_casual_never_moves_for_expert(new_tab):
    tab = new_tab()
    said = []
    tab.page.on("console", lambda message: said.append(message.text))
    tab.sit_down(EXPERTS)
    tab.at_job(f"{DIE}(); return")
    take_turn(tab.page, "C")
    wait_for_turn(tab.page)
    tab.at_job(THROW)
    # A bot with one legal card is not asked.
    while len(tab.starts(THINKER)) < 3:
        take_turn(tab.page)
        wait_for_turn(tab.page)
    assert len(tab.starts(APP)) == 1
    assert [line for line in said if "casual" in line] == []


def test_a_table_that_waits_for_its_bots_shows_their_download(device, new_tab):
    tab, held = new_tab(), []
    tab.sit_down()
    tab.page.evaluate(FORGET_BOTS, module_url(tab.page, "offline/static/release.js"))
    device.route("**/python/*", lambda route: held.append(route))
    tab.sit_down(EXPERTS)
    tab.wait_for(lambda: held)
    # So that no news of the parts that it already has is still to come.
    tab.page.wait_for_timeout(500)
    take_turn(tab.page, "C")
    tab.expect_words(".loading", "site.downloading")
    device.unroute_all()
    wait_for_turn(tab.page)
    expect(tab.page.locator(".loading")).to_have_count(0)


def test_a_review_outlasts_both_workers_and_then_gives_its_memory_back(new_tab):
    tab = new_tab("/", WATCH_IDLING)
    page, playing = tab.page, tab.make_table(EXPERTS, deals=given())
    with review_held_up(tab) as client:
        # A person's move does not wait for it.
        tab.go_to(seat_link(playing))
        take_turn(page, "C")
        expect(page.locator(".contract")).to_contain_text("Clubs")
        assert client.get("/deals/2/review").json()["status"] == "running"
        tab.go_to(f"/review/{client.id}/2")
        expect(page.locator(".analysing")).to_be_visible()
        tab.worker(APP).evaluate(f"void setTimeout({DIE})")
        tab.wait_for(lambda: len(tab.starts(APP)) == 2)
    tab.at_job(f"{DIE}(); return", 3, kind="review")
    expect(page.get_by_role("button", name=re.compile("trick 11.*Blunder"))).to_be_visible()
    expect(page.locator(".analysing")).to_have_count(0)
    assert len(tab.starts(APP)) == len(tab.starts(THINKER)) == 2
    disturbed = analysed(client, "/deals/2/review")

    # Otherwise the import would give the same table, with the review that it has.
    client.delete("").raise_for_status()
    tab.wait_for(lambda: page.evaluate("endIdling()"))
    tab.wait_for(lambda: tab.starts(THINKER)[1] not in page.workers)
    assert disturbed == analysed(imported(tab, None), "/deals/2/review")
    assert len(tab.starts(THINKER)) == 3


@pytest.mark.parametrize("fault", ["cannot_load", "crashes_at_once"])
def test_a_worker_that_keeps_failing_is_started_ever_more_slowly(device, new_tab, fault):
    crashing = f"""import {{ serve }} from "./worker/serve.js";
        const handlers = {{think: () => new Promise({DIE})}};
        serve(async () => ({{python: {{_api: {{}}}}, handlers}}));"""
    script = {"cannot_load": "import './missing.js';", "crashes_at_once": crashing}[fault]
    device.route(
        f"**/{THINKER}", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    tab = new_tab()
    page = tab.tab()
    page.evaluate(WATCH_RESTARTS)
    client = tab.sit_down(EXPERTS)
    version = client.act(client.view(), "C")["version"]
    for count in range(1, 4):
        tab.wait_for(lambda count=count: page.evaluate("pauses.length") == count)
        assert page.evaluate("starts") == count + 1
        if count < 3:
            page.evaluate("pauses.at(-1).end()")
    assert page.evaluate("pauses.map(pause => pause.length)") == [2000, 4000, 8000]
    assert text("en", "offline.no_bots") in page.evaluate("toasts")
    assert client.view()["version"] == version

    # Coming online, like a tap, ends the pause.
    device.unroute(f"**/{THINKER}")
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_turn(page)
    assert page.evaluate("starts") == 5


def test_inside_line_nothing_is_downloaded_unless_the_player_stays(new_tab):
    in_line = """Object.defineProperty(navigator, "userAgent", {value: "Safari Line/15.12.1"});
        if (location.port) localStorage["cayenne.v1.playerKey"] = '"the-key-of-an-old-visit"';"""
    tab = new_tab("/pad/blank", in_line)
    stay = tab.page.get_by_role("button", name=text("en", "line.stay"))
    expect(stay).to_be_visible()
    assert tab.started == []
    stay.click()
    tab.worker(APP)
