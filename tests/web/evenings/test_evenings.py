"""A club evening, as its organiser and its players see it."""

import csv
import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.app.evenings.helpers import TEN, Organiser
from tests.app.pads.helpers import entry
from tests.servers import Client
from tests.web.evenings.helpers import Guest
from tests.web.playing import take_turn

KEY = "JSON.parse(localStorage['cayenne.v1.playerKey'])"


def names_at(view, round, table, seats="NESW"):
    names = {player["id"]: player["name"] for player in view["roster"]}
    return [names[view["rounds"][round - 1]["tables"][table - 1]["seats"][seat]] for seat in seats]


def made_on_the_page(host, phone):
    """Ten players, and one deal a round."""
    page = phone.page
    page.locator("textarea").fill("\n".join(f"{n}. {name}" for n, name in enumerate(TEN, start=1)))
    expect(page.locator(".names-list li:has(:checked)")).to_have_text(TEN)
    page.get_by_label(phone.say("club.length")).select_option("1")
    page.get_by_text(phone.say("club.more")).click()
    page.get_by_label(phone.say("club.season")).fill("春")
    phone.tap("club.create")
    expect(phone.table(2, round=1)).to_be_visible()
    return Organiser(host, key=page.evaluate(KEY), id=page.url.rsplit("/", 1)[1])


def score_on_the_page(phone, round, table, tricks):
    phone.open_pad(table, round)
    # The fourth suit: a point a trick, and 2 for the honours.
    phone.deal("H", "S", tricks, 3)
    phone.expect_text(".pad-board", "club.table_done")
    phone.go_back()


def saved_names(phone):
    """In the order of the standings, as CSV. The workbook must agree."""
    phone.tap("club.menu")
    rows = list(csv.reader(io.StringIO(phone.saved("club.export.standings").decode("utf-8-sig"))))
    phone.tap("club.menu")
    sheet = openpyxl.load_workbook(io.BytesIO(phone.saved("pad.export.xlsx"))).active
    assert [cell.value for cell in sheet["B"][-10:]] == [row[1] for row in rows[1:]]
    return [row[1] for row in rows[1:]]


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_one_device_keeps_an_evening_and_saves_its_results(host, open_page):
    phone = Guest(open_page, "/club/new", "ja")
    organiser = made_on_the_page(host, phone)
    phone.start_round(1)
    score_on_the_page(phone, 1, 1, 8)
    [north] = names_at(organiser.view(), 1, 1, "N")
    phone.show("standings")
    phone.page.reload()
    phone.expect_average(north, "+4.00")
    assert saved_names(phone) == phone.column(2).all_text_contents()


def test_a_whole_evening(server, open_page):
    phone = Guest(open_page, "/club", "ja")
    page = phone.page
    phone.link("club.new").click()
    organiser = made_on_the_page(server, phone)
    results = {name: {} for name in TEN}

    def note(round, table, lead):
        names = names_at(organiser.view(), round, table)
        for name, sign in zip(names, (1, -1, 1, -1), strict=True):
            results[name][round] = sign * lead

    def play(round):
        phone.start_round(round)
        expect(phone.link("club.pad.score", phone.table(1, round))).to_be_visible()
        for table in (2, 1):
            if round == table == 1:
                score_on_the_page(phone, round, table, 8)
            else:
                organiser.scorer(table).add(entry("H", "S", 6 + round + table, 3))
            note(round, table, round + table + 2)

    play(1)
    play(2)
    leaver = names_at(organiser.view(), 3, 1)[0]
    phone.show("players")
    page.get_by_role("switch", name=leaver).click()
    phone.expect_text(".club h2", "club.present", count=9)
    phone.show("seats")
    play(3)
    assert 3 not in results[leaver]

    for _ in range(2):
        phone.tap("club.round.earlier")
    phone.open_pad(1, 1, "club.pad.correct")
    phone.tap("club.pad.correct_deal", deal=1)
    phone.count("tricks", "NS", 1)
    phone.save()
    phone.go_back()
    # East–West's 6 tricks and slam are a game, and 3 more carried over.
    note(1, 1, -13)
    phone.tap("club.finish")
    phone.expect_text(".club h2", "club.standings.final")
    page.reload()
    averages = {name: sum(own.values()) / len(own) for name, own in results.items()}
    for name, average in averages.items():
        phone.expect_average(name, f"{average:+.2f}".replace("-", "−") if average else "0.00")
    order = phone.column(2).all_text_contents()

    assert saved_names(phone) == [name.removesuffix(" †") for name in order]
    phone.link("club.season.standings").click()
    expect(page.locator("#screen h1")).to_have_text("春")
    expect(phone.column(2)).to_have_count(10)
    page.goto("/#/club")
    phone.link("club.again.short").click()
    expect(page.locator(".names-list li:has(:checked)")).to_have_text(TEN)


