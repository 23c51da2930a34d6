"""The licences of all that the site carries, as one text."""

from importlib import metadata

from cayenne.offline.build import runtime
from cayenne.offline.build.files import only, read_zip

# Pyodide's package holds no licence file.
_PYODIDE = f"""\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{runtime.PYODIDE}

It holds Python, Copyright (c) 2001 Python Software Foundation; All Rights Reserved,
under the Python Software Foundation License Version 2, whose text is below, under
typing-extensions. The notices of the software within Python are at
https://docs.python.org/{runtime.PYTHON}/license.html

It is built with Emscripten, and holds Emscripten's runtime and musl, under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
It holds SQLite, which is in the public domain.

In this site, Python's standard library and the packages below are compiled to bytecode, and the
modules that Cayenne does not use are left out. They are not otherwise changed.
"""
# Nor does this one.
_XZ = """\
xz-decompress is under the MIT licence: https://github.com/httptoolkit/xz-decompress
Its script begins with this notice.

"""


def licences() -> bytes:
    own = metadata.distribution("cayenne-whist").read_text("licenses/LICENSE")
    texts = {"Cayenne": own, f"Pyodide {runtime.PYODIDE}": _PYODIDE}
    texts[f"qr {runtime.QR}"] = (runtime.qr_folder() / "LICENSE-MIT").read_text(encoding="utf-8")
    texts[f"xz-decompress {runtime.XZ}"] = _XZ + runtime.xz_script().decode().partition("\n!")[0]
    for name, pin in runtime.WHEELS.items():
        found = only(read_zip(runtime.wheel(name)), ["*-info/licenses/*", "*-info/LICEN[CS]E*"])
        for path, content in sorted(found.items()):
            texts[f"{name} {pin.version}: {path.partition('/')[2]}"] = content.decode()
    rule = "=" * 80
    whole = "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in texts.items())
    # A plain server names no encoding.
    return whole.encode("utf-8-sig")
