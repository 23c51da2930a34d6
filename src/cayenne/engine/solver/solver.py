"""Tricks, card values and best lines, each pinned down by questions of yes or no."""

from cayenne.engine.solver.budget import Budget
from cayenne.engine.solver.guess import guess_tricks
from cayenne.engine.solver.position import Bounds, Position
from cayenne.rules import Call, Card, Deal

TABLE_MEGABYTES = 256
_SHARE_FROM_THE_GUESS = 0.8


class Solver:
    """Best play with all cards seen. Use one solver a thread: a search releases the GIL.

    Every answer is the tricks that North–South have at the end, those already taken included.
    What one call proves is kept for the next, until the contract changes or the table is full.
    """

    def __init__(self, megabytes: float = TABLE_MEGABYTES) -> None:
        # Importing Numba takes seconds, which commands that never solve should not pay.
        from cayenne.engine.solver.prover import Prover

        self._prover = Prover(megabytes)

    @property
    def nodes(self) -> int:
        """The cards tried so far, in all calls."""
        return self._prover.nodes

    def forget(self) -> None:
        """Empty the table."""
        self._prover.forget()

    def tricks(
        self, deal: Deal | Position, budget: Budget | None = None, *, guess: int | None = None
    ) -> Bounds:
        """A good `guess` saves time, and changes no answer."""
        position = Position.of(deal)
        guess = guess_tricks(position) if guess is None else guess
        return self._narrow(position, _possible(position), guess, budget or Budget())

    def card_values(
        self, deal: Deal | Position, budget: Budget | None = None
    ) -> dict[Card, Bounds]:
        """The tricks after each legal card."""
        position, budget = Position.of(deal), budget or Budget()
        best = self.tricks(position, budget)
        wants_more = position.wants_ns_tricks
        values = {}
        for card in position.legal_cards():
            after = position.play(card)
            least, most = _possible(after)
            # No card does better for its player than the position as a whole.
            if wants_more:
                guess = most = min(most, best.most)
            else:
                guess = least = max(least, best.least)
            values[card] = self._narrow(after, Bounds(least, most), guess, budget)
        return values

    def best_line(self, deal: Deal | Position, budget: Budget | None = None) -> tuple[Card, ...]:
        """Best cards from here to the end, or as far as the budget proves them."""
        position, budget = Position.of(deal), budget or Budget()
        tricks = self.tricks(position, budget).exact
        line = []
        while tricks is not None and (card := self._keeping(position, tricks, budget)):
            line.append(card)
            position = position.play(card)
        return tuple(line)

    def _keeping(self, position: Position, tricks: int, budget: Budget) -> Card | None:
        """The lowest card that keeps a position's value. At Null, the highest."""
        wants_more = position.wants_ns_tricks
        cards = sorted(
            position.legal_cards(),
            key=lambda card: card.rank,
            reverse=position.contract is Call.NULL,
        )
        for card in cards:
            if card == cards[-1]:
                return card
            reached = self._prover.ns_reach(position.play(card), tricks + (not wants_more), budget)
            if reached is None:
                break
            if reached == wants_more:
                return card
        return None

    def _narrow(self, position: Position, known: Bounds, guess: int, budget: Budget) -> Bounds:
        """Walk from the guess to the answer.

        Questions near the answer are the hardest, and one that is cut short proves nothing. So
        the end of a budget goes to the easy ones, from the outside in.
        """
        least, most = known
        allowed = budget.part(_SHARE_FROM_THE_GUESS)
        while least < most:
            if allowed is budget:
                target = least + 1 if guess - least > most - guess else most
            else:
                target = guess = min(max(guess, least + 1), most)
            reached = self._prover.ns_reach(position, target, allowed)
            if reached is not None:
                least, most = (target, most) if reached else (least, target - 1)
            elif allowed is budget:
                break
            else:
                allowed = budget
        return Bounds(least, most)


def _possible(position: Position) -> Bounds:
    return Bounds(position.ns_won, position.ns_won + position.tricks_left)
