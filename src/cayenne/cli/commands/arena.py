"""`cayenne arena`: which of two or more bots is the better, and by how much."""

import itertools
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from cayenne import extras
from cayenne.cli import console, files
from cayenne.cli.console import say
from cayenne.cli.options import Encoding, GivenRules, Jobs, Json, house_rule_flags
from cayenne.cli.render import matches
from cayenne.formats import pbn
from cayenne.lab import arena
from cayenne.lab.arena import own_deals
from cayenne.lab.arena.journal import Journal
from cayenne.lab.arena.outputs import Outputs
from cayenne.lab.arena.round_robin import Standings
from cayenne.lab.entrants import BotFailure, Entrant
from cayenne.rules import CayenneError, Deal, Rules

Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help=say("arena.help.scheduler"))
]


@house_rule_flags()
def command(
    first: Annotated[str, typer.Argument(metavar="FIRST", help=say("arena.help.first"))],
    second: Annotated[str, typer.Argument(metavar="SECOND", help=say("arena.help.second"))],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="MORE...", help=say("arena.help.more"))
    ] = None,
    boards: Annotated[
        int | None,
        typer.Option(
            "--boards",
            min=1,
            metavar="N",
            help=say("arena.help.boards", boards=arena.DEFAULT_BOARDS),
        ),
    ] = None,
    contracts: Annotated[
        str | None,
        typer.Option("--contracts", metavar="trumps,grand,null", help=say("arena.help.contracts")),
    ] = None,
    declare: Annotated[bool, typer.Option("--declare", help=say("arena.help.declare"))] = False,
    deals: Annotated[
        Path | None, typer.Option("--deals", metavar="FILE", help=say("arena.help.deals"))
    ] = None,
    encoding: Encoding = None,
    rubbers: Annotated[
        int | None, typer.Option("--rubbers", min=1, metavar="N", help=say("arena.help.rubbers"))
    ] = None,
    *,
    given_rules: GivenRules,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help=say("arena.help.seed"))
    ] = None,
    start: Annotated[
        int, typer.Option("--start", min=1, metavar="N", help=say("arena.help.start"))
    ] = 1,
    effort: Annotated[
        list[int] | None,
        typer.Option("--effort", min=1, metavar="N", help=say("arena.help.effort")),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help=say("arena.help.out"))
    ] = None,
    records: Annotated[
        Path | None, typer.Option("--records", metavar="FOLDER", help=say("arena.help.records"))
    ] = None,
    journal: Annotated[
        Path | None, typer.Option("--journal", metavar="FILE", help=say("arena.help.journal"))
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    rules = Rules.of(given_rules)
    names = [first, second, *(more or ())]
    entrants = _entrants(names, effort or [])
    if out and journal and out.resolve() == journal.resolve():
        raise CayenneError("arena.out_is_journal")
    if seed is None and journal:
        seed = Journal(journal).last_seed
    seed = secrets.randbits(32) if seed is None else seed
    given = None if deals is None else _read_deals(deals, encoding, seed)
    chosen = arena.choose_match(
        boards, rubbers, declare=declare, contracts=contracts, deals=given, rules=rules, start=start
    )
    options = {"--declare": declare, "--contracts": contracts, "--deals": deals}
    options |= {"--encoding": encoding}
    for rule, choice in rules.departures().items():
        options["--" + rule.name.replace("_", "-")] = choice
    contest = _Contest(
        chosen=chosen,
        start=start,
        seed=seed,
        options=[word for flag, value in options.items() for word in _words(flag, value)],
        jobs=jobs,
        scheduler=scheduler,
        journal=journal,
        outputs=Outputs(out, records, names),
        standings=Standings(),
    )
    pairs = list(itertools.combinations(entrants, 2))
    with console.progress(say("arena.playing"), chosen.size * len(pairs)) as advance:
        results = [contest.play(*pair, advance) for pair in pairs]
    _report(contest, results, as_json)
    contest.outputs.write_rows()


def _read_deals(path: Path, encoding: str | None, seed: int) -> tuple[Deal, ...]:
    try:
        deals, notes = own_deals.parse(files.read_deals_text(path, encoding), seed)
    except pbn.NoDeals as refusal:
        files.tell(map(console.word, refusal.notes))
        raise
    files.tell(map(console.word, notes))
    return deals


def _words(flag: str, value: object) -> list[str]:
    return [] if not value else [flag] if value is True else [flag, str(value)]


def _entrants(names: list[str], efforts: list[int]) -> list[Entrant]:
    if len(efforts) not in (0, 1, len(names)):
        raise CayenneError("arena.efforts" if len(names) == 2 else "arena.efforts_of_many")
    if len(names) > 2 and len(set(names)) < len(names):
        raise CayenneError("arena.named_twice", name=max(names, key=names.count))
    return list(map(Entrant, names, itertools.cycle(efforts or [None])))


@dataclass(frozen=True)
class _Contest:
    """What all the matches of one command share."""

    chosen: arena.Chosen
    start: int
    seed: int
    #: The other words that a command needs, to play one of these boards or rubbers again.
    options: list[str]
    jobs: int | None
    scheduler: str | None
    journal: Path | None
    outputs: Outputs
    standings: Standings

    def play(self, first: Entrant, second: Entrant, advance: Callable[[int], None]) -> arena.Match:
        try:
            return self.chosen.play(
                first.name,
                second.name,
                seed=self.seed,
                start=self.start,
                effort=(first.effort, second.effort),
                jobs=self.jobs,
                scheduler=self.scheduler,
                journal=self.journal,
                advance=advance,
                each=self._add,
            )
        except BotFailure as failure:
            self._explain(failure, first, second)
            raise typer.Exit(console.BAD_INPUT) from None

    def _add(self, played: arena.Duplicate[Any]) -> None:
        for keeper in (self.outputs, self.standings):
            match self.chosen.kind:
                case "boards":
                    keeper.add_board(played)
                case "calls":
                    keeper.add_calls(played)
                case "rubbers":
                    keeper.add_rubber(played)

    def _explain(self, failure: BotFailure, first: Entrant, second: Entrant) -> None:
        key = "rubber" if self.chosen.kind == "rubbers" else "board"
        words = ["arena", first.name, second.name, f"--{key}s", "1"]
        words += ["--start", str(failure.number), "--seed", str(self.seed), *self.options]
        if first.effort:
            words += ["--effort", str(first.effort), "--effort", str(second.effort)]
        console.complain(failure.reason)
        lines = [
            say(f"arena.failed_in.{key}", number=failure.number, seat=failure.seat),
            failure.details,
            say("arena.reproduce", command=f"{console.program()} {extras.shell_line(*words)}"),
        ]
        console.err.print(console.plain("\n".join(lines)), soft_wrap=True)


def _report(contest: _Contest, results: list[arena.Match], as_json: bool) -> None:
    kind = contest.chosen.kind
    standings = contest.standings.best_first(of_rubbers=kind == "rubbers")
    if len(results) == 1 and as_json:
        console.print_json(_json(results[0]))
    elif as_json:
        everything = {"standings": [*map(asdict, standings)], "matches": [*map(_json, results)]}
        console.print_json({"seed": contest.seed, **everything})
    elif len(results) == 1:
        matches.print_match(results[0])
    else:
        for match in results:
            matches.print_match(match)
            console.out.print()
        matches.print_standings(standings, kind)


def _json(match: arena.Match) -> dict[str, object]:
    """Each board's result is for `--out`."""
    return {key: value for key, value in asdict(match).items() if key != "edges"}
