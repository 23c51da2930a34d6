"""What partners may expect of each other's cards. Training, the bots and the coach share this.

Leads        the top of a sequence or of two cards, a master, else the fourth best of a new suit,
             else the lowest. Return the suit that partner opened, and heed partner's attitude.
Attitude     under partner's ace or king, the highest spot card encourages and the lowest card
             discourages. A high spot card as a first discard asks for its suit.
Economy      lose with the lowest card, win in fourth seat with the cheapest, and leave partner's
             sure trick alone.
Null         play the highest card that loses, and discard the top of a suit.

A card that keeps to these is *plain*. All of it follows from the mover's own hand and the table.
"""

from cayenne.engine.compiler.jit import export, lean_inline, lean_kernel, popcount, trailing_zeros
from cayenne.engine.play.position import (
    BEGAN_KING_UP,
    BEST,
    CONTRACT,
    DISCARDED,
    FIRST_DISCARD,
    FIRST_RANK,
    GRAND,
    HAS_LED,
    LED,
    LED_TWICE,
    NOTES,
    NULL,
    OPENED,
    PLAYED,
    PLAYED_ONCE,
    PLAYED_TWICE,
    TURN,
    VOID,
    WINNER,
    Position,
    above,
    below,
    equals,
    legal,
    nth_card,
    suit_mask,
    top_card,
    unseen_cards,
    winning_cards,
)

#: How a card sits with the conventions. An absurd one looks like sheer waste to a partner.
PLAIN, UNUSUAL, WRONG_SIGNAL, ABSURD = range(4)
#: For each of those: the tricks that a card must gain to be worth a partner's surprise.
SURPRISES = (0.0, 0.04, 0.15, 0.15)
#: What partner has said of a suit.
NOTHING, ASKED_FOR, DISCOURAGED, TO_RETURN = range(4)
#: For each of those: the tricks that heeding partner is worth to a plain lead of the suit.
HEEDING = (0.0, 0.04, -0.04, 0.0)

_SIX, _TEN, _QUEEN, _KING = 4, 8, 10, 11
_THIRD, _FOURTH = 2, 3


@lean_inline
def _lowest(cards: int) -> int:
    return cards & -cards


@lean_inline
def _highest(cards: int) -> int:
    return 1 << top_card(cards) if cards else 0


@lean_inline
def _spots(suit: int) -> int:
    """The two to the nine."""
    return below(13 * suit + _TEN)


@lean_inline
def is_master(position: Position, card: int) -> bool:
    return unseen_cards(position) & above(card) == 0


@lean_inline
def _heads_sequence(position: Position, card: int) -> bool:
    return card % 13 >= _TEN and popcount(equals(position, card)) > 1


@lean_inline
def _notes(position: Position, seat: int, suit: int) -> int:
    notes: int = position[NOTES + 4 * seat + suit]
    return notes


@lean_inline
def _partner_is_winning(position: Position) -> bool:
    return bool(position[WINNER] == position[TURN] ^ 2)


@lean_inline
def _leads_from(position: Position, suit: int) -> int:
    held = position[position[TURN]] & suit_mask(suit)
    length, top = popcount(held), top_card(held)
    has_sequence, is_new = _heads_sequence(position, top), True
    for seat in range(4):
        is_new &= _notes(position, seat, suit) & HAS_LED == 0
    leads = 1 << top if has_sequence or length <= 2 or is_master(position, top) else 0
    if not is_new:
        leads |= _lowest(held)
    elif length > 2 and not has_sequence:
        leads |= 1 << nth_card(held, max(length - 4, 0))
    # An inner sequence, as in king, jack, ten.
    if length > 2 and not has_sequence and _heads_sequence(position, nth_card(held, length - 2)):
        leads |= 1 << nth_card(held, length - 2)
    return leads


@lean_inline
def signal_is_due(position: Position) -> bool:
    """Third hand's first card of a plain suit, under partner's winning ace or king."""
    if position[CONTRACT] == NULL or position[PLAYED] != _THIRD:
        return False
    led, seat = position[LED], position[TURN]
    return bool(
        _partner_is_winning(position)
        and led != position[CONTRACT]
        and position[BEST] % 13 >= _KING
        and _notes(position, seat, led) & PLAYED_ONCE == 0
        and position[seat] & suit_mask(led) != 0
    )


@lean_inline
def _signal(position: Position) -> int:
    """Encourage with the ace, king or queen, or with two cards and a trump for the third round."""
    cards, trumps = legal(position), position[CONTRACT]
    may_ruff = trumps < GRAND and position[position[TURN]] & suit_mask(trumps) != 0
    encourages = top_card(cards) % 13 >= _QUEEN or (popcount(cards) == 2 and may_ruff)
    spots = cards & _spots(position[LED])
    return _highest(spots) if encourages and spots else _lowest(cards)


