"""On both databases."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest import mock

import pytest
from sqlalchemy.exc import DBAPIError

from pbem import BadFile, Refused, Unavailable
from pbem.render.restored import restored_lines
from pbem.times import DAY
from tests.people.conftest import Town
from tests.support.hosting import SEATS, position
from tests.support.programs import ROOT

BACKUP = Path("backup.db")


@pytest.fixture
def town(home, hosted_db):
    with Town(home) as town:
        yield town


def mail_states(town):
    return {person.name: person.mail for person in town.people() if person.address}


def test_a_restore_takes_the_game_back_with_a_new_clock_and_shuffle(db, town):
    town.start(deadline="3d")
    town.backup(BACKUP)
    saved, then, secret = BACKUP.read_bytes(), position(town.state("g")), town.history().position.shuffle.commitment
    played = town.latest["ann"].reply("1")
    town.receive(played)
    later_call = town.mails()["bob"][0]
    town.end("g")
    town.start(game="later")
    town.now += 10 * DAY

    report = town.restore(BACKUP)
    assert (report.games, report.in_play, report.lost, report.unread) == (1, ["g"], ["later"], False)
    assert (town.names(), position(town.state("g")), BACKUP.read_bytes()) == (["g"], then, saved)
    assert town.history().position.shuffle.commitment != secret
    told = town.mails()
    assert {name: [mail.calls for mail in mails] for name, mails in told.items()} == {
        "ann": [True], "bob": [False], "cy": [False],
    }  # fmt: skip
    assert all("backup" in mail.words for [mail] in told.values())
    assert (town.wait(DAY), town.receive(played).outcome) == ({}, "duplicate")
    town.answer(told["ann"][0], "1")
    assert town.handled.outcome == "played"
    seq = town.state("g").seq
    town.answer(later_call, "1")  # for a card that was never dealt here
    assert town.state("g").seq == seq
    town.end("g")
    assert (town.audit().problems, town.audit().unverified) == ([], 0)
    with pytest.raises(DBAPIError):
        town.sql("DELETE FROM events")

    assert town.restore(report.kept).in_play == ["later"]
    town.start(game="next")


def test_stop_start_and_forget_are_carried_over(db, town, home):
    town.start([*SEATS, "di=zuleika@example.org", "ed=ed@example.org"])
    town.reply("ed", "stop")
    town.backup(BACKUP)
    town.now += DAY
    town.reply("ed", "start")
    town.move_person("bob@example.org", "bob@new.example")
    town.mails()
    town.reply("bob", "stop")
    town.move_person("zuleika@example.org", "zuleika@new.example")
    town.forget("zuleika@new.example")
    town.seat("g", "cy", "typo@example.org")
    town.forget("typo@example.org")
    town.mails()
    report = town.restore(BACKUP)
    assert (report.stopped, report.started, report.forgotten, report.moved) == (1, 1, 1, 1)
    assert "cy in g." in " ".join(restored_lines(report))
    assert mail_states(town) == {"ann": "ok", "bob": "stopped", "cy": "ok", "ed": "ok"}
    assert (set(town.mails()), town.bots("g"), town.audit().problems) == ({"ann", "cy", "ed"}, ["di"], [])
    assert not any(b"zuleika@example" in file.read_bytes() for file in home.glob("pbem.db*"))


def test_moves_absences_and_handovers_are_carried_over(db, town):
    town.start([*SEATS, "di=di@example.org"], deadline="1d")
    town.start(["bob=bob@example.org", "ann=ann@example.org", "ed=ed@example.org"], game="h", deadline="1d")
    town.backup(BACKUP)
    town.seat("h", "ann", "other@example.org")  # so her name is now at two addresses
    town.seat("g", "cy", "Nina=nina@example.org")
    town.seat("g", "di", "bot")
    town.reply("bob", "away 14 days")
    town.end("h")
    town.move_person("ann@example.org", "moved@example.org")
    town.submit("g", "ann", "away 5 days")
    town.mails()
    town.now += DAY

    report = town.restore(BACKUP)
    assert (report.moved, report.handed, report.held_as_before, town.bots("g")) == (1, 3, [], ["di"])
    told = town.mails()
    assert {name for name, mails in told.items() if any("handed on" not in mail.subject for mail in mails)} == {
        "moved", "bob", "nina", "other", "ed",
    }  # fmt: skip
    town.wait(3 * DAY)
    assert town.ticked.actions == []
    town.wait(3 * DAY)
    assert [(action.game, action.action) for action in town.ticked.actions] == [("g", "played")]
    town.answer(next(mail for mail in told["bob"] if mail.calls), "1")
    assert (town.handled.outcome, town.audit().problems, town.audit("h").problems) == ("played", [], [])


def test_a_move_is_not_undone_by_replacing_an_older_database(town, tmp_path):
    town.start()
    (other := tmp_path / "other").mkdir()
    town.backup(other / "pbem.db")
    town.move_person("ann@example.org", "moved@example.org")
    town.backup(BACKUP)
    with Town(other) as older:
        assert older.restore(BACKUP).moved == 0
        assert "moved" in older.mails()


def test_nobody_forgotten_comes_back_though_only_asked_about_or_unknown_to_the_last_backup(town, home):
    town.start()
    town.backup("oldest.db")
    town.start(["di=zuleika@example.org", "x=bot", "y=bot"], game="h")
    town.reply("ann", "1", sender="zuleika@sender.example")
    town.reply("bob", "address zuleika@asked.example")
    town.reply("cy", "address zuleika@approved.example")
    town.reply("cy", "yes")
    town.backup(BACKUP)
    for domain in ("example.org", "sender.example", "asked.example", "approved.example"):
        town.forget(f"zuleika@{domain}")
    town.mails()
    for backups in ([BACKUP], ["oldest.db", BACKUP]):
        for file in backups:
            town.restore(file)
        assert "zuleika" not in town.mails()
        assert not any(b"zuleika" in file.read_bytes() for file in home.glob("pbem.db*"))


def test_mail_that_the_backup_had_queued_goes_once_and_the_clock_waits_for_the_new_call(town, monkeypatch):
    with monkeypatch.context() as outage:
        outage.setattr(town, "_deliver", lambda: None)
        town.create("over", SEATS)
        town.end("over")
        town.backup(BACKUP)
    assert town.send_mail().sent == 3
    town.mails()
    town.restore(BACKUP)
    assert town.mails() == {}

    town.start(deadline="1d")
    town.backup("second.db")
    with monkeypatch.context() as outage:
        outage.setattr(town, "_deliver", lambda: None)
        town.restore("second.db")
    town.wait(2 * DAY)
    town.wait(1)
    assert "deadline_missed" not in town.types()


@pytest.mark.parametrize("first", ["serve", "submit", "move"])
def test_a_backup_that_is_only_copied_into_place_gets_the_same_care_once(town, tmp_path, first, request):
    town.start(deadline="1d")
    (other := tmp_path / "other").mkdir()
    town.backup(other / "pbem.db")
    saved, settings = (other / "pbem.db").read_bytes(), {}
    with Town(other) as copy:
        assert (copy.audit().ok, copy.status().needs[0].kind) == (True, "backup")
        copy.snapshot("g").options(), copy.games(), copy.people(), copy.standings(), copy.mail_status()
        if first == "move":
            settings["db"] = request.getfixturevalue("postgres").new_database()
            copy.move(settings["db"])
    assert (other / "pbem.db").read_bytes() == saved
    with Town(other, **settings) as copy:
        copy.now += 5 * DAY
        if first == "serve":
            copy.serve(stop=lambda: True)
        elif first == "submit":
            copy.submit("g", "bob", "say hello")
            assert copy.types()[-3:] == ["game_restored", "deck_shuffled", "said"]
        copy.tick(), copy.tick()
        assert (copy.types().count("game_restored"), "deadline_missed" in copy.types()) == (1, False)
        assert (set(copy.mails()), copy.audit().problems) == ({"ann", "bob", "cy"}, [])


@pytest.mark.parametrize(("db", "release"), [("sqlite", "format-1"), ("postgresql", "released-1.1")], indirect=["db"])
def test_a_backup_of_an_earlier_release_goes_into_an_empty_home(db, run, release):
    frozen = shutil.copy(ROOT / "tests" / "fixtures" / release / "pbem.db", BACKUP)
    assert "--yes" in run("db", "restore", frozen, code=1, stdin="n\n").stderr
    report = json.loads(run("db", "restore", frozen, "--yes", "--json").stdout)
    assert (report["kept"], report["made_at"], bool(report["in_play"])) == (None, None, True)
    run("audit", "--all")
    assert "restored from a backup" in " ".join(run("audit", report["in_play"][0]).stdout.split())


def test_a_damaged_database_is_replaced_and_kept_as_it_was(run, home):
    run("new", "g", *SEATS)
    assert "settings are not in it" in run("db", "backup", BACKUP).stdout
    (home / "pbem.db").write_bytes(b"ruined" * 1000)
    assert "stop or forget may be missing" in run("db", "restore", BACKUP, stdin="y\n").stdout
    assert [file.read_bytes() for file in home.glob("before-restore-*")] == [b"ruined" * 1000]
    run("play", "g", "ann", "say hello")
    assert run("log", "g", "--json").stdout.count("game_restored") == 1


def altered(*statements):
    with closing(sqlite3.connect(shutil.copy(BACKUP, "altered.db"))) as copy:
        copy.executescript(";".join(statements))
    return Path("altered.db").read_bytes()


def test_a_bad_file_changes_nothing(town, home):
    town.start()
    town.backup(BACKUP)
    town.play()
    whole, state, files = BACKUP.read_bytes(), town.state("g"), set(home.glob("*.db"))
    for content, cause in (
        (b"", "not a backup"),
        (b"players: [ann]\n", "not a backup"),
        (whole[: len(whole) // 2], "damaged"),
        (altered("DROP TABLE secrets"), "damaged"),
        (altered("UPDATE alembic_version SET version_num = '9999'"), "newer release"),
        (altered("DROP TRIGGER events_no_delete", "DELETE FROM events WHERE seq = 3"), "g fails its audit"),
    ):
        Path("bad.db").write_bytes(content)
        with pytest.raises(BadFile, match=cause):
            town.restore("bad.db")
    for file in ("missing.db", home, home / "pbem.db"):
        with pytest.raises(BadFile):
            town.restore(file)
    assert (town.state("g"), set(home.glob("*.db")), town.mails()) == (state, files, {})


def test_a_running_serve_is_refused_a_killed_one_is_not_and_a_failure_changes_nothing(db, town, home):
    town.start()
    town.backup(BACKUP)
    script = "import pbem; pbem.Service().serve(lambda: print(flush=True) or input())"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        with pytest.raises(Refused, match="pbem serve"):
            town.restore(BACKUP)
        server.kill()
    town.play()
    state = town.state("g")
    full_disk = mock.patch("pbem.store.restore.fill", side_effect=Unavailable("The disk is full."))
    with full_disk, pytest.raises(Unavailable, match="full"):
        town.restore(BACKUP)
    assert (town.state("g"), list(home.glob("before-restore*"))) == (state, [])
    with pytest.raises(DBAPIError):
        town.sql("DELETE FROM events")
