"""Many deals played in step by the engine's kernels, and described for the networks."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cayenne.engine.compiler.jit import lean_inline, lean_kernel, popcount, trailing_zeros
from cayenne.engine.neural.features import relative_rank, seen_by_critic, seen_by_mover
from cayenne.engine.neural.heads import drawn_choice, even_share, logit_outputs, ns_sign
from cayenne.engine.neural.network import SUITS, WORDS
from cayenne.engine.play.conventions import SURPRISES, manner_of, named_card, plain_cards
from cayenne.engine.play.position import (
    MOST_CHOICES,
    NOTES,
    NS_TRICKS,
    SIZE,
    TURN,
    VOID,
    Position,
    copy,
    equals,
    nth_card,
    play,
    play_forced,
    usual_card,
)
from cayenne.engine.play.random_numbers import uniform
from cayenne.lab.training.contracts import deal_and_declare
from cayenne.lab.training.device import spread
from cayenne.lab.training.recipe import STRANGER_SHARE
from cayenne.lab.training.stranger import strangers_card

Integers = NDArray[np.int64]
#: In place of a holder, for a rank that is not an unseen card's.
SEEN = -1
# Fewer deals than this are not worth waking a thread for.
_DEALS_A_THREAD = 512


class Turns(NamedTuple):
    """A row for each turn, as arrays or as tensors. A stranger's turn has just one choice."""

    words: Any
    critic_words: Any
    #: NS's tricks are the even share, plus the sign times what the critic says.
    even_share: Any
    sign: Any
    #: By choice: whether there is one, the four outputs that make its logit, and its surprise.
    is_choice: Any
    logit_outputs: Any
    surprises: Any
    #: By suit: who holds each relative rank, and which of those three seats have shown a void.
    holders: Any
    voids: Any


class Sequels(NamedTuple):
    """A row for each choice of each turn: the next real choice, as the critic sees it."""

    critic_words: Any
    even_share: Any
    #: 0 where the deal is over.
    sign: Any


class _State(NamedTuple):
    """A row for each deal. Each has its own random numbers, so threads do not change the result."""

    positions: Integers
    rngs: NDArray[np.uint64]
    #: A bit for each seat.
    strangers: Integers
    #: The cards that may be played next: none when the deal is over.
    choices: Integers


@lean_inline
def _to_next_choice(state: _State, deal: int) -> None:
    position = state.positions[deal]
    cards = play_forced(position)
    if cards and state.strangers[deal] >> position[TURN] & 1:
        run = equals(position, strangers_card(state.rngs[deal], position))
        cards = 1 << usual_card(position, run)
    state.choices[deal] = cards


@lean_inline
def _card(position: Position, cards: int, plain: int, choice: int) -> int:
    card = nth_card(cards, choice)
    return named_card(position, plain, card) if popcount(cards) > 1 else card


@lean_kernel
def _deal(state: _State, at_null: bool, stranger_share: float, start: int, stop: int) -> None:
    for deal in range(start, stop):
        deal_and_declare(state.rngs[deal], state.positions[deal], at_null)
        for seat in range(4):
            state.strangers[deal] |= int(uniform(state.rngs[deal]) < stranger_share) << seat
        _to_next_choice(state, deal)


