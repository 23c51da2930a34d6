"""The links of a store in format 1, which did not note who made them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cayenne.store import shares
from cayenne.store.database import DATABASE, Store

SAMPLE = Path(__file__).parent / "samples" / "full-store-v1"
KEY, LINK = "the-owner-of-the-full-store", "41b80b441a43922a3f43ce81"


@pytest.mark.parametrize(
    ("change", "is_owned"),
    [
        ("UPDATE shares SET seat = 'S'", True),
        ("UPDATE shares SET seat = 'E'", True),
        ("UPDATE tables SET state = substr(state, 20)", False),
    ],
    ids=["a person's seat", "a bot's seat", "a damaged table"],
)
def test_each_is_kept_and_goes_to_its_seats_person_or_else_the_host(tmp_path, change, is_owned):
    folder = shutil.copytree(SAMPLE, tmp_path / "data")
    with closing(sqlite3.connect(folder / DATABASE)) as db, db:
        db.execute(change)
    with Store(folder) as store, store.reading() as db:
        assert shares.find(db, LINK).number == 2
        assert [one.id for one in shares.made_by(db, KEY)] == [LINK] * is_owned
