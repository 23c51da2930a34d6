"""A command that a message advises works where it is printed."""

import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from cayenne import extras, locales
from cayenne.cli import COMMANDS, console
from scripts import launch
from tests.cli.running import run

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def names(requirements):
    return {re.match(r"[\w\[\]]+", requirement)[0] for requirement in requirements}


@pytest.mark.parametrize("extra", PROJECT["optional-dependencies"])
def test_an_extra_is_installed_by_its_libraries_into_this_python(extra):
    python, *pip, wanted = re.split(" (-m pip install) ", extras.install_command(extra))
    assert (shlex.split(python), pip) == ([sys.executable], ["-m pip install"])
    assert names(shlex.split(wanted)) == names(PROJECT["optional-dependencies"][extra])


def test_with_no_pip_the_launchers_uv_is_advised(tmp_path, monkeypatch):
    uv = tmp_path / "my games" / ".tools" / "bin" / "uv"
    uv.parent.mkdir(parents=True)
    uv.write_text('#!/bin/sh\nprintf "%s\\n" "$@"')
    uv.chmod(0o700)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "my games" / ".venv"))
    for module in ("pip", "matplotlib"):
        monkeypatch.setitem(sys.modules, module, None)
    result = run("study", "--out", tmp_path / "study")
    given = subprocess.check_output(result.err.splitlines()[-1], shell=True, text=True).splitlines()
    assert given[:4] == ["pip", "install", "--python", sys.executable]
    assert (result.code, names(given[4:])) == (2, {"matplotlib"})


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_messages_advise_the_launcher_that_was_used(language, monkeypatch):
    monkeypatch.setenv(console.LAUNCHER_SETTING, "./run")
    monkeypatch.setattr(console, "language", language)
    assert "./run play ab" in console.say("play.saved", id="ab", data="")
    assert "cayenne" not in console.say("play.shared") + console.say("export.none")
    command = re.compile(rf"(?<![\w-])cayenne ({'|'.join(COMMANDS)})\b", re.ASCII)
    for key, template in locales.catalogue(language).items():
        if not locales.PLACEHOLDER.search(str(template)) and isinstance(template, str):
            assert not command.search(console.say(key))
    assert "./run" not in console.say("play.needs_pbn") + console.say("solve.help.cayenne")
    assert "./run export --help" in run("export", "--nonsense").err


@pytest.mark.parametrize(
    "line", ["", "site out", "--lang ja --data=x site out", "study", "--data site", "replay site"]
)
def test_both_launchers_install_the_same_extra(line):
    script = f"set -eu; . scripts/environment.sh; extra_for {line}"
    in_shell = subprocess.check_output(["sh", "-c", script], cwd=ROOT, text=True).strip()
    assert launch.extra_for(line.split()) == in_shell
