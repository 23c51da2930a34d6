"""Tricks that are sure at the start of a trick, with trumps or at Grand, and need no search.

Each test returns the cuts on which its proof rests, or `UNPROVED`.
"""

from cayenne.engine.compiler.jit import lean_inline, popcount, trailing_zeros
from cayenne.engine.solver.search.layout import (
    ONE_SUIT,
    SUIT_BITS,
    SUITS,
    UNPROVED,
    Frame,
    down_to,
    highest,
)


@lean_inline
def _trump_tricks(hand: int, against: int, need: int) -> tuple[int, int]:
    """Tricks that one hand's trumps win however the play goes, counted no further than `need`.

    A trump is beaten only by a higher one, and each of those beats only one.
    """
    tricks = max(popcount(hand) - popcount(against), 0)
    cuts = counted = 0
    while hand and tricks < need:
        card = highest(hand)
        hand ^= card
        counted += 1
        unbeaten = counted - popcount(against & (card - 1))
        if unbeaten > tricks:
            tricks, cuts = unbeaten, down_to(card)
    return tricks, cuts


@lean_inline
def _side_trump_tricks(one: int, other: int, against: int, need: int) -> tuple[int, int]:
    tricks, cuts = _trump_tricks(one, against, need)
    if tricks < need and popcount(other) > tricks:
        other_tricks, other_cuts = _trump_tricks(other, against, need)
        if other_tricks > tricks:
            return other_tricks, other_cuts
    return tricks, cuts


@lean_inline
def leader_is_stopped(frame: Frame, trumps: int) -> int:
    """Whether the opponents' trumps alone deny the leader's need."""
    need = frame.tricks - frame.need + 1
    left, right = frame.left & trumps, frame.right & trumps
    if max(popcount(left), popcount(right)) < need:
        return UNPROVED
    tricks, cuts = _side_trump_tricks(left, right, (frame.own | frame.partner) & trumps, need)
    return cuts if tricks >= need else UNPROVED


@lean_inline
def _cash_suit(own: int, partner: int, left: int, right: int) -> tuple[int, int, int]:
    """Rounds of a suit that the leader can cash, then partner, and how many top cards it takes.

    The holdings are moved down to the first suit.
    """
    length, partner_length = popcount(own), popcount(partner)
    guard = max(popcount(left), popcount(right))
    tops = trailing_zeros(~(own | partner))
    winners = popcount(own & ((1 << tops) - 1))
    partner_winners = tops - winners
    # A winner under one of partner's counts only while partner has a small card to play to it.
    first = max(trailing_zeros(~own), min(winners, partner_length - partner_winners))
    if partner_winners == 0 or first >= partner_length:
        if first >= max(guard, partner_length):
            return length, 0, tops if first > trailing_zeros(~own) else max(guard, partner_length)
        return first, 0, tops if first > trailing_zeros(~own) else first
    # While the leader keeps a winner, partner can count only on cards that are above it.
    second = partner_winners if first == winners else trailing_zeros(~partner)
    second = min(second, partner_length - first)
    if first + second >= max(guard, length):
        return first, partner_length - first, tops if winners else max(guard, length)
    return first, second, tops


@lean_inline
def leader_cashes(frame: Frame, trumps: int) -> int:
    """Whether the leader's side can take its need from the top.

    The leader draws what trumps they can, cashes winners, and perhaps crosses once to partner,
    who does the same. Trumps that must win in any case are added to those.
    """
    need = frame.need
    cuts = 0
    ruffs_left = ruffs_right = entry = False
    room = partner_room = frame.tricks
    if (frame.own | frame.left | frame.partner | frame.right) & trumps:
        own, partner = frame.own & trumps, frame.partner & trumps
        left, right = frame.left & trumps, frame.right & trumps
        tricks, cuts = _side_trump_tricks(own, partner, left | right, need)
        if tricks >= need:
            return cuts
        start = trailing_zeros(trumps)
        guard = max(popcount(left), popcount(right))
        drawn = min(trailing_zeros(~(own >> start)), guard)
        cuts |= ((1 << drawn) - 1) << start
        if drawn == guard:
            tricks = max(popcount(own), popcount(partner))
        ruffs_left, ruffs_right = popcount(left) > drawn, popcount(right) > drawn
        # Partner's top trump is an entry, if the count above has fixed who holds it.
        entry = own != 0 and partner & cuts & highest(trumps) != 0
        need -= tricks
        # A hand that is down to trumps would have to ruff its partner's winner.
        room -= popcount(own)
        partner_room -= popcount(partner) if popcount(partner) > drawn else drawn
        if need <= 0:
            return cuts
        if need > min(room, partner_room):
            return UNPROVED

    cashed = partner_cashed = partner_cuts = 0
    for start in range(0, SUITS * SUIT_BITS, SUIT_BITS):
        own, partner = frame.own >> start & ONE_SUIT, frame.partner >> start & ONE_SUIT
        if trumps >> start & 1 or (own | partner) & 1 == 0:
            continue
        left, right = frame.left >> start & ONE_SUIT, frame.right >> start & ONE_SUIT
        first, second, tops = _cash_suit(own, partner, left, right)
        rounds = min(
            popcount(left) if ruffs_left else need, popcount(right) if ruffs_right else need
        )
        first = min(first, rounds, need - cashed)
        second = min(second, rounds - first)
        if first:
            counted = min(tops, first) if trailing_zeros(~own) >= first else tops
            cuts |= ((1 << counted) - 1) << start
            cashed += first
            if cashed >= need:
                return cuts
        if second and (not entry or cashed + partner_cashed < need):
            partner_cuts |= ((1 << tops) - 1) << start
            partner_cashed += second
            entry |= popcount(own) > first
    if entry and cashed + partner_cashed >= need:
        return cuts | partner_cuts
    return UNPROVED
