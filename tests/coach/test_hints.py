import pytest

from benchmarks.forecasts import searched_chances
from cayenne import Card, Rubber, Seat, bots
from cayenne.app.coach.views import advice
from cayenne.bots.thinking.advice import examine
from cayenne.bots.thinking.evidence import Option
from cayenne.coach.chances import calibrated
from cayenne.coach.explanation import explain, ranks_beside
from cayenne.coach.hints import hint
from cayenne.coach.puzzles import book
from cayenne.coach.ranking import NEGLIGIBLE, ranks
from tests.coach.efforts import small_efforts  # noqa: F401
from tests.rules.playing import HANDS, after, deal_of

# West and North have exchanged their spades and diamonds.
SWAPPED = "N:AT942.K652.3.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 QJ6.AQ4.J852.KJ3"


def south(hands, actions):
    return after(Rubber.new(deals=[deal_of(hands, dealer="S")]), actions).view(Seat.S)


@pytest.mark.parametrize("actions", ["", "H C3 C8 C4", "null H4 H2 H7"])
def test_swapping_hidden_cards_leaves_a_hint_unchanged(actions):
    answers = []
    for hands in (HANDS, SWAPPED):
        hint.cache_clear()
        view = south(hands, actions)
        explanation = hint(view)
        answers.append(
            advice(view, explanation.options, explanation.appraisals).model_dump(mode="json")
        )
    assert answers[0] == answers[1]
    options = answers[0]["options"]
    assert sorted(one["action"] for one in options) == sorted(map(str, view.legal_actions()))
    chances = [one["win_chance"] for one in options]
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[-1] <= chances[0] < 1


def test_a_winner_is_not_thrown_away_even_once_the_game_is_certain():
    hands = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 AKT5.AQ3.KQ9.A76 942.T84.32.KJ532"
    seven_tricks = (
        "C3 C8 CQ CA HA H4 H2 H7 HQ H8 H5 H9 S5 S2 SJ S3 SQ S7 ST S4 S6 S8 SK S9 H3 HT HK HJ"
    )
    rubber = Rubber.new(deals=[deal_of(hands, dealer="S", cayenne="C")])
    view = after(rubber, f"grand {seven_tricks} H6 D4").view(Seat.S)
    explanation = explain(view, examine(view, seed=0, effort=96))
    chances = [option.win_chance for option in explanation.options]
    assert max(chances) - min(chances) <= NEGLIGIBLE
    assert (explanation.advice.action, explanation.advice.idea) == (
        Card.parse("C6"),
        "discard_loser",
    )
    ace = explanation.of(Card.parse("SA"))
    assert (ace.standing, ace.idea) == ("worse", None)
    assert [why.code for why in ace.comparison] == ["fault.throws_winner", "versus.fewer.card"]
    assert ranks_beside(explanation.options, explanation.appraisals)[ace.action] > 1


@pytest.mark.parametrize("actions", ["", "H C3 C8 CQ"])
def test_the_chance_of_a_game_that_is_shown_is_the_calibrated_one_that_is_measured(actions):
    view = south(HANDS, actions)
    explanation = hint(view)
    shown = advice(view, explanation.options, explanation.appraisals)
    (option,) = (one for one in shown.options if one.action == shown.advice.action)
    rubber, game = searched_chances(view, option.action)
    assert option.win_chance == pytest.approx(rubber, abs=0.001)
    assert option.game_chance == pytest.approx(calibrated(game), abs=0.0015)


def test_calibrating_lowers_small_chances_and_keeps_certainties_and_the_order():
    stated = [calibrated(percent / 100) for percent in range(101)]
    assert (stated[0], stated[50], stated[100], calibrated(1.0000001)) == (0, 0.5, 1, 1)
    assert stated == sorted(set(stated))
    assert stated[15] < 0.135


def test_playing_for_the_game_quotes_the_chance_in_the_table():
    entry = book.find("d8cbb12e")
    explanation = entry.explanation()
    shown = advice(entry.problem.view, explanation.options, explanation.appraisals)
    quoted = explanation.advice.reason.values["chance"]
    assert quoted == round(100 * max(one.game_chance for one in shown.options))


def test_the_advice_is_what_expert_plays():
    for actions in ("H C3 C8 CQ", "null H4 H2 H7", "grand CK C8 C4", "grand C3 C8 C4"):
        view = south(HANDS, actions)
        assert hint(view).advice.action == bots.create("expert", seed=0).choose(view)


def test_touching_cards_are_shown_as_equal():
    rank = ranks(hint(south(HANDS, "H C3 C8 C4")).options)
    assert rank[Card.parse("C7")] == rank[Card.parse("C6")] == rank[Card.parse("C5")]


def test_options_share_a_rank_until_their_gap_is_twice_its_error():
    figures = {
        "SA": (0.600, 0),
        "SK": (0.599, 0),
        "SQ": (0.590, 0.004),
        "SJ": (0.585, 0.010),
        "ST": (0.584, 0.004),
        "S9": (0.400, 0.010),
    }
    options = [Option(Card.parse(card), *pair, 7, 0.5) for card, pair in figures.items()]
    assert [ranks(options)[option.action] for option in options] == [1, 1, 2, 1, 2, 3]
