"""Instructions that Numba does not reach by itself, written in LLVM's terms.

The sums are whole numbers, so every processor gets the same ones, by its own fastest route.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numba
import numba.extending
from llvmlite import ir
from numba.extending import models, register_model

from cayenne.engine.compiler.target import HAS_BMI2, TILE

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = numba.extending.intrinsic

_I8, _I16, _I32, _I64 = map(ir.IntType, (8, 16, 32, 64))
_F32 = ir.FloatType()
_BYTES, _SHORTS, _SUMS, _FLOATS = (ir.VectorType(item, TILE) for item in (_I8, _I16, _I32, _F32))
# As much of a tile as fits in a few registers. WebAssembly would take more apart item by item.
_PART = 16


class _Tile(numba.types.Type):  # type: ignore[misc]
    """`TILE` running sums, held in registers."""


_sums, _shorts = _Tile("Sums"), _Tile("Shorts")
register_model(_Tile)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, _SUMS if kind == _sums else _SHORTS)
)


def _instruction(returns: Any, generate: Callable[..., Any], *kinds: Any) -> Any:
    """Type an intrinsic. `generate` gets the builder, then the arguments, arrays as their data."""

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, numba.types.Array)
            else value
            for kind, value in zip(signature.args, arguments, strict=True)
        ]
        result = generate(builder, *values)
        return context.get_dummy_value() if result is None else result

    return returns(*kinds), lower


def _pointer(builder: Any, data: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index]), kind.as_pointer())


def _load(builder: Any, data: Any, index: Any, kind: Any) -> Any:
    return builder.load(_pointer(builder, data, index, kind), align=1, typ=kind)


def _store(builder: Any, data: Any, index: Any, value: Any) -> None:
    builder.store(value, _pointer(builder, data, index, value.type), align=1)


def _shuffle(builder: Any, vector: Any, places: Any, second: Any = None) -> Any:
    order = ir.Constant(ir.VectorType(_I32, len(places)), list(places))
    return builder.shuffle_vector(vector, vector if second is None else second, order)


def _broadcast(builder: Any, value: Any, count: int) -> Any:
    single = builder.insert_element(ir.Constant(ir.VectorType(value.type, 1), None), value, _I32(0))
    return _shuffle(builder, single, [0] * count)


def _parts(builder: Any, tile: Any) -> list[tuple[int, Any]]:
    """Each with where it starts."""
    return [(at, _shuffle(builder, tile, range(at, at + _PART))) for at in range(0, TILE, _PART)]


def _call(builder: Any, name: str, returns: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(returns, [argument.type for argument in arguments])
    function = builder.module.globals.get(name) or ir.Function(builder.module, kind, name)
    return builder.call(function, arguments)


@intrinsic
def zeros(_context: Any) -> Any:
    return _instruction(_sums, lambda _builder: ir.Constant(_SUMS, None))


@intrinsic
def dot(_context: Any, sums: Any, inputs: Any, _at: Any, weights: Any, _from: Any) -> Any:
    """With VNNI: add to each sum the four inputs at an index, times that output's four weights."""

    def generate(builder: Any, sums: Any, inputs: Any, at: Any, weights: Any, start: Any) -> Any:
        # LLVM took these bytes as words until version 22, which still upgrades that spelling.
        group = _broadcast(builder, _load(builder, inputs, at, _I32), 16)
        parts = []
        for first, part in _parts(builder, sums):
            row = _load(builder, weights, builder.add(start, _I64(4 * first)), part.type)
            name = "llvm.x86.avx512.vpdpbusd.512"
            parts.append(_call(builder, name, part.type, part, group, row))
        while len(parts) > 1:
            both = range(2 * parts[0].type.count)
            pairs = zip(parts[::2], parts[1::2], strict=True)
            parts = [_shuffle(builder, low, both, high) for low, high in pairs]
        return parts[0]

    return _instruction(_sums, generate, sums, inputs, numba.int64, weights, numba.int64)


@intrinsic
def short_zeros(_context: Any) -> Any:
    return _instruction(_shorts, lambda _builder: ir.Constant(_SHORTS, None))


