"""A later release changes a rule. Games from before it are still decided as they began."""

import json
import shutil
from pathlib import Path

import pytest

from engine import decide
from engine.cards import KINDS, CardKind, card_named
from engine.landing import land
from engine.phrases import verbatim
from tests.support.programs import ROOT

FROZEN = ROOT / "tests" / "fixtures" / "format-1"
OLD_FILES = [FROZEN / "export.yaml", FROZEN / "sheet.yaml", ROOT / "sample_games" / "everyone-back-5.yaml"]
SHEET = """\
players: [ann, bob, cy]
setup: {tokens: {ann: C10, bob: B12}}
turns: [{player: ann, card: everyone back 5}]
"""


@pytest.fixture
def raise_the_version(monkeypatch):
    """From version 2, "everyone back" spares whoever drew it."""
    everyone_back = decide.AUTOMATIC["back"]

    def changed(state):
        return (move for move in everyone_back(state) if state.game.rules < 2 or move.player != state.player)

    def release():
        monkeypatch.setattr("engine.setup.RULES_VERSION", 2)
        monkeypatch.setitem(decide.AUTOMATIC, "back", changed)

    return release


def shown(run, source):
    return json.loads(run("show", source, "--json").stdout)


@pytest.mark.parametrize("path", OLD_FILES, ids=lambda path: path.name)
def test_old_files_keep_their_hashes_and_pass_their_audit(run, raise_the_version, path):
    before = run("log", path, "--json").stdout
    raise_the_version()
    assert run("log", path, "--json").stdout == before != ""
    run("audit", path)


def test_the_frozen_game_loads_plays_on_and_audits(run, home, raise_the_version):
    raise_the_version()
    home.mkdir()
    shutil.copy(FROZEN / "pbem.db", home)
    run("db", "upgrade")
    while not (game := shown(run, "friday"))["winner"]:
        run("play", "friday", game["player"], "option", "1")
    run("audit", "friday")
    assert "rules" not in run("export", "friday", "--sheet").stdout


def test_each_game_is_decided_under_its_own_version(run, raise_the_version):
    Path("old.yaml").write_text(SHEET)
    Path("new.yaml").write_text("rules: 2\n" + SHEET)
    assert "upgrade pbem" in run("show", "new.yaml", code=1).stderr
    raise_the_version()
    assert list(shown(run, "old.yaml")["tokens"].values()) == ["C5", "B7", "START"]
    assert list(shown(run, "new.yaml")["tokens"].values()) == ["C10", "B7", "START"]
    run("new", "fresh", "ann", "bob", "cy")
    assert "rules: 2" in run("export", "fresh", "--sheet").stdout


def test_a_new_kind_of_card_needs_only_its_two_rows(run, monkeypatch, request):
    def last_to_start(state):
        yield land(state, state.standings()[-1][1], "START", "back")

    monkeypatch.setitem(
        KINDS,
        "restart",
        CardKind(
            "last restarts",
            lambda card: verbatim(card.name),
            lambda card: verbatim("Whoever is last goes back to START."),
        ),
    )
    monkeypatch.setitem(decide.AUTOMATIC, "restart", last_to_start)
    request.addfinalizer(card_named.cache_clear)
    board = {"board": {"map": "==\n" * 6}, "deck": {"move 3 hinder 1": 3, "last restarts": 1}}
    Path("board.yaml").write_text(json.dumps(board))
    run("new", "g", "ann=bot", "bob=bot", "cy=bot", "--board", "board.yaml")
    assert "last restarts" in run("replay", "g").stdout
    run("audit", "g")
