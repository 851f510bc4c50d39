"""Two +tags are two mailboxes."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from pbem import Refused
from pbem.addresses import mailbox_of, untagged
from pbem.store import mailboxes, seats
from pbem.store.backup import copy_all
from pbem.store.database import Database
from pbem.store.migrate import upgrade
from tests.people.conftest import Town

CLUB = ["ann=club+ann@example.org", "dan=club+dan@example.org", "bob=bob@example.org"]


@pytest.mark.parametrize(
    ("address", "mailbox", "bare"),
    [
        ("A.nn+Ga.mes@GoogleMail.com", "ann+ga.mes@gmail.com", "ann@gmail.com"),
        ("ann+@mac.com", "ann@icloud.com", "ann@icloud.com"),
        ("+a@example.org", "+a@example.org", "+a@example.org"),
        ("prvs=1234abcdef=Ann@example.org", "ann@example.org", "ann@example.org"),
        ("msprvs1=17827Xh+0ZJ=ann+x@example.org", "ann+x@example.org", "ann@example.org"),
        ("btv1==123a4b5c6d7==ann@example.org", "ann@example.org", "ann@example.org"),
        ("prvs=ann@example.org", "prvs=ann@example.org", "prvs=ann@example.org"),
    ],
)
def test_normal_forms(address, mailbox, bare):
    assert (mailbox_of(address), untagged(address)) == (mailbox, bare)


def test_who_writes_for_whom(db, host):
    host.start([*CLUB, "eve=eve+games@example.org", "bobby=bob+kid@example.org"])
    known = {
        "club+ann": "club+ann", "club": None, "club+zed": None, "eve": "eve+games", "bob+x": "bob", "bob": "bob",
        "bob+kid": "bob+kid", "prvs=0123456789=bob": "bob", "cl_b": None, "c%": None,
    }  # fmt: skip
    writes = {
        ("club", "club+ann"): True, ("club+dan", "club+ann"): False, ("club+zed", "club+ann"): False,
        ("bob+x", "bob"): True, ("bob+kid", "bob"): False, ("bob", "bob+kid"): True, ("eve", "bob"): False,
    }  # fmt: skip

    def check(tx):
        for sender, mailbox in known.items():
            assert mailboxes.known_as(tx, f"{sender}@example.org") == (mailbox and f"{mailbox}@example.org")
            assert seats.is_known(tx, f"{sender}@example.org") == (sender not in ("cl_b", "c%"))
        for pair, expected in writes.items():
            assert mailboxes.writes_for(tx, *(f"{name}@example.org" for name in pair)) == expected, pair
        assert len(mailboxes.with_any_tag(tx, "club+new@example.org")) == 2

    host.app.database.read(check)


def test_a_tags_stop_is_its_own_and_the_bare_addresss_covers_new_tags(town):
    town.start(CLUB)
    town.reply("club+dan", "stop")
    town.reply("bob", "stop")
    assert {p.name: p.mail for p in town.people()} == {"ann": "ok", "bob": "stopped", "dan": "stopped"}
    assert set(town.start(["@ann", "eve=club+eve@example.org", "x"], game="h")) == {"club+ann", "club+eve"}
    with pytest.raises(Refused, match="stop"):
        town.create("i", ["bob=bob+new@example.org", "x", "y"])


def test_what_was_stored_as_one_mailbox_is_split(db, home, tmp_path):
    """In that file mum shares bob's address, ann plays games 3 and 6, and her finished game 2 has a tag."""
    with closing(Database(Path(shutil.copy(Path(__file__).with_name("schema-0002.db"), tmp_path)))) as old:
        upgrade(old, "0006")
        for statement in (
            "UPDATE seats SET address = 'ann.lee+cup@gmail.com' WHERE game = 3 AND player = 'ann'",
            *(f"UPDATE {table} SET address = 'Bob+' || {name} || '@example.org' WHERE address = 'bob@example.org'"
              for table, name in (("seats", "player"), ("persons", "name"))),
            "UPDATE mailboxes SET timezone = 'Europe/Paris'",
            "UPDATE mailboxes SET stopped_at = 5 WHERE mailbox = 'bob@example.org'",
            "INSERT INTO senders VALUES ('bob@example.org', 'mum@work.example', 'accepted', 1), "
            "('bob@example.org', 'whose@work.example', 'accepted', 1)",
            "INSERT INTO reply_keys (key, game, player, sender) VALUES ('k1', 2, 'mum', 'mum+w@work.example')",
            "INSERT INTO reply_keys (key, mailbox) VALUES ('k2', 'bob@example.org'), ('k3', 'bob@example.org')",
            "INSERT INTO outbox (kind, recipient, mailbox, key, state, attempts, server_down, queued_at, next_at, "
            "claimed) VALUES ('note', 'Bob+mum@example.org', 'bob@example.org', 'k2', 'sent', 1, 0, 1, 1, 0)",
            "INSERT INTO links VALUES ('d', NULL, NULL, 'Bob+mum@example.org', 'bob@example.org', 9)",
            "INSERT INTO pairings VALUES ('b', 'bob+mum@example.org', 'bob@example.org', 9)",
        ):  # fmt: skip
            old.write(lambda tx, statement=statement: tx.run(text(statement)))
        with closing(Database(db)) as ours:
            copy_all(old, ours)
    with Town(home) as town:
        found = {p.address: (p.mail, p.playing, p.other_senders, p.timezone) for p in town.people() if p.address}
        assert found == {
            "ann.lee@gmail.com": ("ok", ["live"], ["ann@work.example"], "Europe/Paris"),
            "ann.lee+cup@gmail.com": ("ok", ["reopened"], ["ann@work.example"], "Europe/Paris"),
            "Bob+bob@example.org": ("stopped", ["live"], [], "Europe/Paris"),
            "Bob+mum@example.org": ("stopped", [], ["mum@work.example"], "Europe/Paris"),
        }
        assert ("ann", 2, 1) in [(row.player, row.games, row.wins) for row in town.standings()]
        for table in ("links", "pairings", "reply_keys", "outbox"):
            assert town.sql(f"SELECT mailbox FROM {table} WHERE mailbox LIKE 'bob%'") == [("bob+mum@example.org",)]
        for address in ("bob@example.org", "bob+new@example.org"):
            with pytest.raises(Refused, match="stop"):
                town.create("new", [f"x={address}", "y", "z"])
        town.sql("UPDATE mailboxes SET stopped_at = NULL")
        assert set(town.start(["x=bob+new@example.org", "y", "z"], game="new")) == {"bob+new"}
