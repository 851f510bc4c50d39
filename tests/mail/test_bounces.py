"""Machines' mail in the shapes that mail systems write, and whom it makes us tell."""

from base64 import encodebytes

import pytest

from pbem.mail.inbound.receive import receive
from pbem.store import deliveries
from pbem.times import DAY, HOUR
from tests.support.hosting import SEATS, Host
from tests.support.scripted import ScriptedSmtp

DAEMON = "From: MAILER-DAEMON@mx.example\n"
NULL_PATH = "From: gateway@mx.example\nReturn-Path: <>\n"
LIST = "From: club-owner@mx.example\nList-Id: <club.mx.example>\n"
RECEIPT = "report-type=disposition-notification"
LIMIT = "You have reached a limit for sending mail. Your message was not sent."


@pytest.fixture
def host(home, hosted_db):
    with Host(home, host_address="host@example.org") as host:
        host.start(deadline="1d")
        yield host


def head_of(mail):
    return mail.raw.decode().replace("\r", "").partition("\n\n")[0] + "\n"


def report(returned, status="Action: failed\nDiagnostic-Code: smtp; 550 5.1.1 No such\n user", kind="rfc822"):
    parts = [f"Content-Type: message/delivery-status\n\n{status}\n"] if status else ["\n550 5.1.1 No such user\n"]
    parts.append(f"Content-Type: message/{kind}\n\n{returned}")
    return f"{DAEMON}Content-Type: multipart/report; boundary=b\n\n--b\n" + "\n--b\n".join(parts) + "\n--b--\n"


def without_keys_in_headers(mail):
    return head_of(mail).replace(mail.key, "x") + "\n" + mail.raw.decode().partition("\n\n")[2]


