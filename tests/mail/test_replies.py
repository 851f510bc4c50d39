"""Keys, senders, stale and repeated replies, and answers to mistakes."""

import mailbox

import pytest

from pbem.app.notices import CAPS
from pbem.mail.inbound import answers
from pbem.table.requests import Undo
from pbem.times import HOUR
from tests.support.hosting import Host

TURN = "move C4 obstruct C9"


def commands(host):
    return [event.command for event in host.events("g") if event.via == "mail"]


def test_each_seat_gets_one_mail_for_a_turn_with_the_bots_folded_in(db, host):
    host.start(["ann=ann@example.org", "bob=bot", "cy=cy@example.org", "di"])
    mails = host.reply("ann", TURN)
    assert {player: mail.my_turn for player, mail in mails.items()} == {"ann": False, "cy": True}
    assert "Turn 1:" in mails["cy"].words
    assert 'Turn 2: bob drew "move 4 hinder 2"' in mails["cy"].words
    assert host.state("g").hash.startswith(mails["cy"].receipt)


def test_a_number_plays_the_option_that_the_mail_showed(host):
    options = host.start()["ann"].options
    host.reply("ann", "3")
    assert commands(host) == [options[2]]


@pytest.mark.parametrize("place", ["envelope", "address", "in-reply-to", "body"])
def test_a_key_works_from_any_one_place_in_any_case(host, place):
    mail = host.start()["ann"]
    plus_address = str(mail.message["Reply-To"]).upper()
    raw = mail.reply(
        f"{TURN}\n\n{mail.quoted.upper()}" if place == "body" else TURN,
        quote=False,
        To=plus_address if place == "address" else "pbem@localhost",
        Cc="bob@example.org, Cy <cy@example.org>",
        In_Reply_To=mail.id.upper() if place == "in-reply-to" else None,
    )
    assert host.receive(raw, recipient=plus_address if place == "envelope" else None).outcome == "played"


def test_a_key_found_only_in_references_talks_but_never_plays(host):
    mail = host.start()["ann"]
    headers = {"quote": False, "To": "pbem@localhost", "In_Reply_To": None, "References": f"{mail.id} <new@relay>"}
    assert [host.receive(mail.reply(words, **headers)).outcome for words in (TURN, "say hi")] == ["refused", "done"]


def test_with_plus_addressing_off_replies_go_to_the_plain_address(home):
    with Host(home, plus_addressing="off", address="me@example.org") as host:
        assert host.start()["ann"].message["Reply-To"] == "me@example.org"
        host.reply("ann", TURN)
        assert commands(host) == [TURN]


def test_the_host_can_play_from_the_services_own_mailbox(home):
    with Host(home, address="ann@example.org") as host:
        own_mail = host.start()["ann"]
        assert host.receive(own_mail.raw).outcome == "ignored"
        assert host.receive(own_mail.raw.replace(b"Auto-Submitted", b"X-Removed")).outcome == "ignored"
        host.reply("ann", TURN)
        assert commands(host) == [TURN]


def test_a_reply_from_a_shared_address_plays_whoevers_turn_it_is(host):
    host.start(["ann=us@example.org", "bob=us@example.org", "cy"])
    host.reply("us", "I'll take the first one")
    host.reply("us", "2 please\n\nBob")
    assert [event.by for event in host.events("g") if event.via == "mail"] == ["ann", "bob"]


@pytest.mark.parametrize("message_id", ["<same@phone.example>", None])
def test_a_message_delivered_twice_is_handled_once(db, host, message_id):
    raw = host.start()["ann"].reply("say hello", Message_ID=message_id)
    again = b"Received: from elsewhere\n" + raw if message_id else raw
    assert [host.receive(copy).outcome for copy in (raw, again)] == ["done", "duplicate"]
    assert commands(host) == ["say hello"]
    assert len(host.mails()) == 2


