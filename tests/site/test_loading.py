"""The download as a player meets it: the bar, failures, resuming, and browsers that lack things."""

import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from cayenne.locales import text
from tests.site.visits import (
    cached,
    check_edition,
    come_online,
    go_to,
    module_url,
    pieces,
    wait_until,
    wait_until_installed,
)
from tests.web.pages import check_accessible, check_fits

IPHONE = """Object.defineProperties(navigator, {
    standalone: { value: %s },
    maxTouchPoints: { value: 5 },
});
navigator.storage.persist = async () => (window.askedToPersist = true);"""
#: Each bundle then waits for `release()`, just as it is to be kept.
HOLD_UNPACKING = """() => {
    const released = new Promise(done => window.release = done);
    navigator.storage.estimate = () => released;
}"""
ASK_HOST = """async ([url, method, path]) => {
    const { host } = await import(url);
    await host.fetch(path, { method });
}"""


def before_page(device, script):
    # A new tab's blank page would run it too.
    device.add_init_script(f"if (location.port) {{ {script} }}")


def after_pieces(count):
    """Says of a path whether it is a piece that comes after the first few."""
    first = set()

    def is_later(path):
        if "/python/" in path and len(first) < count:
            first.add(path)
        return "/python/" in path and path not in first

    return is_later


def test_the_pages_are_usable_while_the_bar_fills(visit, files):
    released, is_later = threading.Event(), after_pieces(3)
    files.before = lambda path: is_later(path) and released.wait()
    try:
        page = visit()
        expect(page.locator(".loading")).to_contain_text("0.8 / 2.0 MB")
        assert 0.3 < page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
        box = page.locator(".loading").bounding_box()
        under = "([x, y]) => document.elementFromPoint(x + 20, y + 20).closest('.loading')"
        assert page.evaluate(under, [box["x"], box["y"]]) is None
        page.get_by_role("button", name="日本語").click()
        expect(page.locator(".loading")).to_contain_text("ダウンロード中")
        go_to(page, "/rules")
        check_edition(page, "old", "rules")
        check_fits(page)
        check_accessible(page)
    finally:
        released.set()
    expect(page.locator(".loading")).to_contain_text("オフラインでも")
    expect(page.locator(".loading")).to_have_count(0)


def test_the_table_is_fetched_while_play_waits_for_python(visit, files):
    released = threading.Event()
    files.before = lambda path: "/python/" in path and released.wait()
    try:
        page = visit()
        page.route("**/tables/screen.js", lambda route: None)
        with page.expect_request("**/tables/screen.js"):
            page.get_by_role("button", name="Play a rubber").click()
        page.close()
    finally:
        released.set()


def test_a_broken_download_says_so_and_goes_on_from_where_it_stopped(visit, files):
    # So that it is not the browser's own cache that passes this test.
    files.headers["Cache-Control"] = "no-store"
    files.cut = after_pieces(5)
    page = visit()
    expect(page.locator(".loading")).to_contain_text("could not be downloaded")
    page.close()

    page = visit()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".loading")).to_contain_text("could not be downloaded")
    assert len(pieces(files.downloaded())) == 5

    files.cut = lambda path: False
    page.get_by_role("button", name="Try again").click()
    check_edition(page, "old")
    come_online(page)
    wait_until_installed(page)
    expect(page.locator(".loading")).to_have_count(0)
    times = Counter(pieces(files.downloaded()))
    assert len(times) == len(list(files.folder.glob("python/*")))
    assert set(times.values()) == {1}


def test_that_it_works_offline_is_said_after_a_download_that_was_mended(visit, files):
    files.cut = after_pieces(5)
    page = visit()
    expect(page.locator(".loading")).to_contain_text("could not be downloaded")
    page.evaluate(HOLD_UNPACKING)
    files.cut = lambda path: False
    come_online(page)
    wait_until_installed(page)
    page.evaluate("release()")
    expect(page.locator(".loading")).to_contain_text("works offline")


