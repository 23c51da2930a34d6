"""Tricks that are sure at Null, where a high card need never win but a lowest card may have to.

An *exit* is a suit whose next trick the other side must win. Each test returns the cuts on
which its proof rests, or `UNPROVED`.
"""

from cayenne.engine.compiler.jit import lean_inline, popcount
from cayenne.engine.solver.search.layout import (
    ONE_SUIT,
    RANKS,
    SUIT_BITS,
    SUIT_STARTS,
    SUITS,
    UNPROVED,
    Frame,
    highest,
    lowest,
)

_ALL_CARDS = ONE_SUIT * SUIT_STARTS


@lean_inline
def suits_in(cards: int) -> int:
    """The first bit of each suit that has a card."""
    return cards + _ALL_CARDS >> RANKS & SUIT_STARTS


@lean_inline
def stays_under(hand: int) -> int:
    """In each suit, the ranks from the hand's lowest up, or all where it is void."""
    void = (suits_in(hand) ^ SUIT_STARTS) * ONE_SUIT
    for step in (1, 2, 4, 8):
        hand |= hand >> step & (ONE_SUIT >> step) * SUIT_STARTS
    return hand | void


@lean_inline
def _can_duck(hand: int, against: int, rounds: int) -> int:
    """Whether a holding can stay under any card led from `against`, round after round."""
    cuts = 0
    for _ in range(min(rounds, popcount(hand))):
        card, led = lowest(hand), lowest(against)
        if card < led:
            return UNPROVED
        if cuts & card - led == 0:
            cuts |= led
        hand ^= card
        against ^= led
    return cuts


@lean_inline
def leader_is_stuck(frame: Frame) -> int:
    """Whether the leader's side can be left to win every trick, and on which cuts that rests."""
    if (frame.own | frame.partner) & ~(stays_under(frame.left) & stays_under(frame.right)):
        return UNPROVED
    cuts = 0
    for start in range(0, SUITS * SUIT_BITS, SUIT_BITS):
        own, partner = frame.own & ONE_SUIT << start, frame.partner & ONE_SUIT << start
        rounds = max(popcount(own), popcount(partner))
        cuts |= _can_duck(frame.left & ONE_SUIT << start, own | partner, rounds)
        cuts |= _can_duck(frame.right & ONE_SUIT << start, own | partner, rounds)
        if cuts == UNPROVED:
            break
    return cuts


@lean_inline
def _highest_cut(cards: int, suits: int) -> int:
    """The cut under the cards, in whichever of the suits has fewest of them."""
    found = 0
    while suits:
        own = cards & highest(suits) * ONE_SUIT
        if found == 0 or popcount(own) < popcount(found):
            found = own
        suits &= suits - 1
    return lowest(found | 1) & found


@lean_inline
def leader_exits(frame: Frame) -> int:
    """Whether the leader has a card that an opponent must win."""
    theirs = stays_under(frame.left) & stays_under(frame.right)
    exits = suits_in(stays_under(frame.own) & stays_under(frame.partner) & ~theirs)
    return _highest_cut(theirs, exits & suits_in(frame.own)) or UNPROVED


@lean_inline
def leader_must_win_one(own: int, left: int, partner: int, right: int) -> int:
    """Whether the leader's side must win this trick, or else be put back on lead with the next."""
    own_lows, partner_lows = stays_under(own), stays_under(partner)
    ours = own_lows & partner_lows
    won = suits_in(stays_under(left) & stays_under(right) & ~ours)
    if won == 0:
        return UNPROVED
    # Where it is partner's singleton that must win, a discard would spoil the exit.
    firm = won & (suits_in(partner_lows & ~own_lows) | suits_in(partner & partner_lows >> 1))
    left_suits, right_suits = won & suits_in(left), won & suits_in(right)
    if firm & left_suits & right_suits:
        return _highest_cut(ours, firm & left_suits & right_suits)
    left_exit = _highest_cut(ours, firm & left_suits or left_suits)
    right_exit = _highest_cut(ours, firm & right_suits or right_suits)
    cuts, leads = 0, suits_in(own)
    while leads:
        suit = highest(leads) * ONE_SUIT
        leads &= leads - 1
        follows = partner & suit != 0
        by_left = left_exit if follows or firm & left_suits else 0
        by_right = right_exit if follows or firm & right_suits else 0
        second, fourth = left & suit, right & suit
        # Whoever may win has an exit; or this suit is one; or one who has can make sure of winning.
        if (by_left or second == 0) and (by_right or fourth == 0):
            cuts |= (by_left if second else 0) | (by_right if fourth else 0)
        elif won & suit:
            cuts |= lowest(ours & suit)
        elif by_left and second and highest(second) < fourth:
            cuts |= by_left | highest(second)
        elif by_right and fourth and highest(fourth) < second:
            cuts |= by_right | highest(fourth)
        else:
            return UNPROVED
    return cuts
