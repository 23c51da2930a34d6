"""The lesson, hints and the memory aid, at the real table."""

from playwright.sync_api import expect

from cayenne.locales import text
from tests.app.helpers import GIVEN, play
from tests.web.hosts import IMPORT
from tests.web.pages import PHONE, check_accessible, check_fits
from tests.web.playing import (
    action,
    press,
    press_button,
    seat_link,
    take_turn,
    wait_for_turn,
    wait_until_past,
)

SKIP = text("ja", "notice.skip")
#: As on the site, until `finishDownload()`. Seconds pass at `read()`.
DOWNLOADING = f"""async () => {{
    const {{host}} = await {IMPORT}("lib/host.js");
    host.isLongWait = async () => true;
    host.started = new Promise(done => window.finishDownload = done);
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + skipped;
    window.read = () => skipped += 9000;
}}"""


def play_by_keyboard(page):
    """The table puts the focus on a legal card."""
    version = wait_for_turn(page)
    page.locator("[data-action]:focus:not([aria-disabled=true])").wait_for()
    page.keyboard.press("Enter")
    wait_until_past(page, version)


def close_result(page):
    page.locator("dialog[open]").wait_for()
    page.keyboard.press("Escape")


def test_the_whole_lesson_on_a_phone_in_japanese(open_page):
    page = open_page(size=PHONE, language="ja")
    guide = page.locator(".lesson-note")
    page.locator(".lesson-offer a").click()
    page.get_by_role("button", name="いいえ").click()
    expect(guide).to_contain_text("×4のスートを宣言しましょう")
    wait_for_turn(page)
    press(action(page, "grand"))
    expect(page.locator(".toast")).to_contain_text("今回は別の手です")
    take_turn(page, "H")
    expect(guide).to_contain_text("同じスートがあれば必ずそれを出します")
    expect(page.locator(".pile small")).to_have_text(["7＋アナーでゲーム", "9トリックでゲーム"])
    check_fits(page)
    check_accessible(page)
    for _ in range(13):
        play_by_keyboard(page)
    close_result(page)
    expect(page.get_by_role("button", name=text("ja", "tool.undo"))).to_be_disabled()
    expect(guide).to_contain_text("アナーは9点で止まる")
    expect(guide.get_by_role("button")).to_be_focused()
    page.keyboard.press("Enter")

    expect(guide).to_contain_text("北に決めてもらいましょう")
    page.go_back()
    expect(page.locator(".ending")).to_contain_text("1つ目のディールは終了です")
    expect(page.locator(".fan")).to_be_hidden()
    page.go_forward()
    expect(guide).to_contain_text("北に決めてもらいましょう")
    take_turn(page, "bridge")
    while wait_for_turn(page) and not page.get_by_role("button", name=SKIP).count():
        play_by_keyboard(page)
    expect(guide).to_have_attribute("data-topic", "rubber")
    page.get_by_role("button", name=SKIP).click()
    result = page.get_by_role("dialog", name="2つ目のディールの得点")
    result.get_by_role("button", name="レッスンを続ける").click()
    expect(guide).to_contain_text("持ち越し")
    guide.get_by_role("button", name="レッスンを終える").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("ルールはこれで全部です")
    page.get_by_role("button", name="ボットと対戦する").click()
    expect(page.locator(".plate", has_text="ししとう")).to_have_count(3)
    page.goto("/#/")
    expect(page.locator(".tiles")).to_be_visible()
    expect(page.locator(".lesson-offer")).to_have_count(0)


def test_the_lesson_is_easy_to_decline_and_to_leave(open_page):
    page = open_page()
    page.get_by_role("button", name="No, thanks").click()
    page.reload()
    expect(page.locator(".tiles")).to_be_visible()
    expect(page.locator(".lesson-offer")).to_have_count(0)
    page.locator("a[href='#/rules']").click()
    page.get_by_role("link", name="First lesson").click()
    page.get_by_role("button", name="only what is special").click()
    expect(page.locator(".lesson-note")).to_contain_text("Name the suit")
    take_turn(page, "H")
    expect(page.locator(".lesson-note .task")).to_have_text("Play one of your spades.")
    page.get_by_role("link", name="Skip the lesson").click()
    expect(page.locator(".tiles")).to_be_visible()


def test_the_lesson_goes_on_from_what_was_read_during_the_download(open_page):
    page = open_page("/lesson", size=PHONE)
    page.evaluate(DOWNLOADING)
    press_button(page, text("en", "lesson.experienced"))
    for is_read in True, True, False:
        page.locator(".first-notes").wait_for()
        page.evaluate("read()" if is_read else "0")
        press_button(page, "Next")
    page.evaluate("finishDownload()")

    guide = page.locator(".lesson-note")
    expect(guide).to_contain_text("Name the suit")
    expect(guide).to_contain_text(text("en", "lesson.multipliers"))
    take_turn(page, "H")
    expect(guide.get_by_role("heading")).to_have_text("Tricks")
    expect(guide).not_to_contain_text(text("en", "lesson.tricks"))
    press_button(page, "Read the note again")
    expect(guide).to_contain_text(text("en", "lesson.tricks"))
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text(text("en", "lesson.title"))


def test_a_hint_and_the_memory_aid_by_keyboard(server, open_page):
    friends = server.four_friends(deals=GIVEN, hints=True)
    play(friends, "grand CK C8 C4 C2 CJ C9 CQ CA C7 C3 CT D4 H2 H7")
    page = open_page(seat_link(friends["S"]), size=PHONE)
    wait_for_turn(page)
    page.keyboard.press("m")
    expect(page.locator(".memory").get_by_role("img", name="East has no clubs")).to_be_visible()
    page.keyboard.press("?")
    details = page.get_by_role("button", name="Why not…?")
    details.wait_for()
    advice = friends["S"].get("/hint").json()["advice"]
    best = advice["action"]
    expect(page.locator("[data-marked]")).to_have_count(1)
    expect(page.locator(".hint b")).to_have_text(text("en", f"idea.{advice['idea']}"))
    expect(page.locator(".hint .reason").get_by_label(text("en", f"card.{best}"))).to_be_visible()
    expect(page.locator(".fan")).not_to_contain_text("%")
    expect(action(page, best)).to_have_attribute("data-marked", "")
    check_fits(page)
    details.press("Enter")
    expect(page.locator("dialog [data-option]")).to_have_count(3)
    expect(page.locator(".why-not-choices button")).to_have_count(2)
    page.locator("[data-key='why-not:H3']").press("Enter")
    expect(page.locator(".why-not-answer")).to_contain_text("tricks fewer")
    check_accessible(page)
    page.keyboard.press("Escape")
    take_turn(page, best)
    expect(page.locator(".hint")).to_be_empty()


def test_with_hints_off_there_are_no_buttons(server, open_page):
    page = open_page(seat_link(server.four_friends(deals=GIVEN)["S"]))
    wait_for_turn(page)
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    expect(page.get_by_role("button", name="Memory")).to_have_count(0)
