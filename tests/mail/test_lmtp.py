import smtplib
import socket
import threading
from contextlib import contextmanager

import pytest

from pbem.errors import BadSettings, Unavailable
from pbem.store import inbox
from pbem.times import DAY, HOUR, MINUTE
from tests.support.hosting import SEATS, Host
from tests.support.programs import free_port, wait_until


@contextmanager
def serving(host):
    """Yields a client."""
    stop, place = threading.Event(), host.settings.lmtp
    thread = threading.Thread(target=host.serve, args=(stop.is_set,))

    def connect():
        try:
            return smtplib.LMTP(*place if isinstance(place, tuple) else [str(place)], local_hostname="test")
        except OSError:
            return None

    thread.start()
    try:
        with wait_until(connect, "serve to listen") as client:
            client.ehlo()
            yield client
    finally:
        stop.set()
        thread.join()


def deliver(client, raw, recipients=("pbem@localhost",), sender="ann@example.org"):
    """The code for each recipient."""
    client.mail(sender)
    for recipient in recipients:
        client.rcpt(recipient)
    first = client.data(raw.replace(b"\n", b"\r\n"))[0]
    return [first, *(client.getreply()[0] for _ in recipients[1:])]


@pytest.fixture
def host(home, hosted_db):
    with Host(home, lmtp=f"127.0.0.1:{free_port()}", poll_seconds="1500") as host:
        host.start(deadline="1d")
        yield host


def test_a_reply_is_stored_before_its_success_plays_once_and_is_answered(db, host):
    mail = host.latest["ann"]
    reply = mail.reply("1", quote=False, To="pbem@localhost", In_Reply_To=None) + b"\n-- \n" + b"x" * 5000 + b"\n"
    with serving(host) as client:
        assert deliver(client, reply, [mail.message["Reply-To"]] * 2) == [250, 250]
        assert host.state("g").turn == 2
        wait_until(lambda: host.mail_status().sent == 6, "the next mails")
    assert host.types().count("turn_played") == 1


def test_a_null_sender_marks_a_bounce(host):
    notice = f"From: gateway@example.org\n\nNo good.\n\nMessage-ID: {host.latest['ann'].id}\n".encode()
    with serving(host) as client:
        assert deliver(client, notice, sender="") == [250]
    assert host.mail_status().bounced == 1


def test_a_failing_database_puts_the_mail_off_and_too_large_a_one_is_refused(host, monkeypatch):
    def fail(*_, **__):
        raise Unavailable("The database is down.")

    monkeypatch.setattr("pbem.mail.inbound.lmtp.MAX_BYTES", 50_000)
    reply = host.latest["ann"].reply("1")
    with serving(host) as client:
        assert deliver(client, reply + b"filler\n" * 10_000, ["a@localhost", "b@localhost"]) == [552, 552]
        with monkeypatch.context() as patch:
            patch.setattr(inbox, "mark_handled", fail)
            assert (deliver(client, reply), host.state("g").turn) == ([451], 1)
        assert (deliver(client, reply), host.state("g").turn) == ([250], 2)


def test_after_a_stop_no_restart_or_tick_overrides_what_the_mail_server_kept(db, host, home):
    with serving(host):
        host.now += 2 * HOUR
    host.now += 2 * DAY
    assert "run pbem serve" in host.tick().fetch_error
    for _ in range(2):
        with serving(host):
            host.now += HOUR
            assert [action.action for action in host.tick().actions] == ["waiting"]
    with serving(host) as client:
        assert deliver(client, host.latest["ann"].reply("2")) == [250]
    assert "deadline_missed" not in host.types()


def test_a_wrong_date_that_is_put_right_holds_the_clocks_no_longer_than_a_stop(home):
    with Host(home, lmtp=f"127.0.0.1:{free_port()}", poll_seconds="1") as host:
        host.now += 3000 * DAY
        with serving(host):
            host.now -= 3000 * DAY
            host.create("g", SEATS, seed="demo", deadline="1h")
            wait_until(lambda: host.sql("SELECT at FROM lmtp_pulse") == [(host.now,)], "a pulse")
            host.now += 75 * MINUTE
            wait_until(lambda: "deadline_missed" in host.types(), "the deadline")


def test_commands_may_come_together_and_each_reply_has_an_enhanced_status(host):
    with serving(host) as client:
        assert {"pipelining", "enhancedstatuscodes"} <= set(client.esmtp_features)
        client.send("RCPT TO:<early@localhost>\r\nMAIL FROM:<ann@example.org>\r\nRCPT TO:<pbem@localhost>\r\nDATA\r\n")
        replies = [client.getreply() for _ in range(4)]
        client.send(host.latest["ann"].reply("1").replace(b"\n", b"\r\n") + b".\r\n")
        replies[-1] = client.getreply()
    assert [(code, words[:5]) for code, words in replies] == [(503, b"5.0.0"), *[(250, b"2.0.0")] * 3]
    assert host.state("g").turn == 2


def test_a_socket_left_by_a_crash_is_replaced_but_a_live_one_is_not(home, tmp_path_factory):
    path = tmp_path_factory.mktemp("s") / "in.sock"
    socket.create_server(str(path), family=socket.AF_UNIX).close()
    with Host(home, lmtp=str(path)) as host, serving(host) as client:
        with pytest.raises(BadSettings, match="stop the other pbem serve"):
            host.serve(lambda: True)
        assert deliver(client, host.start()["ann"].reply("1")) == [250]
    assert not path.exists()
