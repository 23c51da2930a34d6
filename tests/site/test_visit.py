"""The real site: what a first visit costs, and all of its Python with no network afterwards."""

import threading
from collections import Counter
from importlib import metadata

from playwright.sync_api import expect

from tests.servers import PATIENCE
from tests.site.visits import (
    cached,
    go_to,
    module_url,
    version_of,
    wait_until,
    wait_until_installed,
)
from tests.web.playing import take_turn

#: Each part does its work. The modules that were left out must not be missed.
WORK = {
    "cayenne": """
import sqlite3
from importlib import metadata, util
import cayenne
from cayenne.store.schema import MIGRATIONS
assert not any(map(util.find_spec, ["numpy", "pydantic", "cayenne.cli", "cayenne.lab"]))
assert not util.find_spec("charset_normalizer")
assert any(MIGRATIONS.iterdir())
assert "北".encode("cp932") == b"\\x96k"
metadata.version("cayenne-whist")""",
    "pydantic-core pydantic": """
import pydantic
pydantic.TypeAdapter(list[int]).validate_json('["1"]')[0]""",
    "bots": """
rubber = cayenne.Rubber.new(seed=1)
action = cayenne.bots.create("club", seed=1).choose(rubber.view(rubber.turn))
assert not util.find_spec("numpy")
rubber.apply(action) != rubber""",
    "solver": """
from importlib import resources
resources.files("cayenne.engine.solver").joinpath("ordering.npz").is_file()""",
    "text": """
from cayenne.formats.text import decode
decode(b"north,south\\n\\x96k,Bo", "ja").text[-4]""",
    "xlsx": """
import io, openpyxl
book, file = openpyxl.Workbook(), io.BytesIO()
book.active["A1"] = "北"
book.save(file)
openpyxl.load_workbook(file).active["A1"].value""",
}
RUN_PARTS = """async ([url, work]) => {
    const { startPython, addPart } = await import(url);
    const python = await startPython({});
    const results = {};
    for (const [parts, code] of work) {
        await Promise.all(`${parts} ${parts}`.split(" ").map((part) => addPart(python, part)));
        results[parts] = python.runPython(code);
    }
    return results;
}"""
START = """async (url) => {
    window.runtime = await import(url);
    window.python = await runtime.startPython({ parts: ["cayenne"] });
    const random = python.runPython("import random; random.random()");
    return { random, hash: python.runPython("hash('Cayenne')") };
}"""
#: The paths of the part that `START` adds. The file server is told when Python is instantiated.
WATCH_START = """async (url) => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (code, imports) => {
        if (imports?.env) fetch("instantiated");
        return instantiate(code, imports);
    };
    return (await import(url)).PARTS.cayenne.flat().map((piece) => piece.path);
}"""
CUT_SNAPSHOT = """async ([name, key]) => {
    const cache = await caches.open(name);
    const kept = await cache.match(key);
    await cache.put(key, new Response((await kept.blob()).slice(0, 5e6), kept));
}"""
ADD_TEXT = "() => runtime.addPart(python, 'text').then(() => 'added', (error) => error.message)"


def test_one_visit_and_then_no_network(site, device, visit, files):
    files.folder, released = site, threading.Event()
    files.before = lambda path: "/python/" in path and released.wait()
    # Japanese has the larger catalogue.
    device.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['ja']})")
    elsewhere = []
    device.on("request", lambda request: files.url in request.url or elsewhere.append(request.url))
    try:
        page = visit()
        expect(page.get_by_role("button", name="ボットと対戦する")).to_be_visible()
        assert sum(sent.size for sent in files.log) < 300_000
    finally:
        released.set()
    wait_until_installed(page)
    assert sum(sent.size for sent in files.log) <= 9_000_000
    assert [path for path, times in Counter(files.downloaded()).items() if times > 1] == []
    # Chromium may guess at this address before it has read the page's own icon.
    assert {sent.path for sent in files.log if sent.status >= 400} <= {"/favicon.ico"}
    assert [url for url in elsewhere if not url.startswith(f"blob:{files.origin}")] == []
    page.close()
    files.stop()

    page = visit()
    page.get_by_role("button", name="ボットと対戦する").click()
    take_turn(page)
    go_to(page, "/rules")
    runtime = module_url(page, "offline/static/runtime.js")
    assert page.evaluate(RUN_PARTS, [runtime, [*WORK.items()]]) == {
        "cayenne": metadata.version("cayenne-whist"),
        "pydantic-core pydantic": 1,
        "bots": True,
        "solver": True,
        "text": "北",
        "xlsx": "北",
    }


def test_python_starts_before_its_parts_and_next_time_from_a_snapshot(site, device, files):
    files.folder, page = site, device.new_page()
    scripts, instantiated = f"{files.url}{version_of(site)}/offline/static", threading.Event()

    def start():
        page.goto(f"{files.url}version.txt")
        return page.evaluate(START, f"{scripts}/runtime.js")

    def snapshots():
        return [key for key in cached(page, files.url) if "/snapshot/" in key]

    def hold_part(path):
        if path.endswith("/instantiated"):
            instantiated.set()
        elif path.removeprefix(files.path) in late:
            was_in_time.append(instantiated.wait(PATIENCE))

    page.goto(f"{files.url}version.txt")
    late, was_in_time = page.evaluate(WATCH_START, f"{scripts}/release.js"), []
    files.before = hold_part
    first = page.evaluate(START, f"{scripts}/runtime.js")
    assert set(was_in_time) == {True}
    wait_until(page, snapshots)

    # A part whose download failed may be asked for again.
    files.cut = lambda path: True
    assert page.evaluate(ADD_TEXT).startswith("Could not download python/")
    files.cut = lambda path: False
    assert page.evaluate(ADD_TEXT) == "added"
    assert page.evaluate("(code) => python.runPython(code)", WORK["text"]) == "北"

    second, third = start(), start()
    # The hash of a text is drawn by lot when an interpreter starts.
    assert first["hash"] == second["hash"] == third["hash"]
    assert second["random"] != third["random"]

    page.evaluate(CUT_SNAPSHOT, [f"cayenne {files.url}", *snapshots()])
    afresh = start()["hash"]
    assert afresh != first["hash"]
    wait_until(
        page, f"caches.match('{snapshots()[0]}').then(r => r.blob()).then(b => b.size > 5e6)"
    )
    page.add_init_script("Object.defineProperty(navigator, 'userAgent', {value: 'A newer one'})")
    assert start()["hash"] != afresh
