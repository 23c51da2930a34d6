"""Which card to try first.

A card's score is a sum of weights, one for each of a few features of the card and its suit.
The weights are fitted so that the cards that settle a search most cheaply come first. They
change how long an answer takes, never the answer.
"""

from cayenne.engine.compiler.jit import lean_inline, trailing_zeros, unchecked
from cayenne.engine.solver.ordering.features import (
    CARD_FEATURES,
    FEATURE_VALUES,
    SUIT_FEATURES,
    CardFeatures,
    SuitFacts,
    SuitFeatures,
    lengths,
    trick_so_far,
    urgency,
)
from cayenne.engine.solver.ordering.history import bonus, likely_cards
from cayenne.engine.solver.ordering.null_features import null_card, null_facts, null_suit
from cayenne.engine.solver.ordering.winning_features import (
    winning_card,
    winning_facts,
    winning_suit,
)
from cayenne.engine.solver.search.layout import (
    CHOICE_BITS,
    ONE_SUIT,
    RANKS,
    SUIT_BITS,
    Frame,
    State,
    Weights,
    hash_of,
    highest,
    lowest,
)

WITH_TRUMPS, WITHOUT_TRUMPS, AT_NULL = PLAYS = range(3)
# Leading; following second, third or fourth; void in the suit led.
ROLES, VOID = 5, 4
FEATURES = SUIT_FEATURES + CARD_FEATURES
WEIGHTS_SHAPE = (len(PLAYS), ROLES, FEATURES, FEATURE_VALUES)
LAST_RESORT = -2_000
# A kept choice is a score, then a card's bit, then some of its key's hash.
CARD_BITS, CHECK_BITS = 6, 12
CARD_MASK, CHECK_MASK = (1 << CARD_BITS) - 1, (1 << CHECK_BITS) - 1
WORST = 2 * LAST_RESORT << CARD_BITS
# Where every card is likely to fail, order matters little, and short endings go unscored.
MOST_UNSCORED_TRICKS, MOST_UNSCORED_AT_NULL = 5, 7


@lean_inline
def first_weight(state: State, frame: Frame) -> int:
    """Where the weights for this kind of choice begin."""
    trumps = (frame.own | frame.left | frame.partner | frame.right) & state.trumps
    play = AT_NULL if state.null else WITH_TRUMPS if trumps else WITHOUT_TRUMPS
    role: int = VOID if frame.turn and not frame.own & frame.led else frame.turn
    return (play * ROLES + role) * FEATURES * FEATURE_VALUES


@lean_inline
def suit_facts(state: State, frame: Frame, suit: int) -> SuitFacts:
    if state.null:
        return null_facts(frame, suit)
    return winning_facts(frame, suit, state.trumps)


@lean_inline
def suit_features(state: State, frame: Frame, suit: int, facts: SuitFacts) -> SuitFeatures:
    if state.null:
        return null_suit(frame, suit, facts)
    return winning_suit(frame, suit, state.trumps, facts)


@lean_inline
def card_features(
    state: State, frame: Frame, card: int, suit: int, facts: SuitFacts, trick: int
) -> CardFeatures:
    if state.null:
        return null_card(frame, card, suit, facts, trick)
    return winning_card(frame, card, suit, state.trumps, facts, trick)


@lean_inline
def is_last_resort(state: State, frame: Frame, card: int, suit: int) -> bool:
    """Outside Null, a discard other than the lowest of its suit is not worth scoring."""
    if state.null or frame.turn == 0 or suit == frame.led or suit == state.trumps:
        return False
    return bool(frame.own & (frame.own + card) & -card & suit)


@lean_inline
def _weigh(weights: Weights, start: int, features: tuple[int, ...]) -> int:
    score = 0
    for feature in features:
        score += weights[start + feature]
        start += FEATURE_VALUES
    return score


@lean_inline
def _best_of_suit(state: State, frame: Frame, weights: Weights, suit: int, trick: int) -> int:
    """The best score of a suit's untried cards, with that card's bit in its lowest bits."""
    start, facts = first_weight(state, frame), suit_facts(state, frame, suit)
    suit_score = 0
    if suit != frame.led:
        suit_score = _weigh(weights, start, suit_features(state, frame, suit, facts))
    start += SUIT_FEATURES * FEATURE_VALUES
    best, cards = WORST, frame.untried & suit
    while cards:
        card, bit = highest(cards), trailing_zeros(cards)
        cards ^= card
        score = LAST_RESORT + bit % SUIT_BITS
        if not is_last_resort(state, frame, card, suit):
            features = card_features(state, frame, card, suit, facts, trick)
            score = suit_score + _weigh(weights, start, features) + bonus(state, frame, card)
        best = max(best, score << CARD_BITS | bit)
    return best


@lean_inline
def _best_card(state: State, frame: Frame, weights: Weights) -> int:
    """A suit is scored once for all the positions in which it lies alike, under a like trick."""
    trick = trick_so_far(frame, state.trumps)
    setting = (trick * 16 + urgency(frame, 4)) * 128 + trailing_zeros(frame.led)
    if state.trumps:
        setting = setting * 256 + lengths(frame, state.trumps, 3)
    opponents, late = frame.left | frame.right, frame.partner | frame.right
    choices, waiting = unchecked(state.choices), likely_cards(state, frame)
    best, first = WORST, 0
    while waiting:
        start = trailing_zeros(waiting) & -SUIT_BITS
        suit = ONE_SUIT << start
        key = start
        for cards in (opponents, late, frame.own, waiting):
            key = key << RANKS | cards >> start & ONE_SUIT
        key = hash_of(key + setting * 0x1E37_79B9_7F4A_7C15)
        place, check = key >> CHECK_BITS & (1 << CHOICE_BITS) - 1, key & CHECK_MASK
        choice = choices[place] >> CHECK_BITS
        if choices[place] & CHECK_MASK != check or waiting & suit & 1 << (choice & CARD_MASK) == 0:
            choice = _best_of_suit(state, frame, weights, suit, trick)
            choices[place] = choice << CHECK_BITS | check
        if choice > best:
            best, first = choice, place
        waiting &= ~suit
    if frame.failed == 0:
        frame.choice = first
    return 1 << (best & CARD_MASK)


@lean_inline
def hope_left(frame: Frame) -> int:
    """The forecast for the card being tried. Each one that has failed makes it worse."""
    if frame.failed == 0:
        return int(frame.hope)
    return 0 if frame.hope > 0 and frame.failed == highest(frame.failed) else -1


@lean_inline
def next_card(state: State, frame: Frame, weights: Weights) -> int:
    """Take the untried card with the best score."""
    card: int = frame.untried
    unscored = MOST_UNSCORED_AT_NULL if state.null else MOST_UNSCORED_TRICKS
    if frame.hope < 0 and frame.tricks <= unscored:
        card = highest(card) if state.null else lowest(card)
    elif card & (card - 1):
        card = _best_card(state, frame, weights)
    frame.untried ^= card
    return card
