import json
import os
import pty
import subprocess
from pathlib import Path

import pytest

import pbem
from cli import host_commands
from pbem.render.screen import visible_width
from pbem.times import DAY, iso
from tests.people.conftest import TINY
from tests.support.hosting import MONDAY, SEATS
from tests.support.mails import Maildir
from tests.support.programs import PBEM, ROOT


def installed(*words, stdin=b"", **environment):
    done = subprocess.run([PBEM, *words], input=stdin, capture_output=True, env=os.environ | environment, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def test_a_whole_game_by_command_line_through_the_installed_program(run):
    state = json.loads(installed("new", "g", "ann", "bob", "cy", "--seed", "demo", "--board", "quick", "--json"))
    while state["player"]:
        turn = state["options"][0]["turn"].split()
        words = ["play", "G", state["player"].upper(), *turn, "--after", str(state["seq"]), "--json"]
        # Starting a process costs far more than a turn, so only the first round has one for each.
        state = json.loads(installed(*words) if state["turn"] <= len(state["tokens"]) else run(*words).stdout)
    assert (state["tokens"][state["winner"]], state["card"]) == ("PLANE", None)
    turns = [json.loads(line) for line in installed("replay", "g", "--json").splitlines()]
    assert [turn["turn"] for turn in turns] == list(range(1, state["turn"] + 1))
    assert {key: turns[-1][key] for key in ("tokens", "beads", "winner")}.items() <= state.items()
    assert json.loads(installed("audit", "g", "--json")).items() >= {"ok": True, "unverified": 0}.items()


def test_a_whole_game_by_mail_through_the_installed_program(home):
    Path("tiny.yaml").write_text(TINY)
    installed("new", "g", *SEATS, "--seed", "demo", "--board", "tiny.yaml")
    maildir = Maildir(home)
    mails = maildir.take()
    while turn_mails := [mail for mail in mails if mail.my_turn]:
        assert (len(mails), len(turn_mails)) == (3, 1)
        assert installed("mail", "receive", stdin=turn_mails[0].reply("1")).startswith("played")
        mails = maildir.take()
    winner = json.loads(installed("show", "g", "--json"))["winner"]
    assert [mail.to for mail in mails if mail.text.startswith("[pbem] You won")] == [f"{winner}@example.org"]


def test_the_demo_plays_itself_without_a_terminal_and_stores_nothing(home):
    assert "got the last seat" in " ".join(installed("demo").split())
    assert not home.exists()


def on_a_terminal(*words, typed="", **environment):
    ours, theirs = pty.openpty()
    environment = (
        {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"} | environment
    )
    process = subprocess.Popen([PBEM, *words], stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    os.write(ours, typed.encode())
    output = b""
    with open(ours, "rb", buffering=0) as screen, pytest.raises(OSError, match="Input/output"):
        while True:
            output += screen.read(4096)
    assert process.wait() == 0
    return output.decode()


def test_the_demo_at_a_prompt():
    screen = on_a_terminal("demo", "--seed", "demo", typed="\nmove B9\nhelp\nmove c4\nblock c9\n" + "1\n" * 60)
    for part in ("9 steps away", "talks to the table", "half a turn", "START to C4", "won on turn", "\x1b[1m"):
        assert part in " ".join(screen.split())


def test_colour_only_on_a_terminal_and_long_logs_are_paged():
    sample = str(ROOT / "sample_games" / "exit-ramp.yaml")
    assert "\x1b[48;5" in on_a_terminal("show", sample)
    assert "\x1b" not in on_a_terminal("show", sample, NO_COLOR="1") + installed("show", sample)
    assert "PAGED" in on_a_terminal("log", sample.replace("exit-ramp", "five-players"), PAGER="sed s/^/PAGED/")


def test_the_board_tells_everything_apart_in_plain_text(run):
    board = [line[:31].rstrip() for line in run("show", ROOT / "sample_games" / "exit-ramp.yaml").stdout.splitlines()]
    assert board[7:11] == ["19  ~   ~   ~", "           ====", "18  ^   ^   .   .   .", "17  .   .   .  ###  ."]
    assert board[18:23] == [
        " 9      *   *   *        '",
        " 8      :   :   :        /  R2",
        " 7      :   :  [:]       '",
        " 6      :  [:] (C)       '",
        " 5     [:]  :  (A)      (B) R1",
    ]


@pytest.mark.parametrize("names", [["ann", "bob", "cy"], ["W" * 32, "李" * 14, "x" * 32, "y" * 32, "z" * 32]])
@pytest.mark.parametrize("board", ["classic", "wide.yaml"])
def test_output_fits_80_columns(run, names, board):
    rows = ["=" * 17] * 30 + ["X" + "=" * 16]
    Path("wide.yaml").write_text(
        json.dumps(
            {"board": {"map": "\n".join(rows), "ramp": {"squares": 40, "joins": "Q9"}}, "deck": {"move 6 hinder 3": 1}}
        )
    )
    run("new", "g", *names, "--seed", "demo", "--board", board, "--deadline", "3d")
    outputs = [run("play", "g", name, "1").stdout for name in names[:2]]
    outputs += [
        run(*words).stdout
        for words in (("show", "g"), ("moves", "g"), ("log", "g"), ("games",), ("audit", "g"), ("board", board))
    ]
    run("play", "g", names[0], "say", "ha" * 30)
    outputs += [run(verb, "g").stdout for verb in ("show", "end", "show")]
    assert max(visible_width(line) for output in outputs for line in output.splitlines()) <= 80


def test_an_event_inside_a_turn_belongs_to_that_turn(run):
    run("new", "g", "ann", "bob", "cy", "--seed", "demo")
    run("play", "g", "ann", "move C4 obstruct B10")
    views = [json.loads(run("show", "g", "--at", seq, "--json").stdout) for seq in range(3, 8)]
    anns = (1, "ann", views[0]["card"])
    assert [(view["turn"], view["player"], view["card"]) for view in views] == [
        *[anns] * 3,
        (2, "bob", None),
        (2, "bob", "move 4 hinder 2"),
    ]
    assert "Turn 1: ann is part way through" in run("show", "g", "--at", 5).stdout


def test_an_unfinished_sheet_is_audited_against_its_seed(run):
    Path("s.yaml").write_text("players: [ann, bob, cy]\nseed: demo\n")
    report = json.loads(run("audit", "s.yaml", "--json").stdout)
    assert (report["verified"], report["unverified"]) == (1, 0)


def test_json_forms(run):
    run("new", "g", "ann", "bob", "cy", "--seed", "demo")
    moves = json.loads(run("moves", "g", "--json").stdout)
    assert (len(moves), moves[0]) == (9 * 75, "move B2 obstruct A15")
    assert len(run("moves", "g").stdout.splitlines()) < 30
    played = json.loads(run("play", "g", "ann", "move", "c4", "block", "B10", "--json").stdout)
    expected = {
        "game": "g",
        "seq": 7,
        "turn": 2,
        "player": "bob",
        "card": "move 4 hinder 2",
        "beads": ["B10"],
        "winner": None,
    }
    assert played.items() >= (expected | {"tokens": {"ann": "C4", "bob": "START", "cy": "START"}}).items()
    assert json.loads(run("show", "g", "--json").stdout) == played
    assert json.loads(run("show", "g", "--at", 3, "--json").stdout)["beads"] == []
    assert "No person had a choice at event 5" in run("undo", "g", "--to", 5, "--reason", "a slip").stdout
    events = [json.loads(line) for line in run("log", "g", "--json").stdout.splitlines()]
    assert [(event["seq"], event["undone"]) for event in events] == [(seq, 4 <= seq <= 7) for seq in range(1, 9)]
    assert events[6]["hash"] == played["hash"]
    assert 'x Undone by the host at event 8: "a slip"\n    4 x ann played' in run("log", "g").stdout
    assert run("replay", "g", "--json").stdout == ""


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("new x ann bob", 1, "3 to 5 players, not 2"),
        ("new x a b c d e f", 1, "3 to 5 players, not 6"),
        ("new x ann bob ANN", 1, "Two players are called ANN"),
        ("new x ann bob b7", 1, "is a square"),
        ("new x ann bob Resign", 1, "a word of the turn language"),
        ("new x ann bob bot", 1, "a word of the turn language"),
        ("new x ann bob <b>", 1, "cannot name a player"),
        ("new x ann bob \ufdfa", 1, "cannot name a player"),
        ("new x ann bob cy=cy@", 1, "not a mail address"),
        ("new x ann bob cy=postmaster@example.org", 1, "a mail system's"),
        ("new x ann bob cy=", 1, "not a mail address"),
        ("new x.y ann bob cy", 1, "cannot name a game"),
        ("new FRIDAY ann bob cy", 1, "already a game called friday"),
        ("new x ann bob cy --board quik", 1, "Did you mean quick?"),
        ("new x ann bob cy --seed \x1b", 1, "printable"),
        ("new x ann bob cy --deadline soon", 2, "not a deadline"),
        ("show fryday", 1, "Did you mean friday?"),
        ("show friday --at 4", 1, "runs from 1 to 3"),
        ("show missing.yaml", 1, "Cannot read missing.yaml"),
        ("play friday an 1", 1, "Did you mean ann?"),
        ("play friday bob 1", 1, "ann's turn, not bob's"),
        ("play friday ann fly away", 1, "cannot read"),
        ("play friday ann move C4", 1, "half a turn"),
        ("play friday ann 1 --after 2", 1, "at event 3, not 2"),
        ("play friday ann", 2, "Missing argument"),
        ("seat friday ann nonsense", 1, "not a mail address"),
        ("play friday ann 1 --jsn", 2, "No such option"),
        ("play friday ann C4", 1, "Try `option 1`"),
        ("games --active --finished", 2, "one of these filters"),
        ("replay friday --html home/pbem.db", 1, "not overwritten"),
        ("board --png home/config.yaml", 1, "not overwritten"),
        ("audit", 2, "Give a game"),
        ("audit friday --receipt abc", 1, "not a receipt"),
        ("tick --now tomorrow", 2, "not a time"),
        ("mail fetch", 1, "no imap setting"),
        ("replay friday --html nowhere/page.html", 1, "Cannot write"),
        ("db backup nowhere/copy.db", 1, "Cannot write"),
        ("simulate --bots clever", 1, "no bot"),
        ("simulate --bots greedy,random,strong --players 4", 2, "names 3 seats"),
    ],
)
def test_bad_input_gets_one_line_and_stores_nothing(run, command, code, message):
    run("new", "friday", "ann", "bob", "cy", "--seed", "demo")
    result = run(*command.split(" "), code=code)
    assert message in result.stderr.splitlines()[-1]
    assert code == 2 or (result.stdout, len(result.stderr.splitlines())) == ("", 1)
    assert [(game["game"], game["seq"]) for game in json.loads(run("games", "--json").stdout)] == [("friday", 3)]


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("config.yaml", "address: [", "config.yaml, line 2: This is not valid YAML"),
        (
            "config.yaml",
            "\nadress: a@example.org",
            'line 2: The settings file has an unknown key, "adress". Did you mean address?',
        ),
        ("config.yaml", "address: nobody", "not a mail address"),
        ("config.yaml", "smtp: https://me:hunter2@example.org", "not a server address"),
        ("config.yaml", "imap: imaps://example.org:port", "not a server address"),
        ("config.yaml", "db: sqlite://home/x.db", "not a database URL"),
        ("config.yaml", "db: sqlite:///x.db?timeout=soon", "not a database URL"),
        ("config.yaml", "db: mysql://localhost/games", "not a database URL"),
        ("config.yaml", "db: sqlite:////nowhere/pbem.db", "Cannot create the database"),
        ("pbem.db", "These are my holiday notes, not a database.\n" * 9, "is not a database"),
    ],
)
def test_a_broken_home_gets_one_line(run, home, file, content, message):
    home.mkdir()
    (home / file).write_text(content)
    [line] = run("games", code=1).stderr.splitlines()
    assert message in line
    assert "hunter2" not in line
    assert (home / file).read_text() == content
    run("mail", "receive", stdin=b"", code=75)