def test_a_key_plays_only_its_own_card(host):
    first = host.start()
    host.reply("ann", TURN)
    host.receive(first["bob"].reply("1"))
    answer = host.mails()["bob"]
    assert "when it was ann's turn" in answer.words
    assert answer.my_turn
    host.play(2)
    host.receive(first["ann"].reply("1"))
    assert f"already been played, as [{TURN}]" in host.mails()["ann"].words
    assert commands(host) == [TURN]
    assert host.receive(first["ann"].reply("say old keys still talk")).outcome == "done"


def test_a_mail_from_before_an_undo_plays_nothing(host):
    before = host.start()["ann"]
    host.play()
    host.order(Undo())
    host.receive(before.reply(TURN))
    assert "before an undo" in host.mails()["ann"].words
    host.reply("ann", TURN)
    assert commands(host) == [TURN]


def test_another_sender_plays_nothing_until_the_seat_accepts_it(db, host):
    turn_mail = host.start()["ann"]
    question = host.reply("ann", TURN, sender="Ann <ann@work.example>")["ann"]
    assert (question.to, commands(host)) == ("ann@example.org", [])
    assert "came from ann@work.example" in question.words
    assert host.receive(turn_mail.reply("Hello?", sender="ann@work.example")).outcome == "ignored"
    assert "a yes or a no" in host.reply("ann", "What is this?")["ann"].words
    assert "can play your seat too" in host.reply("ann", "Yes, that's me")["ann"].words
    assert commands(host) == [TURN]
    assert host.receive(turn_mail.reply("say hi", sender="ANN@work.example")).outcome == "done"


def test_a_refused_sender_is_ignored_from_then_on(host):
    host.start()
    host.reply("ann", TURN, sender="bob@example.org")
    host.reply("ann", "refuse")
    host.now += 100 * HOUR
    assert host.reply("ann", TURN, sender="bob@example.org") == {}
    assert commands(host) == []


def test_a_display_name_is_not_a_sender(host):
    host.start()
    host.reply("ann", TURN, sender='"ann@example.org" <eve@example.net>')
    host.reply("ann", TURN, sender="ann@example.org, eve@example.net")
    assert commands(host) == []
    host.receive(
        host.latest["ann"].reply(TURN).replace(b"From: ann@example.org", b"From: a@work.example <ann@example.org>")
    )
    assert commands(host) == [TURN]


def test_mail_with_no_key_gets_no_answer_unless_a_player_asks_for_the_board(db, host):
    def keyless(sender, body):
        host.receive(f"From: {sender}\nTo: pbem+{'a' * 20}@localhost\nSubject: hi\n\n{body}\n".encode())
        return host.mails()

    host.start()
    assert keyless("ann@example.org", TURN) == keyless("eve@example.net", "board") == {}
    assert host.sql("SELECT * FROM inbox") == []
    assert keyless("Ann@Example.org", "Help")["ann"].my_turn
    assert keyless("Ann@Example.org", "Help") == {}
    host.reply("ann", TURN)
    assert commands(host) == [TURN]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("move B9 obstruct C9", "9 steps away"),
        ("", "I found no words"),
        ("move B4 hinder bob", "not what your card allows"),
        ("move C4 obstruct C9\nmove B4 obstruct C9", "Which did you mean?"),
        ("1\nmove B2 obstruct A22", "Which did you mean?"),
        ("option 9\nsay watch this", "rest of your message"),
        ("option 9", "no option 9"),
        ("undo to 99", "no event 99"),
        ("preview move B9 obstruct C9", "9 steps away"),
        ("away until 3/4", "Which number"),
        ("Resign?", "leave this game?"),
        ("option 2\npreview 1", "both a preview and a turn"),
        ("Bob wrote:\noption 2", "looks like the start of a quoted mail"),
    ],
)
def test_a_mistake_plays_nothing_and_its_answer_can_be_replied_to(host, words, reason):
    host.start()
    mails = host.reply("ann", words)
    assert list(mails) == ["ann"]
    assert reason in mails["ann"].words
    assert host.state("g").seq == 3
    host.reply("ann", TURN)
    assert commands(host) == [TURN]