NO_USER = "550 5.1.1 No such user"
BOUNCES = {
    "a report": (lambda m: report(m.raw.decode()), NO_USER),
    "a new Message-ID": (lambda m: report(head_of(m).replace(m.id, "<7@relay.example>")), NO_USER),
    "a key only in the body": (lambda m: report(without_keys_in_headers(m)), NO_USER),
    "no status part": (lambda m: report(head_of(m), status=None), NO_USER),
    "expired": (lambda m: report(head_of(m), "Action: expired\nStatus: 4.4.7"), "expired"),
    "only a status": (lambda m: report(head_of(m), "Action: failed\nStatus: 5.2.2"), "mailbox is full"),
    "only a null path": (lambda m: f"{NULL_PATH}\nPostfach unbekannt\n\n{head_of(m)}", "Postfach unbekannt"),
    "base64": (
        lambda m: (
            f"{DAEMON}Content-Transfer-Encoding: base64\n\n"
            + encodebytes(f"{NO_USER}\n\n{head_of(m)}".encode()).decode()
        ),
        NO_USER,
    ),
    "quote marks": (lambda m: f"{DAEMON}\nann: user unknown\n\n> " + head_of(m).replace("\n", "\n> "), "user unknown"),
    "HTML": (
        lambda m: f"{DAEMON}Content-Type: text/html\n\n<p>Mailbox is full</p>Message-ID: &lt;{m.id[1:-1]}&gt;",
        "Mailbox is full",
    ),
    "a game's name": (
        lambda m: f"{NULL_PATH}\n{NO_USER[:4]}Gone\n\nSubject: holiday\nMessage-ID: {m.id}\n",
        "550 Gone",
    ),
    "broken MIME": (lambda m: report(head_of(m)).replace("message/rfc822", "multipart/mixed; boundary=c"), NO_USER),
    "a gateway's name": (lambda m: f"From: InterScan MSS <gw@mx.example>\n\n{NO_USER}\n\n{head_of(m)}", NO_USER),
    "a list's refusal": (lambda m: f"{LIST}\nYou are not a member.\n\n{head_of(m)}", "not a member"),
    "Sieve's reject": (
        lambda m: report(head_of(m), None).replace("; b", f"; {RECEIPT}; b").replace(NO_USER, "It was rejected: full"),
        "rejected: full",
    ),
    "a delay after it in the file": (
        lambda m: f"{DAEMON}\n{NO_USER}\n\n{head_of(m)}\nFrom MAILER-DAEMON Mon\n{DAEMON}\nAction: delayed\n",
        NO_USER,
    ),
    "another recipient's delay": (
        lambda m: report(head_of(m)).replace("Action:", "Action: delayed\nDiagnostic-Code: smtp; 450 Busy\n\nAction:"),
        NO_USER,
    ),
    "an empty diagnosis": (
        lambda m: report(head_of(m), "Action: failed\nStatus: 4.4.7\nDiagnostic-Code: SMTP;"),
        "cannot be reached",
    ),
    "a cause beside a status": (lambda m: f"{DAEMON}\nNo mailbox here (#5.1.1)\n\n{head_of(m)}", "No mailbox here"),
    "a quoted promise to retry": (lambda m: f"{DAEMON}\nIt said: 452 Full, will retry\n\n{head_of(m)}", "452 Full"),
    "relayed, then refused": (lambda m: f"{DAEMON}\nIt has been relayed to mx: {NO_USER}\n\n{head_of(m)}", NO_USER),
    "a host's name": (lambda m: f"{NULL_PATH}\nmx.holiday.example: user unknown\n\n{head_of(m)}", "user unknown"),
    "a warning in name only": (
        lambda m: f"From: MDaemon@mx.example\nSubject: Warning: ann\n\nWe have no such user.\n\n{head_of(m)}",
        "no such user",
    ),
    "only a subject": (
        lambda m: f"From: gw@mx.example\nSubject: Message couldn't be delivered\n\nIt expired.\n\n{head_of(m)}",
        "expired",
    ),
    "a mark after our subject": (
        lambda m: f"From: gw@mx.example\nSubject: Re: {m.subject} (delivery failed)\n\n{NO_USER}\n\n{head_of(m)}",
        NO_USER,
    ),
    "their quota, after the word sender": (
        lambda m: f"{DAEMON}Subject: Back to sender\n\nQuota exceeded. Returned to sender\nquota 1 GB\n\n{head_of(m)}",
        "Quota exceeded",
    ),
    "a wrapped reply": (
        lambda m: f"{DAEMON}\n  554 5.7.1 <ann@example.org>:\n  Not today\n\n{head_of(m)}",
        "Not today",
    ),
    "a reply of several lines": (
        lambda m: f"{DAEMON}\n550-We regret\n550-she has left\n\n{head_of(m)}",
        "she has left",
    ),
    "a labelled reason": (
        lambda m: f"{DAEMON}\nSee https://mx.example/denied\n\nThe response was:\nLogin broke\n\n{head_of(m)}",
        "Login broke",
    ),
    "a reason after the address": (
        lambda m: f"{DAEMON}\nUndeliverable. {'Sorry. ' * 50}\n\n<ann@example.org>: Oops\n  her disk\n\n{head_of(m)}",
        "Oops her disk",
    ),
    "headers that lost their folds": (
        lambda m: "Received: from a\n(b) by c; Mon, 4 Jan\n" + report(head_of(m)).replace("; b", ";\nb", 1),
        NO_USER,
    ),
    "our own Message-ID": (lambda m: f"{DAEMON}Message-ID: {m.id}\n\n{NO_USER}\n", NO_USER),
}


@pytest.mark.parametrize("shape", BOUNCES)
def test_a_bounce_is_known_with_its_reason(host, shape):
    host.play(3)  # so that her mail names older ones too
    write, reason = BOUNCES[shape]
    handled = host.receive(write(host.latest["ann"]).encode())
    assert (handled.outcome, handled.player) == ("bounce", "ann")
    assert reason in handled.detail
    assert "Auto-Submitted" not in handled.detail
    assert host.sql("SELECT key FROM outbox WHERE state = 'bounced'") == [(host.latest["ann"].key,)]


