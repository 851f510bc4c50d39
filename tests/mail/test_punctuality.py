"""Under any mix of outages, throttles, restarts and clock jumps, a reply that was in time is the turn that stands."""

from contextlib import ExitStack, closing
from random import Random

import pytest

from pbem.app.worker import tick
from pbem.mail.channel import MailChannel
from pbem.mail.inbound.receive import receive
from pbem.times import DAY, HOUR, MINUTE, from_iso
from tests.support.hosting import SEATS, Host
from tests.support.scripted import ScriptedImap, ScriptedSmtp

IMAP_FAULTS = [
    {"greeting": "* BYE Down for maintenance"},
    {"LOGIN": "TAG NO [ALERT] Too many simultaneous connections. (Failure)"},
    {"LIST": "TAG NO Words that no list of ours holds"},
    {"EXAMINE": "TAG BAD User is authenticated but not connected."},
    {'EXAMINE "Spam"': "TAG NO System Error (Failure)"},
    {'EXAMINE "All Mail"': "* BYE Internal error"},
    {"UID SEARCH": "TAG NO [OVERQUOTA] Account exceeded command or bandwidth limits"},
    {"UID FETCH": "TAG NO Request is throttled. Suggested Backoff Time: 60000 milliseconds"},
    {r"UID FETCH \d+ \(BODY.PEEK\[\]": "TAG NO Server Unavailable. 15"},
    {"UID FETCH": "TAG NO Words that no list of ours holds"},
    {r"UID FETCH \d+ \(BODY.PEEK\[\]": "TAG NO Words that no list of ours holds"},
]
SMTP_FAULTS = [{"greeting": "421 4.3.2 Not now"}, {".": "550 Request failed; Mailbox unavailable"}]
LONGEST_TROUBLE = 6 * DAY  # after a week, one message that stays unreadable is given up


@pytest.mark.parametrize("seed", [3, 4])
def test_a_reply_that_reached_the_mailbox_in_time_is_the_turn_that_stands(configure, host, home, seed):
    random, answered, expected, calm_at = Random(seed), set(), {}, host.now
    with ScriptedImap() as imap, ScriptedSmtp() as smtp, ExitStack() as running:
        imap.folders |= {"Spam": ("\\Junk", []), "All Mail": ("\\All", [])}
        configure(imap=imap.url, smtp=smtp.url)

        def restart():
            running.close()
            service = running.enter_context(Host(home))
            return service, running.enter_context(closing(MailChannel(service.app)))

        def run_round(moment):
            service.now = moment
            if tick(service.app, channel).fetch_error:
                channel.close()

        def maybe_reply():
            [game], state = host.games(), host.state("g")
            calls = [mail for mail in smtp.mails if mail.calls and mail.to.startswith(f"{state.player}@")]
            fresh = calls and calls[-1].id not in answered and state.turn not in expected
            if fresh and game.deadline and host.now < from_iso(game.deadline) and sent_for(calls[-1]) == state.turn:
                expected[state.turn] = state.player
                answered.add(calls[-1].id)
                imap.folders[random.choice(list(imap.folders))][1].append(calls[-1].reply("1"))

        def sent_for(mail):
            [(offer,)] = host.sql(f"SELECT offer FROM reply_keys WHERE key = '{mail.key}'")
            return host.history().positions[offer - 1].turn

        service, channel = restart()
        service.create("g", SEATS, seed="demo", deadline="12h", mail="turns", board="long")
        for _ in range(60):
            if random.random() < 0.8:
                maybe_reply()
            if random.random() < 0.4:
                imap.script = random.choice([*IMAP_FAULTS, {}, {}, {}])
                smtp.script = random.choice([*SMTP_FAULTS, *[{}] * 8])
            host.now += random.choice([MINUTE, HOUR, 7 * HOUR, DAY, 2 * DAY])
            if host.now - calm_at > LONGEST_TROUBLE:
                imap.script = {}
            if random.random() < 0.3:
                service, channel = restart()
            if random.random() < 0.15:  # a wrong date, soon put right
                run_round(host.now - random.choice([HOUR, 3 * DAY, 900 * DAY]))
            run_round(host.now)
            calm_at = calm_at if imap.script else host.now
        imap.script = {}
        run_round(host.now + HOUR)
    history = host.history()
    by_mail = {
        history.positions[entry.seq - 2].turn: entry.by
        for entry in history.entries
        if entry.type == "turn_played" and entry.via == "mail"
    }
    assert by_mail == expected
    assert len(expected) > 3
    assert host.audit().ok


@pytest.fixture
def imap(configure):
    with ScriptedImap() as server:
        configure(imap=server.url)
        yield server


def misses_after(host, seconds):
    host.now += seconds
    host.tick()
    return host.types().count("deadline_missed")


@pytest.mark.parametrize(
    ("words", "sender"),
    [("3 - take that Bob!", None), ("option 9", None), ("3", "a@work.example"), ("preview 2", None), ("say hi", None)],
)
def test_a_reply_that_we_hear_only_after_the_deadline_starts_the_clock_again_once(imap, host, words, sender):
    first = host.start(deadline="1d")["ann"]
    for seconds in (2 * DAY, DAY - 1):
        imap.messages.append(first.reply(words, sender=sender))
        assert misses_after(host, seconds) == 0
    assert misses_after(host, 1) == 1


def test_a_late_heard_away_counts_in_every_game_even_if_answered_before_the_clocks_run(db, imap, host):
    host.start(deadline="1d")
    other = host.start(game="other")["ann"]
    host.now += 2 * DAY
    receive(host.app, other.reply("away 5 days"))
    host.send_mail()
    assert (misses_after(host, 0), misses_after(host, 6 * DAY - 1), misses_after(host, 1)) == (0, 0, 1)
    assert host.audit().ok


def test_a_held_turn_waits_for_its_yes(db, host):
    host.start(deadline="1d")
    host.wait(DAY - 10 * MINUTE)
    host.reply("ann", "3", sender="ann@work.example")
    assert host.wait(DAY - 1) == {}
    host.receive(host.latest["ann"].reply("yes"))
    assert (host.state("g").turn, misses_after(host, 1)) == (2, 0)


def test_forged_turns_put_a_deadline_off_by_a_day_at_most(host):
    first = host.start(deadline="2d")["ann"]
    for seconds in (2 * DAY - 1, DAY - 1, 1):
        assert misses_after(host, seconds) == 0
        assert host.receive(first.reply("3", Authentication_Results="mx; dmarc=fail")).outcome == "asked"
    assert misses_after(host, 1) == 1
