"""A finished deal as a short word, for a link that needs no server to look it up.

The word is `v1-` and then, in base 32: a CRC-32 of the rest, the length and JSON of any house rules
that are not the defaults, and one large number. That number's digits, each in the base that its
choices give, are the score, the hands and the play. Links that were sent must keep opening, so a
change to any of this takes a new prefix.
"""

import json
import re
from typing import NamedTuple

from cayenne.formats import packing
from cayenne.rules import PACK, Deal, ParseError, Rules, Score, ScoredDeal, Seat, Suit
from cayenne.rules.cards import HAND_SIZE
from cayenne.rules.prospects import outcome_of
from cayenne.rules.score import GAME_POINTS, RUBBER_GAMES
from cayenne.rules.scoring import score_deal

PREFIX = "v1-"
_ANY_PREFIX = re.compile(r"v\d+-")
_LONGEST = 500
_SEATS, _SUITS = tuple(Seat), tuple(Suit)
_NUMBERS = range(1, 256)
#: Up to two calls, and the cards.
_ACTION_COUNTS = range(2 + len(_SEATS) * HAND_SIZE + 1)
_POINTS, _GAMES = range(GAME_POINTS), range(RUBBER_GAMES)


class LinkedDeal(NamedTuple):
    scored: ScoredDeal
    rules: Rules
    #: Its place in its rubber, from 1.
    number: int
    #: Whose play is to be looked at.
    seat: Seat


def is_link(text: str) -> bool:
    """Whether it is meant as one, of this version or any other."""
    return bool(_ANY_PREFIX.match(text))


def dumps(linked: LinkedDeal) -> str:
    deal, before = linked.scored.deal, linked.scored.result.before
    play = list(packing.play_digits(deal))
    holders = {card: seat for seat in _SEATS for card in deal.dealt(seat)}
    digits: list[packing.Digit] = [
        (linked.number, _NUMBERS),
        (linked.seat, _SEATS),
        (deal.dealer, _SEATS),
        (deal.cayenne, _SUITS),
        *((points, _POINTS) for points in before.points),
        *((games, _GAMES) for games in before.games),
        *((holders[card], _SEATS) for card in PACK),
        (len(play), _ACTION_COUNTS),
        *play,
    ]
    changed = linked.rules.choices(linked.rules.departures())
    rules = json.dumps(changed, separators=(",", ":")).encode() if changed else b""
    return PREFIX + packing.to_word(bytes([len(rules)]) + rules + packing.pack(digits))


def loads(text: str) -> LinkedDeal:
    """The deal is replayed and scored by the rules, so only one that could be played is read."""
    if is_link(text) and not text.startswith(PREFIX):
        raise ParseError("link.newer")
    try:
        content = packing.from_word(text.removeprefix(PREFIX), _LONGEST)
        end = 1 + content[0]
        rules = Rules.of(json.loads(content[1:end] or "{}"))
        return _replay(packing.Unpacker(content[end:]), rules)
    except (ValueError, TypeError, AttributeError, ZeroDivisionError):
        raise ParseError("link.damaged") from None


def _replay(digits: packing.Unpacker, rules: Rules) -> LinkedDeal:
    take = digits.take
    number, seat, dealer, cayenne = take(_NUMBERS), take(_SEATS), take(_SEATS), take(_SUITS)
    before = Score((take(_POINTS), take(_POINTS)), (take(_GAMES), take(_GAMES)))
    holders = {card: take(_SEATS) for card in PACK}
    hands = {held: [card for card in PACK if holders[card] is held] for held in _SEATS}
    deal = Deal.from_hands(hands, dealer=dealer, cayenne=cayenne)
    for _ in range(take(_ACTION_COUNTS)):
        deal = deal.apply(take(packing.choices_in(deal)))
    outcome = outcome_of(deal)
    if outcome is None or digits.rest or (deal.trick and deal.trick.cards):
        raise ValueError
    return LinkedDeal(ScoredDeal(deal, score_deal(before, outcome, rules)), rules, number, seat)
