"""Bots: each is a function from one seat's view to an action."""

from cayenne.bots.base import Bot
from cayenne.bots.levels import LEVELS, create
from cayenne.bots.opinions import critic, policy, rubber_chance
from cayenne.bots.sampling import sample_deals

__all__ = ["LEVELS", "Bot", "create", "critic", "policy", "rubber_chance", "sample_deals"]
