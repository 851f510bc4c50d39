"""What real providers answer, from a scripted server."""

import json
import threading
from base64 import b64decode

import pytest

from pbem.mail.parse.blame import blame_for
from pbem.mail.transport import watchdog
from pbem.store import outbox
from pbem.times import DAY, HOUR, MINUTE
from tests.support.hosting import SEATS, Host
from tests.support.programs import wait_until
from tests.support.scripted import TRICKLE, ScriptedImap, ScriptedSmtp


@pytest.fixture
def server(configure):
    with ScriptedSmtp() as server:
        configure(smtp=server.url)
        yield server


@pytest.mark.parametrize(
    ("command", "reply", "blame"),
    [
        ("DATA", "550 5.4.5 Daily user sending limit exceeded", "account"),
        ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException", "account"),
        ("DATA", "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; RefuseQuota", "account"),
        ("DATA", "554 5.2.252 SendAsDenied; games@example.org not allowed to send as x", "account"),
        ("RCPT", "550 5.1.8 Access denied, bad outbound sender", "account"),
        ("RCPT", "530 5.7.0 Authentication required", "account"),
        ("RCPT", "553 5.7.1 <games@example.org>: Sender address rejected: not owned by user", "account"),
        ("RCPT", "554 5.7.1 <unknown[192.0.2.1]>: Client host rejected: Access denied", "account"),
        ("RCPT", "550 User games has exceeded its 24-hour sending limit", "account"),
        ("RCPT", "550 Domain example.org has exceeded the max emails per hour", "account"),
        ("RCPT", "550 5.7.1 <ann@example.org>: Recipient address rejected: rate limit reached", "account"),
        ("RCPT", "421 4.7.0 Try again later, closing connection", "account"),
        ("MAIL", "550 No", "account"),
        ("RCPT", '550 Outgoing mail from "games@example.org" has been suspended', "account"),
        ("RCPT", "550 SMTP AUTH is required for message submission on port 587", "account"),
        ("RCPT", "550 Authentication failed", "account"),
        ("RCPT", "550 Access denied - Invalid HELO name", "account"),
        ("RCPT", "553 Sorry, you must log in first", "account"),
        ("DATA", "550 Request failed; Mailbox unavailable", "account"),
        ("DATA", "550 Requested action not taken: mailbox unavailable. Reject due to policy.", "account"),
        ("DATA", "554 5.1.0 Recipient address rejected", "unclear"),
        ("RCPT", "550 Requested action not taken: mailbox unavailable. Try again later", "unclear"),
        ("RCPT", "550 Requested action not taken: mailbox unavailable", "recipient"),
        ("RCPT", "550 Account suspended", "unclear"),
        ("RCPT", "550 Message limit exceeded, try again tomorrow", "unclear"),
        ("RCPT", "550 Domain example.org has exceeded the max defers and failures per hour", "unclear"),
        ("RCPT", "550 Words that no list of ours holds", "unclear"),
        ("RCPT", "554 5.7.1 <ann@example.org>: Recipient address rejected: blocked by policy", "unclear"),
        ("RCPT", "450 4.2.1 Recipient address rejected: rate limit exceeded for this mailbox", "unclear"),
        ("RCPT", "550 5.2.1 This user gets too many messages", "unclear"),
        ("RCPT", "550 Unrouteable address", "recipient"),
        ("RCPT", "550 5.4.1 Recipient address rejected: Access denied", "recipient"),
        ("RCPT", "552 Requested mail action aborted: exceeded storage allocation", "recipient"),
        ("RCPT", "554 5.7.1 <ann@example.org>: Relay access denied", "unclear"),
        ("DATA", "554 5.7.1 Message rejected under suspicion of SPAM", "unclear"),
        ("DATA", "451 4.3.0 Mail server temporarily rejected message", "unclear"),
        ("RCPT", "550 5.1.1 <rate-limit@example.org>: no", "recipient"),
        ("RCPT", "550 5.1.1 <ann@example.org>: User unknown in relay recipient table", "recipient"),
        ("RCPT", "550 Requested action not taken", "recipient"),
        ("RCPT", "552 5.2.2 The account that you tried to reach is over quota", "recipient"),
        ("RCPT", "450 4.2.1 The user you are trying to contact is receiving mail too quickly", "recipient"),
        ("DATA", "554 delivery error: dd Requested mail action aborted: mailbox not found", "recipient"),
        ("MAIL", "552 5.3.4 Message size exceeds fixed limit", "message"),
    ],
)
def test_a_refusal_is_blamed_on_the_right_party(command, reply, blame):
    assert blame_for(command, int(reply[:3]), reply[4:]) == blame


