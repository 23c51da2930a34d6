"""Cayenne, the 1860s whist variant that led to bridge: its rules, and bots that play it."""

import importlib
from typing import TYPE_CHECKING

from cayenne import bots
from cayenne.rules import (
    Call,
    Card,
    CayenneError,
    Deal,
    DealResult,
    IllegalAction,
    ParseError,
    Rubber,
    Rules,
    Score,
    Seat,
    Side,
    Suit,
    View,
)

__all__ = [
    "Call",
    "Card",
    "CayenneError",
    "Deal",
    "DealResult",
    "IllegalAction",
    "ParseError",
    "Rubber",
    "Rules",
    "Score",
    "Seat",
    "Side",
    "Suit",
    "View",
    "bots",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """`cayenne.lab` is slow to import, and browsers lack it, so it comes when asked for."""
        if name == "lab":
            return importlib.import_module("cayenne.lab")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
