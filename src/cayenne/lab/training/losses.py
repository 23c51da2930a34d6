"""The networks' inputs for a batch of decisions, and the slopes of the losses at their outputs.

Choices and unseen cards are ragged, which kernels handle far faster than padded tensors do.
Outputs and slopes have a row for each decision; inputs are laid out suit first.
"""

import numpy as np
from numpy.typing import NDArray

from cayenne.engine.arrays import Floats
from cayenne.engine.compiler.jit import kernel, lean_inline, popcount, trailing_zeros
from cayenne.engine.compiler.simd import unpack_bits
from cayenne.engine.neural.features import seen_by_critic, seen_by_mover
from cayenne.engine.neural.heads import (
    TRICKS_OUTPUT,
    VARIANCE_OUTPUT,
    belief_output,
    even_share,
    logit_outputs,
    ns_sign,
    read_logits,
    softmax,
    summed,
)
from cayenne.engine.neural.network import OUTPUTS, SUIT_INPUTS, SUIT_WORDS, SUITS, WORD, WORDS
from cayenne.engine.play.conventions import SURPRISES, UNUSUAL, manner_of, plain_cards
from cayenne.engine.play.position import (
    CONTRACT,
    MOST_CHOICES,
    NULL,
    TURN,
    Position,
    choices,
    nth_card,
)
from cayenne.lab.training.selfplay import Decisions

Rows = NDArray[np.int64]
#: bfloat16, which NumPy lacks, by its bits.
Halves = NDArray[np.int16]

_BFLOAT_ONE = 0x3F80
_BELIEF_WEIGHT = 0.008
_VARIANCE_WEIGHT = 0.05
_LARGEST_RATIO = 2.0


@kernel
def describe(decisions: Decisions, rows: Rows, for_critic: bool) -> NDArray[np.int64]:
    words = np.empty((len(rows), WORDS), np.int64)
    for index, row in enumerate(rows):
        if for_critic:
            seen_by_critic(decisions.positions[row], words[index])
        else:
            seen_by_mover(decisions.positions[row], words[index])
    return words


@kernel
def unpack(words: NDArray[np.int64]) -> tuple[Halves, Halves]:
    """The suits' inputs and the deals'."""
    count = len(words)
    suits, deals = (
        np.empty((SUITS, count, SUIT_INPUTS), np.int16),
        np.empty((count, WORD), np.int16),
    )
    one = np.int16(_BFLOAT_ONE)
    for index in range(count):
        for word in range(WORDS - 1):
            at = (word // SUIT_WORDS * count + index) * SUIT_INPUTS + word % SUIT_WORDS * WORD
            unpack_bits(suits, at, words[index, word], one)
        unpack_bits(deals, index * WORD, words[index, WORDS - 1], one)
    return suits, deals


@lean_inline
def _belief_slopes(position: Position, outputs: Floats, slopes: Floats, odds: Floats) -> float:
    """Cross-entropy on who holds each unseen card. Returns the mean odds given to the truth."""
    right, count = 0.0, 0
    for holder in range(3):
        cards = position[position[TURN] + 1 + holder & 3]
        while cards:
            first = belief_output(position, trailing_zeros(cards))
            for seat in range(3):
                odds[seat] = outputs[first + seat]
            softmax(odds, 3)
            for seat in range(3):
                slopes[first + seat] = _BELIEF_WEIGHT * (odds[seat] - (seat == holder))
            right, count = right + odds[holder], count + 1
            cards &= cards - 1
    return right / count


@kernel
def policy_slopes(
    decisions: Decisions, rows: Rows, outputs: Floats, temperature: float, trust: float
) -> tuple[Floats, float, float, float]:
    """The policy gradient over all choices, with mean entropy, belief accuracy and unusual cards.

    The critic's values give every choice a slope. The surprise on the choice taken, weighted by
    `trust`, then corrects the critic where it is wrong, as it is about the worth of a signal.
    A card that breaks the conventions is charged for that here, and not in the critic.
    """
    slopes = np.zeros_like(outputs)
    odds, gains = np.empty(MOST_CHOICES, np.float32), np.empty(MOST_CHOICES, np.float32)
    entropy = accuracy = unusual = 0.0
    own_rows = 0
    for index, row in enumerate(rows):
        position, output, slope = decisions.positions[row], outputs[index], slopes[index]
        accuracy += _belief_slopes(position, output, slope, odds)
        if decisions.likelihood[row] == 0:
            continue
        cards, plain, own_rows = choices(position), plain_cards(position), own_rows + 1
        count, taken = popcount(cards), decisions.taken[row]
        read_logits(position, cards, output, odds)
        softmax(odds, count)
        sign = -ns_sign(position) if position[CONTRACT] == NULL else ns_sign(position)
        average = 0.0
        for choice in range(count):
            surprisal = -np.log(odds[choice] + np.float32(1e-12))
            gains[choice] = sign * decisions.values[row, choice] + temperature * surprisal
            manner = manner_of(position, plain, nth_card(cards, choice))
            gains[choice] -= SURPRISES[manner]
            unusual += odds[choice] * (manner >= UNUSUAL)
            average += odds[choice] * gains[choice]
            entropy += odds[choice] * surprisal
        ratio = min(odds[taken] / decisions.likelihood[row], _LARGEST_RATIO)
        correction = trust * ratio * sign * decisions.surprise[row]
        for choice in range(count):
            gain = odds[choice] * (gains[choice] - average)
            gain += correction * ((choice == taken) - odds[choice])
            for at in logit_outputs(position, cards, nth_card(cards, choice)):
                slope[at] -= gain
    return slopes, entropy / own_rows, accuracy / len(rows), unusual / own_rows


@kernel
def critic_slopes(decisions: Decisions, rows: Rows, outputs: Floats) -> tuple[Floats, float]:
    """Squared error on the tricks and their variance, with the outcome's mean squared miss."""
    slopes = np.zeros_like(outputs)
    total = 0.0
    for index, row in enumerate(rows):
        position = decisions.positions[row]
        sign = ns_sign(position)
        tricks = even_share(position) + sign * summed(outputs[index], TRICKS_OUTPUT)
        miss = (tricks - decisions.outcome[row]) ** 2
        total += miss
        variance = summed(outputs[index], VARIANCE_OUTPUT)
        for at in range(0, SUITS * OUTPUTS, OUTPUTS):
            slopes[index, at + TRICKS_OUTPUT] = sign * (tricks - decisions.target[row])
            slopes[index, at + VARIANCE_OUTPUT] = _VARIANCE_WEIGHT * (variance - miss)
    return slopes, total / len(rows)
