"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of each matrix's gradient covariance.

The features are bits that overlap heavily, and this undoes the overlap where Adam cannot.
"""

from collections.abc import Sequence
from typing import Any

import torch

_MOMENTUM, _MEMORY, _COVARIANCE_MEMORY = 0.9, 0.99, 0.997
_WEIGHT_DECAY = 0.01


class _Stack:
    """What is remembered of some matrices of one shape. Vectors have no bases, and so get Adam."""

    def __init__(self, weights: torch.Tensor) -> None:
        self.weights = weights
        self.mean, self.square = torch.zeros_like(weights), torch.zeros_like(weights)
        sides = weights.shape[1:] if weights.dim() == 3 else ()
        self.bases = [torch.eye(side).repeat(len(weights), 1, 1).to(weights) for side in sides]
        self.covariances = [torch.zeros_like(basis) for basis in self.bases]

    def direction(self, slope: torch.Tensor, turns: bool) -> torch.Tensor:
        if not self.bases:
            return self._adam(slope)
        self.covariances[0].baddbmm_(slope, slope.mT, beta=_COVARIANCE_MEMORY)
        self.covariances[1].baddbmm_(slope.mT, slope, beta=_COVARIANCE_MEMORY)
        if turns:
            self._turn()
        left, right = self.bases
        return left @ self._adam(left.mT @ slope @ right) @ right.mT

    def _adam(self, slope: torch.Tensor) -> torch.Tensor:
        self.mean.lerp_(slope, 1 - _MOMENTUM)
        deviation = self.square.lerp_(slope.square(), 1 - _MEMORY).sqrt()
        # Directions that no feature reaches would otherwise be driven by rounding error.
        return self.mean / (deviation + (1e-3 * deviation.mean() + 1e-20))

    def _turn(self) -> None:
        """Move to the latest eigenvectors, and bring Adam's running moments along."""
        turns = []
        for covariance, basis in zip(self.covariances, self.bases, strict=True):
            trace = covariance.diagonal(0, 1, 2).sum(1)
            scaled = covariance.double() / (trace[:, None, None] + 1e-30)
            scaled.diagonal(0, 1, 2).add_(1e-9)
            latest = torch.linalg.eigh(scaled).eigenvectors.float()
            turns.append(latest.mT @ basis)
            basis.copy_(latest)
        left, right = turns
        self.mean.copy_(left @ self.mean @ right.mT)
        self.square.copy_(left.square() @ self.square @ right.square().mT)


class Soap:
    """It takes matrices in stacks, since a GPU starts few large jobs sooner than many small."""

    def __init__(self, stacks: Sequence[torch.Tensor], steps_a_basis: int) -> None:
        self._stacks, self._steps_a_basis = [*map(_Stack, stacks)], steps_a_basis
        self.steps = 0

    def step(self, slopes: Sequence[torch.Tensor], rate: float) -> None:
        self.steps += 1
        turns = self.steps % self._steps_a_basis == 0 or self.steps.bit_count() == 1
        size = rate * (1 - _MEMORY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        for stack, slope in zip(self._stacks, slopes, strict=True):
            change = stack.direction(slope, turns)
            stack.weights.mul_(1 - rate * _WEIGHT_DECAY).sub_(change, alpha=size)

    def _tensors(self) -> list[torch.Tensor]:
        return [
            tensor
            for stack in self._stacks
            for tensor in (stack.mean, stack.square, *stack.bases, *stack.covariances)
        ]

    def state(self) -> dict[str, Any]:
        return {"steps": self.steps, "tensors": [tensor.cpu() for tensor in self._tensors()]}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps = state["steps"]
        for tensor, saved in zip(self._tensors(), state["tensors"], strict=True):
            tensor.copy_(saved)
