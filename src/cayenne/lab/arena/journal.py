"""The boards and rubbers played so far, so that a match can go on where it stopped."""

from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic.dataclasses import dataclass

from cayenne.lab import json_lines
from cayenne.rules import CayenneError

FORMAT = 1


@dataclass(frozen=True)
class Terms:
    """All that a match's results depend on, but for the bots' own code."""

    bots: tuple[str, str]
    efforts: tuple[int | None, int | None]
    seed: int
    choices: dict[str, str | bool]


class Played(NamedTuple):
    #: Every action with the first bot as North–South, and then as East–West.
    actions: tuple[str, str]
    seconds: tuple[float, float]


class _Line(BaseModel):
    format: int
    match: Terms
    number: int
    actions: tuple[str, str]
    seconds: tuple[float, float]


class Journal:
    """It may hold many matches. Each takes what it would have played."""

    def __init__(self, path: Path) -> None:
        self._path = Path(path)
        self._lines = json_lines.read(self._path, self._parse) if self._path.exists() else []

    @property
    def last_seed(self) -> int | None:
        return self._lines[-1].match.seed if self._lines else None

    def played(self, terms: Terms) -> dict[int, Played]:
        lines = (line for line in self._lines if line.match == terms)
        return {line.number: Played(line.actions, line.seconds) for line in lines}

    def add(self, terms: Terms, number: int, played: Played) -> None:
        line = _Line(format=FORMAT, match=terms, number=number, **played._asdict())
        json_lines.append(self._path, line)

    def _parse(self, fields: object, number: int) -> _Line:
        match fields:
            case {"format": int(version)} if version > FORMAT:
                raise CayenneError("arena.journal_newer", path=self._path, line=number)
        try:
            return _Line.model_validate(fields)
        except ValidationError:
            raise CayenneError("arena.journal_damaged", path=self._path, line=number) from None
