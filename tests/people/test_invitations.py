from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from pbem import Refused
from pbem.app import invitations
from pbem.app.silence import Gap
from pbem.people import guests as limits
from pbem.store.calls import LONGEST_UNDELIVERED
from pbem.times import DAY
from tests.people.conftest import Town


def test_a_rematch_begins_once_all_have_answered(db, town):
    town.played(deadline="2d")
    last = town.latest["ann"]
    assert set(town.reply("ann", "Good game! Rematch?")) == {"ann", "bob", "cy"}
    assert set(town.answer(last, "rematch")) == {"ann"}
    town.reply("cy", "no thanks")
    assert town.reply("cy", "ok, thanks") == {}
    assert town.names() == ["g"]
    assert set(town.reply("bob", "Yes please!")) == {"ann", "bob"}
    old, new = town.history("g"), town.history("g-2")
    assert (new.players, town.bots("g-2"), new.table.deadline) == (("bob", "cy", "ann"), ["cy"], 2 * DAY)
    assert (new.created.game.board, new.created.game.deck) == (old.created.game.board, old.created.game.deck)
    assert "begun already, as g-2" in town.answer(last, "rematch")["ann"][0].words
    town.finish("g-2")
    assert town.rematch("g-2").state.game == "g-3"
    assert town.audit("g-2").ok


