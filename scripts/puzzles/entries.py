"""From a position and its search to a line of the book."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cayenne.bots.thinking.beliefs import likely_deals
from cayenne.bots.thinking.evidence import Evidence, Layout
from cayenne.bots.thinking.situation import Situation
from cayenne.coach.chances import before_and_after
from cayenne.coach.comparison import scored_from
from cayenne.coach.explanation import Explanation, deal_on, explain
from cayenne.coach.puzzles import findings
from cayenne.coach.puzzles.book import BookEntry, Theme
from cayenne.coach.puzzles.problem import SOLVER, Problem
from cayenne.formats import deal_link
from cayenne.rules import Action, Call, Score, ScoredDeal, Suit, View
from scripts.puzzles.positions import CASUAL, CLUB, first_thought

#: How many of a search's deals may be kept for the coach to quote. Powers of two, so that their
#: chances add up exactly, and no rule's threshold falls differently on another Python.
KEPT_LAYOUTS = (2, 4, 8, 16, 32, 64)
#: How likely the network must be to play the card, for its first thought to count as sure.
SURE = 0.8
#: How many other layouts are tried for one that shows the answer's worth.
_LAYOUTS_TRIED = 31


def answers_in(evidence: Evidence) -> list[Action]:
    return [one.option.action for one in evidence.tried if one.named == evidence.tried[0].named]


def grade(view: View, answers: Sequence[Action]) -> int:
    """One more if the maxims miss it. One more for a card that the network is unsure of, and for a
    call that would be wrong with no points on the board.
    """
    if view.contract is None:
        assert view.score is not None
        is_subtle = CLUB.choose(replace(view, score=Score(games=view.score.games))) not in answers
    else:
        situation = Situation(view)
        odds = np.exp(np.array(situation.logits) - max(situation.logits))
        is_subtle = odds[[card in answers for card in situation.choices]].sum() < SURE * odds.sum()
    return 1 + (CASUAL.choose(view) not in answers) + bool(is_subtle)


def theme_of(view: View) -> Theme:
    if view.trick is None:
        return "call"
    if view.contract is Call.NULL:
        return "null"
    if view.trick.led is None:
        return "lead"
    return "follow" if any(card.suit is view.trick.led for card in view.hand) else "discard"


def played_out(problem: Problem, action: Action) -> ScoredDeal:
    deal = problem.deal.apply(action)
    while deal.turn is not None:
        deal = deal.apply(first_thought(deal.view(deal.turn, problem.score)))
    return scored_from(problem.score, problem.view.rules, deal)


def telling_layout(problem: Problem, evidence: Evidence) -> Problem | None:
    """The same turn, with the unseen cards where the answer does better than the tempting choice.

    The search saw none of them, so this changes only what is played out.
    """
    view, answers = problem.view, answers_in(evidence)
    others = [one.option.action for one in evidence.tried if one.option.action not in answers]
    tempting = obvious if (obvious := CASUAL.choose(view)) in others else others[0]

    def tells(each: Problem) -> bool:
        (before, right), (_, wrong) = (
            before_and_after(played_out(each, action), view.rules, SOLVER.side)
            for action in (answers[0], tempting)
        )
        return right > (wrong if view.contract else max(wrong, before))

    if tells(problem):
        return problem
    layouts = map(tuple, likely_deals(view, 0, _LAYOUTS_TRIED))
    return next(filter(tells, (Problem(deal_on(view, x), problem.score) for x in layouts)), None)


def typical_layouts(evidence: Evidence, count: int) -> list[Layout]:
    """A few that give the chances of all: who has each card, and who is out of each suit.

    Each next one is that which best makes up for what those before it got wrong ("herding").
    """
    if not evidence.layouts:
        return []
    layouts, chances = list(evidence.layouts), np.array(list(evidence.layouts.values()))
    hands = np.array(layouts, dtype=np.int64)[:, :, None]
    held = hands >> np.arange(52) & 1
    lengths = np.stack([np.bitwise_count(hands & suit.mask) for suit in Suit], axis=2)
    are_short = (lengths <= np.arange(7)).reshape(*held.shape[:2], -1)
    facts = np.concatenate([held, are_short], axis=2).reshape(len(layouts), -1).astype(float)
    facts -= chances @ facts
    sizes, surplus, chosen = (facts**2).sum(axis=1), np.zeros(facts.shape[1]), []
    for _ in range(count):
        row = int((2 * facts @ surplus + sizes).argmin())
        surplus += facts[row]
        chosen.append(layouts[row])
    return chosen


def labelled(entry: BookEntry, searched: Evidence) -> BookEntry:
    """Under today's idea, with the fewest deals on which the coach says what it does on all."""
    view, evidence = entry.problem.view, entry.evidence

    def told(search: Evidence) -> Explanation:
        return explain(view, replace(evidence, layouts=search.layouts))

    whole, typical = told(searched), typical_layouts(searched, KEPT_LAYOUTS[-1])
    for count in KEPT_LAYOUTS:
        kept = findings.to_json(view, evidence, typical[:count])
        if (explanation := told(findings.from_json(view, kept))) == whole:
            break
    idea = explanation.advice.idea or ""
    return replace(entry, idea="read_signal" if idea and entry.signal else idea, search=kept)


def entry_for(problem: Problem, evidence: Evidence, signal: Sequence[Action] = ()) -> BookEntry:
    view, answers = problem.view, answers_in(evidence)
    linked = deal_link.LinkedDeal(played_out(problem, answers[0]), view.rules, 1, SOLVER)
    entry = BookEntry(
        id=problem.id,
        idea="",
        theme="signal" if signal else theme_of(view),
        grade=grade(view, answers),
        contract=view.contract,
        deal=deal_link.dumps(linked),
        step=len(list(view.history())),
        signal=[str(card) for card in signal],
        search=findings.to_json(view, evidence, []),
    )
    return labelled(entry, evidence)
