"""What goes into each part of the browser's Python.

A part is made of bundles, which are cut by how often they change, so that an update is small.
Their paths start from the folder of Pyodide's standard library.
"""

import io
import json
from importlib import metadata
from typing import Any

import numpy as np

from cayenne.bots.weights import VERSION_KEY, read_layers
from cayenne.engine.compiler.wasm import build_kernels, source_digest
from cayenne.engine.neural.quantising import quantised
from cayenne.engine.neural.version import FEATURES_VERSION
from cayenne.offline.build import runtime
from cayenne.offline.build.cache import cached
from cayenne.offline.build.files import (
    PACKAGE,
    Files,
    only,
    read_folder,
    read_zip,
    under,
    without,
)
from cayenne.offline.build.packing import pack

NOT_FOR_BROWSERS = [
    "cli/*",
    "lab/*",
    "server/*",
    "web/*",
    "offline/build/*",
    "offline/static/*",
    "bots/warm_up.py",
    "bots/whole_deals.py",
    "engine/batch.py",
    "engine/compiler/numba_internals/*",
    "engine/compiler/wasm/*",
    "engine/neural/quantising.py",
]
_WEIGHTS = ["bots/trained/*"]
_SOLVER = ["engine/solver/ordering.npz"]

# Named, not worked out from the imports, so that a change to Cayenne leaves these bundles alone.
UNUSED_STANDARD_LIBRARY = """
    */__main__ __phello__ _markupbase _pydatetime _pyio _pyrepl antigravity argparse
    asyncio/proactor_events asyncio/tools asyncio/windows_* bdb cProfile cmd code compileall
    concurrent/futures/interpreter concurrent/futures/process concurrent/interpreters configparser
    ctypes/macholib doctest email/_header_value_parser email/contentmanager email/headerregistry
    email/mime email/policy filecmp fileinput ftplib getopt getpass gettext html http imaplib
    logging/config logging/handlers mailbox modulefinder multiprocessing netrc nturl2path optparse
    pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc
    pyodide/_nodesock_transport pyodide/console pyodide/http rlcompleter sched shelve smtplib
    socketserver statistics symtable tabnanny tarfile this timeit tomllib trace tracemalloc unittest
    urllib/error urllib/request urllib/response urllib/robotparser wave webbrowser wsgiref xml/dom
    xml/sax xmlrpc zipapp
""".split()  # noqa: SIM905
#: The interpreter has these inside it.
_FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib/_bootstrap
    importlib/_bootstrap_external io ntpath os posixpath runpy site stat zipimport
""".split()  # noqa: SIM905
UNUSED_IN_WHEELS = """
    */tests annotated_types/test_cases charset_normalizer/*-emscripten charset_normalizer/__main__
    charset_normalizer/cli pydantic/color pydantic/deprecated pydantic/experimental pydantic/mypy
    pydantic/networks pydantic/v1
""".split()  # noqa: SIM905


def build_parts() -> dict[str, list[bytes]]:
    """Each part's bundles, the parts that are needed soonest first."""
    own = without(read_folder(PACKAGE), NOT_FOR_BROWSERS)
    code = _installed(without(own, _WEIGHTS + _SOLVER)) | _distribution()
    pydantic = wheels(
        "annotated-types", "pydantic", "pydantic-core", "typing-extensions", "typing-inspection"
    )
    pyodide = _pyodide()
    return {
        "interpreter": [pack(only(pyodide, ["*.wasm"]))],
        "core": [pack(without(pyodide, ["*.wasm"])), pack(_standard_library())],
        "pydantic-core": [pack(only(pydantic, ["*.so"]))],
        "pydantic": [pack(without(pydantic, ["*.so"]))],
        "cayenne": [pack(code)],
        "bots": [
            pack(_installed(under("engine/compiler", kernels()))),
            pack(_installed(weights())),
        ],
        "solver": [pack(_installed(only(own, _SOLVER)))],
        "text": [pack(wheels("charset-normalizer"))],
        "xlsx": [pack(wheels("et-xmlfile", "openpyxl"))],
    }


def _installed(files: Files) -> Files:
    return under("site-packages/cayenne", files)


def _distribution() -> Files:
    """Enough for `importlib.metadata.version`."""
    version = metadata.version("cayenne-whist")
    fields = f"Metadata-Version: 2.1\nName: cayenne-whist\nVersion: {version}\n"
    return {f"site-packages/cayenne_whist-{version}.dist-info/METADATA": fields.encode()}


def _pyodide() -> Files:
    folder = runtime.pyodide_folder()
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {name: (folder / name).read_bytes() for name in names}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def _standard_library() -> Files:
    library = read_zip(runtime.pyodide_folder() / "python_stdlib.zip")
    return _importable(library, UNUSED_STANDARD_LIBRARY + _FROZEN)


def wheels(*names: str) -> Files:
    files: Files = {}
    for name in names:
        files |= _importable(read_zip(runtime.wheel(name)), UNUSED_IN_WHEELS)
    return under("site-packages", files)


def _importable(files: Files, unused: list[str]) -> Files:
    patterns = [f"{module}[./]*" for module in unused]
    return without(only(files, ["*.py", "*.so"]), patterns)


def weights() -> Files:
    """With the networks in bytes, as they are run, which is half the size."""
    files = only(read_folder(PACKAGE), _WEIGHTS)
    for name in without(files, ["*/chances.npz"]):
        arrays, packed = quantised(read_layers(PACKAGE / name)), io.BytesIO()
        stored: dict[str, Any] = {**arrays, VERSION_KEY: FEATURES_VERSION}
        np.savez(packed, **stored)
        files[name] = packed.getvalue()
    return files


def kernels() -> Files:
    return read_folder(cached(f"kernels-{source_digest()}", build_kernels))
