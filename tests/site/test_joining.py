"""Modules that the build joins into one file behave as they did apart."""

import json
import shutil
import subprocess
from graphlib import CycleError

import pytest

from cayenne.offline.build.files import under, write_folder
from cayenne.offline.build.joining import join_modules

MODULES = {
    "main.js": b"""import { log as notes, note } from "./lib/log.js";
note("main");
export const run = async () => {
  const { default: table } = await import("./tables/screen.js");
  return [notes, table(), (await import("./late.js")).same === notes];
};
""",
    "lib/log.js": b"""export const log = [];
export function note(name) { log.push(name); }
""",
    "home/home.js": b'import { note } from "../lib/log.js";\nnote("home");\n',
    "tables/screen.js": b"""import { note } from "../lib/log.js";
note("table");
export default function screen() { return import.meta.url.split("/static/")[1]; }
""",
    "late.js": b'import { log } from "./lib/log.js";\nexport const same = log;\n',
}


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_each_runs_once_when_first_imported_and_keeps_its_address(tmp_path):
    joined = join_modules(under("web/static", MODULES))
    assert b"push" in joined["web/static/first.js"]
    assert b"push" not in joined["web/static/lib/log.js"]
    write_folder(tmp_path, joined | {"package.json": b'{"type": "module"}'})
    script = """import("./web/static/main.js")
        .then(main => main.run()).then(JSON.stringify).then(console.log)"""
    said = subprocess.check_output(["node", "-e", script], cwd=tmp_path)
    assert json.loads(said) == [["main", "table"], "tables/screen.js", True]


@pytest.mark.parametrize(
    "code, error",
    [(b'import { run } from "../main.js";', CycleError), (b"export let log;", ValueError)],
)
def test_what_would_behave_otherwise_stops_the_build(code, error):
    with pytest.raises(error, match=r"lib/log\.js"):
        join_modules(under("web/static", MODULES | {"lib/log.js": code}))
