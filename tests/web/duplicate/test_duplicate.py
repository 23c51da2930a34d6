"""A day's deals in one browser, and the challenge that it sends to others."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.web.hosts import IMPORT
from tests.web.pages import PHONE, check_accessible, check_fits
from tests.web.playing import cards_in, press_button, take_turn, wait_for_turn

NOON = datetime(2027, 1, 25, 12, tzinfo=UTC)
SET_CLOCK = "seconds => { Date.now = () => seconds * 1000; }"
#: Clicks as a person would, but from inside the page, which takes a fraction of the time.
PLAY_ON = """() => new Promise(done => {
    let acted;
    const timer = setInterval(() => {
        const version = document.querySelector(".table-layout")?.dataset.version;
        const legal = document.querySelectorAll("[data-action]:not([aria-disabled=true])");
        if (document.querySelector("dialog .field-strip")) {
            document.querySelector("dialog .primary").click();
        } else if (location.hash.startsWith("#/results/")) done(clearInterval(timer));
        else if (version && version !== acted && legal.length) {
            acted = version;
            legal[0].click();
        }
    }, 10);
    setTimeout(done, 300_000);
})"""
#: Makes the same choices by requests, with no table drawn, up to a board's last trick.
FAST_FORWARD = f"""async board => {{
    const {{askTable, ticketFor}} = await {IMPORT}("lib/tickets.js");
    const {{navigate}} = await {IMPORT}("lib/router.js");
    const ticket = ticketFor(location.hash.split("/").pop());
    await navigate("/rules");
    for (;;) {{
        const {{legal, version, finished_deals, hand}} = await askTable(ticket, "GET", "");
        if (!legal.length) await new Promise(done => setTimeout(done, 20));
        else if (finished_deals === board - 1 && hand.length === 1) break;
        else await askTable(ticket, "POST", "/actions", {{action: legal[0], version}});
    }}
    await navigate(`/table/${{ticket.id}}`);
}}"""
FIRST_BOARD = f"""async () => {{
    const {{askTable, ticketFor}} = await {IMPORT}("lib/tickets.js");
    return (await askTable(ticketFor(location.hash.split("/").pop()), "GET", "/deals/1")).play;
}}"""


def play_to_the_results(page):
    wait_for_turn(page)
    page.evaluate(FAST_FORWARD, 4)
    page.evaluate(PLAY_ON)


def scores(page, row):
    cells = page.locator(f".board-result tbody tr:nth-child({row}) td:last-child")
    expect(cells).to_have_count(4)
    return cells.all_text_contents()


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_a_days_deals_become_a_challenge_on_a_server_and_on_the_site(host, server, open_page):
    aoi = open_page(size=PHONE, language="ja", name="葵", on=server)
    aoi.evaluate(SET_CLOCK, NOON.timestamp())
    aoi.get_by_role("link", name="今日のディール").click()
    press_button(aoi, "4ボードをプレイする")
    wait_for_turn(aoi)
    dealt = cards_in(aoi, ".fan")
    take_turn(aoi, "grand")

    aoi.go_back()
    press_button(aoi, "ボード1の続きから")
    expect(aoi.locator(".contract")).to_contain_text("グランド")
    play_to_the_results(aoi)
    expect(aoi.locator(".standings h2")).to_contain_text("7人中")
    expect(aoi.locator(".board-loss")).to_have_count(4, timeout=300_000)
    own, first_board = scores(aoi, 1), aoi.evaluate(FIRST_BOARD)
    check_fits(aoi)
    press_button(aoi, "結果をシェア")
    _, marks, *_ = aoi.get_by_role("textbox").input_value().splitlines()
    assert marks.count("\u20e3") == 4
    press_button(aoi, "閉じる")
    press_button(aoi, "友だちに挑戦")
    link = aoi.get_by_role("textbox").input_value()

    aoi.goto(f"/#{link.partition('#')[2]}")
    expect(aoi.get_by_role("heading", level=1)).to_have_text("あなたの挑戦状")

    aoi.evaluate("location.hash = '/daily'")
    expect(aoi.get_by_role("button", name="結果を比べる")).to_be_visible()
    aoi.evaluate(SET_CLOCK, (NOON + timedelta(days=1)).timestamp())
    expect(aoi.get_by_role("link", name="1月25日、プレイ済み")).to_be_visible()
    expect(aoi.get_by_role("button", name="4ボードをプレイする")).to_be_visible()
    expect(aoi.locator(".streaks dd")).to_have_text(["1日", "1日"])
    press_button(aoi, "前の月")
    aoi.get_by_role("link", name="12月31日").click()
    expect(aoi.get_by_text("連続記録には数えません")).to_be_visible()
    check_fits(aoi)

    ren = open_page(link.partition("#")[2], size=PHONE, on=server)
    expect(ren.get_by_role("heading", level=1)).to_have_text("A challenge from 葵")
    press_button(ren, "Play the four boards")
    wait_for_turn(ren)
    assert cards_in(ren, ".fan") == dealt
    take_turn(ren, "null")
    ren.reload()
    play_to_the_results(ren)
    assert scores(ren, 2) == own
    expect(ren.locator(".match h2").first).to_contain_text("葵")
    first = ren.locator(".board-result .ledger + .difference")
    expect(first.first).to_contain_text("You and 葵 first differed at the call")
    assert first.all_text_contents()[1:] == ["葵 played every card as you did."] * 3
    check_accessible(ren)

    # The site's bots are far slower, and one board shows that they play as a server's do.
    kai = open_page(link.partition("#")[2], size=PHONE)
    press_button(kai, "Play the four boards")
    take_turn(kai, "grand")
    kai.evaluate(FAST_FORWARD, 1)
    take_turn(kai)
    expect(kai.locator("dialog .field-strip")).to_be_visible()
    expect(kai.locator("[data-board-score]")).to_have_text(f"Board score: {own[0]}")
    assert len(first_board) == 13 and kai.evaluate(FIRST_BOARD) == first_board

    ren.get_by_role("link", name="Review").first.click()
    expect(ren.get_by_role("heading", level=1)).to_contain_text("Review")


def test_an_untouched_challenge_is_dealt_once_and_can_be_deleted(open_page):
    page = open_page("/challenge", size=PHONE)
    for _ in range(2):
        press_button(page, "Play the four boards")
        wait_for_turn(page)
        page.go_back()
        expect(page.locator(".attempts li")).to_have_count(1)
    press_button(page, "Delete this challenge")
    press_button(page, "Delete")
    expect(page.get_by_role("heading", name="Your challenges")).to_have_count(0)
