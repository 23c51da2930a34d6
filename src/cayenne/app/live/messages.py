"""What a device and a server tell each other. Each is one's reply, and the other's body."""

from typing import Annotated

from pydantic import ConfigDict, Field

from cayenne.app.backup.lines import SavedEvening, SavedLineage, SavedPad, Time
from cayenne.app.models import Body, Model
from cayenne.store.owners import Kind

Id = Annotated[str, Field(pattern="^[0-9a-f]{24}$")]
Mark = Annotated[str, Field(max_length=100, description="It changes whenever the thing does.")]
Saved = Annotated[SavedPad | SavedEvening, Field(discriminator="kind")]


class Message(Body):
    """An unknown key is passed over, as the two hosts' versions may differ."""

    model_config = ConfigDict(extra="ignore")


class LiveState(Message):
    """A pad or an evening, whole."""

    id: Id = Field(description="On the device.")
    mark: Mark
    saved: Saved = Field(description="As a line of a backup.")
    went_back: bool = Field(
        default=False, description="The server was restored from before the device's copy was made."
    )


class LiveReceipt(Message):
    id: Id = Field(description="On the server.")
    mark: Mark = Field(description="The device's, of the state that was sent.")
    kept_both: bool = Field(description="The server had one with other changes, which stays too.")


class LiveLink(Message):
    """A pad or an evening that the device has offered to the server."""

    kind: Kind
    id: Id = Field(description="On the device.")
    created: Time
    season: str
    server_id: Id | None = Field(description="None unless the server's is the one that counts.")
    mark: Mark
    is_deleted: bool


class LiveLinks(Message):
    links: list[LiveLink]
    whole_seasons: list[str] = Field(description="Those with no result on the device alone.")


class LiveStranger(Model):
    """One of the player's on the server that the device did not name."""

    kind: Kind
    server_id: Id
    created: Time
    lineage: SavedLineage


class LiveNews(Message):
    changed: list[LiveState]
    more: bool = Field(description="Whether others have changed too.")
    deleted: list[Id] = Field(description="The device's ids of those that are now gone from both.")
    strangers: list[LiveStranger]
