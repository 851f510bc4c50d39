import re
from unittest import mock

import pytest
from sqlalchemy import inspect

from pbem import NotFound, Unavailable
from tests.people.conftest import Town

ANN, WORK = "zu.leika@gmail.com", "zleika@work.example"
SEATS = [f"ann={ANN}", "bob=bob@example.org", "cy=cy@example.org"]


def holders(town, tmp_path, pattern):
    """The tables and files that hold it."""
    town.backup(backup := tmp_path / f"backup-{len(list(tmp_path.iterdir()))}.db")
    stored = {path.name: path.read_bytes() for path in (backup, *town.settings.home.glob("pbem.db*"))}
    for table in inspect(town.app.database.engine).get_table_names():
        stored[table] = str(town.sql(f"SELECT * FROM {table}")).encode()
    return [name for name, content in stored.items() if re.search(pattern, content, re.IGNORECASE)]


def test_forget_leaves_no_byte_and_the_game_goes_on(db, home, tmp_path):
    with Town(home, host_address="host@example.org", public_url="https://games.example") as town:
        town.played(SEATS, game="over")
        town.reply("zu.leika", "rematch")
        town.start(SEATS)
        town.reply("zu.leika", "help", sender=WORK)
        town.reply("zu.leika", "yes", sender="ZuLeika+x@googlemail.com", Message_ID=f"<1.{ANN}>")
        town.reply("bob", "help", Cc="ZULEIKA@gmail.com")
        town.reply("bob", "address zuleika+bob@gmail.com")
        encoded = town.latest["cy"].draft()
        encoded.set_content(f"help\n\nI asked {ANN}", cte="base64")
        town.receive(encoded.as_bytes())
        with mock.patch("pbem.mail.inbound.receive.handle_reply", side_effect=ValueError(ANN)):
            assert town.receive(town.latest["zu.leika"].reply("1")).outcome == "set aside"
        town.sql(f"UPDATE outbox SET state = 'bounced', error = '550 {ANN} is full' WHERE player = 'ann'")
        town.wait(1)
        ratings = [row for row in town.standings() if row.player != "ann"]
        assert {"seats", "persons", "inbox", "outbox", "senders"} <= set(holders(town, tmp_path, rb"leika"))

        assert town.forget("ZULEIKA@googlemail.com")[0] == 2
        assert holders(town, tmp_path, rb"leika") == []
        assert town.kept_mail("g") == []
        assert (town.bots("g"), town.state("g").player, town.standings()) == (["ann"], "bob", ratings)
        town.send_mail()
        town.answer(next(mail for mail in town.mails()["bob"] if mail.calls), "1")
        assert town.handled.outcome == "played"
        assert [person.name for person in town.people()] == ["bob", "cy"]
        assert town.audit().ok and town.audit("over").ok
        with pytest.raises(NotFound):
            town.forget(ANN)


def test_forgetting_another_sender_leaves_the_seat_alone(town, tmp_path):
    first = town.start(SEATS)["zu.leika"][0]
    town.reply("zu.leika", "help", sender=WORK)
    town.reply("zu.leika", "yes")
    town.answer(first, "help", sender=WORK)
    assert town.forget(WORK) == (0, 3)
    assert holders(town, tmp_path, rb"zleika") == []
    town.answer(first, "1")
    assert town.handled.outcome == "played"


def test_forgetting_one_tag_spares_the_other(db, town, tmp_path):
    town.start(["ann=club+zuleika@example.org", "dan=club+dan@example.org", "bob=dan@example.org"])
    town.reply("club+zuleika", "help", sender="club@example.org")
    town.reply("club+dan", "help", sender="club@example.org")
    with pytest.raises(NotFound, match=r"club\+dan@"):
        town.forget("club@example.org")
    assert town.forget("club+zuleika@example.org") == (1, 1)
    assert town.forget("dan@example.org") == (1, 0)
    assert (holders(town, tmp_path, rb"leika"), len(town.kept_mail("g"))) == ([], 1)
    assert [person.address for person in town.people()] == ["club+dan@example.org"]
    town.answer(next(mail for mail in town.mails()["club+dan"] if mail.calls), "1")
    assert town.handled.outcome == "played"


def test_mail_in_the_outbox_folder_is_deleted_and_saved_copies_are_named(town, home, run):
    town.backup(home / "before-upgrade-0006-1.db")
    town.create("g", SEATS)
    town.backup(saved := home / "before-upgrade-0006-2.db")
    assert str(saved) in run("forget", ANN).stdout
    assert {mail.to for mail in town.maildir.take()} == {"bob@example.org", "cy@example.org"}
    assert town.files_holding(ANN) == [saved]
    assert str(saved) in run("forget", ANN, code=1).stderr


def test_a_busy_journal_is_reported_and_a_second_try_clears_it(home, tmp_path):
    with Town(home, db=f"sqlite:///{home / 'pbem.db'}?timeout=0.1") as town:
        town.start(SEATS)
        with town.app.database.engine.connect() as reader:
            reader.exec_driver_sql("BEGIN")
            reader.exec_driver_sql("SELECT * FROM games").all()
            with pytest.raises(Unavailable, match=r"pbem\.db-wal"):
                town.forget(ANN)
        assert town.forget(ANN) == (0, 0)
        assert holders(town, tmp_path, rb"leika") == []
        with pytest.raises(NotFound):
            town.forget(ANN)
