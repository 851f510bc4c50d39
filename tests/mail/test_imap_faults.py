"""IMAP servers that misbehave, from a script."""

import json
from contextlib import closing
from datetime import UTC, datetime

import pytest

from pbem.mail.channel import MailChannel
from pbem.times import DAY, HOUR
from tests.support.hosting import SEATS
from tests.support.scripted import TRICKLE, ScriptedImap

HICCUPS = ["TAG NO [UNAVAILABLE] Not now", "* BYE Internal error", TRICKLE]
BODIES = r"UID FETCH \d+ \(BODY.PEEK\[\]"
OVER_QUOTA = "NO [OVERQUOTA] Account exceeded command or bandwidth limits"
EMPTY_ANSWERS = ["TAG OK done", "* 2 FETCH (UID 2 BODY[] NIL BODY[HEADER] NIL)\r\nTAG OK done"]


@pytest.fixture
def server(configure):
    with ScriptedImap() as server:
        configure(imap=server.url)
        yield server


@pytest.mark.parametrize("refusal", ["TAG NO Some messages could not be fetched", *HICCUPS, *EMPTY_ANSWERS])
@pytest.mark.parametrize("command", [r"UID FETCH (1,)?2\b", r"UID FETCH 2 \(BODY.PEEK\[\]"])
def test_a_message_that_is_withheld_blocks_nothing_and_is_not_lost(server, host, run, impatient, refusal, command):
    mails = host.start()
    server.messages += [mails["cy"].reply("say one"), mails["bob"].reply("say two"), mails["ann"].reply("1")]
    server.script = {command: refusal}
    assert [handled.player for handled in host.fetch_mail()] == ["cy", "ann"]
    assert len(host.mail_status().set_aside) == 1
    assert host.tick().fetch_error is None
    assert "Skipped message 2 in INBOX" in run("mail", "status").stdout
    server.script = {}
    assert [handled.player for handled in host.fetch_mail()] == ["bob"]
    assert (host.fetch_mail(), host.mail_status().set_aside) == ([], [])


def test_a_server_that_wants_to_know_who_we_are_is_told(server, run):
    server.capabilities = "ID"
    server.script = {"EXAMINE": lambda: None if 'ID ("name" "pbem")' in server.heard else "TAG NO Unsafe Login"}
    assert json.loads(run("mail", "fetch", "--json").stdout) == []
    server.script = {"ID": "TAG BAD What?"}
    run("mail", "fetch")


@pytest.mark.parametrize(
    "idle",
    [None, "* 1 EXISTS\r\n+ idling", "+ idling\r\n* 1 EXISTS", ["+ idling\r\n* 1 EX", "ISTS"]],
    ids=["unsaid", "before", "in one packet", "in two pieces"],
)
def test_mail_that_comes_just_before_idle_is_not_missed(server, host, idle):
    reply, asked = host.start()["ann"].reply("1"), iter(range(20))

    def give_up():
        return next(asked) == 19

    with closing(MailChannel(host.app)) as channel:
        assert channel.take_in(give_up) == 0
        if idle:
            server.script = {"IDLE": lambda: server.messages.append(reply) or idle}
        else:
            server.messages.append(reply)
        assert channel.wait(DAY, give_up) is True
        assert next(asked) < 8
        assert channel.take_in(lambda: False) == 1


def test_a_server_that_refuses_idle_is_polled(server, host):
    server.script = {"IDLE": "TAG BAD Unknown"}
    with closing(MailChannel(host.app)) as channel:
        channel.take_in(lambda: False)
        assert [channel.wait(DAY, lambda: False) for _ in range(2)] == [True, None]


@pytest.mark.parametrize(
    ("capabilities", "reply", "advice"),
    [
        ("AUTH=XOAUTH2 LOGINDISABLED", "TAG NO", "imap_auth: xoauth2"),
        ("AUTH=XOAUTH2", "TAG NO LOGIN failed", "imap_auth: xoauth2"),
        ("AUTH=PLAIN", "TAG NO [UNAVAILABLE] Backend down", "try again later"),
        ("AUTH=PLAIN", "TAG NO LOGIN failed.", "app password"),
        ("AUTH=PLAIN", "TAG NO [AUTHENTICATIONFAILED] No", "app password"),
    ],
)
def test_a_refused_login_gets_the_advice_that_fits(server, run, capabilities, reply, advice):
    server.capabilities, server.script = capabilities, {"LOGIN": reply}
    assert advice in run("mail", "fetch", code=1).stderr


