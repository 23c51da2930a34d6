"""What links are made of: choices packed into one number, and bytes as a checked word.

Links that were sent must keep opening, so nothing here may change what it writes.
"""

import base64
import zlib
from collections.abc import Iterator, Sequence
from typing import TypeVar

from cayenne.rules import Action, Deal

_CHECK_BYTES = 4

Choice = TypeVar("Choice")
#: What was chosen, and what it was chosen from.
Digit = tuple[object, Sequence[object]]


def pack(digits: Sequence[Digit]) -> bytes:
    """One number, whose digits are each in the base that its choices give."""
    number = 0
    for chosen, choices in reversed(digits):
        number = number * len(choices) + choices.index(chosen)
    return number.to_bytes(-(-number.bit_length() // 8))


class Unpacker:
    def __init__(self, packed: bytes) -> None:
        self.rest = int.from_bytes(packed)

    def take(self, choices: Sequence[Choice]) -> Choice:
        self.rest, place = divmod(self.rest, len(choices))
        return choices[place]


def choices_in(deal: Deal) -> list[Action]:
    # By spelling, an order that no later release can change.
    return sorted(deal.legal_actions(), key=str)


def play_digits(played: Deal) -> Iterator[Digit]:
    deal = played.start()
    for _, action in played.history():
        yield action, choices_in(deal)
        deal = deal.apply(action)


def to_word(content: bytes) -> str:
    """In base 32, after its CRC-32."""
    checked = zlib.crc32(content).to_bytes(_CHECK_BYTES) + content
    return base64.b32encode(checked).decode().rstrip("=").lower()


def from_word(word: str, longest: int) -> bytes:
    """Raises `ValueError` for one that is damaged."""
    if len(word) > longest:
        raise ValueError
    checked = base64.b32decode(word + "=" * (-len(word) % 8), casefold=True)
    check, content = checked[:_CHECK_BYTES], checked[_CHECK_BYTES:]
    if not content or zlib.crc32(content) != int.from_bytes(check):
        raise ValueError
    return content
