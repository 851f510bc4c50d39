from unittest import mock

import pytest

from pbem import BadSetup, Damaged, Unavailable
from pbem.times import DAY
from tests.support.hosting import SEATS

BOB_FIRST = [SEATS[1], SEATS[0], "cy=bot"]


def away(town, game, player="ann"):
    return town.history(game).table.seats[player].away(town.now)


def test_games_lists_those_that_wait_first_and_sends_them_again(db, town):
    town.played(game="over")
    last = town.latest["ann"]
    town.start(BOB_FIRST, game="theirs")
    town.start(game="mine")
    town.start(["bob=bob@example.org", "x", "y"], game="private")
    sent = town.answer(last, "games")["ann"]
    [listing], [turn] = ([mail for mail in sent if mail.calls == calls] for calls in (False, True))
    assert listing.words.index("mine:") < listing.words.index("theirs:") < listing.words.index("over:")
    assert "private" not in listing.words
    assert [mail.calls for mail in town.answer(listing, "2")["ann"]].count(True) == 1
    assert town.answer(listing, "Thanks!") == {}
    town.answer(turn, "1\nstandings")
    assert town.handled.outcome == "played"
    assert "Your games" in town.write("ann@example.org", "", subject="games")["ann"][0].subject


def test_quoted_words_do_nothing(town):
    town.played()
    last = town.latest["ann"]
    for quoted in (
        "> stop\n> rematch",
        f"On Monday, Frustration wrote:\n{last.text}",
        last.text,
        last.text.partition("\n")[2],
    ):
        town.answer(last, quoted, quote=False)
    assert town.sql("SELECT id FROM invitations UNION SELECT stopped_at FROM mailboxes") == [(None,)]


def test_away_and_back_reach_all_my_games_with_one_answer(db, town):
    town.played(game="over")
    last = town.latest["ann"]
    town.start(BOB_FIRST, game="h", deadline="2d")
    town.start(["ann=ann@example.org", "bob=ann@example.org", "cy=bot"])
    town.reply("ann", "timezone Asia/Tokyo")
    [answer] = town.reply("ann", "away until Friday")["ann"]
    assert "in g and h, until Fri 08 Jan 23:59 JST" in answer.words
    assert (away(town, "g"), away(town, "h"), away(town, "g", "bob")) == (True, True, False)
    town.answer(last, "I'm back")
    assert not (away(town, "g") or away(town, "h"))
    town.answer(answer, "Hi all, I'll be away for 3 days")
    assert away(town, "g") and away(town, "h")
    town.say("ann", "back")
    assert (away(town, "g"), away(town, "h")) == (False, True)


def test_a_crash_leaves_nothing_half_done(town):
    town.start(BOB_FIRST, game="h")
    raw = town.start()["ann"][0].reply("1\naway 2 days\ntimezone Oslo")
    with mock.patch("pbem.app.absences.decide_absence", side_effect=Unavailable), pytest.raises(Unavailable):
        town.receive(raw)
    assert (town.state("g").turn, town.people()[0].timezone) == (1, None)
    assert [town.receive(raw).outcome for _ in range(2)] == ["played", "duplicate"]
    assert [town.types(game).count("went_away") for game in "gh"] == [1, 1]
    assert (town.types().count("turn_played"), town.people()[0].timezone) == (1, "Europe/Oslo")


def test_a_zone_holds_for_an_absence_in_the_same_mail(town):
    town.start()
    assert "until Mon 11 Jan 23:59 JST" in town.reply("ann", "away until Monday\ntimezone Tokyo")["ann"][0].words


def test_a_game_that_refuses_an_absence_or_is_damaged_is_named_and_holds_up_no_other(db, town, monkeypatch):
    [of_broken] = town.start(BOB_FIRST, game="broken")["ann"]
    town.start(BOB_FIRST, game="used", deadline="1d")
    for _ in range(2):
        town.say("ann", "away 30 days", "used")
        town.now += 30 * DAY
    mail, load, broken = town.start()["ann"][0], town.app.load, town.app.find("broken").id

    def damaged(tx, game):
        if game == broken:
            raise Damaged(2, "it is cut short.")
        return load(tx, game)

    monkeypatch.setattr(town.app, "load", damaged)
    [answer] = town.answer(mail, "I'll be away for 3 days")["ann"]
    assert away(town, "g")
    assert all(words in answer.words for words in ("Not in broken: Its log", "Not in used: In a game with a deadline"))
    for words, outcome in (("away 5 days", "done"), ("say hello", "set aside"), ("stop", "done")):
        town.answer(of_broken, words)
        assert town.handled.outcome == outcome


