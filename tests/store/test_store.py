"""On both databases."""

import importlib
import json
import pkgutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

import migrations
from pbem import Damaged, Service, Stale, store
from pbem.store import games
from pbem.store.database import Database
from pbem.store.migrate import revision_of, upgrade
from pbem.store.schema import REVISION, metadata
from pbem.table.deck import random_secret
from tests.support.hosting import SEATS, Host


def allow_tampering(host, change="update"):
    sqlite = host.app.database.sqlite
    host.sql(f"DROP TRIGGER events_no_{change}" if sqlite else "DROP TRIGGER events_append_only ON events")


def test_the_migrated_schema_equals_the_declared_one(db, host):
    for module in pkgutil.iter_modules(store.__path__, "pbem.store."):
        importlib.import_module(module.name)
    with host.app.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert ScriptDirectory(str(Path(migrations.__file__).parent)).get_current_head() == REVISION


def test_sqlite_is_durable(host):
    assert [host.sql(f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous", "fullfsync")] == ["wal", 2, 1]


@pytest.mark.parametrize("name", ["what?", "50%41", "a#b", "Zoë's games", "x?mode=ro"])
def test_the_database_is_in_the_home_folder_whatever_its_name(tmp_path, run, monkeypatch, name):
    monkeypatch.setenv("PBEM_HOME", str(tmp_path / "homes" / name))
    run("new", "g", *SEATS)
    run("db", "backup", tmp_path / "homes" / name / "copy.db")
    assert [path.name for path in (tmp_path / "homes").iterdir()] == [name]
    assert {path.name for path in (tmp_path / "homes" / name).glob("*.db")} == {"pbem.db", "copy.db"}


@pytest.mark.parametrize("url", ["me:hunter2@/x?", "me@/x?password=hunter2&", "me@/x?sslpassword=hunter2&"])
def test_a_database_password_is_never_shown(tmp_path, run, monkeypatch, url):
    monkeypatch.setattr("pbem.store.database.RECONNECT_PAUSES", (0,))
    monkeypatch.setenv("PBEM_DB", f"postgresql://{url}host={tmp_path}")
    message = run("games", code=1).stderr
    assert "Cannot use the database" in message
    assert "hunter2" not in message


@pytest.mark.parametrize("statement", ["UPDATE events SET body = '{}'", "DELETE FROM events"])
def test_events_are_append_only(db, host, statement):
    host.start()
    with pytest.raises(DBAPIError, match="append-only"):
        host.sql(statement)


def test_the_log_holds_no_name_address_key_or_sealed_secret(db, host):
    key = host.start(game="friday", seed=None)["ann"].key
    host.reply("ann", "1")
    [(secret,)] = host.sql("SELECT secret FROM secrets")
    log = str(host.sql("SELECT * FROM events"))
    assert not [word for word in ("friday", "example.org", key, secret) if word in log]


def test_real_secrets_hold_256_random_bits():
    assert [len(bytes.fromhex(secret)) for secret in {random_secret(), random_secret()}] == [32, 32]


def test_events_mail_and_the_handled_mark_are_one_transaction(db, host, monkeypatch):
    host.start()
    before = [host.sql(f"SELECT * FROM {table}") for table in ("events", "games", "outbox", "reply_keys")]
    with monkeypatch.context() as patch:
        patch.setattr(host.app, "listeners", [*host.app.listeners, lambda *_: 1 / 0])
        raw = host.latest["ann"].reply("1")
        assert host.receive(raw).outcome == "set aside"
    assert [host.sql(f"SELECT * FROM {table}") for table in ("events", "games", "outbox", "reply_keys")] == before
    assert host.receive(raw).outcome == "played"


def test_after_refuses_when_the_log_has_moved(db, host):
    host.start()
    host.submit("g", "bob", "say hello", after=3)
    with pytest.raises(Stale):
        host.submit("g", "ann", "option 1", after=3)


def test_a_damaged_game_is_refused_and_audit_all_goes_on_past_it(db, host, run):
    for name in ("bad", "good"):
        host.start(game=name, deadline="1d")
    allow_tampering(host)
    host.sql("UPDATE events SET body = replace(body, 'move 4', 'move 6') WHERE game = 1 AND seq = 3")
    with pytest.raises(Damaged, match="event 3"):
        host.state("bad")
    report = json.loads(run("audit", "--all", "--json", code=1).stdout)
    assert (report["games"], [(problem["game"], problem["seq"]) for problem in report["problems"]]) == (2, [("bad", 3)])
    host.wait(86400)
    assert [action.action for action in host.ticked.actions] == ["failed", "played"]
    assert "bad: The log cannot be read" in run("tick", "--now", "2099-01-01", code=1).stderr
    assert "bad:" in run("db", "rebuild", code=1).stderr


@pytest.mark.parametrize("meanwhile", [[], ["say other"]])
def test_a_change_is_never_added_to_a_log_that_was_put_back_under_us(db, host, home, meanwhile):
    host.start()
    last = host.submit("g", "ann", "say lost").state.seq
    allow_tampering(host, "delete")
    host.sql(f"DELETE FROM events WHERE seq = {last}")
    with Host(home) as other:
        for words in meanwhile:
            other.submit("g", "bob", words)
    host.submit("g", "cy", "say next")
    assert [event.command for event in host.events("g")[last - 1 :]] == [*meanwhile, "say next"]
    assert host.audit().problems == []


def test_projections_are_audited_and_can_be_rebuilt(db, host, run):
    host.start(deadline="1d")
    host.play(2)
    before = host.sql("SELECT * FROM games")
    host.sql("UPDATE games SET player = 'ann', due_at = NULL")
    host.sql("DELETE FROM seats WHERE player = 'bob'")
    output = " ".join(run("audit", "g", code=1).stdout.split())
    assert "expected player cy but found ann" in output
    assert "stored seats" in output
    run("db", "rebuild")
    assert host.sql("SELECT * FROM games") == before
    run("audit", "g")


def test_an_older_schema_is_upgraded_after_a_backup(db, home, run):
    with closing(Database(db)) as database:
        upgrade(database, "0001")
        with database.engine.connect() as connection:
            connection.exec_driver_sql(
                "INSERT INTO games VALUES (1, 'old', 'old', 1, '', 'won', 1, NULL, 'ann', 0, NULL, NULL, '{}')"
            )
    saved = json.loads(run("db", "upgrade", "--json").stdout)["backup"]
    assert "won by ann" in run("games").stdout
    with closing(Database(f"sqlite:///{saved}")) as backup:
        assert (revision_of(backup), [ref.name for ref in backup.read(games.every_game)]) == ("0001", ["old"])
    assert json.loads(run("db", "upgrade", "--json").stdout)["backup"] is None


def test_a_newer_schema_is_refused(db, host, run):
    host.sql("UPDATE alembic_version SET version_num = '0999'")
    assert "upgrade pbem" in run("games", code=1).stderr
    run("mail", "receive", stdin=b"", code=75)


def test_a_backup_is_consistent_while_games_are_played(db, host, home, run, tmp_path):
    def play():
        with Host(home) as other:
            while not done.is_set():
                other.submit("g", "ann", "say still here")

    host.start()
    done = threading.Event()
    player = threading.Thread(target=play)
    player.start()
    try:
        for number in range(3):
            run("db", "backup", f"backup{number}.db")
    finally:
        done.set()
        player.join()
    for number in range(3):
        with Host(tmp_path / "restored", db=f"sqlite:///{tmp_path}/backup{number}.db") as restored:
            assert restored.audit().problems == []
    assert "never overwrites" in run("db", "backup", "backup0.db", code=1).stderr
    assert (tmp_path / "backup0.db").stat().st_mode & 0o077 == 0


def test_moving_to_postgresql_keeps_keys_and_marks(host, home, run, postgres):
    raw = host.start()["ann"].reply("1")
    host.receive(raw)
    turn_mail = host.mails()["bob"]
    url = postgres.new_database()
    run("db", "move", url)
    assert "holds games already" in run("db", "move", url, code=1).stderr
    with Service(settings={"db": url}) as moved:
        assert [moved.receive(mail).outcome for mail in (raw, turn_mail.reply("1"))] == ["duplicate", "played"]
        assert moved.create("another", SEATS).state.seq >= 3
    assert host.state("g").turn == 2


def test_a_card_keeps_its_option_numbers_when_the_bots_change(db, host, monkeypatch):
    options = host.start()["ann"].options
    monkeypatch.setattr("pbem.app.runtime.suggestions", lambda _history: [])
    assert host.reply("ann", "board")["ann"].options == options


def test_fresh_homes_open_from_several_threads_at_once(tmp_path):
    def open_home(number):
        with Service(tmp_path / str(number)) as service:
            return service.games()

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(open_home, range(6))) == [[]] * 6
