"""Null by alpha-beta and a dictionary, which shares no code with the solver.

It has no bounds, no patterns and no fitted order. A card is its index: suit, then rank.
"""

import numba
import numpy as np
from numba.typed import Dict

KEY = numba.types.UniTuple(numba.int64, 2)
KNOWN = numba.types.DictType(KEY, numba.boolean)


@numba.njit
def _key(hands, leader, allowed):
    """The holder of each card left, in order, and where the suits part."""
    first = second = 1
    for card in range(52):
        for seat in range(4):
            if hands[seat] >> card & 1:
                if card < 26:
                    first = 4 * first + seat
                else:
                    second = 4 * second + seat
    held = hands[0] | hands[1] | hands[2] | hands[3]
    spades = diamonds = 0
    for rank in range(13):
        spades += held >> rank & 1
        diamonds += held >> 26 + rank & 1
    return (first * 16 + spades) * 4 + leader, (second * 16 + diamonds) * 16 + allowed


@numba.njit(numba.boolean(numba.int64[::1], *[numba.int64] * 8, KNOWN))
def _at_most(hands, leader, count, table, led, top, winner, allowed, left, known):
    """Whether North–South can keep to `allowed` of the tricks that are `left`."""
    if count == 4:
        allowed, left = allowed - (1 - winner % 2), left - 1
        leader, count, table, led, top = winner, 0, 0, 0, 0
    key = 0, 0
    if count == 0:
        if allowed < 0 or allowed >= left:
            return allowed >= 0
        key = _key(hands, leader, allowed)
        if key in known:
            return known[key]
    seat = (leader + count) % 4
    hand, in_play = hands[seat], hands[0] | hands[1] | hands[2] | hands[3] | table
    legal = hand & 0x1FFF << 13 * led if count else 0
    follows, legal = legal != 0, legal or hand
    wanted, result = seat % 2 == 0, seat % 2 != 0
    for step in range(52):
        # Lead low, follow with the highest card that ducks, and throw high.
        rank, suit = (12 - step // 4 if count else step // 4), step % 4
        card = 13 * suit + ((rank + top) % 13 if follows else rank)
        if not legal >> card & 1:
            continue
        lower = card - 1
        while lower >= 13 * suit and not in_play >> lower & 1:
            lower -= 1
        if lower >= 13 * suit and hand >> lower & 1:
            continue
        heads = count == 0 or (suit == led and card > top)
        hands[seat] = hand ^ 1 << card
        best, by = (card, seat) if heads else (top, winner)
        shown, first = table | 1 << card, led if count else suit
        answer = _at_most(hands, leader, count + 1, shown, first, best, by, allowed, left, known)
        hands[seat] = hand
        if answer == wanted:
            result = wanted
            break
    if count == 0:
        known[key] = result
    return result


def ns_take(hands, leader, tricks):
    """Whether best play from the start of a trick gives North–South just so many."""
    known, left = Dict.empty(KEY, numba.boolean), hands[0].bit_count()
    fewer, enough = (
        _at_most(np.array(hands), leader, 0, 0, 0, 0, 0, allowed, left, known)
        for allowed in (tricks - 1, tricks)
    )
    return enough and not fewer
