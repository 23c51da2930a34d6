"""The static site's size, start, speed and memory in Chromium: `python -m benchmarks.site`.

The site comes from a plain file server on loopback, which compresses nothing. To measure another
checkout's in turn with it, build that one's site, and name both:

    CAYENNE_EARLIER=../earlier python -m benchmarks.site --earlier ../earlier/dist/site
"""

import argparse
import json
import os
import pickle
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page

from benchmarks import earlier
from benchmarks.phone import (
    MEGABYTE,
    PLAY_A_RUBBER,
    browser,
    heaps,
    opened,
    slow_link,
    spread,
    tab_peak,
    watch_heaps,
)
from cayenne import Rubber, View, bots
from cayenne.offline import jobs
from cayenne.offline.build.folder import write_site
from cayenne.offline.build.site import build_site
from cayenne.rules import Action
from tests.sites import FileServer
from tests.web.playing import LEGAL, given, press_button, take_turn, wait_for_turn

#: West names the contract and North leads, so a first turn waits for partner's first card.
DEAL_FROM_WEST = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.values?.[0] === "POST" && message.values[1] === "/tables") {
            const body = JSON.parse(new TextDecoder().decode(message.values[4]));
            message.values[4] = new TextEncoder().encode(JSON.stringify({ ...body, deals: DEALS }));
        }
        postMessage.call(this, message);
    };
}""".replace("DEALS", json.dumps(given(dealer="W")))
#: By the page's own clock, which starts at the link.
SECONDS_UNTIL = """(selector) => new Promise(function look(done) {
    if (document.querySelector(selector)?.checkVisibility()) done(performance.now() / 1000);
    else setTimeout(look, 10, done);
})"""
WARM_UP_MOVES = 40
HAND = ".table-layout .fan button"
#: A stored table shows this before Python is up.
TAPPABLE = ".felt[data-own-turn] [data-action]:not([aria-disabled=true])"
#: Gives how many there were.
DELETE_SNAPSHOTS = """async () => {
    const cache = await caches.open(`cayenne ${new URL(".", location)}`);
    const found = (await cache.keys()).filter(({ url }) => url.includes("snapshot"));
    return (await Promise.all(found.map((request) => cache.delete(request)))).length;
}"""
START_REVIEW = "({ id, token }) => api('POST', `/tables/${id}/review`, { token })"
REVIEW_SO_FAR = "({ id, token }) => api('GET', `/tables/${id}/review`, { token })"
THINK = """async (jobs) => {
    const { Supervisor } = await import(new URL("offline/static/host/supervisor.js", version));
    const script = new URL("offline/static/host/think-worker.js", version);
    const worker = new Supervisor(script, { progress() {}, interpreter() {} });
    const results = [];
    for (const job of jobs) {
        const start = performance.now();
        const answer = await worker.call("think", Uint8Array.from(job), "urgent");
        results.push([(performance.now() - start) / 1000, [...answer]]);
    }
    return results;
}"""
#: From a card's being pressed to the table's showing the version that has it, and any long task.
WATCH_MOVES = """() => {
    window.waits = [];
    window.freezes = [0];
    const note = (tasks) => freezes.push(...tasks.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    addEventListener("click", ({ target }) => {
        const start = performance.now();
        if (!target.closest("[data-action]")) return;
        const shown = () => document.querySelector(".table-layout").dataset.version;
        const before = shown();
        const look = () =>
            shown() === before ? setTimeout(look, 1) : waits.push(performance.now() - start);
        look();
    }, true);
}"""

#: Each has a row's name, and one figure for it.
Figures = Iterator[tuple[str, float]]


class Site(NamedTuple):
    name: str
    server: FileServer
    #: A browser's, which the latest first visit left with a table in play.
    profile: Path

    @property
    def table_file(self) -> Path:
        return self.profile / "table's address"


def first_visit(site: Site, options: argparse.Namespace) -> Figures:
    shutil.rmtree(site.profile, ignore_errors=True)
    site.server.log.clear()
    with browser(site.profile) as device, slow_link(site.server, options.megabits):
        device.add_init_script(DEAL_FROM_WEST)
        page = device.new_page()
        page.goto(site.server.url, wait_until="commit")
        yield "first visit, to the home page (s)", page.evaluate(SECONDS_UNTIL, ".hero")
        # Python's pieces are on their way by now, but nothing on show waited for them.
        painted = [sent.size for sent in site.server.log if "/python/" not in sent.path]
        press_button(page, "Play a rubber")
        yield "first visit, to a hand of cards (s)", page.evaluate(SECONDS_UNTIL, HAND)
        yield "first visit, to a turn after partner's lead (s)", page.evaluate(SECONDS_UNTIL, LEGAL)
        page.evaluate("navigator.serviceWorker.ready")
        yield "the first paint (KB)", sum(painted) / 1000
        yield "a whole first visit (MB)", sum(sent.size for sent in site.server.log) / MEGABYTE
        yield "the tab's peak on a first visit (MB)", tab_peak()
        page.wait_for_timeout(1000)
        kept = page.evaluate("navigator.storage.estimate()")["usage"]
        yield "kept on the device (MB)", kept / MEGABYTE
        site.table_file.write_text(page.url)


def restart(site: Site, _: argparse.Namespace) -> Figures:
    """In a newly started browser, from the table's address."""
    with browser(site.profile) as device:
        page = device.new_page()
        page.goto(site.table_file.read_text(), wait_until="commit")
        yield "restart, to a table that takes a tap (s)", page.evaluate(SECONDS_UNTIL, TAPPABLE)
        press_button(page, "Hint")
        yield "restart, to Python's answering (s)", page.evaluate(SECONDS_UNTIL, LEGAL)
        yield "restart, to a hint (s)", page.evaluate(SECONDS_UNTIL, ".hint .reason")
        yield "the tab's peak after a restart (MB)", tab_peak()


def restart_without_snapshots(site: Site, _: argparse.Namespace) -> Figures:
    with browser(site.profile) as device:
        page = device.new_page()
        page.goto(f"{site.server.url}version.txt")
        assert page.evaluate(DELETE_SNAPSHOTS) == 2
        page.goto(site.table_file.read_text(), wait_until="commit")
        page.evaluate(SECONDS_UNTIL, TAPPABLE)
        press_button(page, "Hint")
        yield "with no snapshots, to a hint (s)", page.evaluate(SECONDS_UNTIL, ".hint .reason")
        # They are being stored again.
        page.wait_for_timeout(1000)


def expert(site: Site, options: argparse.Namespace) -> Figures:
    # These load the networks, and let the browser finish compiling the kernels.
    warm_up = _views(WARM_UP_MOVES, seed=2)
    views = warm_up + _views(options.moves, seed=1)
    work = [list(pickle.dumps(partial(jobs.choose, "expert", view, 1))) for view in views]
    with browser(site.profile) as device:
        page = opened(device.new_page(), f"{site.server.url}#/pad")
        page.evaluate("api('GET', '/pads')")
        in_browser = page.evaluate(THINK, work)[len(warm_up) :]
    there = statistics.mean(seconds for seconds, _ in in_browser)
    yield "expert's choice in Chromium (ms)", 1000 * there
    if site.name == "today" or "CAYENNE_EARLIER" in os.environ:
        native = [_choose_natively(site, view) for view in views][len(warm_up) :]
        chosen = [pickle.loads(bytes(answer))[0] for _, answer in in_browser]
        assert chosen == [action for _, action in native]
        here = statistics.mean(seconds for seconds, _ in native)
        yield "the same choice natively (ms)", 1000 * here
        yield "expert in Chromium, against natively (times)", there / here


def _choose_natively(site: Site, view: View) -> tuple[float, Action]:
    if site.name == "earlier":
        action = (bot := earlier.expert(seed=1)).choose(view)
        return bot.seconds[0], action
    start = time.process_time()
    action = jobs.choose("expert", view, 1)
    return time.process_time() - start, action


def review(site: Site, _: argparse.Namespace) -> Figures:
    with browser(site.profile) as device:
        watch_heaps(page := device.new_page())
        ticket = opened(page, site.server.url).evaluate(PLAY_A_RUBBER)
        start, begun = time.perf_counter(), page.evaluate(START_REVIEW, ticket)
        yield from _moves_during_review(page, ticket)
        while page.evaluate(REVIEW_SO_FAR, ticket)["status"] != "done":
            page.wait_for_timeout(500)
        yield "the review of a deal (s)", (time.perf_counter() - start) / len(begun["deals"])
        first, second = heaps(page)
        yield "the first worker's heap after a rubber and its review (MB)", first
        yield "both workers' heaps then (MB)", first + second
        yield "the tab's peak by then (MB)", tab_peak()


def _moves_during_review(page: Page, ticket: Any) -> Figures:
    press_button(page, "Play a rubber")
    wait_for_turn(page)
    page.evaluate(WATCH_MOVES)
    for _ in range(5):
        take_turn(page)
    assert page.evaluate(REVIEW_SO_FAR, ticket)["status"] == "running"
    waits, freezes = page.evaluate("[waits, freezes]")
    yield from (("a move, stored and shown during a review (ms)", wait) for wait in waits)
    yield "the page's longest task then, if over 50 (ms)", max(freezes)


def _views(count: int, seed: int) -> list[View]:
    """Positions with a choice, from `club`'s own play."""
    bot, rubber, views = bots.create("club", seed=1), Rubber.new(seed=seed), []
    while len(views) < count and rubber.turn is not None:
        view = rubber.view(rubber.turn)
        views += [view] if len(view.legal_actions()) > 1 else []
        rubber = rubber.apply(bot.choose(view))
    return views


def _report(rows: dict[str, dict[str, list[float]]]) -> None:
    for row, by_site in rows.items():
        form = ".2f" if row.endswith(("(s)", "(times)")) else ".1f"
        cells = [f"{name} {spread(figures, form)}" for name, figures in by_site.items()]
        today, before = (statistics.median(by_site.get(name, [0])) for name in ("today", "earlier"))
        ratio = [f"ratio {today / before:.2f}"] if before else []
        print(f"{row}: {'; '.join(cells + ratio)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--earlier", type=Path, help="the folder of another site")
    parser.add_argument("--megabits", type=float, default=10, help="a second, on a first visit")
    parser.add_argument("--visits", type=int, default=2, help="first visits: one at least")
    parser.add_argument("--restarts", type=int, default=4)
    parser.add_argument("--moves", type=int, default=60, help="expert's choices, or 0")
    parser.add_argument("--reviews", type=int, default=1, help="rubbers to play and review")
    options = parser.parse_args()
    trials = {
        first_visit: max(options.visits, 1),
        restart: options.restarts,
        restart_without_snapshots: options.restarts,
        expert: min(options.moves, 1),
        review: options.reviews,
    }
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_site(scratch / "site", build_site())
        sites = [
            Site(name, stack.enter_context(FileServer(folder)), scratch / name)
            for name, folder in {"today": scratch / "site", "earlier": options.earlier}.items()
            if folder
        ]
        for trial, times in trials.items():
            rows: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
            for site in sites * times:
                for row, figure in trial(site, options):
                    rows[row][site.name].append(figure)
            _report(rows)


if __name__ == "__main__":
    main()
