"""Cards that can only lose, found by solving every layout of the last few tricks."""

from cayenne.bots.thinking.game import game_target
from cayenne.engine.play.endings import every_layout, solve_endings
from cayenne.engine.play.position import Position
from cayenne.rules import Call, Side, View
from cayenne.rules.cards import HAND_SIZE


def sound_choices(view: View, position: Position, choices: int) -> list[int]:
    """The places of the choices, lowest first, but for those that can only lose.

    Such a card is never better than some other and sometimes worse: in tricks, or in a rubber, in
    the tricks that come before either side has the game. So a sure game is taken, and so is the
    only chance to stop one.
    """
    side, at_null = view.seat.side, view.contract is Call.NULL
    solved = solve_endings(position, every_layout(position), choices).tolist()
    # The tricks that go the side's way: at Null, those that the others take.
    ways = [
        [count if (side is Side.NS) != at_null else HAND_SIZE - count for count in way]
        for way in set(zip(*solved, strict=True))
    ]
    can_only_lose = _dominated(ways)
    if view.score is not None:
        lost, won = HAND_SIZE - game_target(view, side.other), game_target(view, side)
        can_only_lose |= _dominated([[min(max(count, lost), won) for count in way] for way in ways])
    return [place for place in range(len(solved)) if place not in can_only_lose]


def _dominated(ways: list[list[int]]) -> set[int]:
    """`ways` has each choice's result, for each way that the cards may lie."""
    places = range(len(ways[0]))
    beats = {(a, b) for way in ways for a in places for b in places if way[a] > way[b]}
    return {worse for better, worse in beats if (worse, better) not in beats}
