import pytest

from tests.web.playing import given


@pytest.fixture
def friends(server):
    return server.four_friends(deals=given())
