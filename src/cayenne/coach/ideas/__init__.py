"""The vocabulary of ideas. Each is a rule that says why an action fits it, or gives nothing.

A rule is named as its idea. The catalogue has `idea.NAME`, `idea.NAME.about`, and the sentences
`why.NAME...`. Each module lists its rules with the weightiest first.
"""

from cayenne.coach.ideas import following, leads
from cayenne.coach.ideas.outlook import Outlook
from cayenne.rules import Action, Card, Reason

IDEAS = tuple(dict.fromkeys(rule.__name__ for rule in (*leads.RULES, *following.RULES)))


def true_ideas(outlook: Outlook, action: Action) -> list[tuple[str, Reason]]:
    """Every idea whose conditions a legal action meets, the weightiest first."""
    if not isinstance(action, Card) or outlook.at_null or len(outlook.legal) == 1:
        return []
    rules = following.RULES if outlook.table else leads.RULES
    return [(rule.__name__, why) for rule in rules if (why := rule(outlook, action))]
