"""A first run compiles the bots before the first deal, so that no turn and no hint waits for it."""

from cayenne.bots.warm_up import start_compiling
from cayenne.cli.console import out, say


def finish_compiling() -> None:
    if compiling := start_compiling():
        with out.status(say("play.compiling"), spinner="simpleDots"):
            compiling.wait()
