"""A table's moves as one text, such as `+2 H* +1 S2 SQ S3 SA* `, to which a move is appended.

A star marks a person's choice. `+N` says by how much the version grows at each move from there on.
"""

from collections.abc import Sequence

from cayenne.rules import parse_action
from cayenne.table.table import Move

BY_PERSON = "*"


def dumps(moves: Sequence[tuple[object, int, bool]], start: int = 0) -> str:
    """What to append to the log of the first `start` moves."""
    before, version = (0, 0, *(at for _, at, _ in moves[max(start - 2, 0) : start]))[-2:]
    stride, words = version - before, []
    for action, at, by_person in moves[start:]:
        if at - version != stride:
            stride = at - version
            words.append(f"+{stride} ")
        words.append(f"{action!s}{BY_PERSON if by_person else ''} ")
        version = at
    return "".join(words)


def loads(log: str) -> tuple[Move, ...]:
    version, stride, moves = 0, 0, []
    for word in log.split():
        if word[0] == "+":
            stride = int(word[1:])
        else:
            version += stride
            action = word.removesuffix(BY_PERSON)
            moves.append(Move(parse_action(action), version, action != word))
    return tuple(moves)
