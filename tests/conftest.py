import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cli.main import pbem
from tests.support.hosting import Host, repeatable_secrets
from tests.support.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the settings or games of whoever runs it."""
    for name in [name for name in os.environ if name.startswith("PBEM_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PBEM_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_shuffles():
    with repeatable_secrets():
        yield


@pytest.fixture
def run():
    """Run a command in this process, and check its exit code."""

    def run(*words, code=0, stdin=None):
        result = CliRunner().invoke(pbem, [str(word) for word in words], input=stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        assert "pbem has a fault" not in result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, home, monkeypatch):
    """Runs a test on both databases, by pointing the db setting at an empty one."""
    home.mkdir(exist_ok=True)
    sqlite = request.param == "sqlite"
    url = f"sqlite:///{home / 'pbem.db'}" if sqlite else request.getfixturevalue("postgres").new_database()
    monkeypatch.setenv("PBEM_DB", url)
    return url


@pytest.fixture
def host(request, home):
    if "db" in request.fixturenames:
        request.getfixturevalue("db")
    with Host(home) as host:
        yield host
