"""Trying cards on sampled deals, with each seat played by its kind of player."""

from cayenne.engine.arrays import Cube, Deals, Floats, Integers, Matrix, np
from cayenne.engine.compiler.jit import export, kernel, lean_inline, popcount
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
    lay_out,
    nth_card,
    play,
    play_forced,
)

# How far back to look for the same deal, so that a huge sample does not take quadratic time.
_LOOK_BACK = 1024


@export
@kernel
def replay(start: Position, cards: Integers) -> Position:
    """The position after these cards. Hands in `start` may be unknown, and so empty."""
    position = np.empty(SIZE, np.int64)
    copy(start, position)
    for card in cards:
        play(position, card)
    return position


@lean_inline
def _earlier_copy(deals: Deals, kinds: Matrix[np.int64], index: int) -> int:
    """The place of the same deal with the same players, or -1. Late in a deal there are many."""
    for earlier in range(index - 1, max(index - _LOOK_BACK, -1), -1):
        seat = 0
        while deals[earlier, seat] == deals[index, seat] and (
            kinds[earlier, seat] == kinds[index, seat]
        ):
            seat += 1
            if seat == 4:
                return earlier
    return -1


@export
@kernel
def play_out(
    policy: Network,
    critic: Network,
    root: Position,
    deals: Deals,
    kinds: Matrix[np.int64],
    tried: int,
    horizons: Integers,
) -> Cube[np.float32]:
    """The odds of NS's final tricks, as [card tried, deal, tricks], the lowest card first.

    The critic judges whenever the tricks done reach one of the `horizons`, and its judgements are
    averaged. An early one has less noise, and a late one has seen more.
    """
    odds = np.zeros((popcount(tried), len(deals), TRICK_COUNTS), np.float32)
    position, logits = np.empty(SIZE, np.int64), np.empty(MOST_CHOICES, np.float32)
    judged = np.empty(TRICK_COUNTS, np.float32)
    for index in range(len(deals)):
        earlier = _earlier_copy(deals, kinds, index)
        for choice in range(popcount(tried)):
            if earlier >= 0:
                for tricks in range(TRICK_COUNTS):
                    odds[choice, index, tricks] = odds[choice, earlier, tricks]
                continue
            lay_out(root, deals, index, position)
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
                    odds[choice, index, tricks] += judged[tricks] / len(horizons)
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
