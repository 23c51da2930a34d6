"""The coach at stored tables: background analysis, kept reviews, puzzles and the record."""
