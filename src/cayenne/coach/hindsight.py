"""The solver's value of each choice, with all four hands open."""

from cayenne.engine.solver import Bounds, Budget, Solver
from cayenne.rules import CONTRACTS, Action, Deal, Side
from cayenne.rules.cards import HAND_SIZE

# A browser never gives memory back. Four times as much settles only one more turn in 250.
_MEGABYTES = 16


class Hindsight:
    """Use one for all the turns of a deal: it remembers what it has proved.

    It may search `nodes` for the cards of one turn, and as many for each contract.
    """

    def __init__(self, nodes: int) -> None:
        self._solver, self._nodes = Solver(megabytes=_MEGABYTES), nodes

    def values(self, deal: Deal) -> dict[Action, Bounds]:
        """The tricks of the side on turn after each legal card or contract."""
        assert deal.turn is not None
        found: dict[Action, Bounds] = {}
        if deal.contract is None:
            for contract in CONTRACTS:
                found[contract] = self._solver.tricks(deal.apply(contract), Budget(self._nodes))
        else:
            found.update(self._solver.card_values(deal, Budget(self._nodes)).items())
        if deal.turn.side is Side.NS:
            return found
        return {
            action: Bounds(HAND_SIZE - tricks.most, HAND_SIZE - tricks.least)
            for action, tricks in found.items()
        }
