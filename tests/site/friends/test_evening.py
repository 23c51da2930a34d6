"""Evenings and pads that start on the site, and go to its server."""

from playwright.sync_api import expect

from tests.app.backup.players import Player
from tests.app.evenings.helpers import TEN
from tests.app.pads.helpers import entry
from tests.servers import wait_for
from tests.web.evenings.helpers import Guest
from tests.web.evenings.test_paper import link_on, paste
from tests.web.hosts import Site
from tests.web.pages import check_fits

KEY = "JSON.parse(localStorage['cayenne.v1.playerKey'])"


class Phone(Guest):
    def __init__(self, page, language):
        self.page, self.language = page, language

    def go(self, path):
        self.page.evaluate("path => { location.hash = path; }", path)

    @property
    def id(self):
        return self.page.url.partition("#")[2].partition("?")[0].split("/")[2]

    def on(self, host):
        return Player(host, self.page.evaluate(KEY))

    @property
    def device(self):
        return self.on(Site(self.page.url.partition("#")[0].partition("/games")[0], self.page))

    def score(self, round, table, tricks):
        self.open_pad(table, round)
        self.deal("H", "S", tricks, 3)
        self.go_back()

    def agree(self, key):
        self.page.get_by_role("dialog").get_by_role("button", name=self.say(key)).click()

    def shared_link(self):
        link = self.page.get_by_role("dialog").locator(".share input").first.input_value()
        self.tap("page.close")
        return link

    def share_evening(self):
        self.tap("club.menu")
        self.tap("club.share")
        return self.shared_link()


def averages(evening):
    return [(line["players"], line["average"]) for line in evening.view()["standings"]]


def test_ten_people_run_an_evening_and_the_organiser_outlasts_the_server(open_phone, files, server):
    boss = Phone(open_phone("/club/new", language="ja"), "ja")
    page = boss.page
    page.locator("textarea").fill("\n".join(TEN))
    expect(page.locator(".names-list li:has(:checked)")).to_have_text(TEN)
    page.get_by_label(boss.say("club.length")).select_option("1")
    page.get_by_text(boss.say("club.more")).click()
    page.get_by_label(boss.say("club.season")).fill("春")
    boss.tap("club.create")
    boss.start_round(1)
    [here] = boss.device.evenings()
    here.scorer(1).add(entry("H", "S", 8, 3))
    assert boss.on(server).evenings() == []

    # The first try is stored, and its answer is lost.
    page.route("**/live/uploads", lambda route: (route.fetch(), route.abort()), times=1)
    boss.tap("club.menu")
    boss.tap("club.share")
    boss.expect_text(".toast", "live.not_shared")
    link = boss.share_evening()
    [there] = boss.on(server).evenings()
    assert (boss.id, there.table(1)["deals"]) == (there.id, 1)

    guests = {}
    for table in 2, 1:
        guests[table] = Phone(open_phone(f"{link}?token={there.token(table)}"), "en")
    guests[2].score(1, 2, 9)
    boss.catch_up()
    boss.start_round(2)
    expect(boss.table(1, round=2)).to_be_visible()
    guests[1].page.goto(f"{link}?token={there.token(1)}")
    guests[1].score(2, 1, 10)
    there.scorer(2).add(entry("H", "S", 5, 3))
    guests[1].go(f"/club/{there.id}/season")
    expect(guests[1].column(2)).to_have_count(10)
    boss.catch_up()
    boss.start_round(3)
    wait_for(lambda: here.view()["current"] == 3)
    standings = averages(there)
    assert averages(here) == standings

    # The organiser has the pad open when the server goes.
    boss.open_pad(1, 3)
    server.kill()
    boss.deal("H", "S", 7, 3)
    boss.go_back()
    boss.tap("live.carry_on")
    boss.agree("live.carry_on.yes")
    wait_for(lambda: here.table(1)["deals"] == 1)
    assert boss.id == here.id
    here.scorer(2).add(entry("H", "S", 11, 3))
    boss.catch_up()
    boss.tap("club.finish")
    boss.expect_text(".club h2", "club.standings.final")

    server.start()
    assert boss.share_evening() == link
    assert averages(there) == averages(here) != standings
    guests[2].catch_up()
    guests[2].expect_text(".club h2", "club.standings.final")

    server.kill()
    # For a second, the page still trusts its last look at the server.
    page.wait_for_timeout(1000)
    boss.go("/club")
    expect(page.locator(".club-entry")).to_have_count(1)
    page.locator(".club-entry").click()
    boss.expect_text(".club-notice", "live.copy.cut_off")
    expect(boss.column(2)).to_have_count(10)
    check_fits(page)


