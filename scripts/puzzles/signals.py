"""Leads that partner's signal may decide, each searched beside its twin with the opposite signal.

Hardly one deal in a thousand has one, and a short search is noisy. So a pair is dropped only once
it is unlikely to pass.
"""

from collections.abc import Iterator

from cayenne.bots.thinking.situation import Situation
from cayenne.coach.decisions import MISTAKE
from cayenne.coach.puzzles.problem import SOLVER, Problem
from cayenne.engine.play.conventions import ASKED_FOR, DISCOURAGED
from cayenne.rules import Action, Call, Card, Deal, Suit, View
from cayenne.rules.cards import TEN
from cayenne.rules.score import RUBBER_GAMES
from scripts.puzzles.positions import Candidate, Twin, turned, turns
from scripts.puzzles.searching import SIGNAL_LEAD, TRICK_LEAD, Stage, search

#: With more cards, so many leads are about as good that a signal hardly ever singles one out.
LONGEST_HAND = 9
_STAGES = Stage(0, 48, 1), Stage(1, 192, 1), Stage(2, 640, 0.5)


def candidates(seed: int) -> Iterator[Candidate]:
    for deal, view, _ in turns(f"signal {seed}", games=(RUBBER_GAMES - 1,)):
        if view.contract is Call.NULL:
            return
        if view.trick is None or view.trick.cards or len(view.hand) > LONGEST_HAND:
            continue
        for suit, was_asked in _wishes(view).items():
            problem = turned(deal, view)
            twin = _twin(problem, suit, was_asked=was_asked)
            if twin and all(_may_turn(problem, twin, stage) for stage in _STAGES):
                yield Candidate(problem, twin)
                yield Candidate(twin.problem, Twin(twin.other, twin.played, problem))


def _may_turn(problem: Problem, twin: Twin, stage: Stage) -> bool:
    """Whether the suit may be clearly right after one signal, and clearly wrong after the other."""
    gains, letter = 0.0, str(twin.played.suit)
    for each, is_asked in (problem, twin.was_asked), (twin.problem, not twin.was_asked):
        tried = search(each.view, stage).tried
        heeding, other = (
            next((one for one in tried if (str(one.named)[0] == letter) == is_led), None)
            for is_led in (is_asked, not is_asked)
        )
        if not heeding or not other:
            return False
        for name, least in ("chance_lost", MISTAKE), ("tricks_lost", SIGNAL_LEAD):
            own, others = getattr(heeding, name), getattr(other, name)
            gain = others.mean - own.mean
            if gain + stage.errors * max(own.error, others.error) < least:
                return False
        gains += gain
    return gains >= TRICK_LEAD


def _wishes(view: View) -> dict[Suit, bool]:
    """The suits in hand that partner has spoken of, and whether it was to ask for them."""
    situation = Situation(view)
    wishes = zip(situation.choices, situation.wishes, strict=True)
    return {card.suit: x == ASKED_FOR for card, x in wishes if x in (ASKED_FOR, DISCOURAGED)}


def _twin(problem: Problem, suit: Suit, *, was_asked: bool) -> Twin | None:
    """Partner's signal changes places with the lowest or highest unseen spot card of its suit."""
    view = problem.view
    played = next(x for seat, x in view.plays() if seat is SOLVER.partner and x.suit is suit)
    spots = [card for card in view.unseen() if card.suit is suit and card.rank < TEN]
    other = (min if was_asked else max)([played, *spots], key=lambda card: card.rank)
    both = 1 << played.index ^ 1 << other.index
    masks = [x ^ both if (x & both).bit_count() == 1 else x for x in problem.deal.dealt_masks]
    swaps: dict[Action, Card] = {played: other}
    deal = Deal.from_masks(masks, dealer=view.dealer, cayenne=view.cayenne)
    for _, action in view.history():
        deal = deal.apply(swaps.get(action, action))
    twin = Problem(deal, problem.score)
    return Twin(played, other, twin) if _wishes(twin.view).get(suit, False) != was_asked else None
