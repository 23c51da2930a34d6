"""The score pad of a table that plays with real cards, and the sheets that hold one."""
