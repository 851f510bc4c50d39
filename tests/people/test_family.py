"""What a family does without the manual."""

import pytest

from pbem.app import notices
from pbem.mail.outbound import topics
from pbem.times import DAY

COUPLE = ["ann=home@example.org", "bob=home@example.org", "cy=cy@example.org"]


def subjects(sent):
    return {name: [mail.subject.partition(" - ")[0] for mail in mails] for name, mails in sent.items()}


def files(mail):
    return [part.get_filename() for part in mail.message.iter_attachments()]


@pytest.mark.parametrize("footer", ["Sent from my iPhone", "Get Outlook for iOS<https://aka.ms/o0ukef>"])
def test_a_phones_footer_is_not_a_second_request(town, footer):
    call = town.start()["ann"][0]
    assert subjects(town.answer(call, f"standings\n\n{footer}")) == {"ann": ["Standings"]}
    town.answer(call, f"standings\n1\n\n{footer}")
    assert town.state("g").turn == 2


def test_each_of_a_couple_is_asked_for_their_vote(town):
    town.start(COUPLE)
    for address in ("home", "home", "cy"):
        call = town.latest[address]
        town.reply(address, "1")
    town.answer(call, "undo")
    [second] = town.reply("home", "yes")["home"]
    assert second.subject.startswith("Your vote is needed, bob") and "[agree]" in second.words
    town.reply("home", "yes")
    assert town.state("g").player == "cy"


def test_one_of_a_couple_may_sign_their_vote_while_the_other_has_the_card(town):
    town.start([COUPLE[2], *COUPLE[:2]])
    town.answer(town.answer(town.latest["cy"], "1")["cy"][0], "undo")
    [call] = town.reply("home", "agree")["home"]
    assert "Playing your turn" not in call.words
    town.answer(call, "refuse\n\nBob")
    assert [event.by for event in town.events("g") if event.type == "undo_voted"] == ["ann", "bob"]


def test_a_command_signed_by_the_other_of_a_couple_is_offered_for_them(town):
    [call] = town.start(COUPLE)["home"]
    [question] = town.answer(call, "away 3 days\n\nBob")["home"]
    assert question.subject.startswith("Shall I do that for bob?") and "went_away" not in town.types()
    sent = town.answer(question, "yes\n\nBob")["home"]
    assert [event.by for event in town.events("g") if event.type == "went_away"] == ["bob"]
    town.answer(next(mail for mail in sent if "That is for bob alone" in mail.words), "back")
    assert [event.by for event in town.events("g") if event.type == "came_back"] == ["bob"]


@pytest.mark.parametrize(("signature", "sender"), [("Bob", None), ("Bob and Kim", None), ("Bob", "bob@work.example")])
def test_it_is_the_signer_who_resigns(town, signature, sender):
    [call] = town.start([*COUPLE, "kim=home@example.org"])["home"]
    [question] = town.answer(call, f"resign\n\n{signature}", sender=sender)["home"]
    sent = town.answer(question, "yes")["home"]
    assert town.bots("g") == ["bob"] and any("That is done, bob" in mail.words for mail in sent)


@pytest.mark.parametrize("name", ["ann", "bob"])
def test_a_language_signed_by_one_guest_is_theirs_alone(town, name):
    town.played(COUPLE)
    [invitation] = town.reply("cy", "rematch")["home"]
    answer = town.answer(invitation, f"language es\n\n{name}")["home"][0]
    if answer.subject.startswith(f"Shall I do that for {name}?"):
        town.answer(answer, "yes")
    assert town.sql("select name from persons where language = 'es'") == [(name,)]


def test_a_couples_game_is_listed_once(town):
    town.start(COUPLE)
    [listing] = [mail for mail in town.reply("home", "games")["home"] if not mail.calls]
    assert listing.words.count("- g:") == 1


def test_a_reply_to_a_mail_of_no_game_reaches_the_only_game_but_plays_no_turn(town):
    town.start()
    [standings] = town.reply("ann", "standings")["ann"]
    assert "Audit passed" in town.answer(standings, "audit")["ann"][0].words
    town.answer(standings, "say hello")
    assert town.types()[-1] == "said"
    assert town.answer(standings, "1")["ann"][0].my_turn and town.state("g").turn == 1
    town.start(game="h")
    town.answer(standings, "resign")
    assert town.bots("g") == town.bots("h") == []
    assert "Here is what you can write" in subjects(town.answer(standings, "help"))["ann"]


def test_an_open_rematch_can_be_answered_from_the_last_mail(db, town):
    town.played()
    last = dict(town.latest)
    town.answer(last["bob"], "yes")
    assert town.sql("select count(*) from invitations") == [(0,)]
    town.answer(last["ann"], "rematch")
    assert "Pass it on" in town.answer(last["bob"], "No way, I was so close")["bob"][0].words
    town.answer(last["bob"], "Yes please")
    town.answer(last["cy"], "no thanks")
    assert town.bots("g-2") == ["cy"]


def test_an_open_invitation_follows_a_change_of_address(db, town):
    town.played()
    town.reply("ann", "rematch")
    town.reply("cy", "yes")
    town.reply("bob", "address rob@example.org")
    town.reply("bob", "yes")
    sent = town.reply("rob", "yes")
    assert set(sent) == {"bob", "rob"}
    [invitation] = [mail for mail in sent["rob"] if "invites you" in mail.subject]
    town.answer(invitation, "yes")
    assert town.bots("g-2") == []


def test_a_replay_beside_a_turn_falls_under_the_daily_cap(town, monkeypatch):
    monkeypatch.setattr(notices, "COSTLY_ANSWERS", 2)
    town.start(["ann=ann@example.org", "bob=bot", "cy=bot"])
    sent = [town.reply("ann", f"1\n{topic}")["ann"][0] for topic in ("replay", "export", "log")]
    assert [files(mail) for mail in sent] == [["g-replay.html"], ["g.yaml"], []]
    assert all(mail.calls for mail in sent)


def test_a_very_long_log_is_not_attached(town, monkeypatch):
    monkeypatch.setattr(topics, "MOST_EVENTS", 2)
    town.start()
    [answer] = town.reply("bob", "log")["bob"]
    assert files(answer) == [] and "[export]" in answer.words and "latest events" in answer.words


def test_talk_after_the_end_reaches_even_the_quiet(town):
    town.played()
    town.reply("ann", "Great game, thanks!")
    sent = town.reply("ann", "yes")
    assert subjects(sent) == {"bob": ["A word from ann"], "cy": ["A word from ann"]}
    assert "Great game" in sent["bob"][0].words


def test_going_away_gets_one_answer_though_other_games_wait(town):
    town.start(game="h")
    town.start()
    assert subjects(town.reply("ann", "away 3 days")) == {"ann": ["Your time away is noted"]}
    assert [mail.calls for mail in town.reply("ann", "back")["ann"]] == [True, True]


def test_an_offset_is_told_back_as_it_was_written(town):
    town.start()
    assert "in UTC+2 time" in town.reply("bob", "timezone UTC+2")["bob"][0].words


def test_a_known_person_keeps_the_spelling_of_their_name(town):
    town.start()
    town.start(["@ANN", "dad=@bob", "cy=bot"], game="h")
    assert town.history("h").players == ("ann", "dad", "cy")


def test_one_late_tick_reminds_the_voters_as_well_as_the_player(town):
    town.start()
    town.play()
    town.say("ann", "undo")
    assert subjects(town.wait(3 * DAY)) == {"bob": ["Your turn, bob"], "cy": ["Your vote is needed, cy"]}
    assert town.wait(0) == {} and town.audit().ok
