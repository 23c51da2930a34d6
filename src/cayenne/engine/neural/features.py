"""What the networks are shown of a position, as words of bits.

Seats are counted from the player on turn, and cards by their rank among those still in play: from
the top, or at Null from the bottom. Counts are unary: n is the lowest n bits.
"""

from cayenne.engine.arrays import NDArray, np
from cayenne.engine.compiler.jit import lean_inline, lean_kernel, popcount, trailing_zeros
from cayenne.engine.compiler.simd import compress
from cayenne.engine.neural.network import SUIT_WORDS, SUITS, WORDS
from cayenne.engine.play.position import (
    BEST,
    BRIDGED,
    CONTRACT,
    DECLARER,
    DID_NOT_RUFF,
    FIRST_RANK,
    FLAGS,
    GONE,
    GRAND,
    LAST_RANK,
    LED,
    NOTES,
    NULL,
    ONE_SUIT,
    PASSED_OVER,
    PLAYED,
    PLAYED_ONCE,
    TABLE,
    TRICKS,
    TRICKS_DONE,
    TURN,
    VOID,
    WINNER,
    Position,
    legal,
    winning_cards,
)

Words = NDArray[np.int64]
_DEAL_WORD = WORDS - 1


@lean_inline
def _unary(count: int, most: int) -> int:
    return (1 << min(count, most)) - 1


@lean_inline
def _holding(cards: int, suit: int) -> int:
    return cards >> 13 * suit & ONE_SUIT


@lean_inline
def _ranked(position: Position, holding: int, live: int) -> int:
    packed: int = compress(holding, live)
    return packed if position[CONTRACT] == NULL else packed << 13 - popcount(live)


