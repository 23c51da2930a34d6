"""A deal in play as one row of integers, and the rules of play over it.

This repeats `rules.deal` for speed; a property test holds the two together. Seats, suits, contracts
and cards are their `index`, and a set of cards is a mask.
"""

from cayenne.engine.arrays import Deals, NDArray, np
from cayenne.engine.compiler.jit import (
    export,
    leading_zeros,
    lean_inline,
    lean_kernel,
    popcount,
    trailing_zeros,
)

Position = NDArray[np.int64]

GRAND, NULL = 4, 5
TRICKS = 13
ONE_SUIT = (1 << 13) - 1
PACK = (1 << 52) - 1

# A position's fields. The first four are the hands; all the others are public.
TURN, CONTRACT, DECLARER, BRIDGED = 4, 5, 6, 7
TRICKS_DONE, NS_TRICKS = 8, 9
#: The cards of complete tricks, and those of the trick on the table.
GONE, TABLE = 10, 11
#: The trick on the table: how many cards, the suit led, the best card and its player.
PLAYED, LED, BEST, WINNER = 12, 13, 14, 15
#: For each seat, the cards that it would probably have played had it held them.
PASSED_OVER = 16
#: For each seat and suit, the flags below, and the ranks of its first and last card in the suit.
NOTES = 20
SIZE = NOTES + 16

PLAYED_ONCE, PLAYED_TWICE, PLAYED_THRICE, VOID, HAS_LED, OPENED, LED_TWICE, DISCARDED = (
    1 << bit for bit in range(8)
)
FIRST_DISCARD, FIRST_LEAD, HIGH_LOW, BEGAN_TEN_UP, BEGAN_KING_UP, DID_NOT_RUFF, ON_TABLE = (
    1 << bit for bit in range(8, 15)
)
FLAGS = (1 << 15) - 1
FIRST_RANK, LAST_RANK = 16, 20
_TEN, _KING = 8, 11
MOST_CHOICES = 13


@lean_inline
def suit_mask(suit: int) -> int:
    return ONE_SUIT << 13 * suit


@lean_inline
def top_card(cards: int) -> int:
    return 63 - leading_zeros(cards)


@lean_inline
def nth_card(cards: int, place: int) -> int:
    for _ in range(place):
        cards &= cards - 1
    return trailing_zeros(cards)


@lean_inline
def nth_card_by_halves(cards: int, place: int) -> int:
    """The quicker where `place` is random, as it has no branch for the processor to guess."""
    card = 0
    for width in (32, 16, 8, 4, 2, 1):
        card += width * (popcount(cards & (1 << card + width) - 1) <= place)
    return card


