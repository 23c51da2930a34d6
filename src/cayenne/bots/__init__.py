"""Bots: each is a function from one seat's view to an action."""

from cayenne.bots.base import Bot
from cayenne.bots.levels import LEVELS, create
from cayenne.bots.sampling import sample_deals

__all__ = ["LEVELS", "Bot", "create", "sample_deals"]
