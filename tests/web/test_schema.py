"""Schemathesis over the OpenAPI description, with a real table's id and token."""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.servers import key_header
from tests.web.helpers import GIVEN, new_key

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def description(server):
    found = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    found.config.phases.update(phases=["fuzzing"])
    return found


schema = schemathesis.pytest.from_fixture("description")


@schema.parametrize()
@settings(
    max_examples=10,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
def test_no_request_breaks_the_server_or_its_description(case, server):
    key = new_key()
    headers = key_header(key) | {"Authorization": f"Bearer {key}"}
    if case.path.startswith("/api/tables/{id}"):
        seats = {"N": "random", "E": "open", "S": "me", "W": "random"}
        me = server.make_table(seats, key=key, deals=GIVEN)
        if "/seats" not in case.path:
            server.join(me.id, "E")
        case.path_parameters["id"] = me.id
    elif case.path.startswith("/api/pads/{id}"):
        pad = server.http.post("/api/pads", json={}, headers=headers).json()
        case.path_parameters["id"] = pad["id"]
    case.call_and_validate(headers=headers, checks=CHECKS)
