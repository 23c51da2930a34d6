CREATE TABLE events (
    id TEXT PRIMARY KEY,
    -- Of the organiser's token, and of the player key that made the event.
    token_digest TEXT NOT NULL,
    key_digest TEXT NOT NULL,
    -- JSON: the start of the digest of each table's token, from table 1.
    table_digests TEXT NOT NULL,
    version INTEGER NOT NULL,
    -- Seconds since 1970.
    created REAL NOT NULL,
    updated REAL NOT NULL,
    -- JSON, with a format version of its own: the settings, the roster and the rounds.
    event TEXT NOT NULL,
    -- JSON: the ids of the latest edits, to know one that is sent again.
    edits TEXT NOT NULL,
    -- These two follow from `event`. The season's name has no differences of case or spacing.
    season TEXT NOT NULL,
    finished INTEGER NOT NULL
);

CREATE INDEX events_by_key ON events (key_digest, created);

-- Which event each pad or online table belongs to. This follows from `event` too.
CREATE TABLE event_places (
    place TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX places_by_event ON event_places (event_id);
