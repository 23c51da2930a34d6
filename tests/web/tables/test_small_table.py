"""The table on a phone: what is covered or cut off, and how a win is told."""

import pytest
from playwright.sync_api import expect

from tests.web.hosts import IMPORT
from tests.web.languages import in_each_language
from tests.web.pages import OUT_OF_SIGHT, PHONE
from tests.web.playing import (
    SHORT_PAUSES,
    SUIT_EACH,
    given,
    press_button,
    seat_link,
    take_turn,
    wait_for_turn,
)
from tests.web.test_phones import COUNT_NOTES

SIZES = [(320, 568), (360, 640), (375, 553), (568, 320), (640, 330), (844, 390), (1280, 800)]
#: Lays a full trick from each lead, and tries a grid of points over each upright rank and pip.
COVERED_INDICES = f"""async centre => {{
    const {{trickCards}} = await {IMPORT}("cards/layouts.js");
    const covered = new Set();
    for (const order of ["NESW", "ESWN", "SWNE", "WNES"]) {{
        const plays = [...order].map((seat, at) => ({{seat, card: "SHDC"[at] + "T"}}));
        centre.replaceChildren(trickCards(plays, "S"));
        for (const card of centre.querySelectorAll(".card")) {{
            const toScreen = card.querySelector("svg").getScreenCTM();
            for (let x = 5; x <= 26; x += 3) for (let y = 7; y <= 58; y += 3) {{
                const point = new DOMPoint(x, y).matrixTransform(toScreen);
                const seen = document.elementFromPoint(point.x, point.y)?.closest(".card");
                if (seen !== card) covered.add(`${{order}} ${{card.dataset.card}}`);
            }}
        }}
    }}
    return [...covered];
}}"""
SPILLING = """boxes => boxes.filter(box => {
    const outer = box.getBoundingClientRect();
    return [...box.querySelectorAll(".call-label, b")].some(words => {
        const {left, right} = words.getBoundingClientRect();
        return left < outer.left || right > outer.right;
    });
}).map(box => box.textContent)"""
UNDER_A_PLATE = """counts => counts.filter(count => {
    const words = document.createRange();
    words.selectNodeContents(count);
    const one = words.getBoundingClientRect();
    return [...document.querySelectorAll(".plate, .backs")].some(plate => {
        const {left, right, top, bottom} = plate.getBoundingClientRect();
        return one.left < right && left < one.right && one.top < bottom && top < one.bottom;
    });
}).map(count => count.textContent)"""


def at_each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def test_no_call_index_or_contract_is_cut_off(server, open_page):
    page = open_page(seat_link(server.make_table(deals=given())), size=PHONE)
    for language in in_each_language(page):
        wait_for_turn(page)
        for size in at_each_size(page):
            calls = page.locator(".declaration button")
            assert calls.evaluate_all(SPILLING) == [], (language, size)
            assert page.locator(".declaration button, .prompt").evaluate_all(OUT_OF_SIGHT) == []

    take_turn(page, "D")
    wait_for_turn(page)
    for size in at_each_size(page):
        assert page.locator(".centre").evaluate(COVERED_INDICES) == [], size

    page.set_viewport_size(PHONE)
    for percent in (125, 150, 200):
        page.evaluate("size => document.documentElement.style.fontSize = size", f"{percent}%")
        contract = page.locator(".contract p")
        assert contract.evaluate_all(OUT_OF_SIGHT) == contract.evaluate_all(SPILLING) == []
        counts = page.locator(".pile span:has(b), .pile small")
        assert counts.count() == 4 and counts.evaluate_all(UNDER_A_PLATE) == [], percent


@pytest.mark.parametrize("still", [False, True])
def test_a_skipped_win_is_cheered_and_a_lost_hope_is_dropped(server, open_page, still):
    client = server.make_table(deals=given("S", SUIT_EACH))
    client.act(client.view(), "D")
    assert client.play_until(lambda view: view["offers"]["skip"])["hand"]
    settings = {"pace": "fast", "sounds": True, "reducedMotion": still}
    page = open_page(seat_link(client), size=PHONE, **settings)
    expect(page.locator(".pile small")).to_have_text(["Game at 7 + honours", ""])
    page.evaluate(COUNT_NOTES)
    page.evaluate(SHORT_PAUSES)
    page.evaluate(
        """new MutationObserver(() => window.thrown ||= !!document.querySelector(".confetti"))
            .observe(document.body, {childList: true, subtree: true})"""
    )
    press_button(page, "Skip the rest")
    result = page.get_by_role("dialog", name="Deal 1: We win the game")
    expect(result).to_have_attribute("data-won", "")
    expect(result.locator(".score-lines")).to_contain_text("We: slam of 13 tricks")
    expect(result.locator("[data-honour]")).to_have_text(["A", "K", "Q", "J", "10"])
    assert page.evaluate("thrown") != still
    assert page.evaluate("notes") >= 3
    expect(page.locator(".confetti")).to_have_count(0)
