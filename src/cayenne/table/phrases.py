"""The few things that players can say between deals. The catalogue words them as `phrase.NAME`."""

from typing import Literal, get_args

from cayenne.table.table import Table

Phrase = Literal["hello", "good_luck", "well_played", "thanks", "sorry", "one_moment", "good_game"]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)


def is_between_deals(table: Table) -> bool:
    """The next deal is dealt at once, so the gap lasts until a person acts in it."""
    return table.status == "over" or not any(move.by_person for move in table.deal_moves)
