"""Counting honours, the top five trumps."""

from cayenne.engine.arrays import Deals, Integers, np
from cayenne.engine.compiler.jit import kernel, lean_inline, popcount
from cayenne.engine.play.position import GRAND

_TOP_FIVE = 0b11111 << 8


@lean_inline
def honours_in(cards: int, contract: int) -> int:
    return popcount(cards >> 13 * contract & _TOP_FIVE) if contract < GRAND else 0


@kernel
def side_honours(deals: Deals, contracts: Integers) -> Integers:
    """The honours of NS in each deal, at that deal's contract."""
    honours = np.empty(len(deals), np.int64)
    for index, contract in enumerate(contracts):
        honours[index] = honours_in(deals[index, 0] | deals[index, 2], contract)
    return honours
