"""Random numbers and shuffles for kernels. The state is the caller's, so threads share nothing."""

from cayenne.engine.arrays import Deals, NDArray, np
from cayenne.engine.compiler.jit import export, kernel, lean_inline, lean_kernel
from cayenne.engine.play.position import PACK, Position, nth_card_by_halves

#: A generator of random numbers. Its one word is SplitMix64's counter.
Rng = NDArray[np.uint64]


def new_rng(seed: int) -> Rng:
    return np.array([seed % 2**64], np.uint64)


@lean_inline
def uniform(rng: Rng) -> float:
    """From 0 up to, but never reaching, 1."""
    rng[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = rng[0]
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ bits >> np.uint64(31)) >> np.uint64(11)) / 2.0**53


@lean_inline
def random_below(rng: Rng, stop: int) -> int:
    return int(uniform(rng) * stop)


@lean_kernel
def deal_rest(rng: Rng, position: Position, seat: int, hand: int) -> None:
    """Deal all four hands afresh, except that `seat` keeps `hand`, which is whole or empty."""
    position[:4] = 0
    position[seat] = hand
    rest = PACK & ~hand
    for left in range(52 - (13 if hand else 0), 0, -1):
        card = nth_card_by_halves(rest, random_below(rng, left))
        rest &= ~(1 << card)
        position[seat + 1 + left % (3 if hand else 4) & 3] |= 1 << card


@export
@kernel
def deal_around(rng: Rng, hand: int, count: int) -> Deals:
    """Random deals, as [deal, seat], in which North holds `hand`, or anything if it is empty."""
    deals = np.empty((count, 4), np.int64)
    for hands in deals:
        deal_rest(rng, hands, 0, hand)
    return deals
