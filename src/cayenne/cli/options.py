"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, cast

import typer

from cayenne.cli.console import say
from cayenne.rules import Rules

Data = Annotated[Path | None, typer.Option("--data", metavar="DIR", help=say("cli.data"))]
Json = Annotated[bool, typer.Option("--json", help=say("cli.json"))]
Jobs = Annotated[int | None, typer.Option("--jobs", min=1, metavar="N", help=say("cli.jobs"))]
Honours = Annotated[
    str, typer.Option("--honours", metavar="standard|scarne", help=say("cli.honours"))
]
LateHonours = Annotated[
    str, typer.Option("--late-honours", metavar="count|void", help=say("cli.late_honours"))
]
EarlyStop = Annotated[bool, typer.Option("--early-stop", help=say("cli.early_stop"))]


def house_rules(honours: str, late_honours: str, early_stop: bool = False) -> Rules:
    """`Rules` checks the words, and names the choices in the user's language."""
    return Rules(cast(Any, honours.lower()), cast(Any, late_honours.lower()), early_stop)
