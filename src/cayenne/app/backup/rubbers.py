"""A player's rubber, going into a backup and coming out of one."""

import json
from dataclasses import dataclass, replace
from sqlite3 import Connection

from pydantic_core import to_json

from cayenne.app.application import App
from cayenne.app.backup import ratings
from cayenne.app.backup.lines import (
    SavedAttempt,
    SavedDeal,
    SavedOrigin,
    SavedPlayer,
    SavedReview,
    SavedRubber,
)
from cayenne.app.backup.ratings import CheckedRatings
from cayenne.app.evenings import secrecy
from cayenne.coach.review import Review
from cayenne.duplicate import attempts
from cayenne.duplicate.sets import BoardSet
from cayenne.formats.record import Player
from cayenne.rules import Board, Deal, Rubber, Rules, Score, Seat, parse_action
from cayenne.store import reviews
from cayenne.store.copies import backups, imports, origins
from cayenne.store.copies.backups import KeptReview
from cayenne.store.copies.imports import Copy, Fate
from cayenne.store.reviews import OwnDecision
from cayenne.table import new_tables, past
from cayenne.table.purposes import Attempt, EveningTable, Imported, Ordinary, Purpose
from cayenne.table.table import Table


@dataclass(frozen=True, slots=True)
class RubberLine:
    """A line but for its reviews. They are nearly all of it, so they are read last."""

    text: str
    table_id: str
    finished: int
    seat: Seat
    #: The numbers of the deals that the player had in that seat.
    own: set[int]

    def whole(self, db: Connection) -> str:
        kept = map(self._review, backups.reviews_of(db, self.table_id, self.finished))
        return f'{self.text[:-1]},"reviews":[{",".join(kept)}]}}'

    def _review(self, review: KeptReview) -> str:
        own = review.decisions if review.seat is self.seat and review.number in self.own else []
        rest = {
            "number": review.number,
            "seat": str(review.seat),
            "solved": [one.step for one in own if one.is_solved],
            "decisions": [
                (one.step, one.loss, bool(one.is_mistake), one.idea, bool(one.missed_idea))
                for one in own
            ],
        }
        return f'{json.dumps(rest, separators=(",", ":"))[:-1]},"analysis":{review.analysis}}}'


def save(
    app: App, db: Connection, table_id: str, key: str, *, as_copy: bool = False
) -> RubberLine | None:
    """None if it has no deal that may be shown yet. A try at boards is never saved as a copy."""
    copy = imports.load(db, table_id, key)
    table, seat = copy.table, copy.seats[0]
    purpose, held = table.purpose, [one for one in table.stints_of(key) if one.seat is seat]
    in_evening = isinstance(purpose, EveningTable)
    if not (count := secrecy.open_deals(app, db, table)) and in_evening:
        return None
    if count < len(table.rubber.finished):
        table = past.ended_after(table, count)
    rubber, contest = table.rubber, None
    deals = played = [scored.deal for scored in rubber.finished]
    if isinstance(purpose, Attempt):
        played = list(rubber.deals)
        contest = SavedAttempt(
            kind=purpose.kind,
            name=purpose.name,
            challenges=tuple(attempts.friends_links(table)),
            under_way="" if rubber.is_over else _actions(rubber.deal),
        )
    elif imports.is_private(table) and not app.is_server:
        deals = played = [*rubber.deals, *rubber.given[len(rubber.deals) :]]
    if not played:
        return None
    own = {n for n in range(1, len(played) + 1) if any(stint.covers(n) for stint in held)}
    turns = [(n, by) for n, deal in enumerate(played, start=1) for by, _ in deal.history()]
    players = {**table.record().players, seat: Player(held[0].person.name)}
    saved = SavedRubber(
        created=copy.created,
        updated=copy.updated,
        seat=seat,
        seat_guessed=copy.is_seat_guessed,
        players={
            place: SavedPlayer(name=who.name or "", level=who.level)
            for place, who in players.items()
        },
        rules=rubber.rules.choices(),
        hints=table.hints_chosen,
        given_deals=purpose.has_given_deals,
        deals=[_saved_deal(deal, rubber.starts[n : n + 1]) for n, deal in enumerate(deals)],
        length=None if rubber.starts else rubber.length,
        contest=contest,
        stood_in=[
            place
            for place, (number, by) in enumerate(turns)
            if by is seat and not (number in own and table.moves[place].by_person)
        ],
        aided=ratings.aided(db, table.id, len(deals)),
        ratings=ratings.save(db, table, key, seat),
        reviews=[],
    )
    if as_copy and not contest:
        saved = _as_copy(saved, table.id, backups.mark_of(db, table.id, seat, count))
    text = saved.model_dump_json(exclude={"reviews"} if saved.origin else {"reviews", "origin"})
    return RubberLine(text, table.id, len(rubber.finished), seat, own)


