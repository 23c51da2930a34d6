"""What a new phone fetches on the way from a link. With `-s`, the sizes are printed."""

import pytest
from playwright.sync_api import expect

from tests.app.evenings.helpers import TEN, Organiser
from tests.app.pads.helpers import NS_GAME, Scorer
from tests.site.friends.test_evening import Phone
from tests.web.hosts import IMPORT
from tests.web.playing import given, wait_for_turn

GUESTS_BYTES = 500_000


def see_a_pad(guest):
    expect(guest.page.locator(".pad-tile")).to_have_count(4)


def to_a_seat(server, arrive, open_phone):
    seats = {"N": "open", "E": "random", "S": "me", "W": "random"}
    guest = arrive(f"/table/{server.make_table(seats, deals=given(dealer='N')).id}")
    guest.page.get_by_role("group", name="北").get_by_role("button").click()
    wait_for_turn(guest.page)


def to_a_shared_pad(server, arrive, open_phone):
    pad = Scorer(server, NS_GAME)
    see_a_pad(arrive(f"/pad/{pad.id}?token={pad.token}"))


def at_an_evening(server, arrive, *, online):
    evening = Organiser(server, TEN[:8], deals=2, online=online)
    evening.start()
    return arrive(f"/club/{evening.id}?token={evening.token(1)}")


def to_an_evenings_pad(server, arrive, open_phone):
    guest = at_an_evening(server, arrive, online=False)
    guest.open_pad(1, 1)
    see_a_pad(guest)


def to_an_evenings_seat(server, arrive, open_phone):
    guest = at_an_evening(server, arrive, online=True)
    guest.tap("club.play")
    guest.page.get_by_role("dialog").locator(".dialog-body button").first.click()
    expect(guest.page.get_by_role("toolbar").get_by_role("button").first).to_be_visible()


def to_a_cards_pad(server, arrive, open_phone):
    evening = Organiser(server, TEN[:8], deals=2)
    card = evening.request("GET", f"{evening.path}/cards").json()["cards"][0]
    pack = f"card => {IMPORT}('evenings/paper/links.js').then(links => links.cardWord(card))"
    see_a_pad(arrive(f"/card/{open_phone('/open').evaluate(pack, card)}"))


@pytest.mark.parametrize(
    "way", [to_a_seat, to_a_shared_pad, to_an_evenings_pad, to_an_evenings_seat, to_a_cards_pad]
)
def test_a_guest_needs_no_python(way, open_phone, files, server):
    guest, asked = Phone(open_phone(f"{files.url}version.txt", language="ja"), "ja"), []
    # Not each response: one that the page gave up on leaving a screen has no body to read.
    guest.page.on("requestfinished", asked.append)

    def arrive(path):
        guest.page.goto(f"{files.url}#{path}")
        return guest

    way(server, arrive, open_phone)
    assert guest.page.workers == []
    replies = [request.response() for request in list(asked)]
    size = sum({one.url: len(one.body()) for one in replies if one.status == 200}.values())
    print(f"\n{way.__name__}: {size / 1000:.0f} KB")
    assert size < GUESTS_BYTES
