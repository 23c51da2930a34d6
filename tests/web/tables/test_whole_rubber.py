import json
import re

from playwright.sync_api import expect

from cayenne import Seat, Side
from cayenne.formats import pbn, record
from cayenne.locales import text
from cayenne.rules import Score
from tests.rules.playing import random_rubber
from tests.servers import FRIENDS, Client
from tests.web.pages import PHONE, check_accessible, check_fits
from tests.web.playing import (
    LEGAL,
    SUIT_EACH,
    cards_in,
    given,
    press_button,
    seat_link,
    take_turn,
    wait_for_turn,
)


def play_to_the_end(page):
    """Each deal's result as it was shown: the score's lines, and the cards of the four hands."""
    results = []
    while True:
        page.locator(f"{LEGAL}, .result, .ending").first.wait_for()
        if page.locator(".result").count():
            cards = page.locator(".shown-hand .ranks [role=img]").count()
            results.append((page.locator(".score-lines li").all_inner_texts(), cards))
            page.locator(".dialog-actions .primary").click()
            page.locator(".result").wait_for(state="detached")
        elif page.locator(".ending").count():
            return results
        elif page.locator("[data-key='notice.skip']").count():
            press_button(page, "Skip the rest")
            page.locator(".result").wait_for()
        else:
            take_turn(page)


def client_of(host, page):
    """For the page's seat. Its requests are far quicker than its buttons."""
    page.wait_for_url("**/#/table/*")
    table_id = page.url.rpartition("/")[2]
    token = page.wait_for_function(f"localStorage['cayenne.v1.token.{table_id}']").json_value()
    return Client(host, table_id, json.loads(token))


def save(page, button):
    with page.expect_download() as saving:
        press_button(page, button)
    return saving.value.path()


def as_south_reads(line):
    words = text("en", line.code, **line.values)
    return words.replace("North–South", "We").replace("East–West", "They")


def test_a_rubber_is_played_to_its_end_on_a_phone(host, open_page):
    whole = random_rubber(325)
    earlier = whole.rewind(sum(1 for one in whole.finished[:-1] for _ in one.deal.history()))
    assert earlier.score == Score(points=(7, 8), games=(3, 3))
    page = open_page("/rubbers", size=PHONE)
    bots = {seat: record.Player(level="random") for seat in Seat if seat is not Seat.S}
    text_of_record = record.dumps(record.Record.of(earlier, bots)).encode()
    file = {"name": "rubber.json", "mimeType": "application/json", "buffer": text_of_record}
    page.locator("input[type=file]").set_input_files(file)
    results = play_to_the_end(page)

    press_button(page, "Scores")
    saved = save(page, "Save the record")
    rubber = record.read(saved).rubber()
    assert results == [
        ([as_south_reads(line) for line in scored.result.lines], 52)
        for scored in rubber.finished[len(earlier.finished) :]
    ]
    exported = pbn.playable(pbn.read_text(save(page, "Save as PBN"))).deals
    assert len(exported) == len(rubber.finished)
    expect(page.locator("dialog tbody tr")).to_have_count(len(rubber.finished))
    check_fits(page)
    press_button(page, "Close")

    won = rubber.winner is Side.NS
    ending = page.locator(".ending")
    expect(ending).to_contain_text("You win the rubber" if won else "They win the rubber")
    expect(ending).to_contain_text(f"margin of {rubber.margin}")
    expect(ending).to_contain_text(f"bonus of 8 − {12 - rubber.margin}")
    expect(ending.locator(".games")).to_have_text("{} – {}".format(*rubber.score.games))
    check_fits(page)

    press_button(page, "Play again")
    wait_for_turn(page)
    assert len(cards_in(page, ".fan")) == 13

    page.goto("/#/rubbers")
    outcome = f"{'Won' if won else 'Lost'} by {rubber.margin}"
    expect(page.locator(".rubber h2")).to_have_text(["In progress", outcome])
    page.locator("input[type=file]").set_input_files(saved)
    found = page.locator(".rubber[data-found]")
    expect(found.locator("h2")).to_have_text(outcome)
    expect(page.locator(".rubber")).to_have_count(2)
    found.get_by_role("link").first.click()
    expect(ending).to_contain_text(f"margin of {rubber.margin}")
    expect(ending.get_by_role("button", name="Open your next rubber")).to_be_visible()
    check_accessible(page)


