"""What the real site shows before Python is up: a newcomer's notes, and a stored table."""

import threading

import pytest
from playwright.sync_api import expect

from tests.site.visits import NO_THINKER
from tests.sites import FileServer
from tests.web.conftest import NO_SERVICE_WORKER, faultless
from tests.web.pages import check_accessible, check_fits, lasting_phone
from tests.web.playing import LEGAL, action, cards_in, press, press_button, take_turn, wait_for_turn

#: After a reload, a worker hears nothing until `release()`, or else fails at `fail()`.
HOLD_PYTHON = """if (performance.getEntriesByType("navigation")[0]?.type == "reload") {
    const workers = [], released = new Promise(done => window.release = done);
    window.fail = () => workers.pop().dispatchEvent(new Event("error"));
    window.Worker = class extends Worker {
        constructor(...how) { super(...how); workers.push(this); }
        postMessage(message) { released.then(() => super.postMessage(message)); }
    };
}"""
SETTINGS = """if (location.port)
    localStorage["cayenne.v1.settings"] = '{"pace": "instant", "level": "casual"}'"""
CHANGE_KEPT = """() => {
    const kept = JSON.parse(localStorage["cayenne.v1.views"]);
    kept.tables[0].view.score.games.EW = 3;
    localStorage["cayenne.v1.views"] = JSON.stringify(kept);
}"""
PLAYABLE = ".fan [aria-disabled=false]"


@pytest.fixture
def phone(browser, site, tmp_path):
    with (
        FileServer(site) as files,
        lasting_phone(browser, files.url, tmp_path, **NO_SERVICE_WORKER) as device,
        faultless(device, files.origin),
    ):
        for script in SETTINGS, HOLD_PYTHON, NO_THINKER:
            device.add_init_script(script)
        yield device.new_page(), files


def read_until_the_table_opens(page, files):
    downloaded = threading.Event()
    files.before = lambda path: "/python/" in path and downloaded.wait()
    try:
        page.goto(files.url)
        press_button(page, "Play a rubber")
        expect(page.locator(".first-notes")).to_contain_text("sets the cayenne")
        expect(page.get_by_role("progressbar")).to_be_in_viewport()
        press_button(page, "Next")
        check_fits(page)
        check_accessible(page)
    finally:
        downloaded.set()
    wait_for_turn(page)
    expect(page.locator(".notes")).to_contain_text("there is no dummy")
    take_turn(page)
    expect(page.locator(".lesson-note")).to_have_count(0)


def test_a_newcomer_reads_and_later_finds_the_table_before_python(phone):
    page, files = phone
    read_until_the_table_opens(page, files)
    while wait_for_turn(page) and page.locator(PLAYABLE).count() < 2:
        take_turn(page)
    hand, (first, second, *_) = cards_in(page, ".fan"), cards_in(page, PLAYABLE)
    picked = page.locator("[data-picked]")

    # A tap at a view that proves wrong is not played, though its version is right.
    version = wait_for_turn(page)
    page.evaluate(CHANGE_KEPT)
    page.reload()
    press(action(page, first))
    expect(picked).to_have_attribute("data-action", first)
    assert page.evaluate("performance.getEntriesByType('resource').length") < 60
    page.evaluate("release()")
    expect(page.locator(".toast")).to_contain_text("nothing was played")
    assert (wait_for_turn(page), cards_in(page, ".fan"), picked.count()) == (version, hand, 0)

    # Nor is one that Python's failure refused, nor one that the player walked away from.
    page.reload()
    press(action(page, first))
    page.evaluate("fail()")
    expect(page.locator(".toast")).to_contain_text("try again")
    expect(picked).to_have_count(0)
    expect(page.locator(".connection")).to_be_visible()
    upper, lower = (page.locator(strip).bounding_box() for strip in (".connection", ".loading"))
    assert upper["y"] + upper["height"] <= lower["y"]
    press(action(page, first))
    expect(picked).to_have_count(1)
    page.go_back()
    page.get_by_role("link", name="Resume your rubber").click()

    press(action(page, second))
    expect(page.locator(".prompt")).to_have_text("Chosen. One moment…")
    press(action(page, first))
    expect(picked).to_have_attribute("data-action", second)
    page.evaluate("release()")
    expect(action(page, second)).to_have_count(0)
    wait_for_turn(page)
    assert set(cards_in(page, ".fan")) == set(hand) - {second}

    # The next deal is not offered while the result of the last has yet to be read.
    while page.locator(f"{LEGAL}, .result").first.wait_for() or not page.locator(".result").count():
        take_turn(page)
    page.reload()
    page.locator(".awaited").wait_for(state="attached")
    assert page.locator(".fan").count() == 0
    page.evaluate("release()")
    expect(page.locator(".result")).to_be_visible()
