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
    trick_so_far,
)
from cayenne.engine.solver.ordering.history import bonus
from cayenne.engine.solver.ordering.null_features import exits, null_card, null_facts, null_suit
from cayenne.engine.solver.ordering.winning_features import (
    winning_card,
    winning_facts,
    winning_suit,
)
from cayenne.engine.solver.search.layout import (
    SUIT_BITS,
    Frame,
    State,
    Weights,
    highest,
    lowest,
    suit_of,
)

WITH_TRUMPS, WITHOUT_TRUMPS, AT_NULL = PLAYS = range(3)
# Leading; following second, third or fourth; void in the suit led.
ROLES, VOID = 5, 4
FEATURES = SUIT_FEATURES + CARD_FEATURES
WEIGHTS_SHAPE = (len(PLAYS), ROLES, FEATURES, FEATURE_VALUES)
LAST_RESORT = -10_000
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
def suit_facts(state: State, frame: Frame, suit: int, all_exits: int) -> SuitFacts:
    if state.null:
        return null_facts(frame, suit, all_exits)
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
    return bool(frame.untried & suit >= 2 * card)


@lean_inline
def _weigh(weights: Weights, start: int, features: tuple[int, ...]) -> int:
    score = 0
    for feature in features:
        score += weights[start + feature]
        start += FEATURE_VALUES
    return score


@lean_inline
def _score_cards(state: State, frame: Frame, weights: Weights) -> None:
    for_suits = first_weight(state, frame)
    for_cards = for_suits + SUIT_FEATURES * FEATURE_VALUES
    trick, all_exits = trick_so_far(frame, state.trumps), exits(frame) if state.null else 0
    scores, waiting = unchecked(frame.scores), frame.untried
    while waiting:
        suit = suit_of(highest(waiting))
        cards = waiting & suit
        waiting ^= cards
        facts = suit_facts(state, frame, suit, all_exits)
        suit_score = 0
        if cards != frame.untried:
            suit_score = _weigh(weights, for_suits, suit_features(state, frame, suit, facts))
        while cards:
            card, bit = highest(cards), trailing_zeros(cards)
            cards ^= card
            if is_last_resort(state, frame, card, suit):
                scores[bit] = LAST_RESORT + bit % SUIT_BITS
            else:
                features = card_features(state, frame, card, suit, facts, trick)
                fitted = suit_score + _weigh(weights, for_cards, features)
                scores[bit] = fitted + bonus(state, frame, card)


@lean_inline
def hope_left(frame: Frame) -> int:
    """The forecast for the card being tried. Each one that has failed makes it worse."""
    if frame.failed == 0:
        return int(frame.hope)
    return 0 if frame.hope > 0 and frame.failed == highest(frame.failed) else -1


@lean_inline
def next_card(state: State, frame: Frame, weights: Weights) -> int:
    """Take the untried card with the best score."""
    if frame.untried == 0:
        frame.untried, frame.put_off, frame.peeking = frame.put_off, 0, 0
    card: int = frame.untried
    unscored = MOST_UNSCORED_AT_NULL if state.null else MOST_UNSCORED_TRICKS
    if frame.hope < 0 and frame.tricks <= unscored:
        card = highest(card) if state.null else lowest(card)
    elif card & (card - 1):
        if not frame.scored:
            frame.scored = 1
            _score_cards(state, frame, weights)
        # A score, with the card's bit in its six lowest bits.
        cards, best = card, 2 * LAST_RESORT << 6
        while cards:
            bit = trailing_zeros(cards)
            best = max(best, unchecked(frame.scores)[bit] << 6 | bit)
            cards &= cards - 1
        card = 1 << (best & 63)
    frame.untried ^= card
    return card
