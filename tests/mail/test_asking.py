"""What is sent for a reply in doubt, for chat and for a reaction, and what a yes then does."""

import pytest

from pbem.table.requests import End, Undo
from pbem.times import DAY

TURN = "move C4 obstruct C9"


def commands(host):
    return [event.command for event in host.events("g") if event.via == "mail"]


def test_the_log_holds_the_strict_words_of_a_loose_turn(host):
    host.start()
    host.reply("ann", "Hi Dad!\n\nI'll go to C4 and drop a bead on c9.\n\nLove, Ann")
    assert commands(host) == [TURN]
    assert "not done" not in host.latest["ann"].words


def test_a_correction_is_asked_about_with_the_later_choice_first(host):
    options = host.start()["ann"].options
    mails = host.reply("ann", "1\nActually no, make that 2\n\nAcme makes things")
    assert (list(mails), commands(host)) == (["ann"], [])
    assert mails["ann"].subject.startswith("Which did you mean?")
    assert mails["ann"].options == [options[1], options[0]]
    for unclear in ("yes", "the first one"):
        host.receive(mails["ann"].reply(unclear))
        assert (list(host.mails()), commands(host)) == (["ann"], [])
    host.reply("ann", "2")
    assert commands(host) == [options[1]]


def test_a_yes_plays_the_one_guess_once(db, host):
    host.start()
    question = host.reply("ann", f"{TURN}?")["ann"]
    assert f"If you meant [{TURN}], just reply [yes]" in question.words
    assert [host.receive(question.reply("Yes please!")).outcome for _ in range(2)] == ["played", "refused"]
    assert commands(host) == [TURN]


@pytest.mark.parametrize("answer", ["no", "yes?", "Yes, but block C8", "👍"])
def test_nothing_less_than_a_yes_plays_the_guess(host, answer):
    host.start()
    host.reply("ann", f"{TURN}?")
    host.reply("ann", answer)
    assert commands(host) == []


def test_a_guess_holds_only_for_its_own_mail_and_card(host):
    first = host.start()["ann"]
    question = host.reply("ann", f"{TURN}?")["ann"]
    host.receive(first.reply("yes"))
    host.receive(question.reply("yes", quote=False, To="pbem@localhost", In_Reply_To=None, References=question.id))
    host.maildir.take()
    host.play()
    host.order(Undo())
    assert host.receive(question.reply("yes")).outcome == "refused"
    assert commands(host) == []


def test_half_a_turn_is_completed_by_a_square_alone(host):
    host.start()
    assert "half a turn" in host.reply("ann", "go to C4")["ann"].words
    host.reply("ann", "C9 please")
    assert commands(host) == [TURN]


def test_chat_is_passed_on_only_after_a_yes_and_only_once(db, host):
    host.start()
    mails = host.reply("bob", "See you at 3!\n\nSent from my iPhone")
    assert (list(mails), commands(host)) == (["bob"], [])
    assert mails["bob"].subject.startswith("What shall I do")
    host.play()
    for outcome in ("done", "refused"):
        assert host.receive(mails["bob"].reply("yes please")).outcome == outcome
    assert commands(host) == ["say See you at 3!"]


def test_a_declined_offer_gets_no_answer_and_the_offer_can_be_answered_with_a_turn(host):
    host.start()
    host.reply("ann", "What a card!")
    assert host.reply("ann", "No thanks") == {}
    host.reply("ann", TURN)
    assert commands(host) == [TURN]


def test_a_late_correction_is_offered_an_undo(host):
    host.start()
    host.reply("ann", "1")
    assert "[undo]" in host.reply("ann", "Oops, I meant 2")["ann"].words
    host.reply("ann", "yes")
    assert commands(host)[1:] == ["undo"]


@pytest.mark.parametrize(("words", "votes"), [("Yes that's fine", ["agree"]), ("No way!", ["refuse"]), ("Hm", [])])
def test_votes_are_read_naturally(host, words, votes):
    host.start()
    host.reply("ann", "1")
    host.reply("ann", "Sorry, can I undo that?")
    host.reply("cy", words)
    assert commands(host)[1:] == ["undo", *votes]


def test_a_yes_is_never_both_a_vote_and_a_guess(host):
    host.start()
    host.reply("ann", "1")
    host.reply("ann", "undo")
    assert "just reply [yes]" not in host.reply("bob", "maybe 2")["bob"].words


@pytest.mark.parametrize("words", ["I resign", "resign\njust kidding", "What happens if I write:\nresign", "[resign]"])
def test_resigning_is_asked_about_unless_it_is_plain(host, words):
    host.start()
    host.reply("ann", words)
    assert commands(host) == []
    host.reply("ann", "yes")
    assert commands(host) == ["resign"]


