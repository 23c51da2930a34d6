-- When the player left the table, in seconds since 1970. NULL for someone who has a seat there.
ALTER TABLE history ADD COLUMN left_at REAL;

-- Each person now has links of their own, and can withdraw them.
ALTER TABLE shares RENAME TO ownerless_shares;

CREATE TABLE shares (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat TEXT NOT NULL,
    -- The digest of its maker's player key or, for want of one, of their token.
    owner TEXT NOT NULL
);

CREATE INDEX shares_by_table ON shares (table_id);
CREATE INDEX shares_by_owner ON shares (owner);

-- Nobody noted who made the earlier ones. Each goes to the person in its seat, or else the host.
INSERT INTO shares
SELECT old.id, table_id, number, seat, coalesce(
    (
        SELECT coalesce(
            json_extract(value, '$.person.key_digest'), json_extract(value, '$.person.token_digest')
        )
        FROM json_each(CASE WHEN json_valid(state) THEN state ELSE '{}' END, '$.seats')
        WHERE key = seat AND json_type(value, '$.person') = 'object'
    ),
    (
        SELECT coalesce(
            json_extract(value, '$.person.key_digest'), json_extract(value, '$.person.token_digest')
        )
        FROM json_each(CASE WHEN json_valid(state) THEN state ELSE '{}' END, '$.seats')
        WHERE json_extract(value, '$.person.host')
    ),
    ''
)
FROM ownerless_shares AS old JOIN tables ON tables.id = table_id
ORDER BY old.rowid;

DROP TABLE ownerless_shares;
