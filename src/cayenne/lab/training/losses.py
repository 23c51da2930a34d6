"""What the policy and the critic are to make smaller, summed over a batch of decisions."""

import torch

from cayenne.engine.neural.heads import BELIEFS, TRICKS_OUTPUT, VARIANCE_OUTPUT
from cayenne.lab.training.selfplay import NEVER, Decisions, logits_of
from cayenne.lab.training.tables import SEEN

_GUESS_WEIGHT = 0.008
_VARIANCE_WEIGHT = 0.05
_LARGEST_RATIO = 2.0
_LEAST_LOG_ODDS = -27.0


def guess_loss(outputs: torch.Tensor, holders: torch.Tensor, voids: torch.Tensor) -> torch.Tensor:
    """Cross-entropy on who holds each unseen card, from the outputs for that alone."""
    # With the three seats last, the softmax takes a processor several times as long.
    logits = outputs.unflatten(2, (-1, 3)).flatten(0, 1).mT + NEVER * voids.flatten(0, 1)[..., None]
    return torch.nn.functional.cross_entropy(
        logits, holders.flatten(0, 1).long(), ignore_index=SEEN, reduction="sum"
    )


class Losses:
    """The losses of one round, and its figures. Those stay on the device until the round ends."""

    def __init__(self, at_null: bool, temperature: float, trust: float) -> None:
        self._aim, self._temperature, self._trust = -1 if at_null else 1, temperature, trust
        self._sums: dict[str, torch.Tensor] = {}

    def _note(self, **figures: torch.Tensor) -> None:
        for name, figure in figures.items():
            self._sums[name] = self._sums.get(name, 0) + figure.detach().sum()

    def figures(self) -> dict[str, float]:
        sums = {name: total.item() for name, total in self._sums.items()}
        return {
            "entropy": sums["entropy"] / max(sums["own_turns"], 1),
            "unusual_cards": sums["unusual"] / max(sums["own_turns"], 1),
            "guess_loss": sums["guess_loss"] / sums["unseen"],
            "critic_error": sums["critic_error"] / sums["turns"],
        }

    def of_policy(self, batch: Decisions, outputs: torch.Tensor) -> torch.Tensor:
        """Its slope is the policy gradient over all choices, and that of the guesses.

        The critic's values give every choice a slope. The correction on the choice taken, as far
        as it is trusted, mends that where the critic is wrong, as it is about a signal's worth.
        A card that breaks the conventions is charged for that here, and not in the critic.
        """
        turns, taken = batch.turns, batch.taken[:, None]
        log_odds = logits_of(outputs, turns).log_softmax(1)
        with torch.no_grad():
            surprisal = -log_odds.clamp(min=_LEAST_LOG_ODDS)
            odds, aim = log_odds.softmax(1), self._aim * turns.sign
            gains = aim[:, None] * batch.values - turns.surprises + self._temperature * surprisal
            weights = odds * (gains - (odds * gains).sum(1, keepdim=True))
            ratio = (odds.gather(1, taken)[:, 0] / batch.likelihood).clamp(max=_LARGEST_RATIO)
            weights.scatter_add_(1, taken, (self._trust * ratio * aim * batch.correction)[:, None])
        guesses = guess_loss(outputs[:, :, BELIEFS:], turns.holders, turns.voids)
        is_own = turns.is_choice[:, 1]
        self._note(
            entropy=odds * surprisal,
            unusual=odds * (turns.surprises > 0) * is_own[:, None],
            own_turns=is_own,
            guess_loss=guesses,
            unseen=turns.holders != SEEN,
        )
        return _GUESS_WEIGHT * guesses - (weights * log_odds).sum()

    def of_critic(self, batch: Decisions, outputs: torch.Tensor) -> torch.Tensor:
        """Squared error on the tricks and on their variance."""
        summed = outputs.sum(1)
        tricks = batch.turns.even_share + batch.turns.sign * summed[:, TRICKS_OUTPUT]
        miss = (tricks.detach() - batch.outcome).square()
        self._note(critic_error=miss, turns=batch.turns.is_choice[:, 0])
        of_variance = _VARIANCE_WEIGHT * (summed[:, VARIANCE_OUTPUT] - miss).square()
        return ((tricks - batch.target).square() + of_variance).sum() / 2
