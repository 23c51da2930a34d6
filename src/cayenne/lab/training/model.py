"""The network of `engine.neural.network` in PyTorch, with its gradient."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from cayenne.engine.compiler.jit import lean_kernel
from cayenne.engine.neural import network
from cayenne.engine.neural.network import OUTPUTS, SUIT_INPUTS, SUITS, WORD, WORDS, Network, forward
from cayenne.lab.training.device import Device, spread

Arrays = Mapping[str, NDArray[Any]]
#: What a layer reads: the suits' rows, as [suit, position, input], and the context.
Inputs = tuple[torch.Tensor, torch.Tensor]
#: A layer's rows, context and bias.
Layer = tuple[torch.Tensor, torch.Tensor, torch.Tensor]
Step = Callable[[torch.Tensor], torch.Tensor]
#: From outputs, as [position, suit, output], to a loss that is summed over the positions.
Loss = Step

_PARTS = ("rows", "context", "bias")
_POSITIONS_A_THREAD = 256
# For each value of a byte, its eight bits as the bytes of one word.
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little").view(np.int64)


def first_weights(width: int, depth: int, seed: int) -> Arrays:
    generator, arrays = np.random.default_rng(seed), {}
    # Outputs, inputs, context inputs and the size of the weights, for each layer.
    shapes = [(width, SUIT_INPUTS, WORD, 1.5)]
    shapes += [(width, width, width, 0.5)] * depth + [(OUTPUTS, width, width, 0.02)]
    for layer, (outputs, inputs, context, size) in enumerate(shapes):
        arrays[f"{layer}.rows"] = generator.normal(0, size / inputs**0.5, (outputs, inputs))
        arrays[f"{layer}.context"] = generator.normal(
            0, size / context**0.5 / SUITS, (outputs, context)
        )
        arrays[f"{layer}.bias"] = np.zeros(outputs)
    return arrays


def size_of(arrays: Arrays) -> tuple[int, int]:
    """The width, and the number of residual layers."""
    return len(arrays["0.bias"]), len(arrays) // len(_PARTS) - 2


def _over_suits(rows: torch.Tensor) -> torch.Tensor:
    """The same as `rows.sum(0)`, which is slow in bfloat16."""
    first, second, third, fourth = rows.unbind()
    return (first + second).add_(third).add_(fourth)


@lean_kernel
def _run_each(built: Network, words: NDArray[np.int64], outputs: NDArray[np.float32]) -> None:
    for row in range(len(words)):
        for word in range(WORDS):
            built.words[word] = words[row, word]
        forward(built)
        for output in range(SUITS * OUTPUTS):
            outputs[row, output] = built.outputs[output]


def _by_engine(built: Network, read: Step, words: torch.Tensor) -> torch.Tensor:
    given, outputs = words.numpy(), np.empty((len(words), SUITS * OUTPUTS), np.float32)

    def run(start: int, stop: int) -> None:
        _run_each(network.with_own_buffers(built), given[start:stop], outputs[start:stop])

    spread(run, len(words), _POSITIONS_A_THREAD)
    return read(torch.from_numpy(outputs).unflatten(1, (SUITS, OUTPUTS)))


class TorchNetwork:
    def __init__(self, arrays: Arrays, device: Device) -> None:
        self.device, self._bits = device, device.tensor(_BITS)
        self._depth = size_of(arrays)[1]
        by_shape: dict[tuple[int, ...], list[str]] = {}
        for name in (f"{layer}.{part}" for layer in range(self._depth + 2) for part in _PARTS):
            by_shape.setdefault(arrays[name].shape, []).append(name)
        self._names = list(by_shape.values())
        #: The weights, with those of one shape in one tensor, as the optimiser takes them.
        self.stacks = [
            device.tensor(np.stack([arrays[name] for name in names]).astype(np.float32))
            for names in self._names
        ]
        self._slopes = [torch.zeros_like(stack) for stack in self.stacks]
        self._slopes_by_layer = self._layers(self._slopes)

    def _named(self, stacks: list[torch.Tensor]) -> dict[str, torch.Tensor]:
        return {
            name: tensor
            for names, stack in zip(self._names, stacks, strict=True)
            for name, tensor in zip(names, stack.unbind(), strict=True)
        }

    def _layers(self, stacks: list[torch.Tensor]) -> list[Layer]:
        named = self._named(stacks)
        return [
            (named[f"{layer}.rows"], named[f"{layer}.context"], named[f"{layer}.bias"])
            for layer in range(self._depth + 2)
        ]

    def _layers_in(self, precision: torch.dtype) -> list[Layer]:
        return self._layers([stack.to(precision) for stack in self.stacks])

    def _forward(
        self, layers: list[Layer], words: torch.Tensor
    ) -> tuple[torch.Tensor, list[Inputs]]:
        """Outputs as [suit, position, output], and what each layer was given."""
        bits = self._bits.take(words.view(torch.uint8).long()).view(torch.uint8)
        of_suits = bits[:, :-WORD].unflatten(1, (SUITS, SUIT_INPUTS)).transpose(0, 1)
        precision = layers[0][0].dtype
        rows = of_suits.to(precision, memory_format=torch.contiguous_format)
        context, given = bits[:, -WORD:].to(precision), []
        for layer, (of_rows, of_context, bias) in enumerate(layers):
            given.append((rows, context))
            shared = torch.addmm(bias, context, of_context.T)
            if layer in (0, len(layers) - 1):
                hidden = (rows @ of_rows.T).add_(shared)
            else:
                hidden.add_(shared).flatten(0, 1).addmm_(rows.flatten(0, 1), of_rows.T)
            if layer < len(layers) - 1:
                rows = hidden.relu()
                context = _over_suits(rows)
        return hidden, given

    def _backward(self, layers: list[Layer], slope: torch.Tensor, given: list[Inputs]) -> None:
        """Written out, and mostly in place, because autograd takes twice as long on a processor."""
        for layer, (rows, context) in reversed(list(enumerate(given))):
            of_rows, of_context, _ = layers[layer]
            to_rows, to_context, to_bias = self._slopes_by_layer[layer]
            shared = _over_suits(slope)
            to_rows += slope.flatten(0, 1).T @ rows.flatten(0, 1)
            to_context += shared.T @ context
            to_bias += shared.sum(0)
            if layer:
                inward = (slope @ of_rows).add_(shared @ of_context)
                inward = torch.ops.aten.threshold_backward(inward, rows, 0)
                slope = inward if layer == len(given) - 1 else slope.add_(inward)

    def player(self, read: Step) -> Step:
        """From words to what `read` takes of the outputs, for as long as the weights stay."""
        if self.device.playing_precision is None:
            return partial(_by_engine, network.build(self.arrays()), read)
        layers, size = self._layers_in(self.device.playing_precision), self.device.pass_size
        return lambda words: torch.cat(
            [read(self._forward(layers, part)[0].transpose(0, 1)) for part in words.split(size)]
        )

    def last_inputs(self, words: torch.Tensor) -> Inputs:
        return self._forward(self._layers_in(self.device.learning_precision), words)[1][-1]

    def slopes(self, passes: list[tuple[torch.Tensor, Loss]]) -> list[torch.Tensor]:
        """The gradient of each stack, summed over some words with a loss for each."""
        layers = self._layers_in(self.device.learning_precision)
        for slopes in self._slopes:
            slopes.zero_()
        for words, loss in passes:
            outputs, given = self._forward(layers, words)
            plain = outputs.transpose(0, 1).contiguous().float().detach().requires_grad_()
            (slope,) = torch.autograd.grad(loss(plain), plain)
            self._backward(layers, outputs.copy_(slope.transpose(0, 1)), given)
        return self._slopes

    def weights(self) -> dict[str, torch.Tensor]:
        """By name. They are views, so writing to one changes the network."""
        return self._named(self.stacks)

    def arrays(self) -> Arrays:
        return {name: tensor.cpu().numpy() for name, tensor in self.weights().items()}
