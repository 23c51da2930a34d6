"""What the hint's search expects of decisions in `club`'s rubbers, beside what then happened.

Only the action that was taken is played out. It gets the hint's own deals, so its figures are the
hint's, in under half the time.
"""

import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cayenne import Call, Rubber, View, bots
from cayenne.bots.base import seed_for
from cayenne.bots.thinking.beliefs import Beliefs
from cayenne.bots.thinking.declaring import DEALS_PER_EFFORT, try_calls
from cayenne.bots.thinking.search import try_cards
from cayenne.bots.thinking.situation import Situation
from cayenne.bots.thinking.stakes import stakes_of
from cayenne.coach import hints
from cayenne.coach.chances import before_and_after
from cayenne.rules import Action

#: The share of the decisions that are weighed: about four a deal.
WEIGHED = 0.1


class Forecast(NamedTuple):
    seed: int
    deal: int
    #: Empty for a call.
    contract: str
    cards_held: int
    rubber_chance: float
    #: As the search counts it, before the coach calibrates it.
    game_chance: float
    won_rubber: bool
    #: Of the rubber, by the score once the deal was over.
    chance_after: float
    won_game: bool


def searched_chances(view: View, action: Action) -> tuple[float, float]:
    """Of the rubber and of a game. A card must be the one that stands for its equals."""
    seed, stakes = seed_for(hints.SEED, view), stakes_of(view, view.seat.side)
    if isinstance(action, Call):
        trials = try_calls(view, seed, DEALS_PER_EFFORT * hints.EFFORT)
    else:
        situation = Situation(view)
        sample = Beliefs(situation, seed, hints.EFFORT).take(hints.EFFORT)
        trials = try_cards(situation, (action,), sample)
    column = trials.actions.index(action)
    rubber, game = (
        trials.results(payoff).means()[column] for payoff in (stakes.value, stakes.game)
    )
    return rubber, game


def of_rubber(seed: int) -> Iterator[Forecast]:
    rubber, club, chosen = Rubber.new(seed=seed), bots.create("club", seed=seed), []
    rng = random.Random(seed)
    while not rubber.is_over:
        view = rubber.view(rubber.turn)
        action = club.choose(view)
        # A fixed count would favour short rubbers, where the leader went on to win.
        if len(view.legal_actions()) > 1 and rng.random() < WEIGHED:
            chosen.append((view, action, len(rubber.finished)))
        rubber = rubber.apply(action)
    for view, action, deal in chosen:
        side, scored = view.seat.side, rubber.finished[deal]
        yield Forecast(
            seed,
            deal,
            str(view.contract or ""),
            len(view.hand),
            *searched_chances(view, action),
            rubber.winner is side,
            before_and_after(scored, rubber.rules, side)[1],
            scored.result.game_winner is side,
        )


def of_rubbers(seeds: Iterable[int], folder: Path | None) -> Iterator[Forecast]:
    """Each rubber is kept in the folder, if there is one, so that a later run need not play it."""
    for seed in seeds:
        file = folder and folder / f"{seed}.json"
        if file and file.exists():
            yield from (Forecast(*row) for row in json.loads(file.read_text()))
            continue
        forecasts = list(of_rubber(seed))
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(forecasts))
        yield from forecasts
