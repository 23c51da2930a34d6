"""What one reader alone may know, built up from that seat's `View`."""

from collections.abc import Iterable, Set

from cayenne.app.models.common import BySide, Worded
from cayenne.app.models.table_replies import Choice, Offers, OwnPart
from cayenne.app.views.deals import spelt
from cayenne.app.views.public import tricks_needed
from cayenne.rules import Action, Call, Card, Reason, Seat, Side, View, multiplier
from cayenne.table import consent, new_tables, seating
from cayenne.table.phrases import PHRASES
from cayenne.table.table import Table, watch_id_of


def watchers_part(table: Table) -> OwnPart:
    """It holds no id that would let a watcher take a seat."""
    return OwnPart(
        id=table.watch_id,
        seat=None,
        hand=[],
        legal=[],
        why_not=None,
        choices=[],
        tricks_for_game_seen=_tricks_for_game_seen(table),
        offers=Offers(),
        rematch=table.rematch and watch_id_of(table.rematch),
    )


def leavers_part(table: Table, seat: Seat) -> OwnPart:
    return watchers_part(table).model_copy(update={"id": table.id, "left_seat": seat})


def players_part(table: Table, seat: Seat, away: Set[Seat], can_say: bool) -> OwnPart:
    view, why_not = table.view_of(seat), table.why_wait(seat)
    legal: tuple[Action, ...] = ()
    choices = []
    if view and not why_not:
        legal, why_not = view.legal_actions(), _why_unplayable(view)
        choices = [_choice(view, call) for call in legal if isinstance(call, Call)]
    return OwnPart(
        id=table.id,
        seat=seat,
        waits_for_deal=table.waits_for_deal(seat),
        hand=spelt(view.hand) if view else [],
        legal=spelt(legal),
        why_not=Worded.of(why_not) if why_not else None,
        choices=choices,
        tricks_for_game_seen=_tricks_for_game_seen(
            table, [(seat, card) for card in view.hand] if view else ()
        ),
        offers=_offers(table, seat, away, can_say),
        rematch=table.rematch,
    )


def _tricks_for_game_seen(table: Table, held: Iterable[tuple[Seat, Card]] = ()) -> BySide | None:
    """By the honours that have been played, and those among the cards that the reader holds."""
    rubber, deal = table.rubber, table.rubber.deal
    if deal.contract is None or table.status == "over":
        return None
    seen = (*deal.plays(), *held) if (trumps := deal.trumps) else ()
    honours = [seat.side for seat, card in seen if card.is_honour(trumps)]
    ns, ew = (
        tricks_needed(points, deal.contract, deal.cayenne, rubber.rules, honours.count(side))
        for side, points in zip(Side, rubber.score.points, strict=True)
    )
    return BySide.of((ns, ew))


def _why_unplayable(view: View) -> Reason | None:
    if view.trick is None:
        return Reason("illegal.declare_first")
    if len(view.legal_actions()) < len(view.hand):
        return Reason.of("illegal.follow_suit", suit=view.trick.led)
    return None


def _choice(view: View, call: Call) -> Choice:
    if call is Call.BRIDGE or view.score is None:
        return Choice(call=call, multiplier=None, honours=0, tricks_for_game=None)
    honours = sum(card.is_honour(call.trumps) for card in view.hand)
    points = view.score.points_of(view.seat.side)
    return Choice(
        call=call,
        multiplier=multiplier(call, view.cayenne),
        honours=honours,
        tricks_for_game=tricks_needed(points, call, view.cayenne, view.rules, honours),
    )


def _offers(table: Table, seat: Seat, away: Set[Seat], can_say: bool) -> Offers:
    return Offers(
        undo=consent.can_ask(table, seat, "undo"),
        skip=consent.can_ask(table, seat, "skip"),
        answer=table.proposal is not None and seat in consent.waiting_for(table, table.proposal),
        rematch=new_tables.can_rematch(table),
        take_back=table.people[seat].stand_in is not None and not table.waits_for_deal(seat),
        phrases=list(PHRASES) if can_say else [],
        stand_in=seating.seats_for_stand_in(table, seat, away),
        free=seating.seats_to_free(table, seat),
        fill=seating.seats_to_fill(table, seat, away),
        move=seating.seats_to_move_to(table),
    )
