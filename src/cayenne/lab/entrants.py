"""Seating bots for a match: making them by name, warming them up, timing and checking them."""

import hashlib
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from cayenne.bots import levels
from cayenne.lab.declarers import DECLARERS
from cayenne.rules import Action, Call, CayenneError, Deal, Rubber, Rules, Seat, Side, View
from cayenne.rules.hands import spell_hand

Chooser = Callable[[View], Action]
State = TypeVar("State", Deal, Rubber)


class BotFailure(CayenneError):
    """A bot raised an error, or broke a rule."""

    seat: Seat
    #: What it held and had seen, and its own traceback if it has one.
    details: str
    #: In a match, that of the board or rubber.
    number: int | None = None

    def at(self, view: View, trace: str = "") -> "BotFailure":
        history = " ".join(f"{seat}:{action}" for seat, action in view.history())
        position = f"{view.seat}:{spell_hand(view.hand)}  {history}"
        self.seat, self.details = view.seat, f"{position}\n{trace}".rstrip()
        # Python shows it, though the cause cannot come from another process.
        self.add_note(self.details)
        return self


@dataclass(frozen=True, slots=True)
class Entrant:
    """A level, `module:factory`, or `A+B`, which declares as A and plays its cards as B.

    `A/B` is a mixed pair: A sits North or East, and B is its partner.
    """

    name: str
    effort: int | None = None

    def at(self, seat: Seat) -> "Entrant":
        """The one of the pair that takes a seat."""
        first, slash, second = self.name.partition("/")
        return replace(self, name=second if slash and seat in (Seat.S, Seat.W) else first)

    def make(self, seed: int) -> Chooser:
        declarer, plus, player = self.name.partition("+")
        if not plus:
            return levels.load(self.name, seed=seed, effort=self.effort).choose
        declare = DECLARERS.get(declarer) or Entrant(declarer, self.effort).make(seed)
        play = Entrant(player, self.effort).make(seed)
        return lambda view: declare(view) if view.contract is None else play(view)


class BotTable:
    """Four bots at one table, and the processor time that each side has spent choosing.

    Every seat gets a new bot, so none can tell its partner, or the other table, what it has seen.
    """

    def __init__(self, north_south: Entrant, east_west: Entrant, number: int) -> None:
        self.seconds = dict.fromkeys(Side, 0.0)
        self._number = number
        pairs = {Side.NS: north_south, Side.EW: east_west}
        self._entrants = {seat: pairs[seat.side].at(seat) for seat in Seat}

    def play_out(self, state: State) -> State:
        with _repeatable_and_quiet(self._number):
            choosers = {
                seat: self._entrants[seat].make(_bot_seed(self._number, seat)) for seat in Seat
            }
            while (seat := state.turn) is not None:
                view = state.view(seat)
                start = time.process_time()
                action = _ask(self._entrants[seat], choosers[seat], view)
                self.seconds[seat.side] += time.process_time() - start
                state = _apply(self._entrants[seat], state, view, action)
        return state


def warm_up(pair: Entrant, contracts: tuple[Call, ...], rules: Rules | None = None) -> None:
    """Have each bot of a pair play one seat of each contract, off the clock, once a process.

    With `rules` there is a rubber around the deals, and the bots declare too.
    """
    for seat in Side.NS.seats:
        _warm_up_one(pair.at(seat), contracts, rules)


@cache
def _warm_up_one(entrant: Entrant, contracts: tuple[Call, ...], rules: Rules | None) -> None:
    # A fault is left for the match to find, which can say how to reproduce it.
    with _repeatable_and_quiet(0), suppress(BotFailure):
        for contract in contracts:
            choose = replace(entrant, effort=1).make(0)
            rubber = Rubber.new(rules or Rules(), seed=0)
            score, deal = rubber.score if rules else None, rubber.deal
            if rules:
                _ask(entrant, choose, rubber.view(deal.dealer))
            deal = deal.apply(contract)
            while (seat := deal.turn) is not None:
                view, action = deal.view(seat, score, rubber.rules), deal.legal_actions()[0]
                if seat is deal.dealer:
                    action = _ask(entrant, choose, view)
                deal = _apply(entrant, deal, view, action)


def _bot_seed(number: int, seat: Seat) -> int:
    """The match's seed has no part in it, so a bot can learn nothing of the shuffle from it."""
    digest = hashlib.blake2b(f"bot/{number}/{seat}".encode(), digest_size=4).digest()
    return int.from_bytes(digest)


@contextmanager
def _repeatable_and_quiet(number: int) -> Iterator[None]:
    """Make a bot's `random.choice` repeatable, and keep its `print` out of the results."""
    state = random.getstate()
    random.seed(number)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        random.setstate(state)


def _ask(entrant: Entrant, choose: Chooser, view: View) -> Action:
    try:
        return choose(view)
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        bots_own = error.__traceback__ and error.__traceback__.tb_next
        raise BotFailure(
            "arena.bot_failed",
            name=entrant.name,
            cause=f"{type(error).__name__}: {error}",
            place=f"{place.filename}:{place.lineno}",
        ).at(view, "".join(traceback.format_exception(type(error), error, bots_own))) from error


def _apply(entrant: Entrant, state: State, view: View, action: Action) -> State:
    try:
        return state.apply(action)
    except CayenneError as error:
        raise BotFailure(
            "arena.bot_illegal",
            name=entrant.name,
            action=repr(action),
            legal=" ".join(map(str, state.legal_actions())),
        ).at(view) from error
