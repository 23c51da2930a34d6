"""Sharing a device's pads and evenings on a server, and the copies that stay."""

import pytest

from tests.app.backup.players import Player
from tests.app.evenings.helpers import Organiser, TableScorer, on_a_server
from tests.app.live.courier import EIGHT, Courier, deals, play_round
from tests.app.pads.helpers import NS_GAME, entry
from tests.workers import Worker

pytestmark = on_a_server


@pytest.fixture
def owner(tmp_path, server):
    with Worker(tmp_path) as worker:
        yield Courier(worker, server)


def test_a_pad_goes_once_whatever_breaks_off_and_its_copy_follows(owner):
    pad = owner.device.scorer(NS_GAME)
    lost = owner.upload(pad.id)
    pad.add(NS_GAME)
    assert owner.link(pad.id, lost).json()["code"] == "live.stale"
    assert owner.share(pad.id) == lost["id"]
    assert deals(owner.server) == [2]

    assert owner.device.get(f"/pads/{pad.id}").json()["token"] is None
    assert pad.send(pad.edit("add_deal", entry=NS_GAME)).json()["code"] == "live.is_copy"
    assert owner.sync()["changed"] == []
    live = owner.live_pad(lost["id"])
    live.add(NS_GAME)
    early = owner.news()
    live.change("delete_deal", rubber=1, deal=1)
    owner.sync()
    owner.sync(early)
    assert deals(owner.device) == [2]
    assert pad.view()["rubbers"] == live.view()["rubbers"]
    assert owner.device.backup().count(b'"kind":"pad"') == 1


def test_an_evening_goes_with_its_scores_and_its_copy_can_only_be_read(owner):
    here = play_round(owner.evening())
    there = owner.live_evening(owner.share(here.id))
    assert there.view()["standings"] == here.view()["standings"]
    play_round(there, 2)
    assert here.send("start_round", round=2).json()["code"] == "live.is_copy"
    copy = here.scorer(1)
    assert copy.send(copy.edit("delete_deal", rubber=1, deal=1)).json()["code"] == "live.is_copy"

    owner.sync()
    assert [one.id for one in owner.device.evenings()] == [here.id]
    assert here.view()["standings"] == there.view()["standings"]
    assert here.scorer(2).view()["rubbers"] == there.scorer(2).view()["rubbers"]


def test_a_round_of_duplicate_goes_whole_and_its_boards_never_come_back_early(owner):
    here = owner.evening(duplicate=True, deals=2)
    here.start()
    boards = here.scorer(1).view()["event"]["boards"]
    here.scorer(1).add(entry(boards[0]["cayenne"], "grand", 9))
    there = owner.live_evening(owner.share(here.id))
    assert there.table(1)["deals"] == 1
    assert there.scorer(1).view()["event"]["boards"] == boards

    there.start(2, force=True)
    [state] = owner.sync()["changed"]
    assert state["saved"]["event"]["started"] == 1


def test_the_device_does_not_know_the_boards_that_the_server_has_yet_to_deal(owner):
    here = owner.evening(duplicate=True)
    there = owner.live_evening(owner.share(here.id))
    owner.carry_on(here.id)
    assert here.hands(1).raise_for_status().json() != there.hands(1).raise_for_status().json()


@pytest.mark.parametrize("guests_went_on", [False, True])
def test_an_evening_that_was_carried_on_with_can_be_shared_again(owner, guests_went_on):
    here = owner.evening()
    here.start()
    there = owner.live_evening(owner.share(here.id))
    if guests_went_on:
        there.scorer(2).add(NS_GAME)
    under_way = owner.news()
    owner.carry_on(here.id)
    here.scorer(1).add(NS_GAME)
    owner.sync(under_way)
    assert [here.table(number)["deals"] for number in (1, 2)] == [1, 0]

    receipt = owner.upload(here.id)
    assert (receipt["id"] != there.id, receipt["kept_both"]) == (guests_went_on, guests_went_on)
    assert owner.live_evening(receipt["id"]).table(1)["deals"] == 1
    assert there.table(2)["deals"] == guests_went_on


