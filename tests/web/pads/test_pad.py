import re

from playwright.sync_api import expect

from tests.app.pads.helpers import NS_GAME, Scorer, entry
from tests.formats.sheets import HEADER
from tests.servers import wait_for
from tests.web.pads.helpers import Phone
from tests.web.pages import check_accessible, check_fits

NAMES = {"N": "<b>Aki</b>", "E": "高橋", "S": "W" * 24, "W": "Dan"}
NO_WORKERS = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


def test_an_evening_from_the_home_page(open_page):
    phone = Phone(open_page, "/", "ja")
    page = phone.page
    page.get_by_role("link", name=phone.say("home.pad")).click()
    for seat, name in NAMES.items():
        page.get_by_role("combobox", name=phone.say(f"seat.{seat}"), exact=True).fill(name)
    page.get_by_text(phone.say("page.house_rules")).click()
    page.get_by_role("combobox", name=phone.say("house_rule.honours")).select_option("scarne")
    phone.tap("pad.start")
    phone.expect_text(".pad-turn", "pad.dealer", name=NAMES["N"])

    phone.choose("H")
    multipliers = page.locator(".pad-tile strong")
    expect(multipliers).to_have_text(["×4", "×3", "×2", "×1", "×8", "×8"])
    expect(multipliers.last).to_be_in_viewport(ratio=1)
    assert multipliers.first.bounding_box()["height"] >= 48
    phone.choose("S")
    expect(page.locator(".pad-needs strong")).to_have_text(["12", "12"])
    phone.count("tricks", "EW", 6)
    expect(phone.button("pad.save")).to_be_disabled()
    page.reload()
    phone.count("honours", "NS", 5)
    check_fits(page)
    phone.save()
    phone.expect_points(6, 0)
    phone.expect_text(".pad-turn", "pad.dealer", name=NAMES["E"])
    phone.expect_text(
        ".pad-why", "score.honours", side="NS", held=5, base=5, multiplier=1, points=5
    )

    phone.choose("C")
    phone.choose("null")
    expect(page.locator(".pad-needs strong")).to_have_text(["6", "5"])
    expect(page.locator("[data-counts=honours]")).to_have_count(0)
    phone.count("tricks", "NS", 6)
    phone.save()
    phone.expect_text(".pad-game", "score.carry", side="NS", points=4, losers=0)
    for _ in range(3):
        phone.deal("H", "grand", 9)
    expect(page.locator(".pad-standings strong")).to_have_text(["+12", "+12", "−12", "−12"])
    check_fits(page)

    phone.tap("pad.next_rubber")
    phone.tap("pad.change_partners")
    phone.tap("pad.start_rubber")
    phone.expect_text(".pad-turn", "pad.where", rubber=2, deal=1)
    phone.expect_text(".pad-board", "sheet.text.pair", one=NAMES["N"], two=NAMES["E"])


def test_corrections_are_worked_through_and_can_be_undone(open_page, server):
    scorer = Scorer(server, entry("H", "grand", 7))
    phone = Phone.scoring(open_page, scorer, theme="dark")
    page = phone.page
    phone.stop_early("H", "S", 7, 2, 2)
    phone.tap("pad.save")
    expect(page.get_by_role("alert")).to_contain_text("reach only 9")
    check_accessible(page)
    phone.count("honours", "NS", 3)
    phone.save()
    phone.expect_points(4, 0)

    phone.tap("pad.edit.correct_deal", rubber=1, deal=1)
    phone.count("tricks", "EW", 7)
    phone.save()
    expect(page.locator(".pad-notice")).to_contain_text("Scoring stops at deal 2")
    wait_for(lambda: scorer.view()["version"] == 2 + 2)
    assert scorer.totals() == [(0, 8), None]
    check_fits(page)

    phone.tap("pad.edit.correct_deal", rubber=1, deal=2)
    phone.tap("pad.insert_before")
    phone.button("call.S").last.click()
    phone.choose("grand")
    phone.count("tricks", "NS", 7)
    phone.save()
    phone.expect_points(1, 0)
    phone.tap("pad.edit.correct_deal", rubber=1, deal=1)
    phone.tap("pad.delete")
    phone.expect_points(4, 0)
    phone.tap("pad.edit.undo")
    phone.expect_points(1, 0)
    phone.expect_text(".pad-undone", "pad.made.delete_deal", rubber=1, deal=1)
    expect(page.locator(".pad-notice")).to_have_count(0)
    assert scorer.totals() == [(0, 8), (8, 8), (11, 8)]


