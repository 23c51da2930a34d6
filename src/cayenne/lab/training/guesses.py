"""Fitting a policy's guess at who holds each unseen card, leaving its cards as they are.

Self-play teaches the guess too, but among players with the policy's habits. Here the deals are
played by the kinds of player that the bots allow for, and only the guess's own outputs change.
"""

import numpy as np
import torch
from numpy.typing import NDArray

from cayenne.engine.compiler.jit import kernel
from cayenne.engine.neural import network
from cayenne.engine.neural.features import seen_by_mover
from cayenne.engine.neural.heads import BELIEFS
from cayenne.engine.neural.network import SUITS, WORDS, Network
from cayenne.engine.neural.players import BOT, NATURAL, SIGNALLER, drawn_card
from cayenne.engine.play.position import MOST_CHOICES, SIZE, TURN, play, play_forced
from cayenne.engine.play.random_numbers import Rng, random_below, uniform
from cayenne.lab.training.contracts import deal_and_declare
from cayenne.lab.training.device import spread
from cayenne.lab.training.losses import guess_loss
from cayenne.lab.training.model import TorchNetwork, size_of
from cayenne.lab.training.soap import Soap
from cayenne.lab.training.tables import SEEN, no_answers, note_unseen

_RATE = 2e-3
_STEPS_A_BASIS = 64
# A step's positions come in lots, each with its own random numbers, for threads to share.
_LOTS, _LOT = 8, 128
# Positions from one deal share their answer, so few of each are kept.
_KEPT = 0.25
_SEATED = (BOT, BOT, BOT, SIGNALLER, NATURAL, NATURAL)


@kernel
def _fill(
    policy: Network,
    rng: Rng,
    at_null: bool,
    words: NDArray[np.int64],
    holders: NDArray[np.int8],
    voids: NDArray[np.bool_],
) -> None:
    position, odds = np.empty(SIZE, np.int64), np.empty(MOST_CHOICES, np.float32)
    kinds, row = np.empty(4, np.int64), 0
    while row < len(words):
        deal_and_declare(rng, position, at_null)
        for seat in range(4):
            kinds[seat] = _SEATED[random_below(rng, len(_SEATED))]
        cards = play_forced(position)
        while row < len(words) and cards:
            if uniform(rng) < _KEPT:
                seen_by_mover(position, words[row])
                note_unseen(position, holders[row], voids[row])
                row += 1
            kind = kinds[position[TURN]]
            play(position, drawn_card(kind, policy, position, cards, odds, uniform(rng)))
            cards = play_forced(position)


class Guesser:
    def __init__(self, policy: TorchNetwork, at_null: bool, seed: int) -> None:
        self._policy, self._at_null = policy, at_null
        self._generator, arrays = np.random.default_rng(seed), policy.arrays()
        self._player, last = network.build(arrays), size_of(arrays)[1] + 1
        rows, context, bias = (
            policy.weights()[f"{last}.{part}"][BELIEFS:] for part in ("rows", "context", "bias")
        )
        # As one matrix, so that the optimiser sees how the three parts' inputs overlap.
        self._parts = [rows, context, bias[:, None]]
        self._matrix = torch.cat(self._parts, dim=1)
        self._optimiser = Soap([self._matrix[None]], _STEPS_A_BASIS)

    def _examples(self) -> list[torch.Tensor]:
        rngs = self._generator.integers(2**64, size=(_LOTS, 1), dtype=np.uint64)
        words, (holders, voids) = (
            np.empty((_LOTS * _LOT, WORDS), np.int64),
            no_answers(_LOTS * _LOT),
        )

        def fill(start: int, stop: int) -> None:
            player = network.with_own_buffers(self._player)
            for lot in range(start, stop):
                rows = slice(lot * _LOT, (lot + 1) * _LOT)
                _fill(player, rngs[lot], self._at_null, words[rows], holders[rows], voids[rows])

        spread(fill, _LOTS, 1)
        return [self._policy.device.tensor(array) for array in (words, holders, voids)]

    def learn(self, progress: float) -> float:
        """One step on fresh deals. Returns their loss for each unseen card, before the step."""
        words, holders, voids = self._examples()
        rows, context = self._policy.last_inputs(words)
        inputs = torch.cat([rows, context.expand(SUITS, -1, -1), torch.ones_like(rows[..., :1])], 2)
        matrix = self._matrix.detach().requires_grad_()
        loss = guess_loss((inputs.float() @ matrix.T).transpose(0, 1), holders, voids)
        (slope,) = torch.autograd.grad(loss, matrix)
        self._optimiser.step([slope[None]], _RATE * (1 - progress) ** 3)
        fitted = self._matrix.split([part.shape[1] for part in self._parts], dim=1)
        for part, values in zip(self._parts, fitted, strict=True):
            part.copy_(values)
        return float(loss.detach() / (holders != SEEN).sum())