def test_a_home_that_cannot_be_written_gets_one_line(run, monkeypatch):
    monkeypatch.setenv("PBEM_HOME", "/proc/pbem")
    [line] = run("games", code=1).stderr.splitlines()
    assert "set PBEM_HOME to a folder you can write to" in line


def test_the_home_is_private_and_the_environment_overrides_its_settings(run, home, monkeypatch):
    run("games")
    (home / "config.yaml").write_bytes("Address:\tfile@example.org\r\n".encode("utf-16"))
    run("new", "a", SEATS[0], "bob", "cy")
    monkeypatch.setenv("PBEM_ADDRESS", "env@example.org")
    run("new", "b", SEATS[0], "bob", "cy")
    assert [mail.message["From"].addresses[0].username for mail in Maildir(home).take()] == ["file", "env"]
    assert [path for path in (home, *home.rglob("*")) if path.stat().st_mode & 0o077] == []


@pytest.mark.parametrize("raw", [b"", b"\0" * 1000, b"From: " + b"(" * 9000, bytes(range(256)) * 50])
def test_any_bytes_are_handled(run, raw):
    assert run("mail", "receive", stdin=raw).stdout.startswith("ignored")


def test_escapes_in_talk_and_reasons_never_reach_the_terminal(run):
    run("new", "g", "ann", "bob", "cy", "--seed", "demo")
    outputs = [
        run("play", "g", "ann", "say \x1b]0;title\x07 \x9b31m \u202e\n1"),
        run("undo", "g", "--reason", "\x1b[2J"),
    ]
    outputs += [run("log", "g"), run("log", "g", "--json"), run("export", "g")]
    assert not set("\x1b\x07\x9b\u202e") & set("".join(result.stdout for result in outputs))