@pytest.mark.parametrize(
    ("command", "refusal", "advice"),
    [
        ("LOGIN", "NO [ALERT] Too many simultaneous connections. (Failure)", "close other mail programs"),
        ("LOGIN", "NO Connection limit reached", "try again later"),
        ("EXAMINE", "NO [UNAVAILABLE] Its backend does not exist right now", "try again later"),
        ("UID FETCH", "NO Bandwidth cap reached", "try again later"),
        *((step, OVER_QUOTA, "within a day") for step in ("LOGIN", "LIST", "EXAMINE", "UID SEARCH", "UID FETCH")),
        ("EXAMINE", "BAD User is authenticated but not connected.", "IMAP may be off"),
        ("UID FETCH", "NO Request is throttled. Suggested Backoff Time: 60000 milliseconds", "try again later"),
        (BODIES, "NO Server Unavailable. 15", "try again later"),
    ],
)
def test_a_refusal_holds_the_clock_for_days_and_blames_no_setting(server, host, command, refusal, advice):
    server.messages.append(host.start(deadline="1d")["ann"].reply("1"))
    server.script = {command: f"TAG {refusal}"}
    host.wait(HOUR)
    assert advice in host.ticked.fetch_error
    assert not [wrong for wrong in ("password", "imap_folder", "the port") if wrong in host.ticked.fetch_error]
    for _ in range(3):
        host.wait(3 * DAY)
    server.script = {}
    host.wait(HOUR)
    assert [event.via for event in host.events("g") if event.via][:2] == ["api", "mail"]


@pytest.mark.parametrize(
    ("command", "quiet", "days"),
    [
        (r"UID FETCH 2 \(BODY.PEEK\[\]", False, (8, 1)),
        (r"UID FETCH (1,)?2\b", False, (2, 2)),
        (r"UID FETCH 2 \(BODY.PEEK\[\]", True, (14, 1)),
        (r"UID FETCH (1,)?2\b", True, (14, 14)),
    ],
    ids=["known", "unknown", "known and quiet", "unknown and quiet"],
)
def test_an_unreadable_message_holds_its_senders_clock_or_all_for_a_day(db, server, host, command, quiet, days):
    """Counted from when the server hands over another. One that came before the refusal shows nothing."""
    mails, spam = host.start(deadline="1h"), []
    server.folders["Spam"] = ("\\Junk", spam)
    before = mails["bob"].reply("say before") if "PEEK" in command else b"Subject: not ours\n\n"
    server.messages += [before, mails["ann"].reply("1")]
    host.start([f"{name}={name}@example.net" for name in ("di", "ed", "flo")], game="h", deadline="1h")
    server.script, played_on = {command: "TAG NO Please slow down"}, {}
    for day in range(days[0] + 1):
        host.now += DAY
        for action in host.tick().actions:
            if action.action == "played":
                played_on.setdefault(action.game, day)
        if day == 0 and not quiet:
            spam.append(mails["bob"].reply("say after"))
    assert (played_on["g"], played_on["h"]) == days


def test_a_message_that_the_server_calls_broken_holds_a_quiet_hosts_clocks_for_a_day(server, host):
    server.messages.append(host.start(deadline="1h")["ann"].reply("1"))
    server.script, turns = {"UID FETCH": "TAG NO The requested message could not be converted"}, []
    for _ in range(2):
        host.wait(DAY)
        turns.append(host.state("g").turn)
    assert turns == [1, 2]


def test_messages_are_handled_as_they_arrived_in_whatever_folder_and_downloaded_once(server, host):
    mails = host.start()
    first, second, third, last = (mails["ann"].reply(words) for words in ("say one", "stop", "start", "1"))
    server.arrived = {raw: f"04-Jan-2027 10:00:0{n} +0000" for n, raw in enumerate((first, second, third, last))}
    server.messages.append(third)
    server.folders |= {"Spam": ("\\Junk", [last]), "All Mail": ("\\All", [third, second, first])}
    assert [handled.outcome for handled in host.fetch_mail()] == ["done", "done", "done", "played"]
    assert {person.mail for person in host.people()} == {"ok"}
    assert sum("PEEK[]" in line for line in server.heard) == 4


def test_a_reply_that_is_archived_while_we_read_is_in_time(server, host):
    server.folders["Archive"] = ("\\Archive", archive := [])
    server.messages.append(host.start(deadline="1d")["ann"].reply("1"))
    server.script = {BODIES: lambda: server.script.clear() or archive.append(server.messages.pop()) or "TAG OK done"}
    host.wait(DAY + 1)
    assert (host.ticked.fetched, host.ticked.actions) == (1, [])


