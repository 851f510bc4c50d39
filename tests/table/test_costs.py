"""No message may cost much more than an ordinary turn, now or later. Work is counted, never timed."""

import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pbem import Illegal, Snapshot
from pbem.files import yamlfile
from pbem.table import requests as c
from pbem.table import room
from pbem.table.history import History
from pbem.times import DAY
from tests.support.positions import setup_for
from tests.support.tables import Game


def flooded(times):
    game = Game(deadline=DAY)
    game.play()
    for _ in range(times):
        for command in (c.AwayFor(1), c.Back(), c.AskUndo(), c.Vote(agree=False), c.Say("hello")):
            game.now += 1
            game.player("ann", "mail", command)
    return game


def test_a_mail_has_bots_play_a_game_out_only_once_and_quickly(careful_turns):
    game = Game(seats=5, bots=("bob", "cy", "di", "ed"))
    undos = "\n".join(f"undo to {n}" for n in range(3, 13))
    refusals = game.say("ann", f"autopilot on\n{undos}", strictly=False)
    assert (len(refusals), game.history.last_undo) == (10, 0)
    assert "`autopilot off` before" in str(refusals[0])
    refusals = game.say("ann", f"autopilot off\n{undos}\nautopilot on", strictly=False)
    assert [entry.type for entry in game.history.entries].count("undone") == 1
    assert "one undo" in str(refusals[0])
    assert game.history.position.winner
    assert (len(careful_turns), game.problems) == (0, [])


def test_what_the_host_enters_for_a_player_is_played_out_with_care(careful_turns):
    game = Game(bots=("bob", "cy"))
    game.player("ann", "cli", c.Autopilot(on=True))
    assert len(careful_turns) == sum(entry.via == "bot" for entry in game.history.entries) > 12


def test_requests_that_undid_nothing_do_not_use_up_a_messages_undo():
    game = Game()
    game.play(2)
    game.say("ann", "undo to 3\nrefuse\nundo")
    assert game.history.table.request.player == "ann"


def test_the_memory_of_a_flooded_log_grows_no_faster_than_the_log():
    def memory(records):
        tracemalloc.start()
        History(records)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    small, large = flooded(60).history, flooded(240).history
    assert memory(large.records) < 4.5 * memory(small.records)


def test_talk_made_of_commas_can_be_read_back():
    game = Game()
    for _ in range(1300):
        game.player("bob", "mail", c.Say("," * 500))
    Path("g.yaml").write_text(Snapshot("g", game.history).export())
    assert Snapshot.of_file("g.yaml").history.records == game.history.records


@pytest.mark.parametrize(("limit", "value"), [("MOST_EVENTS", 70_010), ("MOST_BYTES", 20_010_000)])
def test_a_full_log_takes_only_what_the_game_needs(monkeypatch, limit, value):
    assert room.MOST_BYTES <= yamlfile.MAX_BYTES
    assert room.MOST_EVENTS * 5 < yamlfile.MAX_VALUES
    monkeypatch.setattr(room, limit, value)
    game = Game()
    with pytest.raises(Illegal, match="log is full"):
        [game.say("bob", "say " + "\U0001f3b2" * 500) for _ in range(20)]
    game.play()
    game.say("bob", "resign")
    assert game.history.position.turn == 3


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from("- _ -- 1-2 null No 0x1F 1e3 1_0 y Zoë 名前 turns 2027-01-01".split()),
        min_size=3,
        max_size=3,
        unique=True,
    ),
    st.sampled_from(["null", " a ", "#", "a: b", "```", "'", "~", "\\", "é"]),
)
def test_a_sheet_that_we_wrote_can_be_read_back(names, seed):
    game = Game(seed=seed, setup=replace(setup_for(), players=tuple(names)))
    game.play(5)
    game.host("cli", c.End())
    Path("g.yaml").write_text(Snapshot("g", game.history).export(sheet=True))
    again = Snapshot.of_file("g.yaml")
    assert again.turns()[:5] == Snapshot("g", game.history).turns()[:5]
    assert again.history.position.shuffle == game.history.position.shuffle
