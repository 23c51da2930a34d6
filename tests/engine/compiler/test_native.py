"""Kernels are cached on disk, and the cache never outlives the source."""

import os
import subprocess
import sys

CALLER = """
from cayenne.engine.compiler.jit import kernel
from sample.callee import worth

@kernel
def doubled():
    return 2 * worth()
"""
CALLEE = """
from cayenne.engine.compiler.jit import lean_kernel

@lean_kernel
def worth():
    return {}
"""
ASK = "from sample.caller import doubled; print(doubled(), len(doubled.stats.cache_hits))"


def answer_and_hits(folder, **settings):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-B", "-c", ASK]
    return subprocess.check_output(command, cwd=folder, env=inherited | settings, text=True).split()


def sample_package(folder):
    package = folder / "sample"
    package.mkdir()
    (package / "caller.py").write_text(CALLER)
    (package / "callee.py").write_text(CALLEE.format(1))
    return package


def test_a_second_process_uses_the_cache_until_a_callee_changes(tmp_path):
    package = sample_package(tmp_path)
    assert answer_and_hits(tmp_path) == ["2", "0"]
    assert answer_and_hits(tmp_path) == ["2", "1"]
    (package / "callee.py").write_text(CALLEE.format(4))
    assert answer_and_hits(tmp_path) == ["8", "0"]


def test_kernels_run_with_nowhere_to_cache_them(tmp_path):
    # A file where each folder should be stops even root from writing.
    blocked = sample_package(tmp_path) / "__pycache__"
    blocked.touch()
    assert answer_and_hits(tmp_path, HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == ["2", "0"]


def test_a_damaged_cache_is_compiled_again(tmp_path):
    cache = sample_package(tmp_path) / "__pycache__"
    answer_and_hits(tmp_path)
    # The code still unpickles, but is not what was saved.
    [index], [code] = cache.glob("*.nbi"), cache.glob("*.nbc")
    code.write_bytes(code.read_bytes().replace(b"doubled", b"troubld"))
    assert answer_and_hits(tmp_path) == ["2", "0"]
    assert answer_and_hits(tmp_path) == ["2", "1"]
    for path in (index, code):
        path.write_bytes(path.read_bytes()[:50])
        assert answer_and_hits(tmp_path) == ["2", "0"]
