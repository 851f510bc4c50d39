"""What members ask and are told by mail."""

import re
from unittest import mock

import pytest

from pbem.table.referee import stand_in
from pbem.times import DAY


def sleep_through(club, sleeper, game):
    while (position := club.history(game).position).card:
        if position.player == sleeper:
            club.wait(3 * DAY + 1)
        else:
            club.submit(game, position.player, str(stand_in(position, careful=False)))
    return club.mails()


def test_season_answers_with_the_table_and_ones_games(club):
    club.start(["zed=zed@example.org", "x", "y"])
    assert "in no season" in club.write("zed@example.org", "season")["zed"][0].subject
    club.begin(6)
    club.next_round()
    [mail] = club.answer(club.latest["ann"], "season")["ann"]
    mine = {game.game for game in club.season("s").games if "ann" in game.players}
    assert set(re.findall(r"s-\d-\d(?=:)", mail.words)) == mine
    assert all(f"{player}: {points} points" in mail.words for player, points in club.points().items())


def test_a_games_last_mail_says_what_it_meant(club):
    club.begin(6)
    for name, mails in sleep_through(club, None, "s-1-1").items():
        assert f"gave {name} {club.points()[name]} points in the season s" in mails[-1].words
        assert "1 game of this round is still in play" in mails[-1].words


@pytest.mark.parametrize("asking", ["yes", "back", "start"])
def test_somebody_who_missed_a_whole_game_is_left_out_until_they_ask(club, asking):
    club.begin(4, 3)
    sleeper = club.in_play()[0].players[0]
    sleep_through(club, sleeper, "s-1-1")
    club.wait(1)
    note = club.latest[sleeper]
    assert len(club.seated(2)) == 3 and sleeper not in club.seated(2) and "missed a whole game" in note.words
    assert "will be seated" in club.answer(note, asking)[sleeper][0].words
    club.next_round()
    assert sleeper in club.seated(3)


def test_somebody_who_stopped_is_seated_again_after_start_and_a_mover_keeps_their_points(club):
    club.begin(5, 3)
    club.play_out()
    club.write("bob@example.org", "stop")
    assert "bob" not in club.wait(1)
    [question] = club.write("bob@example.org", "start")["bob"]
    club.answer(question, "yes")
    before = club.points()
    club.move_person("cy@example.org", "new@example.org")
    assert club.points() == before
    club.mails()
    assert set(club.next_round()) == {"ann", "bob", "new", "di", "ed"}


def test_the_rounds_news_survives_being_joined_to_later_mail(club):
    with mock.patch.object(club, "_deliver"):
        club.begin(3, mail="all")
        club.submit("s-1-1", club.state("s-1-1").player, "option 1")
    club.send_mail()
    assert ["Round 1 of 2" in mail.words for [mail] in club.mails().values()] == [True] * 3


def test_a_win_by_a_bot_is_explained(club):
    club.begin(3, 1)
    first, second, stays = club.in_play()[0].players
    club.submit("s-1-1", second, "resign")
    club.submit("s-1-1", first, "resign")
    mail = sleep_through(club, None, "s-1-1")[stays][-1]
    assert club.state("s-1-1").winner != stays and club.points() == {stays: 12, first: 3, second: 3}
    assert "left to a bot counts as last" in mail.words
