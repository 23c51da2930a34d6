import json
import re

from playwright.sync_api import expect

from tests.app.backup.players import Player
from tests.coach import blunders
from tests.web.pages import PHONE, check_accessible, check_fits


def ended_with_its_blunders(player):
    """A rubber that ends after the record's deals, none of which has been rated."""
    south = player.import_record(blunders.PATH.read_bytes(), seat="S")
    header, line = map(json.loads, player.backup().splitlines())
    south.delete("")
    count = len(blunders.RECORD.finished)
    line |= {"deals": line["deals"][:count], "length": count, "ratings": []}
    player.restore("\n".join(map(json.dumps, (header, line))))
    return player.rubbers()[0]


def test_from_an_ending_to_its_costliest_card_and_to_the_graph(server, open_page):
    player = Player(server)
    south = ended_with_its_blunders(player)
    page = open_page(f"/progress?key={player.key}", size=PHONE, language="ja")
    expect(page.locator(".standing")).to_be_visible()
    page.goto(f"/#/table/{south.id}")
    expect(page.locator(".luck")).to_contain_text(re.compile(r"味方 \d\.\d.*相手 \d\.\d"))
    check_fits(page)
    check_accessible(page)
    page.get_by_role("link", name="惜しい手").click()
    expect(page.locator(".stepper")).to_have_attribute("data-step", str(blunders.DISCARD))
    page.go_back()
    page.get_by_role("link", name="段級位").click()
    expect(page.locator(".standing .grade")).to_have_text(re.compile(r"\d+級？"))
    expect(page.locator(".grade-graph")).to_be_in_viewport(ratio=1)
    expect(page.locator(".latest tbody tr")).to_have_count(1)
    check_fits(page)
    check_accessible(page)
