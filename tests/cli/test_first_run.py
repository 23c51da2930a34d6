"""The compiling that comes before a first deal, with a quick stand-in for Numba's work."""

import subprocess
import sys

import platformdirs
import pytest

from cayenne.bots import levels, warm_up
from cayenne.cli import first_run
from cayenne.cli.commands import serve
from cayenne.server import running


def stand_in(work):
    """A compiling process that does `work` in place of Numba's."""
    return f"""
import runpy, time
from cayenne.bots import levels
levels.warm_up = lambda: {work}
runpy.run_module({warm_up.__name__!r}, run_name="__main__")
"""


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """The file that each compiling process adds a character to, as it ends."""
    log, start = tmp_path / "compiled", subprocess.Popen
    code = stand_in(f"open({str(log)!r}, 'ab', buffering=0).write(b'x')")
    log.touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(
        subprocess, "Popen", lambda line, **_: start([sys.executable, "-c", code, *line[-2:]])
    )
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


def test_a_new_numba_compiles_again(compiled, monkeypatch):
    start_again()
    monkeypatch.setattr(warm_up.metadata, "version", lambda _: "99")
    start_again()
    assert compiled.read_text() == "xx"


@pytest.mark.parametrize("has_home", [True, False])
def test_a_read_only_install_compiles_into_the_users_cache(
    has_home, compiled, tmp_path, monkeypatch
):
    # Not even root can write under a file.
    home = (tmp_path if has_home else compiled) / "home"
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setattr(warm_up, "_ENGINE", compiled / "engine")
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: home)
    first_run.finish_compiling()
    assert (compiled.read_text(), home.exists()) == ("x" * has_home, has_home)


def test_the_compiling_ends_with_a_host_that_is_killed(tmp_path):
    started = "print(flush=True) or time.sleep(600)"
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as host:
        line = [sys.executable, "-c", stand_in(started), tmp_path / "stamp", str(host.pid)]
        compiling = subprocess.Popen(line, stdout=subprocess.PIPE)
        compiling.stdout.readline()
        host.kill()
    with compiling:
        try:
            assert compiling.wait(30) != 0 and not (tmp_path / "stamp").exists()
        finally:
            compiling.kill()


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
