import threading
from contextlib import nullcontext

import pytest

from pbem import Refused
from pbem.app.deadlines import run_clocks
from pbem.table.requests import SetDeadline, Undo
from pbem.times import DAY, HOUR
from tests.support.hosting import Host
from tests.support.tables import Game

BOUNCE = b"""\
From: MAILER-DAEMON@example.org
Content-Type: multipart/report; report-type=delivery-status; boundary=report

--report
Content-Type: message/delivery-status

Final-Recipient: rfc822; ann@example.org
Action: failed
Status: 5.1.1

--report
Content-Type: message/rfc822

"""


def test_one_reminder_at_half_time_then_a_bot_plays_that_turn(db, host):
    host.start(deadline="2d")
    assert host.wait(DAY - 1) == {}
    assert list(host.wait(1)) == ["ann"]
    assert "A reminder" in host.latest["ann"].words
    assert host.wait(0) == host.wait(DAY - 1) == {}
    mails = host.wait(1)
    assert "Your time ran out" in mails["ann"].words
    assert "ann missed the deadline, so a bot played" in mails["cy"].words
    assert [(e.by, e.via) for e in host.events("g") if e.type == "deadline_missed"] == [("ann", "clock")]
    assert host.state("g").player == "bob"
    assert host.audit().ok


@pytest.mark.parametrize("answer", [None, "no"])
def test_the_stand_in_plays_the_reading_of_a_question_that_is_still_unanswered(db, host, answer):
    options = host.start(deadline="1d")["ann"].options
    host.reply("ann", "Option 3. I need to ask my wife first.")
    assert host.handled.outcome == "asked"
    if answer:
        host.reply("ann", answer)
    host.wait(DAY)
    assert [action.detail for action in host.ticked.actions] == [options[0 if answer else 2]]
    assert host.audit().problems == []


def test_a_week_of_downtime_plays_one_turn(host):
    host.start(deadline="1d")
    host.wait(7 * DAY)
    host.wait(0)
    assert host.state("g").turn == 2


def test_three_misses_in_a_row_bring_autopilot_and_a_played_turn_resets_the_count(host):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"], deadline="1h")
    host.wait(HOUR)
    host.wait(HOUR)
    host.play()
    host.wait(HOUR)
    host.wait(HOUR)
    assert "autopilot_set" not in host.types()
    assert "[autopilot off]" in host.wait(HOUR)["ann"].words
    assert host.state("g").winner
    assert host.audit().ok


def test_with_no_deadline_there_are_three_reminders_and_nobody_is_played_for(host):
    host.start()
    assert [day for day in range(1, 60) if host.wait(DAY)] == [2, 7, 21]
    assert host.state("g").turn == 1


def test_overdue_reminders_are_sent_as_one(host):
    host.start()
    assert [len(host.wait(days * DAY)) for days in (30, 0, 30)] == [1, 0, 0]


def test_an_absence_pauses_the_clock(host):
    host.start(deadline="2d")
    host.wait(12 * HOUR)
    assert "ann is away until" in host.say("ann", "away 10 days")["bob"].words
    assert host.wait(5 * DAY) == {}
    host.say("ann", "back")
    host.wait(36 * HOUR - 1)
    assert host.state("g").turn == 1
    host.wait(1)
    assert host.state("g").turn == 2


def test_a_clock_waits_for_somebody_who_left_before_their_turn(host):
    host.start(deadline="1d")
    host.say("bob", "away until 10 January")
    host.play()
    host.wait(7 * DAY)
    assert host.state("g").player == "bob"
    host.wait(12 * HOUR)
    assert host.state("g").player == "cy"


@pytest.mark.parametrize(
    "restart",
    [
        lambda host: host.order(SetDeadline(DAY + HOUR)),
        lambda host: host.order(Undo(to=3, reshuffle=True)),
        lambda host: host.seat("g", "ann", "new@example.org") and host.mails(),
    ],
)
def test_the_clock_restarts(host, restart):
    host.start(deadline="1d")
    host.wait(23 * HOUR)
    restart(host)
    host.wait(23 * HOUR)
    assert host.state("g").turn == 1
    host.wait(2 * HOUR)
    assert host.types().count("deadline_missed") == 1


def test_an_imported_game_has_no_clock_until_it_is_played_on(host, run, tmp_path):
    host.start(["ann", "bob", "cy"], deadline="1d")
    (tmp_path / "g.yaml").write_text(run("export", "g").stdout)
    host.import_game(tmp_path / "g.yaml", name="copy")
    host.wait(2 * DAY)
    assert (host.state("g").turn, host.state("copy").seq) == (2, 3)


def test_a_reply_after_the_deadline_is_told_what_was_played(host):
    turn_mail = host.start(deadline="1d")["ann"]
    host.wait(DAY)
    host.receive(turn_mail.reply("2"))
    assert "came after the deadline, and a bot had already played" in host.mails()["ann"].words
    assert host.types().count("turn_played") == 1


