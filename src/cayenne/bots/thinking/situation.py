"""A view in the kernels' terms."""

from functools import cached_property

from cayenne.bots import networks
from cayenne.bots.thinking.endings import sound_choices
from cayenne.engine.arrays import np
from cayenne.engine.neural.playouts import first_thoughts, replay
from cayenne.engine.play.conventions import HEEDING, SURPRISES, has_nothing_to_choose
from cayenne.engine.play.endings import ENDING_TRICKS
from cayenne.engine.play.position import SIZE, begin
from cayenne.rules import Call, View
from cayenne.rules.cards import cards_of, mask_of

# What the policy's liking for a card is worth as evidence, beside a search.
_TRICKS_PER_LOGIT = 0.003
# In tricks: the price of putting off a sure winner. It may never be cashed, and partner would have
# seen it; and what a short search finds against cashing it is mostly noise.
_UNCASHED = 0.15


class Situation:
    """A seat's turn to play a card. The other three hands are empty in its positions."""

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.view, self.contract = view, view.contract
        plays = list(view.plays())
        self.cards = np.array([card.index for _, card in plays], np.int64)
        #: Each seat's cards as dealt, as far as they have been seen.
        self.known = [0, 0, 0, 0]
        self.known[view.seat.index] = mask_of(view.hand)
        for seat, card in plays:
            self.known[seat.index] |= 1 << card.index
        self.start = np.zeros(SIZE, np.int64)
        self.start[view.seat.index] = self.known[view.seat.index]
        begin(self.start, self.contract.index, view.dealer.index, int(view.bridged))
        self.position = replay(self.start, self.cards)
        named, logits, manners, wishes = first_thoughts(
            networks.policy(self.contract), self.position
        )
        #: The card that the conventions name for each run of equals, lowest index first.
        self.choices = tuple(cards_of(1 << index)[0] for index in named.tolist())
        self.logits: list[float] = logits.tolist()
        self.manners: list[int] = manners.tolist()
        self.wishes: list[int] = wishes.tolist()

    @cached_property
    def sound(self) -> list[int]:
        """The places in `choices` of all but the cards that can only lose."""
        if len(self.view.hand) > ENDING_TRICKS or len(self.choices) == 1:
            return list(range(len(self.choices)))
        return sound_choices(self.view, self.position, mask_of(self.choices))

    @property
    def is_settled(self) -> bool:
        """Whether there is nothing to think about: one sound card, or only spot cards that lose."""
        return len(self.sound) == 1 or bool(has_nothing_to_choose(self.position))

    @cached_property
    def sure_winners(self) -> list[int]:
        """The places of the sound leads that head a suit which neither opponent can follow, at
        Grand or once all the trumps have gone.
        """
        view = self.view
        if self.contract is Call.NULL or (view.trick and view.trick.cards):
            return []
        unseen = mask_of(view.unseen())
        if view.trumps and (unseen | mask_of(view.hand)) & view.trumps.mask:
            return []
        shown_out = view.voids(view.seat.after(1)) & view.voids(view.seat.after(3))
        return [
            place
            for place in self.sound
            for card in [self.choices[place]]
            for out in [unseen & card.suit.mask]
            if not out or (card.suit in shown_out and out < 1 << card.index)
        ]

    @cached_property
    def favourite(self) -> int:
        """The place of the sure winner, or else the sound card, that the policy likes best."""
        return max(self.sure_winners or self.sound, key=self.logits.__getitem__)

    @cached_property
    def handicaps(self) -> list[float]:
        """The tricks that each choice must gain on the favourite to be played in its place."""
        handicaps = [
            SURPRISES[manner] - HEEDING[wish] - _TRICKS_PER_LOGIT * logit
            for manner, wish, logit in zip(self.manners, self.wishes, self.logits, strict=True)
        ]
        for place in self.sure_winners:
            handicaps[place] -= _UNCASHED
        return [handicap - handicaps[self.favourite] for handicap in handicaps]
