"""Making a table, looking at it, and playing there."""

from cayenne import locales
from cayenne.app.application import App
from cayenne.app.models.files import NotedTicket
from cayenne.app.models.table_replies import TableView, Ticket
from cayenne.app.models.table_requests import (
    Answer,
    Ask,
    ChosenAction,
    GivenDeals,
    NewTable,
    Say,
    SeatChoices,
)
from cayenne.app.views.table import table_json, table_view
from cayenne.app.visit import Visit
from cayenne.formats import pbn
from cayenne.locales import Language
from cayenne.refusals import BadFile, StoreError
from cayenne.rules import CayenneError, ParseError, Rubber, Seat, parse_action
from cayenne.table import consent, new_tables
from cayenne.table.players import BotPlayer, Occupant, Person
from cayenne.table.table import Table


async def make_table(
    app: App, key: str | None = None, wanted: NewTable | None = None, language: Language = "en"
) -> Ticket | NotedTicket:
    """Make a table and sit at it as its host. Play starts when no seat is open.

    `language` words the notes on any deals that were given.
    """
    wanted = wanted or NewTable()
    host, token = Person.new(wanted.name, key)
    seats = _seats(app, wanted.seats, host)
    deals, notes = await _given(app, wanted.deals, language) if wanted.deals else ((), ())
    rubber = Rubber.new(wanted.rules.to_rules(), deals=deals)
    live = await app.tables.add(Table.new(seats, rubber, hints=wanted.hints))
    live.presence.identify(token)
    if not notes:
        return Ticket(id=live.table.id, token=token)
    worded = [locales.word(language, note) for note in notes]
    return NotedTicket(id=live.table.id, token=token, notes=worded)


async def _given(app: App, given: GivenDeals, language: Language) -> pbn.Playable:
    try:
        return await app.thinker.convert(
            lambda: pbn.playable(given.pbn, given.dealer, given.cayenne)
        )
    except pbn.NoDeals as error:
        refusal = BadFile(error.reason.code)
        refusal.problems = [locales.word(language, note) for note in error.notes]
        raise refusal from None


def _seats(app: App, choices: SeatChoices | None, host: Person) -> dict[Seat, Occupant]:
    if choices is None:
        return new_tables.with_bots(host, Seat.S, app.default_level)
    wanted = {Seat(seat): filling for seat, filling in choices}
    own = [seat for seat, filling in wanted.items() if filling == "me"]
    if len(own) != 1:
        raise CayenneError("table.one_me")
    others = {
        seat: None if filling == "open" else BotPlayer(app.check_level(filling))
        for seat, filling in wanted.items()
        if seat not in own
    }
    return new_tables.hosted(host, own[0], others)


async def view(visit: Visit, since: int | None = None) -> TableView:
    """What the token's holder may know, with the events after version `since`."""
    return table_view(visit, since)


async def view_as_json(visit: Visit, since: int | None) -> str:
    return table_json(visit, since)


async def act(visit: Visit, chosen: ChosenAction) -> TableView:
    """Call, or play a card. A stale `version` is refused first, and then an illegal action."""
    await _take_action(visit, chosen)
    return table_view(visit)


async def act_as_json(visit: Visit, chosen: ChosenAction) -> str:
    await _take_action(visit, chosen)
    return table_json(visit)


async def _take_action(visit: Visit, chosen: ChosenAction) -> None:
    def change(table: Table, seat: Seat) -> Table:
        table.check_version(chosen.version)
        try:
            action = parse_action(chosen.action)
        except ParseError:
            raise ParseError("table.not_an_action") from None
        return table.act(seat, action, chosen.version)

    seen = visit.live.table
    try:
        await visit.change(change)
    except StoreError:
        raise
    except CayenneError:
        # The refusal may rest on a table that another process has changed.
        await visit.live.refresh()
        if visit.live.table is seen:
            raise
        await visit.change(change)


async def undo(visit: Visit, ask: Ask) -> TableView:
    """Go back to your last choice in this deal, once the other people agree."""
    await visit.change(lambda table, seat: consent.ask(table, seat, "undo", ask.version))
    return table_view(visit)


async def skip(visit: Visit, ask: Ask) -> TableView:
    """Have a deal whose game is certain played out, once the other people agree."""
    await visit.change(lambda table, seat: consent.ask(table, seat, "skip", ask.version))
    return table_view(visit)


async def answer_proposal(visit: Visit, answer: Answer) -> TableView:
    """Agree to an undo or a skip, decline it, or withdraw your own."""
    await visit.change(lambda table, seat: consent.answer(table, seat, answer.agree))
    return table_view(visit)


async def say_phrase(visit: Visit, say: Say) -> TableView:
    """Say a fixed phrase between deals."""
    visit.live.presence.say(visit.own_seat, say.phrase)
    return table_view(visit)


async def rematch(visit: Visit) -> Ticket:
    """The next rubber, with the same seats and tokens. Everyone who asks gets the same one."""
    token = visit.token
    return Ticket(id=await visit.live.rematch(), token=token)
