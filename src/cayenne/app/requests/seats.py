"""The lobby, and who sits where."""

from cayenne.app.application import App
from cayenne.app.models.table_replies import Links, Lobby, TableView, Ticket
from cayenne.app.models.table_requests import BotChoice, Join
from cayenne.app.views import public
from cayenne.app.views.table import table_view
from cayenne.app.visit import Visit
from cayenne.club.online import is_in_event
from cayenne.rules import Seat
from cayenne.table import seating
from cayenne.table.players import Person, watch_token


async def lobby(app: App, id: str) -> Lobby:
    """Who sits where. The id is the invitation, so this needs no token."""
    live = await app.tables.get(id)
    return public.lobby(live.table, live.presence.away)


async def take_seat(
    app: App, id: str, seat: Seat, key: str | None = None, join: Join | None = None
) -> Ticket:
    """Sit in an open seat. If the cards are dealt, a bot finishes that deal before you see any."""
    person, token = Person.new(join.name if join else "", key)
    live = await app.tables.get(id)
    await live.change(lambda table: seating.join(table, seat, person, app.default_level))
    live.presence.identify(token)
    return Ticket(id=id, token=token)


async def free_seat(visit: Visit, seat: Seat) -> Lobby:
    """Leave your seat or, as host, free another. Its token stops working."""
    await visit.change(lambda table, by: seating.free(table, by, seat))
    return public.lobby(visit.live.table, visit.away)


async def move_seat(visit: Visit, seat: Seat) -> TableView:
    """Move to an open seat in the lobby."""
    await visit.change(lambda table, by: seating.move(table, by, seat))
    return table_view(visit)


async def seat_bot(app: App, visit: Visit, seat: Seat, bot: BotChoice | None = None) -> TableView:
    """Give an open seat to a bot."""
    level = _level(app, bot)
    await visit.change(lambda table, by: seating.fill(table, by, visit.away, [seat], level))
    return table_view(visit)


async def seat_bots(app: App, visit: Visit, bot: BotChoice | None = None) -> TableView:
    """Give every open seat to a bot."""
    level = _level(app, bot)
    await visit.change(
        lambda table, by: seating.fill(table, by, visit.away, table.open_seats, level)
    )
    return table_view(visit)


async def stand_in(app: App, visit: Visit, seat: Seat, bot: BotChoice | None = None) -> TableView:
    """Let a bot play for someone who is away. For the host, or anyone while the host is away."""
    # In an event, nobody picks a strong partner or a weak opponent.
    level = _level(app, None if is_in_event(visit.table) else bot)
    await visit.change(lambda table, by: seating.stand_in(table, by, visit.away, seat, level))
    return table_view(visit)


async def take_back(visit: Visit, seat: Seat) -> TableView:
    """Take your seat back from its stand-in."""
    await visit.change(lambda table, by: seating.take_back(table, by, seat))
    return table_view(visit)


async def links(visit: Visit) -> Links:
    """What goes in a private link to your seat, and in a link for watchers."""
    return Links(
        seat=Ticket(id=visit.table.id, token=visit.token),
        watch=Ticket(id=visit.table.watch_id, token=watch_token(visit.token)),
    )


def _level(app: App, bot: BotChoice | None) -> str:
    return app.check_level(bot.level if bot else None)
