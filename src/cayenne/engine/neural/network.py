"""The networks' forward pass, in 8-bit arithmetic.

A network has one row for each suit, and all four rows share their weights. Every layer adds to
each row a function of that row and a function of the context: at the first layer, the features
of the whole deal, and after it the sum of the four rows.
"""

from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from cayenne.engine.arrays import NDArray, np
from cayenne.engine.compiler.jit import export, lean_inline, lean_kernel
from cayenne.engine.compiler.simd import (
    add,
    add_scaled,
    dot,
    highest,
    pool,
    raise_peaks,
    to_bytes,
    unpack_bits,
    zeros,
)
from cayenne.engine.compiler.target import GROUP, LARGEST_INPUT, TILE

SUITS = 4
WORD = 64
#: A position is described in words of bits: this many for each suit, then one for the whole deal.
SUIT_WORDS = 3
WORDS = SUITS * SUIT_WORDS + 1
SUIT_INPUTS = SUIT_WORDS * WORD
#: Outputs a suit.
OUTPUTS = 64
_CACHE_LINE = 64


class Network(NamedTuple):
    """Weights, and buffers to run them in. Each thread needs a copy `with_own_buffers`."""

    width: int
    blocks: int
    weights: NDArray[np.int8]
    #: For each layer: the rows' scales, the context's scales and the biases.
    scales: NDArray[np.float32]
    #: The features to read. Write them here, then call `forward`.
    words: NDArray[np.int64]
    inputs: NDArray[np.uint8]
    hidden: NDArray[np.float32]
    #: `OUTPUTS` for each suit.
    outputs: NDArray[np.float32]


def _aligned(data: bytes, dtype: Any) -> NDArray[Any]:
    padded = array("B", bytes(len(data) + _CACHE_LINE))
    start = -padded.buffer_info()[0] % _CACHE_LINE
    memoryview(padded)[start : start + len(data)] = data
    return np.ndarray(len(data) // np.zeros(1, dtype).nbytes, dtype, padded, start)


def _with_buffers(width: int, blocks: int, weights: NDArray[Any], scales: NDArray[Any]) -> Network:
    def blank(count: int, dtype: Any) -> NDArray[Any]:
        return _aligned(np.zeros(count, dtype).tobytes(), dtype)

    return Network(
        width,
        blocks,
        weights,
        scales,
        blank(WORDS, np.int64),
        blank((SUITS + 1) * max(width, SUIT_INPUTS), np.uint8),
        blank((SUITS + 1) * width, np.float32),
        blank(SUITS * OUTPUTS, np.float32),
    )


def with_own_buffers(network: Network) -> Network:
    return _with_buffers(*network[:4])


def _tiled(matrix: NDArray[np.int8]) -> bytes:
    """In the order that `_layer` reads: by tile of rows, by group of inputs, then by row."""
    groups, across = array("i", matrix.tobytes()), matrix.shape[1] // GROUP
    return b"".join(
        groups[tile + group : tile + TILE * across : across]
        for tile in range(0, len(groups), TILE * across)
        for group in range(across)
    )


def build(arrays: Mapping[str, NDArray[Any]]) -> Network:
    """From the arrays `N.rows`, `N.context` and `N.bias` of layers N = 0, 1, ..."""
    if "0.rows.scales" not in arrays:
        from cayenne.engine.neural.quantising import quantised

        arrays = quantised(arrays)
    layers = range(sum(name.endswith(".bias") for name in arrays))
    weights = (_tiled(arrays[f"{n}.{part}"]) for n in layers for part in ("rows", "context"))
    parts = "rows.scales", "context.scales", "bias"
    scales = (arrays[f"{n}.{part}"].tobytes() for n in layers for part in parts)
    return _with_buffers(
        len(arrays["0.bias"]),
        len(layers) - 2,
        _aligned(b"".join(weights), np.int8),
        _aligned(b"".join(scales), np.float32),
    )


@lean_kernel
def _layer(
    network: Network,
    target: NDArray[np.float32],
    shape: tuple[int, int, int],
    start: tuple[int, int],
    units: tuple[np.float32, np.float32],
) -> tuple[int, int]:
    """Add a layer to `target`, and return where the next one's weights and scales start."""
    width, depth, context_depth = shape
    at, scales_at = start
    weights, scales, inputs = network.weights, network.scales, network.inputs
    for tile in range(0, width, TILE):
        first, second, third, fourth = zeros(), zeros(), zeros(), zeros()
        for index in range(0, depth, GROUP):
            first = dot(first, inputs, index, weights, at)
            second = dot(second, inputs, depth + index, weights, at)
            third = dot(third, inputs, 2 * depth + index, weights, at)
            fourth = dot(fourth, inputs, 3 * depth + index, weights, at)
            at += TILE * GROUP
        add_scaled(target, tile, first, scales, scales_at + tile, units[0])
        add_scaled(target, width + tile, second, scales, scales_at + tile, units[0])
        add_scaled(target, 2 * width + tile, third, scales, scales_at + tile, units[0])
        add_scaled(target, 3 * width + tile, fourth, scales, scales_at + tile, units[0])
    for tile in range(0, width, TILE):
        shared = zeros()
        for index in range(0, context_depth, GROUP):
            shared = dot(shared, inputs, SUITS * depth + index, weights, at)
            at += TILE * GROUP
        for suit in range(SUITS):
            row = suit * width + tile
            add_scaled(target, row, shared, scales, scales_at + width + tile, units[1])
            add(target, row, scales, scales_at + 2 * width + tile)
    return at, scales_at + 3 * width


@lean_kernel
def _quantise(network: Network) -> tuple[np.float32, np.float32]:
    """Turn the rows' positive parts, and their sum, into bytes. Returns what one unit is worth."""
    hidden, width = network.hidden, network.width
    pooled = SUITS * width
    for index in range(0, width, TILE):
        pool(hidden, index, width)
    return _to_bytes(network, 0, pooled), _to_bytes(network, pooled, pooled + width)


@lean_inline
def _to_bytes(network: Network, start: int, stop: int) -> np.float32:
    peaks = zeros()
    for index in range(start, stop, TILE):
        peaks = raise_peaks(peaks, network.hidden, index)
    unit = max(highest(peaks), np.float32(1e-6)) / np.float32(LARGEST_INPUT)
    for index in range(start, stop, TILE):
        to_bytes(network.inputs, network.hidden, index, np.float32(1) / unit)
    return unit


@export
@lean_kernel
def forward(network: Network) -> None:
    """Fill `outputs` from `words`."""
    for word in range(WORDS):
        unpack_bits(network.inputs, word * WORD, network.words[word], np.uint8(1))
    width = network.width
    network.hidden[:] = 0
    network.outputs[:] = 0
    one = np.float32(1)
    start = _layer(network, network.hidden, (width, SUIT_INPUTS, WORD), (0, 0), (one, one))
    for _ in range(network.blocks):
        start = _layer(network, network.hidden, (width, width, width), start, _quantise(network))
    _layer(network, network.outputs, (OUTPUTS, width, width), start, _quantise(network))
