"""Votes, talk, quiet, seats and the end."""

import pytest

from pbem import Illegal, NotFound
from pbem.audit.checks import read_receipt
from pbem.files.gamefile import read_game_file
from pbem.render.finale import facts
from pbem.table import flow
from pbem.table.requests import Undo
from tests.support.hosting import SEATS, position
from tests.support.programs import ROOT


def test_undo_by_consent_by_mail(host):
    host.start()
    before = host.state("g")
    host.reply("ann", "1")
    mails = host.reply("ann", "undo")
    assert mails["cy"].subject.startswith("Your vote is needed")
    assert "Your vote is needed" in mails["cy"].words
    assert "It would take back: ann's [move" in mails["cy"].words
    assert 'seen: "move 4 hinder 2"' in mails["cy"].words
    assert "body=agree" in mails["cy"].html
    assert list(host.reply("bob", "agree")) == ["bob"]
    assert "already agreed" in host.reply("bob", "refuse")["bob"].words
    assert host.state("g").turn == 2
    assert set(host.reply("cy", "Agree.")) == {"ann", "bob", "cy"}
    assert position(host.state("g")) == position(before)
    assert host.audit().ok


@pytest.mark.parametrize(
    ("player", "words"), [("cy", "refuse"), ("ann", "refuse"), ("bob", "option 1"), ("ann", "resign")]
)
def test_a_request_lapses(host, player, words):
    host.start()
    host.play()
    host.say("ann", "undo")
    host.say(player, words)
    with pytest.raises(Illegal, match="No request is open"):
        host.say("bob", "agree")


def test_bots_and_those_away_are_not_asked(host):
    host.start([*SEATS, "di=bot"])
    host.play()
    host.say("ann", "undo to 3")
    host.say("bob", "agree")
    assert host.state("g").turn == 2
    host.say("cy", "away 2 days")
    assert host.state("g").turn == 1


def test_a_key_answers_only_its_own_request(host):
    host.start()
    host.play()
    first_request = host.say("ann", "undo")["cy"]
    host.say("bob", "refuse")
    host.say("ann", "undo")
    host.receive(first_request.reply("agree"))
    assert "You had not been shown this request" in host.mails()["cy"].words
    assert host.history().table.request.agreed == {"ann"}


def test_talk_goes_at_once_to_those_who_are_not_quiet_and_later_to_the_rest(host):
    host.start()
    assert list(host.reply("cy", "quiet on")) == ["cy"]
    mails = host.reply("ann", "say good luck, all")
    assert list(mails) == ["bob"]
    assert 'ann said: "good luck, all"' in mails["bob"].words
    assert set(host.reply("ann", "1")) == {"ann", "bob"}
    missed = host.reply("bob", "1\nsay over to you")["cy"].words
    assert all(part in missed for part in ("good luck, all", "Turn 1:", "over to you", "Turn 2:"))
    assert "Later turns get no such mail" in host.reply("cy", "1")["cy"].words
    assert "cy" not in host.play()
    assert "Your vote is needed" in host.say("ann", "undo")["cy"].words


def test_a_resigned_seat_is_played_by_a_bot_and_can_do_nothing(host):
    host.start()
    host.reply("ann", "resign")
    assert host.state("g").player == "bob"
    seq = host.state("g").seq
    for words in ("autopilot off", "say hello", "board", "1"):
        assert "has resigned" in host.reply("ann", words)["ann"].words
    assert host.state("g").seq == seq
    assert "ann" not in host.play()


def test_autopilot_plays_until_its_player_returns(host):
    host.start()
    host.say("bob", "autopilot on")
    host.play()
    assert host.state("g").player == "cy"
    host.say("bob", "back")
    host.play(2)
    assert host.state("g").player == "bob"


def test_a_table_of_bots_plays_itself_out_with_one_mail_at_the_end(host, run, tmp_path):
    host.start()
    host.say("bob", "resign")
    host.say("cy", "autopilot on\nquiet on")
    mails = host.say("ann", "autopilot on")
    assert set(mails) == {"ann", "bob", "cy"}
    last = mails["bob"]
    for part in (f"{host.state('g').winner} won", "won by", "secret: demo", "pbem audit FILE"):
        assert part in last.words
    (tmp_path / "attached.yaml").write_bytes(last.part("application/yaml").get_content())
    assert "Your receipt is event" in run("audit", "attached.yaml", "--receipt", read_receipt(last.receipt)).stdout


def test_the_facts_at_the_end():
    found = facts(read_game_file(ROOT / "sample_games" / "queue-of-bumps.yaml").replay())
    assert found == ["Longest bump: ann, 2 tokens at once."]


def test_a_player_can_leave_autopilot_before_a_finished_game_is_reopened(host):
    host.start(["ann", "bob=bot", "cy=bot"])
    host.say("ann", "autopilot on")
    host.say("ann", "autopilot off")
    host.order(Undo(to=3))
    assert (host.state("g").turn, host.audit().ok) == (1, True)


def test_unattended_play_stops_at_the_cap_and_says_so(host, run, monkeypatch):
    monkeypatch.setattr(flow, "TURN_CAP", 10)
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    assert "Unattended play stopped" in host.say("ann", "resign")["ann"].words
    assert (host.state("g").status, host.state("g").turn) == ("halted", 11)
    assert run("show", "g").stdout.endswith("this game may be unwinnable.\n")


def test_a_seat_handed_on_voids_its_keys_and_invites_the_newcomer(db, host):
    old = host.start()["ann"]
    host.seat("g", "ANN", "dora@example.org")
    invitation = host.mails()["dora"]
    assert "You have a seat, as ann" in invitation.words
    assert old.id not in invitation.raw.decode()
    for sender in (old.to, invitation.to):
        assert host.receive(old.reply("1", sender)).outcome == "ignored"
    assert host.mails() == {}
    host.reply("dora", "1")
    host.order(Undo())
    assert host.latest["dora"].my_turn
    host.seat("g", "ann", "bot")
    assert not host.mails()["dora"].my_turn
    assert host.state("g").player == "bob"


def test_forgetting_a_person_leaves_no_trace_and_breaks_no_audit(db, host, home):
    host.start()
    host.reply("ann", "1", sender="ann@work.example")
    host.reply("ann", "agree")
    host.reply("ann", "1")
    assert host.forget("Ann@example.org") == (1, 3)
    for table in ("seats", "senders", "reply_keys", "outbox", "inbox", "events"):
        assert "ann@" not in str(host.sql(f"SELECT * FROM {table}"))
    assert [path for path in home.glob("pbem.db*") if b"ann@" in path.read_bytes()] == []
    assert host.audit().ok
    assert "ann" not in host.mails() | host.play()
    with pytest.raises(NotFound):
        host.forget("ann@example.org")


def test_players_may_be_called_by_the_newer_words_and_can_use_them(host):
    host.start(["nudge", "replay", "audit", "turn", "leave"])
    host.submit("g", "replay", "nudge")
    host.play()
    assert host.submit("g", "audit", "audit").answer.startswith("Audit passed.")
    assert "Turn 1" in host.submit("g", "turn", "replay").answer
