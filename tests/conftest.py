import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cli.main import pbem
from tests.support.compiled_sql import compiled_sql  # noqa: F401 (a fixture)
from tests.support.hosting import Host, repeatable_secrets
from tests.support.made_up import made_up  # noqa: F401 (a fixture)
from tests.support.postgres import Postgres
from tests.support.shortcuts import shortcuts  # noqa: F401 (a fixture)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the garbage collector would walk every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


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
    if cluster:
        url = cluster.with_schema() if "hosted_db" in request.fixturenames else cluster.new_database()
    else:
        url = f"sqlite:///{home / 'pbem.db'}"
    monkeypatch.setenv("PBEM_DB", url)
    yield url
    if cluster:
        cluster.drop(url)


@pytest.fixture
def hosted_db(request):
    """For a fixture that opens a Host: a test's `db` is set up before it, and has its tables already."""
    if "db" in request.fixturenames:
        request.getfixturevalue("db")


@pytest.fixture
def host(home, hosted_db):
    with Host(home) as host:
        yield host
