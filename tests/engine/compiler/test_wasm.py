"""The kernels as a browser runs them, under Pyodide in Node, against the same under Numba."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import cayenne
from cayenne.engine.compiler.target import CODE_FILE
from cayenne.offline.build import parts, runtime
from cayenne.offline.build.files import write_folder
from tests.engine.compiler import workloads

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")

RUN_ALL = """
import json
import workloads
print(json.dumps({work.__name__: work() for work in workloads.IN_PYODIDE}))
"""


@pytest.fixture(scope="module")
def wasm(tmp_path_factory):
    """The result of every workload, by its name."""
    packages = tmp_path_factory.mktemp("packages")
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(cayenne.__file__).parent, packages / "cayenne", ignore=ignored)
    write_folder(packages / "cayenne/engine/compiler", parts.kernels())
    write_folder(packages / "cayenne", parts.weights())
    shutil.copy(workloads.__file__, packages)
    script = Path(__file__).with_name("pyodide.mjs")
    command = ["node", script, runtime.pyodide_folder(), packages, RUN_ALL]
    return json.loads(subprocess.check_output(command))


@pytest.mark.slow
@pytest.mark.parametrize("work", workloads.COMPARED)
def test_wasm_gives_what_numba_gives(wasm, work):
    assert wasm[work.__name__] == json.loads(json.dumps(work()))


@pytest.mark.slow
def test_the_instruction_that_safari_16_4_gets_wrong_is_not_used():
    """That is `i32x4.dot_i16x8_s` (WebKit bug 253307), which LLVM may choose by itself."""
    assert bytes([0xFD, 0xBA, 0x01]) not in parts.kernels()[CODE_FILE]


def test_a_kernels_error_reaches_python(wasm):
    assert wasm["errors"][0] == ["ValueError", "negative dimensions not allowed"]


def test_memory_grows_until_there_is_no_more(wasm):
    assert wasm["large_result"] == [[2**19, 14], True]
    assert [name for name, _ in wasm["too_much_memory"]] == ["MemoryError", "MemoryError"]


def test_the_heap_does_not_grow_from_call_to_call(wasm):
    before, after = wasm["heap_sizes"]
    assert after == before


def test_an_array_of_another_kind_is_refused(wasm):
    assert [name for name, _ in wasm["wrong_arguments"]] == ["TypeError"] * 2
