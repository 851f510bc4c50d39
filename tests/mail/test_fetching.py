"""With a real Dovecot."""

import json
import re
import signal
import subprocess
import time

import pytest

from pbem import Service
from pbem.mail.inbound.imap import fetch_once
from pbem.mail.transport.imap import ImapConnection
from pbem.times import DAY
from tests.support.hosting import SEATS
from tests.support.mailservers import ADDRESS, PASSWORD, Dovecot
from tests.support.programs import PBEM, wait_until


def outcomes(run):
    return [handled["outcome"] for handled in json.loads(run("mail", "fetch", "--json").stdout)]


def test_only_new_mail_that_may_be_ours_is_downloaded_and_nothing_is_flagged(db, smtp, imap, run, monkeypatch):
    for number in range(300):
        imap.deliver(b"From: ann@example.org\nSubject: old news %d\n\nboard\n" % number, days_old=400)
    imap.deliver(b"From: bank@example.net\nSubject: private\n\nsecret\n")
    run("new", "g", *SEATS, "--seed", "demo")
    imap.deliver(smtp.mails[0].reply("1"))
    asked = []
    for name in ("heads", "download"):
        real = getattr(ImapConnection, name)
        monkeypatch.setattr(
            ImapConnection, name, lambda self, uid, *rest, real=real: asked.append(uid) or real(self, uid, *rest)
        )
    assert outcomes(run) == ["played"]
    assert outcomes(run) == []
    assert asked == [[301, 302], 302]
    assert len(imap.stored()) == 302
    assert not [name for name in imap.stored() if re.search(r":2,\w", name)]


def test_a_reply_in_the_spam_folder_plays_once_even_if_it_is_then_moved(smtp, imap, run):
    run("new", "g", *SEATS, "--seed", "demo")
    imap.deliver(reply := smtp.mails[0].reply("1"), junk=True)
    assert outcomes(run) == ["played"]
    imap.deliver(reply)
    assert outcomes(run) == ["duplicate"]
    assert not [name for name in imap.stored() if re.search(r":2,\w", name)]


def test_an_archived_reply_plays_and_nothing_else_there_is_downloaded(db, smtp, imap, run, monkeypatch):
    run("new", "g", *SEATS, "--seed", "demo")
    call = smtp.mails[0]
    imap.deliver(seen := smtp.mails[1].reply("say hello"))
    assert outcomes(run) == ["done"]
    forwarded, private = call.reply("2", sender=ADDRESS), b"From: ann@example.org\nSubject: lunch\n\nboard\n"
    for other in (seen, call.raw, forwarded, private):
        imap.deliver(other, archived=True)
    imap.deliver(call.reply("2"), archived=True, flags="D")
    imap.deliver(call.reply("1"), archived=True)
    downloaded, download = [], ImapConnection.download
    monkeypatch.setattr(
        ImapConnection, "download", lambda *asked: downloaded.append(download(*asked)) or downloaded[-1]
    )
    assert (outcomes(run), outcomes(run), len(downloaded)) == (["played"], [], 1)


def test_a_reply_is_handed_on_with_the_time_that_it_arrived(smtp, imap, host, monkeypatch):
    host.now, times = int(time.time()), []
    host.create("g", SEATS, seed="demo")
    imap.deliver(smtp.mails[0].reply("1"), days_old=3)
    monkeypatch.setattr("pbem.mail.inbound.imap.receive", lambda *_, size, arrived_at: times.append(arrived_at))
    list(fetch_once(host.app))
    assert times == [pytest.approx(host.now - 3 * DAY, abs=600)]


def test_a_file_that_dovecot_cannot_read_blocks_nothing(smtp, imap, run):
    run("new", "g", *SEATS, "--seed", "demo")
    imap.deliver(smtp.mails[1].reply("say hello"))
    [unreadable] = (imap.maildir / "new").iterdir()
    unreadable.chmod(0)
    imap.deliver(smtp.mails[0].reply("1"))
    assert outcomes(run) == ["played"]
    assert "Skipped message" in run("mail", "status").stdout
    next(imap.maildir.glob(f"*/{unreadable.name}*")).chmod(0o644)
    assert outcomes(run) == ["done"]


def test_a_renumbered_folder_is_read_again_and_nothing_plays_twice(smtp, imap, run):
    run("new", "g", *SEATS, "--seed", "demo")
    imap.deliver(smtp.mails[0].reply("say hello"))
    assert outcomes(run) == ["done"]
    imap.deliver(smtp.mails[0].reply("1"))
    imap.renumber()
    assert outcomes(run) == ["duplicate", "played"]


def test_waiting_mail_comes_before_the_deadline_and_nobody_is_judged_without_it(smtp, imap, host):
    host.now = int(time.time())
    host.create("g", SEATS, seed="demo", deadline="1d")
    imap.deliver(smtp.mails[0].reply("2"))
    imap.stop()
    host.wait(2 * DAY)
    assert (host.state("g").seq, bool(host.ticked.fetch_error)) == (3, True)
    imap.start()
    host.wait(0)
    assert [event.via for event in host.events("g") if event.via] == ["api", "mail"]


