"""What a beginner would have chosen without thinking. Only a better choice earns praise."""

from cayenne.bots.levels import create
from cayenne.rules import CONTRACTS, Action, View


def obvious_choices(view: View) -> list[Action]:
    """What the book's maxims say, and for a call also the longest suit."""
    choices = [create("casual", seed=0).choose(view)]
    if view.contract is None:
        lengths = {call: sum(card.suit is call.trumps for card in view.hand) for call in CONTRACTS}
        choices += [call for call, length in lengths.items() if length == max(lengths.values())]
    return choices
