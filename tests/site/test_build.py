"""What the build writes, and how it refuses."""

import ast
import gzip
import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from PIL import Image

from cayenne import CayenneError
from cayenne.offline.build import cache, packing, parts, runtime
from cayenne.offline.build.files import PACKAGE, matches, read_folder, slimmed, without
from cayenne.offline.build.folder import write_site
from cayenne.web.address import read_address
from tests.cli.running import run
from tests.site.visits import version_of

ROOT = Path(__file__).parents[2]


def test_the_command_writes_the_same_bytes_again_with_no_network(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    done = run("site", tmp_path / "site")
    assert done.code == 0, done.err
    assert "--url" in done.out
    assert read_folder(tmp_path / "site") == read_folder(site)


def test_compiling_again_gives_the_same_bytes(site, tmp_path, monkeypatch):
    kept = packing.pack(parts.wheels("et-xmlfile"))
    monkeypatch.setattr(packing, "cached", lambda _, fill: fill(tmp_path) or tmp_path)
    assert packing.pack(parts.wheels("et-xmlfile")) == kept


def test_the_addresses_reach_the_page(site, tmp_path):
    addresses = "--server", "https://play.example.org/", "--url", "https://example.org/a&b/"
    assert run("site", tmp_path, *addresses).code == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    graph = dict(re.findall(r'property="og:([\w:]+)" content="([^"]*)"', page))
    assert graph["image"] == "https://example.org/a&amp;b/art/preview.png"
    assert "カイエン" in graph["title"] and "Cayenne" in graph["title"]
    assert "トランプ" in graph["description"] and "card game" in graph["description"]
    with Image.open(tmp_path / "art" / "preview.png") as picture:
        assert picture.size == (int(graph["image:width"]), int(graph["image:height"]))
    about = gzip.decompress((tmp_path / version_of(tmp_path) / "api" / "about.bin").read_bytes())
    assert "https://play.example.org" in json.loads(about).values()
    assert version_of(tmp_path) != version_of(site)


def test_only_indents_and_whole_lines_of_comment_are_left_out():
    code = b'/** @type {A} */ (a).b = "http://c"; // d\n'
    script = b"/**\n * One.\n */\n  " + code + b"  // Two.\n  /** Three. */\n"
    assert slimmed({"a.js": script, "a.txt": script}) == {
        "a.js": b"\n\n\n" + code + b"\n\n",
        "a.txt": script,
    }


def test_the_icons_are_as_the_manifest_says(site):
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        with Image.open(site / icon["src"]) as picture:
            assert icon["sizes"] == f"{picture.width}x{picture.height}"
    page = (site / "index.html").read_text(encoding="utf-8")
    linked = re.findall(r'(?:href|src|data-entry)="([^"]+)"', page)
    assert "art/apple-touch-180.png" in linked
    assert [name for name in linked if not (site / name).is_file()] == []


def test_everything_carried_has_its_licence(site):
    text = (site / "licences.txt").read_text(encoding="utf-8-sig")
    titles = re.findall(r"^={80}\n(\S+).*\n={80}\n\n\s*\S", text, re.MULTILINE)
    assert set(titles) == {"Cayenne", "Pyodide", "qr", "xz-decompress", *runtime.WHEELS}
    assert (ROOT / "LICENSE").read_text(encoding="utf-8") in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text


def test_cayenne_imports_nothing_that_is_left_out():
    left_out = [f"{name}/*" for name in parts.UNUSED_STANDARD_LIBRARY + parts.UNUSED_IN_WHEELS]
    imported = set()
    for name, source in without(read_folder(PACKAGE), parts.NOT_FOR_BROWSERS).items():
        for node in ast.walk(ast.parse(source)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {(start + alias.name).replace(".", "/") + "/" for alias in node.names}
    assert "sqlite3/" in imported
    assert [name for name in imported if matches(name, left_out)] == []


def test_an_earlier_site_is_replaced_and_a_repositorys_files_stay(tmp_path):
    write_site(tmp_path, {"old/a.js": b"a", "index.html": b"old"})
    (tmp_path / ".git" / "refs").mkdir(parents=True)
    (tmp_path / "CNAME").write_text("example.org")
    write_site(tmp_path, {"new/a.js": b"a", "index.html": b"new"})
    assert read_folder(tmp_path) == {
        "CNAME": b"example.org",
        "index.html": b"new",
        "new/a.js": b"a",
    }
    assert (tmp_path / ".git" / "refs").is_dir()
    assert not (tmp_path / "old").exists()


def test_an_interrupted_replacement_leaves_the_earlier_site_and_can_be_run_again(tmp_path):
    earlier = {"old/a.js": b"a", "index.html": b"old"}
    write_site(tmp_path, earlier)
    with pytest.raises(TypeError):
        write_site(tmp_path, {"half/a.js": b"a", "half/b.js": None, "index.html": b"half"})
    assert earlier.items() < read_folder(tmp_path).items()
    write_site(tmp_path, {"index.html": b"new"})
    assert read_folder(tmp_path) == {"index.html": b"new"}


@pytest.mark.parametrize("earlier_site", [False, True])
@pytest.mark.parametrize("language, words", [("en", "Nothing was changed"), ("ja", "何も変更して")])
def test_a_folder_with_anything_else_in_it_is_left_alone(tmp_path, earlier_site, language, words):
    if earlier_site:
        write_site(tmp_path, {"art/icon.png": b""})
    (tmp_path / "art").mkdir(exist_ok=True)
    (tmp_path / "art" / "mine.png").write_text("mine")
    before = read_folder(tmp_path)
    done = run("site", tmp_path, "--lang", language)
    assert done.code == 2
    assert "art/mine.png" in done.err and words in done.err
    assert read_folder(tmp_path) == before
    assert "not a folder" in run("site", tmp_path / "art" / "mine.png").err


@pytest.mark.parametrize(
    "text",
    ["", "example.org", "ftp://example.org", "https://", "https://a.org/#/", "https://a.org/?"],
)
def test_a_bad_address_is_refused(tmp_path, text):
    for option in "--url", "--server":
        done = run("site", tmp_path / "site", option, text)
        assert done.code == 2
        assert "is not an address" in done.err
    assert not (tmp_path / "site").exists()


def test_a_server_that_browsers_would_not_let_the_site_call_is_refused(tmp_path):
    done = run("site", tmp_path / "site", "--url", "https://a.org", "--server", "http://b.org")
    assert (done.code, "plain http" in done.err) == (2, True)


def test_an_address_may_be_pasted_from_a_browser():
    for text in "https://a.org/b", " https://a.org/b/ ", "https://a.org/b/index.html":
        assert read_address(text) == "https://a.org/b"


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CAYENNE_CACHE", str(tmp_path / "cache"))
    return cache.cache_folder()


def test_no_node(empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = run("site", tmp_path / "site")
    assert done.code == 2
    assert "needs Node.js" in done.err
    assert not (tmp_path / "site").exists()


def test_no_network(site, empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    done = run("site", tmp_path / "site", "--lang", "ja")
    assert done.code == 2
    assert f"qr@{runtime.QR} をダウンロードできません" in done.err
    with pytest.raises(CayenneError, match="Could not download et-xmlfile"):
        runtime.wheel("et-xmlfile")
    assert list(empty_cache.iterdir()) == []


def test_a_wheel_that_is_not_the_pinned_one_is_refused(site, tmp_path, monkeypatch):
    real = runtime.wheel("et-xmlfile")
    (tmp_path / real.name).write_bytes(real.read_bytes() + b"\0")
    monkeypatch.setenv("CAYENNE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(CayenneError, match="not the file that its makers published"):
        runtime.wheel("et-xmlfile")


def test_two_builds_may_fill_the_cache_at_once(empty_cache):
    both_filling = Barrier(2, timeout=60)

    def fetch(name):
        return cache.cached("same", lambda folder: ((folder / name).touch(), both_filling.wait()))

    with ThreadPoolExecutor(2) as pool:
        [folder] = set(pool.map(fetch, "ab"))
    assert [path.name for path in folder.iterdir()] in (["a"], ["b"])
    assert list(empty_cache.iterdir()) == [folder]


@pytest.mark.parametrize(
    "line, extra",
    [
        ("site out", "site"),
        ("--lang ja --data=x site out", "site"),
        ("study", "plot"),
        ("--data site", ""),
        ("replay site", ""),
        ("", ""),
    ],
)
def test_run_installs_the_extra_that_a_command_needs(line, extra):
    script = f"set -eu; . scripts/environment.sh; extra_for {line}"
    assert subprocess.check_output(["sh", "-c", script], cwd=ROOT, text=True).strip() == extra