@pytest.mark.parametrize(
    "script",
    [
        {"greeting": "554 No service"},
        {"AUTH": "454 4.7.0 Too many login attempts"},
        {"MAIL": "550 5.4.5 Daily user sending limit exceeded"},
        {"RCPT": "530 5.7.0 Authentication required"},
        {"DATA": "550 5.4.5 Daily user sending limit exceeded"},
        {".": "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException"},
        {".": "550 Request failed; Mailbox unavailable"},
        {".": "554 Something that no list of ours holds"},
    ],
)
def test_an_outage_keeps_the_mail_and_stops_the_clock(server, host, script):
    server.script = script
    assert host.create("g", SEATS, seed="demo", deadline="1d").mail_problem
    heard = len(server.heard)
    host.wait(1)
    assert len(server.heard) == heard
    for _ in range(3):
        host.wait(4 * DAY)
    assert (host.mail_status().queued, host.mail_status().failed, host.state("g").turn) == (3, 0, 1)
    server.script = {}
    host.wait(4 * HOUR)
    host.wait(23 * HOUR)
    assert ([mail.to[0] for mail in server.mails[:3]], host.state("g").turn) == (["a", "b", "c"], 1)


def test_the_clock_also_waits_for_an_answer_that_an_outage_holds_up(db, server, host):
    host.create("g", SEATS, seed="demo", deadline="1d")
    server.script = {"greeting": "421 4.3.2 Not now"}
    host.now += 23 * HOUR
    host.receive(server.mails[0].reply("move Z99"))
    host.wait(2 * HOUR)
    server.script = {}
    for _ in range(2):
        host.wait(HOUR)
    assert host.state("g").turn == 1
    host.wait(DAY)
    assert host.state("g").turn == 2


def test_a_recipient_whose_refusal_looks_like_an_outage_does_not_block_the_rest(server, host):
    server.script = {"RCPT TO:<ann": "421 4.7.0 Try again later"}
    host.create("g", SEATS, seed="demo")
    host.wait(2)
    assert [mail.to[0] for mail in server.mails] == ["b", "c"]


def test_such_recipients_block_nobody_under_an_hourly_tick_and_the_host_hears_of_each(server, home):
    server.script = {"RCPT": "550 Too many messages"}
    with Host(home, host_address="host@example.org") as host:
        host.create("g", SEATS, seed="demo")
        for _ in range(5):
            host.wait(HOUR)
        server.script = {f"RCPT TO:<{name}": "550 Too many messages" for name in ("ann", "bob")}
        for _ in range(60):
            host.wait(HOUR)
    assert [mail.to for mail in server.mails if not mail.to.startswith("host")] == ["cy@example.org"]
    alerts = [mail.message["Subject"] for mail in server.mails if mail.to.startswith("host")]
    assert len(alerts) == len(set(alerts))
    assert all(words in " ".join(alerts) for words in ("could not be sent", "ann is stuck", "bob is stuck"))


def test_a_hold_costs_one_login_in_ten_minutes_however_much_waits(server, host):
    server.script = {"MAIL": "550 5.4.5 Daily user sending limit exceeded"}
    for game in "abc":
        host.create(game, SEATS)
    for _ in range(2):
        server.heard.clear()
        for _ in range(60):
            host.now += MINUTE
            host.send_mail()
    assert sum(line.startswith("AUTH") for line in server.heard) == 6
    server.script = {}
    host.now += 10 * MINUTE
    assert host.send_mail().sent == 9


