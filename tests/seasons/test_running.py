import csv
import io
import json
import threading
from collections import Counter
from pathlib import Path
from unittest import mock

import pytest

from pbem import BadSetup, NotFound, Refused
from pbem.app.seasons import rounds
from pbem.store.database import Database
from pbem.times import DAY
from tests.seasons.conftest import NAMES, Club
from tests.support.hosting import Host


def one_each(mails, members=8):
    assert {name: len(sent) for name, sent in mails.items()} == dict.fromkeys(NAMES[:members], 1)
    return {name: sent[0] for name, sent in mails.items()}


def test_a_season_runs_to_its_champion_with_one_mail_each_a_round(club):
    assert all("Round 1 of 2" in mail.words for mail in one_each(club.begin(7, final=True), 7).values())
    first, second = club.in_play()
    assert club.history(first.game).table.deadline == 3 * DAY
    club.play_out(first.game)
    assert club.wait(1) == {} and club.season("s").round == 1
    for name, mail in one_each(club.next_round(), 7).items():
        assert f"{name} is in" in mail.words and f"{second.game}:" in mail.words and "Frustration: s-2-" in mail.subject
    mails, view = one_each(club.next_round(), 7), club.season("s")
    points, final = club.points(), view.games[-1]
    assert sum(points.values()) == 2 * 7 * 6 and list(points.values()) == sorted(points.values(), reverse=True)
    assert (final.round, final.players, view.champion) == (3, list(points)[:4], None)
    assert {name for name, mail in mails.items() if "play for the title" in mail.words} == set(list(points)[4:])
    mails, view = one_each(club.next_round(), 7), club.season("s")
    assert (view.status, view.champion, club.points()) == ("finished", club.state("s-final").winner, points)
    assert all(mail.subject.startswith(f"{view.champion} is the champion") for mail in mails.values())
    assert club.wait(DAY) == {} and all(club.audit(game).ok for game in club.names())


def test_rounds_at_once_are_those_of_the_dry_run(club):
    assert club.begin(8, 3, at_once=True, dry_run=True) == {} and club.people() == club.seasons() == []
    people = [f"{name}={name}@example.org" for name in NAMES[:8]]
    plan = club.create_season("s", people, rounds=3, at_once=True, dry_run=True)
    assert Counter(map(len, club.begin(8, 3, at_once=True).values())) == {3: 8} and plan.mails_a_day == 24
    assert [(game.game, game.players) for game in club.in_play()] == [(game.game, game.players) for game in plan.games]
    one_each(club.next_round())
    assert club.season("s").champion == club.season("s").table[0].player


def test_an_undo_takes_points_back_and_the_title_waits(club):
    club.begin()
    game = club.in_play()[0]
    club.next_round()
    assert "later round has begun" in club.undo(game.game, dry_run=True).answer
    assert "later round has begun" in club.undo(game.game).answer
    assert {name: "taken back" in mail.words for name, [mail] in club.mails().items()} == dict.fromkeys(
        game.players, True
    )
    assert {row.player for row in club.season("s").table if not row.games} == set(game.players)
    club.play_out("s-2-1", "s-2-2")
    assert club.wait(1) == {} and club.season("s").status == "running"
    one_each(club.next_round())
    finished = club.season("s")
    club.sql("DELETE FROM season_results")
    for each in finished.games:
        club.rebuild(each.game)
    assert club.wait(1) == {} and club.season("s") == finished
    club.undo("s-2-1")
    assert (club.season("s").status, club.season("s").champion) == ("running", None)


def test_somebody_who_resigns_is_last_and_a_game_called_off_gives_nothing(club):
    club.begin()
    quitter = club.in_play()[0].players[0]
    club.submit("s-1-1", quitter, "resign")
    club.next_round()
    before, unlucky = club.points(), club.in_play()[0]
    assert before[quitter] == 0 and club.season("s").games[0].results[-1].gone == "resigned"
    assert f"{quitter} (resigned) 0" in club.latest[quitter].words
    assert f"{quitter} (resigned)" in club.season_page("s")
    club.end(unlucky.game)
    club.next_round()
    table = club.season("s").table
    assert {(r.games, r.points - before[r.player]) for r in table if r.player in unlucky.players} == {(1, 0)}
    assert [row.points for row in table] == sorted((row.points for row in table), reverse=True)