@intrinsic
def add_multiple(_context: Any, shorts: Any, _factor: Any, weights: Any, _from: Any) -> Any:
    """`shorts + factor * weights[from:]`, for a tile."""

    def generate(builder: Any, shorts: Any, factor: Any, weights: Any, start: Any) -> Any:
        row = _load(builder, weights, start, _SHORTS)
        return builder.add(shorts, builder.mul(row, _broadcast(builder, factor, TILE)))

    return _instruction(_shorts, generate, shorts, numba.int16, weights, numba.int64)


@intrinsic
def add_shorts(_context: Any, sums: Any, shorts: Any) -> Any:
    def generate(builder: Any, sums: Any, shorts: Any) -> Any:
        return builder.add(sums, builder.sext(shorts, _SUMS))

    return _instruction(_sums, generate, sums, shorts)


@intrinsic
def nonzero_bits(_context: Any, inputs: Any, _at: Any) -> Any:
    """A word with a bit for each of the 64 bytes from an index that is not 0."""

    def generate(builder: Any, inputs: Any, at: Any) -> Any:
        word = _I64(0)
        for first, values in _parts(builder, _load(builder, inputs, at, _BYTES)):
            flags = builder.icmp_signed(">", values, ir.Constant(values.type, None))
            bits = builder.zext(builder.bitcast(flags, _I16), _I64)
            word = builder.or_(word, builder.shl(bits, _I64(first)))
        return word

    return _instruction(numba.int64, generate, inputs, numba.int64)


def _scaled(builder: Any, sums: Any, scales: Any, start: Any, unit: Any) -> Any:
    kind = ir.VectorType(_F32, _PART)
    scale = builder.fmul(_load(builder, scales, start, kind), _broadcast(builder, unit, _PART))
    return builder.fmul(builder.sitofp(sums, kind), scale)


def _add_to(builder: Any, target: Any, at: Any, *gains: Any) -> None:
    before = _load(builder, target, at, gains[0].type)
    _store(builder, target, at, reduce(builder.fadd, gains, before))


@intrinsic
def add_scaled(
    _context: Any, target: Any, _at: Any, sums: Any, scales: Any, _from: Any, _unit: Any
) -> Any:
    """`target[at:] += sums * scales[from:] * unit`, for a tile."""

    def generate(
        builder: Any, target: Any, at: Any, sums: Any, scales: Any, start: Any, unit: Any
    ) -> None:
        for first, part in _parts(builder, sums):
            gain = _scaled(builder, part, scales, builder.add(start, _I64(first)), unit)
            _add_to(builder, target, builder.add(at, _I64(first)), gain)

    kinds = (target, numba.int64, sums, scales, numba.int64, numba.float32)
    return _instruction(numba.void, generate, *kinds)


@intrinsic
def add_to_rows(
    _context: Any, rows: Any, _at: Any, _width: Any, sums: Any, scales: Any, _from: Any, _unit: Any
) -> Any:
    """The same for each of four rows, and then add the biases that lie a row after the scales."""

    def generate(
        builder: Any, rows: Any, at: Any, width: Any, sums: Any, scales: Any, start: Any, unit: Any
    ) -> None:
        for first, part in _parts(builder, sums):
            row, source = builder.add(at, _I64(first)), builder.add(start, _I64(first))
            gain = _scaled(builder, part, scales, source, unit)
            bias = _load(builder, scales, builder.add(source, width), gain.type)
            for _ in range(4):
                _add_to(builder, rows, row, gain, bias)
                row = builder.add(row, width)

    kinds = (rows, numba.int64, numba.int64, sums, scales, numba.int64, numba.float32)
    return _instruction(numba.void, generate, *kinds)


def _larger(builder: Any, first: Any, second: Any) -> Any:
    return builder.select(builder.icmp_signed(">", first, second), first, second)


def _positive(builder: Any, values: Any, at: Any) -> Any:
    """A tile with its negative floats as 0. Read as integers, they are negative too."""
    bits = _larger(builder, _load(builder, values, at, _SUMS), ir.Constant(_SUMS, None))
    return builder.bitcast(bits, _FLOATS)


@intrinsic
def pool(_context: Any, rows: Any, _at: Any, _width: Any) -> Any:
    """Write the sum of four rows' positive parts to a fifth, for a tile."""

    def generate(builder: Any, rows: Any, at: Any, width: Any) -> None:
        total = _positive(builder, rows, at)
        for _ in range(3):
            at = builder.add(at, width)
            total = builder.fadd(total, _positive(builder, rows, at))
        _store(builder, rows, builder.add(at, width), total)

    return _instruction(numba.void, generate, rows, numba.int64, numba.int64)


