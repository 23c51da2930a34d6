"""What the conventions say of signals, for Python to ask."""

from cayenne.engine.compiler.jit import export, lean_kernel
from cayenne.engine.play.conventions import partners_wish, signal_is_due
from cayenne.engine.play.position import Position


@export
@lean_kernel
def owes_signal(position: Position) -> int:
    return int(signal_is_due(position))


@export
@lean_kernel
def wish_for(position: Position, suit: int) -> int:
    return partners_wish(position, suit)
