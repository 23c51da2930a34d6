"""A server whose store is replaced by an older backup, while a device has later copies."""

import pytest

from cayenne.store.database import Store
from tests.app.live.courier import Courier, deals, play_round
from tests.app.pads.helpers import NS_GAME, entry
from tests.servers import NO_RATE_LIMITS, Server
from tests.workers import Worker


@pytest.mark.parametrize("syncs_at_once", [True, False])
def test_the_device_keeps_the_scores_that_the_server_lost(tmp_path, syncs_at_once):
    with Worker(tmp_path / "device") as worker, Server(tmp_path, *NO_RATE_LIMITS) as server:
        owner = Courier(worker, server)
        pad = owner.live_pad(owner.share(owner.device.scorer(NS_GAME).id))
        evening = owner.live_evening(owner.share(play_round(owner.evening()).id))
        with Store(server.data, to_copy=True) as store:
            store.back_up(tmp_path / "backup")
        pad.add(NS_GAME)
        pad.add(NS_GAME)
        standings = play_round(evening, 2).view()["standings"]
        owner.sync()

        server.kill()
        server.data = tmp_path / "backup"
        server.start()
        if syncs_at_once:
            owner.sync()
        owner.live_pad(pad.id).add(entry("S", "grand", 8))
        evening = owner.live_evening(evening.id)
        evening.start(2)
        evening.scorer(1).add(entry("S", "grand", 8))
        owner.sync()

        assert sorted(deals(owner.device)) == [2, 3]
        kept = [one.view()["standings"] for one in owner.device.evenings()]
        assert len(kept) == 2
        assert standings in kept
        assert evening.view()["standings"] in kept
        assert owner.sync()["changed"] == []
