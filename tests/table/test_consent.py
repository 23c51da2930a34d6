from cayenne.table import consent, seating
from tests.table.tables import E, N, S, W, new_table, play, play_until, refused, step


def ask(table, seat, kind):
    return consent.ask(table, seat, kind, table.version)


def decided(table):
    return play_until(play(table, "grand"), lambda table: table.rubber.certain_winner)


def test_undo_against_bots_goes_back_to_the_players_last_choice():
    before = play(new_table(), "grand S2 S6 S3")
    later = play(before, "SK C2 C3 C8")
    once = ask(later, S, "undo")
    assert (once.rubber, once.version) == (play(before, "SK").rubber, later.version + 1)
    assert ask(once, S, "undo").rubber == before.rubber


def test_undo_passes_over_a_forced_card():
    before = play(new_table(), "grand SA S6 S3")
    assert ask(play(before, "S5 S2 SJ S7 SK"), S, "undo").rubber == before.rubber


def test_an_undo_sent_twice_counts_once():
    table = play(new_table(), "grand S2 S6 S3 SK")
    once = ask(table, S, "undo")
    with refused("table.stale"):
        consent.ask(once, S, "undo", table.version)


def test_bots_moving_on_does_not_make_an_undo_stale():
    seen = play(new_table(), "grand")
    assert consent.ask(play(seen, "S2 S6"), S, "undo", seen.version).moves == ()


def test_undo_never_reopens_a_finished_deal_or_changes_the_next():
    straight = play_until(new_table(), lambda table: table.rubber.finished)
    with refused("table.no_undo"):
        ask(straight, S, "undo")
    undone = ask(play(new_table(), "null"), S, "undo")
    assert play_until(undone, lambda table: table.rubber.finished).rubber == straight.rubber


def test_undo_waits_for_every_other_person():
    played = play(new_table("SNE"), "grand")
    asked = ask(played, S, "undo")
    with refused("table.proposal_open"):
        ask(asked, S, "undo")
    half = consent.answer(asked, N, agree=True)
    assert consent.answer(half, N, agree=True) is half
    assert (half.rubber, consent.waiting_for(half, half.proposal)) == (played.rubber, [E])
    assert consent.answer(half, E, agree=True).moves == ()
    declined = consent.answer(half, E, agree=False)
    assert (declined.rubber, declined.proposal) == (played.rubber, None)
    with refused("table.no_proposal"):
        consent.answer(declined, N, agree=True)


def test_playing_on_declines_an_undo():
    asked = ask(play(new_table("SW"), "grand"), S, "undo")
    assert step(asked).proposal is None


def test_someone_with_a_stand_in_is_not_asked():
    table = seating.stand_in(play(new_table("SE"), "grand"), S, {E}, E, "casual")
    assert ask(table, S, "undo").moves == ()


def test_a_skip_needs_a_certain_game_and_consent():
    with refused("table.no_skip"):
        ask(play(new_table("SW"), "grand"), S, "skip")
    table = decided(new_table("SW"))
    asked = ask(table, S, "skip")
    assert asked.rubber == table.rubber
    (scored,) = consent.answer(asked, W, agree=True).rubber.finished
    assert scored.deal.is_over
    assert scored.result.game_winner is table.rubber.certain_winner


def test_a_skip_never_lands_on_the_next_deal():
    seen = decided(new_table())
    later = play_until(seen, lambda table: table.rubber.finished and table.rubber.certain_winner)
    with refused("table.stale"):
        consent.ask(later, S, "skip", seen.version)
