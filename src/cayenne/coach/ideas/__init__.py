"""The vocabulary of ideas. Each is a rule that says why an action fits it, or gives nothing.

A rule is named as its idea. The catalogue has `idea.NAME`, `idea.NAME.about`, and the sentences
`why.NAME.CASE`. Each module lists its rules with the weightiest first.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cayenne.coach.ideas import calls, discards, following, leads, null_leads, null_plays, score
from cayenne.coach.ideas.outlook import Outlook
from cayenne.rules import Action, Call, Reason

Rule = Callable[[Outlook, Any], Iterator[Reason]]

_MODULES = (leads, following, discards, null_leads, null_plays, score, calls)
IDEAS = tuple(dict.fromkeys(rule.__name__ for module in _MODULES for rule in module.RULES))


def true_ideas(now: Outlook, action: Action) -> list[tuple[str, Reason]]:
    """Every idea whose conditions a legal action meets, in each case that it meets."""
    return [(rule.__name__, why) for rule in _rules(now, action) for why in rule(now, action)]


def _rules(now: Outlook, action: Action) -> Sequence[Rule]:
    if isinstance(action, Call):
        return calls.RULES
    if len(now.legal) == 1:
        return ()
    if now.has_only_equals:
        return (following.touching_cards,)
    of_play: Sequence[Rule]
    if now.at_null:
        of_play = null_plays.RULES if now.table else null_leads.RULES
    elif not now.table:
        of_play = leads.RULES
    else:
        of_play = following.RULES if action.suit is now.led else discards.RULES
    return (*score.DECISIVE, *of_play, score.play_for_game)
