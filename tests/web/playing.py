"""Playing at the browser's table, as a person would."""

LEGAL = ".table-layout[data-version] [data-action]:not([aria-disabled=true])"
IDLE = ":not([aria-busy])"
#: Every hand has two or more of each suit, so the first tricks are followed.
DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
#: A whole suit each. Without trumps, whoever leads takes every trick.
SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
#: Cuts the pauses of a pace to a tenth. Time limits, which are longer, stay.
SHORT_PAUSES = """() => {
    const {setTimeout} = window;
    window.setTimeout = (end, length) => setTimeout(end, length < 3000 ? length / 10 : length);
}"""


def seat_link(client):
    """The address that opens a client's seat, for `open_page`."""
    return f"/table/{client.id}?token={client.token}"


def action(page, name):
    """The button of a card in the hand, or of a call."""
    return page.locator(f"[data-action={name}]")


def press(button):
    """Click near the top left corner, which is all that shows of a fanned card."""
    button.click(position={"x": 30, "y": 24}, force=True)


def wait_for_turn(page):
    """The version on show, once the page has caught up and this seat can act."""
    page.locator(LEGAL).first.wait_for()
    return int(page.locator(".table-layout").get_attribute("data-version"))


def wait_until_past(page, version):
    page.locator(f".table-layout[data-version='{version}']").wait_for(state="detached")


def take_turn(page, name=None):
    """Wait for this seat's turn, then press `name` or else the first legal card or call."""
    version = wait_for_turn(page)
    press(action(page, name) if name else page.locator(LEGAL).first)
    wait_until_past(page, version)


def given(dealer="S", pbn=DEAL):
    """The `deals` of a table that starts from known hands, with hearts as the cayenne."""
    return {"pbn": pbn, "dealer": dealer, "cayenne": "H"}


def cards_in(page, area):
    return page.locator(f"{area} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def press_button(page, name):
    """A button takes no tap while its last one is under way."""
    page.get_by_role("button", name=name, exact=True).and_(page.locator(IDLE)).click()


def choose_from_menu(page, name):
    press_button(page, "Menu")
    press_button(page, name)
