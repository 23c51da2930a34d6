"""The deals that a text gives a new rubber."""

import secrets
from typing import NamedTuple

from cayenne.formats.pbn.boards import Board, boards
from cayenne.formats.pbn.notes import BoardProblem
from cayenne.rules import Deal, ParseError, Reason, Seat, Suit
from cayenne.rules.cards import HAND_SIZE, SUITS

_MOST_NOTES = 20


class Playable(NamedTuple):
    deals: tuple[Deal, ...]
    #: All that was passed over or assumed.
    notes: tuple[Reason, ...]


class NoDeals(ParseError):
    """A text with nothing to play. Its notes say why each board was of no use."""

    notes: tuple[Reason, ...] = ()


def playable(text: str, dealer: Seat | None = None, cayenne: Suit | None = None) -> Playable:
    """The whole deals of a text. Any bad board is refused.

    `dealer` and `cayenne` serve where the text names none, and a cayenne is otherwise cut. After
    the first board the deal moves clockwise, whatever the text says.
    """
    kept, notes = whole_boards(text)
    first_dealer = kept[0].dealer or dealer or kept[0].first
    found = tuple(
        Deal.from_masks(
            board.hands,
            dealer=first_dealer.after(index),
            cayenne=board.cayenne or cayenne or secrets.choice(SUITS),
        )
        for index, board in enumerate(kept)
    )
    return Playable(found, (*notes, *_other_dealer(kept, found)))


def whole_boards(text: str) -> tuple[list[Board], list[Reason]]:
    """Each whole deal once, and all that was passed over. Any bad board is refused."""
    whole, notes = _sound_boards(text)
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [Reason.of("pbn.more_notes", count=len(notes) - _MOST_NOTES)]
    if not whole:
        refusal = NoDeals("pbn.no_deals")
        refusal.notes = tuple(notes)
        raise refusal
    # A club's results give each board once for every table that played it.
    distinct: dict[object, Board] = {}
    for board in whole:
        distinct.setdefault((board.name, board.hands), board)
    if repeats := len(whole) - len(distinct):
        notes.append(Reason.of("pbn.repeats", count=repeats))
    kept = list(distinct.values())
    return kept, [*notes, *_same_cards(kept)]


def _sound_boards(text: str) -> tuple[list[Board], list[Reason]]:
    whole, notes = [], []
    for board in boards(text):
        if not isinstance(board, BoardProblem):
            if board.tricks == HAND_SIZE:
                whole.append(board)
            else:
                notes.append(Reason.of("pbn.ending", board=board.name, line=board.line))
        elif board.is_error:
            raise ParseError(board.reason.code, **board.reason.values)
        else:
            notes.append(board.reason)
    return whole, notes


def _same_cards(kept: list[Board]) -> list[Reason]:
    """Cards that come again under another name may be meant, so they stay. One note is enough."""
    first_with: dict[tuple[int, ...], Board] = {}
    for board in kept:
        if (other := first_with.setdefault(board.hands, board)) is not board:
            return [
                Reason.of("pbn.same_cards", board=board.name, line=board.line, other=other.name)
            ]
    return []


def _other_dealer(kept: list[Board], found: tuple[Deal, ...]) -> list[Reason]:
    for board, deal in zip(kept, found, strict=True):
        if board.dealer not in (deal.dealer, None):
            return [Reason.of("pbn.dealer", board=board.name, line=board.line, seat=deal.dealer)]
    return []