@lean_inline
def relative_rank(position: Position, card: int) -> int:
    """The bit, from 0 to 12, at which a card still in play is shown."""
    live = _holding(~position[GONE], card // 13)
    return trailing_zeros(_ranked(position, 1 << card % 13, live))


@lean_inline
def _far_end(position: Position, holding: int, live: int) -> int:
    """The three cards at the end of the suit from which ranks are not counted."""
    packed: int = compress(holding, live)
    return packed << 3 >> popcount(live) if position[CONTRACT] == NULL else packed & 7


@lean_inline
def _trick_in_suit(position: Position, suit: int, live: int) -> int:
    """15 bits: the best card on the table if it is of this suit, whether led, whether trumps."""
    bits = int(position[CONTRACT] == suit) << 14
    if position[PLAYED]:
        bits |= _ranked(position, _holding(1 << position[BEST], suit), live)
        bits |= int(position[LED] == suit) << 13
    return bits


@lean_inline
def _trick_in_deal(position: Position) -> int:
    """28 bits on the trick, the stage of the deal and the declaration."""
    turn = position[TURN]
    bits: int = 1 << position[PLAYED]
    if position[PLAYED]:
        bits |= 1 << 3 + (position[WINNER] - turn & 3)
        bits |= int(position[BEST] // 13 != position[LED]) << 7
        bits |= int(_holding(position[turn], position[LED]) == 0) << 8
        bits |= int(legal(position) & winning_cards(position) != 0) << 9
    bits |= int(position[CONTRACT] < GRAND) << 10 | position[BRIDGED] << 11
    bits |= 1 << 12 + (position[DECLARER] - turn & 3)
    return int(bits) | _unary(TRICKS - 1 - position[TRICKS_DONE], 12) << 16


@lean_inline
def _remembered(position: Position, seat: int, suit: int, live: int, unseen: int) -> int:
    """32 bits on how a seat has played a suit."""
    notes: int = position[NOTES + 4 * seat + suit]
    if notes & PLAYED_ONCE == 0:
        return notes & FLAGS
    first, last = notes >> FIRST_RANK & 15, notes >> LAST_RANK
    passed_over = _ranked(position, _holding(position[PASSED_OVER + seat], suit), live)
    return (
        notes & FLAGS
        | _unary(popcount(unseen & (1 << first) - 1), 3) << 15
        | _unary(popcount(live >> first + 1), 3) << 18
        | _unary(popcount(unseen & (1 << last) - 1), 2) << 21
        | _unary(popcount(live >> last + 1), 2) << 23
        | (passed_over & 127 if position[CONTRACT] == NULL else passed_over >> 6) << 25
    )


@lean_inline
def _run_from_end(position: Position, ranked: int) -> int:
    """How many of the suit's best cards are held in a row: at Null, the lowest."""
    if position[CONTRACT] == NULL:
        return trailing_zeros(~ranked)
    run = 0
    while run < 4 and ranked >> 12 - run & 1:
        run += 1
    return run


@lean_kernel
def seen_by_mover(position: Position, words: Words) -> None:
    """The policy's features. Of the four hands, they read only that of the seat on turn."""
    turn, trumps = position[TURN], position[CONTRACT]
    hand, winning = position[turn], winning_cards(position)
    words[_DEAL_WORD] = _trick_in_deal(position)
    for suit in range(SUITS):
        live, mine = _holding(~position[GONE], suit), _holding(hand, suit)
        unseen = live & ~mine & ~_holding(position[TABLE], suit)
        ranked = _ranked(position, mine, live)
        words[SUIT_WORDS * suit] = (
            ranked
            | _ranked(position, unseen, live) << 13
            | _trick_in_suit(position, suit, live) << 26
            | _unary(popcount(mine), 7) << 41
            | _far_end(position, mine, live) << 48
            | _unary(_run_from_end(position, ranked), 3) << 51
            | _unary(popcount(mine & _holding(winning, suit)), 2) << 54
            | _unary(popcount(unseen & _holding(winning, suit)), 3) << 56
            | _unary(popcount(unseen), 5) << 59
        )
        for pair in range(2):
            first = _remembered(position, turn + pair & 3, suit, live, unseen)
            second = _remembered(position, turn + pair + 2 & 3, suit, live, unseen)
            words[SUIT_WORDS * suit + 1 + pair] = first | second << 32
        if suit == trumps:
            bits = _unary(popcount(mine), 7) | _unary(popcount(unseen), 10) << 7 | ranked >> 9 << 17
            for step in range(1, 4):
                notes = position[NOTES + 4 * (turn + step & 3) + suit]
                bits |= int(notes & VOID != 0) << 20 + step
                bits |= int(notes & DID_NOT_RUFF != 0) << 23 + step
            words[_DEAL_WORD] |= bits << 28
    if position[PLAYED]:
        for step in range(1, 4):
            notes = position[NOTES + 4 * (turn + step & 3) + position[LED]]
            words[_DEAL_WORD] |= int(notes & VOID != 0) << 54 + step


@lean_kernel
def seen_by_critic(position: Position, words: Words) -> None:
    """The critic's features: all four hands, and an outline of what each seat has shown."""
    turn, winning = position[TURN], winning_cards(position)
    words[_DEAL_WORD] = _trick_in_deal(position)
    for suit in range(SUITS):
        live = _holding(~position[GONE], suit)
        cards = shape = shown = 0
        for step in range(4):
            seat = turn + step & 3
            held = _holding(position[seat], suit)
            length = popcount(held)
            cards |= _ranked(position, held, live) << 13 * step
            cards |= _far_end(position, held, live) << 52 + 3 * step
            shape |= _unary(length, 7) << 7 * step
            shape |= int(held & _holding(winning, suit) != 0) << 28 + step
            for ahead in range(1, 4):
                longer = length > popcount(_holding(position[seat + ahead & 3], suit))
                shape |= int(longer) << 31 + 3 * step + ahead
            shown |= (position[NOTES + 4 * seat + suit] & FLAGS) << 16 * step
            if suit == position[CONTRACT]:
                words[_DEAL_WORD] |= _unary(length, 7) << 28 + 7 * step
            if position[PLAYED] and suit == position[LED]:
                words[_DEAL_WORD] |= _unary(length, 2) << 56 + 2 * step
        words[SUIT_WORDS * suit] = cards
        words[SUIT_WORDS * suit + 1] = shape | _trick_in_suit(position, suit, live) << 44
        words[SUIT_WORDS * suit + 2] = shown


@lean_kernel
def seen_by_declarer(hand: int, bridged: int, words: Words) -> None:
    """The forecast's features: one whole hand, and whether partner bridged."""
    words[:] = 0
    words[_DEAL_WORD] = bridged
    for suit in range(SUITS):
        held = _holding(hand, suit)
        words[SUIT_WORDS * suit] = held | _unary(popcount(held), 13) << 13
