"""An evening with no server: cards, results, posts and handouts."""

import base64
import re

import pytest
from playwright.sync_api import expect

from cayenne.rules.house import PAD_RULES
from tests.app.evenings.helpers import TEN, Organiser
from tests.web.evenings.helpers import Guest
from tests.web.evenings.test_evenings import made_on_the_page, names_at
from tests.web.hosts import IMPORT
from tests.web.pages import check_accessible, check_fits

on_the_site = pytest.mark.parametrize("host", ["site"], indirect=True)
#: From now on the camera sees this picture, a little askew, on a table.
POINT_CAMERA = """async (png) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    navigator.mediaDevices.getUserMedia = async () => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 600 });
        const pen = canvas.getContext("2d");
        window.camera = canvas.captureStream();
        Object.assign(pen, { fillStyle: "#864" }).fillRect(0, 0, 800, 600);
        pen.rotate(0.1);
        pen.drawImage(picture, 220, 50, 400, 400);
        return camera;
    };
}"""
DOWNLOADED = (
    """performance.getEntries().reduce((sum, one) => sum + (one.decodedBodySize ?? 0), 0)"""
)
SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
        window.shared = text ?? (await createImageBitmap(files[0])).width;
    };
}"""


def point_camera(phone, code):
    phone.page.evaluate(POINT_CAMERA, base64.b64encode(code.screenshot()).decode())


def read(phone, code):
    """The path that a phone's own camera would open. `phone` only lends its scanner."""
    point_camera(phone, code)
    link = phone.page.evaluate(f"{IMPORT}('ui/scanner.js').then(({{ scan }}) => scan('QR'))")
    return link.partition("#")[2]


def scan_result(phone, scorer):
    point_camera(phone, scorer.page.locator(".paper-code img"))
    phone.tap("paper.scan")


def link_on(phone):
    return phone.page.locator(".paper-code input").input_value()


def paste(phone, text):
    phone.tap("paper.paste")
    phone.page.locator("dialog textarea").fill(text)
    phone.tap("paper.take")


def dismiss(phone, key, **values):
    phone.expect_text("dialog [role=alert]", key, **values)
    phone.tap("page.close")


