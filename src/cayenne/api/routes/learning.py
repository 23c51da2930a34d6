"""The lesson, puzzles and the player's record."""

from cayenne.api.routes.route import DEAL, TABLE, Route
from cayenne.app.requests import lesson, progress

ROUTES = (
    Route("POST", "/lessons/{part}", lesson.start_lesson, creates=True),
    Route("GET", f"{TABLE}/lesson", lesson.lesson_note),
    Route("GET", "/progress", progress.progress),
    Route("GET", "/puzzles", progress.list_puzzles),
    Route("GET", f"{DEAL}/puzzles/{{step}}", progress.puzzle),
    Route("POST", f"{DEAL}/puzzles/{{step}}", progress.attempt_puzzle),
)