def test_a_thumbs_up_and_a_reaction_get_no_answer(host):
    mail = host.start()["ann"]
    assert host.reply("ann", "👍") == {}
    reaction = mail.draft()
    reaction.set_content("2️⃣\n\nAnn reacted via Gmail")
    assert host.receive(reaction.as_bytes()).outcome == "ignored"
    assert (host.mails(), commands(host)) == ({}, [])


@pytest.mark.parametrize(("subtype", "cause"), [("pkcs7-mime", "S/MIME"), ("ms-tnef", "winmail.dat")])
def test_sealed_mail_is_told_the_cause_and_the_fix(host, subtype, cause):
    reply = host.start()["ann"].draft()
    reply.set_content(b"\x30\x80", "application", subtype)
    assert host.receive(reply.as_bytes()).outcome == "refused"
    words = host.mails()["ann"].words
    assert cause in words
    assert "send it again" in words


def test_after_the_game_a_turn_is_refused_and_chat_is_still_offered(host):
    host.start()
    host.order(End())
    assert "game is over" in host.reply("ann", "I'll take 2")["ann"].words
    assert host.reply("ann", "Pity, I'd have gone to B4. Swap next time?")["ann"].subject.startswith("What shall I do")


def test_a_yes_to_no_question_gets_no_answer_out_of_turn(host):
    host.start()
    assert host.reply("bob", "Yes!") == {}
    assert host.reply("ann", "Yes!")["ann"].subject.startswith("What would you like to do?")


def test_going_back_to_a_turn_is_an_undo_and_a_refused_command_is_not_called_a_turn(host):
    host.start()
    assert host.reply("bob", "back")["bob"].subject.startswith("That was not done")
    host.play(2)
    host.reply("bob", "Can we go back to turn 1 please?")
    assert commands(host) == ["undo to turn 1"]


@pytest.mark.parametrize(("answer", "talk"), [("yes", []), ("tell", ["say take that Bob!"])])
def test_a_choice_with_other_words_is_asked_about_and_they_may_be_passed_on(host, answer, talk):
    options = host.start()["ann"].options
    question = host.reply("ann", "Hi all,\n\n2 - take that Bob!\n\nLove, Ann")["ann"]
    assert question.subject.startswith("Play option 2?")
    assert 'And shall I tell the table: "take that Bob!"' in question.words
    assert commands(host) == []
    host.reply("ann", answer)
    assert commands(host) == [*talk, options[1]]


def test_somebody_who_chats_is_asked_once_until_they_ask_for_more(db, host):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    for words in ("2 - take that Bob!", "always", "1\nThe roses are out at last."):
        host.reply("ann", words)
    assert commands(host)[::2] == ["say take that Bob!", "say The roses are out at last."]
    for words in ("1\nwait, I am not sure", "ask first", "1\nLovely day here."):
        host.reply("ann", words)
    assert len(commands(host)) == 4


@pytest.mark.parametrize(
    ("signature", "answer"),
    [("Beekeeping is a way of life", "yes"), ("No pain, no gain", "yes\n\n{}"), ("We make things", "always\n\n{}")],
)
def test_an_odd_signature_is_asked_about_once_though_it_closes_the_answer_too(host, signature, answer):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    outcomes = []
    for words in ("1\n\n{}", answer, "2\n\n{}"):
        host.reply("ann", words.format(signature))
        outcomes.append(host.handled.outcome)
    assert (outcomes, "said" in host.types()) == (["asked", "played", "played"], False)


def test_a_signed_vote_counts_at_the_second_try_and_a_repeated_hesitation_never_plays(host):
    host.start()
    for _ in range(2):
        host.reply("ann", "1\nI must ask my wife")
    assert commands(host) == []
    host.reply("ann", "1")
    host.reply("ann", "undo")
    for _ in range(2):
        host.reply("cy", "yes\n\nBeekeeping is a way of life")
    assert commands(host)[1:] == ["undo", "agree"]


@pytest.mark.parametrize(("answer", "stands_in"), [("Yes that is what I said", True), ("Les deux", False)])
def test_an_unclear_answer_keeps_the_turn_and_its_talk(host, answer, stands_in):
    options = host.start(deadline="1d")["ann"].options
    host.reply("ann", "3 - take that Bob!")
    again = host.reply("ann", answer)["ann"].words
    assert (f"If you meant [{options[2]}]" in again, "I will play that turn" in again) == (True, stands_in)
    host.reply("ann", "tell")
    assert commands(host) == ["say take that Bob!", options[2]]


