import pytest

from cayenne import Card, Rubber, Seat
from cayenne.app.views.advice import advice
from cayenne.bots.options import Option
from cayenne.coach.hints import hint
from cayenne.coach.options import ranks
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
        counsel = hint(view)
        answers.append(advice(view, counsel.options, counsel.appraisals).model_dump(mode="json"))
    assert answers[0] == answers[1]
    options = answers[0]["options"]
    assert sorted(one["action"] for one in options) == sorted(map(str, view.legal_actions()))
    chances = [one["win_chance"] for one in options]
    assert chances == sorted(chances, reverse=True)
    assert 0 < chances[-1] <= chances[0] < 1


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