def test_cards_outlast_sharing_and_no_score_is_lost_with_the_servers_evening(open_phone, server):
    boss = Phone(open_phone("/club/new"), "en")
    page = boss.page
    page.locator("textarea").fill("\n".join(TEN))
    expect(page.locator(".names-list li:has(:checked)")).to_have_text(TEN)
    boss.tap("club.create")
    boss.start_round(1)
    [here] = boss.device.evenings()
    boss.table(1, 1).get_by_role("button", name=boss.say("paper.card")).click()
    scorer = Phone(open_phone(link_on(boss)), "en")
    boss.tap("page.close")
    scorer.deal("H", "S", 8, 3)
    scorer.tap("paper.so_far")
    result = link_on(scorer)

    boss.share_evening()
    paste(boss, result)
    wait_for(lambda: here.table(1)["deals"] == 1)

    boss.open_pad(2, 1)
    page.route(f"{server.url}/**/edits", lambda route: route.abort())
    boss.deal("H", "S", 9, 3)
    [there] = boss.on(server).evenings()
    there.request("DELETE", there.path).raise_for_status()
    boss.go(result.partition("#")[2])
    boss.expect_text("#screen", "paper.out_of_reach")
    boss.link("club.back_to", title=boss.say("club.name")).click()
    boss.tap("live.carry_on")
    boss.agree("live.carry_on.yes")
    wait_for(lambda: here.table(2)["deals"] == 1)
    paste(boss, result)
    boss.expect_text("body", "paper.fate.already", round=1, table=1)


def test_a_shared_pad_keeps_its_queue_and_once_taken_back_is_still_deleted_on_both_hosts(
    open_phone, server
):
    owner = Phone(open_phone("/pad"), "en")
    page = owner.page
    owner.tap("pad.start")
    owner.deal("H", "S", 7, 3)
    page.locator("[data-key=share]").dblclick()
    owner.shared_link()
    assert [pad["id"] for pad in owner.on(server).pads()] == [owner.id]

    def deals(player):
        return [pad["deals"] for pad in player.get("/pads").json()["pads"]]

    page.route(f"{server.url}/**", lambda route: route.abort())
    owner.deal("H", "S", 8, 3)
    page.reload()
    owner.expect_points(7, 0)
    owner.expect_text(".pad-notices", "pad.waiting", count=1)
    page.unroute(f"{server.url}/**")
    owner.catch_up()
    wait_for(lambda: deals(owner.device) == [2])
    assert deals(owner.on(server)) == [2]

    page.route(f"{server.url}/**", lambda route: route.abort())
    owner.deal("H", "S", 9, 3)
    owner.tap("live.carry_on")
    owner.agree("live.carry_on.yes")
    wait_for(lambda: deals(owner.device) == [3])
    assert deals(owner.on(server)) == [2]
    owner.tap("pad.menu")
    owner.tap("pad.delete_pad")
    owner.agree("pad.delete")
    expect(owner.button("pad.start")).to_be_visible()
    page.unroute(f"{server.url}/**")
    owner.catch_up()
    wait_for(lambda: deals(owner.device) == deals(owner.on(server)) == [])
