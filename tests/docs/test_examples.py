"""The manual is true: its examples run, and it names what is public."""

import doctest
import re
import tomllib
from pathlib import Path

import pytest
import yaml

import cayenne
from cayenne import locales
from cayenne.cli.play.loop import KEYWORDS
from cayenne.formats import record
from cayenne.offline.build.page import OLDEST_BROWSERS
from cayenne.rules.house import HOUSE_RULES

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(?:python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/programmers/python.md"])
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = BLOCK.findall((ROOT / page).read_text(encoding="utf-8"))
    assert blocks
    names = {}
    for block in blocks:
        if block.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            assert doctest.DocTestRunner(verbose=False).run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            exec(compile(block, page, "exec"), names)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/programmers/python.md").read_text(encoding="utf-8")
    public = [*cayenne.__all__, *(f"bots.{name}" for name in cayenne.bots.__all__)]
    public += [f"lab.{name}" for name in cayenne.lab.__all__]
    assert [name for name in public if not re.search(rf"`{name}\b", page)] == []


def test_the_example_record_is_sound():
    page = (ROOT / "docs/programmers/formats.md").read_text(encoding="utf-8")
    example = re.search(r"^```json\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[1]
    assert len(record.loads(example).finished) == 1


def test_every_word_of_the_terminal_game_is_documented():
    page = (ROOT / "docs/players/terminal.md").read_text(encoding="utf-8")
    names = [keyword.words.split()[0] for keyword in KEYWORDS]
    assert [name for name in names if f"\n| `{name}` |" not in page] == []


def test_every_house_rule_is_in_both_languages_rules():
    english = (ROOT / "docs/players/rules.md").read_text(encoding="utf-8")
    japanese = (ROOT / "docs/ja/rules.md").read_text(encoding="utf-8")
    for rule in HOUSE_RULES:
        assert f"| `{rule.name}` |" in english
        for choice in rule.choices[1:]:
            assert rule.is_switch or f"| `{choice}` |" in english
            assert f"| {locales.text('ja', rule.key(choice))} |" in japanese


@pytest.mark.parametrize("page", ["README.md", "README.ja.md", "docs/players/phone.md"])
def test_the_browsers_needed_are_those_that_the_site_names(page):
    text = " ".join((ROOT / page).read_text(encoding="utf-8").split())
    found = re.findall(r"(Safari|Chrome|Firefox)(?: or Edge|・Edge)? (\d+(?:\.\d+)?)", text)
    assert {name.lower(): version for name, version in found} == OLDEST_BROWSERS


def test_the_citation_names_this_version():
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_bytes())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert (citation["version"], citation["license"]) == (project["version"], project["license"])
