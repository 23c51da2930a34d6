"""Deals with no tags: one a line, or a hand on each of four lines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from cayenne.formats.pbn.hands import in_dots
from cayenne.formats.pbn.notes import BoardProblem
from cayenne.formats.pbn.syntax import LONGEST_VALUE, Tag
from cayenne.formats.words import SEAT_WORDS, by_word, fold
from cayenne.rules import Reason, Seat, Suit

_SEATS = by_word(SEAT_WORDS)
_LABELLED = re.compile(r"([^\W\d_]{1,5}+)(?:\s*+:|\s)\s*+(.*)")
_MEANT_AS_DEAL = re.compile(r"\w\s*+:[^.]*+\.|(?:[^.\s]*+\.){3}\S*+\s++(?:[^.\s]*+\.){3}")
# Some programs name the seat before every hand of a line.
_SEAT_AND_HAND = re.compile(r"(?:([NESW])(?:\s*+:\s*+|\s++))?([^\s,]++)[\s,]*+", re.IGNORECASE)
_QUOTES = " \t\"'`“”"


class _Hand(NamedTuple):
    seat: Seat | None
    cards: str


class _Line(NamedTuple):
    number: int
    text: str
    #: Empty for a line that cannot be read as hands.
    hands: list[_Hand]


def tags_by_board(text: str) -> Iterator[list[Tag] | BoardProblem]:
    """Each board, as the tag that PBN would give it, and a note on each line that is none."""
    has_assumed = False
    for lines in _gathered(text):
        number, written, _ = lines[0]
        hands = [hand for line in lines for hand in line.hands]
        if len(hands) == len(Seat):
            if hands[0].seat is None and not has_assumed:
                has_assumed = True
                yield BoardProblem.note(Reason.of("pbn.north_first", line=number))
            yield [Tag("deal", _deal(hands) or written, number)]
        elif hands or _MEANT_AS_DEAL.match(written):
            yield [Tag("deal", " ".join(line.text for line in lines)[:LONGEST_VALUE], number)]
        else:
            yield BoardProblem.note(Reason.of("pbn.stray_line", line=number, text=written[:40]))


def _gathered(text: str) -> Iterator[list[_Line]]:
    """Each line alone, except that lines with a part of a deal on each go together."""
    lines = (_read_line(number, line) for number, line in enumerate(text.split("\n"), start=1))
    written = (line for line in lines if line.text)
    for count, alike in groupby(written, key=lambda line: len(line.hands)):
        together: list[_Line] = []
        for line in alike:
            together.append(line)
            if count not in (1, 2) or count * len(together) == len(Seat):
                yield together
                together = []
        if together:
            yield together


def _read_line(number: int, line: str) -> _Line:
    text = unicodedata.normalize("NFKC", line[:LONGEST_VALUE]).strip().rstrip(",").strip(_QUOTES)
    if text.count(".") < len(Suit):
        # Alone first, since `S` may be spades as well as South.
        if cards := in_dots(text):
            return _Line(number, text, [_Hand(None, cards)])
        labelled = _LABELLED.fullmatch(text)
        if labelled and fold(labelled[1]) in _SEATS and (cards := in_dots(labelled[2])):
            return _Line(number, text, [_Hand(_SEATS[fold(labelled[1])], cards)])
    words = [(seat, in_dots(cards)) for seat, cards in _SEAT_AND_HAND.findall(text)]
    hands = [_Hand(_SEATS.get(fold(seat)), cards) for seat, cards in words if cards]
    return _Line(number, text, hands if len(hands) == len(words) else [])


def _deal(hands: list[_Hand]) -> str | None:
    """A hand with no seat is on the left of the one before. None if a seat comes twice."""
    first = seat = hands[0].seat or Seat.N
    held = {first: hands[0].cards}
    for hand in hands[1:]:
        seat = hand.seat or seat.left
        held[seat] = hand.cards
    if len(held) < len(Seat):
        return None
    return f"{first}:{' '.join(held[seat] for seat in first.clockwise())}"
