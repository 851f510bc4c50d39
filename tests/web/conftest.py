from contextlib import ExitStack

import pytest

from pbem.web.server import serving
from tests.pages.conftest import browser  # noqa: F401
from tests.support.hosting import Host
from tests.support.programs import free_port
from tests.web.visitors import Visitor


@pytest.fixture
def public_url():
    """A test may be parametrised with another."""
    return "http://127.0.0.1:{port}"


@pytest.fixture
def host(home, hosted_db, public_url, monkeypatch):
    """With the page being served, until `host.server` is closed."""
    monkeypatch.setattr("pbem.web.waiters.POLL_SECONDS", 0.05)
    port = free_port()
    with Host(home, web=f"127.0.0.1:{port}", public_url=public_url.format(port=port)) as host, ExitStack() as server:
        host.server = server
        server.enter_context(serving(host.app, wake=lambda: None))
        yield host


@pytest.fixture
def visitor(host):
    """Opens a new link to a seat, or the link given, in a new browser."""
    with ExitStack() as clients:

        def visitor(player=None, game="g", link=None):
            new = Visitor(host, link or host.link(game, player))
            clients.callback(new.client.close)
            return new

        yield visitor
