"""What a mail needs before it counts as somebody's own."""

from itertools import pairwise

import pytest

from pbem.mail.inbound.identify import KEY_LIFE
from pbem.mail.parse.authentication import failed_dmarc
from pbem.store import reply_keys
from pbem.times import DAY
from tests.support.hosting import SEATS

FAILED = {"Authentication_Results": "mx.example.org; spf=fail; dmarc=fail (p=NONE) header.from=example.org"}


def turns(town, game="g"):
    return town.types(game).count("turn_played")


@pytest.mark.parametrize(
    ("header", "failed"),
    [
        ("mx.example.org; dkim=none; spf=fail smtp.mailfrom=a.example; dmarc=fail (p=QUARANTINE) header.from=b", True),
        (
            "spf=fail (sender IP is 192.0.2.1) smtp.mailfrom=a.example; dkim=none header.d=none;dmarc=fail action=x;",
            True,
        ),
        ("dmarc=fail action=none header.from=b.example", True),
        ("dmarc.example.org; dmarc=fail header.from=example.net", True),
        ("mx.example.org;\n\t(why) DMARC (really) = FAIL(p=REJECT);", True),
        ('mx.example.org; spf=fail (domain of "a(b"@x.example) smtp.mailfrom=x.example; dmarc=fail', True),
        ('mx.example.org; spf=fail smtp.mailfrom="a(b"@x.example; dmarc=fail (no)', True),
        ("mx.example.org; spf=softfail smtp.mailfrom=example.net; dmarc=none header.from=example.net;", False),
        ("mx.example.org; arc=pass (i=1 (so); dmarc=fail fromdomain=b); dmarc=pass", False),
        ('mx.example.org; dkim=pass reason="x; dmarc=fail"; dmarc=pass', False),
        ("mx.example.org; spf=pass smtp.mailfrom=dmarc=fail@example.net; dmarc=temperror", False),
    ],
)
def test_only_a_dmarc_result_of_fail_counts(header, failed):
    assert failed_dmarc(header) == failed


def test_a_failed_check_is_held_each_time_unless_the_yes_fails_too(db, town):
    town.start([SEATS[0], "bob=bot", "cy=bot"])
    for yes in ({}, FAILED):
        before = turns(town)
        assert "Was that you?" in town.reply("ann", "1", **FAILED)["ann"][0].subject
        assert turns(town) == before
        town.reply("ann", "yes", **yes)
        assert town.handled.outcome == "played"
    town.reply("ann", "1", **FAILED)
    assert (town.handled.outcome, town.people()[0].other_senders) == ("played", [])


def test_an_added_pass_hides_no_failure(town):
    raw = town.start()["ann"][0].reply("1", **FAILED)
    assert town.receive(b"Authentication-Results: mx.example.org; dmarc=pass\n" + raw).outcome == "asked"


def test_a_key_lives_while_its_card_is_in_hand_and_an_expired_one_costs_one_tap(db, town):
    first = town.start()
    town.now += 500 * DAY
    town.answer(first["ann"][0], "1")
    assert town.handled.outcome == "played"
    assert "Your games" in town.answer(first["cy"][0], "games")["cy"][0].subject
    [question] = town.answer(first["cy"][0], "resign")["cy"]
    assert (town.bots("g"), "[resign]" in question.words) == ([], True)
    town.answer(question, "yes")
    assert town.bots("g") == ["cy"]


def test_an_old_forwarded_mail_takes_no_seat(town):
    old = town.start()["bob"][0]
    town.now += KEY_LIFE + 1
    assert set(town.answer(old, "address eve@example.net")) == {"bob"}
    assert "eve" not in town.reply("bob", "yes")


def test_keys_are_pruned_in_the_end_but_not_those_of_an_awaited_seat(db, town):
    first = town.start()
    town.wait(reply_keys.KEPT + DAY)
    assert town.sql("SELECT DISTINCT player FROM reply_keys") == [("ann",)]
    town.answer(first["ann"][0], "1")
    assert town.handled.outcome == "played"


@pytest.mark.parametrize(
    "header", [{"Auto_Submitted": "auto-forwarded"}, {"Precedence": "bulk"}, {"List_Id": "<alias.relay.example>"}]
)
def test_a_forwarders_marks_let_a_plain_choice_through_and_no_automatic_reply(town, header):
    mail = town.start()["ann"][0]
    for words in ("I am away until Monday", "Away until Monday", "Out of office. For help, call 0123 456789."):
        assert town.answer(mail, words, **header) == {}
    [question] = town.answer(mail, "2 - take that Bob!", **header)["ann"]
    assert question.subject.startswith("Play option 2?")
    assert town.answer(question, "2 - take that Bob!", **header) == {}
    assert town.answer(mail, "2", Auto_Submitted="auto-replied") == {}
    assert "no Z9" in town.answer(mail, "move Z9 obstruct C9", **header)["ann"][0].words
    town.answer(mail, "away 5 days", **header)
    assert "went_away" in town.types()
    town.answer(mail, "2", **header)
    assert town.handled.outcome == "played"


