"""Duplicate matches: two tables get the same cards, and the bots change sides between them."""

from cayenne.lab.arena.boards import KINDS, BoardMatch, ContractEdge, board, kind_of, play_boards
from cayenne.lab.arena.duplicates import Duplicate, Effort
from cayenne.lab.arena.rubbers import (
    ContractRecord,
    RubberMatch,
    play_rubber,
    play_rubbers,
    rubber_seed,
)

__all__ = [
    "KINDS",
    "BoardMatch",
    "ContractEdge",
    "ContractRecord",
    "Duplicate",
    "Effort",
    "RubberMatch",
    "board",
    "kind_of",
    "play_boards",
    "play_rubber",
    "play_rubbers",
    "rubber_seed",
]
