"""Tables, their seats and their history."""

from cayenne.api.routes.route import ANY_FILE, DEAL, SLOW, TABLE, Route
from cayenne.app.requests import deal_files, history, play, seats

ROUTES = (
    Route("POST", f"{TABLE}/actions", play.act, cost=0, moves=True, as_json=play.act_as_json),
    Route("GET", TABLE, play.view, as_json=play.view_as_json),
    Route("POST", "/tables", play.make_table, creates=True),
    Route("POST", f"{TABLE}/undo", play.undo),
    Route("POST", f"{TABLE}/skip", play.skip),
    Route("POST", f"{TABLE}/proposal", play.answer_proposal),
    Route("POST", f"{TABLE}/phrases", play.say_phrase),
    Route("POST", f"{TABLE}/rematch", play.rematch, creates=True),
    Route("GET", f"{TABLE}/lobby", seats.lobby),
    Route("POST", f"{TABLE}/seats/{{seat}}", seats.take_seat),
    Route("DELETE", f"{TABLE}/seats/{{seat}}", seats.free_seat),
    Route("POST", f"{TABLE}/seats/{{seat}}/move", seats.move_seat),
    Route("POST", f"{TABLE}/seats/{{seat}}/bot", seats.seat_bot),
    Route("POST", f"{TABLE}/bots", seats.seat_bots),
    Route("POST", f"{TABLE}/seats/{{seat}}/stand-in", seats.stand_in),
    Route("DELETE", f"{TABLE}/seats/{{seat}}/stand-in", seats.take_back),
    Route("GET", f"{TABLE}/links", seats.links),
    Route("GET", "/history", history.history),
    Route("DELETE", TABLE, history.delete_rubber),
    Route("GET", f"{TABLE}/sheet", history.score_sheet),
    Route("GET", DEAL, history.finished_deal),
    Route("GET", f"{TABLE}/record", history.export_record, gives=(history.JSON,)),
    Route("GET", f"{TABLE}/pbn", history.export_pbn, gives=(history.TEXT,)),
    Route("POST", "/records", history.import_record, creates=True, takes=history.JSON),
    Route("POST", "/deals", deal_files.read_deals, cost=SLOW // 10, takes=ANY_FILE),
)
