"""Planning the rounds to come, from who is there now and who has met whom."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import cast

from cayenne.club import movements, roster
from cayenne.club.event import BoardSet, ClubEvent, EventRound, EventTable, Settings
from cayenne.refusals import Conflict
from cayenne.rules import Reason, Side, shuffle

Pair = tuple[int, int]


def new_event(settings: Settings, names: Sequence[str]) -> ClubEvent:
    return plan_again(roster.add(ClubEvent(settings), names))


def change_settings(event: ClubEvent, new: Settings) -> ClubEvent:
    """Rounds that have started keep their length and their house rules."""
    old = event.settings
    if event.started and _kind(old) != _kind(new):
        raise Conflict("event.kind_fixed")
    if new.rounds < event.started:
        raise Conflict("event.rounds_started", count=event.started)
    changed = replace(event, settings=new)
    if new.partners != old.partners:
        changed = changed.with_members(*(replace(one, partner=None) for one in event.roster))
        changed = roster.pair_off(changed, [member.id for member in changed.roster])
    if replace(new, title=old.title, date=old.date, season=old.season) == old:
        return changed
    return plan_again(changed, keep_online=new.online == old.online)


def _kind(settings: Settings) -> tuple[object, ...]:
    """Rounds that differed in these could not be added up."""
    return settings.partners, settings.duplicate, settings.deals is None


def why_no_plan(event: ClubEvent) -> Reason | None:
    if len(event.rounds) == event.settings.rounds:
        return None
    return Reason("event.nobody" if event.settings.bots else "event.too_few")


def plan_again(event: ClubEvent, *, keep_online: bool = True) -> ClubEvent:
    """Each round keeps its boards and, with `keep_online`, which of its tables are online."""
    settings, rounds = event.settings, list(event.played)
    for number, moved in enumerate(_movement(event), start=event.started + 1):
        old = event.rounds[number - 1] if number <= len(event.rounds) else None
        chosen = enumerate(old.tables if old and keep_online else ())
        online = {at: table.online for at, table in chosen if not table.has_bots}
        tables = [
            EventTable(seats, online.get(at, settings.online))
            for at, seats in enumerate(moved.tables)
        ]
        out = moved.out
        if settings.bots and out:
            tables.append(_with_bots(event, out, rounds))
            out = ()
        boards = _boards(rounds, old) if settings.duplicate else None
        rounds.append(
            EventRound(number, tuple(tables), out, settings.deals, settings.rules, boards)
        )
    return replace(event, rounds=tuple(rounds))


def _movement(event: ClubEvent) -> Sequence[movements.Round]:
    present = [member.id for member in event.present]
    count = event.settings.rounds - event.started
    if len(present) < movements.MIN_PLAYERS or not count:
        can_play = present and event.settings.bots
        return [movements.Round((), tuple(present))] * count if can_play else []
    played = [_as_moved(round) for round in event.played]
    if event.settings.partners == "changing":
        return movements.plan(present, count, played)
    pairs = _pairs(event)
    odd = tuple(set(present).difference(*pairs))
    return [replace(one, out=one.out + odd) for one in movements.plan_pairs(pairs, count, played)]


def _as_moved(round: EventRound) -> movements.Round:
    """Playing with bots goes round as sitting out does."""
    full = [table.seats for table in round.tables if not table.has_bots]
    short = [player for table in round.tables if table.has_bots for player in table.players]
    return movements.Round(
        cast(tuple[tuple[int, int, int, int], ...], tuple(full)), (*round.out, *short)
    )


def _pairs(event: ClubEvent) -> list[Pair]:
    """Those whose partners are not there play with each other meanwhile."""
    partners = {member.id: member.partner for member in event.present}
    whole = [(one, other) for one, other in partners.items() if other in partners and one < other]
    single = [one for one, other in partners.items() if other not in partners]
    return [*whole, *zip(single[::2], single[1::2], strict=False)]


def _with_bots(event: ClubEvent, players: Sequence[int], earlier: list[EventRound]) -> EventTable:
    """A table for the one to three who are left over."""
    together: Sequence[int] = players[:1]
    if event.settings.partners == "fixed":
        together = next((pair for pair in _pairs(event) if set(pair) <= set(players)), together)
    elif len(players) == movements.MIN_PLAYERS - 1:
        sides = [set(one.side(side)) for round in earlier for one in round.tables for side in Side]
        together = min(combinations(players, 2), key=lambda pair: sides.count(set(pair)))
    south, north = (*together, None)[:2]
    east = next((player for player in players if player not in together), None)
    return EventTable((north, east, south, None), online=True)


def _boards(earlier: list[EventRound], old: EventRound | None) -> BoardSet:
    """Boards that may have been made up from hand records stay as they are, if they can."""
    last = earlier[-1] if earlier else None
    first = last.boards.first + (last.deals or 0) if last and last.boards else 1
    if old and old.boards and old.boards.seen and old.boards.first >= first:
        return old.boards
    return new_boards(first)


def new_boards(first: int) -> BoardSet:
    return BoardSet(f"{shuffle.secure_seed():x}", first)