def test_what_is_deleted_goes_from_both_and_stays_gone(owner):
    pad, unanswered, kept = (owner.device.scorer(NS_GAME) for _ in range(3))
    evening = play_round(owner.evening())
    owner.upload(unanswered.id)
    live, live_kept, _ = (owner.share(one.id) for one in (pad, kept, evening))
    owner.live_pad(live).add(NS_GAME)
    under_way = owner.news()
    for one in pad, unanswered, evening:
        owner.device.request("DELETE", one.path.removeprefix("/api")).raise_for_status()

    owner.sync(under_way)
    owner.sync()
    assert [one["id"] for one in owner.server.pads()] == [live_kept]
    assert [one["id"] for one in owner.device.pads()] == [kept.id]
    assert owner.server.evenings() == owner.device.evenings() == []
    assert [link["id"] for link in owner.device.get("/live/links").json()["links"]] == [kept.id]

    owner.server.request("DELETE", f"/pads/{live_kept}").raise_for_status()
    owner.sync()
    assert deals(owner.device) == [1]


def test_another_key_can_neither_fetch_nor_delete(owner, server):
    evening = owner.evening()
    there = owner.live_evening(owner.share(evening.id))
    known = owner.device.get("/live/links").json()
    for change in {"mark": ""}, {"is_deleted": True, "server_id": None}:
        asked = known | {"links": [known["links"][0] | change]}
        assert Player(server).request("POST", "/live/news", json=asked).json()["changed"] == []
    assert there.public().status_code == 200


def test_guests_see_a_season_only_while_the_server_has_all_of_it(owner):
    first, second = (play_round(owner.evening(season="春")) for _ in range(2))
    owner.evening(season="春")
    receipt = owner.upload(second.id)
    there = owner.live_evening(receipt["id"])
    assert there.public("/season").json()["code"] == "live.season_elsewhere"
    owner.share(second.id)
    assert there.public("/season/sheet").json()["code"] == "live.season_elsewhere"
    assert len(first.public("/season").json()["evenings"]) == 2

    live_first = owner.share(first.id)
    assert there.public("/season").json() == first.public("/season").json() | {
        "evenings": there.public("/season").json()["evenings"]
    }
    assert there.public("/season").json()["standings"][0]["evenings"] == 2
    owner.server.request("DELETE", f"/events/{live_first}").raise_for_status()
    owner.sync()
    assert there.public("/season").status_code == 409


def test_an_evening_joins_another_organisers_season_as_it_is_shared(owner, server):
    theirs = play_round(Organiser(server, EIGHT, season="秋", deals=1))
    owner.share(play_round(owner.evening(season="秋")).id, theirs.view()["links"]["organiser"])
    assert len(theirs.public("/season").json()["evenings"]) == 2


def test_what_came_in_a_backup_of_the_servers_is_linked_unless_it_was_changed_here(owner):
    same, other = owner.server.scorer(NS_GAME), owner.server.scorer()
    owner.device.restore(owner.server.backup())
    changed = next(pad for pad in owner.device.pads() if pad["created"] == other.view()["created"])
    TableScorer(owner.device.host, changed["id"], changed["token"]).add(NS_GAME)
    owner.sync(owner.news("?strangers=true"))
    assert [one["server_id"] for one in owner.device.get("/live/links").json()["links"]] == [
        same.id
    ]


def test_scores_from_a_second_device_are_not_hidden_behind_what_is_shared(owner, tmp_path):
    pad, evening = owner.device.scorer(NS_GAME), owner.evening()
    owner.share(pad.id), owner.share(evening.id)
    (tmp_path / "second").mkdir()
    with Worker(tmp_path / "second") as worker:
        second = Player(worker)
        second.restore(owner.device.backup())
        assert "kept both" not in owner.device.restore(second.backup())
        [its_pad], [its_evening] = second.pads(), second.evenings()
        TableScorer(worker, its_pad["id"], its_pad["token"]).add(NS_GAME)
        play_round(its_evening)
        backup = second.backup()
    assert owner.device.restore(backup)["kept both"] == 2
    assert "kept both" not in owner.device.restore(backup)
    assert (sorted(deals(owner.device)), evening.view()["current"]) == ([1, 2], None)


def test_an_impossible_upload_is_refused(owner):
    evening = play_round(owner.evening())
    state = owner.device.request("POST", f"/live/offers/{evening.id}").json()
    state["saved"]["plays"].pop()
    refused = owner.server.request("POST", "/live/uploads", json=state)
    assert (refused.status_code, refused.json()["code"]) == (422, "live.damaged")