def test_the_games_list_and_its_filters(db, host, run, monkeypatch):
    host.now = int(MONDAY - 4000 * DAY)
    host.start(["ann", "bob", "di"], game="idle")
    host.start(["ann=bot", "bob=bot", "cy=bot"], game="over")
    host.now += 40000 * DAY
    host.start(game="fresh", deadline="2d")
    host.say("bob", "away 3 days", "fresh")

    def names(*flags):
        return [game["game"] for game in json.loads(run("games", "--json", *flags).stdout)]

    assert (names(), names("--active")) == (["fresh", "over", "idle"], ["fresh", "idle"])
    assert (names("--finished"), names("--stalled")) == (["over"], ["idle"])
    assert (names("--player", "DI"), names("--player", "cy@example.org")) == (["idle"], ["fresh"])
    fresh = json.loads(run("games", "--json").stdout)[0]
    assert (fresh["deadline"], fresh["away"]) == (iso(host.now + 2 * DAY), {"bob": iso(host.now + 3 * DAY)})
    assert all(part in run("games").stdout for part in ("STALLED, waiting for ann", "won by", "bob is away until"))
    monkeypatch.setattr(host_commands, "PAGE_SIZE", 2)
    assert (names("--page", 2), run("games").stdout.splitlines()[-1]) == (["idle"], "For more, add --page 2")


