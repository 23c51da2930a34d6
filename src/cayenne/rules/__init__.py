"""The rules of Cayenne as immutable values: trick, deal, game and rubber."""

from cayenne.rules.board import Board
from cayenne.rules.calls import CONTRACTS, Action, Call, multiplier, parse_action, suit_order
from cayenne.rules.cards import PACK, Card, Suit
from cayenne.rules.deal import Deal
from cayenne.rules.errors import CayenneError, IllegalAction, ParseError, Reason
from cayenne.rules.house import Rules
from cayenne.rules.rubber import Rubber, ScoredDeal
from cayenne.rules.score import Score
from cayenne.rules.scoring import DealResult, Outcome, score_deal
from cayenne.rules.seats import Seat, Side
from cayenne.rules.trick import Trick
from cayenne.rules.view import View

__all__ = [
    "CONTRACTS",
    "PACK",
    "Action",
    "Board",
    "Call",
    "Card",
    "CayenneError",
    "Deal",
    "DealResult",
    "IllegalAction",
    "Outcome",
    "ParseError",
    "Reason",
    "Rubber",
    "Rules",
    "Score",
    "ScoredDeal",
    "Seat",
    "Side",
    "Suit",
    "Trick",
    "View",
    "multiplier",
    "parse_action",
    "score_deal",
    "suit_order",
]
