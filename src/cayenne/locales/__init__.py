"""Everything that a player reads, in English and Japanese, for browser and terminal alike.

A language's catalogue is the JSON files in its folder, one a topic, merged. An entry is a template,
or `{"one": ..., "other": ...}`, chosen by the value `count`. In a template, `{name}` stands for a
value and `{name:table}` for the entry `table.VALUE`: `{led:suit}` with `led="H"` gives "hearts".
The browser fetches the same catalogue and follows the same three rules.
"""

import json
import locale
import os
import re
from functools import cache
from importlib import resources
from typing import Literal, get_args

from cayenne.rules import PACK, ParseError, Reason

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
Catalogue = dict[str, str | dict[str, str]]

PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.]+))?\}")


@cache
def catalogue(language: Language) -> Catalogue:
    entries: Catalogue = {}
    for topic in resources.files(__name__).joinpath(language).iterdir():
        if topic.name.endswith(".json"):
            entries |= json.loads(topic.read_text(encoding="utf-8"))
    for card in PACK:
        values = {"suit": card.suit, "rank": card.rank_letter}
        entries[f"card.{card}"] = _fill(entries, "card_name", values)
    return entries


def _fill(entries: Catalogue, key: str, values: dict[str, object]) -> str:
    template = entries[key]
    if isinstance(template, dict):
        template = template["one" if values["count"] == 1 else "other"]

    def value_of(placeholder: re.Match[str]) -> str:
        name, table = placeholder.groups()
        return str(entries[f"{table}.{values[name]}"] if table else values[name])

    return PLACEHOLDER.sub(value_of, template)


def text(language: Language, key: str, /, **values: object) -> str:
    return _fill(catalogue(language), key, values)


def word(language: Language, reason: Reason) -> str:
    return text(language, reason.code, **reason.values)


def parse_language(name: str) -> Language:
    """Read a language's code, with or without a region: `ja`, `ja_JP.UTF-8`, `en-GB`."""
    code = re.split(r"[-_.]", name.strip().lower())[0]
    for language in LANGUAGES:
        if code == language:
            return language
    raise ParseError("parse.language", text=name)


def system_language() -> Language:
    """Japanese where the locale asks for it, else English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls the locale "Japanese_Japan".
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if name.lower().startswith("ja") else "en"


Reason.in_english = lambda reason: word("en", reason)