def test_a_slow_confirmation_is_awaited_and_explained_and_no_other_worker_sends_that_mail(
    server, host, home, monkeypatch, caplog
):
    monkeypatch.setattr(watchdog, "SLOW_SECONDS", 0.1)
    confirm = threading.Event()
    server.script = {".": lambda: confirm.wait(60) and "250 at last"}
    creating = threading.Thread(target=host.create, args=("g", SEATS))
    creating.start()
    try:
        wait_until(lambda: "for up to 10 minutes" in caplog.text, "the explanation")
        with Host(home) as other:
            other.now += 10 * MINUTE + outbox.CLAIM_SECONDS // 2
            assert other.send_mail(force=True).sent == 0
    finally:
        confirm.set()
        creating.join()
    assert len(server.mails) == host.mail_status().sent == 3


@pytest.mark.parametrize("step", ["greeting", "AUTH", "RCPT", "."])
def test_a_trickling_smtp_server_is_cut_off(server, host, impatient, step):
    server.script = {step: TRICKLE}
    assert "did not finish answering" in host.create("g", SEATS).mail_problem
    assert host.mail_status().queued == 3


@pytest.mark.parametrize("step", ["greeting", "UID FETCH"])
def test_a_trickling_imap_server_is_cut_off(configure, run, impatient, step):
    with ScriptedImap({step: TRICKLE}) as imap:
        imap.messages.append(b"Subject: Frustration\n\n1\n")
        configure(imap=imap.url)
        assert "did not finish answering" in run("mail", "fetch", code=1).stderr


def test_a_long_token_goes_on_a_line_of_its_own(server, configure, run):
    configure(smtp_auth="xoauth2", smtp_password="t" * 2000)
    run("new", "g", *SEATS)
    assert server.heard[1] == "AUTH XOAUTH2"
    assert b"Bearer " + b"t" * 2000 in b64decode(server.heard[2])
    assert len(server.mails) == 3


def test_addresses_go_out_as_the_standards_allow(server, configure, run):
    configure(address=f"{'g' * 44}@example.org")
    run("new", "g", "ann=ann@straße.example", *SEATS[1:], "--seed", "demo")
    assert "RCPT TO:<ann@xn--strae-oqa.example>" in server.heard
    assert server.mails[0].message["Reply-To"] == f"{'g' * 44}@example.org"
    assert "played" in run("mail", "receive", stdin=server.mails[0].reply("1")).stdout


@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ({"greeting": "421 4.7.0 Try again later"}, "try again later."),
        ({"EHLO": "421 4.7.0 Closing"}, "try again later."),
        ({"AUTH": "454 4.7.0 Too many login attempts"}, "try again later."),
        ({"MAIL": "451 4.3.0 Local error"}, "try again later."),
        ({"RCPT": "451 4.3.0 Local error"}, "try again later."),
        ({"RCPT TO:<games+": "451 4.3.0 Local error"}, "try again later."),
        ({"EHLO": "250-hello\r\n250 AUTH XOAUTH2"}, "Set smtp_auth: xoauth2"),
        ({"AUTH": "535 5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled"}, "allow SMTP AUTH"),
        ({".": "550 5.4.5 Daily user sending limit exceeded"}, "within a day"),
    ],
)
def test_mail_check_gives_the_advice_that_fits(server, run, script, advice):
    server.script = script
    findings = json.loads(run("mail", "check", "--json", code=1).stdout)["findings"]
    [message] = [finding["message"] for finding in findings if not finding["ok"]]
    assert advice in message
    assert not [wrong for wrong in ("app password", "the port", "address setting", "plus_addr") if wrong in message]


def test_mail_check_fails_with_no_mail_set_up(run):
    assert "pbem setup" in " ".join(run("mail", "check", code=1).stdout.split())
