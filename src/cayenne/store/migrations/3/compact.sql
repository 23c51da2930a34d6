-- `store/compaction.py` fills these tables from the old ones, and then drops those.
ALTER TABLE moves RENAME TO old_moves;
ALTER TABLE reviews RENAME TO old_reviews;
ALTER TABLE decisions RENAME TO old_decisions;

CREATE TABLE moves (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    -- As `store/move_log.py` writes it.
    log TEXT NOT NULL
);

-- The deals that have been reviewed. A finished deal is never reopened, so none goes stale.
CREATE TABLE reviews (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    number INTEGER NOT NULL,
    -- JSON arrays, with an item for each decision that a person made, not a bot or a stand-in.
    steps TEXT NOT NULL,
    losses TEXT NOT NULL,
    -- The idea behind the advised action. Null where there was none.
    ideas TEXT NOT NULL,
    PRIMARY KEY (table_id, seat, number)
) WITHOUT ROWID;

-- Those of the decisions that make puzzles.
CREATE TABLE mistakes (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    number INTEGER NOT NULL,
    step INTEGER NOT NULL,
    loss REAL NOT NULL,
    mistake INTEGER NOT NULL,
    idea TEXT,
    -- Whether passing that idea by was a mistake, or threw away a trick.
    missed INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat, number, step)
) WITHOUT ROWID;

-- Each review's figures and sentences, which are read only when it is opened.
CREATE TABLE analyses (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat TEXT NOT NULL,
    number INTEGER NOT NULL,
    -- JSON with a format version of its own, compressed by zlib.
    packed BLOB NOT NULL,
    PRIMARY KEY (table_id, seat, number)
);
