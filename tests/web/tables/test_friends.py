from playwright.sync_api import expect

from tests.web.pages import PHONE, check_accessible, check_fits
from tests.web.playing import (
    SUIT_EACH,
    cards_in,
    choose_from_menu,
    given,
    press_button,
    seat_link,
    take_turn,
    wait_for_turn,
)

MARKUP = "<img src=x onerror=alert(1)><b>Bob</b>"


def play(friends, until):
    while not until(view := friends["S"].view()):
        client = friends[view["turn"]]
        client.act(client.view())


def link_in_dialog(page, title):
    """The address after the `#`."""
    choose_from_menu(page, title)
    link = page.get_by_role("textbox", name=title).input_value()
    assert page.get_by_role("img", name="QR code").evaluate("qr => qr.decode().then(() => true)")
    press_button(page, "Close")
    return link.partition("#")[2]


def test_from_the_home_page_to_a_table_with_a_friend(server, open_page):
    host = open_page(size=PHONE)
    host.get_by_role("link", name="Play with friends").click()
    host.get_by_role("combobox", name="West").select_option("bell")
    host.get_by_role("switch", name="Allow hints").check()
    press_button(host, "Open the table and invite")
    invitation = host.get_by_role("textbox", name="Invite").input_value().partition("#")[2]
    expect(host.get_by_text("works on this computer only")).to_be_visible()

    guest = open_page(invitation, size=PHONE)
    expect(guest.get_by_text("Standard rules · Hints allowed")).to_be_visible()
    guest.get_by_label("Your name").fill(MARKUP)
    guest.get_by_role("group", name="East").get_by_role("button").click()
    guest.get_by_role("group", name="North").get_by_role("button", name="Move here").click()
    expect(host.locator(".plate[data-seat=N] bdi")).to_have_text(MARKUP)
    expect(guest.get_by_role("button", name="Fill with bots")).to_be_hidden()
    check_fits(host)

    press_button(host, "Fill with bots and start")
    expect(guest.locator(".fan button")).to_have_count(13)
    expect(host.locator(".plate bdi")).to_have_text([MARKUP, "East", "South", "West"])
    expect(host.locator(".plate small")).to_have_text(["", "Shishito", "You", "Bell"])
    check_fits(host)

    host.goto(f"/#{invitation.replace('/table/', '/table/0')}")
    expect(host.get_by_role("alert")).to_contain_text("There is no such table")


def test_undo_waits_for_everyone(friends, open_page):
    south = open_page(seat_link(friends["S"]), size=PHONE)
    west = open_page(seat_link(friends["W"]), size=PHONE)
    take_turn(south, "null")
    press_button(south, "Undo")
    expect(west.locator(".notices")).to_contain_text("South asks to take a move back")
    press_button(west, "Decline")
    expect(south.locator(".toast")).to_have_text("The request was not agreed.")

    press_button(south, "Undo")
    press_button(south, "Withdraw")
    expect(west.locator(".toast")).to_have_text("South withdrew the request.")

    press_button(south, "Undo")
    press_button(west, "Agree")
    expect(south.locator(".notices")).to_contain_text("waiting for friend N, friend E.")
    expect(west.locator(".contract")).to_contain_text("Null")
    for seat in "NE":
        friends[seat].post("/proposal", agree=True)
    expect(west.locator(".contract")).to_contain_text("Not named yet")
    expect(south.locator(".toast")).to_have_text("Your move was taken back.")
    expect(south.locator(".declaration")).to_be_visible()


def test_a_private_link_moves_a_seat_and_both_stay_in_step(friends, open_page):
    first = open_page(seat_link(friends["S"]), size=PHONE)
    second = open_page(link_in_dialog(first, "Move to another device"), size=PHONE)
    take_turn(second, "C")
    play(friends, until=lambda view: view["turn"] == "S")
    take_turn(first)
    expect(second.locator(".fan button")).to_have_count(12)
    assert cards_in(second, ".fan") == cards_in(first, ".fan")

    second.goto(f"/#{seat_link(friends['E'])}")
    expect(second.get_by_role("dialog")).to_contain_text("That is friend E’s private link")
    press_button(second, "Back to my seat")
    second.reload()
    expect(second.locator(".fan button")).to_have_count(12)
    assert cards_in(second, ".fan") == cards_in(first, ".fan")
    second.goto("/#/rubbers")
    expect(second.locator(".rubber")).to_contain_text("Partner: friend N")


def test_a_dropped_network_brings_back_what_was_missed(friends, open_page):
    page = open_page(seat_link(friends["S"]), size=PHONE)
    take_turn(page, "C")
    page.context.set_offline(True)
    expect(page.locator(".connection")).to_contain_text("Reconnecting")
    play(friends, until=lambda view: view["finished_deals"] == 1)
    page.context.set_offline(False)
    press_button(page, "Next deal")
    expect(page.locator(".notices")).to_contain_text("13 tricks were played while you were away")
    assert sorted(cards_in(page, ".fan")) == sorted(friends["S"].view()["hand"])


def test_a_watcher_sees_the_hands_only_once_the_deal_is_over(server, open_page):
    friends = server.four_friends(deals=given("S", SUIT_EACH))
    player = open_page(seat_link(friends["S"]), size=PHONE)
    watcher = open_page(link_in_dialog(player, "Link for watchers"), size=PHONE)
    take_turn(player, "D")
    friends["W"].act(friends["W"].view(), "C7")
    expect(watcher.locator(".felt [data-card]")).to_have_count(1)
    assert cards_in(watcher, ".felt") == ["C7"]

    play(friends, until=lambda view: view["offers"]["skip"])
    friends["E"].post("/skip", version=friends["E"].view()["version"])
    for seat in "NW":
        friends[seat].post("/proposal", agree=True)
    expect(watcher.locator(".notices")).to_contain_text("Skip: waiting for South")
    press_button(player, "Agree")
    expect(watcher.locator(".shown-hand .ranks [role=img]")).to_have_count(52)

    friends["S"].delete("/seats/S")
    expect(watcher.get_by_role("alert")).to_contain_text("the player who shared it has left")


def test_a_freed_seat_is_lost_and_can_be_filled(friends, open_page):
    host = open_page(seat_link(friends["S"]), size=PHONE)
    east = open_page(seat_link(friends["E"]), size=PHONE)
    expect(east.locator(".fan button")).to_have_count(13)
    press_button(host, "Menu")
    host.locator("[data-key='free:E']").click()
    host.get_by_role("dialog", name="Free the seat").locator(".primary").click()
    expect(east.get_by_role("heading", name="Join the table")).to_be_visible()
    assert cards_in(east, "body") == []

    expect(host.locator(".prompt")).to_have_text("Play is paused")
    east.get_by_role("button", name="Sit here").click()
    expect(east.locator(".notices")).to_contain_text("You play from the next one")
    assert cards_in(east, ".fan") == []
    friends["S"].delete("/seats/E")
    press_button(host, "Seat a bot")
    wait_for_turn(host)
    expect(east.get_by_text("Every seat is taken")).to_be_visible()
    check_accessible(east)