def from_ann(mail, headers, text):
    return f"From: ann@example.org\nTo: {mail.message['Reply-To']}\nIn-Reply-To: {mail.id}\n{headers}\n{text}\n"


NO_BOUNCES = {
    "a delay": lambda m: report(head_of(m), "Action: delayed\nStatus: 4.4.1"),
    "a delay in prose": lambda m: f"{DAEMON}\nNot delivered yet. We will keep trying.\n\n{head_of(m)}",
    "a receipt": lambda m: report(head_of(m), "Action: delivered"),
    "a complaint": lambda m: report(head_of(m), "Feedback-Type: abuse"),
    "away": lambda m: "From MAILER-DAEMON\n" + from_ann(m, "Return-Path: <>\n", "Ich bin weg.\n450 Main Street"),
    "away, quoting": lambda m: from_ann(m, "Return-Path: <>\n", f"I am on holiday.\n\n{head_of(m)}"),
    "away, in German": lambda m: from_ann(m, "Subject: Automatische Antwort: Frustration: g\n", "1"),
    "an unmarked gateway": lambda m: f"From: gw@mx.example\nTo: {m.message['Reply-To']}\n\n{NO_USER}\n\n{head_of(m)}",
    "a delay, in German": lambda m: f"{DAEMON}\nNoch nicht zugestellt. Es wird weiterhin versucht.\n\n{head_of(m)}",
    "held by a list": lambda m: f"{LIST}\nYou are not a member, so it awaits moderator approval.\n\n{head_of(m)}",
    "deleted unread": lambda m: report(head_of(m), "Disposition: deleted").replace("; b", f"; {RECEIPT}; b"),
    "read": lambda m: from_ann(m, "Subject: Read: Frustration: g\n", "Your message was read."),
    "away, by name": lambda m: from_ann(m, "Subject: Ann/Sales is out of the office.\n", "Back on Monday."),
    "away, at the subject's end": lambda m: from_ann(m, "Subject: Re: Frustration: g [Auto-Reply]\n", "Away."),
    "away, in its first words": lambda m: from_ann(m, "Subject: Re: Frustration: g\n", "This is an automatic reply."),
    "away, after a broken header": lambda m: from_ann(m, "X-Note: a\nb c\nAuto-Submitted : auto-replied\n", "1"),
    "away, through a forwarder": lambda m: from_ann(
        m, "Auto-Submitted: auto-forwarded\nAuto-Submitted: auto-replied\nList-Id: <alias.example>\n", "1"
    ),
    "a challenge": lambda m: from_ann(m, "X-Boxtrapper: 1\n", "Are you human?"),
    "a help desk": lambda m: from_ann(m, "", "We have your request.").replace("ann@", "noreply@"),
    "a delay that warns": lambda m: f"{DAEMON}\nWe will retry, and say if it fails permanently.\n\n{head_of(m)}",
    "a complaint in prose": lambda m: f"{NULL_PATH}\nThis is an email abuse report.\n\n{head_of(m)}",
    "a postmaster's thanks": lambda m: f"{DAEMON}In-Reply-To: {m.id}\n\nThank you for writing.\n",
    "away, in French, quoting": lambda m: from_ann(m, "Return-Path: <>\nSubject: Re: g\n", f"Absente.\n\n{head_of(m)}"),
    "our own": lambda m: m.raw.decode(),
}


@pytest.mark.parametrize("shape", NO_BOUNCES)
def test_other_machines_get_no_answer_and_change_nothing(host, shape):
    assert host.receive(NO_BOUNCES[shape](host.latest["ann"]).encode()).outcome == "ignored"
    assert (host.mails(), host.mail_status().undelivered) == ({}, [])