def _as_copy(saved: SavedRubber, table_id: str, mark: str) -> SavedRubber:
    """It ends with its last deal, so that no bot plays on and parts it from its table."""
    # Only a name tells a person from the bot that takes their seat.
    unnamed = {
        seat: SavedPlayer(name=str(seat))
        for seat, who in saved.players.items()
        if seat is not saved.seat and who == SavedPlayer()
    }
    changes = {
        "players": saved.players | unnamed,
        "length": len(saved.deals),
        "origin": SavedOrigin(id=table_id, mark=mark),
    }
    return saved.model_copy(update=changes)


def _actions(deal: Deal) -> str:
    return " ".join(str(action) for _, action in deal.history())


def _saved_deal(deal: Deal, starts: tuple[Score, ...]) -> SavedDeal:
    return SavedDeal(
        dealer=deal.dealer,
        cayenne=deal.cayenne,
        hands=deal.to_pbn(),
        actions=_actions(deal),
        start=starts[0].points if starts else None,
    )


@dataclass(frozen=True, slots=True)
class CheckedRubber:
    """A saved rubber that has been replayed by the rules. Bots take other people's seats."""

    copy: Copy
    reviews: list[KeptReview]
    origin: SavedOrigin | None
    ratings: CheckedRatings

    @classmethod
    def of(cls, saved: SavedRubber, key: str, level: str) -> "CheckedRubber":
        """Raises `ValueError` if it could not have been played."""
        rubber, actions = _unplayed(saved), [deal.actions for deal in saved.deals]
        actions += [saved.contest.under_way] if saved.contest else []
        for action in " ".join(actions).split():
            rubber = rubber.apply(parse_action(action))
        seated = {seat: saved.players.get(seat, SavedPlayer()) for seat in Seat}
        players = {seat: Player(who.name, who.level) for seat, who in seated.items()}
        table, _ = new_tables.adopted_table(rubber, players, key, saved.seat, level)
        stood_in = set(saved.stood_in)
        moves = (
            m._replace(by_person=False) if n in stood_in else m for n, m in enumerate(table.moves)
        )
        table = replace(
            table,
            moves=tuple(moves),
            hints_chosen=saved.hints,
            purpose=_purpose(saved, is_begun=bool(table.moves)),
        )
        attempts.check(table)
        once_each = {(one.number, one.seat): one for one in saved.reviews}.values()
        is_guessed, origin = saved.seat_guessed, saved.origin
        return cls(
            Copy(table, (saved.seat,), saved.created, saved.updated, is_guessed, bool(origin)),
            [_review(one, table) for one in once_each],
            origin,
            CheckedRatings.of(saved, table),
        )

    def restore(self, db: Connection, key: str, now: float) -> Fate:
        fate, table = imports.add(db, self.copy, key)
        if imports.is_private(table):
            backups.add_reviews(db, table.id, self.reviews)
            self.ratings.restore(db, table.id, key)
        if self.origin:
            origins.note(db, table.id, self.origin.id, self.origin.mark)
        return fate


def _unplayed(saved: SavedRubber) -> Rubber:
    rules = Rules.of(saved.rules)
    deals = [Deal.from_pbn(d.hands, dealer=d.dealer, cayenne=d.cayenne) for d in saved.deals]
    starts = [Score(deal.start) for deal in saved.deals if deal.start]
    if deals and not starts:
        return Rubber.new(rules, deals=deals, length=saved.length)
    boards = [Board(*pair) for pair in zip(deals, starts, strict=True)]
    if saved.contest:
        boards += BoardSet.named(saved.contest.name).rubber().boards[len(boards) :]
    return Rubber.of_boards(rules, boards)


def _purpose(saved: SavedRubber, *, is_begun: bool) -> Purpose:
    if attempt := saved.contest:
        return Attempt(attempt.kind, attempt.name, attempt.challenges, is_imported=is_begun)
    return (Imported if is_begun else Ordinary)(saved.given_deals)


def _review(saved: SavedReview, table: Table) -> KeptReview:
    rubber, analysis, rows = table.rubber, to_json(saved.analysis).decode(), saved.decisions or []
    if not 1 <= saved.number <= len(rubber.finished):
        raise ValueError("a review of no deal")
    own = table.own_steps(saved.number, saved.seat)
    if own and saved.decisions is None:
        blank = Review.blank(rubber.finished[saved.number - 1], rubber.rules, saved.seat)
        rows = [
            (one.step, one.loss, one.is_mistake, one.idea, one.missed_idea)
            for one in reviews.loads(analysis, blank).decisions
            if one.options
        ]
    by_step = {row[0]: OwnDecision(*row, row[0] in saved.solved) for row in rows}
    decisions = [by_step[step] for step in sorted(own & by_step.keys())]
    return KeptReview(saved.number, saved.seat, analysis, decisions)
