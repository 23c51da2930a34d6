"""The review, and all that leads from it."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.backup.players import Player
from tests.app.backup.test_backup import SAMPLE as FIRST_BACKUP
from tests.app.helpers import new_key
from tests.coach.blunders import DISCARD, analysed, imported
from tests.web.hosts import IMPORT, SiteForPages
from tests.web.pages import PHONE, check_accessible, check_fits
from tests.web.playing import action, take_turn

#: Until a DELETE, a review reads as running however soon it is done, and the second poll of the
#: deal is held back. In the page, since the site's requests cross no network for Playwright to see.
HOLD_SECOND_POLL = f"""async () => {{
    const {{host}} = await {IMPORT}("lib/host.js");
    const {{fetch}} = host;
    const sent = (window.sent = []);
    host.fetch = async (path, init) => {{
        const route = path.match(/(deals.1.)?review/)?.[0];
        if (!route) return fetch(path, init);
        const request = `${{init.method}} ${{route}}`;
        if (sent.includes(request) && !window.release) {{
            await new Promise((release) => {{ window.release = release; }});
        }}
        sent.push(request);
        const reply = await fetch(path, init);
        if (sent.includes("DELETE review")) return reply;
        return Response.json({{...(await reply.json()), status: "running"}});
    }};
}}"""


KEY = new_key()


@pytest.fixture(scope="module")
def south(server):
    """One rubber on the server for all who only read it, with its second deal analysed."""
    client = imported(server, KEY)
    analysed(client, "/deals/2/review")
    return client


@pytest.fixture
def open_own(open_page):
    return lambda path, **options: open_page(
        f"{path}{'&' if '?' in path else '?'}key={KEY}", **options
    )


def open_unanalysed(host, open_page):
    key = new_key()
    return open_page(f"/review/{imported(host, key).id}/2?key={key}")


def at_step(page, step):
    expect(page.locator(".stepper")).to_have_attribute("data-step", str(step))


def swipe(page, across):
    box = page.locator(".open-board").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = page.context.new_cdp_session(page)
    for kind, at in (
        ("Start", [x]),
        ("Move", [x + across / 2]),
        ("Move", [x + across]),
        ("End", []),
    ):
        points = [{"x": place, "y": y} for place in at]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_review_fills_in_and_is_stepped_through_by_keyboard(host, open_page):
    page = open_unanalysed(host, open_page)
    blunder = page.get_by_role("button", name=re.compile("trick 11.*Blunder"))
    blunder.press("Enter")
    at_step(page, DISCARD)
    expect(page.locator(".verdict.fair")).to_contain_text("Best: queen of clubs")
    expect(page.locator(".verdict.fair")).to_contain_text("percentage points")
    expect(page.locator(".verdict.hindsight")).to_contain_text("As the cards lay")
    expect(page.locator("[data-seat=S] [data-better]")).to_have_accessible_name("queen of clubs")
    expect(page.locator(".open-hand .ranks [role=img]")).to_have_count(10)
    expect(page.locator(".analysing")).to_have_count(0)
    check_accessible(page)

    page.keyboard.press("ArrowRight")
    at_step(page, DISCARD + 1)
    page.keyboard.press("Shift+ArrowLeft")
    at_step(page, DISCARD)
    page.reload()
    at_step(page, DISCARD)
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator(".verdict.hindsight")).to_contain_text(
        "With open hands, another card does 1 trick better.That is no fault"
    )
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowRight")
    page.get_by_role("button", name="Let Ghost play").click()
    expect(page.locator(".comparison")).to_contain_text("queen of clubs in place of")
    page.get_by_role("button", name="Back to the real play").click()
    page.locator(".graph").click(position={"x": 2, "y": 40})
    expect(page.locator(".step-controls")).to_contain_text("South: Null")


def test_on_a_phone_in_japanese_by_swipe(open_own, south):
    page = open_own(f"/review/{south.id}/2", size=PHONE, language="ja")
    page.locator(".moment").first.tap()
    at_step(page, DISCARD)
    expect(page.locator(".verdict.fair")).to_contain_text("大きなミス")
    check_fits(page)
    swipe(page, -90)
    at_step(page, DISCARD + 1)
    swipe(page, 90)
    at_step(page, DISCARD)


def test_comparing_with_expert_and_trying_another_card(open_own, south):
    page = open_own(f"/review/{south.id}/2?step={DISCARD}")
    page.get_by_role("button", name="Let Ghost play").click()
    expect(page.locator(".comparison")).to_contain_text(
        "queen of clubs in place of eight of hearts"
    )
    expect(page.locator(".step-controls")).to_contain_text("queen of clubs")
    page.get_by_role("button", name="Back to the real play").click()
    expect(page.locator(".step-controls")).to_contain_text("eight of hearts")
    page.get_by_role("button", name="Play from here").click()
    take_turn(page, "CQ")
    assert south.id not in page.url
    page.reload()
    expect(page.locator(".purpose")).to_contain_text("Practice: not on your record")
    page.get_by_role("link", name="Back to the review").click()
    at_step(page, DISCARD)


def test_asking_why_not_and_why_partner_played_that(open_own, south):
    page = open_own(f"/review/{south.id}/2?step={DISCARD}", size=PHONE)
    expect(page.locator(".explanation .advised")).to_contain_text("your last trump")
    expect(page.locator(".explanation")).to_contain_text("What was missed: Ruff")
    page.locator("[data-key='why-not:H9']").click()
    expect(page.locator(".why-not-answer [role=img]").first).to_have_accessible_name(
        "nine of hearts"
    )
    page.get_by_role("button", name="See a layout where it costs").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".step-controls")).to_contain_text("South: nine of hearts")
    check_fits(page)
    check_accessible(page)
    page.keyboard.press("ArrowRight")
    at_step(dialog, DISCARD + 1)
    dialog.get_by_role("radio").last.check()
    expect(dialog.locator(".step-controls")).to_contain_text("South: queen of clubs")
    dialog.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_have_count(0)
    at_step(page, DISCARD)

    for step in (DISCARD - 1, DISCARD - 2):
        page.get_by_role("button", name="Previous step").click()
        at_step(page, step)
    page.get_by_role("button", name="Why did partner play that?").click()
    expect(page.locator(".question")).to_contain_text("cannot know what North had in mind")
    expect(page.locator(".question .advised")).to_be_visible()


def test_a_review_from_before_ideas_keeps_its_figures_and_can_be_asked_why(server, open_page):
    owner = Player(server)
    owner.restore(FIRST_BACKUP.read_bytes())
    page = open_page(f"/review/{owner.rubbers()[0].id}/2?step={DISCARD}&key={owner.key}")
    expect(page.locator(".verdict.fair")).to_contain_text("It cost 13.5 ± 1.2 percentage points")
    page.get_by_role("button", name="Ask the coach why").click()
    expect(page.locator(".explanation")).to_contain_text("What was missed: Ruff")


def test_a_stranger_opens_a_shared_deal(host, open_page):
    page = open_unanalysed(host, open_page)
    page.get_by_role("button", name="Share").click()
    link = page.locator("dialog input").input_value()
    # On the site each device would analyse the deal for itself.
    host.give_up() if isinstance(host, SiteForPages) else page.close()
    stranger = open_page(link.split("#")[1], size=PHONE)
    stranger.locator(".moment").first.click()
    expect(stranger.locator(".verdict.fair")).to_contain_text("Blunder")
    check_fits(stranger)
    stranger.get_by_role("button", name="See a layout where it costs").click()
    expect(stranger.locator("dialog .step-controls")).to_contain_text("South: eight of hearts")


def test_reviewing_every_deal_can_be_cancelled(host, open_page):
    key = new_key()
    client = imported(host, key)
    page = open_page(f"/progress?key={key}")
    expect(page.locator(".contracts")).to_be_visible()
    page.evaluate(HOLD_SECOND_POLL)
    page.evaluate("id => { location.hash = `#/review/${id}` }", client.id)
    page.wait_for_function("() => Boolean(window.release)")
    page.get_by_role("button", name="Cancel").click()
    page.evaluate("() => window.release()")
    expect(page.locator(".analysing")).to_have_count(0)
    # A poll that came after the DELETE would start the analysis again.
    poll = ["GET deals/1/review", "GET review"]
    assert page.evaluate("window.sent") == ["POST review", *poll, *poll, "DELETE review"]
    assert client.get("/review").json()["status"] != "running"


def test_puzzles_and_the_record(open_own, south):
    page = open_own(f"/review/{south.id}/2", size=PHONE)
    expect(page.locator(".moment").first).to_be_visible()
    page.goto("/#/progress")
    expect(page.locator(".contracts").get_by_role("row", name="Null")).to_contain_text("0 of 1")
    check_fits(page)
    page.get_by_role("link", name="Retry my mistakes").click()
    expect(page.locator(".fan [data-marked]")).to_have_text(re.compile("Played"))
    while page.locator("[data-action]").count() != 3:
        place = page.locator(".purpose b").text_content()
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".purpose b")).not_to_have_text(place)
    action(page, "H8").press("Enter")
    expect(page.locator(".feedback")).to_contain_text("what you chose then")
    action(page, "CQ").press("Enter")
    expect(page.locator(".feedback")).to_contain_text("Yes")
    expect(page.locator(".outcome")).to_contain_text("Played out")
    page.locator("[data-key=details]").click()
    expect(page.locator("[data-option]")).to_have_count(3)
    check_fits(page)
    check_accessible(page)
