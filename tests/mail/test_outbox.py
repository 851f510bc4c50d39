"""The outbox holds intentions: what goes out after an outage, a retry or a flood."""

import pytest

from pbem.app import notices
from pbem.app.notices import Choice, Notice
from pbem.mail.outbound.drafts import write_due
from pbem.mail.outbound.queue import OUT_OF_TURN_MAILS
from pbem.people.questions import Question
from pbem.store import mailboxes, outbox, reply_keys
from pbem.times import HOUR, MINUTE
from tests.support.mails import Mail

COUPLE = ["ann=ann@example.org", "bob=bob@example.org", "cy"]


@pytest.fixture
def outage(host):
    """The Maildir cannot be written until the returned function is called, which sends all that waits."""
    folder = host.maildir.folder.parent / "tmp"

    def begin():
        folder.rename(folder.with_name("away"))
        return end

    def end():
        folder.with_name("away").rename(folder)
        host.now += HOUR
        host.send_mail()
        return host.mails()

    return begin


def lost_in_sending(host):
    """Mails that were written, and perhaps delivered, by a worker that then died."""
    mails = {mail.row.recipient.partition("@")[0]: Mail(mail.raw) for mail in write_due(host.app)}
    host.now += outbox.CLAIM_SECONDS
    return mails


@pytest.fixture
def unsent(host, monkeypatch):
    """Commands queue their mail, and send none."""

    def submit(player, words):
        with monkeypatch.context() as patch:
            patch.setattr("pbem.mail.outbound.sender.write_due", lambda app: None)
            host.submit("g", player, words)

    return submit


def test_after_an_outage_each_player_gets_one_current_mail(db, host, outage):
    host.start()
    end = outage()
    for player in ("ann", "bob", "cy", "ann"):
        host.submit("g", player, f"say I am {player}\noption 1")
        host.now += MINUTE
    mails = end()
    assert {player: mail.calls for player, mail in mails.items()} == {"ann": False, "bob": True, "cy": False}
    for mail in mails.values():
        assert host.state("g").hash.startswith(mail.receipt)
        assert all(part in mail.words for part in ("Turn 1,", "Turn 4,", "I am cy"))
    host.reply("bob", "1")
    assert host.handled.outcome == "played"


def test_a_call_for_a_card_that_is_gone_is_dropped_and_its_news_kept(host, outage):
    host.start(mail="turns")
    end = outage()
    host.submit("g", "ann", "option 1")
    host.submit("g", "bob", "option 1")
    mails = end()  # the host entered both turns, so both players hear of theirs
    assert {player: mail.calls for player, mail in mails.items()} == {"ann": False, "bob": False, "cy": True}
    assert "Turn 1," in mails["bob"].words


def test_an_outage_loses_neither_the_invitation_nor_the_ending(host, outage):
    end = outage()
    host.create("g", COUPLE, seed="demo", mail="turns", board="quick")
    for player in ("cy", "bob", "ann"):
        host.submit("g", player, "autopilot on")
    mails = end()
    assert set(mails) == {"ann", "bob"}
    assert all("has invited you" in mail.words and "[rematch]" in mail.words for mail in mails.values())


def test_a_retried_mail_keeps_its_id_and_key(db, host, unsent):
    host.start(COUPLE)
    unsent("ann", "option 1")
    first = lost_in_sending(host)["bob"]
    host.send_mail()
    again = host.mails()["bob"]
    assert (again.id, again.key, again.options) == (first.id, first.key, first.options)


def test_a_key_never_comes_to_stand_for_another_card(db, host, unsent):
    host.start(COUPLE, mail="turns")
    unsent("ann", "option 1")
    first = lost_in_sending(host)["bob"]
    bound = host.app.database.glance(lambda tx: reply_keys.find(tx, first.key))
    for player in ("bob", "cy", "ann"):
        unsent(player, "option 1")
    host.sql("DELETE FROM outbox WHERE state = 'queued' AND claimed = 0")  # so that the old row is what goes
    host.send_mail()
    second = host.mails()["bob"]
    assert second.calls
    assert second.key != first.key
    assert second.id != first.id
    assert host.app.database.glance(lambda tx: reply_keys.find(tx, first.key)) == bound
    assert host.receive(first.reply("1")).outcome == "refused"
    assert host.receive(second.reply("1")).outcome == "played"