@pytest.mark.parametrize(
    ("headers", "wanted"),
    [
        ("From: eve@example.net\nSubject: join rw96b95x2tmknfjpfq", True),
        ("From: eve@example.net\nSubject: RE: Join RW96B95X2TMKNFJPFQ", True),
        ("From: eve@example.net\nSubject: Fwd: [EXTERNAL] join rw96b95x2tmknfjpfq please", True),
        ("From: eve@example.net\nSubject: join+rw96b95x2tmknfjpfq", True),
        ("From: eve@example.net\nSubject: join%20rw96b95x2tmknfjpfq", True),
        ("From: eve@example.net\nSubject: Join tomorrow!", False),
        ("From: eve@example.net\nSubject: Join us for lunch", False),
        ("From: ann@example.org\nList-Id: <alias.example>\nTo: KEYED", True),
        ("From: ann@example.org\nAuto-Submitted: auto-forwarded\nTo: KEYED", True),
        ("From: ann@example.org\nList-Id: <club.example>\nSubject: minutes", False),
    ],
)
def test_joins_and_relayed_replies_are_downloaded(server, host, headers, wanted):
    keyed = str(host.start()["ann"].message["Reply-To"])
    server.messages.append(f"{headers.replace('KEYED', keyed)}\n\n1\n".encode())
    assert len(host.fetch_mail()) == wanted


def test_the_host_hears_once_of_a_failing_login_and_again_if_it_comes_back(server, configure, request):
    configure(host_address="host@example.org")
    host = request.getfixturevalue("host")
    host.create("g", SEATS)
    host.mails()
    for _ in range(2):
        server.script = {"LOGIN": "TAG NO [AUTHENTICATIONFAILED] Wrong"}
        assert "pbem mail check" in host.wait(1)["host"].words
        assert host.wait(DAY // 4) == {}
        server.script = {}
        assert host.wait(1) == {}


def test_a_message_that_was_deleted_meanwhile_is_no_trouble(server, host):
    server.messages.append(host.start()["ann"].reply("1"))
    server.script = {"UID FETCH": lambda: server.messages.clear() or "TAG OK done"}
    assert (host.fetch_mail(), host.mail_status().set_aside) == ([], [])


@pytest.mark.parametrize("command", ["UID FETCH", r"UID FETCH \d \(BODY.PEEK\[\]"])
@pytest.mark.parametrize("others", [0, 2])
def test_nobody_is_judged_while_the_server_hands_over_nothing(server, host, command, others):
    mails = host.start(deadline="1d")
    server.messages += [mails["ann"].reply("1"), *(mails["bob"].reply(f"say {n}") for n in range(others))]
    server.script = {command: "TAG NO [UNAVAILABLE] Backend down"}
    host.wait(3 * DAY)
    assert (host.state("g").turn, "Backend down" in host.ticked.fetch_error) == (1, True)
    server.script = {}
    assert host.fetch_mail()[0].outcome == "played"


@pytest.mark.parametrize("answer", HICCUPS)
def test_one_hiccup_makes_nobody_late(server, host, impatient, answer):
    mails = host.start(deadline="1d")
    server.messages += [mails["bob"].reply("say one"), mails["ann"].reply("1")]
    server.script = {r"UID FETCH 2 \(BODY.PEEK\[\]": lambda: server.script.clear() or answer}
    host.wait(DAY + 1)
    assert (host.ticked.fetched, host.ticked.actions) == (2, [])


def test_two_messages_that_stall_block_nothing(server, host, impatient):
    mails = host.start()
    server.messages += [mails["bob"].reply("say one"), mails["ann"].reply("1"), mails["cy"].reply("say two")]
    server.script = {r"UID FETCH [13] \(BODY.PEEK\[\]": TRICKLE}
    host.tick()
    assert host.state("g").turn == 2


@pytest.mark.parametrize("read_before", [True, False])
@pytest.mark.parametrize("answer", [*HICCUPS, "TAG NO Unknown Mailbox: Spam (Failure)"])
def test_a_failing_spam_folder_holds_up_every_clock_and_no_reply(server, host, impatient, answer, read_before):
    mails = host.start(deadline="1h")
    server.script = {"LIST": '* LIST (\\Junk) "/" Spam\r\nTAG OK done'}
    if read_before:
        host.fetch_mail()
    before_it_failed = datetime.fromtimestamp(host.now + (-2 if read_before else -13.5) * DAY, UTC)
    server.script['EXAMINE "Spam"'] = answer
    server.messages.append(mails["ann"].reply("1"))
    for days in (0.5, 9):
        host.wait(int(days * DAY))
        assert (host.state("g").turn, "Spam cannot be read" in host.ticked.fetch_error) == (2, True)
    assert "Spam cannot be read" in host.mail_status().fetch_error
    server.script['EXAMINE "Spam"'] = "* 0 EXISTS\r\n* OK [UIDVALIDITY 8] ok\r\n* OK [UIDNEXT 1] ok\r\nTAG OK done"
    host.fetch_mail()
    assert [line for line in server.heard if "SINCE" in line][-1].endswith(f"{before_it_failed:%d-%b-%Y}")
    assert host.mail_status().fetch_error is None
