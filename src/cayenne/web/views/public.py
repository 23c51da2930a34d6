"""What everyone at a table may know."""

from collections.abc import Mapping, Set
from typing import Any

from cayenne.rules import Rubber, Seat, Side
from cayenne.rules.prospects import tricks_for_game
from cayenne.table import consent
from cayenne.table.players import BotPlayer, Occupant
from cayenne.table.table import Table
from cayenne.web.models.common import BySide, HouseRules, Standing
from cayenne.web.models.replies import DealView, Lobby, ProposalView, SeatView
from cayenne.web.views.deals import plays_of, trick_view
from cayenne.web.views.events import cuts, multipliers


def seat_views(
    seats: Mapping[Seat, Occupant], away: Set[Seat] = frozenset()
) -> dict[Seat, SeatView]:
    return {seat: _seat_view(who, seat in away) for seat, who in seats.items()}


def _seat_view(who: Occupant, away: bool) -> SeatView:
    if who is None:
        return SeatView(kind="open")
    if isinstance(who, BotPlayer):
        return SeatView(kind="bot", name=who.name, level=who.level)
    return SeatView(kind="person", name=who.name, level=who.stand_in, host=who.host, away=away)


def lobby(table: Table, away: Set[Seat]) -> Lobby:
    return Lobby(
        id=table.id,
        status=table.status,
        seats=seat_views(table.seats, away),
        rules=HouseRules.of(table.rubber.rules),
        hints=table.hints,
        given_deals=table.given_deals,
    )


def public_fields(table: Table, away: Set[Seat]) -> dict[str, Any]:
    """The fields of `TableView` that are the same for every player."""
    rubber, proposal, dealt = table.rubber, table.proposal, table.started is not None
    score = rubber.score
    return {
        **lobby(table, away).__dict__,
        "version": table.version,
        "turn": table.turn,
        "deal": _deal_view(rubber) if dealt else None,
        "cuts": cuts(rubber, len(rubber.deals)) if dealt else None,
        "score": Standing.of(score),
        "finished_deals": len(rubber.finished),
        "winner": score.winner,
        "margin": score.margin,
        "proposal": proposal
        and ProposalView(
            kind=proposal.kind, by=proposal.by, waiting_for=consent.waiting_for(table, proposal)
        ),
        "practice": table.practice,
        "rematch": table.rematch,
    }


def _deal_view(rubber: Rubber) -> DealView:
    deal = rubber.deal
    needed = None
    if deal.contract is not None and not rubber.is_over:
        ns, ew = (
            tricks_for_game(points, deal.contract, deal.cayenne, rubber.rules)
            for points in rubber.score.points
        )
        needed = BySide.of((ns, ew))
    ours = deal.tricks_won(Side.NS)
    return DealView(
        number=len(rubber.deals),
        dealer=deal.dealer,
        cayenne=deal.cayenne,
        multipliers=multipliers(deal.cayenne),
        bridged=deal.bridged,
        declarer=deal.declarer,
        contract=deal.contract,
        trick=plays_of(deal.trick) if deal.trick else [],
        last_trick=trick_view(deal.tricks[-1]) if deal.tricks else None,
        tricks=BySide.of((ours, len(deal.tricks) - ours)),
        tricks_for_game=needed,
        held={seat: deal.held_mask(seat).bit_count() for seat in Seat},
        certain_winner=rubber.certain_winner,
    )
