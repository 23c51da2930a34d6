"""An event as the JSON that the store keeps."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from cayenne.club.event import ClubEvent
from cayenne.refusals import StoreError


@dataclass(frozen=True, slots=True)
class _Versioned:
    format: Literal[1]
    event: ClubEvent


@cache
def _adapter() -> TypeAdapter[_Versioned]:
    return TypeAdapter(_Versioned)


def dumps(event: ClubEvent) -> str:
    return _adapter().dump_json(_Versioned(1, event)).decode()


def loads(text: str) -> ClubEvent:
    try:
        return _adapter().validate_json(text).event
    except ValueError:
        # The cause is dropped because it may show the boards' seeds.
        raise StoreError("event.damaged") from None
