import pytest

from cayenne import Card, CayenneError, Rubber, Score, bots
from tests.bots.views import view_of


@pytest.mark.parametrize("level", ["club", "expert"])
def test_every_legal_action_has_a_value_and_the_best_come_first(level):
    bot, rubber = bots.create(level, seed=1, effort=16), Rubber.new(seed=1)
    for _ in range(8):
        view = rubber.view(rubber.turn)
        values = bot.values(view)
        assert values.keys() == set(view.legal_actions())
        assert list(values.values()) == sorted(values.values(), reverse=True)
        assert all(0 <= value <= 1 for value in values.values())
        assert values == bot.values(view)
        rubber = rubber.apply(bot.choose(view))


@pytest.mark.parametrize("level", ["club", "expert"])
def test_values_are_points_with_no_rubber_and_else_chances(level):
    bot = bots.create(level, seed=1, effort=32)
    call, points = next(iter(bot.values(view_of("", "AKQJT98765.A.A.A", cayenne="S")).items()))
    assert str(call) in ("S", "grand") and points > 40
    behind, ahead = (
        max(bot.values(view_of("", "A432.K32.Q32.J32", score=Score(games=games))).values())
        for games in ((0, 3), (3, 0))
    )
    assert behind < 0.2 < 0.8 < ahead


def test_a_king_thrown_under_the_ace_is_worth_less_than_a_spot_card():
    view = view_of("grand", "K32.K432.Q32.J32", "SA")
    values = bots.create("expert", seed=1, effort=64).values(view)
    assert values[Card.parse("S2")] == values[Card.parse("S3")] > values[Card.parse("SK")]


@pytest.mark.parametrize("level", ["random", "casual"])
def test_the_levels_that_weigh_nothing_say_so(level):
    with pytest.raises(CayenneError, match=f"{level} chooses without weighing"):
        bots.create(level).values(view_of("", "A432.K32.Q32.J32"))