def test_an_oversized_reply_is_not_downloaded_whole(smtp, imap, host, monkeypatch):
    host.now = int(time.time())
    host.create("g", SEATS, seed="demo")
    for module in ("screening", "parse.incoming"):
        monkeypatch.setattr(f"pbem.mail.{module}.MAX_BYTES", 2**20)
    imap.deliver(smtp.mails[0].reply("1") + b"filler\n" * 300_000)
    assert ["larger than 1 MB" in handled.detail for handled in host.fetch_mail()] == [True]


def test_imap_logs_in_with_a_token_from_a_command(imap, configure, run):
    configure(imap_auth="xoauth2", imap_password="", imap_password_command=f"echo {PASSWORD}")
    assert outcomes(run) == []
    wait_until(lambda: "method=XOAUTH2" in (imap.folder / "log").read_text(), "Dovecot to log the login")


def test_mail_check_finds_its_own_message(smtp, imap, configure, run):
    configure(imap=f"imap+starttls://games@127.0.0.1:{imap.starttls_port}")
    findings = json.loads(run("mail", "check", "--json").stdout)["findings"]
    assert [finding["step"] for finding in findings] == ["settings", "imap", "smtp", "round trip", "plus-addressing"]
    smtp.refusals = {"games+": "550 5.1.1 No such user"}
    assert "plus_addressing: false" in " ".join(run("mail", "check", code=1).stdout.split())
    configure(plus_addressing="false")
    run("mail", "check")
    smtp.deliver = None
    assert "did not arrive" in run("mail", "check", "--wait", "0", code=1).stdout


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"imap_password": "wrong"}, "app password"),
        ({"imap_folder": "Games"}, "check imap_folder"),
        ({"ca_file": ""}, "certificate is not trusted"),
    ],
)
def test_a_failed_fetch_names_the_fix_and_shows_in_the_status(imap, configure, run, settings, fix):
    configure(**settings)
    assert fix in run("mail", "fetch", code=1).stderr
    assert fix in json.loads(run("mail", "status", "--json").stdout)["fetch_error"]


class Serving:
    def __init__(self, log):
        self.log = log

    def __enter__(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen([PBEM, "serve"], stderr=log)
        wait_until(lambda: "serving" in self.log.read_text(), "serve to start")
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGTERM)
        try:
            assert self.process.wait(60) == 0
        finally:
            self.process.kill()


def turn_mail(smtp, state):
    return next((mail for mail in smtp.mails if mail.my_turn and state.hash.startswith(mail.receipt)), None)


def test_a_whole_game_through_real_servers_that_are_restarted(db, smtp, imap, configure, run, tmp_path):
    configure(poll_seconds=5)
    run("new", "g", *SEATS, "--seed", "demo", "--board", "quick")
    replies = 0
    # Two services share the database and the mailbox.
    with Service() as service, Serving(tmp_path / "first.log") as first, Serving(tmp_path / "second.log") as second:
        while (state := service.state("g")).player:
            mail = wait_until(lambda state=state: turn_mail(smtp, state), "the turn mail")
            replies += 1
            down = {3: smtp, 6: imap}.get(replies)
            if down:
                # A server that dies in mid-mail may rightly get that mail twice, and this test counts them.
                wait_until(lambda: not json.loads(run("mail", "status", "--json").stdout)["queued"], "the outbox")
                down.stop()
            imap.deliver(raw := mail.reply("1"))
            imap.deliver(raw)
            if down:
                name = "SMTP" if down is smtp else "IMAP"
                wait_until(lambda name=name: name in first.log.read_text() + second.log.read_text(), "the outage")
                down.start()
            wait_until(lambda state=state: service.state("g").seq > state.seq, "the turn to be played")
        wait_until(lambda: len(smtp.mails) >= 3 * (replies + 1), "the last mails")
        assert sum(event.via == "mail" for event in service.events("g")) == replies > 6
    assert len({mail.id for mail in smtp.mails}) == len(smtp.mails) == 3 * (replies + 1)
    log = first.log.read_text() + second.log.read_text()
    assert (log.count("mail played"), log.count("stopped")) == (replies, 2)
    assert not [secret for secret in (PASSWORD, *(mail.key for mail in smtp.mails)) if secret in log]
    run("audit", "g")


@pytest.mark.parametrize(("idle", "poll_seconds"), [(True, 1500), (False, 1)])
def test_serve_hears_of_mail_by_idle_or_else_by_polling(authority, smtp, configure, run, tmp_path, idle, poll_seconds):
    with Dovecot(authority, idle) as imap:
        configure(imap=imap.url, poll_seconds=poll_seconds)
        run("new", "g", *SEATS, "--seed", "demo")
        with Serving(tmp_path / "serve.log") as serving:
            wait_until(lambda: json.loads(run("mail", "status", "--json").stdout)["fetched_at"], "the first fetch")
            imap.deliver(smtp.mails[0].reply("1"))
            wait_until(lambda: len(smtp.mails) == 6, "the reply to be answered")
    assert "mail played for ann in g" in serving.log.read_text()
