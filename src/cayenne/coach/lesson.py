"""The first lesson: two ordinary deals, stacked so that any legal play makes their point."""

from dataclasses import dataclass

from cayenne.rules import Action, Call, Deal, Reason, Rubber, Seat, Suit, View
from cayenne.rules.cards import HAND_SIZE

LEARNER = Seat.S
#: It needs no compiling, so the lesson starts at once on the very first run.
LEVEL = "casual"
_TRICKS_OF_BASICS = 5


@dataclass(frozen=True, slots=True)
class Part:
    hands: str
    #: What the learner is asked to call.
    call: Call
    #: Each is worded as `lesson.TOPIC`. The first goes with the call and the last with the score.
    #: The others share the first `tricks`.
    topics: tuple[str, ...]
    #: How many the learner must play, whatever happens, before a skip can be offered.
    tricks: int

    def rubber(self) -> Rubber:
        return Rubber.new(deals=[Deal.from_pbn(self.hands, dealer=LEARNER, cayenne=Suit.HEARTS)])


PARTS = (
    # Five honours win five tricks and little else does, so 24 points stop at 9.
    Part(
        "N:6543.432.876.765 T987.98.AKT9.JT9 2.AKQJT.5432.432 AKQJ.765.QJ.AKQ8",
        Call.HEARTS,
        ("cayenne", "tricks", "points", "multipliers", "honours", "game", "stop"),
        # East and West take at most eight, which is no game.
        tricks=HAND_SIZE,
    ),
    # North has the lowest cards and names Null, and the others can hardly lose a trick.
    Part(
        "N:5432.432.432.432 AT8.AQT8.KJ9.AQT Q76.J65.T865.765 KJ9.K97.AQ7.KJ98",
        Call.BRIDGE,
        ("bridge", "null", "null_points", "grand", "rubber", "carry"),
        # Eight tricks to East and West are 16 points, and seven only 8.
        tricks=8,
    ),
)


@dataclass(frozen=True, slots=True)
class Note:
    """What the learner reads at one point."""

    topic: str
    #: What to do now, if it is the learner's turn.
    task: Reason | None = None
    #: For someone new to trick-taking games: the rule that decides which cards to play.
    basics: Reason | None = None
    #: The one action that will do, where it matters.
    wanted: Action | None = None


def note_for(part: Part, rubber: Rubber) -> Note:
    first, *middle, last = part.topics
    if rubber.finished:
        return Note(last)
    view = rubber.view(LEARNER)
    if view.contract is None:
        return Note(first, Reason(f"lesson.task.{first}"), wanted=part.call)
    topic = middle[min(len(view.tricks), part.tricks - 1) * len(middle) // part.tricks]
    if not view.legal_actions():
        return Note(topic)
    task, basics = _situation(view)
    if rubber.certain_winner:
        task = "skip"
    values = {"suit": view.trick.led} if view.trick and view.trick.led else {}
    is_early = view.trumps is not None and len(view.tricks) < _TRICKS_OF_BASICS
    rule = Reason(f"lesson.basics.{basics}") if is_early else None
    return Note(topic, Reason.of(f"lesson.task.{task}", **values), rule)


def _situation(view: View) -> tuple[str, str]:
    """The names of the task and of the basic rule."""
    assert view.trick is not None
    suits, null = {card.suit for card in view.hand}, view.contract is Call.NULL
    if view.trick.led is None:
        return "lead_low" if null else "lead", "lead"
    if view.trick.led in suits:
        return "duck" if null else "follow", "follow"
    if view.trumps in suits:
        return "trump", "trump"
    return "discard_high" if null else "discard", "discard"
