"""Board files and the simulator."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from pbem import simulation
from pbem.files.boardfile import shipped
from pbem.render.simulation_words import findings
from pbem.simulation import wilson_interval
from tests.support.programs import ROOT

BOARD = """\
board:
  map: |
    4  a a .
    3  E p p
    2  = = X
    1  = = =
  ramp: {squares: 2, joins: C3}
deck:
  move 2 hinder 1: 3
  everyone back 2: 1
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4  a a .", "4 " + " a" * 18, "line 3: Row 4 has 18 lanes"),
        ("    4  a a .\n", "    a a .\n" * 97, "line 3: The map has 100 rows"),
        ("2  = = X", "2  = X", "line 5: Row 2 has 2 lanes"),
        ("2  = = X", "7  = = X", "line 5: This map line is labelled 7 but is row 2"),
        ("2  = = X", "2  = ? X", 'line 5: B2 is "?"'),
        ("3  E p p", "3  E c p", "line 4: C3 cannot reach PLANE"),
        ("3  E p p", "3  p p p", "line 4: A3 cannot reach PLANE"),
        ("4  a a .\n    3  E p p", "4  a c a\n    3  E p p", "line 3: Bumps from C4 do not lead to START"),
        ("1  = = =", "1  c c c", "line 6: Row 1 has no square"),
        ("2  = = X", "2  = = =", "line 7: The board has a ramp but no exit"),
        ("2  = = X", "2  X = X", "line 5: C2 is a second exit"),
        ("  ramp: {squares: 2, joins: C3}\n", "", "line 5: C2 is an exit square, but the board has no ramp"),
        ("squares: 2", "squares: 0", "line 7: The ramp has 0 squares"),
        ("squares: 2", "squares: 100", "line 7: The ramp has 100 squares"),
        ("squares: 2", "squares: two", "whole number"),
        (
            "joins: C3",
            "joins: C3, sheltered: maybe",
            'line 7: The ramp\'s sheltered should be true or false, not "maybe"',
        ),
        ("joins: C3", "joins: C3, shelterd: true", "Did you mean sheltered?"),
        ("joins: C3", "joins: A4", "outside the airport"),
        ("joins: C3", "joins: C4", "must join a map square"),
        ("joins: C3", "joins: R1", "must join a map square"),
        ("move 2 hinder 1", "move 10 hinder 1", 'line 9: "move 10 hinder 1" is not a card'),
        ("everyone back 2", "everyone back 0", "line 10"),
        ("everyone back 2", "move 3", "is not a card"),
        ("everyone back 2", "move 2, hinder 1", "twice"),
        ("hinder 1: 3", "hinder 1: 1000", "1,001 cards"),
        ("hinder 1: 3", "hinder 1: 0", "no move card"),
        ("deck:", "dek:", "Did you mean deck?"),
    ],
)
def test_each_refusal_points_at_its_line_or_square(run, old, new, message):
    Path("board.yaml").write_text(BOARD.replace(old, new))
    assert message in run("board", "board.yaml", code=1).stderr


def test_a_board_is_checked_drawn_and_copied_into_its_game(run):
    Path("board.yaml").write_bytes(BOARD.upper().replace("\n", "\r\n").encode("utf-8-sig"))
    assert " 4  ~   ~\n       ====\n 3  ^   .   .    /  R2" in run("board", "board.yaml", "--png", "board.png").stdout
    assert Path("board.png").read_bytes().startswith(b"\x89PNG")
    run("new", "g", "ann", "bob=bot", "cy=bot", "--board", "board.yaml", "--seed", "demo")
    Path("board.yaml").unlink()
    run("play", "g", "ann", "1")
    Path("sheet.yaml").write_text(run("export", "g", "--sheet").stdout)
    assert run("replay", "sheet.yaml", "--json").stdout == run("replay", "g", "--json").stdout != ""


@pytest.mark.parametrize(("word", "sheltered"), [("true", True), ("Yes", True), ("false", False)])
def test_a_ramp_keeps_its_shelter_through_a_game_and_its_files(run, word, sheltered):
    Path("board.yaml").write_text(BOARD.replace("joins: C3", f"joins: C3, sheltered: {word}"))
    assert ("It is sheltered" in run("board", "board.yaml").stdout) == sheltered
    run("new", "g", "ann", "bob=bot", "cy=bot", "--board", "board.yaml", "--seed", "demo")
    run("play", "g", "ann", "1")
    for flags in ([], ["--sheet"]):
        Path("game.yaml").write_text(text := run("export", "g", *flags).stdout)
        assert ("sheltered" in text) == sheltered
        run("audit", "game.yaml")


