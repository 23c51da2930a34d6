"""Fit the weights by which the solver orders its cards, and write them into the package.

Each round watches the solver work on shuffled hands, and picks some of the positions in which it
finds a card that succeeds. Every card of such a position is then searched on its own, to learn
whether it succeeds and at what cost. The weights are fitted so that the cheap successes come first,
and the next round starts from them.

Run it after any change to the features. Then benchmark, and update the node signature.
"""

import argparse
import random
from pathlib import Path

import numba
import numpy as np

from cayenne.engine.compiler.jit import unchecked
from cayenne.engine.solver import Position, prover
from cayenne.engine.solver.guess import guess_tricks
from cayenne.engine.solver.ordering import scoring
from cayenne.engine.solver.ordering.features import FEATURE_VALUES, trick_so_far
from cayenne.engine.solver.search.layout import highest, suit_of
from cayenne.engine.solver.search.moves import changes_side, list_cards
from cayenne.engine.solver.search.table import SUCCEEDS, UNKNOWN, clear
from cayenne.engine.solver.search.zero_window import run
from cayenne.rules import PACK, Call, Seat
from cayenne.rules.cards import HAND_SIZE, mask_of

TRIAL = np.dtype(
    [
        ("weights", np.int32, scoring.FEATURES),  # the places of those that score this card
        ("succeeds", np.bool_),
        ("nodes", np.float32),
        ("last", np.bool_),  # of its position's cards
    ]
)
HAND_SIZES = {Call.SPADES: (6, 13), Call.GRAND: (6, 13), Call.NULL: (6, 11)}
# A trial at Null takes more nodes.
EFFORT = {Call.SPADES: 1, Call.GRAND: 1, Call.NULL: 3}
# The chance that a position is picked, by its tricks. Long ones matter most but cost most.
CHANCE = np.array([0, 0, 2, 4, 6, 8, 8, 8, 6, 4, 3, 2, 2, 2]) / 100
MOST_NODES = 20_000
# A card that has cost this many times the cheapest success is given up.
PATIENCE = 5
# After a card fails, the one that succeeds has yet to be found.
COST_OF_FAILURE = 1.5
RATE, DECAY, FIRST_SQUARES, PASSES = 0.12, 0.0003, 0.5, 2
UNITS_A_LOGIT = 24


@numba.njit
def describe(state, frame, card, trial):
    suit = suit_of(card)
    facts = scoring.suit_facts(state, frame, suit)
    trick = trick_so_far(frame, state.trumps)
    features = scoring.suit_features(state, frame, suit, facts)
    for place, value in enumerate(
        features + scoring.card_features(state, frame, card, suit, facts, trick)
    ):
        trial.weights[place] = scoring.first_weight(state, frame) + place * FEATURE_VALUES + value


@numba.njit
def try_cards(frame, states, frames, memory, weights, trials, count):
    """Add a trial for each card of a frame. Gives the new count, and the nodes spent."""
    state, root = states[0], frames[0]
    frames[0] = frame
    list_cards(root)
    waiting, card = root.untried, frame.card
    for bit in range(63):
        if waiting >> bit & 1 and scoring.is_last_resort(state, root, 1 << bit, suit_of(1 << bit)):
            waiting ^= 1 << bit
    if waiting & card == 0 or waiting == card:
        return count, 0
    first, spent, limit = count, 0, MOST_NODES
    while waiting:
        waiting ^= card
        trial = trials[count]
        describe(state, root, card, trial)
        list_cards(root)
        root.untried, root.unproved, root.hope, state.depth = card, 0, 1, 0
        clear(state, unchecked(memory))
        result, nodes = run(states, frames, memory, weights, limit)
        spent += nodes
        if result == SUCCEEDS:
            limit = min(limit, PATIENCE * (nodes + 2))
        elif count == first:
            return first, spent
        trial.succeeds, trial.nodes, trial.last = result == SUCCEEDS, nodes, waiting == 0
        count += 1
        card = highest(waiting)
    return count, spent


