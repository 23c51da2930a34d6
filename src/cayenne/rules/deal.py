"""One deal, from the declaration to the last trick."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import index
from typing import SupportsIndex

from cayenne.rules.arguments import all_of, wrong
from cayenne.rules.calls import Action, Call
from cayenne.rules.cards import HAND_SIZE, PACK, WHOLE_PACK, Card, Suit, cards_of, holding, mask_of
from cayenne.rules.errors import CayenneError, IllegalAction, ParseError
from cayenne.rules.hands import parse_hands, spell_hands
from cayenne.rules.house import STANDARD_RULES, Rules
from cayenne.rules.prospects import certain_winner, outcome_of
from cayenne.rules.public import PublicDeal
from cayenne.rules.score import Score
from cayenne.rules.scoring import DealResult, Outcome, score_deal
from cayenne.rules.seats import SEATS, Seat, Side
from cayenne.rules.trick import Trick, empty_trick
from cayenne.rules.view import View

PACKETS = (4, 4, 5)


@dataclass(frozen=True, slots=True, repr=False)
class Deal(PublicDeal):
    """A deal with all four hands. Make one with `from_pbn` or `from_hands`."""

    #: The masks of N, E, S and W as dealt.
    dealt_masks: tuple[int, ...]
    played_mask: int

    @classmethod
    def from_pbn(cls, text: str, *, dealer: Seat, cayenne: Suit) -> Deal:
        """Read four hands such as `N:QJ6.K652.J85.T98 873.J97.AT764.Q4 ...`."""
        if not isinstance(text, str):
            raise wrong("hands_text", text)
        return cls.from_masks(parse_hands(text), dealer=dealer, cayenne=cayenne)

    @classmethod
    def from_hands(
        cls, hands: Mapping[Seat, Iterable[Card]], *, dealer: Seat, cayenne: Suit
    ) -> Deal:
        if not isinstance(hands, Mapping):
            raise wrong("hands", hands)
        masks = [0] * len(SEATS)
        for seat in all_of(Seat, hands, "seat"):
            masks[seat.index] = _mask_of_distinct(all_of(Card, hands[seat], "cards"))
        return cls.from_masks(masks, dealer=dealer, cayenne=cayenne)

    @classmethod
    def from_pack(cls, pack: Sequence[Card], *, dealer: Seat, cayenne: Suit) -> Deal:
        """Deal a pack from the top in packets of 4, 4 and 5, starting on the dealer's left."""
        _check_cuts(dealer, cayenne)
        pack = all_of(Card, pack, "cards")
        if len(pack) != len(PACK):
            raise ParseError("deal.pack_size", count=len(pack))
        masks = [0] * len(SEATS)
        top = 0
        for packet in PACKETS:
            for seat in dealer.left.clockwise():
                masks[seat.index] |= mask_of(pack[top : top + packet])
                top += packet
        if sum(masks) != WHOLE_PACK:
            _mask_of_distinct(pack)
        return cls.from_masks(masks, dealer=dealer, cayenne=cayenne)

    @classmethod
    def from_masks(cls, masks: Sequence[int], *, dealer: Seat, cayenne: Suit) -> Deal:
        _check_cuts(dealer, cayenne)
        seen = 0
        for seat, mask in zip(SEATS, masks, strict=True):
            if seen & mask:
                raise ParseError("deal.card_twice", card=cards_of(seen & mask)[0])
            if mask.bit_count() != HAND_SIZE:
                raise ParseError("deal.hand_size", seat=seat, count=mask.bit_count())
            seen |= mask
        return cls(dealer, cayenne, (), (), None, tuple(masks), 0)

    def to_pbn(self) -> str:
        """The four hands as dealt."""
        return spell_hands(self.dealt_masks)

    def start(self) -> Deal:
        """This deal before anyone acted."""
        return Deal(self.dealer, self.cayenne, (), (), None, self.dealt_masks, 0)

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that a seat still holds."""
        return cards_of(self.held_mask(seat))

    def dealt(self, seat: Seat) -> tuple[Card, ...]:
        if not isinstance(seat, Seat):
            raise wrong("seat", seat)
        return cards_of(self.dealt_masks[seat.index])

    def held_mask(self, seat: Seat) -> int:
        if not isinstance(seat, Seat):
            raise wrong("seat", seat)
        return self.dealt_masks[seat.index] & ~self.played_mask

    def honours(self, side: Side) -> int:
        """How many of the top five trumps a side was dealt."""
        if not isinstance(side, Side):
            raise wrong("side", side)
        trumps = self.trumps
        if trumps is None:
            return 0
        dealt = sum(self.dealt_masks[seat.index] for seat in side.seats)
        return sum(card.is_honour(trumps) for card in holding(dealt & trumps.mask))

    def legal_actions(self) -> tuple[Action, ...]:
        return self._choices(self._held_on_turn())

    def _held_on_turn(self) -> int:
        """The mask of the player who is to play a card. Written out, as every action asks twice."""
        trick = self.trick
        if trick is None:
            return 0
        return self.dealt_masks[(trick.leader.index + len(trick.cards)) % 4] & ~self.played_mask

    def apply(self, action: Action) -> Deal:
        """The deal after the player on turn takes this action. Raises `IllegalAction`."""
        if self.played_mask == WHOLE_PACK:
            raise IllegalAction("illegal.deal_over")
        if isinstance(action, Card):
            return self._play(action)
        if isinstance(action, Call):
            return self._call(action)
        raise IllegalAction("illegal.not_an_action", text=repr(action))

    def _call(self, call: Call) -> Deal:
        if self.trick is not None:
            raise IllegalAction("illegal.already_declared")
        if call is Call.BRIDGE and self.bridged:
            raise IllegalAction("illegal.second_bridge")
        trick = None if call is Call.BRIDGE else empty_trick(self.dealer.left, call.trumps)
        return Deal(self.dealer, self.cayenne, (*self.calls, call), (), trick, self.dealt_masks, 0)

    def _play(self, card: Card) -> Deal:
        tricks, trick = self.tricks, self.trick
        if trick is None:
            raise IllegalAction("illegal.declare_first")
        held = self._held_on_turn()
        if not held >> card.index & 1:
            raise IllegalAction("illegal.not_held", card=card)
        cards = (*trick.cards, card)
        led = cards[0].suit
        if card.suit is not led and held & led.mask:
            raise IllegalAction("illegal.follow_suit", suit=led)
        trick = Trick(trick.leader, cards, trick.trumps)
        if len(cards) == len(SEATS):
            tricks, trick = (*tricks, trick), empty_trick(trick.winner, trick.trumps)
        played = self.played_mask | 1 << card.index
        return Deal(self.dealer, self.cayenne, self.calls, tricks, trick, self.dealt_masks, played)

    def view(self, seat: Seat, score: Score | None = None, rules: Rules = STANDARD_RULES) -> View:
        """What a seat may know. With no score, a bot plays for this deal's points."""
        _check_setting(score, rules)
        return View(
            dealer=self.dealer,
            cayenne=self.cayenne,
            calls=self.calls,
            tricks=self.tricks,
            trick=self.trick,
            seat=seat,
            hand=self.hand(seat),
            score=score,
            rules=rules,
        )

    def result(
        self,
        score: Score | None = None,
        rules: Rules = STANDARD_RULES,
        *,
        ns_tricks: int | None = None,
    ) -> DealResult:
        """What this deal does to a score, or with none to 0–0.

        It must be finished, unless `ns_tricks` says how many tricks North–South would end with.
        """
        _check_setting(score, rules)
        score = score or Score()
        if self.contract is None:
            raise CayenneError("deal.undeclared")
        if ns_tricks is None:
            outcome = outcome_of(self)
            is_finished = self.is_over or (rules.early_stop and certain_winner(self, score, rules))
            if outcome is None or not is_finished:
                raise CayenneError("deal.unfinished", count=HAND_SIZE - len(self.tricks))
        else:
            least = self.tricks_won(Side.NS)
            most = least + HAND_SIZE - len(self.tricks)
            if not isinstance(ns_tricks, SupportsIndex) or not least <= ns_tricks <= most:
                raise CayenneError("deal.ns_tricks", least=least, most=most, value=repr(ns_tricks))
            outcome = Outcome.of(
                self.cayenne, self.contract, index(ns_tricks), self.honours(Side.NS)
            )
        return score_deal(score, outcome, rules)

    def __repr__(self) -> str:
        actions = "".join(f" {action}" for _, action in self.history())
        return f"<Deal {self.to_pbn()!r} dealer={self.dealer} cayenne={self.cayenne}{actions}>"


def _check_setting(score: Score | None, rules: Rules) -> None:
    if score is not None and not isinstance(score, Score):
        raise wrong("score", score)
    if not isinstance(rules, Rules):
        raise wrong("rules", rules)


def _check_cuts(dealer: Seat, cayenne: Suit) -> None:
    if not (isinstance(dealer, Seat) and isinstance(cayenne, Suit)):
        raise CayenneError("deal.arguments", dealer=repr(dealer), cayenne=repr(cayenne))


def _mask_of_distinct(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        if mask >> card.index & 1:
            raise ParseError("deal.card_twice", card=card)
        mask |= 1 << card.index
    return mask
