"""Chances as they are stated: of the rubber around a finished deal, and of a game."""

import math

from cayenne.rules import Rules, ScoredDeal, Side

_DIGITS = 3
#: The search's chances of a game lean towards a half, so their odds are raised to this power.
#: `scripts/fit_game_chance.py` fits it.
SHARPNESS = 1.12


def calibrated(game_chance: float, sharpness: float = SHARPNESS) -> float:
    """What to state for a chance that the search counted. It keeps chances in their order."""
    chance = min(max(game_chance, 0.0), 1.0)
    won, lost = math.pow(chance, sharpness), math.pow(1 - chance, sharpness)
    return won / (won + lost)


def before_and_after(scored: ScoredDeal, rules: Rules, side: Side) -> tuple[float, float]:
    """From the score and whose deal it is, knowing no cards."""
    # The weights come with this, and a browser has them only in the worker that thinks.
    from cayenne.bots.chances import win_chance

    dealers, result = scored.deal.dealer.side, scored.result
    before = win_chance(result.before, dealers, side, rules)
    after = win_chance(result.after, dealers.other, side, rules)
    return round(before, _DIGITS), round(after, _DIGITS)