@lean_inline
def _discards(position: Position) -> int:
    """The lowest of a plain suit, and no master while there is anything else."""
    hand, is_first = position[position[TURN]], True
    for suit in range(4):
        is_first &= _notes(position, position[TURN], suit) & DISCARDED == 0
    losers = masters = 0
    for suit in range(4):
        held = hand & suit_mask(suit)
        if held == 0 or suit == position[CONTRACT]:
            continue
        if is_master(position, trailing_zeros(held)):
            masters |= _lowest(held)
        else:
            losers |= _lowest(held)
        if is_first and popcount(held) > 2 and is_master(position, top_card(held)):
            losers |= _highest(held & _spots(suit))
    return losers or masters or _lowest(hand)


@lean_inline
def _at_null(position: Position) -> int:
    cards = legal(position)
    if position[PLAYED] == 0:
        return cards
    if cards & suit_mask(position[LED]) == 0:
        tops = 0
        for suit in range(4):
            tops |= _highest(cards & suit_mask(suit))
        return tops
    losers, is_last = cards & ~winning_cards(position), position[PLAYED] == _FOURTH
    if is_last and (losers == 0 or _partner_is_winning(position)):
        return _highest(cards)
    if losers == 0:
        return _highest(cards) | _lowest(cards)
    may_take = is_last or _partner_is_winning(position)
    return _highest(losers) | (_highest(cards) if may_take else 0)


@lean_kernel
def plain_cards(position: Position) -> int:
    """The legal cards that keep to the conventions. There is always one."""
    cards, plain = legal(position), 0
    if position[CONTRACT] == NULL:
        return _at_null(position)
    if position[PLAYED] == 0:
        for suit in range(4):
            if cards & suit_mask(suit):
                plain |= _leads_from(position, suit)
        return plain
    if signal_is_due(position):
        return _signal(position)
    winners, is_last = cards & winning_cards(position), position[PLAYED] == _FOURTH
    is_ours = _partner_is_winning(position) and (is_last or is_master(position, position[BEST]))
    if not is_ours:
        plain = _lowest(winners) if is_last else winners
    if cards & suit_mask(position[LED]) == 0:
        return plain | _discards(position)
    return plain if is_last and plain else plain | _lowest(cards)


@export
@lean_kernel
def has_nothing_to_choose(position: Position) -> int:
    """1 if the mover follows suit with spot cards that all lose, and owes no signal."""
    if position[CONTRACT] == NULL or position[PLAYED] == 0:
        return 0
    idle = _spots(position[LED]) & ~winning_cards(position)
    return int(legal(position) & ~idle == 0 and not signal_is_due(position))


@lean_inline
def named_card(position: Position, plain: int, card: int) -> int:
    """Of a card and its equals, the one to play: a plain one, high to lead or at Null, else low."""
    run = equals(position, card)
    run = run & plain or run
    is_high = position[PLAYED] == 0 or position[CONTRACT] == NULL
    return top_card(run) if is_high else trailing_zeros(run)


@lean_inline
def _is_absurd(position: Position, card: int) -> bool:
    if position[PLAYED] == 0:
        return False
    others, winners = legal(position) & ~equals(position, card), winning_cards(position)
    if position[CONTRACT] == NULL:
        return winners >> card & 1 == 0 and others & ~winners & above(card) != 0
    if winners >> card & 1:
        cheaper = others if _partner_is_winning(position) else others & winners
        return bool(position[PLAYED] == _FOURTH and cheaper & below(card))
    return card % 13 >= _TEN and others & below(card) != 0


@lean_inline
def manner_of(position: Position, plain: int, card: int) -> int:
    """How a card, or the named one of its equals, sits with the conventions."""
    if equals(position, card) & plain:
        return PLAIN
    if _is_absurd(position, card):
        return ABSURD
    return WRONG_SIGNAL if signal_is_due(position) else UNUSUAL


@lean_inline
def partners_wish(position: Position, suit: int) -> int:
    """What a leader has heard from partner about a plain suit. It holds for one lead of that suit.

    A spot card is high if it is a six or more and a lower one is missing.
    """
    own, partners = (
        _notes(position, position[TURN], suit),
        _notes(position, position[TURN] ^ 2, suit),
    )
    if position[CONTRACT] in (NULL, suit) or partners & (PLAYED_ONCE | VOID) != PLAYED_ONCE:
        return NOTHING
    rank = partners >> FIRST_RANK & 15
    is_high = _SIX <= rank < _TEN and unseen_cards(position) & below(13 * suit + rank) != 0
    if own & (OPENED | BEGAN_KING_UP | LED_TWICE) == OPENED | BEGAN_KING_UP and rank < _TEN:
        return ASKED_FOR if is_high else DISCOURAGED
    if own & HAS_LED:
        return NOTHING
    if is_high and partners & (FIRST_DISCARD | PLAYED_TWICE) == FIRST_DISCARD:
        return ASKED_FOR
    return TO_RETURN if partners & OPENED else NOTHING
