"""`cayenne play`: a rubber against three bots, in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from cayenne.app.house_rules import HouseRules
from cayenne.app.tables import play, seats
from cayenne.app.tables.access import TableAccess
from cayenne.app.tables.bodies import GivenDeals, NewTable, SeatChoices
from cayenne.app.tables.replies import NotedTicket
from cayenne.bots.levels import FIRST_OPPONENT, GOOD_PARTNER, LEVELS
from cayenne.cli import console, files, rubbers
from cayenne.cli.console import out, say
from cayenne.cli.data import data_option
from cayenne.cli.first_run import finish_compiling
from cayenne.cli.host import Terminal, TerminalThinker, open_terminal
from cayenne.cli.options import Data, Encoding, GivenRules, house_rule_flags
from cayenne.cli.play.loop import PlayLoop
from cayenne.cli.render import narration
from cayenne.formats.words import fold, read_suit
from cayenne.refusals import BadFile
from cayenne.rules import CayenneError, Rules, Seat
from cayenne.table.names import clean_name


@house_rule_flags()
def command(
    rubber: Annotated[str | None, typer.Argument(metavar="ID", help=say("play.help.id"))] = None,
    new: Annotated[bool, typer.Option("--new", help=say("play.help.new"))] = False,
    level: Annotated[
        str,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help=say(
                "play.help.level",
                choices=", ".join(LEVELS),
                default=FIRST_OPPONENT,
                partner=GOOD_PARTNER,
            ),
        ),
    ] = "",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help=say("play.help.name"))] = "",
    pbn_file: Annotated[
        Path | None, typer.Option("--pbn", metavar="FILE", help=say("play.help.pbn"))
    ] = None,
    dealer: Annotated[
        str, typer.Option("--dealer", metavar="SEAT", help=say("play.help.dealer"))
    ] = "",
    cayenne: Annotated[
        str, typer.Option("--cayenne", metavar="SUIT", help=say("play.help.cayenne"))
    ] = "",
    encoding: Encoding = None,
    *,
    given_rules: GivenRules,
    data: Data = None,
) -> None:
    new = any((new, level, name, pbn_file, given_rules))
    if new and rubber is not None:
        raise CayenneError("play.new_or_resume")
    wanted = NewTable(
        seats=_against(level.lower()),
        name=clean_name(name),
        rules=HouseRules.of(Rules.of(given_rules)),
        deals=_given_deals(pbn_file, dealer, cayenne, encoding),
    )
    with open_terminal(data, TerminalThinker()) as terminal:
        resumed = None if new else _rubber_to_resume(terminal, rubber)
        finish_compiling()
        access = terminal.access(resumed or _make_table(terminal, wanted))
        terminal.run(seats.take_back(access, access.own_seat))
        _play(terminal, access, resumed=resumed is not None, data=data_option(data))


def _against(level: str) -> SeatChoices:
    if not level:
        return SeatChoices(N=GOOD_PARTNER, E=FIRST_OPPONENT, S="me", W=FIRST_OPPONENT)
    if level not in LEVELS:
        raise CayenneError("bot.unknown", name=level, choices=", ".join(LEVELS))
    return SeatChoices(N=level, E=level, S="me", W=level)


def _given_deals(
    path: Path | None, dealer: str, cayenne: str, encoding: str | None
) -> GivenDeals | None:
    if path is None:
        if dealer or cayenne:
            raise CayenneError("play.needs_pbn")
        return None
    seat = Seat.parse(fold(dealer)) if dealer else None
    suit = read_suit(cayenne) if cayenne else None
    return GivenDeals(pbn=files.read_deals_text(path, encoding), dealer=seat, cayenne=suit)


def _make_table(terminal: Terminal, wanted: NewTable) -> str:
    try:
        ticket = terminal.run(play.make_table(terminal.app, terminal.key, wanted, console.language))
    except BadFile as refusal:
        files.tell(refusal.problems)
        raise
    if isinstance(ticket, NotedTicket):
        files.tell(ticket.notes)
    return ticket.id


def _rubber_to_resume(terminal: Terminal, typed: str | None) -> str | None:
    if typed is None:
        # Boards and a club's rounds are resumed only when asked for by name.
        plain = (each for each in rubbers.owned(terminal) if each.length is None)
        unfinished = (each for each in plain if each.status == "playing")
        return next((each.id for each in unfinished if rubbers.is_against_bots(each)), None)
    chosen = rubbers.find(terminal, typed)
    if chosen.status == "over":
        raise CayenneError("illegal.rubber_over")
    if not rubbers.is_against_bots(chosen):
        raise CayenneError("play.shared")
    return chosen.id


def _play(terminal: Terminal, access: TableAccess, resumed: bool, data: str) -> None:
    short_id, seat = rubbers.short_id(access.table.id), access.own_seat
    opening = say("play.resumed" if resumed else "play.new", id=short_id, data=data)
    out.print(opening, style="bold", soft_wrap=True)
    narration.tell_players(access.table.record(), you=seat)
    out.print(say("play.welcome", seat=seat, partner=seat.partner))
    if not resumed and not access.table.purpose.has_given_deals:
        narration.tell_cuts(access.table.rubber)
    try:
        PlayLoop(terminal, access).play()
    except (EOFError, KeyboardInterrupt):
        out.print()
        out.print(say("play.saved", id=short_id, data=data), soft_wrap=True)
        return
    out.print()
    if winner := access.table.rubber.winner:
        out.print(say("play.won" if winner is seat.side else "play.lost"), style="bold")
    out.print(say("play.after", id=short_id, data=data), soft_wrap=True)
