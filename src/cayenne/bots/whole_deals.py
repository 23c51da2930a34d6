"""Running the critic on a `Deal`. Only `bots.critic` does, so it is not built for browsers."""

import numpy as np

from cayenne.bots import networks
from cayenne.engine.arrays import Floats, Integers
from cayenne.engine.compiler.jit import kernel
from cayenne.engine.neural.bell_curve import fill_bell_curve
from cayenne.engine.neural.heads import run_critic
from cayenne.engine.neural.network import Network
from cayenne.engine.play.position import (
    NS_TRICKS,
    SIZE,
    TRICKS,
    TRICKS_DONE,
    begin,
    play,
    play_forced,
)
from cayenne.rules import Deal, Side


def ns_trick_odds(deal: Deal) -> dict[int, float]:
    assert deal.contract is not None
    hands = np.array(deal.dealt_masks, np.int64)
    cards = np.array([card.index for _, card in deal.plays()], np.int64)
    calls = deal.contract.index, deal.dealer.index, int(deal.bridged)
    odds = _judged(networks.critic(deal.contract), hands, *calls, cards).tolist()
    least, total = deal.tricks_won(Side.NS), sum(odds)
    possible = range(least, least + TRICKS - len(deal.tricks) + 1)
    return {tricks: odds[tricks] / total for tricks in possible}


@kernel
def _judged(
    critic: Network, hands: Integers, contract: int, dealer: int, bridged: int, cards: Integers
) -> Floats:
    position, odds = np.zeros(SIZE, np.int64), np.empty(TRICKS + 1, np.float32)
    for seat in range(4):
        position[seat] = hands[seat]
    begin(position, contract, dealer, bridged)
    for card in cards:
        play(position, card)
    play_forced(position)
    mean, variance = run_critic(critic, position)
    most = position[NS_TRICKS] + TRICKS - position[TRICKS_DONE]
    fill_bell_curve(mean, variance, position[NS_TRICKS], most, odds)
    return odds