def test_a_move_needs_both_mailboxes_and_never_an_accepted_sender(db, town):
    first = town.start()["ann"][0]
    town.answer(first, "say hi", sender="ann@work.example")
    town.reply("ann", "yes")
    assert (
        "can change your address"
        in town.answer(first, "address eve@example.net", sender="ann@work.example")["ann"][0].words
    )
    [question] = town.answer(first, "address anna@new.example")["ann"]
    for words, sender in (("ok thanks", None), ("yes", "ann@work.example"), ("yes", "anna@new.example")):
        assert "anna" not in town.answer(question, words, sender=sender)
    [second] = town.answer(question, "yes")["anna"]
    town.answer(question, "no")
    town.answer(second, "yes")
    assert town.people()[0].address == "ann@example.org"


def test_a_move_sends_every_call_again(town):
    for number in range(22):
        town.start([SEATS[0], "x", "y"], game=f"g{number}")
    town.start([SEATS[1], SEATS[2], SEATS[0]])
    town.play()
    town.say("bob", "undo")
    town.reply("ann", "address anna@new.example")
    town.reply("ann", "yes")
    subjects = [mail.subject for mail in town.reply("anna", "yes")["anna"]]
    assert [sum(subject.startswith(start) for subject in subjects) for start in ("Your turn", "Your vote")] == [22, 1]


@pytest.mark.parametrize("body", ["Our club's news\n\nUnsubscribe", "Hi!\nstop\nby on Sunday if you can"])
def test_a_private_mail_stops_nobody(town, body):
    town.start()
    assert town.write("ann@example.org", body) == {}
    assert town.people()[0].mail == "ok"


@pytest.mark.parametrize("gap", [{"sender": "eve@example.net"}, FAILED])
def test_a_stop_carries_nothing_else_past_the_proof(town, gap):
    bob = town.start()["bob"][0]
    before = town.types()
    town.answer(bob, "say you all cheat\nresign\nstop", **gap)
    assert (town.types(), town.people()[1].mail) == (before, "stopped")


def test_an_expired_question_is_no_proof_whatever_else_is_wrong(town):
    [question] = town.answer(town.start()["bob"][0], "resign", sender="eve@example.net")["bob"]
    town.now += KEY_LIFE + 1
    town.answer(question, "yes", sender="eve@example.net")
    assert (town.bots("g"), town.people()[1].other_senders) == ([], [])


def test_a_held_move_goes_on_to_its_own_question_and_a_held_mistake_is_not_half_done(town):
    old = town.start()["bob"][0]
    town.now += KEY_LIFE + 1
    for words, subject in (("address rob@example.net", "Do you want to change"), ("2", "Nothing was played")):
        town.answer(old, words)
        assert town.reply("bob", "yes")["bob"][0].subject.startswith(subject)


def test_somebody_behind_a_forwarder_can_vote_accept_and_stop(town):
    relay = {"List_Id": "<alias.relay.example>"}
    town.start()
    town.reply("ann", "1")
    town.reply("ann", "undo")
    town.reply("cy", "agree", **relay)
    assert "undo_voted" in town.types()
    town.reply("ann", "new with cy")
    for words in ("yes", "stop", "start"):
        town.reply("cy", words, **relay)
        assert town.handled.outcome == "done"
    assert len(town.names()) == 2


def test_no_question_is_asked_whose_yes_would_need_a_game(town):
    town.start()
    town.start(game="h")
    town.write("bob@example.org", "games")
    assert "reply to a mail with that game" in town.reply("bob", "I want to leave the game")["bob"][0].words


def test_a_loose_wish_to_leave_gets_its_own_question_and_is_not_held(town):
    bob = town.start()["bob"][0]
    assert "leave this game" in town.answer(bob, "Can I resign?", **FAILED)["bob"][0].subject
    town.answer(bob, "Can I resign?", sender="bob@work.example")
    town.reply("bob", "yes")
    assert town.bots("g") == []


def test_moving_again_and_again_stalls_no_game(town):
    town.start(deadline="2d")
    for old, new in pairwise(["ann", "a1", "a2", "a3", "a4"]):
        town.wait(2 * DAY - 60)
        for name, words in ((old, f"address {new}@example.net"), (old, "yes"), (new, "yes")):
            town.reply(name, words)
    town.wait(1)
    assert "deadline_missed" in town.types()
