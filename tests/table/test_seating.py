from cayenne import Call
from cayenne.table import seating
from cayenne.table.players import BotPlayer, Person, watch_token
from tests.table.tables import KEY, E, N, S, W, new_table, play, refused

NOBODY = frozenset()


def test_play_starts_when_the_last_seat_is_filled():
    table = seating.join(new_table(open_seats="NE"), N, Person.new("Nao")[0])
    assert table.status == "lobby"
    with refused("table.seat_taken"):
        seating.join(table, N, Person.new()[0])
    with refused("table.host_only"):
        seating.fill(table, N, {S}, [E], "casual")
    table = seating.fill(table, S, NOBODY, [E], "random")
    assert (table.status, table.started, table.seats[E]) == ("playing", 3, BotPlayer("random"))


def test_people_change_seats_only_before_the_cards_are_dealt():
    moved = seating.move(new_table(open_seats="NE"), S, E)
    assert (moved.identify(KEY), moved.open_seats) == (E, [N, S])
    paused = seating.free(new_table("SE"), S, E)
    with refused("table.cards_dealt"):
        seating.move(paused, S, E)


def test_freeing_a_seat_revokes_its_tokens_and_pauses_play():
    guest, token = Person.new("Eve")
    table = play(seating.join(new_table(open_seats="E"), E, guest), "grand")
    with refused("table.host_only"):
        seating.free(table, E, S)
    freed = seating.free(table, S, E)
    assert (freed.status, freed.bot_on_turn, freed.rubber) == ("paused", None, table.rubber)
    for secret in (token, watch_token(token)):
        with refused("table.wrong_token"):
            freed.identify(secret)
    resumed = seating.fill(freed, S, NOBODY, [E], "casual")
    assert (resumed.turn, resumed.started) == (W, table.started)


def test_a_bots_hand_and_the_last_persons_seat_cannot_be_freed():
    for seat in (N, S):
        with refused("table.cannot_free"):
            seating.free(new_table(), S, seat)
    assert seating.free(new_table(open_seats="E"), S, N).open_seats == [N, E]


def test_a_host_who_leaves_hands_the_table_on():
    table = seating.free(new_table("SNE"), S, S)
    assert {seat: person.host for seat, person in table.people.items()} == {N: True, E: False}


def test_a_stand_in_plays_until_the_seat_is_taken_back():
    table = new_table("SNE")
    with refused("table.no_stand_in"):
        seating.stand_in(table, S, NOBODY, N, "casual")
    with refused("table.host_only"):
        seating.stand_in(table, E, {N}, N, "casual")
    lent = seating.stand_in(table, E, {S}, S, "random")
    assert lent.bot_on_turn == "random"
    with refused("table.stood_in"):
        lent.act(S, Call.GRAND, lent.version)
    with refused("table.not_your_seat"):
        seating.take_back(lent, E, S)
    back = seating.take_back(lent, S, S)
    assert back.seats == table.seats
    assert seating.take_back(back, S, S) is back
