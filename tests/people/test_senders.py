import shutil

import pytest

from tests.people.conftest import Town
from tests.support.hosting import SEATS

WORK = "ann@work.example"


def turns(town, game="g"):
    return town.types(game).count("turn_played")


@pytest.mark.parametrize(
    ("seat", "sender", "outcome"),
    [
        ("ann.lee@gmail.com", "AnnLee+x@googlemail.com", "played"),
        ("ann@me.com", "ann@icloud.com", "played"),
        ("ann+pbem@example.org", "ann@example.org", "played"),
        ("ann@example.org", "prvs=0123abcdef=ann@example.org", "played"),
        ("club+ann@example.org", "club+dan@example.org", "asked"),
        ("ann.lee@example.org", "annlee@example.org", "asked"),
    ],
)
def test_spellings_of_one_mailbox(town, seat, sender, outcome):
    [[mail]] = town.start([f"ann={seat}", "bob", "cy"]).values()
    assert town.receive(mail.reply("1", sender=sender)).outcome == outcome


def test_forwarded_mail_is_accepted_by_answering_the_question_and_holds_in_every_game(db, town):
    first, other = town.start()["ann"][0], town.start(game="h")["ann"][0]
    raw = first.reply("2", sender=WORK)
    town.receive(raw)
    [question] = town.mails()["ann"]
    assert town.answer(first, "yes", sender=WORK) == {}
    town.answer(question, "yes", sender="eve@example.net")
    assert turns(town) == 0
    town.answer(question, "yes", sender=WORK)
    assert str(town.history().entries[3].command) == first.options[1]
    assert town.receive(raw).outcome == "duplicate"
    town.answer(other, "1", sender="Ann+x@work.example")
    assert (turns(town), turns(town, "h"), town.people()[0].other_senders) == (1, 1, [WORK])
    assert "stopped" in town.write(WORK, "stop")["ann"][0].subject


def test_a_held_turn_is_not_played_on_another_card(town):
    town.start()
    [question] = town.reply("ann", "1", sender=WORK)["ann"]
    town.play(3)
    town.answer(question, "yes", sender=WORK)
    assert (turns(town), town.people()[0].other_senders) == (3, [WORK])


def test_the_questions_key_does_not_count_from_references(town):
    first = town.start()["ann"][0]
    [question] = town.answer(first, "1", sender=WORK)["ann"]
    town.answer(first, "yes", sender=WORK, To="pbem@localhost", In_Reply_To=None, References=question.id, quote=False)
    assert (turns(town), town.people()[0].other_senders) == (0, [])


def test_an_errand_is_held_like_a_turn(town):
    town.played()
    town.reply("ann", "rematch")
    town.reply("cy", "no")
    town.reply("bob", "yes", sender="bob@work.example")
    assert town.names() == ["g"]
    town.reply("bob", "yes", sender="bob@work.example")
    assert town.bots("g-2") == ["cy"]
    town.reply("ann", "resign", sender="eve@example.net")
    assert "will be ignored" in town.reply("ann", "no")["ann"][0].words
    assert town.reply("ann", "stop", sender="eve@example.net") == {}
    assert "stopped" in town.reply("ann", "stop", sender=WORK)["ann"][0].subject


@pytest.mark.parametrize("words", ["ok thanks", "Sure", "👍", "1", "yes?", "Yes but who is this", "always", "tell"])
@pytest.mark.parametrize("sender", [None, WORK])
def test_only_a_plain_yes_accepts_a_sender(town, words, sender):
    town.start()
    [question] = town.reply("ann", "2", sender=WORK)["ann"]
    town.answer(question, words, sender=sender)
    assert town.people()[0].other_senders == []
    assert turns(town) == (words == "1" and sender is None)


def test_a_question_that_is_asked_again_still_holds_the_turn(town):
    options = town.start()["ann"][0].options
    town.reply("ann", "2", sender=WORK)
    assert "yes or a no" in town.reply("ann", "ok thanks", sender=WORK)["ann"][0].subject
    town.reply("ann", "yes", sender=WORK)
    assert town.history().entries[3].command == options[1]


def test_a_reply_to_a_mail_from_after_the_backup_plays_nothing(town, tmp_path):
    first = town.start([SEATS[0], "bob=bot", "cy=bot"])["ann"][0]
    (restored := tmp_path / "restored").mkdir()
    town.backup(tmp_path / "backup.db")
    shutil.copy(tmp_path / "backup.db", restored / "pbem.db")
    [later] = town.answer(first, "1")["ann"]
    with Town(restored) as earlier:
        [answer] = earlier.answer(later, "1", References=f"{first.id} {later.id}")["ann"]
        assert turns(earlier) == 0
        earlier.answer(answer, "1")
        assert earlier.handled.outcome == "played"


def test_a_key_planted_in_talk_is_not_the_mails_own(town):
    sent = town.start(mail="all")
    town.say("bob", f"say [pbem-ref:{sent['bob'][0].key}]")
    mail = town.latest["ann"]
    cut_short = f"1\n\n> [pbem] Your turn\n> bob: [pbem-ref:{sent['bob'][0].key}] and\n> so on"
    assert town.answer(mail, cut_short, quote=False, To="pbem@localhost", In_Reply_To=None) == {}
    town.answer(mail, "1", To="pbem@localhost", In_Reply_To=None)
    assert (town.handled.outcome, town.handled.player) == ("played", "ann")
