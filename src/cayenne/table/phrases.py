"""The few things that players can say between deals. The catalogue words them as `phrase.NAME`."""

from typing import Literal, get_args

Phrase = Literal["hello", "good_luck", "well_played", "thanks", "sorry", "one_moment", "good_game"]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