def test_a_person_is_never_taken_for_a_machine(host):
    mail = host.latest["ann"]
    for reply in (
        mail.reply("say one", sender='"Ann, the postmaster" <ann@example.org>'),
        mail.reply(f"say two\n\n> Your mail could not be delivered: {NO_USER}\n> Message-ID: {mail.id}"),
        mail.reply("say three", Subject=None, Auto_Submitted="no"),
        b"From MAILER-DAEMON Mon Jan  4 09:15:00 2027\n" + mail.reply("say four"),
        mail.reply("say five", List_Unsubscribe="<mailto:off@relay.example>"),
        mail.reply("say six", Subject=f"Re: {mail.subject}, and bob is out of the office"),
        mail.reply("say seven", Subject="Delivery problem solved", sender="System Administrator Ann <ann@example.org>"),
        mail.reply("say eight", Subject="Read: my move"),
        b"Received: from a\nby b\n" + mail.reply("say nine"),
    ):
        host.receive(reply)
    assert host.types().count("said") == 9


def test_a_bounce_stops_the_clock_and_the_host_and_the_table_hear_once(db, host, run):
    first = host.latest["ann"]
    bounce = report(head_of(first)).encode()
    assert [host.receive(bounce).outcome for _ in range(2)] == ["bounce", "bounce"]
    told = host.mails()
    assert sorted(told) == ["bob", "cy", "host"]
    assert "pbem people move ann@example.org NEW-ADDRESS" in told["host"].words
    assert "ann cannot be reached" in told["bob"].words
    assert "ann@example.org" not in told["bob"].words
    assert host.app.database.read(lambda tx: deliveries.unreachable(tx, "ann@example.org")) == NO_USER

    assert host.receive(report(head_of(told["host"])).encode()).outcome == "bounce"
    assert host.receive(report(head_of(host.say("bob", "say hello?")["ann"])).encode()).outcome == "bounce"
    assert (host.wait(3 * DAY), host.state("g").turn) == ({}, 1)

    host.resend_mail(1)
    assert host.receive(bounce).outcome == "bounce"
    assert host.sql("SELECT state FROM outbox WHERE id = 1") == [("sent",)]
    assert host.app.database.read(lambda tx: deliveries.unreachable(tx, "ann@example.org")) is None


def test_a_turn_mail_that_bounces_after_its_reminder_went_still_stops_the_clock(db, host):
    first = host.latest["ann"]
    assert "ann" in host.wait(20 * HOUR)
    host.receive(report(head_of(first)).encode())
    host.wait(3 * DAY)
    assert host.state("g").turn == 1
    host.resend_mail()
    host.wait(23 * HOUR)
    assert host.state("g").turn == 1
    host.wait(2 * HOUR)
    assert host.state("g").turn == 2


@pytest.mark.parametrize("trick", ["bounces", "bounces and talks", "pleads a limit"])
def test_a_player_whose_mail_keeps_coming_back_holds_the_game_up_for_weeks_at_most(host, trick):
    first = host.latest["ann"]
    for day in range(50):
        notice = f"{DAEMON}In-Reply-To: {first.id}\n\n{LIMIT if 'limit' in trick else NO_USER} {day}\n"
        receive(host.app, notice.encode())
        if "talks" in trick:
            receive(host.app, first.reply(f"say day {day}"))
        host.now += 20 * HOUR
        if "played" in [action.action for action in host.tick().actions]:
            break
    assert 14 < day < 49
    assert host.audit().ok


def test_bouncing_each_mail_and_asking_for_another_stalls_nobody(host):
    calls = [host.latest["ann"]]
    for day in range(25):
        for mail in (*calls, *(each for each in host.maildir.take() if each.calls)):
            receive(host.app, f"{DAEMON}In-Reply-To: {mail.id}\n\n{NO_USER} {day}\n".encode())
        host.receive(f"From: ann@example.org\nSubject: games\nMessage-ID: <{day}@phone>\n\ngames\n".encode())
        calls = [each for each in host.maildir.take() if each.calls]
        host.now += 20 * HOUR
        if "played" in [action.action for action in host.tick().actions]:
            break
    assert 14 < day < 24


