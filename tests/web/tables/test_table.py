"""One person at a table of bots. South deals, and holds ♠K5 ♥T83 ♦KQ9 ♣A7652."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import FRIENDS, SOLO, Server
from tests.web.pages import PHONE
from tests.web.playing import (
    LEGAL,
    SHORT_PAUSES,
    SUIT_EACH,
    action,
    cards_in,
    choose_from_menu,
    given,
    press,
    press_button,
    seat_link,
    take_turn,
    wait_for_turn,
    wait_until_past,
)

HAND = ["SK", "S5", "HT", "H8", "H3", "CA", "C7", "C6", "C5", "C2", "DK", "DQ", "D9"]


@pytest.fixture
def client(server):
    return server.make_table(deals=given())


def test_declaring_playing_and_taking_back(client, open_page):
    page = open_page(seat_link(client), size=PHONE)
    wait_for_turn(page)
    assert "token" not in page.url
    assert cards_in(page, ".fan") == HAND
    assert page.locator(".declaration button").all_text_contents() == [
        "Hearts×4Game with 9 tricks",
        "Diamonds×3Game with 10 tricks",
        "Clubs×2Game with 11 tricks",
        "Spades×1Game with 12 tricks",
        "Grand×8Game with 8 tricks",
        "Null×8Game with 5 or fewer",
        "BridgePartner must choose",
    ]
    take_turn(page, "C")
    version = wait_for_turn(page)
    expect(page.locator(".contract")).to_have_text("Named by SouthClubs×2")
    expect(page.locator(".plate[data-turn]").get_by_role("img", name="Dealer")).to_be_visible()

    view = client.view()
    trick = [play["card"] for play in view["deal"]["trick"]]
    assert cards_in(page, ".centre") == trick
    press(action(page, next(card for card in HAND if card not in view["legal"])))
    expect(page.locator(".toast")).to_contain_text("You must follow suit")
    assert client.view()["version"] == version

    take_turn(page, view["legal"][0])
    wait_for_turn(page)
    press_button(page, "Last trick")
    assert cards_in(page, "dialog") == [*trick, view["legal"][0]]
    press_button(page, "Close")
    assert sorted(page.locator(".pile b").all_inner_texts()) == ["0", "1"]

    press_button(page, "Undo")
    expect(page.locator(".fan button")).to_have_count(13)
    assert cards_in(page, ".centre") == trick


def test_a_double_click_plays_one_card(server, open_page):
    # South leads and keeps the lead, so a second card would be legal at once.
    client = server.make_table(
        FRIENDS | {"N": "random", "W": "random"}, deals=given("E", SUIT_EACH)
    )
    east = server.join(client.id, "E")
    east.act(east.view(), "grand")
    east.delete("/seats/E")
    client.post("/bots", level="random")
    page = open_page(seat_link(client))
    version = wait_for_turn(page)
    box = action(page, "D8").bounding_box()
    page.mouse.move(box["x"] + 45, box["y"] + 50)
    page.mouse.down()
    page.mouse.up()
    wait_until_past(page, version)
    wait_for_turn(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    take_turn(page, "D2")
    assert set(client.view()["hand"]) == {f"D{rank}" for rank in "AKQJT976543"}


def test_a_deal_by_keyboard_is_announced(client, open_page):
    page = open_page(seat_link(client), size=PHONE)
    version = wait_for_turn(page)
    expect(action(page, "H")).to_be_focused()
    for key in ("End", "ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    wait_until_past(page, version)
    version = wait_for_turn(page)
    log = page.get_by_role("log")
    expect(log).to_contain_text("South names Grand")
    expect(log.locator("p").last).to_have_text("Your turn")

    expect(page.locator(LEGAL).first).to_be_focused()
    page.keyboard.press("Home")
    page.keyboard.press("d")
    expect(page.get_by_role("button", name="king of diamonds")).to_be_focused()
    page.keyboard.press(client.view()["legal"][0][0])
    page.keyboard.press("Space")
    wait_until_past(page, version)
    expect(log).to_contain_text("takes the trick")
    for _ in range(12):
        version = wait_for_turn(page)
        page.keyboard.press("Enter")
        wait_until_past(page, version)
    expect(page.get_by_role("button", name="Next deal")).to_be_focused()
    page.keyboard.press("Enter")
    expect(log).to_contain_text("Your hand: ")
    expect(page.locator(LEGAL).first).to_be_focused()


def test_tapping_twice_to_confirm(client, open_page):
    page = open_page(seat_link(client), size=PHONE)
    version = wait_for_turn(page)
    choose_from_menu(page, "Settings")
    page.get_by_role("switch", name="Tap twice to confirm").check()
    press_button(page, "Close")
    for call in ("null", "D"):
        action(page, call).tap()
        expect(action(page, call)).to_have_attribute("data-picked", "")
    assert client.view()["version"] == version
    action(page, "D").tap()
    expect(page.locator(".contract")).to_contain_text("Diamonds")


def test_forced_cards_are_played_and_choices_are_not(server, open_page):
    client = server.make_table(deals=given("S", SUIT_EACH))
    client.act(client.view(), "D")
    forced, chosen = client.play_until(lambda view: len(view["hand"]) == 2)["hand"]
    page = open_page(seat_link(client), size=PHONE, playForced=True)
    take_turn(page, chosen)
    expect(page.get_by_role("button", name="Next deal")).to_be_visible()
    assert {"seat": "S", "card": forced} in client.get("/deals/1").json()["play"][-1]["plays"]


WATCH_CARDS = """() => {
    window.seen = {moved: [], full: 0};
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        seen.moved.push(this.dataset.card ?? this.className);
        if (document.querySelector(".centre [data-winner]")) seen.full++;
        return animate.apply(this, how);
    };
}"""


@pytest.mark.parametrize("still", [False, True])
def test_cards_move_unless_motion_is_reduced(open_page, still):
    page = open_page(size=PHONE, pace="fast", reducedMotion=still)
    page.evaluate(WATCH_CARDS)
    page.evaluate(SHORT_PAUSES)
    press_button(page, "Play a rubber")
    while not page.get_by_role("button", name="Last trick").is_enabled():
        take_turn(page)
        wait_for_turn(page)
    press_button(page, "Last trick")
    trick, seen = cards_in(page, "dialog"), page.evaluate("seen")
    if still:
        assert seen["moved"] == []
    else:
        assert seen["moved"].count("packet") == 12
        # Once to the middle, and once to the winner, who is marked by then.
        assert [seen["moved"].count(card) for card in trick] == [2, 2, 2, 2]
        assert seen["full"] == 4


def test_play_goes_on_after_a_reload_and_a_killed_server(start_server, open_page):
    server = start_server()
    page = open_page(seat_link(server.make_table(deals=given())), size=PHONE, on=server)
    take_turn(page)
    take_turn(page)
    version = wait_for_turn(page)
    before = cards_in(page, ".felt")
    page.reload()
    assert (wait_for_turn(page), cards_in(page, ".felt")) == (version, before)

    server.kill()
    expect(page.locator(".connection")).to_contain_text("Reconnecting")
    press(page.locator(LEGAL).first)
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    server.start()
    expect(page.locator(".connection")).to_be_empty()
    assert cards_in(page, ".felt") == before
    take_turn(page)
    expect(page.locator(".fan button")).to_have_count(11)


class CompilingServer(Server):
    module = "tests.web.compiling"


def test_a_table_says_why_it_waits_while_the_bots_are_compiled(tmp_path, open_page):
    with CompilingServer(tmp_path, cwd=Path(__file__).parents[3]) as server:
        client = server.make_table(SOLO | {"W": "club"}, deals=given())
        page = open_page(seat_link(client), on=server)
        take_turn(page, "C")
        expect(page.locator(".notice")).to_contain_text("getting ready")
        (tmp_path / "compiled").touch()
        wait_for_turn(page)
        expect(page.locator(".notice")).to_have_count(0)