def test_tick_takes_the_time_and_the_deadline_can_change(run):
    run("new", "g", "ann", "bob", "cy", "--seed", "demo")
    run("deadline", "g", "36h")
    assert run("tick").stdout == "Nothing is due.\n"
    assert "ann missed the deadline" in run("tick", "--now", "2099-01-01T12:00+01:00").stdout
    assert json.loads(run("games", "--json").stdout)[0]["deadline"] == "2099-01-02T23:00:00Z"


@pytest.mark.parametrize(
    "command",
    [
        "play g bob 1",
        "undo g --to 4",
        "deadline g 2d",
        "forget bob@example.org",
        "import g.yaml --as copy",
        "tick --now 2099-01-01",
        "mail receive",
        "db backup copy.db",
    ],
)
def test_a_stored_change_exits_0_even_if_it_cannot_be_printed(host, run, command):
    host.start()
    reply = host.play()["bob"].reply("1")
    Path("g.yaml").write_text(run("export", "g").stdout)
    with open("/dev/full", "wb") as full:
        done = subprocess.run([PBEM, *command.split()], input=reply, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr.partition(b":")[0]) == (0, b"Stored, but not shown")


def test_talk_may_hold_dashes(run):
    run("new", "g", "ann", "bob", "cy", "--seed", "demo")
    assert 'ann said: "-5 degrees, try -h"' in run("play", "g", "ann", "say", "-5", "degrees,", "try", "-h").stdout


def test_a_request_and_its_undo_list_the_cards_seen(run):
    run("new", "g", "ann", "bob", "cy=bot", "--seed", "demo")
    run("play", "g", "ann", "1")
    for player, words, taken in (("ann", "undo", "It would take back"), ("bob", "agree", "Taken back")):
        output = run("play", "g", player, words).stdout
        assert f"{taken}: ann's `move" in output
        assert 'have been seen: "move 4 hinder 2"' in output


def test_a_relative_database_path_starts_at_the_home_folder(run, home):
    home.mkdir()
    (home / "config.yaml").write_text("db: sqlite:///club.db")
    run("games")
    assert ((home / "club.db").exists(), Path("club.db").exists()) == (True, False)


def test_version_and_completion(run):
    assert pbem.__version__ in run("--version").stdout
    assert "_PBEM_COMPLETE" in run("completion", "zsh").stdout
    run("new", "friday", "ann", "bob", "cy")
    for line, offered in (
        ("pbem show fr", "plain,friday"),
        ("pbem play friday b", "plain,bob"),
        ("pbem si", "plain,simulate"),
    ):
        words = {"_PBEM_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        assert installed(**words).strip() == offered
