"""Races, kills, full disks, locks, restarts and interrupted migrations. `make faults` runs them for longer."""

import multiprocessing
import os
import random
import shutil
import signal
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import chdir, closing, contextmanager
from multiprocessing import forkserver
from pathlib import Path

import pytest
from alembic.operations import Operations

from pbem import Refused, Unavailable
from pbem.store import database as database_module
from pbem.store.database import Database
from pbem.store.migrate import revision_of, upgrade
from pbem.store.outbox import CLAIM_SECONDS
from tests.support.hosting import SEATS, Host
from tests.support.mailservers import PASSWORD, Authority, Smtp
from tests.support.programs import IS_ROOT, ROOT

KILLS = int(os.environ.get("KILLS", "10"))
RACES = max(3, KILLS // 10)

# Workers start from a process that has done the imports, so that a kill lands in pbem's own work.
processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(
    [__name__, "tests.support.warmed_up", "pbem.app.host_play", "psycopg", "sqlalchemy.dialects.postgresql"]
)


@pytest.fixture(autouse=True)
def fork_server(home):
    """It finds `tests` only in its working folder, and silently skips what it cannot import."""
    with chdir(ROOT):
        forkserver.ensure_running()


def submit_at_once(home, db, game, words, barrier, results):
    with Host(home, db=db) as host:
        barrier.wait()
        try:
            host.submit(game, "ann", words)
            results.put("played")
        except Refused:
            results.put("refused")


def test_of_racing_submissions_exactly_one_plays(db, host, home):
    for race in range(RACES):
        host.start(game=f"g{race}")
        barrier, results = processes.Barrier(4), processes.Queue()
        racers = [
            processes.Process(target=submit_at_once, args=(home, db, f"g{race}", f"option {n}", barrier, results))
            for n in (1, 1, 2, 3)
        ]
        for racer in racers:
            racer.start()
        assert Counter(results.get(timeout=60) for _ in racers) == {"played": 1, "refused": 3}
        for racer in racers:
            racer.join()
        assert host.types(f"g{race}").count("turn_played") == 1
        assert len(host.mails()) == 3


def create_at_once(home, db, name, barrier):
    barrier.wait()
    with Host(home, db=db) as host:
        host.create(name, SEATS)


def test_first_commands_may_race_to_create_the_database(db, home, run):
    barrier = processes.Barrier(3)
    racers = [processes.Process(target=create_at_once, args=(home, db, f"g{n}", barrier)) for n in range(3)]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert [racer.exitcode for racer in racers] == [0, 0, 0]
    assert "3 of 3 games passed" in run("audit", "--all").stdout


def receive_and_acknowledge(home, settings, now, raw, pipe):
    with Host(home, **settings) as host:
        host.now = now
        pipe.send("started")
        pipe.send(host.receive(raw).outcome)


def test_kill_9_at_random_points_with_redelivery(db, home, run, tmp_path):
    dice, authority = random.Random(9), Authority(tmp_path)
    with Smtp(authority) as smtp:
        settings = {"db": db, "smtp": smtp.url, "smtp_password": PASSWORD, "ca_file": str(authority.ca_file)}
        with Host(home, **settings) as host:

            def attempt(raw, patience):
                """Returns the outcome if the worker acknowledged the message before it was killed."""
                ours, theirs = processes.Pipe(duplex=False)
                host.now += CLAIM_SECONDS
                worker = processes.Process(target=receive_and_acknowledge, args=(home, settings, host.now, raw, theirs))
                worker.start()
                ours.recv()
                began = time.monotonic()
                outcome = ours.recv() if ours.poll(patience) else None
                worker.kill()
                worker.join()
                return outcome, time.monotonic() - began

            games, kills, acknowledged, usual = [], 0, 0, None
            while kills < KILLS:
                if not games or host.state(games[-1]).winner:
                    games.append(f"g{len(games)}")
                    host.create(games[-1], SEATS, seed=games[-1])
                host.now += CLAIM_SECONDS
                host.send_mail()
                receipt = host.state(games[-1]).hash
                raw = next(
                    mail for mail in smtp.mails[::-1] if mail.my_turn and receipt.startswith(mail.receipt)
                ).reply("1")
                outcome = None
                while outcome is None:
                    outcome, took = attempt(raw, 60 if usual is None else dice.uniform(0, 1.3 * usual))
                    usual = took if outcome == "played" else usual * (1.05 if outcome is None else 1)
                    kills += outcome is None
                assert outcome in ("played", "duplicate")
                acknowledged += 1
            host.now += CLAIM_SECONDS
            host.send_mail()
            assert sum(event.via == "mail" for game in games for event in host.events(game)) == acknowledged
    # A resend keeps its Message-ID, so the distinct ones are exactly the mails that were due.
    assert len({mail.id for mail in smtp.mails}) == 3 * (len(games) + acknowledged)
    run("audit", "--all")


@contextmanager
def small_disk(megabytes):
    folder = Path(tempfile.mkdtemp(prefix="pbem-disk-"))
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=700", "none", folder]
    if not IS_ROOT or subprocess.run(mount, capture_output=True, check=False).returncode:
        folder.rmdir()
        pytest.skip("a full disk needs the right to mount a tmpfs")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
        folder.rmdir()


def fill(folder):
    (folder / "filler").write_bytes(bytes(shutil.disk_usage(folder).free))


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_full_disk_loses_nothing(kind, request, home, run, monkeypatch):
    with small_disk(24) as disk:
        url = f"sqlite:///{disk}/pbem.db"
        if kind == "postgresql":
            postgres = request.getfixturevalue("postgres")
            shutil.chown(disk, "postgres")
            postgres.admin(f"CREATE TABLESPACE small LOCATION '{disk}'")
            url = postgres.new_database("TABLESPACE small")
        monkeypatch.setenv("PBEM_DB", url)
        with Host(home) as host:
            raw = host.start()["ann"].reply("1")
            fill(disk)
            assert "free some disk space" in run("mail", "receive", stdin=raw, code=75).stderr
            assert (host.state("g").seq, host.mails()) == (3, {})
            (disk / "filler").unlink()
            run("mail", "receive", stdin=raw)
            assert (host.types().count("turn_played"), len(host.mails())) == (1, 3)
            run("audit", "--all")
        if kind == "postgresql":
            postgres.drop(url)
            postgres.admin("DROP TABLESPACE small")


def test_a_turn_is_stored_even_when_its_mail_cannot_be_written(host, home, run):
    host.start()
    (home / "outbox" / "tmp").rmdir()
    (home / "outbox" / "tmp").symlink_to("/proc")
    assert "Stored, but mail is waiting" in run("play", "g", "ann", "1").stderr
    (home / "outbox" / "tmp").unlink()
    run("mail", "send")
    assert len(host.mails()) == 3


def test_a_locked_database_asks_for_redelivery(db, host, run, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0.1)
    raw = host.start()["ann"].reply("1")

    def while_locked(tx):
        tx.connection.exec_driver_sql("UPDATE games SET name = name")
        assert "locked" in run("mail", "receive", stdin=raw, code=75).stderr
        assert "locked" in run("play", "g", "ann", "1", code=1).stderr
        run("show", "g")

    host.app.database.write(while_locked)
    run("mail", "receive", stdin=raw)
    assert host.types().count("turn_played") == 1


def test_postgresql_restarted_mid_game(postgres, home, run, monkeypatch):
    monkeypatch.setenv("PBEM_DB", postgres.new_database())
    monkeypatch.setattr(database_module, "RECONNECT_PAUSES", (0, 0, 0))
    with Host(home) as host:
        host.start()
        host.reply("ann", "1")
        postgres.stop()
        try:
            run("mail", "receive", stdin=host.latest["bob"].reply("1"), code=75)
            with pytest.raises(Unavailable):
                host.state("g")
        finally:
            postgres.start()
        host.reply("bob", "1")
        postgres.stop()
        postgres.start()
        host.reply("cy", "1")  # its pooled connection is dead, and it reconnects by itself
        assert host.types().count("turn_played") == 3
    run("audit", "--all")


def die_during_upgrade(db, after_steps):
    real, steps = Operations.invoke, []

    def invoke(self, operation):
        steps.append(real(self, operation))
        if len(steps) == after_steps:
            os.kill(os.getpid(), signal.SIGKILL)
        return steps[-1]

    Operations.invoke = invoke
    upgrade(Database(db))


@pytest.mark.parametrize(("found", "after_steps"), [(None, 3), (None, 9), ("0001", 2)])
def test_an_interrupted_migration_changes_nothing(db, run, found, after_steps):
    with closing(Database(db)) as database:
        if found:
            upgrade(database, found)
        worker = processes.Process(target=die_during_upgrade, args=(db, after_steps))
        worker.start()
        worker.join()
        assert (worker.exitcode, revision_of(database)) == (-signal.SIGKILL, found)
    run("new", "g", *SEATS)
    run("audit", "--all")
