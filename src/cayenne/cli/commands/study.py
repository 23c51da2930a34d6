"""`cayenne study`: play many rubbers, and report on the game's open questions."""

import importlib.util
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cayenne import extras
from cayenne.bots.levels import DEFAULT_EFFORT
from cayenne.cli import console
from cayenne.cli.commands.arena import Scheduler
from cayenne.cli.console import say
from cayenne.cli.options import GivenRules, Jobs, Json, house_rule_flags
from cayenne.lab.parallel import run_in_parallel
from cayenne.lab.study.plan import StudyPlan
from cayenne.lab.study.playing import play
from cayenne.rules import Rules
from cayenne.rules.house import PAD_RULES

if TYPE_CHECKING:
    from cayenne.lab.study.journal import Journal

# The slower bots play this many times fewer rubbers, unless told otherwise.
_FEWER = 10


@house_rule_flags(PAD_RULES)
def command(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=say("study.help.bot"))] = "club",
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help=say("study.help.out"))] = Path(
        "study"
    ),
    rubbers: Annotated[
        int, typer.Option("--rubbers", min=1, metavar="N", help=say("study.help.rubbers"))
    ] = 1000,
    *,
    given_rules: GivenRules,
    weaker: Annotated[
        str, typer.Option("--weaker", metavar="BOT", help=say("study.help.weaker"))
    ] = "casual",
    second: Annotated[
        str, typer.Option("--second", metavar="BOT", help=say("study.help.second"))
    ] = "expert+club",
    second_rubbers: Annotated[
        int | None,
        typer.Option("--second-rubbers", min=0, metavar="N", help=say("study.help.second_rubbers")),
    ] = None,
    thumb_rubbers: Annotated[
        int | None,
        typer.Option("--thumb-rubbers", min=0, metavar="N", help=say("study.help.thumb_rubbers")),
    ] = None,
    effort: Annotated[
        int, typer.Option("--effort", min=1, metavar="N", help=say("study.help.effort"))
    ] = DEFAULT_EFFORT,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help=say("study.help.seed"))] = 1,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    from cayenne.lab.study.journal import Journal

    if importlib.util.find_spec("matplotlib") is None:
        raise extras.missing("plot")
    plan = StudyPlan(
        bot=bot,
        rubbers=rubbers,
        second=second,
        second_rubbers=rubbers // _FEWER if second_rubbers is None else second_rubbers,
        weaker=weaker,
        thumb_rubbers=rubbers // _FEWER if thumb_rubbers is None else thumb_rubbers,
        effort=effort,
        rules=Rules.of(given_rules),
        seed=seed,
    )
    journal = Journal(out)
    _play(plan, journal, jobs, scheduler)
    _report(plan, journal, out, as_json)


def _play(plan: StudyPlan, journal: "Journal", jobs: int | None, scheduler: str | None) -> None:
    pieces = plan.pieces()
    waiting = [piece for piece in pieces if piece not in journal.notes]
    if done := len(pieces) - len(waiting):
        _tell(say("study.resuming", done=f"{done:,}", total=f"{len(pieces):,}"))
    try:
        with console.progress(say("arena.playing"), len(pieces), done) as advance:
            for _, note in run_in_parallel(play, waiting, jobs=jobs, scheduler=scheduler):
                journal.add(note)
                advance(1)
    except KeyboardInterrupt:
        _tell(say("study.stopped"))
        raise


def _report(plan: StudyPlan, journal: "Journal", folder: Path, as_json: bool) -> None:
    from cayenne.lab.study import figures
    from cayenne.lab.study.report import Report
    from cayenne.lab.study.wording import Wording

    found, words = figures.measure(plan, journal), Wording(console.language)
    report = folder / f"report-{console.language}.html"
    files = {
        report: Report(plan, found, words).html(),
        folder / "figures.csv": figures.as_csv(found),
        folder / "figures.json": json.dumps(figures.as_json(plan, found), indent=2) + "\n",
    }
    for path, text in files.items():
        path.write_bytes(text.encode())
    if as_json:
        console.print_json(figures.as_json(plan, found))
    else:
        for text in (*words.answers(plan, found).values(), say("study.written", path=report)):
            console.out.print(console.plain(text), end="\n\n", soft_wrap=True)


def _tell(text: str) -> None:
    console.err.print(text, soft_wrap=True)
