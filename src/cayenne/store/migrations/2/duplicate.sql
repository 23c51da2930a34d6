-- How `expert` played a set of boards. It is worked out once, so that a result stays as first seen.
CREATE TABLE expert_boards (
    -- A date, or the seed of a challenge's boards.
    name TEXT PRIMARY KEY,
    -- As the word of a challenge's link.
    play TEXT NOT NULL
) WITHOUT ROWID;
