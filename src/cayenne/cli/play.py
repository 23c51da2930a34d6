"""`cayenne play`: a rubber against three bots, in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from cayenne.bots.levels import DEFAULT_LEVEL, LEVELS
from cayenne.cli import narration, rubbers
from cayenne.cli.console import out, say
from cayenne.cli.options import Data, EarlyStop, Honours, LateHonours, house_rules
from cayenne.cli.play_loop import Game
from cayenne.rules import CayenneError, Deal
from cayenne.rules.house import STANDARD_RULES
from cayenne.table.sitting import Sitting
from cayenne.table.store import Store


def command(
    rubber: Annotated[str | None, typer.Argument(metavar="ID", help=say("play.help.id"))] = None,
    new: Annotated[bool, typer.Option("--new", help=say("play.help.new"))] = False,
    level: Annotated[
        str,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help=say("play.help.level", choices=", ".join(LEVELS), default=DEFAULT_LEVEL),
        ),
    ] = "",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help=say("play.help.name"))] = "",
    pbn: Annotated[
        Path | None, typer.Option("--pbn", metavar="FILE", help=say("play.help.pbn"))
    ] = None,
    honours: Honours = "",
    late_honours: LateHonours = "",
    early_stop: EarlyStop = False,
    data: Data = None,
) -> None:
    new = any((new, level, name, pbn, honours, late_honours, early_stop))
    if new and rubber is not None:
        raise CayenneError("play.new_or_resume")
    rules = house_rules(
        honours or STANDARD_RULES.honours, late_honours or STANDARD_RULES.late_honours, early_stop
    )
    deals = () if pbn is None else _given_deals(pbn)
    with Store(data) as store:
        key = store.owner_key()
        table_id = None if new else _rubber_to_resume(store, rubber)
        if table_id is None:
            sitting = Sitting.new(store, key, rules, level.lower() or DEFAULT_LEVEL, name, deals)
        else:
            sitting = Sitting(store, key, table_id)
            sitting.take_back()
        _play(sitting, resumed=table_id is not None)


def _given_deals(path: Path) -> tuple[Deal, ...]:
    raise NotImplementedError


def _rubber_to_resume(store: Store, typed: str | None) -> str | None:
    if typed is None:
        unfinished = (each for each in rubbers.owned(store) if each.status == "playing")
        return next((each.id for each in unfinished if rubbers.is_against_bots(each)), None)
    chosen = rubbers.find(store, typed)
    if chosen.status == "over":
        raise CayenneError("illegal.rubber_over")
    if not rubbers.is_against_bots(chosen):
        raise CayenneError("play.shared")
    return chosen.id


def _play(sitting: Sitting, resumed: bool) -> None:
    short_id, seat = rubbers.short_id(sitting.table.id), sitting.seat
    out.print(say("play.resumed" if resumed else "play.new", id=short_id), style="bold")
    narration.tell_players(sitting.table.record(), you=seat)
    out.print(say("play.welcome", seat=seat, partner=seat.partner))
    try:
        Game(sitting).play()
    except (EOFError, KeyboardInterrupt):
        out.print()
        out.print(say("play.saved", id=short_id))
        return
    won = sitting.table.rubber.winner is seat.side
    out.print()
    out.print(say("play.won" if won else "play.lost"), style="bold")
    out.print(say("play.after", id=short_id))