def test_a_phone_scores_its_table_and_finds_its_next_seat(server, open_page):
    organiser = Organiser(server, TEN[:8], deals=2)
    view = organiser.view()
    phone = Guest(open_page, f"/club/{organiser.id}?token={organiser.token(2)}")
    page, [me] = phone.page, names_at(view, 1, 2, "E")
    page.get_by_label("Choose your name").select_option(label=me)
    expect(page.locator(".club-mine strong").first).to_have_text("Table 2, East")
    assert "token" not in page.url
    organiser.start()
    expect(phone.link("club.pad.read", phone.table(1, round=1))).to_be_visible()
    phone.open_pad(2, 1)
    phone.deal("H", "S", 7, 3)

    # The last deal is entered with no connection, and the pad is left before it is sent.
    page.route("**/api/pads/*/edits", lambda route: route.abort())
    phone.deal("H", "S", 8, 3)
    phone.go_back()
    expect(phone.link("club.unsent", round=1, table=2)).to_be_visible()
    page.unroute("**/api/pads/*/edits")
    phone.catch_up()
    expect(phone.link("club.unsent", round=1, table=2)).to_have_count(0)
    assert organiser.scorer(2).totals() == [(3, 0), (7, 0)]

    for _ in range(2):
        organiser.scorer(1).add(entry("H", "S", 7, 3))
    phone.catch_up()
    [(table, seat)] = [(t, s) for t in (1, 2) for s in "NESW" if names_at(view, 2, t, s) == [me]]
    phone.expect_text(".club-mine p:first-child", "club.seat", table=table, seat=seat)
    phone.show("standings")
    phone.expect_average(me, "−7.00")


def test_duplicate_on_a_pad_and_online(server, open_page):
    organiser = Organiser(server, TEN[:5], deals=2, duplicate=True, bots="random")
    organiser.start()
    boards = organiser.scorer(1).view()["event"]["boards"]
    scorer = Guest(open_page, f"/club/{organiser.id}?token={organiser.token(1)}")
    scorer.open_pad(1, 1)
    # What the page works out by itself must be what the application then does.
    scorer.page.context.set_offline(True)
    for board in boards:
        scorer.expect_points(*board["before"]["points"].values())
        scorer.choose("grand")
        scorer.count("tricks", "NS", 7)
        scorer.save()
    totals = scorer.page.locator(".pad-deal .pad-total").all_text_contents()
    scorer.page.context.set_offline(False)
    expect(scorer.page.locator(".pad-notice")).to_have_count(0)
    assert totals == [str(total) for deal in organiser.scorer(1).totals() for total in deal]

    player = Guest(open_page, f"/club/{organiser.id}?token={organiser.token(2)}")
    player.tap("club.play")
    player.page.locator(".dialog-body .button").click()
    player.expect_text(".purpose", "club.where", round=1, table=2)
    take_turn(player.page)
    player.go_back()
    player.tap("club.play")
    expect(player.page.locator(".table-layout")).to_be_visible()

    ticket = organiser.ask_for_seat(
        max(filter(None, organiser.table(2)["seats"].values())), player.page.evaluate(KEY)
    )
    Client(server, **ticket.json()).play_until(lambda view: view["status"] == "over")
    player.page.goto(f"/#/club/{organiser.id}")
    player.tap("club.round.earlier")
    lines = [line for board in organiser.view()["rounds"][0]["boards"] for line in board["lines"]]
    expect(player.column(5)).to_have_text([f"{line['result']['NS']:g}" for line in lines])
    assert len(lines) == 4