def test_a_reply_that_was_set_aside_holds_its_senders_clock_for_a_week(db, host, monkeypatch):
    monkeypatch.setattr("pbem.mail.inbound.receive.handle_machine_mail", lambda *_: 1 / 0)
    receive(host.app, host.latest["ann"].reply("1"))
    for days, turn in ((6, 1), (1, 2)):
        host.now += days * DAY
        host.tick()
        assert host.state("g").turn == turn


def shown(host):
    status, [game] = host.mail_status(), host.games()
    assert [mail.player for mail in status.undelivered] == game.undelivered
    assert status.bounced == len(game.undelivered)
    return game.undelivered


def test_a_reply_ends_the_trouble_and_brings_a_turn_mail_that_is_still_missing(db, host):
    first = host.latest["ann"]
    host.receive(report(head_of(first)).encode())
    host.mails()
    assert shown(host) == ["ann"]
    host.now += HOUR
    host.receive(first.reply("say sorry, my mailbox was full"))
    assert (shown(host), host.mails()["ann"].calls) == ([], True)
    host.wait(DAY + HOUR)
    assert host.state("g").turn == 2


def test_a_later_mail_ends_the_trouble_unless_it_bounces_too(db, host):
    host.receive(report(head_of(host.latest["cy"])).encode())
    assert ("host" in host.mails(), shown(host)) == (True, ["cy"])
    later = host.play()["cy"]
    assert (shown(host), host.resend_mail().sent) == ([], 0)
    host.receive(report(head_of(later)).encode())
    assert (host.mails(), shown(host)) == ({}, ["cy"])


def test_a_limit_notice_sends_that_mail_again_later(db, host):
    first = host.latest["ann"]
    host.now += 23 * HOUR
    assert host.receive(f"{DAEMON}In-Reply-To: {first.id}\n\n{LIMIT}\n".encode()).outcome == "bounce"
    assert (host.mails(), host.mail_status().queued) == ({}, 1)
    host.wait(2 * HOUR)
    assert (host.ticked.delivery.sent, host.mail_status().undelivered) == (1, [])
    host.wait(23 * HOUR)
    assert host.state("g").turn == 1
    assert host.receive(first.reply("1")).outcome == "played"


def test_a_bounce_that_overtakes_the_servers_confirmation_counts(configure, home):
    with ScriptedSmtp() as server:
        configure(smtp=server.url)
        with Host(home) as host:

            def bounce_first():
                [(key,)] = host.sql("SELECT key FROM outbox WHERE id = 1")
                server.script = {}
                receive(host.app, report(f"Message-ID: <pbem.{key}@example.org>").encode())
                return "250 taken"

            server.script = {".": bounce_first}
            host.create("g", SEATS, seed="demo")
            assert host.mail_status().bounced == 1


def test_the_host_hears_once_of_a_stall_and_of_a_message_set_aside(db, host, monkeypatch):
    host.set_deadline("g", "off")
    host.mails()
    assert "pbem seat g ann bot" in host.wait(8 * DAY)["host"].words
    assert "host" not in host.wait(30 * DAY)
    monkeypatch.setattr("pbem.mail.inbound.receive.handle_machine_mail", lambda *_: 1 / 0)
    receive(host.app, host.latest["ann"].reply("1"))
    assert "pbem mail retry" in host.wait(1)["host"].words
    assert host.wait(HOUR) == {}


def test_kept_replies_are_printed_without_terminal_escapes(host, run):
    host.receive(
        host.latest["ann"].reply("1") + "\x1b]0;title\x07 \x1b[2J \x9b2J \u202e\u2066 \x1b$BF|\x1b(B\n".encode()
    )
    assert b"?]0;title? ?[2J ?2J ?? \x1b$BF|\x1b(B" in run("mail", "kept", "g").stdout_bytes