@numba.njit
def watch(states, frames, memory, weights, scratch, trials, count, seed):
    """Search a node at a time, and try the cards of some of the frames that succeed."""
    np.random.seed(seed)
    result, spent = UNKNOWN, 0
    for _ in range(MOST_NODES):
        before = states[0].depth
        result, nodes = run(states, frames, memory, weights, 1)
        spent += nodes
        # The search has gone back up to a frame whose card failed, or else to the very first.
        succeeds = result == SUCCEEDS
        for depth in range(states[0].depth if result == UNKNOWN else 0, before + 1):
            frame, child = frames[depth], frames[depth + 1]
            room = count + HAND_SIZE <= len(trials)
            if succeeds and room and np.random.random() < CHANCE[frame.tricks]:
                count, nodes = try_cards(frame, *scratch, trials, count)
                spent += nodes
            if changes_side(child):
                succeeds = not succeeds
        if result != UNKNOWN:
            break
    return result, count, spent


def collect(contract, weights, nodes, chance):
    """The trials from about so many nodes of searching."""
    watched, trying = prover.Prover(16), prover.Prover(16)
    searching = watched.states, watched.frames, watched.memory, weights
    scratch = trying.states, trying.frames, trying.memory, weights
    trials, count = np.zeros(nodes // 20, TRIAL), 0
    while nodes > 0:
        tricks = chance.randint(*HAND_SIZES[contract])
        cards = chance.sample(PACK, 4 * tricks)
        position = Position(tuple(mask_of(cards[seat::4]) for seat in range(4)), contract, Seat.N)
        watched.forget()
        trying.forget()
        trying.ask(position, 1)
        guess, results = guess_tricks(position), set()
        points = guess if position.wants_ns_tricks else tricks - guess + 1
        while len(results) < 2 and UNKNOWN not in results and 0 < points <= tricks:
            watched.ask(position, points)
            result, count, spent = watch(*searching, scratch, trials, count, chance.getrandbits(31))
            nodes -= spent
            results.add(result)
            points += 1 if result == SUCCEEDS else -1
    return trials[:count].copy()


def log_costs(trials, starts):
    """What it costs to try each card first, against the cheapest of its position."""
    sizes, succeeds = np.diff(starts), trials["succeeds"]
    costs = trials["nodes"] + 2
    costs /= np.repeat(np.minimum.reduceat(np.where(succeeds, costs, np.inf), starts[:-1]), sizes)
    return np.log(costs + COST_OF_FAILURE * ~succeeds)


@numba.njit
def descend(places, costs, starts, order, weights, squares):
    """One pass of Adagrad on the expected cost of a card that is drawn by softmax."""
    chances = np.empty(HAND_SIZE)
    for position in order:
        first, size = starts[position], starts[position + 1] - starts[position]
        whole = expected = 0.0
        for card in range(size):
            score = 0.0
            for place in places[first + card]:
                score += weights[place]
            chances[card] = np.exp(score)
            whole += chances[card]
            expected += chances[card] * costs[first + card]
        for card in range(size):
            slope = chances[card] / whole * (costs[first + card] - expected / whole)
            for place in places[first + card]:
                squares[place] += slope * slope
                weights[place] -= RATE * (slope + DECAY * weights[place]) / np.sqrt(squares[place])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds",
        type=int,
        nargs="+",
        default=[3, 6, 15, 40, 100] + [150] * 8,
        help="millions of nodes for each kind of contract, in each round, before `EFFORT`",
    )
    chance, shuffler = random.Random(0), np.random.default_rng(0)
    logits = np.zeros(np.prod(scoring.WEIGHTS_SHAPE), np.float32)
    weights = np.zeros(scoring.WEIGHTS_SHAPE, np.int8)
    squares = np.full_like(logits, FIRST_SQUARES)
    for millions in parser.parse_args().rounds:
        for contract in HAND_SIZES:
            trials = collect(contract, weights, millions * EFFORT[contract] * 10**6, chance)
            starts = np.concatenate([[0], np.flatnonzero(trials["last"]) + 1])
            costs = log_costs(trials, starts)
            for _ in range(PASSES):
                order = shuffler.permutation(len(starts) - 1)
                descend(trials["weights"], costs, starts, order, logits, squares)
            print(f"{millions} million nodes, {contract}: {len(order):,} positions", flush=True)
        units = np.clip(np.rint(logits * UNITS_A_LOGIT), -127, 127)
        weights = units.astype(np.int8).reshape(scoring.WEIGHTS_SHAPE)
        np.savez_compressed(Path(prover.__file__).with_name(prover.WEIGHTS_FILE), weights=weights)


if __name__ == "__main__":
    main()
