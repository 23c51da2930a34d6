-- The idea behind the advised action. NULL where there was none, and in reviews from before ideas.
ALTER TABLE decisions ADD COLUMN idea TEXT;
-- Whether passing that idea by was a mistake, or threw away a trick.
ALTER TABLE decisions ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