def test_an_absence_covers_games_and_seats_that_come_later(db, town):
    town.played(game="over")
    town.reply("ann", "away 5 days")
    created = town.create("g", SEATS, deadline="1d", seed="demo")
    town.create("h", ["di=di@example.org", "x", "y"])
    town.seat("h", "di", "@ann")
    town.seat("h", "x", "ann@example.org")
    town.undo("over")
    assert away(town, "h", "x") and away(town, "over")
    assert created.state.seq == town.state("g").seq
    assert away(town, "g") and away(town, "h", "di")
    town.wait(5 * DAY)
    assert town.state("g").turn == 1 and town.audit().ok
    town.reply("ann", "away 2 days")
    town.reply("ann", "back")
    town.start(game="i")
    assert not away(town, "i")


def test_a_nudge_from_any_mail_reminds_once_a_day(town):
    town.played(game="over")
    last = town.latest["ann"]
    town.start(BOB_FIRST)
    assert set(town.answer(last, "nudge")) == {"ann", "bob"}
    assert set(town.answer(last, "nudge")) == {"ann"}


def test_seats_move_once_the_new_address_confirms(db, town):
    town.played(game="over")
    before = town.standings()
    old = town.start()["ann"][0]
    assert set(town.answer(old, "address anna@new.example")) == {"ann"}
    [question] = town.reply("ann", "yes")["anna"]
    town.answer(old, "address anna@new.example")
    assert "anna" not in town.reply("ann", "yes")
    assert town.people()[0].address == "ann@example.org"
    sent = town.answer(question, "yes")
    assert "moved to anna@new.example" in sent["ann"][0].words
    assert town.answer(old, "1") == {}
    assert "answered already" in town.answer(question, "yes")["anna"][0].words
    town.answer(next(mail for mail in sent["anna"] if mail.calls), "1")
    assert town.handled.outcome == "played"
    assert (town.people()[0].address, town.standings()) == ("anna@new.example", before)


def test_moving_to_ones_other_address_joins_the_two_persons(db, town):
    town.played(["ann=ann@work.example", "bob=bot", "di=di@example.org"], game="h")
    town.played()
    town.reply("ann", "address ann@work.example")
    [question] = [m for m in town.reply("ann", "yes")["ann"] if m.to == "ann@work.example"]
    town.answer(question, "yes")
    assert {row.player: row.games for row in town.standings(player="ann")} == {"ann": 2, "bob": 1, "cy": 1, "di": 1}


def test_an_address_request_runs_out_and_pesters_nobody(town):
    old = town.start()["ann"][0]
    asked = []
    for number in range(5):
        town.answer(old, f"address x{number}@example.net")
        asked += [name for name in town.reply("ann", "yes") if name != "ann"]
    assert asked == ["x0", "x1", "x2"]
    assert "replaced by another" in town.reply("x0", "yes")["x0"][0].words
    town.now += 4 * DAY
    assert "run out" in town.reply("x2", "yes")["x2"][0].words


def test_a_known_person_is_seated_by_name(town, run):
    town.start()
    assert set(town.start(["@Ann", "dad=@bob", "cy"], game="h")) == {"ann", "bob"}
    assert [(p.name, p.mail, p.playing) for p in town.people()] == [
        ("ann", "ok", ["g", "h"]),
        ("bob", "ok", ["g", "h"]),
        ("cy", "no address", ["h"]),
        ("cy", "ok", ["g"]),
    ]
    with pytest.raises(BadSetup, match="Did you mean ann"):
        town.create("i", ["@anne", "x", "y"])
    town.seat("g", "bob", "bob@new.example")
    assert "handed bob's seat in g" in next(m for m in town.mails()["bob"] if m.to == "bob@example.org").words
    with pytest.raises(BadSetup, match=r"bob=bob@example\.org or bob=bob@new\.example"):
        town.create("i", ["@bob", "x", "y"])
    assert "playing g (to move) and h (to move)" in run("people").stdout
