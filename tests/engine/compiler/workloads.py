"""Seeded work that runs unchanged under Numba and under Pyodide, and gives its results as JSON."""

import hashlib
import random

from cayenne import Call, Rubber, bots
from cayenne.bots import networks
from cayenne.bots.thinking.beliefs import likely_deals
from cayenne.bots.thinking.situation import Situation
from cayenne.coach.hints import hint
from cayenne.coach.proposals import costly_layouts
from cayenne.coach.rating.deals import rate
from cayenne.engine.arrays import np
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
    rubbers = (played(n, AUCTIONS[n % 4], cards=n % 52) for n in range(0, 156, 5))
    return [digest(Situation(rubber.view(rubber.turn)).position) for rubber in rubbers]


def network_outputs():
    digests = []
    for built in (networks.policy(None), networks.critic(Call.NULL), networks.forecaster()):
        words = deal_around(new_rng(2), 0, 4 * network.WORDS).ravel()
        for start in range(0, len(words), network.WORDS):
            built.words[:] = words[start : start + network.WORDS]
            network.forward(built)
            digests.append(digest(built.outputs))
    return digests


def calls():
    views = [played(seed, auction) for seed in range(12) for auction in ((), (Call.BRIDGE,))]
    players = [bots.create(level, seed=1, effort=EFFORT) for level in ("chili", "club", "expert")]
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


def coaching():
    """A review's layouts, the deals offered to other people's bots, and the end of a rating."""
    found = []
    for rubber in (played(7, ()), played(7, (Call.BRIDGE,)), played(7, AUCTIONS[2], cards=24)):
        view = rubber.view(rubber.turn)
        actions = Situation(view).choices if view.contract else view.legal_actions()
        found.append(costly_layouts(view, actions[0], actions[-1], 1, 16)[0])
        found.append(likely_deals(view, 1, 3))
    rubber = played(8, AUCTIONS[0], cards=52)
    deal = rubber.finished[0]
    for seat in deal.deal.dealer.clockwise()[:2]:
        *_, rating = rate(deal, rubber.rules, seat, {0, *range(30, 53)})
        found.append(rating)
    return found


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
    odds = trick_odds(np.ones((2**19, 2), np.float32))
    return odds.shape, odds.tobytes() == trick_odds(np.ones((1, 2), np.float32)).tobytes() * 2**19


def plain_arrays():
    """What stands for NumPy in a browser means the same."""
    cube = np.array([[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, -12]]], np.int64)
    row = np.full(4, 0.1, np.float32)
    cube[0][1:], row[-1] = cube[1][:2], 2
    records = np.zeros(3, np.dtype([("one", np.int64), ("some", np.int16, 8)]))
    arrays = cube, cube[-1], cube[1:9], cube[2:], cube.ravel(), row, np.zeros((2, 0)), np.array([])
    read = [(len(each), each.shape, each.tolist(), digest(each)) for each in arrays]
    return read, cube.item(1, 2, 1), records.nbytes, error_of(cube.__getitem__, 2)[0]


COMPARED = (
    positions,
    network_outputs,
    calls,
    cards,
    hints,
    coaching,
    solutions,
    errors,
    large_result,
    plain_arrays,
)


def wrong_arguments():
    hands, forecaster = deal_around(new_rng(0), 0, 2), networks.forecaster()
    wrong = (hands, np.zeros(2, np.int32))
    return [error_of(forecast, forecaster, each, 0) for each in wrong]


def too_much_memory():
    """Just under 4 GB, which malloc refuses, and just over, which would wrap round to little."""
    return [error_of(deal_around, new_rng(0), 0, count) for count in (2**27 - 64, 2**27 + 1)]


def heap_sizes():
    """Before and after calls that would leak 400 MB between them, some of which fail."""
    import pyodide_js

    from cayenne.engine.neural.sampler import draw_deals

    # Before it deals anything, or finds the count negative, this fills a table of 4 MB.
    beliefs, known = np.ones((2200, 3)), np.zeros(4, np.int64)
    heap = []
    for rounds in (1, 50):
        for _ in range(rounds):
            draw_deals(new_rng(0), beliefs, known, 0, 0)
            assert error_of(draw_deals, new_rng(0), beliefs, known, 0, -1)
        heap.append(pyodide_js._module.HEAP8.length)
    return heap


IN_PYODIDE = (heap_sizes, *COMPARED, wrong_arguments, too_much_memory)