def test_a_table_that_the_organiser_closes_leads_back(server, open_page):
    organiser = Organiser(server, TEN[:4], online=True)
    organiser.start()
    player = Guest(open_page, f"/club/{organiser.id}?token={organiser.token(1)}")
    player.tap("club.play")
    player.page.locator(".dialog-body .button").first.click()
    expect(player.page.locator(".table-layout")).to_be_visible()
    organiser.change("set_table", round=1, table=1, online=False)
    expect(player.link("club.pad.score")).to_be_visible()


def test_nobody_is_offered_the_sheet_of_boards_that_they_have_yet_to_play(server, open_page):
    organiser = Organiser(server, TEN[:8], rounds=2, deals=2, duplicate=True)
    [me] = names_at(organiser.start(), 2, 2, "N")
    phone = Guest(open_page, f"/club/{organiser.id}?token={organiser.token(1)}")
    page, sheets = phone.page, phone.page.locator("a[href^='#/pad/']")
    expect(sheets).to_have_count(1)
    organiser.start(2, force=True)
    scorer = organiser.scorer(1)
    scorer.add(entry(scorer.view()["event"]["boards"][0]["cayenne"], "grand", 9))
    phone.catch_up()
    phone.expect_text(".club-mine", "club.me.ask_again")
    expect(sheets).to_have_count(0)
    page.get_by_label("Choose your name").select_option(label=me)
    phone.expect_text(".club-mine", "club.me.scan_to_score")
    expect(sheets).to_have_count(0)

    page.goto(f"/#/club/{organiser.id}?token={organiser.view()['links']['organiser']}")
    expect(phone.table(1, round=2)).to_contain_text(phone.say("club.pad.later"))
    expect(sheets).to_have_count(1)
    page.get_by_label("Choose your name").select_option(label="I am not playing")
    expect(sheets).to_have_count(2)


def test_a_co_organiser_seats_latecomers_and_makes_the_seasons_next_evening(server, open_page):
    organiser = Organiser(server, TEN[:4], rounds=1, season="Spring")
    organiser.start()
    link = organiser.change("add_players", names=TEN[4:8])["links"]["organiser"]
    phone = Guest(open_page, f"/club/{organiser.id}?token={link}")
    page = phone.page
    phone.tap("club.waiting.seat", table=2)
    expect(phone.link("club.pad.score", phone.table(2, round=1))).to_be_visible()

    page.goto("/#/club/new")
    page.locator("textarea").fill("\n".join(TEN[:4]))
    page.get_by_text(phone.say("club.more")).click()
    page.get_by_label(phone.say("club.season")).fill("Spring")
    phone.tap("club.create")
    expect(page.locator(".club-tabs")).to_be_visible()
    theirs = Organiser(server, key=page.evaluate(KEY), id=page.url.rsplit("/", 1)[1])
    theirs.start()
    won = {"points": {"NS": 0, "EW": 0}, "games": {"NS": 4, "EW": 0}}
    theirs.change("enter_score", round=1, table=1, score=won)
    assert len(organiser.public("/season").json()["evenings"]) == 1

    page.evaluate("() => { navigator.wakeLock.request = async () => { window.isAwake = true; }; }")
    page.goto(f"/#/club/{theirs.id}/screen")
    page.wait_for_function("() => window.isAwake")


#: Presses a button and, as soon as the screen answers, tells whether that spot takes another tap.
SECOND_TAP = """async (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const label = button.textContent;
    button.click();
    while (button.checkVisibility() && button.textContent === label) {
        await new Promise((done) => setTimeout(done));
    }
    return Boolean(document.elementFromPoint(x + width / 2, y + height / 2).closest("#screen"));
}"""


def test_a_double_tap_does_not_press_what_comes_up_under_the_finger(server, open_page):
    organiser = Organiser(server, TEN[:6], rounds=2)
    phone = Guest(open_page, f"/club/{organiser.id}?key={organiser.key}")
    assert not phone.button("club.start", round=1).evaluate(SECOND_TAP)
    # A tap on a row of the roster would mark that player as gone, and reseat everyone.
    phone.show("players")
    phone.tap("club.add")
    phone.page.locator("dialog textarea").fill("\n".join(TEN[6:8]))
    assert not phone.button("club.add.yes").evaluate(SECOND_TAP)
    phone.button("club.waiting.seat", table=2).click(trial=True)
    assert not phone.button("club.waiting.seat", table=2).evaluate(SECOND_TAP)
