"""The compiling that comes before a first deal, with a quick stand-in for Numba's work."""

import subprocess
import sys

import pytest

from cayenne.bots import levels, warm_up
from cayenne.cli import first_run
from cayenne.cli.commands import serve
from cayenne.server import running


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """The file that each compiling process adds a character to, as it ends."""
    log, start = tmp_path / "compiled", subprocess.Popen
    code = f"""
import runpy
from cayenne.bots import levels
levels.warm_up = lambda: open({str(log)!r}, "ab", buffering=0).write(b"x")
runpy.run_module({warm_up.__name__!r}, run_name="__main__")
"""
    log.touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: start([sys.executable, "-c", code]))
    warm_up.start_compiling.cache_clear()
    yield log
    warm_up.start_compiling.cache_clear()


def start_again():
    warm_up.start_compiling.cache_clear()
    first_run.finish_compiling()


def test_only_a_first_run_compiles_and_one_after_an_upgrade(compiled, tmp_path, monkeypatch):
    start_again()
    start_again()
    assert compiled.read_text() == "x"
    (tmp_path / "upgraded.py").touch()
    monkeypatch.setattr(warm_up, "_ENGINE", tmp_path)
    start_again()
    assert compiled.read_text() == "xx"


def test_with_nowhere_to_keep_the_kernels_no_process_is_started(compiled, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(compiled / "under a file"))
    assert warm_up.start_compiling() is None


@pytest.mark.parametrize(("launcher", "done_first"), [("./run", "x"), (None, "")])
def test_a_newcomers_server_opens_once_it_is_done_and_a_service_at_once(
    launcher, done_first, compiled, tmp_path, monkeypatch
):
    assert levels.DEFAULT_LEVEL in levels.COMPILED_LEVELS
    monkeypatch.delenv(serve.LAUNCHER_SETTING, raising=False)
    if launcher:
        monkeypatch.setenv(serve.LAUNCHER_SETTING, launcher)
    seen = []
    monkeypatch.setattr(running, "run", lambda *_: seen.append(compiled.read_text()))
    serve.command(port=0, data=tmp_path / "data")
    assert seen == [done_first]
