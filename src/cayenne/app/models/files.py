"""What is said of a file that was read."""

from typing import Annotated, Literal

from pydantic import Field

from cayenne.app.models.common import Model
from cayenne.app.models.pad_replies import ImportedPad
from cayenne.app.models.table_replies import Ticket

Encoding = Literal["utf-8", "utf-16", "shift_jis", "euc-jp", "windows-1252"]
Legacy = Annotated[
    str | None, Field(description="The encoding that the file was taken to be in, if not Unicode.")
]
Notes = Annotated[list[str], Field(description="What was passed over or assumed.")]


class ImportedSheet(ImportedPad):
    legacy_encoding: Legacy


class DealsFile(Model):
    text: str = Field(description="To be given as a new table's `deals.pbn`.")
    legacy_encoding: Legacy
    count: int = Field(description="The deals that would be played.")
    notes: Notes
    problem: str | None = Field(description="Why a table could not be made from it.")


class NotedTicket(Ticket):
    """In place of a plain one, where there is something to say of the deals that were given."""

    notes: Notes