@pytest.mark.parametrize("answer", ["Yes, to the host", "Send it to the host alone", "[host:]"])
def test_words_that_were_offered_to_the_table_can_go_to_the_host_instead(host, answer):
    host.start()
    host.reply("ann", "I am in hospital")
    assert "I am in hospital" in host.reply("ann", "yes or no, who knows")["ann"].words
    host.reply("ann", answer)
    assert (commands(host), [message.text for message in host.messages()]) == ([], ["I am in hospital"])


def test_an_unknown_question_is_shown_the_race_and_a_wish_during_a_vote_is_explained(host):
    host.start()
    host.reply("ann", "1")
    assert "to go" in host.reply("cy", "Any chance for me at all?")["cy"].words
    host.reply("ann", "undo")
    question = host.reply("cy", "I want to leave the game")["cy"]
    assert question.subject.startswith("Do you want to leave this game?")
    assert "[resign]" in question.words


def test_next_week_begins_after_today(host):
    host.start()
    host.reply("bob", "I'm on holiday next week")
    assert commands(host) == ["away from 2027-01-11T00:00:00Z until 2027-01-17T23:59:59Z"]


def test_a_bare_answer_to_an_announcement_and_a_keyless_note_are_offered_to_the_host(host):
    host.start()
    host.announce("Who is in for Friday?")
    host.mails()
    host.reply("bob", "Count me in!")
    host.reply("bob", "host:")
    host.receive(b"From: cy@example.org\nSubject: a favour\n\nhost: please drop me\n")
    assert ([message.text for message in host.messages()], list(host.mails())) == (["Count me in!"], ["cy"])
    host.reply("cy", "yes")
    assert sorted(message.text for message in host.messages()) == ["Count me in!", "please drop me"]


@pytest.mark.parametrize("then", [None, "no", "hmm, 1 or 2?"])
def test_the_stand_in_plays_the_one_reading_of_an_unanswered_question(host, then):
    host.start(deadline="1d")
    assert (
        "I will play that turn" in host.reply("ann", "move B2 obstruct A22\nLet us see you get round that")["ann"].words
    )
    if then:
        host.reply("ann", then)
    host.wait(DAY)
    [played] = [event.command for event in host.events("g") if event.via == "clock" and event.by == "ann"]
    assert (played == "move B2 obstruct A22") == (then is None)


def test_a_reply_that_seems_to_be_from_the_other_person_at_an_address_is_asked_about(host):
    host.start(["Tom=us@example.org", "Sue=us@example.org", "cy"])
    assert "That mail was for Tom" in host.reply("us", "Sue here, option 2")["us"].words
    assert commands(host) == []
    host.reply("us", "yes")
    assert [event.by for event in host.events("g") if event.via == "mail"] == ["Tom"]


@pytest.mark.parametrize(
    ("words", "asks"),
    [("please stop sending me these", "stop your mail"), ("I want to leave the game", "leave this game")],
)
def test_a_wish_to_stop_or_leave_is_one_tap_away(host, words, asks):
    host.start()
    assert asks in host.reply("bob", words)["bob"].subject
    assert (host.people()[1].mail, commands(host)) == ("ok", [])
    host.reply("bob", "yes")
    assert host.people()[1].mail == "stopped" or commands(host) == ["resign"]


def test_a_refusal_speaks_of_an_undo_only_if_one_came_after_that_mail(host):
    host.start()
    host.play()
    host.order(Undo())
    host.play()
    host.reply("ann", "standings")
    assert "an undo since" not in host.reply("ann", "undo")["ann"].words


@pytest.mark.parametrize("words", ["move Z9 obstruct C9", "switch bob", "move C4 obstruct Z9"])
def test_an_illegal_turn_is_answered_as_a_mistake_with_the_card(host, words):
    options = host.start()["ann"].options
    answer = host.reply("ann", words)["ann"]
    assert (answer.subject.partition(" - ")[0], host.handled.outcome) == ("Nothing was played", "refused")
    assert answer.options == options


@pytest.mark.parametrize(("then", "played"), [("yes", "move C4 obstruct D1"), ("obstruct C9", TURN)])
def test_an_illegal_second_half_is_mended_in_one_reply(host, then, played):
    host.start()
    host.reply("ann", "move C4 obstruct Z9")
    host.reply("ann", then)
    assert commands(host) == [played]


def test_what_is_dropped_with_an_illegal_or_late_turn_is_not_dropped_in_silence(host):
    first = host.start()["ann"]
    assert "rest of your message" in host.reply("ann", "move B9 obstruct C9\nsay watch this")["ann"].words
    host.play()
    host.receive(first.reply("2\naway 5 days"))
    assert "rest of your message" in host.mails()["ann"].words
    assert commands(host) == []


