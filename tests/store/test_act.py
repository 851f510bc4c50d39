"""The one write path: what happens before the lock, under it, and on a conflict."""

import pkgutil

import pytest

from pbem import Error, Illegal, Refused, Stale, Unavailable
from pbem.app import act as acting
from pbem.app.act import TRIES_BEFORE_LOCKING, act
from pbem.app.change import Actor
from pbem.app.guard import Guard
from pbem.log.lineage import offer_seq
from pbem.store import inbox
from pbem.table.message import Message
from pbem.table.requests import Say
from pbem.times import DAY
from tests.support.hosting import Host


@pytest.fixture
def rival(host, home, monkeypatch):
    """Each of `rival.words` is sent by another process, between one of our decisions and its lock."""
    real = acting._decide

    def decide_and_be_overtaken(app, *arguments):
        change = real(app, *arguments)
        if app is host.app:
            other.decisions += 1
            if other.words:
                other.submit("g", *other.words.pop(0))
        return change

    with Host(home) as other:
        other.words, other.decisions = [], 0
        monkeypatch.setattr(acting, "_decide", decide_and_be_overtaken)
        yield other


def said(host):
    return [event.command for event in host.events("g") if event.type == "said"]


def test_a_writer_that_was_overtaken_decides_again(db, host, rival):
    host.start()
    rival.words = [("bob", "say first")]
    host.submit("g", "cy", "say second")
    assert (rival.decisions, said(host)) == (2, ["say first", "say second"])
    assert host.audit().problems == []


def test_one_that_always_loses_decides_under_the_lock_in_the_end(db, host, rival):
    host.start()
    rival.words = [("bob", f"say {number}") for number in range(TRIES_BEFORE_LOCKING)]
    host.submit("g", "cy", "say at last")
    assert (rival.decisions, said(host)[-1]) == (TRIES_BEFORE_LOCKING + 1, "say at last")


def test_a_turn_that_loses_the_race_is_not_played_on_the_next_card(db, host, rival):
    mail = host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])["ann"]
    rival.words = [("ann", "option 2")]
    handled = host.receive(mail.reply("1"))
    assert (handled.outcome, "already been played" in handled.detail) == ("refused", True)
    assert [event.by for event in host.events("g") if event.type == "turn_played"].count("ann") == 1


def test_what_a_process_remembers_of_a_game_never_refuses_or_answers(db, host, home):
    host.start(["ann", "bob", "cy"])
    with Host(home) as other:
        other.submit("g", "ann", "1")
        after = host.submit("g", "bob", "1").state
        assert after.turn == 3
        other.submit("g", "ann", "say late")
        assert "late" in host.submit("g", "bob", "log").answer
        other.submit("g", "ann", "say later")
        with pytest.raises(Stale):
            host.submit("g", "bob", "say hello", after=after.seq + 1)
        other.seat("g", "ann", "bot")
        with pytest.raises(Refused, match="A bot plays"):
            host.submit("g", "ann", "1")
    assert (said(host), host.audit().problems) == (["say late", "say later"], [])


def test_a_guard_is_asked_under_the_lock_and_its_no_stores_nothing(db, host):
    def refuse(tx):
        raise Refused("no")

    host.start()
    before = host.sql("SELECT * FROM games")
    with pytest.raises(Refused, match="no"):
        act(host.app, host.app.find("g"), Actor("api", "ann"), Message(commands=[Say("hi")]), Guard(holds=refuse))
    assert (host.sql("SELECT * FROM games"), said(host)) == (before, [])


def test_a_card_from_before_an_undo_is_stale_though_it_is_in_hand_again(host):
    host.start()
    seen = offer_seq(host.history())
    host.play()
    host.undo("g")
    with pytest.raises(Stale, match="page was from before an undo"):
        Guard(card=seen, seen_in="page").admit(host.history(), "ann", Message(turns=[1]))


def test_no_other_broken_constraint_is_retried_or_called_an_outage(db, host, rival):
    def add_a_game_twice(tx, change):
        tx.connection.exec_driver_sql("INSERT INTO games SELECT * FROM games")

    host.start()
    with pytest.raises(Error, match="refused the change") as caught:
        act(host.app, host.app.find("g"), Actor("api", "ann"), Message(commands=[Say("hi")]), also=add_a_game_twice)
    assert (isinstance(caught.value, Unavailable), rival.decisions, said(host)) == (False, 1, [])


def test_bots_suggestions_and_mails_are_made_while_nothing_is_locked(host, monkeypatch):
    locked, made = [], []
    write = host.app.database.write

    def note_lock(work):
        locked.append(True)
        try:
            return write(work)
        finally:
            locked.pop()

    def watch(path):
        real = pkgutil.resolve_name(path)
        monkeypatch.setattr(path, lambda *args, **named: (made.append((path, bool(locked))), real(*args, **named))[1])

    costly = ("pbem.app.act._decide", "pbem.app.runtime.suggestions", "pbem.mail.outbound.drafts.compose")
    host.start(["ann=ann@example.org", "bob=bot", "cy=cy@example.org"])
    monkeypatch.setattr(host.app.database, "write", note_lock)
    for path in costly:
        watch(path)
    host.reply("ann", "1")
    assert set(made) == {(path, False) for path in costly}


def test_kept_replies_expire_and_are_still_not_played_twice(db, host):
    raw = host.start()["ann"].reply("1")
    host.receive(raw)
    host.mails()
    host.tick(now="2099-01-01")
    host.mails()
    host.wait(inbox.KEEP_REPLIES - DAY)
    assert [kept for _, kept in host.kept_mail("g")] == [raw]
    host.wait(2 * DAY)
    assert (host.kept_mail("g"), host.receive(raw).outcome) == ([], "duplicate")


def test_a_seat_cannot_fill_the_database_with_replies(db, host, monkeypatch):
    monkeypatch.setattr(inbox, "KEPT_FOR_A_SEAT", 3)
    mail = host.start()["bob"]
    for _ in range(5):
        host.now += 1
        host.receive(mail.reply("board") + b"> filler\n" * 20_000)
    assert [len(kept) for _, kept in host.kept_mail("g")] == [inbox.KEPT_OF_A_REPLY] * 3


def test_a_stale_seq_or_a_bots_seat_is_named_before_a_fault_in_the_words(host):
    host.create("g", ["ann", "bob", "cy=bot"], seed="demo")
    for player, words in [("ann", "blah"), ("zed", "1")]:
        with pytest.raises(Stale):
            host.submit("g", player, words, after=1)
    with pytest.raises(Illegal):
        host.submit("g", "cy", "blah")
