-- On a device: the pads and evenings that a server may have. A row outlasts its pad or evening,
-- until the server has deleted its own.
CREATE TABLE offered (
    id TEXT PRIMARY KEY,
    key_digest TEXT NOT NULL,
    kind TEXT NOT NULL,
    created REAL NOT NULL
) WITHOUT ROWID;

-- On a server: the evenings that came from a device, which may hold more of their season.
CREATE TABLE device_evenings (
    id TEXT PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    -- The season of which the device last said that it holds no more, or else empty.
    whole_season TEXT NOT NULL
) WITHOUT ROWID;

-- On a server: the states that it has given to devices. A device that names another had it from a
-- store which has since been replaced by an older backup.
CREATE TABLE given_pads (
    id TEXT NOT NULL REFERENCES pads ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (id, mark)
) WITHOUT ROWID;

CREATE TABLE given_events (
    id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (id, mark)
) WITHOUT ROWID;