def test_a_stopped_address_gets_its_farewell_and_nothing_that_was_queued(db, host, unsent):
    host.start(COUPLE)
    unsent("ann", "option 1")

    def stop(tx):
        for kind in ("note", "farewell"):
            notices.queue(tx, Notice(kind, heading=kind), "bob@example.org", host.now)
        mailboxes.lock(tx, "bob@example.org")
        mailboxes.change(tx, "bob@example.org", stopped_at=host.now)

    host.app.database.write(stop)
    host.send_mail()
    assert host.mails()["bob"].subject == "farewell - Frustration"
    assert list(host.say("cy", "say hello")) == ["ann"]


def test_joining_keeps_a_question_only_with_its_words_and_buttons():
    question = Question(yes=("move B4",))
    asked = Notice("question", heading="B4?", notes=["B4"], question=question, choices=[Choice("`yes`", None, "yes")])
    nudge, ending = Notice("call", notes=["nudged"]), Notice("game", since=7)
    assert notices.joined([asked, ending]).question == question
    later = notices.joined([asked, Notice("answer", topics=["help"])])
    assert (later.question, later.notes, later.choices, later.heading) == (None, [], [], None)
    assert notices.joined([ending, nudge]).kind == "game"


@pytest.mark.parametrize(
    ("flood", "mail"),
    [
        (["away 1 day\nback"], "all"),
        (["undo", "refuse"], "turns"),
        (["autopilot on", "autopilot off"], "all"),
        (["quiet on", "say hello", "quiet off", "nudge", "undo", "away 2 days", "refuse", "back"], "all"),
    ],
)
def test_no_seat_can_flood_another_and_the_game_goes_on(host, flood, mail):
    host.start(["ann", "bob=bob@example.org", "cy"], mail=mail)
    host.play()
    times = []
    for step in range(2 * OUT_OF_TURN_MAILS + 4):
        host.now += 20
        words = flood[step % len(flood)]
        if words != "nudge" or step < len(flood):
            times += [host.now for _ in host.say("ann", words)]
    for _ in range(7):
        times += [host.now for _ in host.wait(10 * MINUTE)]
    assert all(later - earlier >= HOUR for earlier, later in zip(times, times[OUT_OF_TURN_MAILS:], strict=False))
    assert len(times) >= OUT_OF_TURN_MAILS
    host.reply("bob", "1")
    assert host.handled.outcome == "played"


def test_taking_a_turn_back_again_and_again_is_capped_but_the_last_call_comes(host):
    host.start(["ann", "bob=bob@example.org", "cy=bot"], mail="turns", deadline="1h")
    host.say("bob", "away 1 day")  # so that no vote is needed
    sent = 0
    for _ in range(OUT_OF_TURN_MAILS):
        host.now += 20
        sent += len(host.say("ann", "option 1")) + len(host.say("ann", "undo"))
    assert host.say("ann", "option 1") == {}
    assert sent <= OUT_OF_TURN_MAILS + 1  # her first turn is an honest one
    host.now += HOUR
    host.send_mail()
    assert host.mails()["bob"].calls
    host.reply("bob", "1")
    assert host.handled.outcome == "played"


def test_a_turn_that_a_flooder_leaves_to_the_autopilot_still_calls_the_next_player(host):
    host.start(["ann", "bob=bob@example.org", "cy"])
    for _ in range(OUT_OF_TURN_MAILS):
        host.say("ann", "away 1 day\nback")
    assert host.say("ann", "say hello") == {}
    assert host.say("ann", "autopilot on")["bob"].calls
