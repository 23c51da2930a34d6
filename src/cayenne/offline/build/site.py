"""The whole site, as files.

All that a page loads has its version or its content's hash in its address. So no cache, however
stale, can give one version another's file.
"""

import gzip
import hashlib
import json
import re

from cayenne.app.about.protocol import PROTOCOL
from cayenne.offline.build import page, runtime
from cayenne.offline.build.files import (
    PACKAGE,
    Files,
    digest,
    only,
    read_folder,
    slimmed,
    under,
    without,
)
from cayenne.offline.build.joining import join
from cayenne.offline.build.licences import licences
from cayenne.offline.build.parts import build_parts
from cayenne.offline.build.replies import fixed_replies
from cayenne.web.address import OWN_ADDRESS
from cayenne.web.preview import PICTURE

#: A broken download loses no more than this, even where the server cannot send part of a file.
PIECE_BYTES = 256 * 1024

_SERVICE_WORKER = "offline/static/service-worker.js"
_PICTURE = f"web/static/{PICTURE}"
_QR_MODULES = ["index.js", "decode.js"]
#: Its package has it only for CommonJS.
_XZ_MODULE = b"""const module = {}, exports = {}, require = () => {};
%s
export const { XzReadableStream } = module.exports;
"""
_NOT_SERVED = [page.BROWSER_CHECK, _SERVICE_WORKER, _PICTURE, "web/static/index.html", "*.d.ts"]


def build_site(server: str | None = None, url: str | None = None) -> Files:
    """`server` is where to play with friends, and `url` where the site will be published."""
    return assemble(read_pages(server), build_parts(), url, server)


def read_pages(server: str | None) -> Files:
    """The pages, the scripts that host them, and the replies that they need before Python."""
    replies = fixed_replies(None if server == OWN_ADDRESS else server)
    return {
        **under("web/static", slimmed(read_folder(PACKAGE / "web" / "static"))),
        **under("offline/static", slimmed(read_folder(PACKAGE / "offline" / "static"))),
        **under("offline/static/qr", slimmed(only(read_folder(runtime.qr_folder()), _QR_MODULES))),
        "offline/static/xz.js": _XZ_MODULE % runtime.xz_script(),
        # The catalogue is most of a first paint, and not every file server compresses.
        **{f"api{path}.bin": gzip.compress(reply, mtime=0) for path, reply in replies.items()},
    }


def assemble(
    pages: Files, parts: dict[str, list[bytes]], url: str | None = None, server: str | None = None
) -> Files:
    pieces, release = _cut(parts)
    release += f"export const SERVER = {json.dumps(server)}, PROTOCOL = {PROTOCOL};\n".encode()
    pages = join(pages | {"offline/static/release.js": release})
    art = under("art", read_folder(PACKAGE / "offline" / "build" / "art"))
    installing = art | {"manifest.webmanifest": page.manifest()}
    version = digest(pages | installing | {"": page.index_page(pages, "", url, server).encode()})

    index = _from_root(page.index_page(pages, version, url, server).encode(), version)
    served = {
        f"{version}/{name}": _from_root(content, version) if name.endswith(".js") else content
        for name, content in without(pages, _NOT_SERVED).items()
    }
    kept = served | pieces | installing
    # The order is that of writing: nothing is named before it is there.
    return {
        **kept,
        # Only chat apps fetch this, from an address that must outlast the version.
        PICTURE: pages[_PICTURE],
        "licences.txt": licences(),
        # GitHub Pages would otherwise leave out some files.
        ".nojekyll": b"",
        "service-worker.js": _service_worker(pages, version, index, kept),
        "index.html": index,
        "version.txt": version.encode(),
    }


def _from_root(content: bytes, version: str) -> bytes:
    """Point the addresses that start from the document, as a server has them, into the version."""
    return content.replace(b'"static/', f'"{version}/web/static/'.encode())


def _describe(path: str, content: bytes) -> dict[str, object]:
    return {"path": path, "integrity": page.integrity(content), "size": len(content)}


def _cut(parts: dict[str, list[bytes]]) -> tuple[Files, bytes]:
    """The bundles' pieces, and the module that lists them."""
    pieces: Files = {}

    def cut(bundle: bytes) -> list[dict[str, object]]:
        listed = []
        for start in range(0, len(bundle), PIECE_BYTES):
            piece = bundle[start : start + PIECE_BYTES]
            # Not `.gz`, which some servers would tell the browser to unpack.
            path = f"python/{hashlib.sha256(piece).hexdigest()[:16]}.bin"
            pieces[path] = piece
            listed.append(_describe(path, piece))
        return listed

    listing = {name: [cut(bundle) for bundle in bundles] for name, bundles in parts.items()}
    module = (
        'export const ROOT = new URL("../../../", import.meta.url).href;\n'
        'export const VERSION = import.meta.url.slice(ROOT.length).split("/")[0];\n'
        f'export const LIBRARY = "/lib/python{runtime.PYTHON}";\n'
        f"export const PARTS = {json.dumps(listing, separators=(',', ':'))};\n"
    )
    return pieces, module.encode()


def _service_worker(pages: Files, version: str, index: bytes, kept: Files) -> bytes:
    """One plain script, its imports written out: older Firefox takes no module as this."""
    contents = {
        "VERSION": version,
        "PAGE": index.decode(),
        "FILES": [_describe(path, content) for path, content in kept.items()],
    }
    lines = ['"use strict";', 'const ROOT = new URL("./", location.href).href;']
    lines += [f"const {name} = {json.dumps(value)};" for name, value in contents.items()]
    for name in "offline/static/downloads.js", _SERVICE_WORKER:
        lines.append(re.sub(r"(?m)^import [^;]*;\s|^export ", "", pages[name].decode()))
    return "\n".join(lines).encode()
