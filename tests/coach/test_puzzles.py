"""The book of puzzles. It holds its own searches, so only the tests of mining run one."""

import gzip
from collections import Counter
from typing import get_args

import pytest

from cayenne import Card, Deal, Rubber, Score, Seat, Suit, bots, locales
from cayenne.coach.explanation import explain
from cayenne.coach.ideas.outlook import Outlook
from cayenne.coach.puzzles import book, findings
from cayenne.coach.puzzles.choosing import Result, level_of, next_puzzle
from cayenne.coach.puzzles.problem import SOLVER, Problem
from cayenne.store.progress import IdeaRecord, missed_ideas
from scripts import mine_puzzles
from scripts.puzzles import entries, positions, searching
from tests.coach import conditions
from tests.coach.released_puzzles import RELEASED
from tests.coach.turns import Turn
from tests.table.tables import HANDS

ENTRIES = list(book.entries().values())


def test_the_book_is_large_varied_and_light():
    themes, grades = Counter(x.theme for x in ENTRIES), Counter(x.grade for x in ENTRIES)
    assert len(ENTRIES) >= 500
    assert themes["call"] >= len(ENTRIES) / 5
    assert min(themes[theme] for theme in get_args(book.Theme)) >= 10
    assert len({x.answers[0] for x in ENTRIES if x.theme == "call"}) == 7
    assert len({entry.idea for entry in ENTRIES}) >= 40
    assert min(grades[grade] for grade in book.GRADES) >= 50
    assert [entry.grade for entry in ENTRIES] == sorted(grades.elements())
    assert len(gzip.compress(book.FILE.read_bytes())) < 200 * len(ENTRIES)


@pytest.mark.slow
def test_each_has_one_clearly_best_answer_which_the_coach_explains_by_its_idea():
    deals = set()
    for entry in ENTRIES:
        problem = entry.problem
        view, best = problem.view, entry.answers[0]
        assert (problem.id, view.turn, view.contract) == (entry.id, SOLVER, entry.contract)
        deals.add(frozenset(problem.deal.dealt_masks))
        line = entry.played_out_after(entry.answers[-1]).deal
        assert (line.is_over, list(line.history())[entry.step][1]) == (True, entry.answers[-1])

        evidence = findings.from_json(view, entry.search)
        lead = searching.SIGNAL_LEAD if entry.signal else searching.TRICK_LEAD
        assert searching.is_clear(evidence, tricks=lead)
        advice, *others = explain(view, evidence).appraisals
        assert advice.action == best
        assert entry.signal or advice.idea == entry.idea, "run python -m scripts.mine_puzzles"
        assert conditions.IDEAS[advice.idea](Turn(view, evidence).about(best))
        worse = [one for one in others if one.standing == "worse" and one.comparison]
        assert {one.action for one in worse} == {*view.legal_actions()} - {*entry.answers}
        for why in (advice.reason, *(x for one in worse for x in one.comparison)):
            assert not any("{" in locales.word(x, why) for x in locales.LANGUAGES)
    assert len(deals) == len(ENTRIES)


def test_every_puzzle_of_the_release_is_still_the_same_position():
    assert [entry.problem.id for entry in RELEASED] == [entry.id for entry in RELEASED]


def test_a_signal_decides_between_its_suit_and_another():
    followed = set()
    for entry in (entry for entry in ENTRIES if entry.theme == "signal"):
        (played, other, lead), view = map(Card.parse, entry.signal), entry.problem.view
        is_asked = played.rank > other.rank
        assert (SOLVER.partner, played) in view.plays()
        assert (other in view.unseen(), other.suit, lead in view.hand) == (True, played.suit, True)
        suits = entry.answers[0].suit, lead.suit
        assert [suit is played.suit for suit in suits] == [is_asked, not is_asked]
        followed.add(is_asked)
    assert followed == {True, False}


def test_an_id_depends_on_the_position_alone():
    """Players have stored these ids, so how they are made must never change."""
    deal = Deal.from_pbn(HANDS, dealer=Seat.N, cayenne=Suit.HEARTS)
    assert Problem(deal, Score()).id == "09a6e9aa"
    assert Problem(deal, Score(points=(1, 0))).id != Problem(deal, Score()).id