def test_a_season_that_the_host_ends_has_one_champion_even_after_an_undo(club):
    def champions():
        return {club.season("s").champion, club.seasons()[0].champion}

    club.begin(8, 3, seed="y")
    club.next_round()
    club.play_out("s-2-2")
    leader = club.season("s").table[0].player
    club.end_season("s")
    assert champions() == {leader}
    assert all(mails[-1].subject.startswith(f"{leader} is the champion") for mails in club.mails().values())
    assert "named again" in club.undo("s-2-2").answer
    club.wait(1)
    assert champions() == {None} and club.state("s-2-2").status == "active"
    club.end("s-2-2")
    club.mails()
    mails, [second] = one_each(club.wait(1)), champions()
    assert second != leader and all(mail.subject.startswith(f"{second} is the champion") for mail in mails.values())
    assert club.wait(1) == {}


def test_covering_a_second_seat_counts_only_the_better_game(club):
    club.begin()
    first, second = club.in_play()
    helper = second.players[0]
    club.seat(first.game, first.players[0], f"@{helper}")
    club.play_out()
    view = club.season("s")
    earned = [result.points for game in view.games for result in game.results if result.player == helper]
    assert len(earned) == 2
    assert [(row.games, row.points) for row in view.table if row.player == helper] == [(1, max(earned))]


def test_people_come_and_go_between_rounds(club):
    club.begin(8, 3)
    club.add_to_season("s", "ann=other@example.org")
    club.drop_from_season("s", "BOB")
    club.play_out()
    club.write("cy@example.org", "stop")
    club.forget("di@example.org")
    assert set(club.wait(1)) == {"ann", "other", "ed", "fay", "gus", "hal"}
    assert club.seated(2) == {"ann", "ann2", "ed", "fay", "gus", "hal"} and "bob" in club.points()
    with pytest.raises(Refused, match="sent `stop`"):
        club.add_to_season("s", "cy")
    club.add_to_season("s", "bob")
    club.next_round()
    assert club.seated(3) - club.seated(2) == {"bob"}


def test_an_open_season_waits_for_its_start_and_can_be_ended(club):
    assert club.begin(2, is_open=True) == club.wait(DAY) == {}
    with pytest.raises(BadSetup, match="at least 3"):
        club.start_season("s")
    club.add_to_season("s", "cy@example.org")
    club.create("s-1-1", ["x", "y", "z"])
    assert [game.game for game in club.start_season("s").games] == ["s-1-1-2"]
    club.next_round()
    view = club.end_season("s")
    assert (view.status, view.champion, view.games[-1].status) == ("ended", view.table[0].player, "ended")
    assert club.audit(view.games[-1].game).ok
    with pytest.raises(Refused, match="is over"):
        club.add_to_season("s", "di=di@example.org")


@pytest.mark.parametrize(
    ("people", "options", "error"),
    [
        (["a=a@x.org", "b=b@x.org", "c=bot"], {}, "no bots"),
        (["a=a@x.org", "b=b@x.org", "A=A@x.org"], {}, "at least 3"),
        (["a=a@x.org", "b=b@x.org", "c"], {}, "Nobody is known"),
        (["a=a@x.org", "b=b@x.org", "undo=c@x.org"], {}, "turn language"),
        (["a=a@x.org", "b=b@x.org", "c=c@x.org"], {"rounds": 0}, "1 to 20 rounds"),
        (["a=a@x.org", "b=b@x.org", "c=c@x.org"], {"mail": "some"}, "all or turns"),
    ],
)
def test_a_bad_season_leaves_nothing(club, people, options, error):
    with pytest.raises(BadSetup, match=error):
        club.create_season("s", people, **{"rounds": 1, **options})
    assert club.seasons() == club.people() == []
    with pytest.raises(NotFound):
        club.season("s")


class Killed(BaseException):
    pass


def test_a_worker_that_dies_after_every_write_still_begins_each_round_once(db, club):
    write = Database.write

    def write_and_die(database, work):
        result = write(database, work)
        if "season" in getattr(work, "func", work).__module__:
            raise Killed
        return result

    club.begin(6, 1, final=True)
    for _ in range(2):
        club.play_out()
        deaths = 0
        with mock.patch.object(Database, "write", write_and_die):
            while deaths < 20:
                try:
                    club.tick()
                    break
                except Killed:
                    deaths += 1
        assert 3 < deaths < 20
        one_each(club.mails(), 6)
    assert club.names() == ["s-1-1", "s-1-2", "s-final"]


def test_racing_workers_begin_each_round_once(db, club, home):
    def work():
        with Host(home) as worker:
            barrier.wait()
            worker.tick()

    club.begin(7, 2)
    for _ in range(2):
        club.play_out()
        barrier, workers = threading.Barrier(3), [threading.Thread(target=work) for _ in range(3)]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()
        one_each(club.mails(), 7)
    assert len(club.names()) == 4


