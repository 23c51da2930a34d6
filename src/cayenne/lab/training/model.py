"""The network of `engine.neural.network` in PyTorch, with what it takes to improve it."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from cayenne.engine.arrays import Floats
from cayenne.engine.neural.network import OUTPUTS, SUIT_INPUTS, SUITS, WORD
from cayenne.lab.training.losses import unpack
from cayenne.lab.training.soap import Soap

_WEIGHT_DECAY = 0.01

#: What a layer reads: the suits' rows, and the context.
Inputs = tuple[torch.Tensor, torch.Tensor]


def _over_suits(rows: torch.Tensor) -> torch.Tensor:
    """The same as `rows.sum(0)`, which is slow in bfloat16."""
    return (rows[0] + rows[1]).add_(rows[2]).add_(rows[3])


def _precision(device: torch.device) -> torch.dtype:
    """bfloat16 is three times as fast where the hardware has it, and far slower where not."""
    if device.type == "cuda":
        has_bfloat = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_bfloat = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    return torch.bfloat16 if has_bfloat else torch.float32


class TorchNetwork:
    def __init__(self, width: int, blocks: int, seed: int) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.precision = _precision(self.device)
        generator = torch.Generator().manual_seed(seed)
        # Outputs, inputs, context inputs and the size of the first weights, for each layer.
        shapes = [(width, SUIT_INPUTS, WORD, 1.5)]
        shapes += [(width, width, width, 0.5)] * blocks + [(OUTPUTS, width, width, 0.02)]
        self.weights: dict[str, torch.Tensor] = {}
        for layer, (outputs, inputs, context, size) in enumerate(shapes):
            for name, shape, deviation in (
                ("rows", (outputs, inputs), size / inputs**0.5),
                ("context", (outputs, context), size / context**0.5 / SUITS),
                ("bias", (outputs,), 0.0),
            ):
                first = deviation * torch.randn(shape, generator=generator)
                self.weights[f"{layer}.{name}"] = first.to(self.device)
        self.optimiser = Soap(self.weights.values(), _WEIGHT_DECAY)
        self._prepare()

    def forward(self, words: NDArray[np.int64]) -> tuple[torch.Tensor, list[Inputs]]:
        """Outputs as [suit, position, output], and what each layer was given."""
        rows, context = (
            torch.from_numpy(bits).view(torch.bfloat16).to(self.device, self.precision)
            for bits in unpack(words)
        )
        given = []
        for layer, (of_rows, of_context, bias) in enumerate(self._layers):
            given.append((rows, context))
            shared = torch.addmm(bias, context, of_context.T)
            if layer in (0, len(self._layers) - 1):
                hidden = (rows @ of_rows.T).add_(shared)
            else:
                hidden.add_(shared).flatten(0, 1).addmm_(rows.flatten(0, 1), of_rows.T)
            if layer < len(self._layers) - 1:
                rows = hidden.relu()
                context = _over_suits(rows)
        return hidden, given

    def _backward(self, slope: torch.Tensor, given: list[Inputs]) -> None:
        """Written out, and mostly in place, because autograd takes twice as long on a processor."""
        for layer, (rows, context) in reversed(list(enumerate(given))):
            of_rows, of_context, _ = self._layers[layer]
            shared = _over_suits(slope)
            self.weights[f"{layer}.rows"].grad += slope.flatten(0, 1).T @ rows.flatten(0, 1)
            self.weights[f"{layer}.context"].grad += shared.T @ context
            self.weights[f"{layer}.bias"].grad += shared.sum(0)
            if layer:
                inward = (slope @ of_rows).add_(shared @ of_context)
                inward = torch.ops.aten.threshold_backward(inward, rows, 0)
                slope = inward if layer == len(given) - 1 else slope.add_(inward)

    def accumulate(
        self, words: NDArray[np.int64], slopes_at: Callable[[Floats], tuple[Any, ...]]
    ) -> tuple[float, ...]:
        """Add a batch to the gradient. `slopes_at` gives the loss's slopes, then any figures."""
        outputs, given = self.forward(words)
        plain = torch.empty(len(words), SUITS, OUTPUTS).copy_(outputs.transpose(0, 1))
        slopes, *figures = slopes_at(plain.flatten(1).numpy())
        self._backward(
            outputs.copy_(torch.from_numpy(slopes).view_as(plain).transpose(0, 1)), given
        )
        return tuple(figures)

    def _prepare(self) -> None:
        """Clear the gradient, and copy the weights to the working precision."""
        for weights in self.weights.values():
            weights.grad = torch.zeros_like(weights)
        working = [weights.to(self.precision) for weights in self.weights.values()]
        self._layers = [working[first : first + 3] for first in range(0, len(working), 3)]

    def step(self, rate: float) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.step()
        self._prepare()

    def arrays(self) -> dict[str, Floats]:
        return {name: weights.cpu().numpy() for name, weights in self.weights.items()}

    def set_arrays(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        for name, weights in self.weights.items():
            weights.copy_(torch.from_numpy(arrays[name]))
        self._prepare()

    def state(self) -> dict[str, Any]:
        return {"weights": self.weights, "optimiser": self.optimiser.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, weights in self.weights.items():
            weights.copy_(state["weights"][name])
        self.optimiser.load_state_dict(state["optimiser"])
        self._prepare()