def test_four_friends_play_a_rubber_and_one_drops_out(server, open_page):
    # North–South win four games running: at Grand when they lead, at Null when they do not.
    deals = "\n\n".join([f'[Deal "{SUIT_EACH}"]'] * 4)
    host = server.make_table(
        FRIENDS, name="Sam", rules={"early_stop": True}, deals=given("E", deals)
    )
    pages = {"S": open_page(seat_link(host), size=PHONE)}
    invitation = pages["S"].get_by_role("textbox", name="Invite").input_value()
    assert host.token not in invitation
    for seat, name, language in (("N", "Nao", "ja"), ("E", "Eve", "en"), ("W", "Wim", "en")):
        page = pages[seat] = open_page(invitation.partition("#")[2], size=PHONE, language=language)
        page.locator("input[autocomplete=nickname]").fill(name)
        page.locator(f"[data-key={seat}]").click()
        expect(pages["S"].locator(f".plate[data-seat={seat}]")).to_contain_text(name)

    clients = {seat: client_of(server, page) for seat, page in pages.items()}

    def play(until, *, by_hand=False):
        while not until(view := host.view()):
            seat = view["turn"]
            call = None if view["deal"]["contract"] else "grand" if seat in "EW" else "null"
            if by_hand:
                take_turn(pages[seat], call)
            else:
                clients[seat].act(clients[seat].view(), call)

    play(lambda view: view["deal"]["tricks"]["NS"] == 1 and view["turn"] == "W", by_hand=True)
    device, address = pages["W"].context, pages["W"].url
    pages["W"].close()
    expect(pages["N"].locator(".plate[data-seat=W]")).to_contain_text("離席中")
    press_button(pages["S"], "Let a bot stand in")
    expect(pages["E"].locator(".plate[data-seat=W]")).to_contain_text("Stand-in")
    for seat in "NE":
        take_turn(pages[seat])

    back = pages["W"] = device.new_page()
    back.goto(address)
    press_button(back, "Show")
    expect(back.get_by_role("dialog")).to_contain_text("Sam takes the trick")
    press_button(back, "Close")
    press_button(back, "Take my seat back")
    expect(pages["S"].locator(".plate[data-seat=W]")).to_have_text("WWim")
    assert set(cards_in(back, ".fan")) == {f"C{rank}" for rank in "KQJT98765432A"} - {
        event["card"] for event in host.view(since=0)["events"] if event["type"] == "play"
    }

    def finish_deal(number):
        play(lambda view: view["finished_deals"] == number)

    def dismiss_results():
        for page in pages.values():
            page.locator(".dialog-actions .primary").click()

    finish_deal(1)
    press_button(pages["E"], "Well played!")
    expect(pages["N"].locator(".toast")).to_have_text(f"Eve「{text('ja', 'phrase.well_played')}」")
    dismiss_results()

    # No page need draw the middle of the rubber.
    for page in pages.values():
        page.goto("/#/lesson/done")
    finish_deal(3)
    play(lambda view: sum(view["deal"]["tricks"].values()) == 6)
    for page in pages.values():
        page.go_back()
    dismiss_results()
    finish_deal(4)
    dismiss_results()

    expect(pages["S"].locator(".ending")).to_contain_text(re.compile("You win.*margin of 12"))
    expect(pages["N"].locator(".ending")).to_contain_text("ラバーに勝ちました")
    expect(pages["W"].locator(".ending .games")).to_have_text("0 – 4")
    assert [page.locator(".ending[data-won]").count() for page in pages.values()] == [1, 1, 0, 0]
    press_button(pages["E"], "Play again")
    press_button(back, "Join the rematch")
    expect(back.locator(".fan button")).to_have_count(13)
    expect(back.locator(".seat[data-place=top]")).to_contain_text("Eve")
    assert back.url == pages["E"].url != address
