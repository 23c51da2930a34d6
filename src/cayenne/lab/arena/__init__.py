"""Duplicate matches: two tables get the same cards, and the bots change sides between them."""

from cayenne.lab.arena.boards import KINDS, BoardMatch, ContractEdge, board, kind_of, play_boards
from cayenne.lab.arena.calls import CallEdge, CallMatch, play_calls, scored_board
from cayenne.lab.arena.duplicates import Duplicate, Effort
from cayenne.lab.arena.kinds import DEFAULT_BOARDS, Chosen, Kind, Match, choose_match
from cayenne.lab.arena.rubbers import (
    ContractRecord,
    RubberMatch,
    play_rubber,
    play_rubbers,
    rubber_seed,
)

__all__ = [
    "DEFAULT_BOARDS",
    "KINDS",
    "BoardMatch",
    "CallEdge",
    "CallMatch",
    "Chosen",
    "ContractEdge",
    "ContractRecord",
    "Duplicate",
    "Effort",
    "Kind",
    "Match",
    "RubberMatch",
    "board",
    "choose_match",
    "kind_of",
    "play_boards",
    "play_calls",
    "play_rubber",
    "play_rubbers",
    "rubber_seed",
    "scored_board",
]
