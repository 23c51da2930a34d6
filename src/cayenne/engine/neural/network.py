"""The networks' forward pass, in 8-bit arithmetic.

A network has one row for each suit, and all four rows share their weights. Every layer adds to
each row a function of that row and a function of the context: at the first layer, the features
of the whole deal, and after it the sum of the four rows.
"""

from array import array
from collections.abc import Mapping
from typing import Any, NamedTuple

from cayenne.engine.arrays import Floats, NDArray, np
from cayenne.engine.compiler.jit import export, lean_inline, lean_kernel, trailing_zeros, unchecked
from cayenne.engine.compiler.simd import (
    add_multiple,
    add_scaled,
    add_shorts,
    add_to_rows,
    dot,
    highest,
    nonzero_bits,
    pool,
    raise_peaks,
    short_zeros,
    to_bytes,
    unpack_bits,
    zeros,
)
from cayenne.engine.compiler.target import GROUP, HAS_VNNI, LARGEST_INPUT, TILE

SUITS = 4
WORD = 64
#: A position is described in words of bits: this many for each suit, then one for the whole deal.
SUIT_WORDS = 3
WORDS = SUITS * SUIT_WORDS + 1
SUIT_INPUTS = SUIT_WORDS * WORD
#: Outputs a suit.
OUTPUTS = 64
_CACHE_LINE = 64
# While inputs add up to no more than this, their products with any weights add up within 16 bits.
_ROOM = (2**15 - 1) // LARGEST_INPUT

#: Without VNNI a weight is multiplied in 16 bits, and is widened ahead.
Weight = np.int8 if HAS_VNNI else np.int16
#: A layer's outputs, its inputs from a suit, and its inputs from the context.
Shape = tuple[int, int, int]
#: A place in the weights, and one in the scales.
Start = tuple[int, int]


class Network(NamedTuple):
    """Weights, and buffers to run them in. Each thread needs a copy `with_own_buffers`."""

    width: int
    blocks: int
    weights: NDArray[Weight]  # type: ignore[valid-type]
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
    whole, across = matrix.tobytes(), matrix.shape[1] // GROUP
    groups = array("i", whole) if HAS_VNNI else array("h", array("b", whole))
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
        _aligned(b"".join(weights), Weight),
        _aligned(b"".join(scales), np.float32),
    )


@lean_inline
def _dense_product(network: Network, first: int, depth: int, at: int) -> Any:
    """A tile of weights times the `depth` inputs from `first`."""
    sums = zeros()
    for index in range(0, depth, GROUP):
        sums = dot(sums, network.inputs, first + index, network.weights, at + TILE * index)
    return sums


@lean_inline
def _sparse_product(network: Network, first: int, depth: int, at: int) -> Any:
    """The same without VNNI, where it pays to skip the three inputs in four that are 0."""
    # The innermost loop keeps off `sums`, so that a browser holds `shorts` in registers.
    inputs, sums = unchecked(network.inputs), zeros()
    for start in range(0, depth, WORD):
        left = nonzero_bits(network.inputs, first + start)
        while left:
            shorts, room = short_zeros(), _ROOM
            while left:
                index = start + trailing_zeros(left)
                value = inputs[first + index]
                room -= value
                if room < 0:
                    break
                shorts = add_multiple(shorts, value, network.weights, at + TILE * index)
                left &= left - 1
            sums = add_shorts(sums, shorts)
    return sums


@lean_inline
def _add_dense_rows(
    network: Network, target: Floats, tile: int, shape: Shape, start: Start, unit: np.float32
) -> None:
    """Add to a tile of each suit's row what that suit's inputs give. The four share each load."""
    (width, depth, _), (at, scales_at) = shape, start
    weights, scales, inputs = network.weights, network.scales, network.inputs
    first, second, third, fourth = zeros(), zeros(), zeros(), zeros()
    for index in range(0, depth, GROUP):
        first = dot(first, inputs, index, weights, at)
        second = dot(second, inputs, depth + index, weights, at)
        third = dot(third, inputs, 2 * depth + index, weights, at)
        fourth = dot(fourth, inputs, 3 * depth + index, weights, at)
        at += TILE * GROUP
    add_scaled(target, tile, first, scales, scales_at, unit)
    add_scaled(target, width + tile, second, scales, scales_at, unit)
    add_scaled(target, 2 * width + tile, third, scales, scales_at, unit)
    add_scaled(target, 3 * width + tile, fourth, scales, scales_at, unit)


@lean_inline
def _add_sparse_rows(
    network: Network, target: Floats, tile: int, shape: Shape, start: Start, unit: np.float32
) -> None:
    (width, depth, _), (at, scales_at) = shape, start
    for suit in range(SUITS):
        sums = _sparse_product(network, suit * depth, depth, at)
        add_scaled(target, suit * width + tile, sums, network.scales, scales_at, unit)


_product = _dense_product if HAS_VNNI else _sparse_product
_add_rows = _add_dense_rows if HAS_VNNI else _add_sparse_rows


@lean_kernel
def _layer(
    network: Network,
    target: Floats,
    shape: Shape,
    start: Start,
    units: tuple[np.float32, np.float32],
) -> Start:
    """Add a layer to `target`, and return where the next one starts."""
    (width, depth, context_depth), (at, scales_at), scales = shape, start, network.scales
    for tile in range(0, width, TILE):
        _add_rows(network, target, tile, shape, (at, scales_at + tile), units[0])
        at += TILE * depth
    for tile in range(0, width, TILE):
        shared = _product(network, SUITS * depth, context_depth, at)
        at += TILE * context_depth
        add_to_rows(target, tile, width, shared, scales, scales_at + width + tile, units[1])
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
