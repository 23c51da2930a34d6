"""Who is who on a pad, when one name is typed in several ways."""

import re
import unicodedata

from cayenne.pad.pad import Pad

# Spaces, and the marks that cannot be seen.
_IGNORED = re.compile(r"[\s\u200b-\u200f\u2060\ufe00-\ufe0f]")


def name_key(name: str) -> str:
    """A name with no difference left of case, width or spacing.

    Hiragana stays apart from katakana: that is how a club tells ゆき from ユキ.
    """
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name)).casefold()


def players(pad: Pad) -> dict[str, str]:
    """For each name on the pad, its player's: the first spelling that was used.

    Spellings that ever sat at one table belong to different people, and so stay apart.
    """
    tables = dict.fromkeys(rubber.seating.names for rubber in pad.rubbers)
    shared: set[str] = set()
    for names in tables:
        keys = [name_key(name) for name in names if name]
        shared.update(key for key in keys if keys.count(key) > 1)
    first: dict[str, str] = {}
    found = {}
    for name in dict.fromkeys(name for names in tables for name in names if name):
        key = name_key(name)
        found[name] = name if key in shared else first.setdefault(key, name)
    return found
