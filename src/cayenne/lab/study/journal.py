"""The rubbers played so far, one JSON line each, so that a study can go on where it stopped."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from cayenne.lab import json_lines
from cayenne.lab.study.plan import Run, Series
from cayenne.lab.study.playing import RubberNote
from cayenne.rules import CayenneError
from cayenne.rules.score import RUBBER_GAMES

FILE_NAME = "rubbers.jsonl"
FORMAT = 1


class _Line(BaseModel):
    format: int
    rubber: RubberNote


class Journal:
    """It may hold the rubbers of many plans. Each takes those that it would have played."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notes: dict[tuple[Series, int], RubberNote] = {}
        if self.path.exists():
            notes = json_lines.read(self.path, self._parse)
            self.notes = {(note.series, note.number): note for note in notes}
        elif folder.exists() and not (folder.is_dir() and _looks_empty(folder)):
            raise CayenneError("study.folder_in_use", path=folder)

    def add(self, note: RubberNote) -> None:
        json_lines.append(self.path, _Line(format=FORMAT, rubber=note))
        self.notes[note.series, note.number] = note

    def of(self, run: Run) -> list[RubberNote]:
        return [self.notes[run.series, number] for number in range(run.rubbers)]

    def _parse(self, fields: object, number: int) -> RubberNote:
        match fields:
            case {"format": int(version)} if version > FORMAT:
                raise CayenneError("study.newer_format", path=self.path, line=number)
        with suppress(ValidationError):
            note = _Line.model_validate(fields).rubber
            if len(note.deals) >= RUBBER_GAMES and all(deal.calls for deal in note.deals):
                return note
        raise CayenneError("study.damaged", path=self.path, line=number)


def _looks_empty(folder: Path) -> bool:
    return all(path.name.startswith(".") for path in folder.iterdir())
