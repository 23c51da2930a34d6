"""How each contract would go: forecast from one hand, or judged by the critics from all four."""

import math
from typing import TypeAlias

from cayenne.engine.arrays import Deals, Floats, Integers, Masks, Matrix, np
from cayenne.engine.compiler.jit import export, kernel
from cayenne.engine.neural.bell_curve import fill_bell_curve
from cayenne.engine.neural.features import seen_by_declarer
from cayenne.engine.neural.heads import run_critic, summed
from cayenne.engine.neural.network import OUTPUTS, Network, forward
from cayenne.engine.play.honours import honours_in
from cayenne.engine.play.position import GRAND, NULL, SIZE, TRICKS, begin, play_forced

CONTRACTS = NULL + 1
#: A side holds 0 to 5 honours, and takes 0 to 13 tricks.
HONOUR_COUNTS, TRICK_COUNTS = 6, TRICKS + 1
# A suit's outputs: the side's tricks over half with those trumps, for each number of honours
# that partner may hold; then their variance. Grand and Null have a mean and a variance each,
# summed over the suits.
SUIT_VARIANCE = HONOUR_COUNTS
NO_TRUMP_OUTPUTS = SUIT_VARIANCE + 1
#: Odds, as [hand, contract, its side's honours, its side's tricks].
Forecasts: TypeAlias = np.ndarray[tuple[int, int, int, int], np.dtype[np.float32]]

# The chance that partner holds so many [column] of the honours that a hand lacks [row].
_PARTNER_ODDS = np.array(
    [
        [
            math.comb(missing, held) * math.comb(39 - missing, 13 - held) / math.comb(39, 13)
            for held in range(HONOUR_COUNTS)
        ]
        for missing in range(HONOUR_COUNTS)
    ],
    np.float32,
)


@export
@kernel
def forecast(network: Network, hands: Masks, bridged: int) -> Forecasts:
    odds = np.zeros((len(hands), CONTRACTS, HONOUR_COUNTS, TRICK_COUNTS), np.float32)
    outputs = network.outputs
    for index, hand in enumerate(hands):
        seen_by_declarer(hand, bridged, network.words)
        forward(network)
        for suit in range(GRAND):
            own, first = honours_in(hand, suit), suit * OUTPUTS
            for partners in range(HONOUR_COUNTS - own):
                row = odds[index, suit, own + partners]
                mean = TRICKS / 2 + outputs[first + partners]
                fill_bell_curve(mean, float(outputs[first + SUIT_VARIANCE]), 0, TRICKS, row)
                for tricks in range(TRICK_COUNTS):
                    row[tricks] *= _PARTNER_ODDS[HONOUR_COUNTS - 1 - own, partners]
        for contract in range(GRAND, CONTRACTS):
            at = NO_TRUMP_OUTPUTS + 2 * (contract - GRAND)
            mean = TRICKS / 2 + summed(outputs, at)
            fill_bell_curve(mean, summed(outputs, at + 1), 0, TRICKS, odds[index, contract, 0])
    return odds


@export
@kernel
def judge(
    critic: Network, null_critic: Network, deals: Deals, contracts: Integers, bridged: int
) -> Floats:
    """The mean and variance of NS's tricks, as [deal, 2], where North names each contract."""
    moments = np.empty((len(deals), 2), np.float32)
    position = np.zeros(SIZE, np.int64)
    for index, contract in enumerate(contracts):
        for seat in range(4):
            position[seat] = deals[index, seat]
        begin(position, contract, 2 * bridged, bridged)
        play_forced(position)
        network = null_critic if contract == NULL else critic
        moments[index, 0], moments[index, 1] = run_critic(network, position)
    return moments


@export
@kernel
def trick_odds(moments: Matrix[np.float32]) -> Floats:
    odds = np.empty((len(moments), TRICK_COUNTS), np.float32)
    for index in range(len(moments)):
        fill_bell_curve(float(moments[index, 0]), float(moments[index, 1]), 0, TRICKS, odds[index])
    return odds
