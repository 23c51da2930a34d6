"""Asking for deals one by one, as they are played."""

import re
import sys
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from cayenne.cli import console
from cayenne.cli.console import say
from cayenne.cli.render.pads import deal_text, rubber_heading
from cayenne.formats.sheet.cells import SIDES, read_honours, read_tricks
from cayenne.formats.sheet.columns import fold_heading
from cayenne.formats.words import by_word, fold, read_contract, read_suit
from cayenne.pad import edits
from cayenne.pad.pad import Pad, PadRubber, Seating, WithoutHonours
from cayenne.rules import (
    CONTRACTS,
    Call,
    CayenneError,
    Outcome,
    ParseError,
    Rules,
    Score,
    Side,
    Suit,
    multiplier,
)
from cayenne.rules.cards import HAND_SIZE
from cayenne.rules.prospects import tricks_for_game
from cayenne.rules.score import by_side
from cayenne.rules.scoring import HONOUR_COUNT

Answer = TypeVar("Answer")

_BOTH_COUNTS = re.compile(r"(\d+)\s*[-–−ー:対]\s*(\d+)")
_SIDE_AND_COUNT = re.compile(r"([^\W\d]\D*)(\d.*)")


class _Undo(Exception):
    pass


class _Redo(Exception):
    pass


_ORDERS: dict[str, type[Exception]] = by_word(
    {
        _Undo: "u undo 戻す もどす 取り消し",
        _Redo: "r redo やり直す やり直し やりなおす やりなおし",
        EOFError: "q quit exit 終了 おわり",
    }
)


def ask_deals(rules: Rules) -> tuple[Pad, bool]:
    """The pad once the scorer quits, and whether all that was piped in could be read."""
    prompts = _Prompts()
    pads = [Pad((PadRubber(Seating(rules=rules)),))]
    undone: list[Pad] = []
    _tell(say("sheet.ask.welcome"))
    while True:
        try:
            pads.append(prompts.add_deal(pads[-1]))
            undone.clear()
        except _Undo:
            if prompts.in_deal:
                continue
            if len(pads) > 1:
                undone.append(pads.pop())
                _tell_undone(undone[-1])
            else:
                _tell(say("sheet.ask.nothing_to_undo"))
        except _Redo:
            if undone:
                pads.append(undone.pop())
                _tell(say("pad.ask.redone"))
                _tell(_last_deal(pads[-1]))
            else:
                _tell(say("pad.nothing_to_redo"))
        except (EOFError, KeyboardInterrupt):
            _tell("")
            if prompts.in_deal:
                console.err.print(say("sheet.ask.dropped"), style="yellow")
            return pads[-1], sys.stdin.isatty() or not prompts.in_deal


def _tell(text: str, style: str | None = None) -> None:
    console.out.print(text, style=style, soft_wrap=True)


def _last_deal(pad: Pad) -> str:
    rubber = pad.rubbers[-1]
    return deal_text(rubber, len(rubber.outcomes) - 1, rubber.tally().results[-1])


def _tell_undone(undone: Pad) -> None:
    _tell(say("pad.ask.undone"))
    _tell(_last_deal(undone).splitlines()[0])
    if undone.rubbers[-1].tally().score.winner is not None:
        _tell(say("pad.reopened", rubber=len(undone.rubbers)))


class _Prompts:
    def __init__(self) -> None:
        #: Whether part of a deal has been answered.
        self.in_deal = False

    def add_deal(self, pad: Pad) -> Pad:
        if pad.rubbers[-1].tally().score.winner is not None:
            pad = edits.add_rubber(pad, pad.rubbers[-1].next_seating())
        rubber = pad.rubbers[-1]
        index = len(rubber.outcomes)
        _tell("")
        if index == 0:
            _tell(rubber_heading(len(pad.rubbers), rubber), "bold")
        _tell(say("sheet.ask.deal", number=index + 1), "bold")

        self.in_deal = False
        cayenne = _ask("sheet.ask.cayenne", read_suit)
        self.in_deal = True
        _tell_multipliers(cayenne)
        contract = _ask("sheet.ask.contract", read_contract)
        _tell_needs(rubber.tally().score, contract, cayenne, rubber.seating.rules)
        while True:
            tricks = _ask("sheet.ask.tricks", lambda t: _counts(t, read_tricks, HAND_SIZE))
            try:
                outcome = _ask_honours(cayenne, contract, tricks, rubber.seating.rules)
                pad = edits.add_deal(pad, outcome)
            except CayenneError as error:
                console.complain(error.reason)
            else:
                _tell(_last_deal(pad))
                return pad


def _ask_honours(cayenne: Suit, contract: Call, tricks: tuple[int, int], rules: Rules) -> Outcome:
    """The deal, with its honours if they can score."""
    if not contract.trumps:
        return Outcome(cayenne, contract, tricks)
    if not any(rules.honour_scale):
        return WithoutHonours(cayenne, contract, tricks)
    honours = _ask("sheet.ask.honours", lambda t: _counts(t, read_honours, HONOUR_COUNT))
    return Outcome(cayenne, contract, tricks, honours)


def _tell_multipliers(cayenne: Suit) -> None:
    worth = {call: multiplier(call, cayenne) for call in CONTRACTS}
    ranked = sorted(worth, key=lambda call: (call.trumps is None, -worth[call]))
    _tell("  " + "   ".join(f"{say(f'call.{call}')} ×{worth[call]}" for call in ranked))


def _tell_needs(score: Score, contract: Call, cayenne: Suit, rules: Rules) -> None:
    ns, ew = (tricks_for_game(points, contract, cayenne, rules) for points in score.points)
    key = "sheet.ask.needs_null" if contract is Call.NULL else "sheet.ask.needs"
    _tell("  " + say(key, ns=ns, ew=ew))


def _ask(question: str, read: Callable[[str], Answer]) -> Answer:
    while True:
        text = console.ask(say(question) + " ")
        if order := _ORDERS.get(fold(text)):
            raise order
        try:
            if text:
                return read(text)
        except CayenneError as error:
            console.complain(error.reason)


def _counts(text: str, read: Callable[[str], int], total: int) -> tuple[int, int]:
    """NS's and EW's counts from `8`, `EW 5` or `8-5`."""
    text = unicodedata.normalize("NFKC", text)
    if both := _BOTH_COUNTS.fullmatch(text):
        return read(both[1]), read(both[2])
    side = Side.NS
    if named := _SIDE_AND_COUNT.fullmatch(text):
        if fold_heading(named[1]) not in SIDES:
            raise ParseError("parse.side", text=named[1].strip())
        side, text = SIDES[fold_heading(named[1])], named[2]
    count = read(text)
    return by_side(side, count, total - count)
