"""Bundles: tar files compressed by xz, with the Python in them compiled.

They are compressed here since a plain file server may not, and compiled here since compiling in
the browser would take seconds of every start.
"""

import io
import lzma
import tarfile
import tempfile
from pathlib import Path

from cayenne.offline.build import runtime
from cayenne.offline.build.cache import cached
from cayenne.offline.build.files import Files, digest, only, read_folder, without, write_folder
from cayenne.offline.build.programs import find_node, run

_COMPILER = Path(__file__).with_name("compile.mjs")
#: A worker never gets back the memory of the decoder's dictionary.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "dict_size": 2 << 20}]


def pack(files: Files) -> bytes:
    def fill(folder: Path) -> None:
        # Each piece's hash is its check.
        packed = lzma.compress(_tar(_compiled(files)), check=lzma.CHECK_NONE, filters=_FILTERS)
        (folder / "bundle").write_bytes(packed)

    method = {path.name: path.read_bytes() for path in (Path(__file__), _COMPILER)}
    name = f"bundle-{runtime.PYODIDE}-{digest(files | method)}"
    return (cached(name, fill) / "bundle").read_bytes()


def _compiled(files: Files) -> Files:
    sources = only(files, ["*.py"])
    if not sources:
        return files
    with tempfile.TemporaryDirectory() as scratch:
        write_folder(Path(scratch), sources)
        run([find_node(), _COMPILER, runtime.pyodide_folder(), scratch], "site.no_compile")
        return without(files | read_folder(Path(scratch)), ["*.py"])


def _tar(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()
