import random
from collections import defaultdict
from contextlib import suppress

import pytest

from cayenne import Call, CayenneError, Seat
from cayenne.table import consent, new_tables, past, seating
from cayenne.table.players import BotPlayer, Person, watch_token
from tests.table.tables import KEY, E, N, S, W, finished, new_table, play, refused, step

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


def test_a_newcomer_who_never_got_to_play_is_dealt_in_at_the_rematch():
    table = finished(seating.join(seating.free(new_table("SE"), S, E), E, Person.new()[0]))
    assert table.people[E].first_deal == 2
    assert len(new_tables.rematch_table(table).view_of(E).hand) == 13


@pytest.mark.parametrize("seed", range(8))
def test_however_people_come_and_go_each_hand_has_one_reader_and_each_move_one_owner(seed):
    rng, keys = random.Random(seed), [KEY, *(f"{KEY}-{n}" for n in range(5))]
    table, seen, made = new_table(open_seats="NEW"), defaultdict(set), {}

    def seat_of(key):
        with suppress(CayenneError):
            return table.identify(key)
        return None

    while table.status != "over":
        key, seat = rng.choice(keys), rng.choice(list(Seat))
        by, roll, before = seat_of(key), rng.random(), table
        with suppress(CayenneError):
            if table.open_seats and by is None:
                table = seating.join(table, seat, Person.new("", key)[0])
            elif by and roll < 0.03:
                table = seating.free(table, by, seat)
            elif by and roll < 0.06:
                table = seating.stand_in(table, by, {seat}, seat, "casual")
            elif by and roll < 0.08:
                table = consent.ask(table, by, "undo", table.version)
            elif by and table.proposal:
                table = consent.answer(table, by, agree=True)
            elif by and roll < 0.3:
                table = seating.take_back(table, by, by)
            elif table.turn:
                table = step(table)
                mover = None if before.bot_on_turn else before.people[before.turn].key_digest
                made[len(before.moves)] = (len(before.rubber.deals), before.turn, mover)
        for key in keys:
            if (seat := seat_of(key)) and table.view_of(seat):
                seen[key, len(table.rubber.deals)].add(seat)

    assert table.ended_stints
    assert max(map(len, seen.values())) == 1
    for key in keys:
        stints, numbers = table.stints_of(key), range(1, len(table.rubber.finished) + 1)
        owned = {(n, past.seat_played(table, n, stints)) for n in numbers}
        digest = Person.new("", key)[0].key_digest
        played = {(number, seat) for number, seat, mover in made.values() if mover == digest}
        assert {(number, seat) for number, seat in owned if seat} == played
