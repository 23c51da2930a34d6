"""The rubbers played so far, one JSON line each, so that a study can go on where it stopped."""

import codecs
import json
import re
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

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
            self._read()
        elif folder.exists() and not (folder.is_dir() and _looks_empty(folder)):
            raise CayenneError("study.folder_in_use", path=folder)

    def add(self, note: RubberNote) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(_Line(format=FORMAT, rubber=note).model_dump_json().encode() + b"\n")
        self.notes[note.series, note.number] = note

    def of(self, run: Run) -> list[RubberNote]:
        return [self.notes[run.series, number] for number in range(run.rubbers)]

    def _read(self) -> None:
        data = self.path.read_bytes()
        *lines, last = re.split(rb"\r\n|\r|\n", data.removeprefix(codecs.BOM_UTF8))
        # A crash can leave the last line unfinished. Its rubber is simply played again.
        torn = last.startswith(b'{"format"'[: len(last)]) and _json_or_none(last) is None
        for number, line in enumerate(lines if torn else [*lines, last], start=1):
            if line.strip():
                note = self._parse(line, number)
                self.notes[note.series, note.number] = note
        if last:
            with self.path.open("ab") as file:
                if torn:
                    file.truncate(len(data) - len(last))
                else:
                    file.write(b"\n")

    def _parse(self, line: bytes, number: int) -> RubberNote:
        fields = _json_or_none(line)
        match fields:
            case {"format": int(version)} if version > FORMAT:
                raise CayenneError("study.newer_format", path=self.path, line=number)
        with suppress(ValidationError):
            note = _Line.model_validate(fields).rubber
            if len(note.deals) >= RUBBER_GAMES and all(deal.calls for deal in note.deals):
                return note
        raise CayenneError("study.damaged", path=self.path, line=number)


def _json_or_none(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _looks_empty(folder: Path) -> bool:
    return all(path.name.startswith(".") for path in folder.iterdir())