@intrinsic
def raise_peaks(_context: Any, peaks: Any, values: Any, _at: Any) -> Any:
    """The largest float so far at each place, as its bits, which order as the floats do."""

    def generate(builder: Any, peaks: Any, values: Any, at: Any) -> Any:
        return _larger(builder, peaks, _load(builder, values, at, _SUMS))

    return _instruction(_sums, generate, peaks, values, numba.int64)


@intrinsic
def highest(_context: Any, peaks: Any) -> Any:
    def generate(builder: Any, peaks: Any) -> Any:
        bits = _call(builder, f"llvm.vector.reduce.smax.v{TILE}i32", _I32, peaks)
        return builder.bitcast(bits, _F32)

    return _instruction(numba.float32, generate, peaks)


@intrinsic
def to_bytes(_context: Any, target: Any, values: Any, _at: Any, _factor: Any) -> Any:
    """`target[at:] = round(max(values[at:], 0) * factor)`, for a tile."""

    def generate(builder: Any, target: Any, values: Any, at: Any, factor: Any) -> None:
        scaled = builder.fmul(_positive(builder, values, at), _broadcast(builder, factor, TILE))
        whole = builder.fptosi(builder.fadd(scaled, _broadcast(builder, _F32(0.5), TILE)), _SUMS)
        for first, part in _parts(builder, whole):
            narrow = builder.trunc(part, ir.VectorType(_I8, 16))
            _store(builder, target, builder.add(at, _I64(first)), narrow)

    return _instruction(numba.void, generate, target, values, numba.int64, numba.float32)


@intrinsic
def unpack_bits(_context: Any, target: Any, _at: Any, _bits: Any, _one: Any) -> Any:
    """Write a word's 64 bits to `target[at:]`, as 0 and `one`."""

    def generate(builder: Any, data: Any, at: Any, bits: Any, one: Any) -> None:
        # Cast straight to flags, the word would be taken apart bit by bit in WebAssembly.
        eight = builder.bitcast(bits, ir.VectorType(_I8, 8))
        spread = _shuffle(builder, eight, [place // 8 for place in range(64)])
        masks = ir.Constant(spread.type, [1 << place % 8 for place in range(64)])
        flags = builder.icmp_unsigned("==", builder.and_(spread, masks), masks)
        ones = _broadcast(builder, one, 64)
        _store(builder, data, at, builder.select(flags, ones, ir.Constant(ones.type, None)))

    return _instruction(numba.void, generate, target, numba.int64, numba.int64, target.dtype)


@intrinsic
def compress(_context: Any, _bits: Any, _mask: Any) -> Any:
    """The bits of one suit that a mask selects, packed together at the bottom."""

    def generate(builder: Any, bits: Any, mask: Any) -> Any:
        if HAS_BMI2:
            return _call(builder, "llvm.x86.bmi.pext.64", _I64, bits, mask)
        packed = _I64(0)
        for rank in reversed(range(13)):
            kept = builder.and_(builder.lshr(mask, _I64(rank)), _I64(1))
            bit = builder.and_(builder.lshr(bits, _I64(rank)), kept)
            packed = builder.or_(builder.shl(packed, kept), bit)
        return packed

    return _instruction(numba.int64, generate, numba.int64, numba.int64)


def _bit_count(name: str, *flags: Any) -> Callable[..., Any]:
    def define(_context: Any, _bits: Any) -> Any:
        def generate(builder: Any, bits: Any) -> Any:
            return _call(builder, f"llvm.{name}.i64", _I64, bits, *flags)

        return _instruction(numba.int64, generate, numba.int64)

    return intrinsic(define)


_ZERO_IS_DEFINED = ir.IntType(1)(0)
popcount = _bit_count("ctpop")
trailing_zeros = _bit_count("cttz", _ZERO_IS_DEFINED)
leading_zeros = _bit_count("ctlz", _ZERO_IS_DEFINED)


@intrinsic
def unchecked(_context: Any, array: Any) -> Any:
    """A contiguous array as a flat pointer: no negative indices to test for, and no length."""
    return _instruction(numba.types.CPointer(array.dtype), lambda _builder, data: data, array)
