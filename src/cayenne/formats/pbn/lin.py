"""The deals of LIN, which Bridge Base Online saves: pairs of a name and a value, between bars."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from cayenne.formats.pbn.hands import in_dots
from cayenne.formats.pbn.syntax import LONGEST_VALUE, Tag
from cayenne.rules import PACK, Seat
from cayenne.rules.cards import HAND_SIZE, cards_of
from cayenne.rules.errors import ParseError
from cayenne.rules.hands import parse_hands, spell_hand

SIGN = re.compile(r"\bmd\||(?:\b|%7C)md%7C", re.IGNORECASE)
# `qx` starts a board and names it, `md` deals it, and `ah` is its heading.
_PAIR = re.compile(r"\b(qx|md|ah)\|([^|]*+)", re.IGNORECASE)
_NUMBER = re.compile(r"\d+")
# The hands start from South whoever deals, and the dealer is counted in the same way from 1.
_DEALERS = {str(number): str(seat) for number, seat in enumerate(Seat.S.clockwise(), start=1)}


def tags_by_board(text: str) -> Iterator[list[Tag]]:
    """Each board, as the tags that PBN would give it. Its auction and play are passed over."""
    if "|" not in text:
        # A link to a deal has the same, escaped.
        text = unquote(text)
    tags: dict[str, Tag] = {}
    line, counted = 1, 0
    for pair in _PAIR.finditer(text):
        line += text.count("\n", counted, pair.start())
        counted = pair.start()
        name, value = pair[1].lower(), "".join(pair[2][:LONGEST_VALUE].split())
        if tags and (name == "qx" or (name == "md" and "deal" in tags)):
            yield list(tags.values())
            tags = {}
        if name == "md":
            tags["deal"] = Tag("deal", _deal(value.lstrip("01234")), line)
            tags["dealer"] = Tag("dealer", _DEALERS.get(value[:1], "?"), line)
        elif number := _NUMBER.search(value):
            tags.setdefault("board", Tag("board", number[0], line))
    if tags:
        yield list(tags.values())


def _deal(written: str) -> str:
    """In PBN's notation. What is no hand is kept as it is, to be named as a fault."""
    hands = [in_dots(hand, 1) or hand or "..." for hand in written.rstrip(",").split(",")]
    hands += ["..."] * (len(Seat) - len(hands))
    try:
        masks = parse_hands(f"S:{' '.join(hands)}")
    except ParseError:
        return f"S:{' '.join(hands)}"
    if sorted(mask.bit_count() for mask in masks) == [0, HAND_SIZE, HAND_SIZE, HAND_SIZE]:
        left = (1 << len(PACK)) - 1 - sum(masks)
        hands[hands.index("...")] = spell_hand(cards_of(left))
    return f"S:{' '.join(hands)}"
