"""Each screen's main path in WebKit, the iPhone's engine, by addresses and visible words."""

import json
import threading

import pytest
from selenium.webdriver import Keys

from cayenne.coach.puzzles import book
from tests.app.evenings.helpers import Organiser
from tests.app.helpers import new_key
from tests.servers import FRIENDS, PATIENCE, Client, wait_for
from tests.site.engines import WORDS_OF, WebKit, every
from tests.site.short_path import (
    open_in_japanese,
    say,
    take_turn,
    wait_to_see,
    walk_the_short_path,
)
from tests.site.visits import version_of
from tests.sites import FileServer
from tests.web.hosts import IMPORT
from tests.web.playing import LEGAL

WATCH = """void ((window.faults = []), ["error", "unhandledrejection"].map(type =>
    addEventListener(type, event => faults.push(String(event.error ?? event.reason)))),
    (console.error = words => faults.push(String(words))))"""
#: As in a home-screen app, whose share sheet keeps what it is given.
HOME_SCREEN = """void Object.defineProperties(navigator, {
    standalone: {value: true},
    maxTouchPoints: {value: 5},
    canShare: {value: () => true},
    share: {value: async ({files}) => { window.shared = files; }},
})"""
CHOOSE_SHARED = """(input => {
    const chosen = new DataTransfer();
    chosen.items.add(shared[0]);
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
})(document.querySelector("input[type=file]"))"""
#: What the scanner's reader makes of the QR code on the screen, once that has worked it out.
READ_CODE = f"""window.code ?? void {IMPORT}("lib/host.js").then(async ({{host}}) => {{
    const read = await (await host.qr()).reader();
    const canvas = Object.assign(document.createElement("canvas"), {{width: 500, height: 500}});
    const pen = canvas.getContext("2d");
    const image = document.querySelector(".paper-code img");
    if (image) pen.drawImage(image, 0, 0, 500, 500);
    window.code = read(pen.getImageData(0, 0, 500, 500));
}})"""
KEY = f"{IMPORT}('lib/api.js').then(api => api.playerKey())"
#: A worker's script, which tells what Python says, and what small modules were made for it.
START_PYTHON = """const exported = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...how) { super(...how); exported.push(...Object.keys(this.exports)); }
};
import("%s")
    .then(runtime => runtime.startPython({}))
    .then(python => postMessage([python.runPython("f'{hash('a')} ab'.upper()"), exported]))
    .catch(error => postMessage([String(error), []]));"""

#: So that the page is all but sure to be left in the middle of a save.
KEEP_SAVING = f"""{IMPORT}("lib/api.js").then(({{api}}) => {{
    addEventListener("pagehide", () => window.wasLeft = true);
    const save = async () => {{
        while (!window.wasLeft) await api("POST", "/pads", {{body: {{}}}}).catch(() => {{}});
    }};
    save();
    return api("GET", "/pads");
}})"""
HAS_SNAPSHOT = """caches.open(`cayenne ${new URL(".", location)}`).then(cache => cache.keys())
    .then(kept => kept.some(({url}) => url.includes("/snapshot/")))"""


class Player:
    def __init__(self, browser):
        self.browser = browser
        wait_to_see(browser, "h1")
        browser.evaluate(WATCH)

    def go(self, path):
        self.browser.evaluate(f"{IMPORT}('lib/router.js').then(it => it.navigate('{path}'))")

    def see(self, words):
        self.browser.wait_for(f"{WORDS_OF}(document.body).includes({json.dumps(words)})")
        assert self.browser.evaluate("faults") == []
        assert say("page.sorry") not in self.browser.texts("h1")
        assert self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def tap(self, key, **values):
        name = json.dumps(say(key, **values))
        is_named = f"one => one.ariaLabel === {name} || {WORDS_OF}(one).includes({name})"
        self.browser.click_one_of(f"{every('a, button, label')}.filter({is_named})")

    def move(self):
        wait_to_see(self.browser, LEGAL)
        take_turn(self.browser, lambda: self.browser.click(LEGAL))

    def address(self, start):
        """What follows the `#`, once it starts so."""
        self.browser.wait_for(f"location.hash.startsWith('#{start}')")
        return self.browser.evaluate("location.hash.slice(1).split('?')[0]")

    def link_on_show(self):
        """What follows its `#`."""
        link = self.browser.wait_for("document.querySelector('input[readonly]')?.value")
        return link.partition("#")[2]