def test_against_bots_regret_comes_in_reply_to_the_next_card(host):
    options = host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])["ann"].options
    for words in ("2", "Oops, I meant 3", "yes", "3"):
        host.reply("ann", words)
    assert commands(host) == [options[1], "undo", options[2]]


def test_a_wordy_yes_to_passing_words_on_keeps_the_first_words(host):
    host.start()
    host.reply("bob", "The roses are out")
    assert "they will like" not in host.reply("bob", "yes please, they will like that")["bob"].words
    host.reply("bob", "yes")
    assert commands(host) == ["say The roses are out"]


def test_a_reply_that_was_piped_after_the_deadline_wins_no_time(host):
    host.start(deadline="1d")
    host.now += DAY
    host.reply("ann", "option 9")
    host.tick()
    assert "deadline_missed" in host.types()


def test_a_questions_buttons_can_be_told_apart(host):
    host.start()
    words = host.reply("ann", "1 or 2?")["ann"].words
    assert "on B4" in words and "on C4" in words


@pytest.mark.parametrize("words", ["Option 2. My biopsy came back.", "My biopsy came back."])
def test_private_words_need_a_firm_yes(host, words):
    host.start()
    host.reply("ann", words)
    for answer in ("Yes, but don't tell them", "Don't tell the table", "No, tell them"):
        host.reply("ann", answer)
    host.reply("ann", "ok thanks")
    assert "said" not in host.types()


def test_a_forbidden_stop_stops_nothing(host):
    host.start()
    host.reply("ann", "please stop sending me these")
    host.reply("ann", "Don't unsubscribe me")
    assert {person.mail for person in host.people()} == {"ok"}


def test_somebody_who_always_writes_a_letter_gets_through(host):
    letter = "Dear all,\n\n{}\n\nThe {} are out at last.\n\nLove, Cy".format
    host.start()
    host.play(2)
    host.reply("cy", letter("Option 1.", "lilies"))
    host.reply("cy", letter("Always.", "asters"))
    assert commands(host)[0] == "say The lilies are out at last."
    host.reply("ann", "new with cy")
    host.reply("cy", letter("Yes please.", "roses"))
    assert host.games()[0].players[:2] == ["ann", "cy"]


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Option 2. I need to ask my wife first.", "Yes. I still need to ask her."),
        ("I give up", "Yes, I want to keep playing"),
        ("Bob is a pain", "Yes, keep it private"),
        ("2\nI'll confirm tonight", "OK\nI'll confirm tonight"),
        ("2\nDon't play it yet", "No\nDon't play it yet"),
    ],
)
def test_a_yes_with_a_reservation_does_nothing_however_often(host, words, answer):
    host.start()
    for reply in (words, answer, answer, words):
        host.reply("ann", reply)
    assert commands(host) == []


def test_words_repeated_below_tell_are_the_talk(host):
    host.start()
    host.reply("ann", "2\nTake that Bob!")
    host.reply("ann", "Tell them\nTake that Bob!")
    assert commands(host)[0] == "say Take that Bob!"


def test_a_signature_below_start_does_not_keep_the_mail_stopped(host):
    mail = host.start()["ann"]
    for words in ("stop", "start\n\nDunn Plumbing - no job too small", "yes\n\nDunn Plumbing - no job too small"):
        host.receive(mail.reply(words))
        mail = host.maildir.take()[0]
    assert {person.mail for person in host.people()} == {"ok"}


def test_a_signature_around_a_button_is_learnt_and_not_published(host):
    host.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    signature = "Acme Widgets, making life easier"
    question = host.reply("ann", f"1\n\n{signature}")["ann"]
    host.reply("ann", f"always\n[pbem-ref:{question.key}]\n\n{signature}", quote=False)
    host.reply("ann", f"1\n\n{signature}")
    assert (len(commands(host)), "said" in host.types()) == (2, False)


@pytest.mark.parametrize("words", ["Thanks", "👍"])
def test_a_courtesy_leaves_the_promised_turn_standing(host, words):
    options = host.start(deadline="1d")["ann"].options
    host.reply("ann", "3 - take that Bob!")
    assert "I will play that turn" in host.reply("ann", words)["ann"].words
    host.wait(DAY + 1)
    assert [event.command for event in host.events("g") if event.via == "clock"][-1] == options[2]


def test_a_yes_to_an_older_mail_or_a_thumb_draws_the_open_vote(host):
    older = host.start()["cy"]
    host.reply("ann", "1")
    host.reply("ann", "undo")
    host.receive(older.reply("Yes"))
    assert "[agree]" in host.mails()["cy"].words
    again = host.reply("cy", "👍")["cy"].words
    assert "[agree]" in again and "ann asks to go back" in again
    assert host.receive(older.reply("Thanks")).outcome == "ignored"
    assert commands(host)[1:] == ["undo"]
