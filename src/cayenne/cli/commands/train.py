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
_MOST_DEALS, _MOST_MINUTES = 10**12, 10**6


def command(
    folder: Annotated[Path, typer.Argument(help=say("train.folder"))] = Path("weights"),
    deals: Annotated[
        int, typer.Option(min=0, max=_MOST_DEALS, metavar="N", help=say("train.deals"))
    ] = _DEALS,
    null_deals: Annotated[
        int, typer.Option(min=0, max=_MOST_DEALS, metavar="N", help=say("train.null_deals"))
    ] = _NULL_DEALS,
    seed: Annotated[int, typer.Option(min=0, max=2**32, metavar="N", help=say("train.seed"))] = 1,
    start: Annotated[Path | None, typer.Option(metavar="FOLDER", help=say("train.start"))] = None,
    width: Annotated[
        int | None, typer.Option(min=64, max=1024, metavar="N", help=say("train.width"))
    ] = None,
    depth: Annotated[
        int | None, typer.Option(min=1, max=16, metavar="N", help=say("train.depth"))
    ] = None,
    minutes: Annotated[
        int | None, typer.Option(min=1, max=_MOST_MINUTES, metavar="N", help=say("train.minutes"))
    ] = None,
    part: Annotated[
        int | None, typer.Option(min=1, max=_MOST_MINUTES, metavar="N", help=say("train.part"))
    ] = None,
) -> None:
    if importlib.util.find_spec("torch") is None:
        raise extras.missing("train")
    try:
        from cayenne.bots.weights import FOLDER_SETTING
        from cayenne.lab.training.device import best_device
        from cayenne.lab.training.plan import TrainingPlan
        from cayenne.lab.training.run import Training

        plan = TrainingPlan(deals, null_deals, seed, start, width, depth, minutes, part)
        device = best_device()
        training = Training(
            folder,
            plan,
            device,
            lambda stage, total, done: console.progress(say(f"train.stage.{stage}"), total, done),
        )
        name = device.gpu_name
        console.err.print(say("train.on_gpu", name=name) if name else say("train.on_processor"))
        is_done = training.run()
    except KeyboardInterrupt:
        console.err.print(say("train.interrupted"))
        raise
    done = say("train.done", folder=folder, setting=FOLDER_SETTING)
    console.out.print(done if is_done else say("train.part_over"), soft_wrap=True)
