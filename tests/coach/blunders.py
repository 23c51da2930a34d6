"""A short record with two blunders that any good player would see.

In the first deal South names Null, holding thirteen winners. In the second, with clubs trumps,
South discards at trick 11 when the queen of trumps would take it.
"""

import time
from pathlib import Path

from cayenne import Seat
from cayenne.coach.review import Review
from cayenne.formats import record as records
from tests.servers import Client, key_header, wait_for

PATH = Path(__file__).parent / "samples" / "blunders.json"
RECORD = records.read(PATH)
#: The step of the discard.
DISCARD = 43


def blank(number, seat=Seat.S):
    return Review.blank(RECORD.finished[number - 1], RECORD.rules, seat)


def imported(server, key):
    """South's client, at a new table with the record's deals."""
    headers = key_header(key) | {"Content-Type": "application/json"}
    response = server.http.post("/api/records", content=PATH.read_bytes(), headers=headers)
    return Client(server, **response.raise_for_status().json())


def analysed(client, path):
    """A review, once it is done."""

    def if_done():
        found = client.get(path).json()
        # Asking without a pause would take the processor from the analysis.
        return found if found["status"] == "done" else time.sleep(0.2)

    return wait_for(if_done)
