"""A device and a server, with the test carrying their messages as the page does."""

from tests.app.backup.players import Player
from tests.app.evenings.helpers import TEN, Organiser, TableScorer
from tests.app.pads.helpers import NS_GAME

EIGHT = TEN[:8]


class Courier:
    def __init__(self, worker, server):
        self.device = Player(worker)
        self.server = Player(server, self.device.key)

    def upload(self, id, token=None):
        state = self.device.request("POST", f"/live/offers/{id}").raise_for_status().json()
        headers = {"X-Player-Key": self.server.key, "Authorization": f"Bearer {token}"}
        sent = self.server.host.http.post("/api/live/uploads", json=state, headers=headers)
        return sent.raise_for_status().json()

    def link(self, id, receipt):
        return self.device.request("POST", f"/live/links/{id}", json=receipt)

    def share(self, id, token=None):
        receipt = self.upload(id, token)
        self.link(id, receipt).raise_for_status()
        self.sync()
        return receipt["id"]

    def news(self, query=""):
        links = self.device.get("/live/links").json()
        return self.server.request("POST", f"/live/news{query}", json=links).raise_for_status()

    def sync(self, news=None):
        news = (news or self.news()).json()
        self.device.request("POST", "/live/copies", json=news).raise_for_status()
        return news

    def carry_on(self, id):
        self.device.request("DELETE", f"/live/links/{id}").raise_for_status()

    def evening(self, names=EIGHT, **settings):
        return Organiser(self.device.host, names, self.device.key, **{"deals": 1} | settings)

    def live_evening(self, id):
        return Organiser(self.server.host, key=self.server.key, id=id)

    def live_pad(self, id):
        return TableScorer(self.server.host, id, self.server.get(f"/pads/{id}").json()["token"])


def deals(player):
    return [pad["deals"] for pad in player.get("/pads").json()["pads"]]


def play_round(evening, round=1):
    evening.start(round)
    for table in (1, 2):
        evening.scorer(table).add(NS_GAME)
    return evening