def simulate(run, *flags):
    return json.loads(run("simulate", "--json", "--seed", "test", *flags).stdout)


@pytest.mark.parametrize(("name", "shortest", "longest"), [("quick", 15, 24), ("classic", 45, 60), ("long", 75, 110)])
def test_the_shipped_boards_have_their_lengths(run, name, shortest, longest):
    report = simulate(run, "--board", name, "--games", 200, "--jobs", 1)
    assert shortest <= report["median_turns"] <= longest
    assert run("board", ROOT / "sample_games" / "boards" / f"{name}.yaml").stdout == run("board", name).stdout


def test_express_is_short_and_its_ramp_gets_through_where_quicks_is_a_trap(run):
    express, quick = (simulate(run, "--board", name, "--games", 200, "--jobs", 1) for name in ("express", "quick"))
    assert express["median_turns"] <= 36
    assert express["ramp_entries"] / 3 < express["ramp_completions"] < express["ramp_entries"] * 0.8
    assert 0 < quick["ramp_completions"] < quick["ramp_entries"] / 10
    assert all(low < 1 / 4 < high for low, high in express["win_intervals"])
    assert run("board", ROOT / "sample_games" / "boards" / "express.yaml").stdout == run("board", "express").stdout


@pytest.mark.parametrize(
    ("changes", "answers"),
    [
        ({}, ["Yes, as far as these games show.", "About 30 turns.", "It is a fair gamble."]),
        ({"wins": [2650, 2500, 2450, 2400]}, ["Nearly."]),
        ({"wins": [4000, 2000, 2000, 2000]}, ["No."]),
        ({"bots": ["strong", "greedy", "greedy", "greedy"]}, ["Cannot tell."]),
        ({"games": 20, "wins": [11, 3, 3, 3]}, ["Too few games to tell."]),
        ({"wins": [0, 0, 0, 0], "capped": 10_000}, ["Cannot tell.", "It may never end."]),
        ({"ramp_completions": 1000}, ["No, it is a trap."]),
        ({"ramp_taker_wins": 2000}, ["No, those who take it lose more often."]),
        ({"ramp_taker_wins": 3000}, ["Yes, it pays."]),
        ({"ramp_taker_wins": 6000}, ["Too much so: it decides the game."]),
        ({"ramp_entries": 0, "ramp_takers": 0}, ["Nobody took it."]),
    ],
)
def test_the_verdict_follows_the_figures(changes, answers):
    even = {"games": 10_000, "wins": [2550, 2450, 2500, 2500], "median_turns": 30}
    ramp = {"ramp_entries": 10_000, "ramp_completions": 5000, "ramp_takers": 10_000, "ramp_taker_wins": 2500}
    report = replace(simulation.simulate(shipped("quick"), ["greedy"] * 4, 1, "seed"), **(even | ramp | changes))
    assert set(answers) <= {finding.answer for finding in findings(report, has_ramp=True)}


def test_the_report_opens_with_its_verdict_and_keeps_a_boards_name_as_text(run):
    Path("board.yaml").write_text('name: "<i>\\e[2J"\n' + BOARD)
    text = run("simulate", "--board", "board.yaml", "--games", 5, "--jobs", 1, "--html", "report.html").stdout
    page = Path("report.html").read_text()
    assert "\x1b" not in text
    assert "<i>" not in page
    for report in (text, page):
        assert report.index("Is it fair?") < report.index("Is the ramp worth it?") < report.index("Half the games")


def test_a_seed_gives_the_same_report_on_any_number_of_cores(run):
    flags = ("--games", 30, "--bots", "random,greedy,greedy")
    report = simulate(run, *flags, "--jobs", 1)
    assert report == simulate(run, *flags, "--jobs", 3) != simulate(run, *flags, "--seed", "other")
    assert sum(report["wins"]) == sum(bar["games"] for bar in report["histogram"]) == 30
    assert report["wins"][0] < min(report["wins"][1:])
    assert report["median_turns"] <= report["p90_turns"]
    assert report["ramp_taker_wins"] <= report["ramp_games"] <= report["ramp_takers"]


def test_capped_games_are_reported(run):
    Path("stuck.yaml").write_text(json.dumps({"board": {"map": "=\n" * 12}, "deck": {"move 1 hinder 9": 1}}))
    output = run("simulate", "--board", "stuck.yaml", "--games", 1, "--html", "report.html").stdout
    assert "stopped at 10,000 turns" in output


def test_confidence_intervals():
    assert (wilson_interval(25, 100), wilson_interval(0, 10)) == ((0.1755, 0.343), (0.0, 0.2775))