@pytest.fixture
def webkit(tmp_path):
    with WebKit(tmp_path) as browser:
        yield browser


def review_the_deal(player):
    # First, since the rating would wait for the whole of a review.
    player.go("/progress")
    player.browser.wait_for("document.querySelector('.grade-graph polyline')")
    player.go("/rubbers")
    player.tap("review.name")
    player.tap("review.next_decision")
    player.browser.wait_for("document.querySelector('.stepper').dataset.step > 0")
    player.tap("review.share")
    shared = player.link_on_show()
    player.go("/open")
    player.browser.click("textarea")
    player.browser.driver.switch_to.active_element.send_keys(f"(#{shared})", Keys.ENTER)
    player.see(say("review.shared"))
    player.go("/mistakes")
    # The review may not have come to a mistake yet.
    empty = f"{WORDS_OF}(document.body).includes({json.dumps(say('puzzle.mistakes'))})"
    player.browser.wait_for(f"document.querySelector('.puzzle-note .feedback') || {empty}")


def solve_a_puzzle(player):
    player.go("/puzzles")
    player.browser.click("[data-theme=call]")
    player.see(say("puzzle.find_best_call"))
    entry = book.find(player.browser.driver.current_url.split("/")[-1].split("?")[0])
    player.browser.click(f"[data-action={entry.answers[0]}]")
    player.see(say(f"idea.{entry.idea}"))


def run_an_evening(player):
    player.go("/club")
    player.tap("club.new")
    player.browser.click("textarea")
    player.browser.driver.switch_to.active_element.send_keys(
        Keys.ENTER.join(["Ada", "Ben", "Cleo", "Dan"])
    )
    player.browser.wait_for(f"{every('li :checked')}.length === 4")
    player.tap("club.create")
    player.tap("club.start", round=1)
    player.see(say("club.state.playing"))
    evening = player.address("/club/")
    player.tap("post.seats.button")
    player.browser.wait_for("document.querySelector('.club-post img')?.naturalWidth")
    player.tap("page.close")
    player.tap("paper.card")
    player.go(player.browser.wait_for(READ_CODE).partition("#")[2])
    player.see(say("pad.ask.cayenne"))
    player.go(evening)
    player.tap("club.pad.score")
    player.address("/pad/")
    for part in "screen", "print/tables", "":
        player.go(f"{evening}/{part}")
        player.see("Cleo")


def back_up_and_restore(player):
    player.browser.evaluate(HOME_SCREEN)
    player.go("/backup")
    player.tap("backup.save")
    player.see(say("save.shared", name=player.browser.wait_for("window.shared?.[0].name")))
    player.browser.evaluate(CHOOSE_SHARED)
    player.see(say("backup.pads.unchanged", count=1))


def leave_while_saving_and_come_back(player, url):
    browser = player.browser
    player.go("/rubbers")
    browser.click(".rubber a[href^='#/table/']")
    wait_to_see(browser, LEGAL)
    browser.evaluate(KEEP_SAVING)
    browser.open(f"{url}?again#/rubbers")
    wait_to_see(browser, ".rubber")
    browser.driver.back()
    browser.wait_for("window.wasLeft")
    player.move()
    player.see(say("board.deal", number=2))


