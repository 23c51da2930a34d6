"""The kinds of player that a seat may hold, and how each would choose.

No seat is taken to be a bot, or to signal. Its cards so far tell which kind is the likeliest.
"""

import math

from cayenne.engine.arrays import Floats, np
from cayenne.engine.compiler.jit import lean_inline, lean_kernel, popcount
from cayenne.engine.neural.heads import drawn_choice, run_policy, softmax
from cayenne.engine.neural.network import Network
from cayenne.engine.play.conventions import (
    ABSURD,
    PLAIN,
    UNUSUAL,
    has_nothing_to_choose,
    is_master,
    manner_of,
    named_card,
    partners_wish,
    plain_cards,
    signal_is_due,
)
from cayenne.engine.play.position import (
    CONTRACT,
    LED,
    NULL,
    PLAYED,
    TURN,
    Position,
    below,
    equals,
    nth_card,
    suit_mask,
    usual_card,
    winning_cards,
)

#: One who plays as the policy does; a sound player who keeps to the conventions; a sound player
#: who gives no signals; and one who may play anything, so that no card can rule a deal out.
BOT, SIGNALLER, NATURAL, ERRATIC = range(4)
KINDS = 4
#: How often a seat holds each kind, before it has played a card.
KIND_SHARES = (0.45, 0.2, 0.3, 0.05)

# Added to the policy's logit for a lead, by partner's wish for its suit. The policy heeds partner
# only as far as it pays. A person expects a little more, and that costs next to nothing.
_HEED = (0.0, 10.0, -5.0, 3.0)
# The logit of the lowest card over the others, where there is nothing to choose.
_NO_CHOICE = 12.0
# A bot's search departs from the policy now and then.
_BOT_SHARPNESS, _BOT_SLIPS = 0.7, 0.02
# A sound player's leanings, as logits, fitted to the cards of `casual` and of Monte Carlo over open
# hands. The policy's dislike of a card counts by its logarithm.
_DISLIKE_SCALE = 4.0
_LEADING, _FOLLOWING, _VOID, _AT_NULL = range(4)
_LEANINGS = np.array(
    [
        # dislike, unusual, absurd, lowest of its suit, wins, rank out of 12, master
        [-0.9, -0.7, 0.0, 0.7, 0.0, 0.0, 2.1],
        [-1.0, -3.0, -3.4, 0.8, 0.7, 1.1, 1.1],
        [-1.4, -1.8, -2.5, 1.3, 2.0, -3.5, 1.5],
        [-1.0, -1.4, -3.3, 0.0, 0.0, 0.0, 0.0],
    ]
)
# Where a signal is due: the logit of the card that a sound player is expected to play.
_SIGNAL = 3.0
_SOUND_SLIPS = 0.01
# By kind: how often the expected one of equal cards is played.
_KEEPS_TO_EQUALS = (0.98, 0.85, 0.93)


@lean_kernel
def first_thought(policy: Network, position: Position, cards: int, logits: Floats) -> None:
    """Write the choices' logits, the lowest card first: the policy's, with partner's wishes."""
    count = popcount(cards)
    if has_nothing_to_choose(position):
        logits[:count] = 0
        logits[0] = _NO_CHOICE
        return
    run_policy(policy, position, cards, logits)
    if position[PLAYED] or position[CONTRACT] == NULL:
        return
    plain = plain_cards(position)
    for choice in range(count):
        card = nth_card(cards, choice)
        heed = _HEED[partners_wish(position, card // 13)]
        if heed < 0 or equals(position, card) & plain:
            logits[choice] += heed


@lean_inline
def _case_of(position: Position) -> int:
    if position[CONTRACT] == NULL:
        return _AT_NULL
    if position[PLAYED] == 0:
        return _LEADING
    return _FOLLOWING if position[position[TURN]] & suit_mask(position[LED]) else _VOID


@lean_kernel
def leanings(kind: int, position: Position, cards: int, logits: Floats, written: Floats) -> None:
    """From the first thought's logits, write those of a kind of player."""
    count, best = popcount(cards), logits[0]
    for choice in range(count):
        best = max(best, logits[choice])
    if kind in (BOT, ERRATIC):
        for choice in range(count):
            written[choice] = _BOT_SHARPNESS * logits[choice] if kind == BOT else 0
        return
    plain, is_due, case = plain_cards(position), signal_is_due(position), _case_of(position)
    for choice in range(count):
        card = nth_card(cards, choice)
        manner = manner_of(position, plain, card)
        leaning = _LEANINGS[case, 2] * (manner == ABSURD)
        if is_due:
            leaning += _SIGNAL * (manner == PLAIN if kind == SIGNALLER else choice == 0)
        else:
            leaning += (
                _LEANINGS[case, 0] * math.log(1 + (best - logits[choice]) / _DISLIKE_SCALE)
                + _LEANINGS[case, 1] * (manner == UNUSUAL)
                + _LEANINGS[case, 3] * (cards & below(card) == 0)
                + _LEANINGS[case, 4] * (winning_cards(position) >> card & 1)
                + _LEANINGS[case, 5] * (card % 13) / 12
                + _LEANINGS[case, 6] * is_master(position, card)
            )
        written[choice] = leaning


@lean_inline
def slips_of(kind: int) -> float:
    """The share of a kind's cards that are any card at all."""
    return _BOT_SLIPS if kind == BOT else _SOUND_SLIPS


@lean_inline
def card_of(kind: int, position: Position, plain: int, card: int) -> int:
    """Which of a card and its equals a kind of player is expected to play."""
    if kind == NATURAL and position[CONTRACT] != NULL:
        return usual_card(position, equals(position, card))
    return named_card(position, plain, card)


@lean_inline
def chance_among_equals(kind: int, position: Position, plain: int, card: int) -> float:
    count = popcount(equals(position, card))
    if count == 1 or kind == ERRATIC:
        return 1 / count
    keeps = _KEEPS_TO_EQUALS[kind]
    return keeps if card == card_of(kind, position, plain, card) else (1 - keeps) / (count - 1)


@lean_kernel
def likeliest_card(
    kind: int, policy: Network, position: Position, cards: int, logits: Floats
) -> int:
    """The card that a kind of player would most likely play. An erratic one counts as natural."""
    kind = min(kind, NATURAL)
    first_thought(policy, position, cards, logits)
    if kind != BOT:
        leanings(kind, position, cards, logits, logits)
    card = nth_card(cards, int(np.argmax(logits[: popcount(cards)])))
    if popcount(equals(position, card)) == 1:
        return card
    return card_of(kind, position, plain_cards(position), card)


@lean_kernel
def drawn_card(
    kind: int, policy: Network, position: Position, cards: int, odds: Floats, draw: float
) -> int:
    """A card as often as a kind of player would play it, given a uniform draw."""
    count = popcount(cards)
    first_thought(policy, position, cards, odds)
    leanings(kind, position, cards, odds, odds)
    softmax(odds, count)
    card = nth_card(cards, drawn_choice(odds, count, draw))
    return card_of(kind, position, plain_cards(position), card)
