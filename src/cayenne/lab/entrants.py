"""Seating bots for a match: making them by name, warming them up, timing and checking them."""

import hashlib
import random
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from cayenne.bots import Bot, levels
from cayenne.bots.weights import BadWeights
from cayenne.lab.declarers import DECLARERS
from cayenne.lab.given import Given
from cayenne.rules import Action, Call, CayenneError, Deal, Rubber, Rules, Seat, Side, View
from cayenne.rules.hands import spell_hand

Chooser = Callable[[View], Action]
State = TypeVar("State", Deal, Rubber)
_One = str | Bot | Callable[..., Bot]
#: A name, a bot, or what makes one; or two of those, to declare and to play.
Contestant = _One | tuple[_One, _One]

_QUOTED_OR_ONE = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|.""")
#: The warm-ups done in this process, as text, which keeps no caller's bot alive.
_warmed: set[str] = set()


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
    #: What Python gave in place of a name: a bot, or one to declare and one to play.
    source: "Given | tuple[Entrant, Entrant] | None" = None

    @classmethod
    def of(cls, bot: Contestant, effort: int | None, seen: dict[int, Given]) -> "Entrant":
        """`seen` is shared by a match's bots, so that one that comes twice is known as the same."""
        if isinstance(bot, str):
            return cls(bot, effort)
        if isinstance(bot, tuple) and len(bot) == 2 and not hasattr(bot, "choose"):
            declarer, player = (cls.of(part, effort, seen) for part in bot)
            return cls(f"{declarer.name}+{player.name}", effort, (declarer, player))
        given = seen.setdefault(id(bot), Given(bot))
        return cls(given.name, effort, given)

    def at(self, seat: Seat) -> "Entrant":
        """The one of the pair that takes a seat."""
        if isinstance(self.source, tuple):
            return replace(self, source=(self.source[0].at(seat), self.source[1].at(seat)))
        halves = self._halves("/")
        return halves[seat in (Seat.S, Seat.W)] if halves else self

    @property
    def player(self) -> "Entrant":
        """The one that plays the cards."""
        halves = self._halves("+")
        return halves[1].player if halves else self

    def make(self, seed: int) -> Chooser:
        if isinstance(self.source, Given):
            return self.source.make(seed, self.effort).choose
        if not (halves := self._halves("+")):
            return levels.load(self.name, seed=seed, effort=self.effort).choose
        declarer, player = halves
        declare = (not declarer.source and DECLARERS.get(declarer.name)) or declarer.make(seed)
        play = player.make(seed)
        return lambda view: declare(view) if view.contract is None else play(view)

    def _halves(self, sign: str) -> "tuple[Entrant, ...]":
        if isinstance(self.source, tuple):
            return tuple(replace(half, effort=self.effort) for half in self.source)
        if self.source:
            return ()
        return tuple(Entrant(half, self.effort) for half in _parted(self.name, sign))


def _parted(name: str, sign: str) -> tuple[str, ...]:
    """Both sides of the first such sign. One in a bot's parameters, as in a path, parts nothing."""
    depth = 0
    for found in _QUOTED_OR_ONE.finditer(name):
        depth += (found[0] == "(") - (found[0] == ")")
        if found[0] == sign and depth == 0:
            return name[: found.start()], name[found.end() :]
    return ()


class BotTable:
    """Four bots at one table, and the processor time that each side has spent choosing.

    Every seat gets a new bot, so none can tell its partner, or the other table, what it has seen.
    """

    def __init__(self, north_south: Entrant, east_west: Entrant, number: int) -> None:
        self.seconds = dict.fromkeys(Side, 0.0)
        self._number = number
        pairs = {Side.NS: north_south, Side.EW: east_west}
        self._entrants = {seat: pairs[seat.side].at(seat) for seat in Seat}
        self._choosers: dict[Seat, Chooser] = {}

    @property
    def card_players(self) -> list[Entrant]:
        return [entrant.player for entrant in self._entrants.values()]

    def play_out(self, state: State, *, calls_only: bool = False) -> State:
        with _repeatable_and_quiet(self._number):
            self._choosers = self._choosers or {
                seat: self._entrants[seat].make(_bot_seed(self._number, seat)) for seat in Seat
            }
            while (seat := state.turn) is not None:
                view = state.view(seat)
                if calls_only and view.contract is not None:
                    break
                start = time.process_time()
                action = _ask(self._entrants[seat], self._choosers[seat], view)
                self.seconds[seat.side] += time.process_time() - start
                state = _apply(self._entrants[seat], state, view, action)
        return state


def warm_up(pair: Entrant, contracts: tuple[Call, ...], rules: Rules | None = None) -> None:
    """Have each bot of a pair play one seat of each contract, off the clock, once a process.

    With `rules` there is a rubber around the deals, and the bots declare too.
    """
    for seat in Side.NS.seats:
        entrant = pair.at(seat)
        if (key := repr((entrant, contracts, rules))) not in _warmed:
            _warm_up_one(entrant, contracts, rules)
            _warmed.add(key)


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
    except BadWeights:
        raise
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
