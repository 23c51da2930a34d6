"""The puzzles that come with Cayenne. `scripts/mine_puzzles.py` writes them."""