def test_an_installed_site_that_is_slow_to_start_does_not_say_that_it_downloads(device, visit):
    wait_until_installed(visit())
    before_page(device, "Cache.prototype.match = () => new Promise(() => {});")
    page = visit()
    expect(page.locator(".loading")).to_have_text(text("en", "site.starting"))
    page.get_by_role("button", name="Play a rubber").click()
    assert page.evaluate("location.hash") == "#/"


def test_two_tabs_share_one_download(visit, files):
    files.headers["Cache-Control"] = "no-store"
    released = threading.Event()
    files.before = lambda path: "/python/" in path and released.wait()
    try:
        tabs = [visit(), visit()]
    finally:
        released.set()
    for tab in tabs:
        check_edition(tab, "old")
        wait_until_installed(tab)
    assert set(Counter(pieces(files.downloaded())).values()) == {1}


def test_a_cache_that_was_cleared_is_filled_again(visit, files):
    page = visit()
    wait_until_installed(page)
    kept = set(cached(page, files.url))
    page.evaluate(
        "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
    )
    page.reload()
    wait_until(page, lambda: set(cached(page, files.url)) == kept)


@pytest.mark.parametrize(
    "lack",
    [
        # As on plain http.
        "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks;"
        " delete Navigator.prototype.storage; delete window.caches;",
        # As where storage is blocked.
        """const refuse = () => Promise.reject(new DOMException("", "SecurityError"));
        caches.open = navigator.locks.request = refuse;
        navigator.serviceWorker.register = navigator.serviceWorker.getRegistration = refuse;""",
    ],
    ids=["missing", "refused"],
)
def test_it_works_online_with_no_service_worker(device, visit, lack):
    before_page(device, lack)
    page = visit()
    check_edition(page, "old")
    go_to(page, "/rules")
    check_edition(page, "old", "rules")
    assert device.service_workers == []
    expect(page.locator(".loading")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "WebAssembly.validate = () => false",
        "CSS.supports = () => false",
    ],
)
def test_too_old_a_browser_is_told_which_it_needs(device, visit, files, lack):
    before_page(device, lack)
    page = visit()
    for language in "ja", "en":
        words = page.locator(f"#too-old p[lang={language}]")
        expect(words).to_be_visible()
        assert all(name in words.inner_text() for name in ("Safari 16.4", "112", "Firefox 121"))
    expect(page.locator("#screen")).to_be_hidden()
    assert pieces(sent.path for sent in files.log) == []
    check_fits(page)


def test_a_page_that_cannot_load_says_so(visit, files):
    files.cut = lambda path: path.endswith("/start.js")
    expect(visit().locator("#not-loaded")).to_contain_text("Check the connection")


@pytest.mark.parametrize(
    "on_home_screen, edit",
    [(False, "/pads/a/edits"), (False, "/events/a/edits"), (True, "/pads/a/edits")],
)
def test_safari_is_told_of_the_home_screen_once_there_is_something_to_lose(
    device, visit, on_home_screen, edit
):
    before_page(device, IPHONE % str(on_home_screen).lower())

    def enter_deal():
        page = visit()
        check_edition(page, "old")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        host = module_url(page, "web/static/lib/host.js")
        page.evaluate(ASK_HOST, [host, "GET", "/pads"])
        assert not page.evaluate("window.askedToPersist || !!document.querySelector('dialog')")
        page.evaluate(ASK_HOST, [host, "POST", edit])
        assert page.evaluate("window.askedToPersist")
        return page

    if not on_home_screen:
        dialog = enter_deal().get_by_role("dialog")
        for words in "seven days", "Add to Home Screen", "backup file":
            expect(dialog).to_contain_text(words)
        dialog.get_by_role("button", name="Got it").click()
        expect(dialog.page.locator("dialog")).to_have_count(0)
    assert enter_deal().get_by_role("dialog").count() == 0


def test_any_edit_asks_for_lasting_storage_and_the_advice_waits_for_a_rest(device, visit):
    before_page(device, IPHONE % "false")
    page = visit("/rules")
    check_edition(page, "old", "rules")
    page.evaluate(ASK_HOST, [module_url(page, "web/static/lib/host.js"), "POST", "/events"])
    assert page.evaluate("window.askedToPersist && !document.querySelector('dialog')")
    go_to(page, "/")
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
