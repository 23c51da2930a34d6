"""Who sits in a seat: a person or a bot."""

from dataclasses import dataclass
from typing import Self

from cayenne.table import keys
from cayenne.table.names import clean_name


@dataclass(frozen=True, slots=True)
class BotPlayer:
    level: str
    #: In an imported rubber, the person whose cards these were.
    name: str = ""


@dataclass(frozen=True, slots=True)
class Person:
    """Someone at a table.

    The player key gives the seat's token, and the token gives the watchers' token. Each can be
    made again for whoever shows the one before, so the store needs only their digests.
    """

    name: str
    salt: str
    key_digest: str | None
    token_digest: str
    watch_digest: str
    host: bool = False
    #: The level of the bot that plays in this person's place.
    stand_in: str | None = None
    #: The number of the first deal in which they see this seat's cards.
    first_deal: int = 1
    #: Whether they have taken this table out of their history.
    has_deleted: bool = False

    @classmethod
    def new(cls, name: str = "", key: str | None = None) -> tuple[Self, str]:
        """A person, and their token."""
        salt = keys.new_id()
        token = keys.derive(key, salt) if key else keys.new_secret()
        key_digest = keys.digest(key) if key else None
        watch_digest = keys.digest(watch_token(token))
        return cls(clean_name(name), salt, key_digest, keys.digest(token), watch_digest), token

    @property
    def identity(self) -> str:
        """The same at every table, for someone who has a player key."""
        return self.key_digest or self.token_digest

    def token_from(self, secret: str) -> str:
        """This person's token, given that or their player key."""
        return keys.derive(secret, self.salt) if keys.digest(secret) == self.key_digest else secret


def watch_token(token: str) -> str:
    return keys.derive(token, "watch")


#: None is an open seat.
Occupant = Person | BotPlayer | None


def level_of(occupant: Occupant) -> str | None:
    """The level of the bot that plays this occupant's cards, if one does."""
    if isinstance(occupant, Person):
        return occupant.stand_in
    return None if occupant is None else occupant.level
