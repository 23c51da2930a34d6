"""Which card to try first.

A card's score is a sum of weights, one for each of a few features of the card and its suit.
The weights are fitted so that the cards that settle a search most cheaply come first. They
change how long an answer takes, never the answer.
"""

from cayenne.engine.jit import lean_inline, popcount, trailing_zeros, unchecked
from cayenne.engine.solver.layout import (
    LANE_STARTS,
    LANE_WIDTH,
    Frame,
    State,
    Weights,
    highest,
    lane_of,
    lowest,
)

WITH_TRUMPS, WITHOUT_TRUMPS, AT_NULL = 0, 1, 2
# Leading; following second, third or fourth; void in the suit led.
ROLES = 5
VOID = 4
SUIT_FEATURES, CARD_FEATURES = 5, 7
FEATURE_VALUES = 4096
WEIGHTS_SHAPE = (3 * ROLES, SUIT_FEATURES + CARD_FEATURES, FEATURE_VALUES)
LAST_RESORT = -10_000


@lean_inline
def role_of(state: State, frame: Frame) -> int:
    """Which set of weights applies."""
    trumps = (frame.own | frame.left | frame.partner | frame.right) & state.trumps
    play = AT_NULL if state.null else WITH_TRUMPS if trumps else WITHOUT_TRUMPS
    return play * ROLES + (VOID if frame.turn and not frame.own & frame.led else frame.turn)


@lean_inline
def _standing(holding: int, card: int) -> int:
    """Whether a holding has higher cards than this one (1), lower (2), both or neither."""
    return (holding & (card - 1) != 0) + 2 * (holding > card)


@lean_inline
def _threat(hand: int, frame: Frame, trumps: int) -> int:
    """What a hand yet to play can do about the card that heads the trick: one of five things."""
    if hand & frame.led:
        return _standing(hand & frame.led, frame.best) if frame.best & frame.led else 2
    return 4 * (hand & trumps & (frame.best - 1 if frame.best & trumps else -1) != 0)


@lean_inline
def trick_context(frame: Frame, trumps: int) -> int:
    """Who heads the trick and what those yet to play can do about it, as a number below 40."""
    if frame.turn == 0:
        return 0
    partner_wins = int(frame.winner == frame.turn - 2)
    if frame.turn == 3:
        return 35 + partner_wins
    threat = _threat(frame.left, frame, trumps)
    if frame.turn == 2:
        return 25 + 2 * threat + partner_wins
    return 5 * threat + _threat(frame.partner, frame, trumps)


@lean_inline
def _owner(frame: Frame, card: int) -> int:
    return ((frame.left | frame.right) & card != 0) + 2 * (
        (frame.partner | frame.right) & card != 0
    )


@lean_inline
def _lengths(frame: Frame, lane: int) -> int:
    """Four lengths, each counted up to three."""
    return (
        min(popcount(frame.own & lane), 3)
        | min(popcount(frame.left & lane), 3) << 2
        | min(popcount(frame.partner & lane), 3) << 4
        | min(popcount(frame.right & lane), 3) << 6
    )


@lean_inline
def describe_suit(state: State, frame: Frame, lane: int) -> tuple[int, int, int, int, int]:
    """Whether it is trumps, who has its three key cards, who can ruff it, its lengths, and
    how near each side is to its need."""
    trumps = state.trumps
    cards = (frame.own | frame.left | frame.partner | frame.right) & lane
    owners = 0
    for place in range(3):
        card = lowest(cards | 1) & cards if state.null else highest(cards)
        owners |= _owner(frame, card) << 2 * place
        cards ^= card
    ruffers = (
        ((frame.left & lane == 0) & (frame.left & trumps != 0))
        + 2 * ((frame.partner & lane == 0) & (frame.partner & trumps != 0))
        + 4 * ((frame.right & lane == 0) & (frame.right & trumps != 0))
    )
    urgency = min(frame.need - 1, 3) + 4 * min(frame.tricks - frame.need, 3)
    return int(lane == trumps), owners, ruffers, _lengths(frame, lane), urgency


