"""Trying cards on sampled deals, and deciding when to overrule the first thought."""

from collections.abc import Iterator, Sequence

from cayenne.bots import networks
from cayenne.bots.thinking.beliefs import Beliefs, Sample
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import stakes_of
from cayenne.bots.thinking.trials import Results, Trials
from cayenne.engine.arrays import np
from cayenne.engine.neural.playouts import play_out
from cayenne.engine.play.endings import ENDING_TRICKS, solve_endings
from cayenne.engine.search.results import certain
from cayenne.rules import Card, View
from cayenne.rules.cards import mask_of

# By the tricks done: after how many more the critic judges a playout. Early on it spares much
# noise. Later it misses too much of what the players have learnt.
_HORIZONS = (*[(0, 1, 2)] * 2, (1, 2, 3), *[(1, 3, 5)] * 2, (2, 4, 8), *[(7,)] * 4)
# In standard errors: the lead that it takes to overrule the first thought, beyond a card's
# handicap, and how far behind a card is hopeless.
_DOUBT, _HOPELESS = 0.3, 2.0
# In tricks: a gain too small to go on searching for.
_NOT_WORTH_IT = 0.01
_EARLY_ROUNDS = 2
# A race among many cards ends once it has played out so many tricks for each deal allowed.
_TRICKS_A_DEAL = 12
# Gains smaller than this are rounding.
_TIE = 1e-6


def try_cards(situation: Situation, cards: tuple[Card, ...], sample: Sample) -> Trials:
    """Play out some of the choices, in their order."""
    view, root, contract = situation.view, situation.position, situation.contract
    if len(view.hand) <= ENDING_TRICKS:
        # By now most players see the layout better than the policy does.
        odds = certain(solve_endings(root, sample.deals, mask_of(cards)))
    else:
        policy, critic = networks.policy(contract), networks.critic(contract)
        done = len(view.tricks)
        horizons = np.array([done + more for more in _HORIZONS[done]], np.int64)
        odds = play_out(policy, critic, root, sample.deals, sample.kinds, mask_of(cards), horizons)
    contracts = np.full((len(cards), len(sample.deals)), contract.index, np.int64)
    return Trials(cards, sample.deals, view.seat.index, sample.weights, contracts, odds)


class Race:
    """A situation's choices on the deals tried so far, each by its place."""

    def __init__(self, situation: Situation, room: int) -> None:
        stakes = stakes_of(situation.view, situation.view.seat.side)
        self._situation = situation
        self._aims = Results(stakes.aim, situation.choices, room)
        self._trick_values = Results(stakes.trick, situation.choices, room)
        #: For the sound cards last tried: the gain on the favourite, less what may be noise and
        #: what the card must make up.
        self.standings: dict[int, float] = {}
        self.leader, self._trick = situation.favourite, 0.0

    def add(self, trials: Trials) -> None:
        """Take in some more deals. The favourite is among the cards tried, always."""
        situation, favourite = self._situation, self._situation.favourite
        self._aims.add(trials)
        self._trick_values.add(trials)
        self._trick = self._trick_values.means()[favourite]
        self.standings = {
            place: gain - _DOUBT * error - situation.handicaps[place] * self._trick
            for place, (gain, error) in enumerate(self._aims.gains_on(favourite))
            if place in situation.sound and situation.choices[place] in trials.actions
        }
        self.standings[favourite] = _TIE
        if not situation.is_settled:
            self.leader = max(self.standings, key=self.standings.__getitem__)

    def challengers(self) -> set[int]:
        """Those that may yet beat the leader by enough to matter."""
        gains = self._aims.gains_on(self.leader)
        bar = self.standings[self.leader] + _NOT_WORTH_IT * self._trick
        return {
            place
            for place, standing in self.standings.items()
            if place != self.leader and standing + _HOPELESS * gains[place].error >= bar
        }


def _tricks_played_out(view: View) -> int:
    left = len(view.hand)
    return min(_HORIZONS[len(view.tricks)][-1], left) if left > ENDING_TRICKS else 0


def _samples(situation: Situation, seed: int, rounds: Sequence[int]) -> Iterator[Sample]:
    """Most races end early, so the deals for the later rounds are drawn only when they are due."""
    for number, stage in enumerate((rounds[:_EARLY_ROUNDS], rounds[_EARLY_ROUNDS:])):
        if stage:
            yield from map(Beliefs(situation, seed ^ number, sum(stage)).take, stage)


def best_card(situation: Situation, seed: int, rounds: Sequence[int]) -> Card:
    """Race the sound choices over so many deals a round, dropping those that become hopeless."""
    if situation.is_settled:
        return situation.choices[situation.favourite]
    race, running = Race(situation, sum(rounds)), situation.sound
    budget = _TRICKS_A_DEAL * sum(rounds)
    for sample in _samples(situation, seed, rounds):
        race.add(try_cards(situation, tuple(situation.choices[each] for each in running), sample))
        budget -= _tricks_played_out(situation.view) * len(running) * len(sample.deals)
        if budget <= 0 or not (challengers := race.challengers()):
            break
        running = sorted({*challengers, race.leader, situation.favourite})
    return situation.choices[race.leader]
