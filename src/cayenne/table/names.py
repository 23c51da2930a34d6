"""Players' names."""

import unicodedata

from cayenne.rules import CayenneError

LONGEST_NAME = 40
# Controls could drive a terminal, and half a surrogate pair cannot be stored.
_REFUSED_CATEGORIES = ("Cc", "Cs")
# These would reverse the text that follows a name.
_DIRECTION_MARKS = dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))


def clean_name(text: str) -> str:
    """A name on one line, otherwise as typed. It may be empty."""
    name = " ".join(unicodedata.normalize("NFC", text).translate(_DIRECTION_MARKS).split())
    if any(unicodedata.category(letter) in _REFUSED_CATEGORIES for letter in name):
        raise CayenneError("table.name_controls")
    if len(name) > LONGEST_NAME:
        raise CayenneError("table.name_long", most=LONGEST_NAME)
    return name
