"""An event as it stands, and what the secrets that came with a request allow there."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Self

from cayenne.app.application import App
from cayenne.club.event import ClubEvent
from cayenne.club.results import Plays
from cayenne.refusals import Forbidden, Unidentified
from cayenne.store import events
from cayenne.store.events import StoredEvent
from cayenne.table import keys


@dataclass(frozen=True, slots=True)
class OpenedEvent:
    stored: StoredEvent
    stamp: str
    plays: Plays
    token: str | None = field(repr=False)
    key: str | None = field(repr=False)

    @classmethod
    def read(
        cls, app: App, db: Connection, event_id: str, token: str | None, key: str | None
    ) -> Self:
        stored = events.load(db, event_id)
        plays = app.event_plays.read(db, stored.event)
        return cls(stored, str(events.stamp(db, event_id)), plays, token, key)

    @property
    def event(self) -> ClubEvent:
        return self.stored.event

    @property
    def organisers_token(self) -> str | None:
        return self.stored.organisers_token((self.token, self.key))

    def require_organiser(self) -> str:
        if token := self.organisers_token:
            return token
        raise (Forbidden if self.token or self.key else Unidentified)("event.organiser_only")

    @property
    def table(self) -> int | None:
        """The number of the table whose token was sent."""
        return self.stored.table_of(self.token) if self.token else None

    @property
    def player(self) -> int | None:
        """As whom the player key has sat at an online table."""
        digest = self.key and keys.digest(self.key)
        return next((one.id for one in self.event.roster if digest and one.device == digest), None)


async def open_event(app: App, event_id: str, token: str | None, key: str | None) -> OpenedEvent:
    return await app.storage.read(lambda db: OpenedEvent.read(app, db, event_id, token, key))
