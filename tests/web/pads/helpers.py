"""Using the score pad on a phone, by the words that a scorer sees."""

from playwright.sync_api import expect

from cayenne import locales
from tests.web.pages import PHONE
from tests.web.playing import press_button


class Phone:
    def __init__(self, open_page, path, language="en", **options):
        self.page = open_page(path, size=PHONE, language=language, **options)
        self.language = language

    @classmethod
    def scoring(cls, open_page, scorer, **options):
        """Opened by the link that hands over the scoring."""
        return cls(open_page, f"/pad/{scorer.id}?token={scorer.token}", on=scorer.server, **options)

    def say(self, key, **values):
        return locales.text(self.language, key, **values)

    def button(self, key, **values):
        return self.page.get_by_role("button", name=self.say(key, **values), exact=True)

    def tap(self, key, **values):
        press_button(self.page, self.say(key, **values))

    def choose(self, call):
        self.page.locator(".pad-tile", has_text=self.say(f"call.{call}")).click()

    def count(self, kind, side, count):
        keys = self.page.locator(f"[data-counts={kind}] fieldset").nth(("NS", "EW").index(side))
        keys.get_by_label(str(count), exact=True).check()

    def save(self):
        self.tap("pad.save")
        expect(self.page.locator(".pad-save")).to_have_count(0)

    def deal(self, cayenne, contract, tricks, honours=None):
        self.choose(cayenne)
        self.choose(contract)
        self.count("tricks", "NS", tricks)
        if honours is not None:
            self.count("honours", "NS", honours)
        self.save()

    def stop_early(self, cayenne, contract, ns, ew, ns_honours):
        """Fills in a game to North–South, without saving it."""
        self.choose(cayenne)
        self.choose(contract)
        self.page.get_by_role("switch", name=self.say("pad.stopped")).check()
        self.count("tricks_so_far", "NS", ns)
        self.count("tricks_so_far", "EW", ew)
        self.count("honours", "NS", ns_honours)
        self.page.get_by_label(self.say("pad.game_to", side="NS")).check()

    def catch_up(self):
        """Without waiting for the page's next poll."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def expect_points(self, ns, ew):
        expect(self.page.locator(".pad-points")).to_have_text([str(ns), str(ew)])

    def expect_text(self, selector, key, **values):
        expect(self.page.locator(selector)).to_contain_text(self.say(key, **values))