@lean_inline
def note_unseen(position: Position, holders: NDArray[np.int8], voids: NDArray[np.bool_]) -> None:
    """The answers to the policy's guesses. A holder is counted from the mover's left."""
    for holder in range(3):
        seat = position[TURN] + 1 + holder & 3
        for suit in range(SUITS):
            voids[suit, holder] = position[NOTES + 4 * seat + suit] & VOID != 0
        cards = position[seat]
        while cards:
            card = trailing_zeros(cards)
            holders[card // 13, relative_rank(position, card)] = holder
            cards &= cards - 1


def no_answers(count: int) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """Room for `note_unseen` to write in."""
    return np.full((count, SUITS, 13), SEEN, np.int8), np.zeros((count, SUITS, 3), np.bool_)


@lean_kernel
def _describe(
    state: _State,
    deals: Integers,
    firsts: Integers,
    turns: Turns,
    sequels: Sequels,
    after: Position,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        position, cards = state.positions[deals[row]], state.choices[deals[row]]
        seen_by_mover(position, turns.words[row])
        seen_by_critic(position, turns.critic_words[row])
        turns.even_share[row], turns.sign[row] = even_share(position), ns_sign(position)
        note_unseen(position, turns.holders[row], turns.voids[row])
        plain = plain_cards(position)
        for choice in range(popcount(cards)):
            card, sequel = nth_card(cards, choice), firsts[row] + choice
            turns.is_choice[row, choice] = True
            outputs = logit_outputs(position, cards, card)
            for place in range(len(outputs)):
                turns.logit_outputs[row, choice, place] = outputs[place]
            turns.surprises[row, choice] = SURPRISES[manner_of(position, plain, card)]
            copy(position, after)
            play(after, _card(position, cards, plain, choice))
            if play_forced(after):
                seen_by_critic(after, sequels.critic_words[sequel])
                sequels.sign[sequel] = ns_sign(after)
            sequels.even_share[sequel] = even_share(after)


@lean_kernel
def _play(
    state: _State,
    deals: Integers,
    odds: NDArray[np.float32],
    taken: Integers,
    start: int,
    stop: int,
) -> None:
    for row in range(start, stop):
        deal = deals[row]
        position, cards = state.positions[deal], state.choices[deal]
        taken[row] = drawn_choice(odds[row], popcount(cards), uniform(state.rngs[deal]))
        play(position, _card(position, cards, plain_cards(position), taken[row]))
        _to_next_choice(state, deal)


class Tables:
    def __init__(
        self,
        generator: np.random.Generator,
        count: int,
        at_null: bool,
        stranger_share: float = STRANGER_SHARE,
    ) -> None:
        rngs = generator.integers(2**64, size=(count, 1), dtype=np.uint64)
        self.positions = np.zeros((count, SIZE), np.int64)
        self._state = _State(self.positions, rngs, *np.zeros((2, count), np.int64))
        spread(
            lambda *rows: _deal(self._state, at_null, stranger_share, *rows), count, _DEALS_A_THREAD
        )

    def unfinished(self) -> Integers:
        return np.flatnonzero(self._state.choices)

    def ns_tricks(self) -> Integers:
        return self.positions[:, NS_TRICKS]

    def describe(self, deals: Integers) -> tuple[Turns, Sequels, Integers]:
        """The turns of these deals, their sequels, and the row of each turn's first sequel."""
        choices = np.bitwise_count(self._state.choices[deals]).astype(np.int64)
        firsts, count, total = choices.cumsum() - choices, len(deals), choices.sum()
        turns = Turns(
            np.zeros((count, WORDS), np.int64),
            np.zeros((count, WORDS), np.int64),
            np.zeros(count, np.float32),
            np.zeros(count, np.float32),
            np.zeros((count, MOST_CHOICES), np.bool_),
            np.zeros((count, MOST_CHOICES, 4), np.uint8),
            np.zeros((count, MOST_CHOICES), np.float32),
            *no_answers(count),
        )
        sequels = Sequels(np.zeros((total, WORDS), np.int64), *np.zeros((2, total), np.float32))

        def describe(start: int, stop: int) -> None:
            after = np.empty(SIZE, np.int64)
            _describe(self._state, deals, firsts, turns, sequels, after, start, stop)

        spread(describe, count, _DEALS_A_THREAD)
        return turns, sequels, firsts

    def play(self, deals: Integers, odds: NDArray[np.float32]) -> Integers:
        """Draw a choice in each of these deals, and play it. Returns the choices."""
        taken = np.empty(len(deals), np.int64)
        spread(
            lambda *rows: _play(self._state, deals, odds, taken, *rows), len(deals), _DEALS_A_THREAD
        )
        return taken
