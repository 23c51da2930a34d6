"""Views, actions and rewards as numbers. Seats count clockwise from the one who is looking."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from cayenne.rules import (
    CONTRACTS,
    PACK,
    Action,
    Deal,
    DealResult,
    Rules,
    Score,
    Seat,
    Side,
    Suit,
    View,
)
from cayenne.rules.calls import CALLS
from cayenne.rules.cards import HAND_SIZE
from cayenne.rules.score import GAME_POINTS, RUBBER_GAMES

Numbers = NDArray[np.int8]

#: An action's number is its place here: the 52 cards by `index`, then the seven calls.
ACTIONS: tuple[Action, ...] = (*PACK, *CALLS)
_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}

#: The parts of an observation, in order: each one's length and greatest value.
PARTS = {
    "hand": (len(PACK), 1),
    "played": (len(Seat) * len(PACK), 1),
    "trick_number": (len(PACK), HAND_SIZE),
    "on_table": (len(PACK), 1),
    "led": (len(Suit), 1),
    "voids": (len(Seat) * len(Suit), 1),
    "dealer": (len(Seat), 1),
    "cayenne": (len(Suit), 1),
    "contract": (len(CONTRACTS), 1),
    "bridged": (1, 1),
    "tricks": (2, HAND_SIZE),
    "points": (2, GAME_POINTS - 1),
    "games": (2, RUBBER_GAMES),
}
GREATEST = np.concatenate([np.full(length, most, np.int8) for length, most in PARTS.values()])
GREATEST_STATE = np.concatenate([np.ones(len(Seat) + 3 * len(PACK), np.int8), GREATEST])


def encode(view: View) -> dict[str, Numbers]:
    """An observation and its action mask. It is made from a view, so it can hold no hidden card."""
    parts = _parts(view)
    legal = (_NUMBERS[action] for action in view.legal_actions())
    return {
        "observation": np.concatenate([np.asarray(parts[name], np.int8) for name in PARTS]),
        "action_mask": _flags(len(ACTIONS), legal),
    }


def encode_state(deal: Deal, norths: View) -> Numbers:
    """All that there is to know: the turn, the other three hands, and North's observation."""
    turn = np.array([seat is norths.turn for seat in Seat], np.int8)
    others = Seat.N.clockwise()[1:]
    hands = [_flags(len(PACK), (card.index for card in deal.hand(seat))) for seat in others]
    return np.concatenate([turn, *hands, encode(norths)["observation"]])


def reward_of_ns(result: DealResult, rules: Rules, whole_rubber: bool) -> int | None:
    """After a deal. None if the episode goes on."""
    if whole_rubber:
        winner = result.after.winner
        return None if winner is None else 1 if winner is Side.NS else -1
    return result.outcome.points(Side.NS, rules) - result.outcome.points(Side.EW, rules)


def _parts(view: View) -> dict[str, Numbers | list[int]]:
    seats, score = view.seat.clockwise(), view.score or Score()
    sides = view.seat.side, view.seat.side.other
    played, trick_number = np.zeros((len(Seat), len(PACK)), np.int8), np.zeros(len(PACK), np.int8)
    for place, (seat, card) in enumerate(view.plays()):
        played[seats.index(seat), card.index] = 1
        trick_number[card.index] = place // len(Seat) + 1
    on_table = view.trick.cards if view.trick else ()
    return {
        "hand": _flags(len(PACK), (card.index for card in view.hand)),
        "played": played.ravel(),
        "trick_number": trick_number,
        "on_table": _flags(len(PACK), (card.index for card in on_table)),
        "led": _flags(len(Suit), (card.suit.index for card in on_table[:1])),
        "voids": [suit in voids for voids in map(view.voids, seats) for suit in Suit],
        "dealer": [seat is view.dealer for seat in seats],
        "cayenne": [suit is view.cayenne for suit in Suit],
        "contract": [contract is view.contract for contract in CONTRACTS],
        "bridged": [view.bridged],
        "tricks": [view.tricks_won(side) for side in sides],
        "points": [score.points_of(side) for side in sides],
        "games": [score.games_of(side) for side in sides],
    }


def _flags(length: int, places: Iterable[int]) -> Numbers:
    flags = np.zeros(length, np.int8)
    flags[list(places)] = 1
    return flags
