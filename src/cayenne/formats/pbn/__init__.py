"""Deals from bridge programs, in PBN or LIN or just pasted, and finished deals for them as PBN."""

from cayenne.formats.pbn.boards import Board, boards, check_has_board
from cayenne.formats.pbn.given import NoDeals, Playable, playable, whole_boards
from cayenne.formats.pbn.notes import BoardProblem
from cayenne.formats.pbn.syntax import SIZE_LIMIT, read_text
from cayenne.formats.pbn.write import dumps

__all__ = [
    "SIZE_LIMIT",
    "Board",
    "BoardProblem",
    "NoDeals",
    "Playable",
    "boards",
    "check_has_board",
    "dumps",
    "playable",
    "read_text",
    "whole_boards",
]
