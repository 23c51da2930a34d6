"""Self-play: deals played by the policy, with the critic's value of every choice on the way."""

from typing import NamedTuple, Self

import numpy as np
import torch

from cayenne.engine.neural.heads import TRICKS_OUTPUT
from cayenne.engine.play.position import MOST_CHOICES
from cayenne.lab.training.model import TorchNetwork
from cayenne.lab.training.recipe import TRACE
from cayenne.lab.training.tables import Sequels, Tables, Turns

#: A logit that leaves no chance, and can still be multiplied by 0.
NEVER = -1e4


class Decisions(NamedTuple):
    """A row for each real choice made. All values are NS's tricks at the end of the deal."""

    turns: Turns
    #: The critic's value after each choice.
    values: torch.Tensor
    #: Which choice was taken, and the policy's probability of it.
    taken: torch.Tensor
    likelihood: torch.Tensor
    #: How far the rest of the deal showed the critic to be out on the choice taken.
    correction: torch.Tensor
    #: The critic's targets: the corrected value of the position, and what really happened.
    target: torch.Tensor
    outcome: torch.Tensor

    def rows(self, rows: torch.Tensor) -> Self:
        turns = Turns(*(field.index_select(0, rows) for field in self.turns))
        return type(self)(turns, *(field.index_select(0, rows) for field in self[1:]))


def logits_of(outputs: torch.Tensor, turns: Turns) -> torch.Tensor:
    """From the policy's outputs, as [turn, suit, output], to [turn, choice]."""
    parts = outputs.flatten(1).gather(1, turns.logit_outputs.flatten(1).long())
    return parts.unflatten(1, (MOST_CHOICES, -1)).sum(2).where(turns.is_choice, NEVER)


def self_play(policy: TorchNetwork, critic: TorchNetwork, tables: Tables) -> Decisions:
    """Play the deals to their end, with one turn of each at a time."""
    tensor = policy.device.tensor
    think = policy.player(lambda outputs: outputs.float())
    judge = critic.player(lambda outputs: outputs[:, :, TRICKS_OUTPUT].float().sum(1))
    each_choice = tensor(np.arange(MOST_CHOICES))
    on_device, on_host = [], []
    while len(deals := tables.unfinished()):
        turns, sequels, firsts = tables.describe(deals)
        turns, sequels = Turns(*map(tensor, turns)), Sequels(*map(tensor, sequels))
        # Past a turn's last choice these are another turn's, and have no chance.
        places = (tensor(firsts)[:, None] + each_choice).clamp_(max=len(sequels.sign) - 1)
        odds = logits_of(think(turns.words), turns).softmax(1)
        drawn_by = odds.cpu().numpy()
        # Nothing waits for the critic, so a GPU works on it while the processor plays on.
        values = sequels.even_share + sequels.sign * judge(sequels.critic_words)
        on_device.append((odds, values.take(places), *turns))
        on_host.append((deals, tables.play(deals, drawn_by)))

    odds, values, *fields = map(torch.cat, zip(*on_device, strict=True))
    deal_of, taken = (tensor(np.concatenate(parts)) for parts in zip(*on_host, strict=True))
    likelihood, drawn = (each.gather(1, taken[:, None])[:, 0] for each in (odds, values))
    outcomes, expected = tensor(tables.ns_tricks().astype(np.float32)), (odds * values).sum(1)
    correction = _look_back([len(step[0]) for step in on_host], deal_of, drawn, expected, outcomes)
    target = expected + correction
    return Decisions(
        Turns(*fields), values, taken, likelihood, correction, target, outcomes[deal_of]
    )


def _look_back(
    sizes: list[int],
    deal_of: torch.Tensor,
    drawn: torch.Tensor,
    expected: torch.Tensor,
    outcomes: torch.Tensor,
) -> torch.Tensor:
    """Carry each turn's correction back to the one before. `sizes` are the rows of each step.

    A turn is worth the policy's average over all choices, not the value of the one drawn, so the
    luck of the draw adds no noise.
    """
    following, corrections = outcomes.clone(), []
    steps = zip(deal_of.split(sizes), drawn.split(sizes), expected.split(sizes), strict=True)
    for deals, of_drawn, of_all in reversed(list(steps)):
        corrections.append(TRACE * (following[deals] - of_drawn))
        following.index_copy_(0, deals, of_all + corrections[-1])
    return torch.cat(corrections[::-1])
