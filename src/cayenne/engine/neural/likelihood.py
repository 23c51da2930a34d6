"""How likely a seat was to play as it did, for each hand that it may have been dealt."""

from cayenne.engine.arrays import Doubles, Integers, Masks, Matrix, np
from cayenne.engine.compiler.jit import export, kernel, lean_kernel, popcount
from cayenne.engine.neural.heads import softmax
from cayenne.engine.neural.network import Network
from cayenne.engine.neural.players import (
    KIND_SHARES,
    KINDS,
    chance_among_equals,
    first_thought,
    leanings,
    slips_of,
)
from cayenne.engine.play.conventions import plain_cards
from cayenne.engine.play.position import (
    GONE,
    MOST_CHOICES,
    ONE_SUIT,
    PACK,
    SIZE,
    TABLE,
    TURN,
    Position,
    choices,
    copy,
    equals,
    play,
    suit_mask,
    usual_card,
)


@lean_kernel
def _weigh_card(
    policy: Network,
    position: Position,
    card: int,
    among: int,
    scratch: Matrix[np.float32],
    chances: Doubles,
) -> None:
    """Write each kind of player's chance of choosing this card, if it is to be one of `among`."""
    cards, plain = choices(position), plain_cards(position)
    logits, odds, count = scratch[0], scratch[1], popcount(cards & among)
    first = popcount(cards & (among & -among) - 1)
    taken = popcount(cards & among & (1 << usual_card(position, equals(position, card))) - 1)
    if count > 1:
        first_thought(policy, position, cards, logits)
    for kind in range(KINDS):
        chances[kind] = chance_among_equals(kind, position, plain, card)
        if count > 1:
            leanings(kind, position, cards, logits, odds)
            softmax(odds[first:], count)
            chances[kind] *= (1 - slips_of(kind)) * odds[first + taken] + slips_of(kind) / count


@export
@kernel
def likelihoods(
    policy: Network, start: Position, cards: Integers, seat: int, hands: Masks, within_suits: int
) -> Matrix[np.float64]:
    """The chance of a kind of player and of the seat's cards so far, as [hand as dealt, kind].

    `within_suits` asks only why each card was chosen from its suit. That hardly depends on the
    other suits, so each holding is worked out once, and thousands of hands cost little.
    """
    chances = np.empty((len(hands), KINDS), np.float64)
    weighed = np.empty((len(hands), KINDS), np.float64)
    scratch, rows = np.empty((2, MOST_CHOICES), np.float32), np.empty(ONE_SUIT + 1, np.int64)
    position = np.empty(SIZE, np.int64)
    copy(start, position)
    for index in range(len(hands)):
        for kind in range(KINDS):
            chances[index, kind] = KIND_SHARES[kind]
    for card in cards:
        if position[TURN] == seat:
            among = suit_mask(card // 13) if within_suits else PACK
            played = position[GONE] | position[TABLE]
            for index in range(len(hands)):
                rows[(hands[index] & ~played) >> 13 * (card // 13) & ONE_SUIT] = -1
            for index in range(len(hands)):
                position[seat] = hands[index] & ~played
                holding = position[seat] >> 13 * (card // 13) & ONE_SUIT
                if rows[holding] < 0 or not within_suits:
                    rows[holding] = index
                    _weigh_card(policy, position, card, among, scratch, weighed[index])
                for kind in range(KINDS):
                    chances[index, kind] *= weighed[rows[holding], kind]
        play(position, card)
    return chances
