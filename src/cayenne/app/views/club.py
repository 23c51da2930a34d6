"""Working out everything that an event shows."""

from typing import Literal

from cayenne.app.club.access import OpenedEvent
from cayenne.app.models.club_replies import (
    BoardLine,
    EntrantView,
    EventBoardView,
    EventLinks,
    EventStanding,
    EventSummary,
    EventTableView,
    EventView,
    HandRecord,
    HandRecords,
    RoundView,
)
from cayenne.app.models.club_requests import EventSettings
from cayenne.app.models.common import BySide, ScoreView, Worded
from cayenne.club import planning, results, roster
from cayenne.club.boards import boards_of
from cayenne.club.duplicate.scoring import board_score
from cayenne.club.event import EventRound
from cayenne.club.results import BoardResult
from cayenne.club.standings import Placing, standings
from cayenne.rules import Seat, Side
from cayenne.store import events
from cayenne.store.events import StoredEvent

State = Literal["planned", "playing", "done"]


def event_view(opened: OpenedEvent) -> EventView:
    event, token, table = opened.event, opened.organisers_token, opened.table
    seated = {player for round in event.played for player in round.players}
    no_plan = planning.why_no_plan(event)
    return EventView(
        id=opened.stored.id,
        stamp=opened.stamp,
        role="organiser" if token else "table" if table else "reader",
        table=table,
        me=opened.player,
        links=_links(opened, token) if token else None,
        created=opened.stored.created,
        settings=EventSettings.of(event.settings),
        finished=event.finished,
        roster=[
            EntrantView(
                id=member.id,
                name=member.name,
                present=member.present,
                partner=member.partner,
                has_played=member.id in seated,
                has_device=member.device is not None,
            )
            for member in event.roster
        ],
        rounds=[_round(opened, round) for round in event.rounds],
        current=event.started or None,
        no_plan=Worded.of(no_plan) if no_plan else None,
        unit=results.unit_of(event.settings),
        standings=[_standing(placing) for placing in standings(event, opened.plays)],
    )


def _links(opened: OpenedEvent, token: str) -> EventLinks:
    count = max((len(round.tables) for round in opened.event.rounds), default=0)
    tables = [events.table_token(token, number) for number in range(1, count + 1)]
    return EventLinks(organiser=token, tables=tables)


def _round(opened: OpenedEvent, round: EventRound) -> RoundView:
    event, plays = opened.event, opened.plays
    state: State = "planned"
    if round.number <= event.started:
        state = "done" if results.is_over(event, round, plays) else "playing"
    counted = results.table_results(event, round, plays)
    playing = results.unfinished(round, plays)
    # A pad would tell how a board went to those who have yet to play it.
    is_open = not round.boards or state == "done" or opened.organisers_token
    own, tables = opened.table, []
    for number, table in enumerate(round.tables, start=1):
        play, sides = results.play_at(table, plays), counted.get(number)
        has_score = state != "planned" and not round.boards
        tables.append(
            EventTableView(
                number=number,
                seats=dict(zip(Seat, table.seats, strict=True)),
                online=table.online,
                state=state if number in playing else "done",
                deals=len(play.outcomes),
                score=ScoreView.of(results.score_at(table, plays)) if has_score else None,
                result={side: float(one.value) for side, one in sides.items()} if sides else None,
                is_entered=table.entered is not None,
                snag=Worded.of(play.snag) if play.snag and (is_open or number == own) else None,
                pad=table.place if not table.online and (is_open or number == own) else None,
            )
        )
    return RoundView(
        number=round.number,
        state=state,
        deals=round.deals,
        tables=tables,
        out=list(round.out),
        boards=[
            EventBoardView(number=number, lines=[_line(*line) for line in lines.items()])
            for number, lines in results.board_results(event, round, plays).items()
        ],
        hands_seen=bool(round.boards and round.boards.seen),
    )


def _line(table: int, line: BoardResult) -> BoardLine:
    outcome = line.result.outcome
    return BoardLine(
        table=table,
        contract=outcome.contract,
        tricks=BySide.of(outcome.tricks),
        score=board_score(line.result, Side.NS),
        result={side: line.matchpoints[side] for side in Side},
    )


def _standing(placing: Placing) -> EventStanding:
    games_won, games_lost = placing.games
    return EventStanding(
        place=placing.place,
        players=list(placing.players),
        average=float(placing.average),
        total=float(placing.total),
        played=placing.played,
        won=placing.verdicts.count(1),
        drawn=placing.verdicts.count(0),
        games_won=games_won,
        games_lost=games_lost,
        sat_out=placing.sat_out,
        too_few=placing.too_few,
    )


def event_summary(stored: StoredEvent) -> EventSummary:
    event = stored.event
    return EventSummary(
        id=stored.id,
        created=stored.created,
        settings=EventSettings.of(event.settings),
        finished=event.finished,
        names=roster.names_to_reuse(event),
        rounds_started=event.started,
    )


def hand_records(round: EventRound) -> HandRecords:
    numbered = enumerate(boards_of(round), start=round.boards.first if round.boards else 1)
    boards = [
        HandRecord(
            number=number,
            dealer=board.deal.dealer,
            cayenne=board.deal.cayenne,
            before=ScoreView.of(board.start),
            hands={seat: list(map(str, board.deal.hand(seat))) for seat in Seat},
        )
        for number, board in numbered
    ]
    return HandRecords(round=round.number, boards=boards)
