"""Which puzzles of the book a player has solved. An id that the book has lost is still kept."""

from sqlite3 import Connection

from cayenne.table import keys


def solved_by(db: Connection, key: str) -> set[str]:
    query = "SELECT puzzle FROM solved_puzzles WHERE owner = ?"
    return {puzzle for (puzzle,) in db.execute(query, (keys.digest(key),))}


def note_solved(db: Connection, key: str, puzzle: str) -> bool:
    """Whether it had not been solved before."""
    query = "INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)"
    return db.execute(query, (keys.digest(key), puzzle)).rowcount > 0