@pytest.mark.parametrize(
    ("words", "done", "note"),
    [
        ("say good luck\nmaybe 2", [], "Play option 2?"),
        ("say hi\nBob wrote:\n\noption 2", ["say hi"], "what is below it was not read"),
        (f"{TURN}\naway some week", [TURN], "For how long?"),
    ],
)
def test_a_botched_line_beside_a_good_one_is_pointed_out_or_asked_about(host, words, done, note):
    host.start()
    assert note in host.reply("ann", words)["ann"].words
    assert commands(host) == done


def test_a_wrapped_line_is_one_line_unless_a_turn_follows(host):
    host.start()
    talk = "say my plan is to go left and then if bob gets in the way again I will"
    host.reply("ann", f"{talk}\nresign.")
    host.reply("ann", f"{talk.removeprefix('say ')} now\nresign.")
    host.reply("ann", f"{talk}\n{TURN} :) \U0001f600")
    assert commands(host) == [f"{talk} resign.", talk, TURN]


def test_a_wrapped_question_plays_nothing(host):
    host.start()
    host.reply("ann", f"I am not sure of the rules here, so would it be legal for me to just play\n{TURN}?")
    assert commands(host) == []


TALK = "say Bob, I know you are hoping for it, but there is no way that I will take"


@pytest.mark.parametrize(
    ("plain", "html", "done"),
    [
        (f"{TALK}\noption 2", f"{TALK} option 2", [f"{TALK} option 2"]),
        (f"{TALK}\nSent from my phone", f"{TALK}<br>Sent from my phone", [TALK]),
        (f"say hi{TURN}Sent from my phone", f"say hi<div>{TURN}</div>Sent from my phone", ["say hi", TURN]),
        (f"{TURN}--- Original ---From: pbem@localhost Date: 4/1/2027", f"{TURN}<p>--- Original ---<p>1", [TURN]),
        (TURN.replace(" ", "&nbsp;"), TURN.replace(" ", "&nbsp;"), [TURN]),
        (f"say hi\n> {TURN}", f"say hi<br>{TURN}", ["say hi"]),
        (TURN, "move B4 obstruct C9", [TURN]),
        (f"Hello\n{TURN}", "Hello", [TURN]),
    ],
)
def test_the_html_part_says_where_lines_end_if_it_has_the_same_words(host, plain, html, done):
    reply = host.start()["ann"].draft()
    reply.set_content(plain)
    reply.add_alternative(html, subtype="html")
    host.receive(reply.as_bytes())
    assert commands(host) == done


@pytest.mark.parametrize("words", [f"preview\n{TURN}", f"Preview this:\n{TURN}", "preview move C4\nobstruct C9"])
def test_a_preview_on_two_lines_plays_nothing(host, words):
    host.start()
    assert f"Preview of [{TURN}]" in host.reply("ann", words)["ann"].words
    assert (host.handled.outcome, commands(host)) == ("answered", [])


def test_a_button_whose_text_lost_its_line_breaks_plays(host):
    mail = host.start()["ann"]
    host.reply("ann", f"{TURN}[pbem-ref:{mail.key}]", quote=False, To="pbem@localhost", In_Reply_To=None)
    assert commands(host) == [TURN]


def test_even_the_quiet_are_told_of_the_hosts_undo(host):
    host.start()
    host.play()
    for player in ("bob", "cy"):
        host.say(player, "quiet on")
    assert set(host.order(Undo())) == {"ann", "bob", "cy"}