@lean_inline
def suit_features(
    state: State, frame: Frame, lane: int, suit: tuple[int, int, int, int, int]
) -> tuple[int, int, int, int, int]:
    is_trumps, owners, ruffers, lengths, urgency = suit
    own, partner = popcount(frame.own & lane), popcount(frame.partner & lane)
    left, right = popcount(frame.left & lane), popcount(frame.right & lane)
    guard = max(left, right)
    longer = (own > guard) + 2 * (partner > guard) + 4 * (own > partner)
    aces = LANE_STARTS & ~lane
    entries = (
        (frame.own & aces != 0)
        + 2 * (frame.left & aces != 0)
        + 4 * (frame.partner & aces != 0)
        + 8 * (frame.right & aces != 0)
    )
    return (
        (((min(own, 5) * 6 + min(partner, 5)) * 6 + min(left, 5)) * 6 + min(right, 5)) * 2
        + is_trumps,
        ((owners * 8 + ruffers) * 4 + (lengths & 3)) * 2 + is_trumps,
        (
            (_lengths(frame, state.trumps) * 2 + (_owner(frame, highest(state.trumps)) & 1)) * 4
            + (owners & 3)
        )
        * 2
        + is_trumps,
        ((entries * 16 + (owners & 15)) * 8 + longer) * 2 + is_trumps,
        (lengths * 4 + (owners & 3)) * 4
        + (2 if is_trumps else int(frame.left & state.trumps != 0) + 0),
    )


@lean_inline
def _counts(holding: int, card: int) -> int:
    return 3 * min(popcount(holding & (card - 1)), 2) + min(popcount(holding & -card), 2)


@lean_inline
def card_features(
    frame: Frame, card: int, lane: int, suit: tuple[int, int, int, int, int], context: int
) -> tuple[int, int, int, int, int, int, int]:
    is_trumps, owners, ruffers, lengths, urgency = suit
    own, left = frame.own & lane, frame.left & lane
    partner, right = frame.partner & lane, frame.right & lane
    below = own & (own + card) & -card  # own cards under this one's sequence
    # The cards of this suit that would head the trick.
    heading = (frame.best - 1 if frame.best & lane else -is_trumps) if frame.turn else 0
    heads = card & heading != 0
    # Whether the next own card up, or down, does otherwise than this one.
    borderline = (below & heading == 0) if heads else (own & (card - 1) & ~heading == 0)
    place = (below == 0) + 2 * heads + 4 * (own & (card - 1) == 0) + 8 * borderline
    kind = place + 16 * (own & 2 * card != 0)
    later = _standing(left, card) + 4 * _standing(partner, card)
    return (
        (context * 32 + kind) * 2 + is_trumps,
        ((later * 4 + _standing(right, card)) * 32 + kind) * 2 + is_trumps,
        (owners * 32 + kind) * 2 + is_trumps,
        ((_counts(left, card) * 9 + _counts(partner, card)) * 9 + _counts(right, card)) * 4
        + (place & 3),
        ((urgency * 8 + ruffers) * 16 + place) * 2 + is_trumps,
        lengths * 16 + place,
        (context * 16 + later) * 4 + (place & 3)
        if frame.turn
        else ((later * 4 + _standing(right, card)) * 8 + ruffers) * 8 + (place & 7),
    )


@lean_inline
def is_last_resort(state: State, frame: Frame, card: int, lane: int) -> bool:
    """Outside Null, a discard other than the lowest of its suit is not worth scoring."""
    if state.null or frame.turn == 0 or lane == frame.led or lane == state.trumps:
        return False
    return bool(frame.untried & lane >= 2 * card)


@lean_inline
def _weigh(weights: Weights, start: int, features: tuple[int, ...]) -> int:
    score = 0
    for feature in features:
        score += weights[start + feature]
        start += FEATURE_VALUES
    return score


@lean_inline
def score_cards(state: State, frame: Frame, weights: Weights) -> None:
    role = role_of(state, frame) * 12 * FEATURE_VALUES
    context = trick_context(frame, state.trumps)
    waiting = frame.untried
    while waiting:
        lane = lane_of(highest(waiting))
        cards = waiting & lane
        waiting ^= cards
        suit = describe_suit(state, frame, lane)
        suit_score = 0
        if cards != frame.untried:
            suit_score = _weigh(weights, role, suit_features(state, frame, lane, suit))
        while cards:
            card = highest(cards)
            cards ^= card
            bit = trailing_zeros(card)
            if is_last_resort(state, frame, card, lane):
                unchecked(frame.scores)[bit] = LAST_RESORT + bit % LANE_WIDTH
                continue
            features = card_features(frame, card, lane, suit, context)
            unchecked(frame.scores)[bit] = suit_score + _weigh(
                weights, role + SUIT_FEATURES * FEATURE_VALUES, features
            )


@lean_inline
def next_card(state: State, frame: Frame, weights: Weights) -> int:
    """Take the untried card with the best score."""
    card: int = frame.untried
    if card & (card - 1):
        if not frame.scored:
            frame.scored = 1
            score_cards(state, frame, weights)
        cards, best = card, 2 * LAST_RESORT << 6
        while cards:
            bit = trailing_zeros(cards)
            best = max(best, unchecked(frame.scores)[bit] << 6 | bit)
            cards &= cards - 1
        card = 1 << (best & 63)
    frame.untried ^= card
    return card
