import re

import pytest
from playwright.sync_api import expect

from tests.web.pages import PHONE
from tests.web.playing import DEAL, cards_in, press_button, take_turn, wait_for_turn

#: The site fetches what decodes a file only when it meets one. A server has nothing more to show.
on_the_site = pytest.mark.parametrize("host", ["site"], indirect=True)


def test_the_language_follows_the_browser_until_it_is_switched(open_page):
    page = open_page(size=PHONE, language="ja-JP")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.get_by_role("heading", level=1)).to_have_text("カイエン")
    press_button(page, "English")
    expect(page.get_by_role("button", name="Play a rubber")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Play a rubber")).to_be_visible()


def test_a_newcomer_sees_play_first_and_the_rest_below(open_page):
    page = open_page(size=PHONE)
    first = page.locator("main :is(a, button)").first
    expect(first).to_have_text("Play a rubber")
    expect(first).to_be_in_viewport(ratio=1)
    for name in ("Today’s deals", "Challenge a friend", "Club evening"):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        page.go_back()


def test_the_owners_address_resumes_a_rubber_made_elsewhere(host, open_page):
    client = host.make_table(key=host.owner_key)
    page = open_page(f"/?key={host.owner_key}", size=PHONE)
    page.get_by_role("link", name="Resume your rubber").click()
    wait_for_turn(page)
    assert sorted(cards_in(page, ".fan")) == sorted(client.view()["hand"])
    page.go_back()
    assert host.owner_key not in page.url


def test_name_level_and_house_rules_reach_the_table(open_page):
    page = open_page(size=PHONE)
    page.get_by_role("link", name="Set up").click()
    page.get_by_label("Your name").fill("葵")
    expect(page.get_by_role("radio")).to_have_count(6)
    page.get_by_role("radio", name="Bell").check()
    expect(page.get_by_role("combobox", name="East")).to_have_value("bell")
    page.get_by_text("House rules").click()
    page.get_by_role("combobox", name="Honours").select_option(label="Scarne’s honours")
    page.go_back()
    press_button(page, "Play a rubber")
    expect(page.locator(".plate[data-seat=S] bdi")).to_have_text("葵")
    expect(page.locator(".plate:has(.face) small")).to_have_text(["Club", "Bell", "Bell"])
    press_button(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text("Scarne’s honours")
    press_button(page, "How to play")
    expect(page.get_by_role("heading", name="Naming the contract")).to_be_visible()


@on_the_site
def test_a_table_from_a_pbn_file_with_a_level_for_each_seat(host, open_page):
    page = open_page("/new", size=PHONE)
    page.get_by_role("combobox", name="West").select_option("me")
    page.get_by_role("combobox", name="North").select_option("bell")
    page.get_by_text("Start from your own deal").click()
    page.get_by_label("Deals in PBN").fill(DEAL.replace("QJ6", "QJ5"))
    press_button(page, "Start the rubber")
    expect(page.get_by_role("alert")).to_contain_text("five of spades")

    board = f'[Event "ソ連杯"]\r\n[Dealer "W"]\r\n[Deal "{DEAL}"]'
    # With one, iOS would not let a `.pbn` file be picked.
    assert page.locator("input[type=file]").get_attribute("accept") is None
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp932"):
        page.get_by_label("Deals in PBN").clear()
        file = {"name": "club.pbn", "mimeType": "text/plain", "buffer": board.encode(encoding)}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_label("Deals in PBN")).to_have_value(board.replace("\r", ""))
    page.get_by_role("combobox", name="Cayenne").select_option("C")
    press_button(page, "Start the rubber")
    take_turn(page, "S")
    assert cards_in(page, ".fan")[:5] == ["SA", "ST", "S9", "S4", "S2"]
    expect(page.locator(".contract")).to_have_text("Named by WestSpades×3")
    bots = ["Bell", "Shishito", "Shishito", "You"]
    expect(page.locator(".plate small")).to_have_text(bots)


def test_pasted_deals_are_noted_before_the_start_and_kept_for_back(open_page):
    page = open_page("/new", size=PHONE)
    pasted = DEAL.removeprefix("N:").replace(" ", "\n")
    page.get_by_text("Start from your own deal").click()
    page.get_by_label("Deals in PBN").fill(pasted)
    page.reload()
    expect(page.get_by_role("listitem")).to_contain_text("no seat is named")
    press_button(page, "Start the rubber")
    page.locator(".fan [data-card=SK]").wait_for()
    page.go_back()
    expect(page.get_by_label("Deals in PBN")).to_have_value(pasted)
    page.evaluate("location.hash = '/new?again'")
    expect(page.get_by_label("Deals in PBN")).to_have_value("")


@on_the_site
def test_a_sheet_given_as_a_record_goes_to_the_pad_and_can_be_read_again(host, open_page):
    page = open_page("/rubbers", size=PHONE, language="ja")
    sheet = "north,cayenne,contract,ns_tricks\nIrène,H,grand,7\n".encode("cp1252")
    file = {"name": "scores.csv", "mimeType": "text/csv", "buffer": sheet}
    page.locator("input[type=file]").set_input_files(file)
    press_button(page, "スコアパッドで開く")
    expect(page.get_by_role("dialog")).to_contain_text("Windows-1252 と判断")
    page.get_by_label("ファイルの文字コード").select_option("shift_jis")
    expect(page.get_by_role("dialog")).to_contain_text("Ir鈩e")
    page.get_by_label("ファイルの文字コード").select_option("windows-1252")
    expect(page.get_by_role("dialog")).to_contain_text("Irène")
    page.reload()
    expect(page.locator(".pad-list li", has_text="Ir")).to_have_text([re.compile("Irène")])


def test_a_file_that_is_no_record_is_refused_in_words(open_page):
    page = open_page("/rubbers", size=PHONE)
    file = {"name": "notes.json", "mimeType": "application/json", "buffer": b"{}"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".toast")).to_contain_text(re.compile("record"))
    expect(page.get_by_text("You have not played a rubber")).to_be_visible()


def test_the_four_colour_pack_and_the_dark_theme(open_page):
    page = open_page(size=PHONE)

    def colours(selector):
        looks = "all => all.map(one => getComputedStyle(one).color)"
        return set(page.locator(selector).evaluate_all(looks))

    page.locator(".hero").wait_for()
    assert len(colours(".hero .card")) == 2
    ink = colours("body")
    press_button(page, "Settings")
    page.get_by_role("switch", name="Four-colour pack").check()
    page.get_by_role("radio", name="Dark").check()
    assert len(colours(".hero .card")) == 4
    assert colours("body") != ink
