"""Fit a policy's guess at who holds each unseen card afresh, leaving its cards as they are.

    python scripts/fit_beliefs.py FOLDER

This rewrites `policy.npz` and `null_policy.npz` in the folder. Only the last layer's outputs for
the guess change. The deals are played by the kinds of player that the bots allow for, so the guess
does not lean on habits that only the policy has. It needs the extra `train`.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from cayenne.bots import weights
from cayenne.engine.arrays import Floats
from cayenne.engine.compiler.jit import kernel, trailing_zeros
from cayenne.engine.neural import network
from cayenne.engine.neural.features import relative_rank, seen_by_mover
from cayenne.engine.neural.heads import BELIEFS
from cayenne.engine.neural.network import SUITS, Network, forward
from cayenne.engine.neural.players import BOT, NATURAL, SIGNALLER, drawn_card
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.engine.play.position import MOST_CHOICES, NOTES, SIZE, TURN, VOID, play, play_forced
from cayenne.engine.play.random_numbers import Rng, new_rng, random_below, uniform
from cayenne.lab.training.contracts import deal_and_declare

STEPS, BATCH, RATE = 500, 1024, 0.02
# Positions from one deal share their answer, so few of each are kept.
_KEPT = 0.25
_SEATED = (BOT, BOT, BOT, SIGNALLER, NATURAL, NATURAL)
_NOT_UNSEEN = -100


@kernel
def _examples(
    policy: Network, rng: Rng, at_null: bool, count: int
) -> tuple[Floats, NDArray[np.int64], Floats]:
    """By position and suit: the last layer's inputs, each rank's holder, and the voids shown."""
    width = policy.width
    inputs = np.ones((count, SUITS, 2 * width + 1), np.float32)
    holders = np.full((count, SUITS, 13), _NOT_UNSEEN, np.int64)
    voids = np.zeros((count, SUITS, 1, 3), np.float32)
    position, odds, row = np.zeros(SIZE, np.int64), np.zeros(MOST_CHOICES, np.float32), 0
    kinds = np.zeros(4, np.int64)
    while row < count:
        deal_and_declare(rng, position, at_null)
        for seat in range(4):
            kinds[seat] = _SEATED[random_below(rng, len(_SEATED))]
        cards = play_forced(position)
        while row < count and cards:
            if uniform(rng) < _KEPT:
                seen_by_mover(position, policy.words)
                forward(policy)
                for suit in range(SUITS):
                    for unit in range(width):
                        inputs[row, suit, unit] = max(policy.hidden[suit * width + unit], 0)
                        inputs[row, suit, width + unit] = policy.hidden[SUITS * width + unit]
                for holder in range(3):
                    seat = position[TURN] + 1 + holder & 3
                    for suit in range(SUITS):
                        voids[row, suit, 0, holder] = position[NOTES + 4 * seat + suit] & VOID != 0
                    held = position[seat]
                    while held:
                        card = trailing_zeros(held)
                        holders[row, card // 13, relative_rank(position, card)] = holder
                        held &= held - 1
                row += 1
            kind = kinds[position[TURN]]
            play(position, drawn_card(kind, policy, position, cards, odds, uniform(rng)))
            cards = play_forced(position)
    return inputs, holders, voids


def fit(path: Path, at_null: bool) -> None:
    layers = weights.read_layers(path)
    policy, rng = network.build(layers), new_rng(1)
    # Whitened inputs let a few hundred steps suffice.
    sample = torch.from_numpy(_examples(policy, rng, at_null, 16 * BATCH)[0]).flatten(0, 1).double()
    spreads, axes = torch.linalg.eigh(sample.T @ sample / len(sample))
    whiten = (axes / (spreads + 1e-3 * spreads.median()).sqrt()).float()
    fitted = torch.zeros(len(whiten), 39, requires_grad=True)
    optimiser, losses = torch.optim.Adam([fitted]), []
    for step in range(STEPS):
        inputs, holders, voids = map(torch.from_numpy, _examples(policy, rng, at_null, BATCH))
        logits = (inputs @ (whiten @ fitted)).unflatten(2, (13, 3)) - 100 * voids
        loss = torch.nn.functional.cross_entropy(logits.flatten(0, 2), holders.flatten())
        optimiser.param_groups[0]["lr"] = RATE * (1 - step / STEPS) ** 3
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
    print(f"{path.name}: a log loss of {np.mean(losses[-50:]):.3f} a card")
    last, width = len(layers) // 3 - 1, policy.width
    rows, context, bias = (whiten @ fitted).detach().T.split([width, width, 1], dim=1)
    for name, values in {"rows": rows, "context": context, "bias": bias[:, 0]}.items():
        layers[f"{last}.{name}"][BELIEFS:] = values.numpy()
    np.savez_compressed(path, **layers, **{weights.VERSION_KEY: np.array(FEATURES_VERSION)})


if __name__ == "__main__":
    torch.set_num_threads(1)
    for name in ("policy", "null_policy"):
        fit(Path(sys.argv[1], f"{name}.npz"), name != "policy")
