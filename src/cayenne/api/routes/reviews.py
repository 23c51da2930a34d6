"""Reviews of finished deals, and what leads from them."""

from cayenne.api.routes.route import DEAL, SLOW, TABLE, Route
from cayenne.app.requests import practice, questions, reviews, sharing

ROUTES = (
    Route("GET", f"{DEAL}/review", reviews.review_deal),
    Route("GET", f"{TABLE}/review", reviews.review_rubber),
    Route("POST", f"{TABLE}/review", reviews.analyse_rubber),
    Route("DELETE", f"{TABLE}/review", reviews.cancel_analysis),
    Route("GET", f"{DEAL}/steps/{{step}}", questions.explain_step, cost=SLOW),
    Route("GET", f"{DEAL}/steps/{{step}}/layout", questions.typical_layout, cost=SLOW),
    Route("POST", f"{DEAL}/share", sharing.share_deal, creates=True),
    Route("GET", "/shared/{id}", sharing.shared_deal),
    Route("GET", "/shared/{id}/steps/{step}", questions.explain_shared_step, cost=SLOW),
    Route("GET", "/shared/{id}/steps/{step}/layout", questions.shared_layout, cost=SLOW),
    Route("DELETE", "/shared/{id}", sharing.withdraw_share),
    Route("GET", "/shares", sharing.list_shares),
    Route("POST", "/shared/{id}/practice", sharing.practise_shared, creates=True),
    Route("POST", f"{DEAL}/practice", practice.practise, creates=True),
    Route("POST", f"{DEAL}/comparison", practice.compare, creates=True),
)
