import json

from pbem.app import standings
from pbem.files.export import write_export
from pbem.people.ratings import after_game
from pbem.people.tallies import Tally, standing
from tests.support.hosting import SEATS


def counts(town, **options):
    return {row.player: (row.games, row.wins, row.expected_wins) for row in town.standings(**options)}


def test_results_follow_the_logs(db, town, run):
    winner = town.played(seed="one")
    assert counts(town) == {name: (1, name == winner, 0.33) for name in ("ann", "bob", "cy")}
    assert town.standings()[0].player == winner
    town.now += 10
    town.played([*SEATS[:2], "di", "ed=bot"], game="h")
    both = town.standings()
    assert (counts(town)["ann"][::2], set(counts(town))) == ((2, 0.58), {"ann", "bob", "cy", "di"})
    town.undo("g")
    assert (counts(town)["ann"][::2], set(counts(town))) == ((1, 0.25), {"ann", "bob", "di"})
    town.finish("g")
    again = town.standings()
    assert [row.games for row in sorted(again, key=str)] == [row.games for row in sorted(both, key=str)]
    town.sql("DELETE FROM results")
    run("db", "rebuild")
    assert town.standings() == again
    rows = json.loads(run("standings", "--json").stdout)
    assert [(row["player"], row["provisional"]) for row in rows] == [(row.player, True) for row in again]
    assert "(provisional)" in run("standings").stdout


def test_imported_and_called_off_games_do_not_count(town, tmp_path):
    town.start(game="off", board=town.tiny)
    (tmp_path / "begun.yaml").write_text(write_export("begun", town.history("off")))
    town.end("off")
    town.import_game(tmp_path / "begun.yaml")
    town.seat("begun", "ann", "ann@example.org")
    town.finish("begun")
    assert town.standings() == []
    assert "none yet" in town.answer(town.mails()["ann"][-1], "standings")["ann"][0].words


def test_a_result_stays_with_whoever_played_and_resigning_is_a_loss(town):
    town.start(board=town.tiny)
    town.say("ann", "resign")
    town.finish()
    town.seat("g", "bob", "bot")
    town.seat("g", "cy", "dee@example.org")
    before = town.standings()
    town.rebuild("g")
    assert town.standings() == before
    assert (set(counts(town)), counts(town)["ann"][:2]) == ({"ann", "bob", "cy"}, (1, 0))


def test_a_player_sees_only_those_they_have_played_with_and_no_address(town):
    town.played(["bob=bob@example.org", "zed=zed@example.org", "x=bot"], game="h")
    town.played()
    assert "rating" not in town.latest["ann"].words
    for mail in town.reply("ann", "standings")["ann"]:
        assert "in 2 games" in mail.words
        assert not [word for word in ("zed", "bob@") if word in mail.words]


def test_tallies_are_the_same_however_they_are_batched(town, monkeypatch):
    for game in "ghi":
        town.played(["ann", "bob", "cy"], game=game)
    whole = town.standings()
    monkeypatch.setattr(standings, "RESULTS_AT_ONCE", 7)
    town.sql("UPDATE results SET mu = 0")
    town.rebuild("g")
    assert town.standings() == whole


def test_a_rating_rewards_more_than_luck_and_is_provisional_under_30_games():
    def after(games, wins_one_in):
        tally = Tally()
        for game in range(games):
            [tally] = after_game([(tally, game % wins_one_in == 0)], 4)
        return standing("ann", tally)

    assert (after(29, 4).provisional, after(30, 4).provisional) == (True, False)
    assert after(80, 8).rating < 23 < after(80, 4).rating < 27 < after(80, 2).rating