@on_the_site
def test_ten_people_run_an_evening_with_no_server(host, open_page):
    phone = Guest(open_page, "/club/new", "ja")
    page, organiser = phone.page, made_on_the_page(host, phone)
    view = organiser.change("settings", settings={"rounds": 2, "rules": {"honours": "flat"}})

    # Round 1 is scored from the printed cards.
    phone.link("club.print_codes").click()
    cards = [read(phone, page.locator(".club-slip").nth(at).locator("img").first) for at in (0, 1)]
    one, two = scorers = [Guest(open_page, cards[0], "ja"), Guest(open_page, cards[1], "en")]
    expect(one.page.locator(".pad-tile")).to_have_count(4)
    assert one.page.evaluate(DOWNLOADED) < 500_000
    for table, scorer in enumerate(scorers, start=1):
        names = [re.compile(f"{name}$") for name in names_at(view, 1, table)]
        expect(scorer.page.locator(".paper-seats > span")).to_have_text(names)
        # The cayenne: 4 a trick, and by the house rule only 2 for the honours.
        scorer.deal("H", "H", 7, 3)
    phone.go_back()
    phone.start_round(1)
    mistaken = link_on(one)
    scan_result(phone, one)
    phone.expect_text(".toast", "paper.fate.added", round=1, table=1)
    assert page.evaluate("camera.active") is False
    expect(phone.table(1, round=1).locator("strong").first).to_have_text("+6")

    one.page.reload()
    one.tap("club.pad.correct_deal", deal=1)
    one.count("honours", "NS", 4)
    one.save()
    corrected = link_on(one)
    paste(phone, f"21:05 あき 訂正です{corrected}\n21:06 Ben 2卓 {link_on(two)} よろしく")
    expect(page.get_by_role("alert")).to_have_count(2)
    phone.expect_text("dialog", "paper.fate.replaced", round=1, table=1)
    phone.tap("page.close")
    paste(phone, mistaken)
    dismiss(phone, "paper.fate.older", round=1, table=1)
    paste(phone, corrected[:-5])
    dismiss(phone, "paper.damaged")

    # Round 2 is scored from the organiser's screen, and handed in before anyone has started it.
    phone.tap("club.round.later")
    for table, scorer in enumerate(scorers, start=1):
        phone.table(table, round=2).get_by_role("button", name=phone.say("paper.card")).click()
        scorer.page.evaluate("location.hash = '/open'")
        point_camera(scorer, page.locator(".paper-code img"))
        scorer.tap("scan.button")
        scorer.expect_text("#screen h1", "club.where", round=2, table=table)
        phone.tap("page.close")
        scorer.deal("H", "S", 7 + table, 3)
    check_fits(one.page)
    check_accessible(one.page)
    page.goto(link_on(one).replace("?openExternalBrowser=1", ""))
    phone.start_round(2)
    phone.expect_text("main [role=status]", "paper.fate.added", round=2, table=1)
    typed = {"points": {"NS": 1, "EW": 0}, "games": {"NS": 0, "EW": 0}}
    organiser.change("enter_score", round=2, table=2, score=typed)
    phone.link("club.back_to", title=phone.say("club.name")).click()
    scan_result(phone, two)
    phone.expect_text("dialog", "paper.differs.ask")
    assert organiser.table(2)["is_entered"]
    phone.tap("paper.overwrite")
    phone.expect_text(".toast", "paper.fate.replaced", round=2, table=2)

    phone.tap("club.finish")
    results = {name: [] for name in TEN}
    for (round, table), lead in {(1, 1): 8, (1, 2): 6, (2, 1): 4, (2, 2): 5}.items():
        for name, sign in zip(names_at(view, round, table), (1, -1, 1, -1), strict=True):
            results[name].append(sign * lead)
    phone.tap("post.standings.button")
    text = page.locator("dialog textarea").input_value()
    for name, own in results.items():
        average = f"{sum(own) / len(own):+.2f}".replace("-", "−").replace("+0.00", "0.00")
        assert f"位 {name}（{average}）" in text
    assert phone.saved("post.save").startswith(b"\x89PNG")
    one.page.goto(mistaken)
    one.page.reload()
    one.expect_text("#screen", "paper.not_here")
    # Python would have one.
    assert one.page.workers == []


def test_a_live_evening_is_posted_by_the_share_sheet_and_its_handouts_fit_a_page(server, open_page):
    rules = {"honours": "flat", "late_honours": "void", "early_stop": True}
    organiser = Organiser(server, deals=4, duplicate=True, title="会" * 80, rules=rules)
    for language in "ja", "en":
        phone = Guest(open_page, f"/club/{organiser.id}/print/rules", language)
        page = phone.page
        phone.expect_text(".in-force", "house_rule.late_honours.void.note")
        check_fits(page)
        assert re.findall(rb"/Count (\d+)", page.pdf(format="A4")) == [b"1"]
        page.get_by_role("radio", name=phone.say("club.sheet.blank")).check()
        phone.expect_text("[data-ticked]", "house_rule.honours.flat")
        assert re.findall(rb"/Count (\d+)", page.pdf(format="A4")) == [b"1"]

    phone.go_back()
    page.evaluate(SHARE_SHEET)
    phone.tap("post.seats.button")
    phone.tap("post.send_text")
    north, east, south, west = names_at(organiser.view(), 1, 2)
    seats = f"Table 2\nN {north} / S {south}\nE {east} / W {west}\n\nSitting out: "
    assert seats in page.evaluate("shared")
    phone.tap("post.send_picture")
    page.wait_for_function("() => shared >= 900")

    # A card must be able to hold any rule that a pad has.
    on_cards = page.evaluate(f"{IMPORT}('evenings/paper/links.js').then(links => links.RULES)")
    assert on_cards == {rule.name: list(rule.choices) for rule in PAD_RULES}
