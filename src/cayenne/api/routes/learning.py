"""The lesson, puzzles and the player's record."""

from cayenne.api.routes.route import DEAL, TABLE, Route
from cayenne.app.requests import book, lesson, progress

BOOK = "/puzzle-book"

ROUTES = (
    Route("POST", "/lessons/{part}", lesson.start_lesson, creates=True),
    Route("GET", f"{TABLE}/lesson", lesson.lesson_note),
    Route("GET", "/progress", progress.progress),
    Route("GET", "/puzzles", progress.list_puzzles),
    Route("GET", f"{DEAL}/puzzles/{{step}}", progress.puzzle),
    Route("POST", f"{DEAL}/puzzles/{{step}}", progress.attempt_puzzle),
    Route("GET", BOOK, book.list_book),
    Route("GET", f"{BOOK}/{{id}}", book.book_puzzle),
    Route("POST", f"{BOOK}/{{id}}", book.attempt_book_puzzle),
    Route("GET", f"{BOOK}/{{id}}/answer", book.book_answer),
)
