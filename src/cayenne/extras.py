"""Saying how to install an extra, in a command that works from any folder.

It names the extra's libraries and not Cayenne, which is in no package index.
"""

import importlib.util
import re
import shlex
import shutil
import sys
from importlib import metadata
from pathlib import Path

from cayenne.rules import CayenneError


def missing(extra: str) -> CayenneError:
    return CayenneError("extra.missing", extra=extra, command=install_command(extra))


def install_command(extra: str) -> str:
    wanted = [
        requirement.partition(";")[0].strip()
        for requirement in metadata.requires("cayenne-whist") or ()
        if re.search(rf"extra == .{extra}.$", requirement)
    ]
    pip = shell_line(sys.executable, "-m", "pip", "install", *wanted)
    if importlib.util.find_spec("pip"):
        return pip
    # uv puts no pip in an environment. `./run` keeps its own uv beside the one that it makes.
    beside = Path(sys.prefix).parent / ".tools" / Path(sys.executable).parent.name
    if uv := shutil.which("uv", path=beside) or shutil.which("uv"):
        return shell_line(uv, "pip", "install", "--python", sys.executable, *wanted)
    return f"{shell_line(sys.executable, '-m', 'ensurepip')}\n{pip}"


def shell_line(*words: str) -> str:
    """For this system's shell, which on Windows is taken to be the Command Prompt."""
    if sys.platform == "win32":
        return " ".join(
            word if re.fullmatch(r"[\w:\\./-]+", word) else f'"{word}"' for word in words
        )
    return shlex.join(words)