def test_turning_the_table_changes_nothing_but_the_seats():
    rubber, bot = Rubber.new(seed=3), bots.create("casual", seed=0)
    while len(rubber.finished) < 2:
        view, problem = rubber.view(rubber.turn), Problem.turned(rubber.deal, rubber.score)
        turned = problem.view
        assert (turned.hand, turned.legal_actions()) == (view.hand, view.legal_actions())
        ours, south = view.seat.side, SOLVER.side
        assert turned.tricks_won(south) == view.tricks_won(ours)
        assert turned.score.points_of(south) == view.score.points_of(ours)
        assert turned.score.games_of(south) == view.score.games_of(ours)
        rubber = rubber.apply(bot.choose(view))


def test_the_few_deals_that_are_kept_give_the_chances_of_all():
    view = max(RELEASED, key=lambda entry: -entry.step).problem.view
    whole = searching.search(view, searching.Stage(seed=0, effort=512, errors=0))
    layouts = entries.typical_layouts(whole, entries.KEPT_LAYOUTS[-1])
    kept = findings.from_json(view, findings.to_json(view, whole, layouts))
    assert kept.layouts.keys() <= whole.layouts.keys()
    before, after = Outlook(view, whole), Outlook(view, kept)
    for card in view.unseen():
        for seat in Seat:
            assert after.holds(seat, card) == pytest.approx(before.holds(seat, card), abs=0.05)
    for one in whole.tried:
        stored = after.tried[one.option.action]
        assert stored.option.win_chance == pytest.approx(one.option.win_chance, abs=0.0011)
        assert stored.tricks_lost.mean == pytest.approx(one.tricks_lost.mean, abs=0.006)


@pytest.mark.parametrize("theme", ["call", "follow"])
def test_mining_finds_a_puzzle_again_unless_its_idea_is_full(theme):
    def lead(entry):
        return min(row[4] for row in entry.search["tried"][1:])

    entry = max((x for x in ENTRIES if x.theme == theme and x not in RELEASED), key=lead)
    candidate = positions.Candidate(entry.problem)
    found = mine_puzzles.puzzle_from(candidate, [])
    assert (found.problem.view, found.answers) == (entry.problem.view, entry.answers)
    assert mine_puzzles.puzzle_from(candidate, [found] * mine_puzzles.OF_AN_IDEA) is None


def test_mining_goes_on_from_its_journal(tmp_path):
    entry, found = next(x for x in ENTRIES if x.theme == "call"), {}
    (tmp_path / "journal").write_text(f"7 {entry.dumps()}\n")
    mine_puzzles.mine(found, tmp_path / "journal", "call", seconds=-1)
    assert found == {entry.id: entry}


def served(count, solves, **about):
    """The puzzles that a player gets, one after another."""
    results, about = [], {"missed_ideas": {}} | about
    for time in range(count):
        entry = next_puzzle(ENTRIES, results, **about)
        results.append(Result(entry.id, time, missed=not solves(entry), solved=True))
    return [book.find(result.id) for result in results]


def test_the_grade_follows_the_results_and_starts_from_the_rating():
    for best in book.GRADES:
        grades = Counter(x.grade for x in served(80, lambda x, best=best: x.grade <= best)[30:])
        assert grades.most_common(1)[0][0] == best
    assert served(1, bool)[0].grade == 1
    assert [level_of([], rated) for rated in (None, 1, 10, 15)] == pytest.approx([1, 1, 2, 3])
    assert served(1, bool, rated=15)[0].grade == 3


def test_an_idea_that_is_missed_comes_often_but_not_always():
    def share(**about):
        return sum(entry.idea == "duck" for entry in served(20, bool, **about)) / 20

    assert share() < 0.15 < share(missed_ideas={"duck": 1}) < share(practised="duck") < 0.9


def test_no_puzzle_comes_twice_until_all_are_tried_and_then_the_missed_ones_do():
    assert len({entry.id for entry in served(60, bool)}) == 60
    few = ENTRIES[:3]
    results = [Result(one.id, 0, missed=one is few[1], solved=True) for one in few]
    assert next_puzzle(few, results, missed_ideas={}) == few[1]
    assert next_puzzle(few, results, missed_ideas={}, after=few[1].id) != few[1]


def test_the_record_puts_the_idea_missed_most_first():
    met = Counter(finesse=2, duck=1, unblock=1, draw_trumps=7)
    missed = Counter(finesse=1, duck=1, draw_trumps=2, of_another_release=3)
    assert missed_ideas(met, missed) == [
        IdeaRecord("draw_trumps", met=7, missed=2),
        IdeaRecord("duck", met=1, missed=1),
        IdeaRecord("finesse", met=2, missed=1),
    ]
