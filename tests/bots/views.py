"""Views written from one seat's side of the table."""

from cayenne import Call, Card, Rules, Seat, Suit, View
from cayenne.rules import Trick
from cayenne.rules.cards import cards_of, mask_of


def view_of(contract, hand, plays="", score=None, cayenne="H"):
    """The view of whoever is on turn, when North has dealt and declared. `hand` is as dealt."""
    calls = tuple(map(Call.parse, contract.split()))
    declared = bool(calls) and calls[-1] is not Call.BRIDGE
    tricks, trick = (), Trick(Seat.parse("E"), (), calls[-1].trumps) if declared else None
    played = [Card.parse(word) for word in plays.split()]
    for card in played:
        trick = Trick(trick.leader, (*trick.cards, card), trick.trumps)
        if len(trick.cards) == 4:
            tricks, trick = (*tricks, trick), Trick(trick.winner, (), trick.trumps)
    holdings = zip("SHDC", hand.split("."), strict=True)
    dealt = mask_of(Card.parse(suit + rank) for suit, ranks in holdings for rank in ranks)
    view = View(
        dealer=Seat.parse("N"),
        cayenne=Suit.parse(cayenne),
        calls=calls,
        tricks=tricks,
        trick=trick,
        seat=trick.turn if declared else Seat.parse("S" if calls else "N"),
        hand=cards_of(dealt & ~mask_of(played)),
        score=score,
        rules=Rules(),
    )
    assert len(view.hand) == 13 - len(tricks)
    assert all((seat is view.seat) == bool(dealt >> c.index & 1) for seat, c in view.plays())
    return view
