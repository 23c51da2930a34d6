-- The pad as an edit left it, for as long as that edit is undone and can be redone.
ALTER TABLE pad_edits ADD COLUMN later TEXT;
