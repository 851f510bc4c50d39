import pytest

from pbem import Refused
from pbem.app.handle import handle
from pbem.app.sender import Sender
from pbem.people.commands import Stop
from pbem.times import DAY
from tests.support.hosting import SEATS


def test_stop_means_stop_in_every_game_until_start(db, town):
    first = town.start()["ann"][0]
    town.start(["bob=bob@example.org", "Annie=Ann@example.org", "cy=bot"], game="h")
    raw = first.reply("Stop")
    town.receive(raw)
    sent = town.mails()
    [farewell] = sent["ann"]
    assert "in g and h" in farewell.words
    assert set(sent) == {"ann"}
    town.wait(3 * DAY - 1)
    assert town.bots("g") == []
    sent = town.wait(1)
    assert all("asked for no more mail" in mail.words for mail in (*sent["bob"], *sent["cy"]))
    assert (town.bots("g"), town.bots("h"), town.state("g").player) == (["ann"], ["Annie", "cy"], "bob")
    for words in ("stop", "help", "games", "back", "nonsense"):
        assert town.answer(first, words) == {}
    town.end("h")
    assert set(town.mails()) == {"bob"}
    for refused in (lambda: town.create("i", SEATS), lambda: town.seat("g", "cy", "ANN@example.org")):
        with pytest.raises(Refused, match="sent `stop`"):
            refused()
    assert town.names() == ["g", "h"]
    assert "Your seat in g is yours again" in town.answer(farewell, "start")["ann"][0].words
    assert town.receive(raw).outcome == "duplicate"
    assert town.bots("g") == []
    assert town.audit().ok


def test_start_sends_the_turn_that_is_owed_also_after_an_undo(db, town):
    town.start(deadline="1d")
    town.reply("ann", "1")
    [farewell] = town.reply("ann", "stop")["ann"]
    town.undo("g")
    town.wait(2 * DAY)
    [call] = [mail for mail in town.answer(farewell, "start")["ann"] if mail.calls]
    town.wait(1)
    town.answer(call, "2")
    assert (town.handled.outcome, "deadline_missed" in town.types()) == ("played", False)


def test_start_leaves_on_an_autopilot_that_was_asked_for(town):
    town.start()
    town.reply("bob", "autopilot on")
    town.reply("bob", "stop")
    town.reply("bob", "start")
    assert town.bots("g") == ["bob"]


def test_stop_needs_no_key_from_a_known_address_but_start_is_asked_about(town):
    town.start()
    assert town.write("eve@example.net", "stop") == town.write("ann@example.org", "start") == {}
    assert town.write("ann@example.org", "> stop\nStop picking on me!") == {}
    sent = town.write("Ann+x@example.org", "Sent to unsubscribe.", "unsubscribe", "Auto-Submitted: auto-replied\n")
    assert len(sent["ann"]) == 1
    assert town.write("ann@example.org", "board") == {}
    [question] = town.write("ann@example.org", "start", "Re: unsubscribe")["ann"]
    assert (town.write("ann@example.org", "start"), town.people()[0].mail) == ({}, "stopped")
    assert town.answer(question, "ok thanks") == {}
    assert [mail.subject.partition(" - ")[0] for mail in town.answer(question, "yes")["ann"]] == [
        "Your turn, ann",
        "Your mail is on again",
    ]


def test_mail_that_waits_is_never_sent(town, monkeypatch):
    with monkeypatch.context() as outage:
        outage.setattr(town, "_deliver", lambda: None)
        town.create("g", SEATS)
    for _ in range(2):
        handle(town.app, Sender(via="web", address="ann@example.org"), [Stop()])
    town.send_mail(force=True)
    assert [mail.subject for mail in town.mails()["ann"]] == ["Your mail has stopped - Frustration"]


def test_a_game_that_an_undo_reopens_does_not_wait_for_somebody_who_has_gone(town):
    town.played()
    town.reply("ann", "stop")
    town.forget("bob@example.org")
    town.undo("g", to_turn=1)
    assert "ann" not in town.wait(3 * DAY)
    assert (town.bots("g"), town.state("g").player) == (["ann", "bob"], "cy")
    assert town.audit().ok


def test_forged_stops_and_starts_flood_nobody(town):
    town.start()
    sent = [town.write(f"ann+{n}@example.org", words) for n in range(30) for words in ("stop", "start")]
    assert sum(len(mails.get("ann", ())) for mails in sent) == 2
    assert sum(len(mails.get("bob", ())) for mails in sent) == 0


def test_the_command_line_says_why(town, run):
    town.start()
    town.reply("ann", "unsubscribe")
    assert "no more mail" in run("new", "h", *SEATS, code=1).stderr
    assert "no more mail" in run("seat", "g", "bob", "@ann", code=1).stderr
    assert "stopped" in run("people").stdout


def test_a_turn_sent_after_a_stop_plays_and_gets_no_mail(town):
    first = town.start()["ann"][0]
    town.answer(first, "stop")
    assert (set(town.answer(first, "2")), town.handled.outcome) == ({"bob"}, "played")
    assert town.answer(first, "3") == {}


def test_a_start_among_other_words_is_asked_about(town):
    town.start()
    town.reply("bob", "stop")
    assert "Shall I start" in town.reply("bob", "start\nI pressed the wrong button")["bob"][0].subject
    town.reply("bob", "yes")
    assert town.people()[1].mail == "ok"
