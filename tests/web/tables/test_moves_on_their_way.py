"""The table changes between a tap and its arrival at the server."""

from playwright.sync_api import expect

from tests.app.helpers import new_key
from tests.servers import key_header
from tests.web.pages import PHONE
from tests.web.playing import action, press, seat_link, take_turn, wait_for_turn

NOT_PLAYED = "The table had changed, so nothing was played."


def press_while(page, name, meanwhile):
    def hold(route):
        meanwhile()
        route.continue_()

    wait_for_turn(page)
    page.route("**/actions", hold, times=1)
    press(action(page, name))


def test_a_move_counts_though_a_friend_opens_their_seat_on_another_device(friends, open_page):
    south = open_page(seat_link(friends["S"]), size=PHONE)
    press_while(
        south,
        "null",
        lambda: friends["W"].request("POST", "/history", headers=key_header(new_key())),
    )
    expect(south.locator(".contract")).to_contain_text("Null")
    assert friends["S"].view()["turn"] == "W"


def test_a_move_that_another_device_has_beaten_is_said_not_to_count(friends, open_page):
    south, other = open_page(seat_link(friends["S"]), size=PHONE), friends["S"]
    press_while(south, "null", lambda: other.act(other.view(), "grand"))
    expect(south.locator(".toast")).to_have_text(NOT_PLAYED)
    expect(south.locator(".contract")).to_contain_text("Grand")


def test_a_move_does_not_end_a_request_that_its_player_has_not_seen(friends, open_page):
    friends["S"].act(friends["S"].view(), "grand")
    west, south = open_page(seat_link(friends["W"]), size=PHONE), friends["S"]
    press_while(west, "SA", lambda: south.post("/undo", version=south.view()["version"]))
    expect(west.locator(".toast")).to_have_text(NOT_PLAYED)
    expect(west.locator(".notices")).to_contain_text("South asks to take a move back")
    take_turn(west, "SA")
    expect(west.locator(".fan button")).to_have_count(12)


def test_a_move_that_had_arrived_before_counts_once_and_is_not_denied(friends, open_page):
    south, earlier = open_page(seat_link(friends["S"]), size=PHONE), friends["S"]
    with south.expect_event("requestfinished", lambda request: "?since=" in request.url):
        press_while(south, "null", lambda: earlier.act(earlier.view(), "null"))
    expect(south.locator(".contract")).to_contain_text("Null")
    assert south.locator(".toast").count() == 0
    assert [event["type"] for event in earlier.view(since=0)["events"]] == ["deal", "call"]