def test_a_restored_season_goes_on_from_its_backup(db, club, home, run):
    club.begin(4)
    club.next_round()
    club.backup("copy.db")
    then = club.season("s")
    club.next_round()
    club.close()
    run("db", "restore", "copy.db", "--yes")
    with Club(home) as restored:
        assert restored.season("s") == then
        restored.next_round()
        assert restored.season("s").champion and restored.names() == ["s-1-1", "s-2-1"]


def test_the_commands_show_results_with_no_address_and_no_formula(club, run):
    run("people", "add", "_ann=ann@example.org", "Bob Lee=bob@example.org", "cy=cy@example.org")
    assert "mails a day" in run("season", "new", "s", "--all", "--rounds", 1, "--dry-run").stdout
    run("season", "new", "s", "--all", "--rounds", 1, "--board", club.tiny, "--language", "de", "--", "-di=d@x.org")
    club.next_round()
    shown = json.loads(run("season", "show", "s", "--json").stdout)
    assert (shown["season"], shown["status"], shown["round"]) == ("s", "finished", 1)
    assert [row["wins"] for row in shown["table"]] == [1, 0, 0, 0] and shown["champion"] == shown["table"][0]["player"]
    rows = list(csv.DictReader(io.StringIO(run("season", "show", "s", "--csv").stdout)))
    assert {row["player"] for row in rows} == {"_ann", "Bob", "cy", "'-di"}
    run("season", "show", "s", "--html", "s.html")
    page = Path("s.html").read_text()
    assert 'lang="de"' in page and "<polyline" in page and "s-1-1" in page
    assert not any(outside in page for outside in ("example.org", "://", "<script", "src="))
    assert shown["champion"] in run("season", "list").stdout and "POINTS" in run("season", "show", "s").stdout


def test_a_season_ends_even_if_everybody_stops(club):
    club.begin(3, 3)
    for name in NAMES[:3]:
        club.write(f"{name}@example.org", "stop")
    assert club.wait(2 * DAY) == {} and club.season("s").status == "running"
    assert club.wait(2 * DAY) == {} and (club.season("s").status, club.season("s").round) == ("finished", 1)


def test_a_substitute_is_credited_under_her_own_name(db, club):
    club.begin(4)
    club.add_people(["nina=nina@example.org"])
    assert club.seat("s-1-1", "bob", "@nina").answer == ""
    assert "pbem people move cy@example.org cy@work.example" in club.seat("s-1-1", "cy", "cy@work.example").answer
    assert "s-1-1" in club.answer(club.mails()["nina"][0], "season")["nina"][0].words
    club.announce("Hello", season="s")
    assert "nina" in club.mails()
    club.move_person("cy@example.org", "cy@work.example")
    club.next_round()
    assert {row.player: row.games for row in club.season("s").table} == {
        "ann": 1,
        "bob": 0,
        "cy": 1,
        "di": 1,
        "nina": 1,
    }
    assert club.seated(2) == {"ann", "bob", "cy", "di"} and club.latest["cy"].to == "cy@work.example"


def test_somebody_who_goes_just_before_their_game_begins_is_left_out(club):
    club.begin(5)
    club.play_out()
    next(line for line in rounds.advance_all(club.app) if line)  # the tables are made, and the worker dies
    club.forget("bob@example.org")
    assert set(club.wait(1)) == set(club.state("s-2-1").tokens) == club.seated(2) == {"ann", "cy", "di", "ed"}


def test_somebody_who_sat_out_a_round_is_not_welcomed_as_a_newcomer(club):
    club.begin(4, 3)
    club.drop_from_season("s", "bob")
    club.next_round()
    club.add_to_season("s", "bob")
    club.add_to_season("s", "nina=nina@example.org")
    mails = club.next_round()
    assert {name for name, [mail] in mails.items() if "Each game gives 12 points" in mail.words} == {"nina"}


def test_a_member_can_be_brought_back_for_the_final_but_nobody_new(club):
    club.begin(4, 1, final=True)
    club.drop_from_season("s", "bob")
    with pytest.raises(Refused, match="too late"):
        club.add_to_season("s", "nina=nina@example.org")
    club.add_to_season("s", "bob")
    club.next_round()
    assert club.seated(2) == {"ann", "bob", "cy", "di"} == {person.name for person in club.people()}


@pytest.mark.parametrize("club", [{"host_address": "host@example.org"}], indirect=True)
def test_the_host_is_warned_when_a_drop_will_end_the_season(club, run):
    club.begin(4, 3)
    assert ["ends with this round" in club.drop_from_season("s", name).notes[-1] for name in NAMES[:2]] == [False, True]
    mails = club.next_round()
    assert (club.season("s").status, club.season("s").round) == ("finished", 1)
    assert "ended early" in mails["host"][0].subject
    assert all("fewer than 3 members" in text for text in (mails["cy"][0].words, run("season", "show", "s").stdout))
