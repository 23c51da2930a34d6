-- The puzzles of the book that each player has solved.
CREATE TABLE solved_puzzles (
    -- The digest of the player key.
    owner TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (owner, puzzle)
) WITHOUT ROWID;
