"""Trying cards on sampled deals, with each seat played by its kind of player."""

import numpy as np

from cayenne.engine.arrays import Deals, Floats, Integers, Matrix
from cayenne.engine.compiler.jit import export, kernel, popcount
from cayenne.engine.neural.bell_curve import fill_bell_curve
from cayenne.engine.neural.forecast import TRICK_COUNTS
from cayenne.engine.neural.heads import run_critic
from cayenne.engine.neural.network import Network
from cayenne.engine.neural.players import first_thought, likeliest_card
from cayenne.engine.play.conventions import manner_of, named_card, partners_wish, plain_cards
from cayenne.engine.play.position import (
    MOST_CHOICES,
    NS_TRICKS,
    PLAYED,
    SIZE,
    TRICKS,
    TRICKS_DONE,
    TURN,
    Position,
    choices,
    copy,
    nth_card,
    play,
    play_forced,
)


@export
@kernel
def replay(start: Position, cards: Integers) -> Position:
    """The position after these cards. Hands in `start` may be unknown, and so empty."""
    position = start.copy()
    for card in cards:
        play(position, card)
    return position


@export
@kernel
def play_out(
    policy: Network,
    critic: Network,
    root: Position,
    hands: Deals,
    kinds: Matrix[np.int64],
    tried: int,
    horizons: Integers,
) -> Floats:
    """The odds of NS's final tricks, as [deal, card tried, tricks], the lowest card first.

    The critic judges whenever the tricks done reach one of the `horizons`, and its judgements are
    averaged. An early one has less noise, and a late one has seen more.
    """
    odds = np.zeros((len(hands), popcount(tried), TRICK_COUNTS), np.float32)
    position, logits = np.empty(SIZE, np.int64), np.empty(MOST_CHOICES, np.float32)
    judged = np.empty(TRICK_COUNTS, np.float32)
    for index in range(len(hands)):
        for choice in range(popcount(tried)):
            copy(root, position)
            for seat in range(4):
                position[seat] = hands[index, seat]
            play(position, nth_card(tried, choice))
            cards = play_forced(position)
            for horizon in horizons:
                while cards and position[TRICKS_DONE] < horizon:
                    kind = kinds[index, position[TURN]]
                    play(position, likeliest_card(kind, policy, position, cards, logits))
                    cards = play_forced(position)
                mean, variance = run_critic(critic, position)
                most = position[NS_TRICKS] + TRICKS - position[TRICKS_DONE]
                fill_bell_curve(mean, variance, position[NS_TRICKS], most, judged)
                for tricks in range(TRICK_COUNTS):
                    odds[index, choice, tricks] += judged[tricks] / len(horizons)
    return odds


@export
@kernel
def first_thoughts(
    policy: Network, position: Position
) -> tuple[Integers, Floats, Integers, Integers]:
    """The mover's choices, lowest first: the card that each names, its logit, its manner, and for
    a lead, partner's wish for its suit.
    """
    cards, plain = choices(position), plain_cards(position)
    named, manners = np.empty(popcount(cards), np.int64), np.empty(popcount(cards), np.int64)
    logits, wishes = np.zeros(len(named), np.float32), np.zeros(len(named), np.int64)
    first_thought(policy, position, cards, logits)
    for choice in range(len(named)):
        named[choice] = named_card(position, plain, nth_card(cards, choice))
        manners[choice] = manner_of(position, plain, named[choice])
        if position[PLAYED] == 0:
            wishes[choice] = partners_wish(position, named[choice] // 13)
    return named, logits, manners, wishes
