"""Whatever the coach says of any legal action is true, and depends on the view alone."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from cayenne import Call, Card, Deal, Rubber, Score, Seat, Suit, bots, locales
from cayenne.bots.thinking.advice import examine
from cayenne.coach import ideas
from cayenne.coach.explanation import deal_on, explain
from cayenne.coach.ideas import IDEAS, true_ideas
from cayenne.coach.ideas.faults import faults
from cayenne.coach.ideas.outlook import Outlook
from cayenne.coach.puzzles import book
from cayenne.rules import CONTRACTS, PACK
from tests.coach import conditions
from tests.coach.released_puzzles import RELEASED
from tests.coach.turns import SYMBOLS, Turn, read_cards
from tests.rules.playing import after, deal_of

DEALS, EFFORT = 18, 8
IN_HAND = {"card", "kept", "run", "held", "entry", "honour", "low", "top", "high", "enough", "next"}
IN_HAND |= {"winner", "cards", "honours", "other"}
UNSEEN = {"over", "missing", "last"}


def views_of_a_deal(seed):
    rng, casual = random.Random(seed), bots.create("casual", seed=seed)
    dealer, cayenne = rng.choice(list(Seat)), rng.choice(list(Suit))
    deal = Deal.from_pack(rng.sample(PACK, len(PACK)), dealer=dealer, cayenne=cayenne)
    score = Score((rng.randrange(10), rng.randrange(10)), (rng.randrange(4), rng.randrange(4)))
    for call in (Call.BRIDGE, CONTRACTS[seed % len(CONTRACTS)]):
        yield deal.view(deal.turn, score)
        deal = deal.apply(call)
    while deal.turn is not None:
        view = deal.view(deal.turn, score)
        if len(view.legal_actions()) > 1:
            yield view
        deal = deal.apply(casual.choose(view))


@cache
def searches():
    views = [view for seed in range(DEALS) for view in views_of_a_deal(seed)]
    # `casual` seldom leads an honour that the next player can cover.
    views.append(after(Rubber.new(deals=[deal_of(dealer="E")]), "grand HT").view(Seat.W))
    # And few samples seldom show that honours are worth splitting.
    views += [book.find(name).problem.view for name in ("0b20df84", "10330206", "260f0e50")]
    return [(view, examine(view, seed=0, effort=EFFORT)) for view in views]


@cache
def explanations():
    return [explain(*search) for search in searches()]


def check_what_it_names(turn, reason):
    said = {
        name: read_cards(value) if isinstance(value, str) and value[0] in SYMBOLS else value
        for name, value in reason.values.items()
    }
    for name, cards in said.items():
        if isinstance(cards, list):
            if name == "best":
                assert cards in ([turn.best], turn.out[:1])
            elif name == "signal":
                assert (turn.partner, *cards) in turn.plays
            else:
                assert set(cards) <= (turn.unseen if name in UNSEEN else set(turn.hand))
                assert name in IN_HAND | UNSEEN
    if isinstance(turn.card, Card):
        assert said["card"] == [turn.card]
        assert turn.card not in said.get("kept", [])
    if isinstance(said.get("held"), int):
        assert said["held"] == len(turn.held)
    if "out" in said:
        assert said["out"] == len(turn.out)
    if reason.code in conditions.CONSEQUENCES:
        assert conditions.CONSEQUENCES[reason.code](turn, said), (reason, turn.view)
    if "tenths" in said:
        said["seat"] = said.get("seat") and Seat(said["seat"])
        said["other"] = said.get("other") and Suit(said["other"])
        assert said["tenths"] == pytest.approx(
            10 * conditions.ODDS[reason.code](turn, said), abs=0.51
        ), (reason, turn.view)
    for language in locales.LANGUAGES:
        assert "{" not in locales.word(language, reason)


def check_a_turn(view, evidence):
    """Gives the ideas that it met."""
    now, turn, met = Outlook(view, evidence), Turn(view, evidence), set()
    for action in view.legal_actions():
        turn.about(action)
        found = true_ideas(now, action)
        claims = [(conditions.IDEAS[idea], why) for idea, why in found]
        claims += [(conditions.FAULTS[why.code.split(".")[1]], why) for why in faults(now, action)]
        for holds, why in claims:
            assert holds(turn), (why, view)
            check_what_it_names(turn, why)
        met |= {idea for idea, _ in found}
    return met


@pytest.mark.slow
def test_every_idea_and_fault_meets_its_conditions():
    met = set().union(*(check_a_turn(*search) for search in searches()))
    assert met == set(IDEAS) == conditions.IDEAS.keys()


def test_no_reason_against_an_action_applies_as_much_to_the_advised_one():
    kinds = set()
    for view, evidence in [
        *searches(),
        *((x.problem.view, x.evidence) for x in RELEASED),
    ]:
        now, turn = Outlook(view, evidence), Turn(view, evidence)
        for action in view.legal_actions():
            for why in faults(now, action):
                kinds.add(kind := why.code.split(".")[1])
                own, advised = (
                    conditions.FAULTS[kind](turn.about(each)) or 0 for each in (action, now.advised)
                )
                assert own > advised + 0.1, (why, view)
    assert len(kinds) >= 0.9 * len(conditions.FAULTS)


def test_the_idea_given_tells_the_advice_from_every_worse_action():
    explained = 0
    for search, explanation in zip(searches(), explanations(), strict=True):
        now, (advice, *others) = Outlook(*search), explanation.appraisals
        assert advice.reason is not None
        if advice.idea is None:
            assert advice.reason.code.startswith("versus.")
            continue
        explained += 1
        assert (advice.idea, advice.reason) in true_ideas(now, advice.action)
        for other in others:
            codes = {why.code for _, why in true_ideas(now, other.action)}
            assert other.standing != "worse" or advice.reason.code not in codes
    assert explained > 0.85 * len(searches())


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_other_action_gets_an_answer_in_words(language):
    for (view, _), explanation in zip(searches(), explanations(), strict=True):
        advice, *others = explanation.appraisals
        assert {advice.action, *(other.action for other in others)} == set(view.legal_actions())
        assert all(other.comparison for other in others)
        for why in (advice.reason, *(why for one in (advice, *others) for why in one.comparison)):
            assert "{" not in locales.word(language, why)
    for idea in IDEAS:
        assert locales.text(language, f"idea.{idea}") != locales.text(
            language, f"idea.{idea}.about"
        )


def test_even_the_rarest_sentence_has_its_words():
    sources = (path.read_text("utf-8") for path in Path(ideas.__file__).parent.glob("*.py"))
    written = set(re.findall(r'"((?:why|fault)\.[\w.]+)"', "".join(sources)))
    assert written == {key for key in locales.catalogue("en") if key.startswith(("why.", "fault."))}


def test_the_words_are_the_same_wherever_the_hidden_cards_lie():
    for view, evidence in searches()[::25]:
        for layout in list(evidence.layouts)[:2]:
            elsewhere = deal_on(view, layout).view(view.seat, view.score)
            assert explain(elsewhere, examine(elsewhere, seed=0, effort=EFFORT)) == explain(
                view, evidence
            )
