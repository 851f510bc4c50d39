"""Programs written against a release keep working, and what it stored still opens."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from pbem import Snapshot
from pbem.store.backup import copy_all
from pbem.store.database import Database
from pbem.times import DAY
from pbem.web.server import serving
from tests.support.hosting import Host
from tests.support.interface import interface
from tests.support.programs import ROOT, free_port
from tests.web.visitors import Visitor

FIXTURES = ROOT / "tests" / "fixtures"


def restore(frozen, db, scratch):
    """Into either kind of database, with the schema that it had."""
    with closing(Database(Path(shutil.copy(frozen, scratch)))) as old, closing(Database(db)) as ours:
        copy_all(old, ours)


def holds(now, then):
    """Later releases may add keys."""
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return json.loads(msgspec.json.encode(now)).items() >= then.items()


@pytest.mark.parametrize("frozen", sorted(FIXTURES.glob("*/interface.json")), ids=lambda path: path.parent.name)
def test_every_documented_command_flag_and_method_is_still_there(frozen):
    now, changed = interface(), {}
    for name, then in json.loads(frozen.read_text()).items():
        is_command = name.split()[0] == "pbem"
        if not (set(then) <= set(now[name]) if is_command else now[name][: len(then)] == then):
            changed[name] = then
    assert changed == {}


def test_mail_that_release_1_left_queued_goes_out_and_plays(db, home, tmp_path):
    restore(FIXTURES / "released-1.0" / "queued.db", db, tmp_path)
    with Host(home, address="games@example.org") as host:
        assert host.send_mail(force=True).problem is None
        sent = host.maildir.take()
        assert len({mail.to for mail in sent}) == len(sent) == 3  # its two mails for each seat go as one
        assert all("invited you" in mail.words for mail in sent)
        [call] = [mail for mail in sent if mail.calls]
        handled = host.receive(call.reply("1"))
        assert (handled.outcome, handled.player) == ("played", "stop")
        assert host.audit("stranded").problems == []


def test_all_that_release_1_1_stored_still_opens(db, home, tmp_path):
    """These files were written by that release. Never write them again: add a folder for a later one."""
    frozen = FIXTURES / "released-1.1"
    expected = json.loads((frozen / "expected.json").read_text())
    restore(frozen / "pbem.db", db, tmp_path)
    shutil.copy(frozen / "config.yaml", home)
    address = f"127.0.0.1:{free_port()}"
    with Host(home, web=address, public_url=f"http://{address}") as host:
        host.now = expected["now"]
        assert holds(host.state("friday"), expected["state"])
        assert holds(host.standings(), expected["standings"])
        assert holds(host.people(), expected["people"])
        for game in (host.snapshot("friday"), *map(Snapshot.of_file, (frozen / "export.yaml", frozen / "sheet.yaml"))):
            assert holds(game.turns(), expected["turns"])
        assert host.snapshot("friday").export() == (frozen / "export.yaml").read_text()
        assert host.send_mail().sent == 1
        with serving(host.app, wake=lambda: None):
            visitor = Visitor(host, expected["path"])
            visitor.cookie = expected["cookie"]
            assert visitor.paired
            visitor.client.close()
        assert [host.receive(path.read_bytes()).outcome for path in sorted(frozen.glob("*.eml"))] == ["done", "played"]
        assert {game: host.audit(game).problems for game in host.names()} == {"friday": [], "other": [], "friday-2": []}


def test_questions_that_release_1_1_asked_or_queued_can_still_be_answered(db, home, tmp_path):
    frozen = FIXTURES / "released-1.1" / "questions"
    restore(frozen / "pbem.db", db, tmp_path)
    with Host(home) as host:
        assert host.send_mail().sent == 4
        invitation = next(mail for mail in host.maildir.take() if mail.to == "bob@example.org")
        handled = {path.stem: host.receive(path.read_bytes()) for path in sorted(frozen.glob("*.eml"))}
        assert {name: each.outcome for name, each in handled.items()} == {
            "1-accepts-a-sender": "played",
            "2-passes-words-on": "done",
            "3-confirms-a-move": "refused",  # which the old mailbox never agreed to
            "4-accepts-a-held-absence": "done",
            "5-confirms-a-name": "done",
        }
        assert host.receive(invitation.reply("yes")).outcome == "done"
        host.create("later", ["@bob", "@cy", "@ann"])
        assert [seat.away(host.now) for seat in host.history("later").table.seats.values()] == [True, True, False]
        assert all(host.audit(game).ok for game in host.names())


def test_release_1_1s_late_invitation_waits_and_its_hosts_absence_stays_in_its_game(home):
    home.mkdir()
    with closing(sqlite3.connect(shutil.copy(FIXTURES / "released-1.1/questions/pbem.db", home))) as old, old:
        for (trigger,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            old.execute(f"DROP TRIGGER {trigger}")
        old.execute("""UPDATE events SET body = replace(body, '"via":"mail"', '"via":"cli"') WHERE game = 2""")
        said = {"by": "bob", "command": "say Nice weather here", "event": {"type": "said"}}
        old.execute(
            "INSERT INTO events (game, seq, body, hash) VALUES (2, 99, ?, '')", [json.dumps(said, separators=",:")]
        )
    with Host(home) as host:
        assert host.sql("SELECT COUNT(*) FROM reply_keys WHERE answered = 1") == [(1,)]
        host.now += 4 * DAY
        host.tick()
        assert len([mail for mail in host.maildir.take() if "invites you" in mail.subject]) == 2
        assert "over-2" not in host.names()
        host.create("later", ["@bob", "@cy", "@ann"])
        assert "went_away" not in host.types("later")


def test_all_that_release_1_2_stored_still_opens(db, home, tmp_path):
    frozen = FIXTURES / "released-1.2"
    expected = json.loads((frozen / "expected.json").read_text())
    restore(frozen / "pbem.db", db, tmp_path)
    with Host(home) as host:
        host.now = expected["now"]
        assert holds(host.state("friday"), expected["state"])
        assert holds(host.standings(), expected["standings"])
        assert holds(host.people(), expected["people"])
        assert holds(host.season("spring").table, expected["table"])
        assert holds(Snapshot.of_file(frozen / "export.yaml").turns(), expected["turns"])
        assert host.snapshot("friday").export() == (frozen / "export.yaml").read_text()
        host.send_mail()
        [queued] = host.maildir.take()
        assert queued.message["Content-Language"] == "es" and "Your time away" not in queued.words
        assert [host.receive(path.read_bytes()).outcome for path in sorted(frozen.glob("*.eml"))] == [
            "done",
            "done",
            "played",
        ]
        assert all(host.audit(game).ok for game in host.names())
