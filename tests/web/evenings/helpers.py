"""Using an evening's pages on a phone, by the words that people see."""

from playwright.sync_api import expect

from tests.web.pads.helpers import Phone


class Guest(Phone):
    def link(self, key, within=None, **values):
        name = self.say(key, **values)
        return (within or self.page).get_by_role("link", name=name, exact=True)

    def show(self, tab):
        self.page.get_by_role("radio", name=self.say(f"club.tab.{tab}"), exact=True).check()

    def table(self, number, round):
        label = self.say("club.table", table=number)
        return self.page.locator(f".club-table[data-round='{round}'][aria-label='{label}']")

    def start_round(self, round):
        """A planned round has the same buttons, so a tap on one would not wait for this."""
        self.tap("club.start", round=round)
        expect(self.button("club.start", round=round)).to_have_count(0)

    def open_pad(self, number, round, key="club.pad.score"):
        self.link(key, self.table(number, round)).click()
        self.expect_text("#screen h1", "club.where", round=round, table=number)

    def go_back(self):
        self.link("club.back").last.click()
        expect(self.page.locator(".club-tabs")).to_be_visible()

    def catch_up(self):
        """Without waiting for the page's next poll."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def column(self, number):
        """Of the standings, from 1."""
        return self.page.locator(f".club-ledger tbody tr > :nth-child({number})")

    def expect_average(self, name, text):
        heading = self.page.get_by_role("rowheader", name=name)
        expect(self.page.get_by_role("row").filter(has=heading).locator("strong")).to_have_text(
            text
        )

    def saved(self, key):
        """The file that a button saves."""
        with self.page.expect_download() as saving:
            self.tap(key)
        return saving.value.path().read_bytes()
