"""Sets of files, held in memory: bytes by relative path."""

import hashlib
import re
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

Files = dict[str, bytes]

PACKAGE = Path(__file__).parents[2]
_LITTER = ["*__pycache__*", ".*", "*/.*"]
_LINES_OF_COMMENT = re.compile(rb"(?ms)^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)\r?$")
_INDENTS = re.compile(rb"(?m)^ +")


def read_folder(folder: Path) -> Files:
    """All that is beneath a folder, but for what Python, Numba and desktops leave lying about."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if not matches(name, _LITTER) and path.is_file()
    }


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def matches(name: str, patterns: Iterable[str]) -> bool:
    """In these patterns `*` crosses folders."""
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def only(files: Files, patterns: list[str]) -> Files:
    return {name: content for name, content in files.items() if matches(name, patterns)}


def without(files: Files, patterns: list[str]) -> Files:
    return {name: content for name, content in files.items() if not matches(name, patterns)}


def slimmed(files: Files) -> Files:
    """Comments and indents would be a third of a guest's download. Every line keeps its number."""

    def slim(code: bytes) -> bytes:
        code = _LINES_OF_COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), code)
        return _INDENTS.sub(b"", code)

    return files | {name: slim(code) for name, code in only(files, ["*.js", "*.css"]).items()}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(files: Files) -> str:
    """A short name for exactly these files."""
    whole = hashlib.sha256()
    for name, content in sorted(files.items()):
        whole.update(f"{name}\0{len(content)}\0".encode() + content)
    return whole.hexdigest()[:12]
