"""`cayenne replay`: check a rubber record, and step through it."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from cayenne.cli import console, files
from cayenne.cli.console import out, say
from cayenne.cli.options import Encoding
from cayenne.cli.render import drawing, narration
from cayenne.formats.words import by_word, fold
from cayenne.rules import CayenneError, Deal, ScoredDeal, Seat

_KEYS = {"": "forward"} | by_word(
    {
        "back": "b back 戻る もどる",
        "next": "n next 次 つぎ",
        "quit": "q quit exit 終了 おわり",
    }
)


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("replay.help.file"))],
    deal: Annotated[
        int | None, typer.Option("--deal", min=1, metavar="N", help=say("replay.help.deal"))
    ] = None,
    check: Annotated[bool, typer.Option("--check", help=say("replay.help.check"))] = False,
    encoding: Encoding = None,
) -> None:
    record = files.read_record(file, encoding)
    if deal is not None and deal > len(record.finished):
        raise CayenneError("replay.no_deal", number=deal, count=len(record.finished))
    out.print(say("replay.sound", count=len(record.finished)), style="bold")
    score = record.score
    if score.winner is not None:
        out.print(say("replay.winner", side=score.winner, margin=score.margin))
    elif len(record.finished) != record.length:
        out.print(say("replay.unfinished"), drawing.score(score))
    if check:
        return
    narration.tell_players(record)
    numbered = [each for each in enumerate(record.finished, start=1) if deal in (None, each[0])]
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            _step_through(numbered)
        return
    for number, scored in numbered:
        _tell_opening(number, scored)
        narration.tell_actions(scored.deal)
        narration.tell_result(scored)


def _tell_opening(number: int, scored: ScoredDeal) -> None:
    narration.tell_start(number, scored.deal, scored.result.before)
    narration.tell_hands(scored.deal.start())


def _step_through(numbered: Sequence[tuple[int, ScoredDeal]]) -> None:
    """A step is a deal's declaration, or one of its tricks."""
    steps = [
        (number, scored, tricks)
        for number, scored in numbered
        for tricks in range(len(scored.deal.tricks) + 1)
    ]
    place = 0
    while place < len(steps):
        number, scored, tricks = steps[place]
        _tell_step(number, scored, tricks)
        while (key := _KEYS.get(fold(console.ask(say("replay.ask"))))) is None:
            pass
        if key == "quit":
            return
        to_next_deal = len(scored.deal.tricks) + 1 - tricks
        place = max(place + {"forward": 1, "back": -1, "next": to_next_deal}[key], 0)


def _tell_step(number: int, scored: ScoredDeal, tricks: int) -> None:
    deal = _after_tricks(scored.deal, tricks)
    if not tricks:
        _tell_opening(number, scored)
        narration.tell_actions(deal)
        return
    out.print()
    out.print(drawing.complete_trick(deal, tricks))
    if not deal.is_over:
        narration.tell_hands(deal)
    if deal == scored.deal:
        narration.tell_result(scored)


def _after_tricks(finished: Deal, tricks: int) -> Deal:
    deal = finished.start()
    for _, action in list(finished.history())[: len(finished.calls) + len(Seat) * tricks]:
        deal = deal.apply(action)
    return deal
