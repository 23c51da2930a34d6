"""`cayenne train`: make the bots' weights afresh."""

import importlib.util
from pathlib import Path
from typing import Annotated

import typer

from cayenne import extras
from cayenne.cli import console
from cayenne.cli.console import say

# What the shipped weights were trained on.
_DEALS, _NULL_DEALS = 1_000_000, 160_000


def command(
    folder: Annotated[Path, typer.Argument(help=say("train.folder"))] = Path("weights"),
    deals: Annotated[int, typer.Option(min=1, metavar="N", help=say("train.deals"))] = _DEALS,
    null_deals: Annotated[
        int, typer.Option(min=1, metavar="N", help=say("train.null_deals"))
    ] = _NULL_DEALS,
    seed: Annotated[int, typer.Option(min=0, max=2**32, metavar="N", help=say("train.seed"))] = 1,
) -> None:
    if importlib.util.find_spec("torch") is None:
        raise extras.missing("train")
    from cayenne.bots.weights import FOLDER_SETTING
    from cayenne.lab.training.run import TrainingPlan, train

    try:
        train(
            folder,
            TrainingPlan(deals, null_deals, seed),
            lambda stage, total, done: console.progress(say(f"train.stage.{stage}"), total, done),
        )
    except KeyboardInterrupt:
        console.err.print(say("train.interrupted"))
        raise
    console.out.print(say("train.done", folder=folder, setting=FOLDER_SETTING), soft_wrap=True)
