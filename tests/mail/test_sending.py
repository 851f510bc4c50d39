import json
import threading
from functools import partial

import pytest

from pbem.app import notices
from pbem.mail.outbound import claims
from pbem.mail.outbound.drafts import write_due
from pbem.store import outbox
from pbem.times import DAY, HOUR, MINUTE
from tests.support.hosting import SEATS, Host
from tests.support.mailservers import PASSWORD, TOKEN, Smtp


@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls", "smtp"])
@pytest.mark.parametrize("login", [{}, {"smtp_auth": "xoauth2", "smtp_password_command": f"echo {TOKEN}"}])
def test_a_batch_goes_over_one_connection(authority, configure, run, scheme, login):
    with Smtp(authority, scheme) as smtp:
        configure(smtp=smtp.url, **login)
        assert run("new", "g", *SEATS).stderr == ""
        assert ([mail.to for mail in smtp.mails], len(smtp.sessions)) == ([seat.partition("=")[2] for seat in SEATS], 1)


@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
def test_an_untrusted_certificate_is_refused_and_the_mail_waits(authority, configure, run, scheme):
    with Smtp(authority, scheme) as smtp:
        configure(smtp=smtp.url, ca_file="")
        assert "certificate is not trusted" in run("new", "g", *SEATS).stderr
        run("mail", "send", code=1)
        assert smtp.mails == []
        configure(smtp=smtp.url)
        assert "Sent 3" in run("mail", "send").stdout


def test_after_an_outage_with_back_off_each_gets_one_mail(db, smtp, host):
    smtp.stop()
    assert "connection was refused" in host.create("g", SEATS, seed="demo").mail_problem
    tries = 0
    for _ in range(60):
        host.now += MINUTE
        tries += host.send_mail().postponed > 0
    assert 5 < tries < 20
    smtp.start()
    assert host.submit("g", "ann", "option 1").mail_problem is None
    assert [mail.to[0] for mail in smtp.mails if mail.my_turn] == ["b"]
    assert sorted(mail.to[0] for mail in smtp.mails) == ["a", "b", "c"]


def test_a_recipient_who_puts_us_off_is_given_up_after_a_week_but_an_outage_never(smtp, host, run):
    smtp.stop()
    host.create("g", SEATS)
    host.now += 30 * DAY
    assert host.send_mail().postponed == 3
    smtp.start()
    smtp.refusals = {"bob": "452 4.2.2 Mailbox full"}
    for days, failed in ((1, 0), (4, 0), (2, 1)):
        host.now += days * DAY
        assert host.send_mail().failed == failed
    smtp.refusals = {}
    run("mail", "resend", 2)
    assert smtp.mails[-1].to == "bob@example.org"
    run("mail", "resend", 2, code=1)


@pytest.mark.parametrize("days", [1, 365])
def test_mail_put_off_under_a_wrong_date_goes_once_the_clock_is_right(db, smtp, host, days):
    smtp.refusals = {"ann": "452 4.2.2 Mailbox full", "bob": "451 4.3.0 Busy"}
    host.now += days * DAY
    host.create("g", SEATS)
    host.now -= days * DAY
    smtp.refusals = {}
    host.tick()
    assert host.sql("SELECT DISTINCT state, queued_at, sent_at FROM outbox") == [("sent", host.now, host.now)]


def test_one_bad_recipient_holds_nobody_up(db, smtp, run):
    smtp.refusals = {"ann": "550 5.1.1 No such user", "bob": "452 4.2.2 Mailbox full"}
    run("new", "g", *SEATS)
    assert {mail.to for mail in smtp.mails} == {"cy@example.org"}
    status = json.loads(run("mail", "status", "--json").stdout)
    assert [(mail["player"], mail["state"], mail["reason"]) for mail in status["undelivered"]] == [
        ("ann", "failed", "550 5.1.1 No such user"),
        ("bob", "queued", "452 4.2.2 Mailbox full"),
    ]
    assert "g, ann <ann@example.org>: failed" in run("mail", "status").stdout
    assert "mail to ann and bob is not delivered" in run("games").stdout


def test_nobody_is_judged_until_their_turn_mail_has_gone_out(smtp, host):
    smtp.stop()
    host.create("g", SEATS, seed="demo", deadline="1d")
    host.wait(3 * DAY)
    assert [action.action for action in host.ticked.actions] == ["waiting for mail"]
    smtp.start()
    host.wait(HOUR)
    host.wait(23 * HOUR)
    assert host.state("g").turn == 1
    host.wait(HOUR)
    assert host.state("g").turn == 2


def test_workers_share_the_outbox_and_a_dead_ones_claim_runs_out(db, smtp, host, home):
    def work():
        with Host(home) as worker:
            worker.send_mail()

    smtp.stop()
    for number in range(5):
        host.create(f"g{number}", SEATS)
    host.app.database.write(partial(outbox.wake, everything=True))
    abandoned = len(write_due(host.app))
    smtp.start()
    workers = [threading.Thread(target=work) for _ in range(3)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert host.send_mail(force=True).sent == 0
    assert 0 < len(smtp.mails) == 15 - abandoned
    host.now += outbox.CLAIM_SECONDS
    host.send_mail()
    assert len({mail.id for mail in smtp.mails}) == len(smtp.mails) == 15


def test_two_workers_do_not_split_what_one_address_is_owed(db, host, monkeypatch):
    def second_worker():
        claimed.extend(host.app.database.write(partial(claims.claim, now=host.now)) or [])

    def meanwhile(*arguments):
        monkeypatch.undo()
        other.start()
        other.join(0.3)  # it should be waiting for us
        return outbox.lock_waiting(*arguments)

    host.start()
    game, claimed, other = host.app.find("g").id, [], threading.Thread(target=second_worker)
    rows = [notices.outbox_row(notices.Notice("game"), "bob@example.org", host.now, game, "bob") for _ in range(12)]
    host.app.database.write(partial(outbox.enqueue, mails=rows))
    monkeypatch.setattr(outbox, "lock_waiting", meanwhile)
    claimed.extend(host.app.database.write(partial(claims.claim, now=host.now)))
    other.join()
    assert [mail.recipient for mail in claimed] == ["bob@example.org"]


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"smtp_password": "not-" + PASSWORD}, "app password"),
        ({"smtp_password": "pässword"}, "app password"),
        ({"smtp_password": ""}, "set smtp_password"),
        ({"smtp_password_command": "exit 3"}, "run it yourself"),
        ({"smtp_auth": "xoauth2"}, "fresh token"),
        ({"ca_file": ""}, "set ca_file"),
        ({"ca_file": "nowhere.pem"}, "check the ca_file setting"),
    ],
)
def test_mail_check_names_the_fix(smtp, configure, run, settings, fix):
    configure(**settings)
    output = " ".join(run("mail", "check", code=1).stdout.split())
    assert fix in output
    assert PASSWORD not in output


def test_mail_check_spots_the_wrong_kind_of_port(authority, configure, run):
    with Smtp(authority, "smtp+starttls") as smtp:
        configure(smtp=smtp.url.replace("smtp+starttls", "smtps"))
        assert "does not speak TLS on that port" in " ".join(run("mail", "check", code=1).stdout.split())
