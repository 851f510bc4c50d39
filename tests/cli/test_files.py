"""Score sheets and exports."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from pbem.files import yamlfile
from pbem.log.entries import AnyEvent
from tests.support.mails import Maildir
from tests.support.programs import ROOT

SAMPLES = sorted((ROOT / "sample_games").glob("*.yaml"))
FROZEN = ROOT / "tests" / "fixtures" / "format-1"
ENDINGS = {
    "exit-ramp": ("D5 R1 D6", "B9 C9 D9"),
    "queue-of-bumps": ("C7 C6 C5", "B2"),
    "everyone-back-5": ("D6 B3 D2", "C9"),
    "both-switches": ("A17 C7 B6 B9", ""),
}
SHEET = """\
players: [no, on, 007]
setup:
  tokens: {no: C4, on: C7}
  beads: [C5]
turns:
  - {player: no, card: move 5 obstruct, play: move C5 obstruct B2}
  - {player: on, card: everyone back 5}
  - {player: 007, card: move 2 hinder 1}
"""


def shown(run, source, *keys):
    state = json.loads(run("show", source, "--json").stdout)
    return [state[key] for key in keys or ("turn", "player", "card", "tokens", "beads", "winner")]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_sample_replays_audits_and_needs_no_database(run, sample, home):
    tokens, beads, winner, turn = shown(run, sample, "tokens", "beads", "winner", "turn")
    if sample.stem in ENDINGS:
        assert (" ".join(tokens.values()), " ".join(beads)) == ENDINGS[sample.stem]
    else:
        assert f"{winner} wins on turn {turn}." in sample.read_text()
    assert f"Turn {turn}" in run("replay", sample, "--boards").stdout
    run("audit", sample)
    Path("again.yaml").write_text(run("export", sample, "--sheet").stdout)
    assert yaml.safe_load(Path("again.yaml").read_text()) == yaml.safe_load(sample.read_text())
    assert not home.exists()


def test_one_three_player_sample_empties_the_deck(run):
    assert shown(run, ROOT / "sample_games" / "three-players-second-pass.yaml", "turn")[0] > 53


SAVED_AS = {
    "clean": lambda text: text.encode(),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank lines and trailing spaces": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
}


@pytest.mark.parametrize("save", [*SAVED_AS.values(), lambda text: text.upper().encode()], ids=[*SAVED_AS, "capitals"])
def test_a_sheet_reads_however_it_was_saved(run, save):
    Path("sheet.yaml").write_bytes(save(SHEET))
    expected = [3, "007", "move 2 hinder 1", {"no": "START", "on": "C2", "007": "START"}, ["B2"], None]
    assert json.dumps(shown(run, "sheet.yaml")).lower() == json.dumps(expected).lower()


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_an_export_verifies_however_it_was_saved(run, save):
    text = (FROZEN / "export.yaml").read_text()
    Path("export.yaml").write_bytes(save(text))
    run("audit", "export.yaml")
    assert run("export", "export.yaml").stdout == text


def test_a_quoted_value_is_read_as_it_stands():
    Path("config.yaml").write_text('password: "a\tb\u00a0c"\n')
    assert yamlfile.load(Path("config.yaml")) == {"password": "a\tb\u00a0c"}


def test_pasted_no_break_spaces_are_spaces_outside_quotes():
    Path("config.yaml").write_text("password: abcd\u00a0efgh\u00a0\nevent: |-\n  a\u00a0b\n")
    assert yamlfile.load(Path("config.yaml")) == {"password": "abcd efgh", "event": "a b"}


def test_odd_names_stay_text_for_other_readers_too(run):
    Path("sheet.yaml").write_text(SHEET)
    sheet = yaml.safe_load(run("export", "sheet.yaml", "--sheet").stdout)
    assert sheet["players"] == [turn["player"] for turn in sheet["turns"]] == ["no", "on", "007"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("move C5 obs", "move C9 obs", "line 6: Turn 1: You cannot move to C9"),
        ("player: on", "player: no", "line 7: Turn 2: It is on's turn"),
        ("player: on", "player: onn", 'Turn 2: "onn" is not one of the players. Did you mean on?'),
        ("move 2 hinder 1", "everyone back 5", 'Turn 3: "everyone back 5" is drawn too often'),
        ("move 2 hinder 1", "move 9 obstruct", "Turn 3: The deck has no"),
        ("move 2 hinder 1", "fly 2", 'Turn 3: "fly 2" is not a card'),
        ("back 5}", "back 5, play: stay}", 'Turn 2: "everyone back 5" leaves no choice'),
        (", play: move C5 obstruct B2", "", 'Turn 1: "move 5 obstruct" needs a play'),
        ("move C5 obstruct B2", "option 1", 'Turn 1: "option 1" is not a turn'),
        ("play:", "paly:", 'Turn 1: The entry has an unknown key, "paly". Did you mean play?'),
        ("turns:", "seed: demo\nturns:", 'Turn 1: The seed\'s shuffle gives "move 4 obstruct"'),
        ("turns:", "Setup: {}\nturns:", 'line 5: The key "Setup" is given twice'),
        ("turns:", "trns:", "line 5: A score sheet has an unknown key"),
        ("on: C7", "on: C4", "line 3: C4 is used twice"),
        ("on: C7", "on: A14", "not a square where"),
        ("on: C7", "eve: C7", "not one of the players"),
        ("[no, on, 007]", "[no, on]", "line 1: Frustration needs 3 to 5"),
        ("[no, on, 007]", "no", "should be a list"),
        ("[no, on, 007]", "!!python/object/apply:os.getcwd []", "tags such as"),
        ("[C5]", "[C5", "not valid YAML"),
        ("[C5]", "[" * 40, "nested more than 16"),
        ("[C5]", "[C5]\n  # \x1b", "line 5: This is not UTF-8 text, or it has a control character"),
        ("  beads", "\tbeads", "Indent with spaces, not tabs"),
        ("  beads", "\u00a0\u00a0beads", "line 4: Indent with plain spaces"),
        ("players: ", "players:\u00a0", "no-break spaces"),
        ("players:", "```yaml\nplayers:", "Remove the lines of ```"),
        ("turns:", "---\nturns:", "A second document"),
        (SHEET, "", "The file is empty"),
        (SHEET, "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "limit of"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_sheet_names_its_fault_and_imports_nothing(run, old, new, message):
    Path("sheet.yaml").write_text(SHEET.replace(old, new))
    assert message in run("import", "sheet.yaml", code=1).stderr
    assert json.loads(run("games", "--json").stdout) == []


def test_a_turn_after_the_win_is_refused(run):
    finished = (ROOT / "sample_games" / "four-players.yaml").read_text()
    Path("sheet.yaml").write_text(finished + "  - {player: di, card: move 2 obstruct}\n")
    assert "already over" in run("show", "sheet.yaml", code=1).stderr


def test_files_that_are_too_large_or_not_unicode(run):
    with Path("huge.yaml").open("wb") as file:
        file.truncate(yamlfile.MAX_BYTES + 1)
    assert "limit of 48 MB" in run("show", "huge.yaml", code=1).stderr
    Path("old.yaml").write_bytes(SHEET.replace("on: C7", "Zoë: C7").encode("cp1252"))
    assert "line 3: This is not UTF-8" in run("show", "old.yaml", code=1).stderr


def test_a_sheet_has_a_card_in_hand_only_if_it_gives_one_has_a_seed_or_is_imported(run):
    Path("bare.yaml").write_text("players: [ann, bob, cy]\ndeck: {move 2 obstruct: 2}\n")
    Path("seeded.yaml").write_text("players: [ann, bob, cy]\nseed: demo\n")
    assert shown(run, "bare.yaml", "turn", "player", "card") == [1, "ann", None]
    assert json.loads(run("moves", "bare.yaml", "--json").stdout) == []
    assert shown(run, "seeded.yaml", "card") == ["move 4 obstruct"]
    for name, card in (("bare", "move 2 obstruct"), ("seeded", "move 4 hinder 2")):
        run("import", f"{name}.yaml")
        assert json.loads(run("play", name, "ann", "1", "--json").stdout)["card"] == card
        run("end", name)
        assert json.loads(run("audit", name, "--json").stdout)["unverified"] == 0


def test_a_sheet_may_name_a_board_or_hold_a_pasted_board_file(run):
    pasted = (ROOT / "sample_games" / "boards" / "quick.yaml").read_text()
    for name, board in (("named", "board: Quick\n"), ("pasted", pasted)):
        Path(f"{name}.yaml").write_text(f"players: [ann, bob, cy]\nseed: demo\n{board}")
    assert run("export", "named.yaml", "--sheet").stdout == run("export", "pasted.yaml", "--sheet").stdout
    assert "joins: D9" in run("export", "named.yaml", "--sheet").stdout


def test_export_import_export_then_play_on(db, run, home):
    run("new", "g", "ann=ann@example.org", "bob", "cy", "--seed", "demo")
    run("play", "g", "ann", 'say it\'s "quoted": #1 \\ 🎲\n1')
    first = run("export", "g").stdout
    assert not [word for word in ("demo", "@") if word in first + run("export", "g", "--sheet").stdout]
    Path("g.yaml").write_text(first)
    maildir = Maildir(home)
    maildir.take()
    assert "--as" in run("import", "g.yaml", code=1).stderr
    run("import", "g.yaml", "--as", "copy")
    assert (run("export", "copy").stdout, maildir.take()) == (first.replace('game: "g"', 'game: "copy"'), [])
    run("seat", "copy", "bob", "bob@example.org")
    [invitation] = maildir.take()
    assert run("mail", "receive", stdin=invitation.reply("1")).stdout.startswith("played")
    run("undo", "copy", "--to", 3)
    run("end", "copy")
    assert json.loads(run("audit", "copy", "--json").stdout).items() >= {"ok": True, "unverified": 2}.items()


def test_a_tampered_export_is_not_imported(run):
    Path("bad.yaml").write_text((FROZEN / "export.yaml").read_text().replace('"via":"mail"', '"via":"cli"', 1))
    assert "fails its audit" in run("import", "bad.yaml", code=1).stderr
    assert "its hash should be" in run("show", "bad.yaml", code=1).stderr
    Path("newer.yaml").write_text("pbem_export: 2\nchapters: []\n")
    assert "upgrade pbem" in run("show", "newer.yaml", code=1).stderr


def test_format_1_still_opens(run, home):
    """These files were written by the first release. Never write them again: add a folder for a new format."""
    home.mkdir()
    for name in ("pbem.db", "config.yaml"):
        shutil.copy(FROZEN / name, home)
    expected = json.loads((FROZEN / "expected.json").read_text())
    for source in ("friday", FROZEN / "export.yaml", FROZEN / "sheet.yaml"):
        assert shown(run, source) == expected["position"]
        assert [json.loads(line) for line in run("replay", source, "--json").stdout.splitlines()] == expected["turns"]
    assert run("export", "friday").stdout == (FROZEN / "export.yaml").read_text()
    run("import", FROZEN / "export.yaml", "--as", "again")
    run("audit", "--all")
    assert run("mail", "receive", stdin=(FROZEN / "reply.eml").read_bytes()).stdout.strip() == expected["reply"]


def test_the_frozen_export_has_every_kind_of_event_of_its_release(run):
    frozen = {json.loads(line)["type"] for line in run("log", FROZEN / "export.yaml", "--json").stdout.splitlines()}
    later = {"voters_reminded", "nudged", "clock_restarted", "game_restored"}
    assert frozen | later == {kind.__struct_config__.tag for kind in AnyEvent.__args__}
