import os
import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cli.main import pbem
from pbem.store.database import Database
from pbem.store.migrate import upgrade
from tests.support.hosting import Host, repeatable_secrets
from tests.support.made_up import made_up  # noqa: F401 (a fixture)
from tests.support.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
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
    with Postgres(durable=False) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, home, monkeypatch):
    """Runs a test on both databases, by pointing the db setting at an empty one."""
    home.mkdir(exist_ok=True)
    cluster = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    url = cluster.new_database() if cluster else f"sqlite:///{home / 'pbem.db'}"
    monkeypatch.setenv("PBEM_DB", url)
    yield url
    if cluster:
        cluster.drop(url)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Running the migrations takes longer than most tests do."""
    path = tmp_path_factory.mktemp("empty") / "pbem.db"
    with closing(Database(path)) as database:
        upgrade(database)
    return path


@pytest.fixture
def host(request, home, empty_database):
    if "db" in request.fixturenames:
        request.getfixturevalue("db")
    if not (home / "pbem.db").exists():
        home.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(empty_database, home)
    with Host(home) as host:
        yield host
