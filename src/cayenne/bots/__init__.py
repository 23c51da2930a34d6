"""Bots: each is a function from one seat's view to an action."""

from cayenne.bots.base import Bot
from cayenne.bots.levels import LEVELS, create

__all__ = ["LEVELS", "Bot", "create"]
