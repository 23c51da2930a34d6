"""The parts of training: its tables, its networks and its losses."""

import os
from functools import partial

import numpy as np
import pytest

from cayenne.bots import weights
from cayenne.bots.thinking.situation import Situation
from cayenne.engine.play.position import NS_TRICKS, TRICKS, TRICKS_DONE
from tests.bots.views import view_of

# In CI a missing PyTorch is a failure.
if os.environ.get("CI") != "true":
    pytest.importorskip("torch", reason="the extra `train` is not installed")

import torch

from cayenne.lab.training import device, recipe
from cayenne.lab.training.guesses import Guesser
from cayenne.lab.training.losses import Losses
from cayenne.lab.training.model import TorchNetwork, first_weights
from cayenne.lab.training.selfplay import Decisions, self_play
from cayenne.lab.training.tables import Tables, Turns

BY_ENGINE = device.Device(torch.device("cpu"), torch.float32, None, 64)
BY_TORCH = device.Device(torch.device("cpu"), torch.float32, torch.float32, 64)


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def shipped(name, where=BY_ENGINE):
    return TorchNetwork(weights.layers(name), where)


def played(tables, where=BY_ENGINE):
    return self_play(shipped("policy", where), shipped("critic", where), tables)


def new_tables(count, stranger_share=0.0):
    return Tables(np.random.default_rng(1), count, False, stranger_share)


@pytest.mark.parametrize("name", ["policy", "critic"])
def test_pytorch_and_the_engine_give_the_same_outputs(name):
    turns = played(new_tables(4)).turns
    words = turns.words if name == "policy" else turns.critic_words
    by_engine, by_torch = (
        shipped(name, where).player(torch.clone)(words) for where in (BY_ENGINE, BY_TORCH)
    )
    # The engine rounds to 8 bits.
    assert (by_engine - by_torch).norm() < 0.03 * by_torch.norm()


def test_the_written_gradient_is_autograds():
    words, model = (
        played(new_tables(1)).turns.words,
        TorchNetwork(first_weights(64, 2, 1), BY_TORCH),
    )
    written = model.slopes(
        [(part, lambda outputs: outputs.sin().sum()) for part in words.split(16)]
    )
    stacks = [stack.requires_grad_() for stack in model.stacks]
    expected = torch.autograd.grad(model.player(torch.sin)(words).sum(), stacks)
    torch.testing.assert_close(written, list(expected), rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("where", [BY_ENGINE, BY_TORCH])
def test_a_choices_value_is_carried_back_from_the_end_of_its_deal(where):
    tables = new_tables(1)
    decisions = played(tables, where)
    assert tables.positions[0, TRICKS_DONE] == TRICKS
    tricks = float(tables.positions[0, NS_TRICKS])
    drawn = decisions.values.gather(1, decisions.taken[:, None])[:, 0]
    following = torch.cat([decisions.target[1:], torch.tensor([tricks])])
    assert (decisions.outcome == tricks).all() and drawn[-1] == tricks
    torch.testing.assert_close(decisions.correction, recipe.TRACE * (following - drawn))
    # A choice's value is the critic's of the turn that came next.
    turns = decisions.turns
    judged = shipped("critic", where).player(torch.clone)(turns.critic_words)[:, :, 0].sum(1)
    torch.testing.assert_close(drawn[:-1], (turns.even_share + turns.sign * judged)[1:])


def test_threads_do_not_change_the_deals(monkeypatch):
    alone = played(new_tables(12, 0.3))
    monkeypatch.setattr("cayenne.lab.training.tables._DEALS_A_THREAD", 1)
    monkeypatch.setattr("cayenne.lab.training.model._POSITIONS_A_THREAD", 1)
    with device.ThreadPoolExecutor(5) as pool:
        monkeypatch.setattr(device, "_threads", lambda: (pool, 5))
        torch.testing.assert_close(played(new_tables(12, 0.3)), alone, rtol=0, atol=0)


def policy_slopes(decisions, at_null=False):
    outputs = torch.zeros(len(decisions.taken), 4, 64, requires_grad=True)
    loss = Losses(at_null, temperature=0.0, trust=1.0).of_policy(decisions, outputs)
    return torch.autograd.grad(loss, outputs)[0]


def test_a_stranger_plays_soundly_and_teaches_the_policy_only_its_guesses():
    decisions = played(new_tables(20, stranger_share=1.0))
    assert (decisions.turns.surprises > 0).any(1).float().mean() < 0.03
    slopes = policy_slopes(decisions)
    assert not slopes[:, :, :25].any() and slopes[:, :, 25:].any()


@pytest.mark.parametrize(
    ("values", "correction", "at_null", "favoured"),
    [
        # Under partner's ace the eight is the signal, which is worth 0.15 of a trick.
        ((0, 0, 0), 0, False, 1),
        ((0, 0, 0.1), 0, False, 1),
        ((0, 0, 0.2), 0, False, 2),
        ((0, 0, -0.2), 0, True, 2),
        ((0, 0, 0), 1, False, 0),
    ],
)
def test_the_gradient_weighs_tricks_against_the_conventions(values, correction, at_null, favoured):
    tables = new_tables(1)
    tables.positions[0] = Situation(view_of("S", "975.Q83.8642.973", "HA H2")).position
    tables.positions[0, 0], tables._state.choices[0] = 1 << 51, 0b10001000010 << 13
    turns = Turns(*map(torch.from_numpy, tables.describe(np.arange(1))[0]))
    one = partial(torch.full, (1,))
    # East is on turn, and values are NS's tricks.
    values = -torch.tensor([[*values, *[0.0] * 10]])
    decisions = Decisions(turns, values, one(0), one(1 / 3), one(-correction), None, None)
    # The hearts' outputs for the lowest, the middle and the highest choice.
    assert policy_slopes(decisions, at_null)[0, 1, 13:16].argmin() == favoured


def test_fitting_the_guesses_mends_them_and_nothing_else(monkeypatch):
    monkeypatch.setattr("cayenne.lab.training.guesses._LOT", 32)
    given = weights.layers("policy")
    for part in ("rows", "context", "bias"):
        given[f"5.{part}"][25:] = 0
    policy = TorchNetwork(given, BY_ENGINE)
    guesser = Guesser(policy, False, 1)
    losses = [guesser.learn(step / 30) for step in range(30)]
    assert np.mean(losses[-5:]) < losses[0] - 0.03
    for name, array in policy.arrays().items():
        changed = np.nonzero(array != given[name])[0]
        assert changed.min() == 25 if name.startswith("5.") else len(changed) == 0


def test_a_long_training_has_the_stages_of_the_shipped_weights():
    def outline(*plan):
        return [(stage.batch, stage.temperature) for stage in recipe.stages(*plan)]

    assert outline(34_000_000, False, False) == [(8192, (0.03, 0.006)), (32768, (0.06, 0.012))]
    assert outline(11_000_000, True, False) == [(8192, (0.03, 0.006)), (32768, (0.08, 0.015))]
    assert outline(34_000_000, False, True) == [(32768, (0.06, 0.012))]
