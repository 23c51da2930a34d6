"""A file's deals, in place of shuffled ones."""

import hashlib
import warnings
from collections.abc import Sequence
from pathlib import Path

from cayenne.formats import pbn
from cayenne.rules import Deal
from cayenne.rules.shuffle import cut_for_cayenne


def parse(text: str, seed: int) -> pbn.Playable:
    """Unlike a rubber's, each keeps its dealer. The seed cuts any cayenne that is not named."""
    boards, notes = pbn.whole_boards(text)
    deals = tuple(
        Deal.from_masks(
            board.hands,
            dealer=board.dealer or board.first,
            cayenne=board.cayenne or cut_for_cayenne(seed, number).suit,
        )
        for number, board in enumerate(boards, start=1)
    )
    return pbn.Playable(deals, tuple(notes))


def read(path: Path, seed: int) -> tuple[Deal, ...]:
    """What is passed over becomes a warning, at the line that called `lab.match`."""
    text = pbn.read_text(path)
    pbn.check_has_board(text)
    deals, notes = parse(text, seed)
    for note in notes:
        warnings.warn(str(note), stacklevel=4)
    return deals


def digest(deals: Sequence[Deal]) -> dict[str, str | bool]:
    """What tells a journal's results on these deals from those on others."""
    if not deals:
        return {}
    facts = [(deal.dealt_masks, deal.dealer.index, deal.cayenne.index) for deal in deals]
    return {"deals": hashlib.blake2b(str(facts).encode(), digest_size=8).hexdigest()}