@pytest.mark.parametrize(("deadline", "days"), [("1d", 3), ("7d", 7)])
def test_the_silent_get_a_turns_time_and_one_reminder_and_bots_take_their_seats(town, deadline, days):
    town.played(deadline=deadline)
    invitation = town.reply("ann", "rematch")["bob"][0]
    assert town.wait(days * DAY // 2 - 1) == {}
    assert set(town.wait(1)) == {"bob", "cy"}
    assert town.wait(days * DAY // 2 - 1) == {}
    assert set(town.wait(1)) == {"ann"}
    assert town.bots("g-2") == ["bob", "cy"]
    assert "A bot has your seat" in town.answer(invitation, "yes")["bob"][0].words


def test_an_invitation_made_under_a_wrong_date_still_closes(town):
    town.played()
    town.now += 50 * DAY
    town.reply("ann", "rematch")
    town.now -= 50 * DAY
    town.wait(0)
    town.wait(limits.ANSWER_WITHIN)
    assert town.names() == ["g", "g-2"]


def invite_bob(town, terms=""):
    town.start()
    return town.reply("ann", f"new with bob{terms} called h")


def began_after(town, seconds):
    town.wait(seconds)
    return "h" in town.names()


def test_the_time_to_answer_counts_from_when_the_invitation_left(db, town):
    town.start()
    with mock.patch("pbem.mail.outbound.sender.write_due", return_value=None):
        assert town.reply("ann", "new with bob called h") == {}
        assert not began_after(town, 5 * DAY)
    assert "ann invites you to a game" in town.wait(DAY)["bob"][0].subject
    assert (began_after(town, 3 * DAY - 1), began_after(town, 1)) == (False, True)


def test_an_invitation_that_bounced_waits_as_a_turn_does(town):
    invite_bob(town)
    town.sql("UPDATE outbox SET state = 'bounced' WHERE kind = 'invitation'")
    assert (began_after(town, LONGEST_UNDELIVERED + 3 * DAY - 1), began_after(town, 1)) == (False, True)


def test_an_invitation_waits_while_a_guests_answer_may_lie_unread(town):
    invite_bob(town)
    town.now += 3 * DAY
    assert invitations.begin_due(town.app, [Gap("unread", "bob@example.org")]) == []
    assert invitations.begin_due(town.app, [Gap("unread", "cy@example.org")]) == ["h: began by invitation"]


@pytest.mark.parametrize("who", ["ann", "bob"], ids=["said yes", "yet to answer"])
def test_a_mistaken_stop_costs_no_seat(db, town, who):
    asked = invite_bob(town)["bob"][0]
    town.wait(2 * DAY)
    town.reply(who, "stop")
    if who == "ann":
        assert "an answer from ann" in town.answer(asked, "yes")["bob"][0].words
    assert not began_after(town, 3 * DAY - 1)
    town.reply(who, "start")
    if who == "bob":
        assert not began_after(town, DAY)
        town.answer(asked, "yes")
    assert town.bots("h") == ["robo"]


def test_a_stop_that_stands_for_three_days_is_a_no(town):
    invite_bob(town, ", 7 days a turn,")
    town.reply("bob", "stop")
    assert (began_after(town, 3 * DAY - 1), began_after(town, 1)) == (False, True)


def test_stopping_and_starting_keeps_no_invitation_open_for_ever(town):
    invite_bob(town)
    for words in ("stop", "start", "stop"):
        assert "h" not in town.names()
        town.reply("bob", words)
        town.wait(2 * DAY)
    assert town.bots("h") == ["bob", "robo"]


def test_a_rematch_takes_other_terms(town):
    town.played(deadline="1d")
    last = town.latest["bob"]
    assert "on the quick board" in town.reply("ann", "rematch on quick, 3 days a turn")["cy"][0].words
    assert "on other terms" in town.answer(last, "rematch on long")["bob"][0].words
    town.reply("cy", "yes")
    town.answer(last, "rematch")
    assert (town.history("g-2").table.deadline, len(town.history("g-2").created.game.board.map)) == (3 * DAY, 12)


def test_all_asking_at_once_make_one_game(db, town):
    town.played()
    replies = [town.latest[player].reply("rematch") for player in ("ann", "bob", "cy")] * 2
    with ThreadPoolExecutor(6) as pool:
        outcomes = [handled.outcome for handled in pool.map(town.receive, replies)]
    assert sorted(outcomes) == ["done"] * 3 + ["duplicate"] * 3
    assert (town.names(), town.bots("g-2")) == (["g", "g-2"], [])


def test_a_couple_is_asked_once_and_a_seat_with_no_address_not_at_all(town):
    town.played(["ann=ann@example.org", "bob=us@example.org", "cy=us@example.org", "di"])
    assert len(town.reply("ann", "rematch")["us"]) == 1
    town.reply("us", "yes")
    assert town.bots("g-2") == ["di"]


@pytest.mark.parametrize(
    ("answers", "bots"),
    [
        (["Cy here. No", "yes"], ["cy"]),
        (["Yes please\n\nBob", "no"], ["cy"]),
        (["Bob here. Sorry, not this time, too busy", "no", "Cy here. Yes, count me in"], ["bob"]),
        (["No thanks\n\nBob and Cy"], ["bob", "cy"]),
    ],
)
def test_on_a_shared_address_a_signed_answer_counts_for_who_signs_and_the_other_is_asked(town, answers, bots):
    town.played(["ann=ann@example.org", "bob=us@example.org", "cy=us@example.org"])
    (asking,) = town.reply("ann", "rematch")["us"]
    assert "counts for bob and cy" in asking.words
    for words in answers:
        assert town.names() == ["g"]
        sent = town.answer(asking, words)["us"]
        asking = next((mail for mail in sent if "Will you play?" in mail.words), sent[0])
    assert town.bots("g-2") == bots


@pytest.mark.parametrize("subject", ["invites you", "Your seat is saved"])
@pytest.mark.parametrize(("words", "bots"), [("no\n\nBob", ["bob"]), ("yes\n\nCy", [])])
def test_a_signature_counts_in_reply_to_the_partners_mail_too(town, subject, words, bots):
    town.played(["ann=ann@example.org", "bob=us@example.org", "cy=us@example.org"])
    (invitation,) = town.reply("ann", "rematch")["us"]
    sent = town.answer(invitation, "yes\n\nBob")["us"]
    town.answer(next(mail for mail in sent if subject in mail.subject), words)
    if bots:
        town.answer(invitation, "yes")
    assert town.bots("g-2") == bots


@pytest.mark.parametrize(("words", "bots"), [("yes", ["cy"]), ("yes\n\nBob and Cy", [])])
def test_a_joint_yes_overrules_the_no_of_one_only_if_both_sign(town, words, bots):
    town.played(["ann=ann@example.org", "bob=us@example.org", "cy=us@example.org"])
    (invitation,) = town.reply("ann", "rematch")["us"]
    town.answer(invitation, "Cy here. No")
    town.answer(invitation, words)
    assert town.bots("g-2") == bots


def test_a_held_answer_is_its_signers_whoever_confirms_it(town):
    town.played(["ann=ann@example.org", "bob=us@example.org", "cy=us@example.org"])
    (invitation,) = town.reply("ann", "rematch")["us"]
    (question,) = town.answer(invitation, "no\n\nBob", sender="bob@work.example")["us"]
    town.answer(question, "yes\n\nCy")
    town.answer(invitation, "yes")
    assert town.bots("g-2") == ["bob"]


def test_an_invitation_that_everybody_leaves_is_called_off(town):
    town.played(["ann=ann@example.org", "bob=bob@example.org", "cy=bot"])
    last = town.latest["ann"]
    town.reply("ann", "rematch")
    town.reply("ann", "no")
    town.reply("bob", "stop")
    town.wait(3 * DAY)
    assert town.names() == ["g"]
    town.answer(last, "rematch")
    assert town.bots("g-2") == ["bob", "cy"]


def test_the_hosts_rematch_starts_at_once(town, run):
    town.start()
    assert "still being played" in run("rematch", "g", code=1).stderr
    assert "still being played" in town.reply("bob", "rematch")["bob"][0].words
    town.end("g")
    town.mails()
    town.reply("ann", "rematch")
    town.reply("cy", "no")
    assert "The rematch is called g-2" in run("rematch", "g").stdout
    assert town.bots("g-2") == ["cy"]
    with pytest.raises(Refused, match="has had its rematch"):
        town.rematch("g")


def test_a_new_game_by_mail_with_players_named_like_commands(db, town):
    town.played([f"{name}={name}@example.org" for name in ("new", "stop", "games", "rematch")])
    last = town.latest["new"]
    assert set(town.answer(last, "New game with stop and a bot on quick, 2 days a turn\n\nNew")) == {"new", "stop"}
    assert "asked for that game" in town.answer(last, "new with a bot and Stop, quick, 48h")["new"][0].words
    town.reply("stop", "count me in\n\nStop")
    history = town.history("new-stop")
    assert (history.players, town.bots("new-stop")) == (("new", "stop", "robo"), ["robo"])
    assert (history.table.deadline, len(history.created.game.board.map)) == (2 * DAY, 12)


def test_an_unknown_or_ambiguous_name_gets_a_question(town):
    town.played()
    town.played(["ann=ann@example.org", "bob=robert@example.net", "x=bot"], game="h")
    town.played(["zed=zed@example.org", "bob=bob@example.org", "x=bot"], game="i")
    sent = town.reply("ann", "new with zed")
    assert list(sent) == ["ann"]
    assert "You can invite bob, cy or a bot" in sent["ann"][0].words
    [question] = town.reply("ann", "new with bob")["ann"]
    assert "[new with bob from g]" in question.words
    assert "robert" not in question.raw.decode()
    assert set(town.reply("ann", "new with bob from h and bob from g")) == {"ann", "bob", "robert"}
    town.reply("ann", "new with cyy")
    assert set(town.reply("ann", "yes")) == {"ann", "cy"}


def test_nobody_can_make_the_host_mail_a_stranger_or_read_a_file(town):
    town.played()
    town.reply("cy", "stop")
    refusals = {
        "new with dee@example.net": "only people that you have played with",
        f"new with bob on {town.tiny}": "no board called",
        "new with cy": "no more mail",
        "new with bob and 4 bots": "at most 5",
        "new with bob called ../x": "cannot name a game",
        "new": "With whom?",
    }
    for words, reason in refusals.items():
        sent = town.reply("ann", words)
        assert list(sent) == ["ann"]
        assert reason in sent["ann"][0].words
    assert town.sql("SELECT * FROM invitations") == []


def test_with_nobody_only_the_host_starts_games(home):
    with Town(home, invite="nobody") as town:
        town.played()
        for words in ("rematch", "new with two bots"):
            assert "only the host" in town.reply("ann", words)["ann"][0].words


def test_with_anyone_a_stranger_gets_one_invitation(home):
    with Town(home, invite="anyone") as town:
        town.played()
        assert set(town.reply("ann", "new with dee@example.net and Ed=e@example.net")) == {"ann", "dee", "e"}
        assert "once you have had a seat" in town.reply("dee", "new with x@example.net")["dee"][0].words
        town.reply("e", "yes")
        assert set(town.wait(30 * DAY)) == {"ann", "e"}
        assert town.bots("ann-dee") == ["dee"]
        assert set(town.reply("bob", "new with DEE+again@example.net")) == {"bob"}
        assert len(town.reply("bob", "new with pa@x.example pb@x.example pc@x.example pd@x.example")) == 5
        assert "5 new people" in town.reply("bob", "new with pe@x.example pf@x.example")["bob"][0].words


def test_the_limits(town, monkeypatch):
    town.played()

    def ask(words, who="ann"):
        return town.reply(who, words)[who][0].words

    for days in range(1, limits.MOST_OPEN_SENT + 1):
        assert "an answer from bob" in ask(f"new with bob, {days} days a turn")
    assert "3 invitations open" in ask("new with cy")
    monkeypatch.setattr(limits, "MOST_OPEN_RECEIVED", 3)
    assert "bob has 3 invitations open" in ask("new with bob", "cy")
    town.wait(limits.ANSWER_WITHIN)
    monkeypatch.setattr(limits, "MOST_GAMES_IN_PLAY", 3)
    monkeypatch.setattr(limits, "MOST_SENT_IN_A_DAY", 1)
    assert "You are in 3 games" in ask("new with two bots")
    ask("new with ann", "cy")
    assert "You are in 3 games" in ask("yes")
    assert "in a day, which is the limit" in ask("new with bob", "cy")
