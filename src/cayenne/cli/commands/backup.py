"""`cayenne backup`."""

from pathlib import Path
from typing import Annotated

import typer

from cayenne.cli.console import say
from cayenne.cli.data import data_folder
from cayenne.cli.options import Data
from cayenne.rules import CayenneError
from cayenne.store.database import DATABASE, Store


def command(
    target: Annotated[Path, typer.Argument(metavar="FOLDER", help=say("backup.target"))],
    data: Data = None,
) -> None:
    folder = data_folder(data)
    # Opening would make a store, and a mistyped folder would be backed up empty every night.
    if not (folder / DATABASE).is_file():
        raise CayenneError("backup.no_store", path=folder)
    with Store(folder, to_copy=True) as store:
        store.back_up(target)
    print(say("backup.done", path=target))