def test_the_site_with_no_network(webkit, site):
    with FileServer(site) as files:
        walk_the_short_path(webkit, files)
    player = Player(webkit)
    review_the_deal(player)
    solve_a_puzzle(player)
    run_an_evening(player)
    player.go("/lesson")
    player.tap("lesson.experienced")
    wait_to_see(webkit, LEGAL)
    back_up_and_restore(player)
    for path, key in {
        "/rules": "guide.title",
        "/conventions": "conventions.title",
        "/study": "thumb.title",
        "/lesson/done": "lesson.done.title",
        "/pad/blank": "pad.blank.title",
    }.items():
        player.go(path)
        player.see(say(key))
    leave_while_saving_and_come_back(player, files.url)


def play_with_friends(player, server):
    player.tap("home.friends")
    player.tap("new.invite")
    table = player.link_on_show().rpartition("/")[2]
    server.join(table, "N", "Noriko")
    player.see("Noriko")
    player.tap("lobby.fill")
    wait_to_see(player.browser, ".fan button")

    player.go(f"/table/{server.make_table(FRIENDS).id}")
    player.tap("lobby.sit")
    player.see(say("lobby.waiting"))


def play_todays_deals(player, server):
    player.go("/daily")
    player.tap("duplicate.start")
    table = player.address("/table/").rpartition("/")[2]
    player.move()
    player.go("/daily")
    Client(server, table, player.browser.evaluate(KEY)).play_until()
    player.go(f"/results/{table}")
    player.tap("challenge.name")
    player.tap("challenge.make_link")
    player.go(player.link_on_show())
    player.see(say("challenge.own"))


def test_a_server(webkit, server):
    open_in_japanese(webkit, f"{server.url}/", "api/health")
    player, key = Player(webkit), new_key()
    play_with_friends(player, server)
    play_todays_deals(player, server)

    evening = Organiser(server, key=key, season="春のリーグ")
    player.go(f"/device/{key}")
    player.tap("device.join")
    player.see(say("device.joined"))
    # Safari's purge leaves the cookie alone.
    webkit.evaluate("localStorage.clear()")
    open_in_japanese(webkit, f"{server.url}/", "api/health")
    player = Player(webkit)
    player.go("/club")
    player.see("春のリーグ")
    player.go(f"/club/{evening.id}/season")
    player.see("春のリーグ")


def test_two_screens_asked_for_before_the_styles_that_they_share(webkit, site):
    reached, released, done = (threading.Event() for _ in range(3))

    def hold(path):
        if "duplicate.css" in path:
            reached.set()
            released.wait(PATIENCE)
        # These screens are drawn before Python has come.
        elif "/python/" in path:
            done.wait(PATIENCE)

    with FileServer(site) as files:
        files.before = hold
        try:
            open_in_japanese(webkit, files.url, "version.txt")
            player = Player(webkit)
            player.tap("daily.name")
            wait_for(reached.is_set)
            webkit.evaluate("location.hash = '/challenge'")
            webkit.evaluate(f"{IMPORT}('duplicate/challenges.js').then(() => true)")
            released.set()
            player.see(say("challenge.intro"))
        finally:
            done.set()


def test_python_starts_in_a_worker_without_the_trampoline_that_crashes_ios_18(webkit, site):
    with FileServer(site) as files:
        webkit.open(f"{files.url}version.txt")
        script = START_PYTHON % f"{files.url}{version_of(site)}/offline/static/runtime.js"
        start = f"""new Promise(done => {{
            const script = URL.createObjectURL(new Blob([{json.dumps(script)}]));
            new Worker(script, {{type: "module"}}).onmessage = event => done(event.data);
        }})"""
        said, exported = webkit.evaluate(start)
        wait_for(lambda: webkit.evaluate(HAS_SNAPSHOT))
        # The hash of a text is drawn by lot, so the same one shows that the snapshot was taken up.
        assert webkit.evaluate(start)[0] == said
    assert said.endswith(" AB")
    assert "trampoline_call" not in exported