@lean_inline
def below(card: int) -> int:
    """The lower cards of the same suit."""
    return suit_mask(card // 13) & (1 << card) - 1


@lean_inline
def above(card: int) -> int:
    return suit_mask(card // 13) & -2 << card


@lean_inline
def copy(source: Position, target: Position) -> None:
    for field in range(SIZE):
        target[field] = source[field]


@lean_inline
def lay_out(root: Position, deals: Deals, index: int, position: Position) -> None:
    """Copy a position, with the hands that are left there of one of these deals."""
    copy(root, position)
    for seat in range(4):
        position[seat] = deals[index, seat] & ~(root[GONE] | root[TABLE])


@export
@lean_kernel
def begin(position: Position, contract: int, dealer: int, bridged: int) -> None:
    """Set up the opening lead, keeping the hands."""
    position[TURN:] = 0
    position[TURN] = (dealer + 1) % 4
    position[CONTRACT] = contract
    position[DECLARER] = (dealer + 2 * bridged) % 4
    position[BRIDGED] = bridged


@lean_inline
def legal(position: Position) -> int:
    hand: int = position[position[TURN]]
    following = hand & suit_mask(position[LED]) if position[PLAYED] else 0
    return following if following else hand


@lean_inline
def unseen_cards(position: Position) -> int:
    """What the other three hold between them, as the mover can tell."""
    seen: int = position[GONE] | position[TABLE] | position[position[TURN]]
    return PACK & ~seen


@lean_inline
def winning_cards(position: Position) -> int:
    """The cards that beat the best on the table."""
    if position[PLAYED] == 0:
        return 0
    best, contract = position[BEST], position[CONTRACT]
    ruffs: int = suit_mask(contract & 3) * ((contract < GRAND) & (best // 13 != contract))
    return above(best) | ruffs


@lean_inline
def equals(position: Position, card: int) -> int:
    """The mover's cards that nothing still in play separates from this one."""
    hand: int = position[position[TURN]]
    others = ~(position[GONE] | hand)
    higher, lower = others & above(card), others & below(card)
    run = hand & suit_mask(card // 13)
    if higher:
        run &= below(trailing_zeros(higher))
    if lower:
        run &= above(top_card(lower))
    return run


@lean_inline
def usual_card(position: Position, run: int) -> int:
    """Whist's convention for equal cards: lead the highest, follow with the lowest."""
    return trailing_zeros(run) if position[PLAYED] else top_card(run)


@lean_inline
def choices(position: Position) -> int:
    """The legal cards, with one standing for each run of equals."""
    cards, chosen = legal(position), 0
    while cards:
        run = equals(position, trailing_zeros(cards))
        chosen |= 1 << usual_card(position, run)
        cards &= ~run
    return chosen


@lean_inline
def _passed_over(position: Position, card: int, wins: bool) -> int:
    best = position[BEST]
    same_suit = card // 13 == best // 13
    if position[PLAYED] == 0 or not (same_suit or wins):
        return 0
    if position[CONTRACT] == NULL:
        return below(best) if wins else below(best) & above(card)
    if wins:
        return below(card) & above(best) if same_suit else below(card)
    opponent_wins = (position[WINNER] ^ position[TURN]) & 1
    return above(best) if position[PLAYED] >= 2 and opponent_wins else 0


@lean_inline
def _lead_flags(position: Position, seat: int, suit: int) -> int:
    flags = HAS_LED | OPENED | FIRST_LEAD
    for other in range(4):
        if position[NOTES + 4 * other + suit] & HAS_LED:
            flags &= ~OPENED
        if position[NOTES + 4 * seat + other] & HAS_LED:
            flags &= ~FIRST_LEAD
    return flags | (LED_TWICE if position[NOTES + 4 * seat + suit] & HAS_LED else 0)


@lean_inline
def _take_notes(position: Position, card: int, wins: bool) -> None:
    """Keep what an attentive player would remember of this card."""
    seat, suit, rank = position[TURN], card // 13, card % 13
    notes_of_seat = NOTES + 4 * seat
    notes = position[notes_of_seat + suit] | ON_TABLE
    if notes & PLAYED_ONCE == 0:
        notes |= PLAYED_ONCE | rank << FIRST_RANK
        notes |= (BEGAN_TEN_UP if rank >= _TEN else 0) | (BEGAN_KING_UP if rank >= _KING else 0)
    elif notes & PLAYED_TWICE == 0:
        notes |= PLAYED_TWICE | (HIGH_LOW if rank < notes >> LAST_RANK else 0)
    else:
        notes |= PLAYED_THRICE
    notes = notes & (1 << LAST_RANK) - 1 | rank << LAST_RANK

    trumps = position[CONTRACT]
    if position[PLAYED] == 0:
        notes |= _lead_flags(position, seat, suit)
    elif suit != position[LED]:
        position[notes_of_seat + position[LED]] |= VOID
        if suit != trumps:
            earlier = 0
            for other in range(4):
                earlier |= position[notes_of_seat + other]
            notes |= DISCARDED if earlier & DISCARDED else DISCARDED | FIRST_DISCARD
            if trumps < GRAND and (position[WINNER] ^ seat) & 1:
                position[notes_of_seat + trumps] |= DID_NOT_RUFF
    position[notes_of_seat + suit] = notes
    position[PASSED_OVER + seat] |= _passed_over(position, card, wins)


@lean_inline
def advance(position: Position, card: int, wins: bool) -> None:
    """As `play`, but it takes no notes, and needs only the fields before `PASSED_OVER`."""
    seat, heads = position[TURN], wins | (position[PLAYED] == 0)
    position[seat] &= ~(1 << card)
    position[TABLE] |= 1 << card
    if position[PLAYED] == 0:
        position[LED] = card // 13
    position[BEST] += heads * (card - position[BEST])
    position[WINNER] += heads * (seat - position[WINNER])
    position[PLAYED] += 1
    position[TURN] = (seat + 1) % 4
    if position[PLAYED] == 4:
        position[TURN] = position[WINNER]
        position[TRICKS_DONE] += 1
        position[NS_TRICKS] += 1 - position[WINNER] % 2
        position[GONE] |= position[TABLE]
        position[TABLE] = position[PLAYED] = 0


@export
@lean_kernel
def play(position: Position, card: int) -> None:
    """Play a card for the seat on turn. The caller has checked that it is legal."""
    wins = winning_cards(position) >> card & 1 == 1
    _take_notes(position, card, wins)
    advance(position, card, wins)
    if position[PLAYED] == 0:
        for notes in range(NOTES, SIZE):
            position[notes] &= ~ON_TABLE


@lean_kernel
def play_forced(position: Position) -> int:
    """Play on until someone has a real choice, and return the choices: 0 when the deal is over."""
    while position[TRICKS_DONE] < TRICKS:
        cards = choices(position)
        if popcount(cards) > 1:
            return cards
        play(position, trailing_zeros(cards))
    return 0
