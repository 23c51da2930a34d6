"""Seeded work that runs unchanged under Numba and under Pyodide, and gives its results as JSON."""

import hashlib
import random

import numpy as np

from cayenne import Call, Rubber, bots
from cayenne.bots import networks
from cayenne.coach.hints import hint
from cayenne.engine.batch import Batch
from cayenne.engine.neural import network
from cayenne.engine.neural.forecast import forecast, trick_odds
from cayenne.engine.play.random_numbers import deal_around, new_rng
from cayenne.engine.solver import Budget, Solver
from cayenne.rules import CONTRACTS

EFFORT = 8
AUCTIONS = [(CONTRACTS[0],), (Call.BRIDGE, CONTRACTS[2]), (Call.GRAND,), (Call.BRIDGE, Call.NULL)]


def digest(*arrays):
    return hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()


def played(seed, calls, cards=0):
    """A rubber's first deal, after these calls and so many random cards."""
    rubber, rng = Rubber.new(seed=seed), random.Random(seed)
    for call in calls:
        rubber = rubber.apply(call)
    for _ in range(cards):
        rubber = rubber.apply(rng.choice(rubber.deal.legal_actions()))
    return rubber


def positions():
    batch, digests = Batch.shuffled(120, contracts=np.arange(120) % 6, seed=1), []
    while not batch.is_over:
        batch.play(batch.random_cards())
        digests.append(digest(batch.hands, batch.legal(), batch.turn, batch.ns_tricks))
    return digests


def network_outputs():
    digests = []
    for built in (networks.policy(None), networks.critic(Call.NULL), networks.forecaster()):
        for words in deal_around(new_rng(2), 0, 4 * network.WORDS).reshape(-1, network.WORDS):
            built.words[:] = words
            network.forward(built)
            digests.append(digest(built.outputs))
    return digests


def calls():
    views = [played(seed, auction) for seed in range(12) for auction in ((), (Call.BRIDGE,))]
    players = [bots.create(level, seed=1, effort=EFFORT) for level in ("club", "expert")]
    return [str(bot.choose(rubber.view(rubber.turn))) for rubber in views for bot in players]


def cards():
    choices = []
    for level in ("club", "expert"):
        bot = bots.create(level, seed=1, effort=EFFORT)
        for seed, auction in enumerate(AUCTIONS):
            rubber = played(seed, auction)
            while not rubber.finished:
                action = bot.choose(rubber.view(rubber.turn))
                choices.append(str(action))
                rubber = rubber.apply(action)
    return choices


def solutions():
    solver, found = Solver(megabytes=4), []
    for seed, auction in enumerate(AUCTIONS):
        ending = played(seed, auction, cards=17).deal
        found += [
            solver.tricks(played(seed, auction).deal, Budget(300_000)),
            {str(card): tricks for card, tricks in solver.card_values(ending).items()},
            [str(card) for card in solver.best_line(ending)],
            solver.nodes,
        ]
    return found


def hints():
    rubbers = [played(5, ()), *(played(6, auction, cards=29) for auction in AUCTIONS)]
    return [
        {str(option.action): option.tricks for option in hint(rubber.view(rubber.turn)).options}
        for rubber in rubbers
    ]


def error_of(kernel, *arguments):
    try:
        kernel(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
    return None


def errors():
    """A negative size, and one that overflows 64 bits."""
    return [error_of(deal_around, new_rng(0), 0, count) for count in (-1, 2**62)]


def large_result():
    """Some 30 MB, which is more than Pyodide's memory has spare."""
    moments = np.tile(np.array([[6.2, 1.5], [3, 0.4]], np.float32), (2**18, 1))
    odds = trick_odds(moments)
    return odds.shape, bool((odds.reshape(-1, 2, 14) == trick_odds(moments[:2])).all())


COMPARED = (positions, network_outputs, calls, cards, solutions, errors, large_result)


def wrong_arguments():
    hands, forecaster = deal_around(new_rng(0), 0, 2), networks.forecaster()
    wrong = (hands, hands[:, 0], hands[0].astype(np.int32))
    return [error_of(forecast, forecaster, each, 0) for each in wrong]


def too_much_memory():
    """Just under 4 GB, which malloc refuses, and just over, which would wrap round to little."""
    return [error_of(deal_around, new_rng(0), 0, count) for count in (2**27 - 64, 2**27 + 1)]


def heap_sizes():
    """Before and after calls that would leak 400 MB between them, some of which fail."""
    import pyodide_js

    from cayenne.engine.neural.sampler import draw_hands

    # Before it deals anything, or finds the count negative, this fills a table of 4 MB.
    beliefs, sizes = np.ones((1, 3)), np.array([500, 500, 0], np.int64)
    heap = []
    for rounds in (1, 50):
        for _ in range(rounds):
            draw_hands(new_rng(0), beliefs, 1, sizes, 0)
            assert error_of(draw_hands, new_rng(0), beliefs, 1, sizes, -1)
        heap.append(pyodide_js._module.HEAP8.length)
    return heap


IN_PYODIDE = (heap_sizes, *COMPARED, hints, wrong_arguments, too_much_memory)
