"""Today's deals and challenges."""

from cayenne.api.routes.route import SLOW, TABLE, Route
from cayenne.app.requests import duplicate

CHALLENGE = "/challenges/{link}"

ROUTES = (
    Route("GET", "/daily", duplicate.days, cost=SLOW // 10),
    Route("POST", "/daily", duplicate.play_today, creates=True),
    Route("GET", "/challenges", duplicate.list_challenges, cost=SLOW // 10),
    Route("POST", "/challenges", duplicate.play_new_boards, creates=True),
    Route("GET", CHALLENGE, duplicate.read_challenge, cost=SLOW // 10),
    Route("POST", CHALLENGE, duplicate.accept_challenge, creates=True),
    Route("GET", f"{CHALLENGE}/bots", duplicate.check_bots, creates=True),
    Route("GET", f"{TABLE}/boards", duplicate.finished_boards),
    Route("GET", f"{TABLE}/results", duplicate.results, cost=SLOW // 10),
    Route("GET", f"{TABLE}/results/expert", duplicate.experts_results, creates=True),
    Route("POST", f"{TABLE}/challenge", duplicate.make_challenge, cost=SLOW // 10),
)