def test_a_vote_and_a_turn_in_one_mail_get_a_question_and_a_bare_yes_is_a_vote(host):
    host.start()
    host.reply("ann", "1")
    assert "Playing your turn ends the request" in host.reply("ann", "undo")["bob"].words
    assert "Send your vote or your turn" in host.reply("bob", "1\nagree")["bob"].words
    host.reply("bob", "Yes!")
    assert host.history().table.request.agreed == {"ann", "bob"}


def test_the_second_half_follows_the_move_last_previewed(host):
    host.start()
    host.reply("ann", "move B4")
    assert "just [obstruct SQUARE]" in host.latest["ann"].words
    host.reply("ann", "hmm")
    assert "Preview of [move B4 obstruct C9]" in host.reply("ann", "preview obstruct C9")["ann"].words
    host.reply("ann", "preview move C4 obstruct B9")
    host.reply("ann", "obstruct C9")
    assert commands(host) == [TURN]


def test_one_turn_said_twice_is_one_turn(host):
    option = host.start()["ann"].options[0]
    host.reply("ann", f"1\n{option.upper()}")
    assert commands(host) == [option]


def test_a_stray_command_does_not_cost_a_legal_turn(host):
    host.start()
    assert "not away" in host.reply("ann", f"{TURN}\nBack")["ann"].words
    assert commands(host) == [TURN]


@pytest.mark.parametrize("answering", ["the answer", "the first mail"])
def test_the_second_half_alone_completes_a_move(host, answering):
    first = host.start()["ann"]
    assert "half a turn" in host.reply("ann", "move c4")["ann"].words
    assert "you stand there" in host.reply("ann", "block c4")["ann"].words
    host.receive((first if answering == "the first mail" else host.latest["ann"]).reply("Block C9"))
    assert commands(host) == [TURN]


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("board", "ann drew"),
        ("rules", "Bumps: land on a token"),
        ("help", "talks to the table"),
        ("log", "Event 3: ann drew"),
        ("export", "whole log is attached"),
        (f"preview {TURN}", "a bead on C9"),
    ],
)
def test_questions_are_answered_to_the_asker_alone(host, words, answer):
    host.start()
    mails = host.reply("bob", words)
    assert list(mails) == ["bob"]
    assert answer in mails["bob"].words
    assert "move 4 hinder 2" not in mails["bob"].words
    assert host.state("g").seq == 3


@pytest.mark.parametrize(("words", "kind"), [("I am out of the office.", "question"), ("Help", "answer")])
def test_a_responder_that_marks_nothing_dies_out_and_a_legal_turn_still_plays(host, words, kind):
    host.start()
    answers = 0
    while host.reply("ann", words):
        answers += 1
        assert answers <= CAPS[kind][0]
    assert answers == CAPS[kind][0]
    assert set(host.reply("ann", TURN)) == {"ann", "bob", "cy"}
    host.now += HOUR
    assert host.reply("ann", words)


def test_a_message_that_crashes_the_handler_is_set_aside_and_can_be_retried(db, host, monkeypatch):
    mail = host.start()["ann"]
    with monkeypatch.context() as patch:
        patch.setattr(answers, "_answer_questions", lambda *_: {}[mail.key])
        keyless = mail.reply(f"{TURN}\nboard", quote=False, To="pbem@localhost", In_Reply_To=None)
        host.receive(keyless, recipient=f"\udcff{mail.message['Reply-To']}")
        assert host.mails() == {}
    assert [message.reason for message in host.mail_status().set_aside] == ["KeyError: 'KEY'"]
    assert commands(host) == []
    assert [handled.outcome for handled in host.retry_mail()] == ["played"]
    assert host.mail_status().set_aside == []


def test_the_host_can_read_the_replies_that_were_kept(host, run, tmp_path):
    host.start()
    host.reply("ann", f"{TURN}\nFrom my phone")
    (tmp_path / "kept.mbox").write_bytes(run("mail", "kept", "g").stdout_bytes)
    assert [message["From"] for message in mailbox.mbox(tmp_path / "kept.mbox")] == ["ann@example.org"]
