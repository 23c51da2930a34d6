"""Check an installed Cayenne: run this with the Python of an environment that has only that.

It uses only what Cayenne depends on, so that no test library can stand in for a missing dependency.
"""

import importlib
import json
import pkgutil
import re
import socket
import subprocess
import sys
import sysconfig
import tempfile
import urllib.error
import urllib.request
from importlib import metadata
from pathlib import Path

from websockets.sync.client import connect

import cayenne
from cayenne.formats.text import decode
from cayenne.rules import PACK

SOURCE = Path(__file__).resolve().parents[1] / "src" / "cayenne"
INSTALLED = Path(cayenne.__file__).resolve().parent
COMMAND = Path(sysconfig.get_path("scripts")) / "cayenne"
#: The libraries that only an extra brings, and one that only a browser has.
OPTIONAL = {"dask", "distributed", "gymnasium", "matplotlib", "pettingzoo", "torch", "js"}
PATIENCE = 120


def check_files() -> None:
    assert INSTALLED != SOURCE, "this is the checkout, not an installed copy"
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=SOURCE, encoding="utf-8")
    names = listed.rstrip("\0").split("\0")
    missing = [name for name in names if not (INSTALLED / name).is_file()]
    assert not missing, f"not in the package: {missing}"
    print(f"All {len(names)} files are in the package.")


def check_imports() -> None:
    for module in pkgutil.walk_packages(cayenne.__path__, "cayenne."):
        try:
            if module.name != "cayenne.__main__":
                importlib.import_module(module.name)
        except ImportError as error:
            # A module may raise an error of its own, to say which extra it needs.
            if getattr(error.__cause__ or error, "name", None) not in OPTIONAL:
                raise
    print("No module lacks a library, but for the extras.")


def check_terminal(folder: str) -> None:
    def run(line: str, typed: str = "") -> str:
        command = [COMMAND, *line.split()]
        return subprocess.check_output(
            command, input=typed, cwd=folder, encoding="utf-8", timeout=PATIENCE
        )

    # Whatever is dealt, one of these is legal, and the rest are slips that it asks again after.
    tries = "".join(f"{word}\n" for word in ("grand", *PACK))
    shown = run("play --level casual --lang ja --data data", tries * 2000)
    assert "ラバーに勝利" in shown, shown[-500:]
    record = run("export last --data data")
    verdict = run("replay - --check --lang en", record)
    assert "won the rubber" in verdict, verdict
    print(verdict, end="")


def check_kernels() -> None:
    from cayenne.engine.batch import Batch

    batch = Batch.shuffled(4, contracts=cayenne.Call.GRAND.index)
    for _ in PACK:
        batch.play(batch.random_cards())
    assert batch.is_over
    print(f"Numba {metadata.version('numba')} compiles kernels, which play a deal out.")


def check_search_bot() -> None:
    page = (SOURCE.parents[1] / "docs/programmers/writing-a-bot.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    [example], names = [block for block in blocks if "class Searcher" in block], {}
    exec(example, names)
    match = cayenne.lab.match(names["Searcher"], "random", rubbers=1, seed=1, effort=2)
    assert match.wins.mean == 1, match
    print("The manual's search bot wins a rubber from each side of the table.")


def check_signatures() -> None:
    from cayenne.engine.compiler.native import EXPORTS
    from cayenne.engine.compiler.wasm.signatures import parameter_types

    assert EXPORTS and all(parameter_types(kernel.py_func) for kernel in EXPORTS.values())
    print(f"With NumPy {metadata.version('numpy')}, the site's build reads every kernel's types.")


def check_encodings() -> None:
    text = "cayenne,名前\nH,さくら\n"
    assert decode(text.encode("cp932")).text == text
    print("A short sheet in Shift JIS is read.")


def check_server(folder: str) -> None:
    command = [COMMAND, "serve", "--port", "0", "--level", "casual", "--data", "data"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            assert address, "the server gave no address"

            def get(path: str) -> bytes:
                with direct.open(address[0] + path, timeout=PATIENCE) as reply:
                    return reply.read()

            linked = re.findall(r'"/?(static/[^"#]+)', get("/").decode())
            assert any(path.endswith(".js") for path in linked), linked
            for path in linked:
                assert get(f"/{path}"), path
            assert json.loads(get("/api/catalogue/ja"))["call.grand"] == "グランド"
            assert "/api/tables" in json.loads(get("/openapi.json"))["paths"]
            try:
                raise AssertionError(get("/static/%00"))
            except urllib.error.HTTPError as refusal:
                assert refusal.code == 404, refusal
            check_play(direct, address[0])
        finally:
            server.terminate()
    assert server.returncode == 0
    print(f"The server gives the page and its {len(linked)} files, and plays over a socket.")


def check_play(direct: urllib.request.OpenerDirector, url: str) -> None:
    def post(path: str, body: object, token: str = "") -> dict:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        request = urllib.request.Request(f"{url}/api{path}", json.dumps(body).encode(), headers)
        with direct.open(request, timeout=PATIENCE) as reply:
            return json.load(reply)

    ticket = post("/tables", {})
    table = f"/tables/{ticket['id']}"
    plain = socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])))
    with connect(f"ws{url.removeprefix('http')}/api{table}/live", sock=plain) as live:
        live.send(json.dumps({"token": ticket["token"]}))
        for _ in range(3):
            while not (view := json.loads(live.recv(PATIENCE)))["legal"]:
                pass
            move = {"action": view["legal"][0], "version": view["version"]}
            assert post(f"{table}/actions", move, ticket["token"])["version"] > view["version"]


if __name__ == "__main__":
    check_files()
    check_imports()
    check_kernels()
    check_signatures()
    # It has the networks to compile, so the oldest Python is spared it.
    if sys.version_info[:2] != (3, 11):
        check_search_bot()
    check_encodings()
    with tempfile.TemporaryDirectory() as elsewhere:
        check_terminal(elsewhere)
        check_server(elsewhere)
