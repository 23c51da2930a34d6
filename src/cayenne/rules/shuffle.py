"""Shuffles and cuts, as functions of a secret seed and the deal's number.

Each card gets a place from a cryptographic hash, so the deals to come survive undo and Python
upgrades, and no number of deals seen tells anything about the next.
"""

import hashlib
import itertools
import secrets
import struct

from cayenne.rules.cards import PACK, Card
from cayenne.rules.deal import Deal
from cayenne.rules.seats import SEATS, Seat

_PLACES = struct.Struct(f">{len(PACK)}Q")


def secure_seed() -> int:
    return secrets.randbits(256)


def _places(seed: int, purpose: str) -> tuple[int, ...]:
    return _PLACES.unpack(hashlib.shake_256(f"{seed}/{purpose}".encode()).digest(_PLACES.size))


def shuffled_pack(seed: int, purpose: str) -> list[Card]:
    places = _places(seed, purpose)
    return [PACK[index] for index in sorted(range(len(PACK)), key=places.__getitem__)]


def cut_for_dealer(seed: int) -> dict[Seat, Card]:
    """The card that each seat cuts. All cut again while the lowest rank is tied."""
    for attempt in itertools.count():
        cards = shuffled_pack(seed, f"dealer/{attempt}")[: len(SEATS)]
        ranks = [card.rank for card in cards]
        if ranks.count(min(ranks)) == 1:
            break
    return dict(zip(SEATS, cards, strict=True))


def first_dealer(seed: int) -> Seat:
    """Whoever cuts the lowest card deals."""
    cuts = cut_for_dealer(seed)
    return min(cuts, key=lambda seat: cuts[seat].rank)


def cut_for_cayenne(seed: int, number: int) -> Card:
    """The card cut from the second pack. Deals are numbered from 1."""
    places = _places(seed, f"cayenne/{number}")
    return PACK[places.index(min(places))]


def shuffled_deal(seed: int, number: int, dealer: Seat) -> Deal:
    pack = shuffled_pack(seed, f"deal/{number}")
    return Deal.from_pack(pack, dealer=dealer, cayenne=cut_for_cayenne(seed, number).suit)