def test_a_reply_that_races_two_ticks_plays_exactly_one_turn(db, host, home):
    def contend(work):
        with Host(home) as worker:
            worker.now = host.now
            barrier.wait()
            work(worker)

    for number in range(6):
        name = f"g{number}"
        raw = host.start(game=name, deadline="1d")["ann"].reply("2")
        host.now += DAY
        barrier = threading.Barrier(3)
        works = [lambda w, raw=raw: w.receive(raw), *[lambda w: run_clocks(w.app, w.now)] * 2]
        threads = [threading.Thread(target=contend, args=(work,)) for work in works[number % 3 :] + works[: number % 3]]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        host.set_deadline(name, "off")
        told = any("came after the deadline" in mail.words for mail in host.maildir.take())
        assert host.types(name).count("turn_played") == 1
        assert told == ("deadline_missed" in host.types(name))


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("away until 2027-01-03", "in the past"),
        ("away until 2 January", "in the past"),
        ("away until 2027-02-04", "up to 30 days"),
        ("away 31 days", "up to 30 days"),
        ("away 0 days", "at least a day"),
        ("away until 30 February", "no such date"),
        ("away until 3/4", "Which number"),
        ("back", "not away"),
        ("autopilot off", "already off"),
        ("agree", "No request is open"),
        ("undo", "has not chosen a turn"),
        ("say " + "x" * 501, "limited to 500"),
        ("say", "Put your words after it"),
        ("say hello\noption 9", "no option 9"),
        ("say hello\nback", "not away"),
    ],
)
def test_bad_table_commands_change_nothing(host, words, reason):
    host.start()
    with pytest.raises(Refused, match=reason):
        host.say("ann", words)
    assert (host.state("g").seq, host.mails()) == (3, {})


def test_a_deadline_set_after_a_reminder_gets_its_own(host):
    host.start()
    host.wait(2 * DAY)
    host.order(SetDeadline(2 * DAY))
    assert (host.wait(DAY - 1), list(host.wait(1))) == ({}, ["ann"])
    assert (host.types().count("reminded"), host.audit().problems) == (2, [])


@pytest.mark.parametrize(("deadline", "then"), [("4d", "deadline_missed"), (None, "reminded")])
def test_a_clock_that_a_wrong_year_has_stopped_starts_again(db, host, deadline, then):
    host.start(deadline=deadline)
    host.tick(now="2072-01-04T12:00:00Z")
    host.maildir.take()
    player = host.state("g").player
    host.wait(HOUR)
    assert [(action.player, action.action) for action in host.ticked.actions] == [(player, "restarted")]
    host.wait(2 * DAY - 1)
    assert (host.types()[-1], host.types().count(then)) == ("clock_restarted", 1)
    host.wait(2 * DAY + 1)
    assert (host.types().count(then), host.audit().problems) == (2, [])


def test_a_wrong_year_in_the_past_restarts_no_clock(host):
    host.start(deadline="2d")
    host.tick(now="2017-01-04T12:00:00Z")
    host.now -= 3000 * DAY  # and nor does a machine that has lost the date
    host.tick()
    assert host.state("g").seq == 3


def test_a_game_that_began_under_a_wrong_year_starts_again_once_the_date_has_settled(db, host):
    host.now += 365 * DAY
    host.start(deadline="1d")
    host.now -= 365 * DAY
    assert (host.wait(0), host.wait(HOUR - 1), list(host.wait(1))) == ({}, {}, ["ann"])
    host.wait(DAY)
    assert ("deadline_missed" in host.types(), host.audit().problems) == (True, [])


def test_a_card_dealt_under_a_slow_date_counts_from_the_event_before_it(host):
    host.start(deadline="2d")
    host.now -= 3 * DAY
    host.play()
    host.wait(3 * DAY)
    assert "Wed 06 Jan 12:00" in host.wait(DAY)["bob"].words
    host.wait(DAY - 1)
    assert host.state("g").turn == 2
    host.wait(1)
    assert (host.state("g").turn, host.audit().problems) == (3, [])


def test_a_player_whose_turn_mail_bounced_is_not_late_until_it_has_reached_them(db, host):
    turn_mail = host.start(deadline="1d")["ann"]
    assert host.receive(BOUNCE + turn_mail.raw).outcome == "bounce"
    host.now += 9 * DAY
    assert [action.action for action in host.tick().actions] == ["waiting for mail"]
    host.resend_mail()
    host.now += DAY - 1
    host.tick()
    assert host.state("g").turn == 1
    host.now += 1
    host.tick()
    assert (host.state("g").turn, host.audit().problems) == (2, [])


def test_a_missing_voter_is_reminded_once(host):
    host.start()
    host.play()
    host.say("ann", "undo")
    host.say("bob", "agree")
    assert host.wait(DAY - 1) == {}
    assert list(host.wait(1)) == ["cy"]
    assert host.wait(DAY - 1) == {}
    reminders = [event.data for event in host.events("g") if event.type == "voters_reminded"]
    assert (reminders, host.audit().problems) == ([{"players": ["cy"]}], [])


def test_a_nudge_goes_to_whoever_is_awaited_once_a_day():
    game = Game()
    for player, refusal in (("ann", "waiting for you"), ("bob", None), ("cy", "try again in 24 hours")):
        with pytest.raises(Refused, match=refusal) if refusal else nullcontext():
            game.say(player, "nudge")
    game.now += DAY
    game.say("cy", "nudge")
    game.play()
    game.say("ann", "undo\nnudge")
    nudges = [entry.event.awaited for entry in game.history.entries if entry.type == "nudged"]
    assert (nudges, game.problems) == ([("ann",), ("ann",), ("bob", "cy")], [])
    game.say("bob", "refuse\naway 2 days")
    with pytest.raises(Refused, match="bob is away until"):
        game.say("ann", "nudge")
