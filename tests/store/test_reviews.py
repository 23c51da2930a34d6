import json
from dataclasses import replace
from pathlib import Path

import pytest

from cayenne import Call, Card
from cayenne.app.reviews.views import decision_view
from cayenne.bots.thinking.evidence import Option
from cayenne.coach.review import judged
from cayenne.engine.solver import Bounds
from cayenne.store import puzzles, reviews
from cayenne.store.progress import WinCount, progress_of
from cayenne.table import new_tables
from cayenne.table.table import Move
from tests.coach.blunders import DISCARD, RECORD, blank
from tests.coach.efforts import small_efforts  # noqa: F401
from tests.table.tables import KEY, S, finished, insert, new_table

#: South's second deal of `RECORD`, as the first release stores it.
SAMPLE = (Path(__file__).parent / "samples" / "review-v1.json").read_text().strip()
WITH_REASONS = (Path(__file__).parent / "samples" / "review-v1-reasons.json").read_text("utf-8")
REVIEW = reviews.loads(SAMPLE, blank(2))


@pytest.fixture
def table(store):
    return insert(store, new_tables.imported_table(RECORD, KEY, None, "casual")[0])


def test_the_first_format_is_read_and_written():
    discard = next(one for one in REVIEW.decisions if one.step == DISCARD)
    assert REVIEW.is_done
    assert discard.options[0] == Option(Card.parse("CQ"), 0.338, 0.0, 7.18, 0.001)
    assert discard.hindsight[Card.parse("H8")] == Bounds(8, 8)
    assert json.loads(reviews.dumps(REVIEW)) == json.loads(SAMPLE)


@pytest.mark.parametrize(
    "text",
    ["", "[]", SAMPLE[:-9], SAMPLE.replace('"CQ"', '"CA"'), SAMPLE.replace(':1,"d', ':2,"d')],
    ids=["empty", "no object", "cut short", "another card", "newer"],
)
def test_a_review_that_cannot_be_read_is_worked_out_again(text):
    assert reviews.loads(text, blank(2)) == blank(2)


def test_a_review_with_reasons_is_read_and_written():
    """Renaming an idea or a sentence would leave stored reviews without their words."""
    saved = json.loads(WITH_REASONS) | {"edition": 2}
    review = reviews.loads(json.dumps(saved), blank(2))
    assert [(one.step, one.idea) for one in review.decisions if one.missed_idea] == [
        (DISCARD, "ruff")
    ]
    assert json.loads(reviews.dumps(review)) == saved


def test_sentences_that_the_first_edition_could_say_falsely_are_not_said_again():
    guard = '["why.keep_guard.honour",{"card":"♠9","suit":"S","honour":"♣10","held":"♣A10765"}]'
    saved = json.loads(WITH_REASONS)
    saved["decisions"][0]["appraisals"][0][2:4] = "keep_guard", json.loads(guard)
    review, whole = (reviews.loads(json.dumps(saved | x), blank(2)) for x in ({}, {"edition": 2}))
    said = "".join(decision_view(one).model_dump_json() for one in review.decisions)
    assert "keep_guard" not in said and "fault.throws_winner" not in said
    assert "why.play_low.partner" in said and "fault.lets_them_win" in said
    assert decision_view(review.decisions[0]).fair.advice is None
    for one, before in zip(review.decisions, whole.decisions, strict=True):
        for name in ("options", "advised", "verdict", "counted_idea", "missed_idea"):
            assert getattr(one, name) == getattr(before, name)
    assert reviews.loads(reviews.dumps(review), blank(2)) == review


@pytest.fixture(scope="module")
def explained():
    discard = next(one for one in REVIEW.decisions if one.step == DISCARD)
    return REVIEW.with_decision(judged(discard))


def test_the_coachs_reasons_are_kept(explained):
    assert any(one.appraisals for one in explained.decisions)
    loaded = reviews.loads(reviews.dumps(explained), blank(2))
    for read, written in zip(loaded.decisions, explained.decisions, strict=True):
        assert decision_view(read) == decision_view(written)


@pytest.mark.parametrize(
    ("place", "damage"),
    [
        (0, "SA"),
        (1, "worse"),
        (2, "no_such_idea"),
        (3, ["gone", {}]),
        (3, ["card_name", {}]),
        (4, 7),
    ],
)
def test_reasons_that_cannot_be_said_leave_the_figures_whole(explained, place, damage):
    saved = json.loads(reviews.dumps(explained))
    next(one for one in saved["decisions"] if "appraisals" in one)["appraisals"][0][place] = damage
    bare = tuple(replace(one, appraisals=()) for one in explained.decisions)
    assert reviews.loads(json.dumps(saved), blank(2)).decisions == bare


def test_each_decision_is_stored_with_its_idea(store, table, explained):
    (discard,) = (one for one in explained.decisions if one.appraisals)
    advice, *others = discard.appraisals
    named = replace(discard, appraisals=(replace(advice, idea="win_cheaply"), *others))
    with store.writing() as db:
        reviews.save(db, table, 2, explained.with_decision(named))
        query = "SELECT step, idea, missed FROM mistakes WHERE idea IS NOT NULL OR missed"
        assert list(map(tuple, db.execute(query))) == [(DISCARD, "win_cheaply", 1)]


def test_only_a_persons_own_mistakes_become_puzzles(store, table):
    stood_in = replace(table, moves=tuple(Move(m.action, m.version, False) for m in table.moves))
    with store.writing() as db:
        reviews.save(db, stood_in, 2, REVIEW)
        assert (puzzles.listed(db, KEY), progress_of(db, KEY).accuracy) == ([], [])
        reviews.save(db, table, 2, REVIEW)
        assert puzzles.listed(db, KEY)[0] == (table.id, 2, DISCARD, False, None)
        assert puzzles.listed(db, KEY, "another table") == puzzles.listed(db, "another key") == []


def test_the_record_counts_rubbers_contracts_and_losses(store, table):
    against_bots = insert(store, finished(new_table()))
    against_a_person = insert(store, finished(new_table(people="SE")))
    with store.writing() as db:
        reviews.save(db, table, 2, REVIEW)
        progress = progress_of(db, KEY)
    won = int(against_bots.rubber.winner is S.side)
    opponents = {one.level: one.rubbers for one in progress.opponents}
    assert opponents == {"casual": WinCount(1, won), None: WinCount(1, won)}
    results = {one.contract: one for one in progress.contracts}
    assert (results[Call.NULL].ours, results[Call.CLUBS].theirs) == (WinCount(1, 0), WinCount(1, 1))
    spades = results[Call.SPADES]
    assert spades.ours.played + spades.theirs.played == 2 * len(against_a_person.rubber.finished)
    (accuracy,) = progress.accuracy
    losses = [decision.loss for decision in REVIEW.decisions]
    assert (accuracy.id, accuracy.decisions) == (table.id, len(losses))
    assert accuracy.loss == pytest.approx(sum(losses) / len(losses))
