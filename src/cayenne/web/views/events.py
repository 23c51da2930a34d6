"""Events, worked out from the moves that stand. A card that was taken back is never sent again."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache

from cayenne.rules import Call, Rubber, Score, Seat, Side, Suit, multiplier, suit_order
from cayenne.table.table import Move, Table
from cayenne.web.models.common import BySide, Standing
from cayenne.web.models.events import Agreed, Called, Cuts, Dealt, Event, Played, Scored, TrickTaken
from cayenne.web.views.deals import sheet_row


@cache
def multipliers(cayenne: Suit) -> dict[Call, int]:
    contracts = (*(Call(suit.value) for suit in suit_order(cayenne)), Call.GRAND, Call.NULL)
    return {contract: multiplier(contract, cayenne) for contract in contracts}


def cuts(rubber: Rubber, number: int) -> Cuts:
    for_dealer = rubber.dealer_cuts() if number == 1 else None
    return Cuts(
        cayenne=str(rubber.cayenne_cut(number)),
        dealer=None if for_dealer is None else {s: str(card) for s, card in for_dealer.items()},
    )


def events_since(table: Table, since: int) -> list[Event]:
    if table.started is None or since >= table.version:
        return []
    events: list[Event] = [
        Agreed(type=agreement.kind, version=agreement.version, seat=agreement.by)
        for agreement in table.agreements
        if agreement.version > since
    ]
    dealt_at, first = table.started, 0
    for number, deal in enumerate(table.rubber.deals, start=1):
        moves = table.moves[first : first + len(deal.calls) + deal.played_mask.bit_count()]
        if dealt_at > since:
            events.append(_dealt(table.rubber, number, dealt_at))
        if moves and moves[-1].version > since:
            events += _moves(table.rubber, number, moves, since)
        first += len(moves)
        dealt_at = moves[-1].version if moves else dealt_at
    return sorted(events, key=lambda event: event.version)


def _dealt(rubber: Rubber, number: int, version: int) -> Dealt:
    deal = rubber.deals[number - 1]
    score = rubber.finished[number - 2].result.after if number > 1 else Score()
    return Dealt(
        version=version,
        number=number,
        dealer=deal.dealer,
        cayenne=deal.cayenne,
        multipliers=multipliers(deal.cayenne),
        score=Standing.of(score),
        cuts=cuts(rubber, number),
    )


def _moves(rubber: Rubber, number: int, moves: Sequence[Move], since: int) -> Iterator[Event]:
    deal, is_finished = rubber.deals[number - 1], number <= len(rubber.finished)
    seats = [seat for seat, _ in deal.history()]
    turns = [*seats[1:], None if is_finished else deal.turn]
    for place in range(bisect_right(moves, since, key=lambda move: move.version), len(moves)):
        action, version, _ = moves[place]
        seat, turn = seats[place], turns[place]
        if isinstance(action, Call):
            yield Called(version=version, seat=seat, call=action, turn=turn)
            continue
        yield Played(version=version, seat=seat, card=str(action), turn=turn)
        count, left_over = divmod(place + 1 - len(deal.calls), len(Seat))
        if not left_over:
            winners = [trick.winner for trick in deal.tricks[:count]]
            ours = sum(winner.side is Side.NS for winner in winners)
            tricks = BySide.of((ours, count - ours))
            yield TrickTaken(version=version, winner=winners[-1], tricks=tricks)
    if is_finished:
        yield Scored(version=moves[-1].version, row=sheet_row(number, rubber.finished[number - 1]))
