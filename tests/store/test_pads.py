import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given

from cayenne import Rules, Seat
from cayenne.pad import edits
from cayenne.pad.pad import Pad, Seating
from cayenne.refusals import Conflict
from cayenne.store import pad_json, pads
from cayenne.store.database import Store
from tests.formats import sheets
from tests.rules.playing import seeded

SAMPLE = Path(__file__).parent / "samples" / "pad-v1.json"


def test_the_first_format_is_read_and_written_as_it_was():
    text = SAMPLE.read_text(encoding="utf-8")
    pad = pad_json.loads(text)
    [rubber] = pad.rubbers
    assert rubber.seating == Seating(("Aki", "Ben", "Chie", ""), Seat.E, Rules("scarne", "void"))
    assert [result.totals for result in rubber.tally().results] == [(6, 0), (14, 0)]
    assert json.loads(pad_json.dumps(pad)) == json.loads(text)


@seeded(20)
@given(sheets.pads)
def test_any_pad_is_stored_whole(pad):
    assert pad_json.loads(pad_json.dumps(pad)) == pad


def test_only_the_latest_edits_are_kept_to_undo(store, monkeypatch):
    monkeypatch.setattr(pads, "EDITS_KEPT", 4)

    def edit(change):
        return pads.edit(db, stored, f"edit {stored.version}", stored.version, change, 0)

    with store.writing() as db:
        stored, _ = pads.create(db, Pad(), None, 0)
        for _ in range(6):
            stored = edit(lambda pad: edits.add_deal(pad, sheets.NS_GAME))
        while stored.can_undo:
            stored = edit("undo")
        assert stored.pad.deal_count == 2
        with pytest.raises(Conflict):
            edit("undo")
        for way in ["redo", "undo"] * 10 + ["redo"] * 4:
            stored = edit(way)
        assert stored.pad.deal_count == 6
        assert db.execute("SELECT count(*) FROM pad_edits").fetchone()[0] == 4 + 4


def test_an_edit_from_the_first_release_is_undone_and_redone(tmp_path):
    folder = shutil.copytree(SAMPLE.with_name("full-store-v1"), tmp_path / "sample")
    with Store(folder) as store, store.writing() as db:
        made = pads.made_by(db, "the-owner-of-the-full-store")
        before = next(pad for pad in made if pad.can_undo)
        undone = pads.edit(db, before, "undo", before.version, "undo", 0)
        assert pads.history(db, before.id).later == (before.pad,) != (undone.pad,)
        assert pads.edit(db, undone, "redo", undone.version, "redo", 0).pad == before.pad