def test_a_rubber_left_unfinished_by_a_correction_is_named_and_can_be_finished(open_page, server):
    scorer = Scorer(server, *[NS_GAME] * 5, seating={"rules": {"honours": "none"}})
    phone = Phone.scoring(open_page, scorer)
    page = phone.page
    page.get_by_role("button", name="Rubber 1 North").click()
    phone.tap("pad.edit.correct_deal", rubber=1, deal=4)
    phone.count("tricks", "NS", 6)
    phone.save()
    phone.expect_text(".pad-reopened", "pad.reopened", rubber=1)
    phone.expect_text(".pad-standings", "pad.left_out", rubber=1, games="3–0")
    page.locator(".pad-reopened button").click()
    for _ in ("cayenne", "contract"):
        page.locator("dialog .pad-tile", has_text="Hearts").click()
    expect(page.locator("[data-counts=honours]")).to_have_count(0)
    phone.count("tricks", "NS", 9)
    phone.save()
    expect(page.locator(".pad-standings strong")).to_have_text(["+12", "+12", "−12", "−12"])
    expect(page.locator(".pad-reopened")).to_have_count(0)


def test_a_pad_is_exported_imported_and_scored_without_its_host(open_page, host, tmp_path):
    phone = Phone.scoring(open_page, Scorer(host, *[NS_GAME] * 4), language="ja")
    page = phone.page
    phone.tap("pad.next_rubber")
    phone.tap("pad.start_rubber")
    phone.deal("S", "grand", 9)
    expect(page.locator(".pad-notice")).to_have_count(0)
    phone.tap("pad.menu")
    with page.expect_download() as download:
        phone.tap("pad.export.xlsx")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    phone.tap("pad.menu")
    phone.tap("pad.all")

    (bad := tmp_path / "bad.csv").write_text(f"{HEADER}\nH,S,14,1\n")
    page.locator("[type=file]").set_input_files(bad)
    expect(page.get_by_role("dialog")).to_contain_text("2行目、列 C (ns_tricks)")
    page.keyboard.press("Escape")
    page.locator("[type=file]").set_input_files(saved)
    phone.expect_points(4, 0)

    # The host never answers again: on the static site, Python does not start.
    page.add_init_script(NO_WORKERS)
    page.route("**/api/pads/**", lambda route: route.abort())
    page.reload()
    phone.deal("H", "S", 7, 1)
    phone.expect_points(5, 4)
    phone.expect_text(".pad-notice", "pad.waiting", count=1)


def test_a_pad_and_a_blank_sheet_are_printed(open_page, server):
    phone = Phone.scoring(open_page, Scorer(server, *[NS_GAME] * 5), language="ja")
    page = phone.page
    deals = page.locator(".pad-deal:visible")
    expect(deals).to_have_count(1)
    page.emulate_media(media="print")
    expect(deals).to_have_count(5)
    expect(page.locator(".pad-board:visible, .pad-tile:visible, .icon:visible")).to_have_count(0)

    page.goto("/#/pad/blank")
    carry_over = page.get_by_role("table", name=phone.say("pad.blank.carry_over"))
    expect(carry_over.get_by_role("cell")).to_have_text(["0", "1–3", "4–6", "7–9", *"4321"])
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
    page.emulate_media(media="screen")
    check_fits(page)
