"""Four phones, two of them WebKit, play a deal on the server, and keep it when that has gone."""

import json
from contextlib import ExitStack

import pytest

from tests.app.helpers import play_until
from tests.servers import Client
from tests.site.engines import Chromium, WebKit
from tests.site.short_path import VERSION, say, wait_to_see
from tests.site.test_webkit import KEY, Player
from tests.site.visits import NO_THINKER
from tests.web.playing import LEGAL

NAMES = {"S": "あき", "N": "なお", "E": "えみ", "W": "わたる"}
SETTINGS = {"language": "ja", "pace": "instant", "reducedMotion": True}
#: For a WebKit that stays online, and would otherwise download the whole site.
NO_INSTALLING = "void (navigator.serviceWorker.register = () => new Promise(() => {}))"
CODE = r"document.body.innerText.match(/\d{4}\s\d{4}\s\d{4}/)?.[0]"


class Tab(Chromium):
    """One of the test's own phones, behind the engines' interface."""

    def __init__(self, page):
        self.page = page


@pytest.fixture
def phones(open_phone, files, tmp_path):
    """By seat. Each knows its player's name, and has yet to open the site."""
    with ExitStack() as running:
        found = {seat: Tab(open_phone(f"{files.url}version.txt")) for seat in "SW"}
        for seat in "NE":
            (tmp_path / seat).mkdir()
            found[seat] = running.enter_context(WebKit(tmp_path / seat))
            found[seat].open(f"{files.url}version.txt")
        for seat, phone in found.items():
            settings = json.dumps(SETTINGS | {"name": NAMES[seat]})
            phone.evaluate(f"localStorage.setItem('cayenne.v1.settings', '{settings}')")
        yield found


def arrive(phone, link):
    phone.open(link)
    return Player(phone)


def enter_code(phone, files, code):
    player = arrive(phone, files.url)
    player.tap("open.either")
    phone.click("textarea")
    phone.driver.switch_to.active_element.send_keys(code)
    player.tap("open.go")
    return player


def move_on_the_page(phone):
    wait_to_see(phone, LEGAL)
    version = phone.evaluate(VERSION)
    phone.click(LEGAL)
    phone.wait_for(f"{VERSION} !== '{version}'")


def see_the_rubber(player, seat):
    player.go("/rubbers")
    player.see(say("history.deals", count=1))
    [row] = player.browser.texts(".rubber")
    assert [name for name in NAMES.values() if name not in row] == [NAMES[seat]]


def test_four_friends_play_a_deal_and_all_keep_it(phones, files, server):
    host = arrive(phones["S"], f"{files.url}#/new?friends")
    phones["S"].evaluate(NO_THINKER)
    host.tap("new.invite")
    invitation = host.link_on_show()
    players = {seat: arrive(phones[seat], f"{files.url}#{invitation}") for seat in "EW"}
    for seat in players:
        phones[seat].evaluate(NO_THINKER)
    phones["E"].evaluate(NO_INSTALLING)
    players["N"] = enter_code(phones["N"], files, phones["S"].wait_for(CODE))
    for seat in players:
        phones[seat].click(f".lobby-seat button[data-key={seat}]")
        host.see(NAMES[seat])
    players["S"] = host

    # Each makes a move on the page, and the rest go straight to the server.
    table = invitation.rpartition("/")[2]
    clients = {seat: Client(server, table, phone.evaluate(KEY)) for seat, phone in phones.items()}
    moved = set()
    while moved != set(phones):
        move_on_the_page(phones[seat := clients["S"].view()["turn"]])
        moved.add(seat)
    play_until(clients, lambda view: view["finished_deals"])
    for phone in phones.values():
        wait_to_see(phone, ".result")

    # WebKit cannot be taken offline by itself, so the site goes too.
    north = phones["N"]
    north.wait_for("navigator.serviceWorker.controller?.state === 'activated'")
    server.stop()
    files.stop()
    offline = arrive(north, f"{files.url}?again#/rubbers")
    see_the_rubber(offline, "N")
    offline.tap("review.name")
    offline.see(say("review.to_table"))
    offline.tap("review.next_decision")
    wait_to_see(north, ".verdict p b")
    north.open("about:blank")

    files.start()
    for seat in "SEW":
        see_the_rubber(players[seat], seat)
