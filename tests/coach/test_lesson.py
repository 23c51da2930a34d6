import pytest

from cayenne import Call, Side, bots, locales
from cayenne.coach.lesson import LEARNER, LEVEL, PARTS, note_for


def taken(part, seed, skips=False):
    """The rubber and the notes, when the learner makes the call asked for and plays anyhow.

    One who `skips` does so at the first chance, and reads no note after that but the last.
    """
    learner, bot = bots.create("random", seed=seed), bots.create(LEVEL, seed=seed)
    rubber, notes = part.rubber(), []
    while not rubber.finished:
        view = rubber.view(rubber.turn)
        if rubber.turn is LEARNER and not (skips and rubber.certain_winner):
            notes.append(note_for(part, rubber))
            rubber = rubber.apply(notes[-1].wanted or learner.choose(view))
        else:
            rubber = rubber.apply(bot.choose(view))
    return rubber, [*notes, note_for(part, rubber)]


def test_in_the_first_deal_five_honours_stop_at_nine():
    for seed in range(150):
        rubber, notes = taken(PARTS[0], seed)
        stop = rubber.finished[0].result.lines[-1]
        assert (stop.code, stop.values["points"]) == ("score.honours_stopped", 24)
        assert rubber.score.points_of(Side.NS) == 9
        rules = {note.basics.code for note in notes if note.basics}
        assert rules >= {"lesson.basics.follow", "lesson.basics.trump"}


def test_in_the_second_partner_names_null_and_it_wins_a_game():
    for seed in range(150):
        rubber, _ = taken(PARTS[1], seed)
        assert rubber.finished[0].deal.calls == (Call.BRIDGE, Call.NULL)
        assert (rubber.score.games, rubber.score.points) == ((1, 0), (4, 0))


@pytest.mark.parametrize("part", PARTS)
def test_no_topic_is_lost_by_skipping(part):
    turns = set()
    for seed in range(60):
        _, notes = taken(part, seed, skips=True)
        assert tuple(dict.fromkeys(note.topic for note in notes)) == part.topics
        turns.add(len(notes) - 2)
    assert min(turns) == part.tricks


@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize("part", PARTS)
def test_every_topic_comes_in_order_with_something_to_do(part, language):
    for seed in range(10):
        _, notes = taken(part, seed)
        assert tuple(dict.fromkeys(note.topic for note in notes)) == part.topics
        assert all(note.task for note in notes[:-1])
        for note in notes:
            assert locales.text(language, f"lesson.{note.topic}")
            assert locales.text(language, f"lesson.{note.topic}.title")
            assert all(locales.word(language, said) for said in (note.task, note.basics) if said)
