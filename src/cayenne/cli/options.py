"""Options that several commands share."""

import functools
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from cayenne.cli.console import say
from cayenne.rules import Rules
from cayenne.rules.house import HOUSE_RULES, Choice, HouseRule

Data = Annotated[Path | None, typer.Option("--data", metavar="DIR", help=say("cli.data"))]
Json = Annotated[bool, typer.Option("--json", help=say("cli.json"))]
Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help=say("file.help.encoding"))
]
Jobs = Annotated[int | None, typer.Option("--jobs", min=1, metavar="N", help=say("cli.jobs"))]


#: The house rules whose flags were given, by name. `Rules.of` adds the defaults.
GivenRules = dict[str, Choice]
_Command = Callable[..., None]


def house_rule_flags(rules: Iterable[HouseRule] = HOUSE_RULES) -> Callable[[_Command], _Command]:
    """Give a command a flag for each rule, in place of its keyword `given_rules: GivenRules`."""
    flags = list(map(_flag, rules))

    def decorate(command: _Command) -> _Command:
        @functools.wraps(command)
        def with_flags(**arguments: Any) -> None:
            typed = {flag.name: arguments.pop(flag.name) for flag in flags}
            given = {name: value for name, value in typed.items() if value}
            Rules.of(given)  # Refuses an unknown choice, in the user's language.
            command(**arguments, given_rules=given)

        # Typer finds a command's options in its signature.
        parameters = [
            parameter
            for own in inspect.signature(command).parameters.values()
            for parameter in (flags if own.name == "given_rules" else [own])
        ]
        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
        return with_flags

    return decorate


def _flag(rule: HouseRule) -> inspect.Parameter:
    name = "--" + rule.name.replace("_", "-")
    annotation: object
    if rule.is_switch:
        text = say("house_rule.in_force", note=say(f"{rule.key(True)}.note"))
        annotation = Annotated[bool, typer.Option(name, help=text)]
    else:
        notes = (f"{choice}: {say(f'{rule.key(choice)}.note')}" for choice in rule.choices)
        title = say("cli.house_rule", title=say(f"house_rule.{rule.name}"), default=rule.default)
        option = typer.Option(
            name, metavar="CHOICE", parser=str.lower, help="\n".join([title, *notes])
        )
        annotation = Annotated[str, option]
    not_given = False if rule.is_switch else ""
    return inspect.Parameter(
        rule.name, inspect.Parameter.KEYWORD_ONLY, default=not_given, annotation=annotation
    )
