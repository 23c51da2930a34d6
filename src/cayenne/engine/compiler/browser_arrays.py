"""What stands for NumPy under Pyodide: enough to make arrays for kernels, and to read theirs.

Each name means what it does in NumPy. Arrays are contiguous, and do no arithmetic.
"""

import ast
import math
import struct
from array import array as Storage  # noqa: N812
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

Shape = int | tuple[int, ...]


class _Generic:
    def __class_getitem__(cls, _parameters: Any) -> Any:
        return cls


class dtype(_Generic):  # noqa: N801
    """A kind of number, by NumPy's spelling. Or a record, which only kernels can read."""

    def __init__(self, spelling: str | list[tuple[Any, ...]]) -> None:
        if isinstance(spelling, list):
            size = sum(kind.itemsize * math.prod(count) for _, kind, *count in spelling)
            spelling = f"|V{size}"
        self.str, self.itemsize = spelling, int(spelling[2:])
        self.format: Any = _FORMATS.get(spelling[1:])


_FORMATS = {"i1": "b", "u1": "B", "i2": "h", "i4": "i", "i8": "q", "u8": "Q", "f4": "f", "f8": "d"}
int8, uint8, int16, int32 = map(dtype, ("|i1", "|u1", "<i2", "<i4"))
int64, uint64, float32, float64 = map(dtype, ("<i8", "<u8", "<f4", "<f8"))


class ndarray(_Generic):  # noqa: N801
    __slots__ = ("_buffer", "_offset", "dtype", "nbytes", "shape", "slots")

    def __init__(self, shape: Shape, kind: dtype, buffer: "Storage[Any]", offset: int = 0) -> None:
        self.shape = (shape,) if isinstance(shape, int) else shape
        self.dtype, self._buffer, self._offset = kind, buffer, offset
        strides, self.nbytes = [], kind.itemsize
        for length in reversed(self.shape):
            strides.append(self.nbytes)
            self.nbytes *= length
        address, length = buffer.buffer_info()
        if offset + self.nbytes > length * buffer.itemsize:
            raise TypeError("buffer is too small for requested array")
        count, start = self.nbytes // kind.itemsize, address + offset
        #: As Numba holds it, beginning with two owners.
        self.slots = 0, 0, count, kind.itemsize, start, *self.shape, *reversed(strides)

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, rows: int | slice) -> "ndarray":
        """A view of a row, or of several together."""
        if isinstance(rows, int) and len(self.shape) == 1:
            raise TypeError("read a number with `item`")
        return self._view(rows)

    def __setitem__(self, rows: int | slice, values: "float | ndarray") -> None:
        view = self._view(rows)
        if not isinstance(values, ndarray):
            view._bytes()[:] = struct.pack(self.dtype.format, values)
        elif values.dtype.str == self.dtype.str:
            view._bytes()[:] = values._bytes()
        else:
            raise TypeError(f"cannot put {values.dtype.str} in an array of {self.dtype.str}")

    def _view(self, rows: int | slice) -> "ndarray":
        taken, shape = range(len(self))[rows], self.shape[1:]
        row = self.dtype.itemsize * math.prod(shape)
        if isinstance(taken, int):
            return ndarray(shape, self.dtype, self._buffer, self._offset + taken * row)
        if taken.step != 1:
            raise TypeError("a view is contiguous")
        offset = self._offset + taken.start * row
        return ndarray((len(taken), *shape), self.dtype, self._buffer, offset)

    def _bytes(self) -> memoryview:
        return memoryview(self._buffer).cast("B")[self._offset : self._offset + self.nbytes]

    def item(self, *place: int) -> Any:
        return self._bytes().cast(self.dtype.format, self.shape)[place]

    def tolist(self) -> Any:
        if self.nbytes == 0:
            return [self[row].tolist() for row in range(len(self))]
        return self._bytes().cast(self.dtype.format, self.shape).tolist()

    def tobytes(self) -> bytes:
        return self._bytes().tobytes()

    def ravel(self) -> "ndarray":
        return ndarray(math.prod(self.shape), self.dtype, self._buffer, self._offset)


def _count(shape: Shape) -> int:
    return shape if isinstance(shape, int) else math.prod(shape)


def zeros(shape: Shape, kind: dtype = float64) -> ndarray:
    return ndarray(shape, kind, Storage("B", [0]) * (kind.itemsize * _count(shape)))


def full(shape: Shape, value: float, kind: dtype) -> ndarray:
    return ndarray(shape, kind, Storage(kind.format, [value]) * _count(shape))


def ones(shape: Shape, kind: dtype = float64) -> ndarray:
    return full(shape, 1, kind)


def array(values: Any, kind: dtype = float64) -> ndarray:
    shape = [len(values)]
    while values and isinstance(values[0], list | tuple):
        shape.append(len(values[0]))
        values = list(chain.from_iterable(values))
    return ndarray(tuple(shape), kind, Storage(kind.format, values))


@contextmanager
def load(file: Path) -> Iterator[dict[str, ndarray]]:
    """The arrays of an .npz file."""
    from zipfile import ZipFile

    with ZipFile(file) as archive:
        yield {name.removesuffix(".npy"): _read(archive.read(name)) for name in archive.namelist()}


def _read(npy: bytes) -> ndarray:
    magic, length = struct.unpack_from("<8sH", npy)
    header = ast.literal_eval(npy[10 : 10 + length].decode())
    if magic != b"\x93NUMPY\x01\x00" or header["fortran_order"]:
        raise ValueError("not a plain array")
    return ndarray(header["shape"], dtype(header["descr"]), Storage("B", npy[10 + length :]))
