"""An event's plan, as people come and go."""

from collections import Counter
from dataclasses import replace

from cayenne import Side
from cayenne.club import boards, planning, roster, rounds
from tests.club.evenings import Evening


def partnerships(event):
    tables = [table for round in event.rounds for table in round.tables]
    sides = (frozenset(table.side(side)) for table in tables for side in Side)
    return Counter(side for side in sides if len(side) == 2)


def test_correcting_who_sat_out_keeps_the_sit_outs_even():
    evening = Evening(5, rounds=5)
    first = evening.start()
    event = rounds.swap(evening.event, 1, first.out[0], first.players[0])
    assert sorted(round.out[0] for round in event.rounds) == [1, 2, 3, 4, 5]


def test_a_round_that_is_set_by_hand_stands_and_later_ones_allow_for_it():
    planned = Evening(5, rounds=5).event
    second, last = planned.round(2), planned.round(5)
    event = rounds.swap(planned, 2, second.out[0], last.out[0])
    assert (event.round(1), event.round(2).out) == (planned.round(1), last.out)
    assert sorted(round.out[0] for round in event.rounds) == [1, 2, 3, 4, 5]


def test_those_who_play_with_bots_take_turns_and_get_new_partners_too():
    event = Evening(11, rounds=4, bots="random").event
    turns = Counter(player for round in event.rounds for player in round.tables[-1].players)
    assert (len(turns), max(turns.values()), max(partnerships(event).values())) == (11, 2, 1)


def test_a_pair_stays_together_and_those_left_single_pair_up_meanwhile():
    event = Evening(10, partners="fixed").event
    for player in (1, 3):
        event = planning.plan_again(roster.mark(event, player, present=False))
    assert set(partnerships(event)) == set(map(frozenset, [(2, 4), (5, 6), (7, 8), (9, 10)]))
    event = planning.plan_again(roster.add(event, ["P0", "p2"]))
    assert set(partnerships(event)) == {frozenset((n, n + 1)) for n in range(1, 10, 2)}


def test_boards_that_were_made_up_at_home_outlast_an_empty_room():
    event = Evening(4, deals=2, duplicate=True).event
    for number in (1, 3):
        event = boards.show_hands(event, number, set())
    printed = [round.boards for round in event.rounds]
    event = planning.plan_again(roster.mark(event, 1, present=False))
    assert event.rounds == ()
    event = planning.change_settings(event, replace(event.settings, rounds=2))
    event = planning.plan_again(roster.add(event, ["Late"]))
    event = planning.change_settings(event, replace(event.settings, rounds=3))
    kept = [round.boards == old for round, old in zip(event.rounds, printed, strict=True)]
    assert (kept, event.spare_boards) == ([True, False, True], ())
