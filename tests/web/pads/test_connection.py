from playwright.sync_api import expect

from tests.app.helpers import new_key
from tests.app.pads.helpers import NS_GAME, Scorer, entry
from tests.servers import key_header, wait_for
from tests.web.pads.helpers import Phone

EDITS = "**/edits"
WORKER = "static/pads/sync/page-worker.js"
OTHER_VERSION = """async ([worker, file]) => {
    await navigator.serviceWorker.register(worker, {scope: "/"});
    await (await caches.open("cayenne-page")).put(file, new Response("", {headers: {ETag: "old"}}));
}"""
IS_IN_CHARGE = "worker => navigator.serviceWorker.controller?.scriptURL.endsWith(worker)"
IS_WAITING = "navigator.serviceWorker.getRegistration().then(found => Boolean(found.waiting))"


def reconnect(phone):
    phone.page.unroute(EDITS)
    phone.catch_up()


def test_a_follower_sees_what_was_scored_while_the_server_was_away(open_page, server, line):
    scorer = Scorer(server, entry("H", "S", 7, 1))
    phone = Phone(open_page, f"/pad/{scorer.id}?token={scorer.token}", on=line)
    phone.tap("pad.share")
    link = phone.page.get_by_label(phone.say("pad.link.follow")).input_value()
    assert scorer.token not in link + phone.page.url
    phone.page.keyboard.press("Escape")
    follower = Phone(open_page, link.partition("#")[2], "ja", on=line)
    follower.expect_points(1, 4)
    expect(follower.page.locator(".pad-tile, .pad-why button")).to_have_count(0)

    line.cut()
    phone.deal("D", "S", 7, 3)
    phone.deal("H", "grand", 0)
    phone.expect_text(".pad-notice", "pad.waiting", count=2)
    phone.expect_text(".pad-turn", "pad.dealer", name="Dan")
    phone.tap("pad.edit.undo")
    phone.expect_text(".pad-notice", "pad.waiting", count=1)
    # Neither phone is told: each must find out by itself.
    line.mend()
    follower.expect_points(7, 4)
    expect(phone.page.locator(".pad-notice")).to_have_count(0)
    # The last deal and its undo cancel, so no notice shows that they are on their way.
    wait_for(lambda: scorer.view()["version"] == 2 + 3)
    assert scorer.totals() == [(1, 4), (7, 4)]


def test_what_waits_is_sent_once_and_never_dropped_in_silence(open_page, server):
    scorer = Scorer(server)
    phone = Phone.scoring(open_page, scorer)
    page = phone.page

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route(EDITS, lose_the_answer)
    phone.deal("H", "grand", 7)
    phone.deal("H", "S", 6, 2)
    phone.expect_text(".pad-notice", "pad.waiting", count=2)
    page.reload()
    phone.expect_text(".pad-notice", "pad.waiting", count=1)
    phone.expect_text(".pad-turn", "pad.where", rubber=1, deal=3)
    reconnect(phone)
    phone.expect_points(8, 3)
    wait_for(lambda: scorer.view()["version"] == 1 + 2)
    assert scorer.totals() == [(8, 0), (8, 3)]

    # Another device writes first.
    page.route(EDITS, lambda route: route.abort())
    phone.deal("H", "grand", 9)
    phone.deal("H", "grand", 6)
    scorer.add(NS_GAME)
    reconnect(phone)
    phone.expect_text(".pad-notice", "pad.lookalike", rubber=1, deal=3)
    phone.expect_text(".pad-notice", "pad.waiting", count=2)
    phone.tap("pad.lookalike.same")
    phone.expect_points(3, 8)
    expect(page.locator(".pad-notice")).to_have_count(0)

    # A deal that turns out not to make the game, once another device has corrected one before it.
    page.route(EDITS, lambda route: route.abort())
    phone.stop_early("H", "S", 7, 0, 5)
    phone.save()
    phone.expect_points(1, 0)
    scorer.change("correct_seating", rubber=1, seating={"rules": {"honours": "scarne"}})
    reconnect(phone)
    expect(page.locator(".pad-notice")).to_contain_text("reach only 9")
    phone.tap("pad.correct")
    phone.count("tricks_so_far", "NS", 8)
    phone.save()
    phone.expect_points(1, 0)
    expect(page.locator(".pad-notice")).to_have_count(0)
    assert scorer.totals()[2:] == [(32, 3), (3, 8), (10, 8)]

    # Another device deletes the deal that is being corrected.
    phone.tap("pad.edit.correct_deal", rubber=1, deal=4)
    scorer.change("delete_deal", rubber=1, deal=4)
    phone.count("tricks", "NS", 7)
    phone.save()
    change = phone.say("pad.made.correct_deal", rubber=1, deal=4)
    phone.expect_text(".pad-notice", "pad.held.stale", change=change)
    phone.tap("pad.send_anyway")
    expect(page.locator(".pad-notice")).to_have_count(0)
    assert scorer.totals()[2:] == [(32, 3), (11, 0)]


def test_scoring_goes_on_through_back_and_a_reload_with_no_server(server, line, open_kept):
    key = new_key()
    scorer = Scorer(server, *[NS_GAME] * 3, headers=key_header(key))
    phone = Phone(open_kept, f"/pad?key={key}")
    page = phone.page
    page.get_by_role("link", name=phone.say("pad.resume")).click()
    wait_for(lambda: page.evaluate("caches.match('./').then(Boolean)"))

    line.cut()
    phone.deal("S", "grand", 9)
    phone.expect_text(".pad-turn", "pad.won", pair="Aki & Chie", margin=12)
    phone.tap("pad.next_rubber")
    for name in ("Aki", "Ben"):
        page.get_by_role("button", name=name, exact=True).click()
    phone.tap("pad.start_rubber")
    phone.deal("H", "S", 7, 1)
    page.go_back()
    page.reload()
    page.get_by_role("link", name=phone.say("pad.resume")).click()
    phone.expect_points(1, 4)
    phone.expect_text(".pad-board", "sheet.text.pair", one="Aki", two="Ben")

    phone.button("pad.edit.undo").dblclick()
    phone.expect_text(".pad-undone", "pad.made.add_deal", rubber=2, deal=1)
    phone.tap("pad.edit.redo")
    phone.expect_points(1, 4)
    line.mend()
    phone.catch_up()
    # Two deals, a rubber, the undo and the redo. The last two cancel, so no notice counts them.
    wait_for(lambda: scorer.view()["version"] == 4 + 5)
    expect(page.locator(".pad-notice")).to_have_count(0)
    assert [len(rubber["deals"]) for rubber in scorer.view()["rubbers"]] == [4, 1]
    assert scorer.view()["version"] == 4 + 5


def test_what_another_version_kept_is_dropped_and_its_worker_replaced(open_kept):
    def visit_after(page, worker, file):
        page.evaluate(OTHER_VERSION, [worker, file])
        page.wait_for_function(IS_IN_CHARGE, arg=worker)
        page.reload()
        wait_for(lambda: page.evaluate("caches.keys()") == [])
        expect(page.locator(".blank-grid")).to_be_visible()

    first = open_kept("/pad/blank")
    visit_after(first, f"{WORKER}?earlier", "static/gone.js")
    wait_for(lambda: first.evaluate(IS_WAITING))
    first.close()
    visit_after(open_kept("/pad/blank"), WORKER, "static/main.js")
