"""Two tricks that are sure at Null, by a look ahead that ignores most ranks.

The side that must win them is given more than it has: it always parts with its highest card of a
suit, and may take any trick with either hand that follows. That leaves few lines, and few cuts.
Each test returns those cuts, or `UNPROVED`. Hands keep the ranks that they had when it began.
"""

from cayenne.engine.compiler.jit import lean_inline
from cayenne.engine.solver.search.ducking import leader_must_win_one, stays_under, suits_in
from cayenne.engine.solver.search.layout import (
    ONE_SUIT,
    SUIT_BITS,
    SUIT_STARTS,
    UNPROVED,
    highest,
    lowest,
)


@lean_inline
def _choices(hand: int, suit: int) -> int:
    """The highest card of the suit, or else of each suit."""
    return highest(hand & suit) or hand & ~((hand | SUIT_STARTS << SUIT_BITS - 2) - SUIT_STARTS)


@lean_inline
def _without_card(hand: int, partner: int, playable: int, high: int) -> int:
    """A hand after its highest playable card, or else the discard that best serves its exits."""
    spare = hand & high & ~(suits_in(hand & ~high) * ONE_SUIT)
    in_the_way = spare & suits_in(partner & ~high) * ONE_SUIT
    return hand ^ highest(hand & playable or in_the_way or spare or hand & high or hand)


@lean_inline
def _wins_again(own: int, left: int, partner: int, right: int, suit: int) -> int:
    """Whether a side that takes this trick must win another. Its opponents have played to it."""
    cuts = 0
    for _ in range(2):
        choices = _choices(partner, suit) if own & suit else 0
        while choices and cuts != UNPROVED:
            kept = partner ^ highest(choices)
            cuts |= leader_must_win_one(own ^ highest(own & suit), left, kept, right)
            choices &= choices - 1
        own, left, partner, right = partner, right, own, left
    return cuts


@lean_inline
def leader_exits_twice(own: int, left: int, partner: int, right: int) -> int:
    """Whether the leader has an exit, after which the opponents must win one more trick."""
    high = stays_under(left) & stays_under(right)
    exits = suits_in(stays_under(own) & stays_under(partner) & ~high) & suits_in(own)
    cuts = UNPROVED
    while exits and cuts == UNPROVED:
        suit = highest(exits) * ONE_SUIT
        exits &= exits - 1
        kept = _without_card(partner, own, suit & ~high, high)
        cuts = _wins_again(left, kept, right, own ^ highest(own & suit & ~high), suit)
        cuts |= lowest(high & suit)
    return cuts


@lean_inline
def leader_must_win_two(own: int, left: int, partner: int, right: int) -> int:
    """Whether the leader's side must win two tricks, whatever is led."""
    high = stays_under(own) & stays_under(partner)
    ducked = suits_in(stays_under(left) & stays_under(right) & ~high)
    cuts, leads = 0, suits_in(own)
    while leads and cuts != UNPROVED:
        # A lead that cannot be ducked is the likeliest to escape.
        lead = highest(leads & ~ducked or leads)
        leads ^= lead
        suit = lead * ONE_SUIT
        playable = suit & ~high if lead & ducked else suit
        second = _without_card(left, right, playable, high)
        fourth = _without_card(right, left, playable, high)
        best = highest((left | right) & suit)
        if best and lead & ducked:
            cuts |= lowest(high & suit)
        elif best:
            cuts |= best if left & suit and right & suit else 0
            kept, choices = own ^ highest(own & suit), _choices(partner, suit)
            while choices and cuts != UNPROVED:
                third = partner ^ highest(choices)
                choices &= choices - 1
                hands = second, third, fourth, kept
                if right & best:
                    hands = fourth, kept, second, third
                cuts |= leader_exits_twice(hands[0], hands[1], hands[2], hands[3])
        cuts |= _wins_again(own, second, partner, fourth, suit)
    return cuts
