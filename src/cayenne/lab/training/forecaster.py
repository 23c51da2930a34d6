"""Teaching a small network what the critics expect of each contract, from one hand alone."""

from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray

from cayenne.engine.arrays import Deals
from cayenne.engine.compiler.jit import lean_kernel
from cayenne.engine.neural.features import seen_by_declarer
from cayenne.engine.neural.forecast import CONTRACTS, NO_TRUMP_OUTPUTS, SUIT_VARIANCE, judge
from cayenne.engine.neural.network import SUITS, WORDS, Network, with_own_buffers
from cayenne.engine.play.honours import honours_in
from cayenne.engine.play.position import TRICKS
from cayenne.engine.play.random_numbers import Rng, deal_around
from cayenne.lab.training.device import Device, spread
from cayenne.lab.training.model import Loss, TorchNetwork, first_weights
from cayenne.lab.training.recipe import rate_at
from cayenne.lab.training.soap import Soap

_WIDTH, _DEPTH = 64, 2
_RATE, _STEPS_A_BASIS = 3e-3, 64
_DEALS_A_PASS, _DEALS_A_THREAD = 512, 64
_VARIANCE_WEIGHT = 0.1


@lean_kernel
def _describe(
    deals: Deals, bridged: int, words: NDArray[np.int64], partners_honours: NDArray[np.int64]
) -> None:
    for index in range(len(deals)):
        seen_by_declarer(deals[index, 0], bridged, words[index])
        for suit in range(SUITS):
            partners_honours[index, suit] = honours_in(deals[index, 2], suit)


def _loss(honours: torch.Tensor, moments: torch.Tensor, outputs: torch.Tensor) -> torch.Tensor:
    """Squared error on the mean, and on a variance that adds the unseen hands' to the critic's."""
    no_trumps = outputs[:, :, NO_TRUMP_OUTPUTS : NO_TRUMP_OUTPUTS + 4].sum(1)
    means = torch.cat([outputs.gather(2, honours[..., None])[..., 0], no_trumps[:, 0::2]], dim=1)
    variances = torch.cat([outputs[:, :, SUIT_VARIANCE], no_trumps[:, 1::2]], dim=1)
    miss = (TRICKS / 2 + means - moments[..., 0]).square()
    of_variance = _VARIANCE_WEIGHT * (variances - miss.detach() - moments[..., 1]).square()
    return (miss + of_variance).sum() / 2


class Forecaster:
    def __init__(self, critics: tuple[Network, Network], rng: Rng, seed: int, device: Device):
        self.model = TorchNetwork(first_weights(_WIDTH, _DEPTH, seed), device)
        self._critics, self._rng = critics, rng
        self._optimiser = Soap(self.model.stacks, _STEPS_A_BASIS)

    def _examples(self, bridged: int) -> tuple[torch.Tensor, Loss]:
        deals = deal_around(self._rng, 0, _DEALS_A_PASS)
        words, honours = (np.empty((len(deals), size), np.int64) for size in (WORDS, SUITS))
        _describe(deals, bridged, words, honours)
        moments = np.empty((len(deals), CONTRACTS, 2), np.float32)

        def ask_critics(start: int, stop: int) -> None:
            critic, null_critic = map(with_own_buffers, self._critics)
            each = deals[start:stop].repeat(CONTRACTS, axis=0)
            judged = judge(critic, null_critic, each, np.arange(len(each)) % CONTRACTS, bridged)
            moments[start:stop] = judged.reshape(-1, CONTRACTS, 2)

        spread(ask_critics, len(deals), _DEALS_A_THREAD)
        tensor = self.model.device.tensor
        return tensor(words), partial(_loss, tensor(honours), tensor(moments))

    def learn(self, progress: float) -> None:
        """One step on fresh deals, half of them bridged."""
        slopes = self.model.slopes([self._examples(bridged) for bridged in range(2)])
        self._optimiser.step(slopes, rate_at(_RATE, progress))
