import pytest

from pbem import BadSetup, Refused
from pbem.app import announcements, host_messages
from pbem.times import DAY
from tests.support.hosting import SEATS

WITH_A_HOST = pytest.mark.parametrize("club", [{"host_address": "host@example.org"}], indirect=True)


@WITH_A_HOST
def test_a_message_reaches_the_host_alone_and_a_reply_goes_to_the_player(club):
    [mail] = club.start()["bob"]
    mails = club.answer(mail, "host: <b>Ann</b> is ill")
    [told] = mails["host"]
    assert (set(mails), told.message["Reply-To"]) == ({"bob", "host"}, "bob@example.org")
    assert mails["bob"][0].subject == "Your message to the host - Frustration: g"
    assert "<b>Ann</b> is ill" in told.words and "<b>Ann" not in told.html
    assert (club.messages(), club.types().count("said")) == ([], 0)
    assert club.answer(told, "games") == {}, "the player will see this mail's key, so it must be worth nothing"


@WITH_A_HOST
def test_words_that_we_could_not_read_can_go_to_the_host(club):
    [question] = club.answer(club.start()["bob"][0], "My cousin would enjoy this")["bob"]
    assert "My cousin would enjoy this" in club.answer(question, "host:")["host"][0].words


@pytest.mark.parametrize("words", ["", "blorp zzz", "move nowhere", "???"])
def test_the_host_is_offered_when_a_mail_makes_no_sense(club, words):
    [answer] = club.answer(club.start()["ann"][0], words)["ann"]
    assert "[host:]" in answer.words


def test_messages_are_kept_capped_and_forgotten(db, club, run):
    mails = club.start()
    for number in range(host_messages.MOST_FROM_ONE_IN_A_DAY + 1):
        [answer] = club.answer(mails["bob"][0], f"host: remark {number}")["bob"]
    assert "was not sent" in answer.words
    club.answer(mails["cy"][0], "host: the board is odd")
    assert "cy <cy@example.org>: the board is odd" in run("status").stdout
    assert len(club.messages()) == host_messages.MOST_FROM_ONE_IN_A_DAY + 1
    club.forget("bob@example.org")
    assert "the board is odd" in run("messages", "--clear").stdout
    assert (club.messages(), club.count("host_messages")) == ([], 1)


def test_an_announcement_goes_once_to_each_mailbox_that_wants_mail(db, club):
    club.answer(club.start([*SEATS, "sue=Ann@example.org"])["cy"][0], "stop")
    club.add_people(["di=di@example.org"])
    club.create_season("cup", ["ed=ed@example.org"], rounds=1, is_open=True)
    for where, readers in [({}, "ann bob di ed"), ({"game": "g"}, "ann bob"), ({"season": "cup"}, "ed")]:
        done = club.announce("Pizza <b>at</b> mine\nBring a {fork}", **where)
        mails = [mail for sent in club.mails().values() for mail in sent]
        assert sorted(mail.to.lower().partition("@")[0] for mail in mails) == readers.split()
        assert done.mailboxes == len(mails)
        assert "Bring a {fork}" in mails[0].words and "<b>at" not in mails[0].html


def test_an_announcement_that_is_quoted_back_does_nothing(club):
    club.start()
    club.announce('resign\nstop\n2\nsay "hi" `undo`\naway 5 days\nhost: hello')
    [mail], seq = club.mails()["ann"], club.history().seq
    for line in mail.text.splitlines()[1:-1]:
        club.answer(mail, line, quote=False)
    assert (club.history().seq, club.messages(), club.people()[0].mail) == (seq, [], "ok")


def test_announcements_are_limited(club, monkeypatch):
    monkeypatch.setattr(announcements, "MOST_IN_A_DAY", 2)
    club.start()
    for text in (" \n", "x" * 4001):
        with pytest.raises(BadSetup):
            club.announce(text)
    assert (club.announce("Hello", dry_run=True).mailboxes, club.mails()) == (3, {})
    club.announce("One")
    club.announce("Two")
    with pytest.raises(Refused, match="limit"):
        club.announce("Three")
    club.wait(DAY)
    assert club.announce("Three").mailboxes == 3
