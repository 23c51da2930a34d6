"""The level `club`: the networks' first thought, and a glance ahead where that is in doubt."""

from cayenne.bots.base import Level, seed_for
from cayenne.bots.thinking.advice import advise
from cayenne.bots.thinking.declaring import best_call, call_values
from cayenne.bots.thinking.game import tricks_to_go
from cayenne.bots.thinking.search import best_card
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import deviation, stakes_of
from cayenne.bots.thinking.trials import place_of_best
from cayenne.rules import Action, Side, View

# Deals a round, for each unit of effort.
_ROUNDS = (1 / 16, 1 / 16, 1 / 8)
# The policy knows nothing of the score, so the game is looked after from this many tricks off.
_GAME_IN_SIGHT = 2
# With this many tricks left a glance is cheap, and pays where another card has a small handicap.
_LATE, _CLOSE = 8, 0.06
# The forecast learns nothing from partner's bridge, and only estimates its own. So the critics
# decide between calls that are within this share of the stakes, on so many deals a unit of effort.
_CLOSE_CALL, _CALL_DEALS = 0.1, 2


class Club(Level):
    def declare(self, view: View) -> Action:
        aim = stakes_of(view, view.seat.side).aim
        values = call_values(view, aim)
        *_, second, best = sorted(values)
        if best - second < _CLOSE_CALL * deviation(aim):
            return best_call(view, seed_for(self.seed, view), _CALL_DEALS * self.effort)
        return view.legal_actions()[place_of_best(values)]

    def play(self, view: View) -> Action:
        situation = Situation(view)
        if _game_is_in_sight(view) or _is_late_and_close(situation):
            return best_card(situation, seed_for(self.seed, view), self.rounds(_ROUNDS))
        return situation.choices[situation.favourite]

    def weigh(self, view: View) -> dict[Action, float]:
        if view.contract is None:
            values = call_values(view, stakes_of(view, view.seat.side).value)
            return dict(zip(view.legal_actions(), values, strict=True))
        options = advise(view, seed=self.seed, effort=sum(self.rounds(_ROUNDS)))
        return {option.action: option.win_chance for option in options}


def _game_is_in_sight(view: View) -> bool:
    most = min(_GAME_IN_SIGHT, len(view.hand))
    return view.score is not None and any(0 < tricks_to_go(view, side) <= most for side in Side)


def _is_late_and_close(situation: Situation) -> bool:
    is_late = len(situation.view.hand) <= _LATE
    return is_late and sum(situation.handicaps[place] < _CLOSE for place in situation.sound) > 1
