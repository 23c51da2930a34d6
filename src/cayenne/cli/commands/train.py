"""`cayenne train`: make the bots' weights afresh, or go on from given ones."""

import importlib.util
from pathlib import Path
from typing import Annotated

import typer

from cayenne import extras
from cayenne.cli import console
from cayenne.cli.console import say

# Enough to play well, and within reach of one processor.
_DEALS, _NULL_DEALS = 1_000_000, 160_000


def command(
    folder: Annotated[Path, typer.Argument(help=say("train.folder"))] = Path("weights"),
    deals: Annotated[int, typer.Option(min=0, metavar="N", help=say("train.deals"))] = _DEALS,
    null_deals: Annotated[
        int, typer.Option(min=0, metavar="N", help=say("train.null_deals"))
    ] = _NULL_DEALS,
    seed: Annotated[int, typer.Option(min=0, max=2**32, metavar="N", help=say("train.seed"))] = 1,
    start: Annotated[Path | None, typer.Option(metavar="FOLDER", help=say("train.start"))] = None,
) -> None:
    if importlib.util.find_spec("torch") is None:
        raise extras.missing("train")
    from cayenne.bots.weights import FOLDER_SETTING
    from cayenne.lab.training.run import TrainingPlan, train

    try:
        train(
            folder,
            TrainingPlan(deals, null_deals, seed, start),
            lambda stage, total, done: console.progress(say(f"train.stage.{stage}"), total, done),
        )
    except KeyboardInterrupt:
        console.err.print(say("train.interrupted"))
        raise
    console.out.print(say("train.done", folder=folder, setting=FOLDER_SETTING), soft_wrap=True)
