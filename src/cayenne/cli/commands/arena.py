"""`cayenne arena`: which of two or more bots is the better, and by how much."""

import itertools
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cayenne import extras
from cayenne.cli import console
from cayenne.cli.console import say
from cayenne.cli.options import GivenRules, Jobs, Json, house_rule_flags
from cayenne.cli.render import matches
from cayenne.lab import arena
from cayenne.lab.arena.journal import Journal
from cayenne.lab.arena.outputs import Outputs
from cayenne.lab.arena.round_robin import Standings
from cayenne.lab.entrants import BotFailure, Entrant
from cayenne.rules import CayenneError, Deal, Rubber, Rules
from cayenne.rules.house import STANDARD_RULES

_DEFAULT_BOARDS = 200

Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help=say("arena.help.scheduler"))
]


@house_rule_flags()
def command(
    first: Annotated[str, typer.Argument(metavar="FIRST", help=say("arena.help.first"))],
    second: Annotated[str, typer.Argument(metavar="SECOND", help=say("arena.help.second"))],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[MORE]...", help=say("arena.help.more"))
    ] = None,
    boards: Annotated[
        int | None,
        typer.Option(
            "--boards", min=1, metavar="N", help=say("arena.help.boards", boards=_DEFAULT_BOARDS)
        ),
    ] = None,
    contracts: Annotated[
        str | None,
        typer.Option("--contracts", metavar="trumps,grand,null", help=say("arena.help.contracts")),
    ] = None,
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
    if rubbers is not None and (boards is not None or contracts is not None):
        raise CayenneError("arena.boards_or_rubbers")
    if rubbers is None and rules != STANDARD_RULES:
        raise CayenneError("arena.rules_need_rubbers")
    names = [first, second, *(more or ())]
    entrants = _entrants(names, effort or [])
    if out and journal and out.resolve() == journal.resolve():
        raise CayenneError("arena.out_is_journal")
    if seed is None and journal:
        seed = Journal(journal).last_seed
    kinds = contracts.lower().replace(",", " ").split() if contracts else list(arena.KINDS)
    contest = _Contest(
        of_rubbers=rubbers is not None,
        count=rubbers or boards or _DEFAULT_BOARDS,
        start=start,
        seed=secrets.randbits(32) if seed is None else seed,
        kinds=kinds,
        rules=rules,
        jobs=jobs,
        scheduler=scheduler,
        journal=journal,
        outputs=Outputs(out, records, names),
        standings=Standings(),
    )
    pairs = list(itertools.combinations(entrants, 2))
    with console.progress(say("arena.playing"), contest.count * len(pairs)) as advance:
        results = [contest.play(*pair, advance) for pair in pairs]
    _report(contest, results, as_json)
    contest.outputs.write_rows()


def _entrants(names: list[str], efforts: list[int]) -> list[Entrant]:
    if len(efforts) not in (0, 1, len(names)):
        raise CayenneError("arena.efforts" if len(names) == 2 else "arena.efforts_of_many")
    if len(names) > 2 and len(set(names)) < len(names):
        raise CayenneError("arena.named_twice", name=max(names, key=names.count))
    return list(map(Entrant, names, itertools.cycle(efforts or [None])))


@dataclass(frozen=True)
class _Contest:
    """What all the matches of one command share."""

    of_rubbers: bool
    count: int
    start: int
    seed: int
    kinds: list[str]
    rules: Rules
    jobs: int | None
    scheduler: str | None
    journal: Path | None
    outputs: Outputs
    standings: Standings

    def play(
        self, first: Entrant, second: Entrant, advance: Callable[[int], None]
    ) -> arena.BoardMatch | arena.RubberMatch:
        play: Callable[..., arena.BoardMatch | arena.RubberMatch] = (
            partial(arena.play_rubbers, rubbers=self.count, rules=self.rules, each=self._add_rubber)
            if self.of_rubbers
            else partial(
                arena.play_boards, boards=self.count, contracts=self.kinds, each=self._add_board
            )
        )
        try:
            return play(
                first.name,
                second.name,
                seed=self.seed,
                start=self.start,
                effort=(first.effort, second.effort),
                jobs=self.jobs,
                scheduler=self.scheduler,
                journal=self.journal,
                advance=advance,
            )
        except BotFailure as failure:
            self._explain(failure, first, second)
            raise typer.Exit(console.BAD_INPUT) from None

    def _add_board(self, played: arena.Duplicate[Deal]) -> None:
        self.outputs.add_board(played)
        self.standings.add_board(played)

    def _add_rubber(self, played: arena.Duplicate[Rubber]) -> None:
        self.outputs.add_rubber(played)
        self.standings.add_rubber(played)

    def _explain(self, failure: BotFailure, first: Entrant, second: Entrant) -> None:
        words = ["arena", first.name, second.name, "--rubbers" if self.of_rubbers else "--boards"]
        words += ["1", "--start", str(failure.number), "--seed", str(self.seed)]
        if set(self.kinds) != set(arena.KINDS):
            words += ["--contracts", ",".join(self.kinds)]
        for rule, choice in self.rules.departures().items():
            flag = "--" + rule.name.replace("_", "-")
            words += [flag] if rule.is_switch else [flag, str(choice)]
        if first.effort:
            words += ["--effort", str(first.effort), "--effort", str(second.effort)]
        key = "rubber" if self.of_rubbers else "board"
        console.complain(failure.reason)
        lines = [
            say(f"arena.failed_in.{key}", number=failure.number, seat=failure.seat),
            failure.details,
            say("arena.reproduce", command=f"{console.program()} {extras.shell_line(*words)}"),
        ]
        console.err.print(console.plain("\n".join(lines)), soft_wrap=True)


def _report(
    contest: _Contest, results: list[arena.BoardMatch | arena.RubberMatch], as_json: bool
) -> None:
    standings = contest.standings.best_first(of_rubbers=contest.of_rubbers)
    if len(results) == 1 and as_json:
        console.print_json(asdict(results[0]))
    elif as_json:
        everything = {"standings": [*map(asdict, standings)], "matches": [*map(asdict, results)]}
        console.print_json({"seed": contest.seed, **everything})
    elif len(results) == 1:
        matches.print_match(results[0])
    else:
        for match in results:
            matches.print_match(match)
            console.out.print()
        matches.print_standings(standings, of_rubbers=contest.of_rubbers)
