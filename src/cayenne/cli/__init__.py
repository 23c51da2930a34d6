"""The `cayenne` command. Its subcommands are in `commands/`."""

import importlib
import os
import sys
from importlib import metadata
from typing import Annotated

import typer

from cayenne import locales
from cayenne.cli import console, usage
from cayenne.cli.console import say
from cayenne.rules import CayenneError

COMMANDS = (
    "serve",
    "play",
    "score",
    "movement",
    "replay",
    "review",
    "puzzles",
    "export",
    "backup",
    "site",
    "solve",
    "arena",
    "study",
    "train",
)
INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> None:
    """Run a command, and exit 0, or 2 with the cause on standard error."""
    console.prepare_streams()
    console.language = locales.system_language()
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        arguments = _take_language(arguments)
        status = _build(arguments)(arguments, prog_name=console.program(), standalone_mode=False)
        sys.stdout.flush()
        sys.exit(status or 0)
    except usage.UsageError as error:
        console.complain(error.reason)
        command = " ".join([console.program(), *_named(arguments)])
        console.err.print(say("usage.try_help", command=command), soft_wrap=True)
        sys.exit(console.BAD_INPUT)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)
    except CayenneError as error:
        console.complain(error.reason)
        sys.exit(console.BAD_INPUT)
    except BrokenPipeError:
        # The reader has gone, as with `| head`; Python's last flush must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        console.complain(CayenneError("cli.system_error", cause=error).reason)
        sys.exit(console.BAD_INPUT)


def _take_language(arguments: list[str]) -> list[str]:
    """Read `--lang` from anywhere on the line, early, since the help is written in it too."""
    rest = []
    remaining = iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag == "--lang":
            console.language = console.parse_language(value if equals else next(remaining, ""))
        else:
            rest.append(argument)
    return rest


def _named(arguments: list[str]) -> list[str]:
    """The command that the line starts with, if it starts with one."""
    return [name for name in COMMANDS if arguments[:1] == [name]]


def _build(arguments: list[str]) -> typer.Typer:
    # Options word their help on import, which must wait until the language is known.
    from cayenne.cli.options import Data

    app = typer.Typer(
        cls=usage.Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(invoke_without_command=True, help=say("cli.help"))
    def root(
        context: typer.Context,
        data: Data = None,
        version: Annotated[bool, typer.Option("--version", help=say("cli.version"))] = False,
    ) -> None:
        if version:
            print(metadata.version("cayenne-whist"))
            raise typer.Exit
        if context.invoked_subcommand is None:
            from cayenne.cli.commands.serve import open_table

            open_table(data)
        elif data is not None:
            context.default_map = {context.invoked_subcommand: {"data": data}}

    # Importing only the command that was asked for keeps start-up short.
    for name in (_named(arguments) or COMMANDS) if arguments else ():
        module = importlib.import_module(f"{__name__}.commands.{name}")
        app.command(name, cls=usage.Command, help=say(f"{name}.help"))(module.command)
    return app
