"""Each private part of Numba that `numba_internals` leans on. If one fails, Numba has moved it."""

import gc
import re
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest
from numba.core import event

import cayenne
from cayenne.engine.compiler import numba_internals
from cayenne.engine.compiler.numba_internals import Kernel

RECORD = """
import numba
from llvmlite import ir
from cayenne.engine.compiler.numba_internals import Kernel, declare, recording

def halve(number):
    if number % 2:
        raise ValueError("odd")
    return number / 2

with recording() as recorded:
    kernel = Kernel(halve, lean=True, inline=False)
    function, returns = declare(ir.Module(), kernel, (numba.int64,))
assert returns == numba.float64
assert [str(kind) for kind in function.function_type.args[::2]] == ["double*", "i64"]
assert any(f'define i32 @"{function.name}"' in module for module in recorded.modules)
assert ("ValueError", ["odd"]) in recorded.errors
"""


def kernel(function, lean=False, inline=False):
    return Kernel(function, lean=lean, inline=inline)


def test_a_lean_kernel_has_no_runtime():
    with pytest.raises(Exception, match="NRT required but not enabled"):
        kernel(lambda: np.empty(1)[0], lean=True)()
    assert gc.isenabled()


@pytest.mark.parametrize("inline", [False, True])
def test_a_callee_is_compiled_once_and_wrapped_only_when_python_calls_it(inline):
    doubled = kernel(lambda number: 2 * number, inline=inline)
    with event.install_recorder("numba:run_pass") as passes:
        assert kernel(lambda number: doubled(1) + doubled(2) + doubled(number))(3) == 12
        assert not doubled.signatures
        assert doubled(4) == 8
    lowered = [each for _, each in passes.buffer if each.data["name"].startswith("native_lowering")]
    assert sum(each.is_start for each in lowered) == 2


@pytest.mark.parametrize("inline", [False, True])
def test_only_an_inline_callee_is_copied_into_its_caller(inline):
    marked = kernel(lambda number: number ^ 1234567, inline=inline)
    caller = kernel(lambda number: marked(number))
    assert caller(0) == 1234567
    assert ("1234567" in caller.body((numba.int64,)).library.get_llvm_str()) == inline


def built_ins(whole, small, single, double):
    zeros, empty = np.zeros((2, whole), np.float32), np.empty(whole)
    least = min(whole, small), min(single, double, whole), min(whole, 2)
    most = max(single, single), max(np.nan, double), max(double, np.nan), max((whole, 9))
    return zeros, empty.shape, empty.itemsize, least, most, int(small), int(-double), int(whole > 0)


def test_shortcuts_give_what_numba_gives():
    ours, numbas = kernel(built_ins), numba.njit(built_ins)
    arguments = 3, np.uint8(200), np.float32(0.1), 2.5
    assert repr(ours(*arguments)) == repr(numbas(*arguments))
    assert ours.nopython_signatures == numbas.nopython_signatures


def test_shortcuts_leave_numba_nothing_to_compile():
    with event.install_recorder("numba:compile") as compiled:
        kernel(lambda number: min(int(number), max(number, 2)), lean=True)(np.int16(1))
    assert sum(each.is_start for _, each in compiled.buffer) == 1


def test_the_processors_features_are_read():
    assert all(feature[0] in "+-" for feature in numba_internals.processor_features() - {""})


def test_code_and_errors_are_recorded():
    subprocess.run([sys.executable, "-c", RECORD], check=True)


def test_no_other_module_reaches_into_numba():
    private = re.compile(r"numba\.core|\b_nrt\b|\._cache\b|no_c\w+_wrapper|\.overloads\b")
    sources = Path(cayenne.__file__).parent.rglob("*.py")
    found = {path.parent.name for path in sources if private.search(path.read_text("utf-8"))}
    assert found == {"numba_internals"}
