"""What the clocks do about somebody who has stopped their mail."""

import pytest

from pbem.times import DAY, HOUR, iso, when

ALONE = ["ann=ann@example.org", "bob=bot", "cy=bot"]


def stop(town, name):
    town.reply(name, "stop")


def start(town, name):
    town.reply(name, "start")


def after(town, seconds):
    """The kinds of event that a tick then adds."""
    before = len(town.types())
    town.now += seconds
    town.tick()
    town.mails()
    return town.types()[before:]


@pytest.mark.parametrize("name", ["ann", "bob"], ids=["holding the card", "dealt it later"])
def test_the_seat_waits_three_days_and_then_goes_on_autopilot(db, town, name):
    town.start(deadline="2h")
    stop(town, name)
    if name == "bob":
        town.play()
    assert after(town, HOUR) == after(town, 3 * DAY - HOUR - 1) == []
    assert after(town, 1)[:2] == ["autopilot_set", "turn_played"]
    assert town.audit().ok


def test_a_game_with_nobody_else_waits_for_good_and_each_start_gives_a_turns_time(town):
    town.start(ALONE, deadline="1d")
    for _ in range(3):
        stop(town, "ann")
        assert after(town, 50 * DAY) == []
        start(town, "ann")
        assert "deadline_missed" not in after(town, DAY - 1)
    assert after(town, 1)[0] == "deadline_missed"


def test_the_call_that_follows_a_start_names_the_new_deadline(town):
    town.start(deadline="1d")
    stop(town, "ann")
    after(town, 2 * DAY)
    [call] = [mail for mail in town.reply("ann", "start")["ann"] if mail.calls]
    assert "Thu 07 Jan 12:00" in call.words


def test_when_all_have_stopped_the_game_waits_and_their_return_makes_nobody_late(town):
    town.start(deadline="1d")
    for name in ("ann", "bob", "cy"):
        stop(town, name)
    assert after(town, 30 * DAY) == []
    for name in ("ann", "bob", "cy"):
        start(town, name)
    assert "deadline_missed" not in after(town, DAY - 1)
    assert after(town, 1)[0] == "deadline_missed"


@pytest.mark.parametrize("ticks_while", ["stopped", "started", "both"])
def test_stopping_and_starting_over_and_over_stalls_nobody(town, ticks_while):
    town.start(deadline="1d")
    began = town.now
    while town.state("g").turn == 1 and town.now < began + 10 * DAY:
        for change, state in ((stop, "stopped"), (start, "started")):
            change(town, "ann")
            if ticks_while in (state, "both"):
                after(town, 20 * HOUR)
    assert 4 * DAY < town.now - began < 10 * DAY
    assert town.audit().ok


@pytest.mark.parametrize(("away", "slow", "days"), [(20, 0, 23), (0, 400, 3)], ids=["away", "slow date"])
def test_neither_time_away_nor_a_slow_date_uses_up_the_three_days(town, away, slow, days):
    town.start(deadline="2d")
    if away:
        town.reply("ann", f"away {away} days")
    town.now -= slow * DAY
    stop(town, "ann")
    assert after(town, (slow + days) * DAY - 1) == []
    assert after(town, 1)[0] == "autopilot_set"


@pytest.mark.parametrize("words", ["resign", "autopilot on", None])
def test_a_game_waits_again_once_the_last_other_person_has_gone(town, words):
    town.start(["ann=ann@example.org", "bob=bob@example.org", "cy=bot"], deadline="1d", board="quick")
    stop(town, "ann")
    after(town, 3 * DAY)
    if words:
        town.reply("bob", words)
    for _ in range(4):
        after(town, DAY)
    assert (town.state("g").player, town.bots("g"), town.audit().ok) == ("ann", ["bob", "cy"], True)
    assert [event.via for event in town.events("g") if event.command == "autopilot off"] == ["clock"]
    assert any(mail.calls for mail in town.reply("ann", "start")["ann"])


def test_the_lists_show_the_deadline_that_a_start_gave_and_a_forwarder_hides_no_old_start(town):
    relay = {"Auto_Submitted": "auto-forwarded"}
    town.start(["ann=ann@example.org", "bob=bot", "cy=bot"], deadline="1d")
    [farewell] = town.reply("ann", "stop", **relay)["ann"]
    after(town, 61 * DAY)
    [question] = town.answer(farewell, "start", **relay)["ann"]
    town.answer(question, "yes", **relay)
    [game] = town.games()
    assert (game.deadline, game.stalled, town.games(only="stalled")) == (iso(town.now + DAY), False, [])
    assert any(f"until {when(town.now + DAY)}" in mail.words for mail in town.reply("ann", "games")["ann"])
    assert when(town.now + DAY) in " ".join(town.submit("g", "ann", "deadline").answer.split())


def test_a_game_whose_clock_was_restarted_leaves_no_gap_in_a_page_of_stalled_games(town):
    town.start(["dee=dee@example.org", "bob=bot", "cy=bot"], game="idle")
    town.start(["ann=ann@example.org", "bob=bot", "cy=bot"], deadline="1d")
    town.reply("ann", "stop")
    after(town, 8 * DAY)
    town.reply("ann", "start")
    assert [game.game for game in town.games(only="stalled", limit=1)] == ["idle"]
