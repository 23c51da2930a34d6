"""A player who knows the maxims and no signals, and owes nothing to the networks.

Some seats in self-play are such a stranger's, so that the policy learns not to count on a partner,
or on opponents, like itself.
"""

from cayenne.engine.compiler.jit import lean_inline, popcount, trailing_zeros
from cayenne.engine.play.conventions import is_master, plain_cards
from cayenne.engine.play.position import (
    BEST,
    CONTRACT,
    GRAND,
    LED,
    NOTES,
    NULL,
    OPENED,
    PLAYED,
    TURN,
    VOID,
    WINNER,
    Position,
    below,
    legal,
    suit_mask,
    top_card,
    unseen_cards,
    winning_cards,
)
from cayenne.engine.play.random_numbers import Rng, uniform

_THIRD, _FOURTH = 2, 3


@lean_inline
def _merit(position: Position, card: int) -> int:
    """Of a lead or a discard."""
    seat, suit, rank = position[TURN], card // 13, card % 13
    length, master = popcount(position[seat] & suit_mask(suit)), int(is_master(position, card))
    if position[CONTRACT] == NULL:
        if position[PLAYED]:
            return 2 * rank - length
        return -2 * popcount(unseen_cards(position) & below(card)) - length - 9 * master
    trump = int(suit == position[CONTRACT])
    if position[PLAYED]:
        return -2 * rank - 60 * trump - 30 * master
    opponents = position[NOTES + 4 * (seat ^ 1) + suit] | position[NOTES + 4 * (seat ^ 3) + suit]
    ruffed = int(position[CONTRACT] < GRAND and opponents & VOID != 0)
    partners = int(position[NOTES + 4 * (seat ^ 2) + suit] & OPENED != 0)
    return length + 5 * master - 8 * ruffed + 2 * partners - 2 * trump


@lean_inline
def _of_most_merit(rng: Rng, position: Position, cards: int) -> int:
    choice, most = 0, -1e9
    while cards:
        merit = _merit(position, trailing_zeros(cards)) + 2 * uniform(rng)
        if merit > most:
            choice, most = trailing_zeros(cards), merit
        cards &= cards - 1
    return choice


@lean_inline
def strangers_card(rng: Rng, position: Position) -> int:
    cards, played, at_null = legal(position), position[PLAYED], position[CONTRACT] == NULL
    winners, is_last = cards & winning_cards(position), played == _FOURTH
    follows = played > 0 and cards & suit_mask(position[LED]) != 0
    partner_wins, best = position[WINNER] == position[TURN] ^ 2, position[BEST]
    if at_null and follows:
        losers = cards & ~winners
        if is_last and (partner_wins or losers == 0):
            return top_card(cards)
        return top_card(losers) if losers else trailing_zeros(cards)
    is_ours = partner_wins and (is_last or is_master(position, best) or best // 13 != position[LED])
    if winners and not at_null and not is_ours:
        if is_last or not follows:
            return trailing_zeros(winners)
        if played == _THIRD or is_master(position, top_card(winners)):
            return top_card(winners)
    if follows:
        return trailing_zeros(cards)
    return _of_most_merit(rng, position, cards if played else plain_cards(position))
