import re

import pytest

from engine.bots.options import suggest
from engine.choices import has_choice
from engine.commands import Move, Option, Stay, Switch
from engine.labels import option_labels, turn_label
from tests.support.positions import after, holding, positions_in


@pytest.mark.parametrize(
    ("state", "turn", "label"),
    [
        (holding("move 3 obstruct", ann="B20"), Move("PLANE"), "Win the game"),
        (holding("move 2 hinder 3", ann="D3", bob="B11"), Move("D5", "bob"), "Take the ramp, and send bob back 3"),
        (holding("move 3 obstruct", ann="B2", bob="C3"), Move("B5", obstruct="C4"), "Take the lead, and block bob"),
        (
            holding("move 3 obstruct", ann="B8", bob="C3"),
            Move("B11", obstruct="B10"),
            "Gain 3 steps, and guard your back",
        ),
        (
            holding("move 2 hinder 1", ann="B2", bob="B5"),
            Move("B4", "bob"),
            "Move to B4, and send bob to B4, which bumps you",
        ),
        (holding("move 2 hinder 1", ann="B2", bob="B4", cy="B9"), Move("B4", "cy"), "Bump bob, and send cy back 1"),
        (holding("switch with first", bob="B4"), Switch(None), "Swap places with bob"),
        (holding("switch with first", bob="B4"), Stay(), "Stay where you are"),
    ],
)
def test_a_label_says_what_the_turn_does(state, turn, label):
    assert turn_label(state, turn) == label


def test_labels_that_would_be_alike_name_the_squares_that_differ():
    state = holding("move 3 obstruct", ann="B2", bob="C3")
    options = [Option(turn, "") for turn in ("move B5 obstruct C4", "move B5 obstruct C5")]
    assert option_labels(state, options) == [f"Take the lead, and block bob on {bead}" for bead in ("C4", "C5")]


@pytest.mark.parametrize("ranked", [True, False])
def test_through_a_game_labels_differ_and_are_true(ranked):
    for state in filter(has_choice, positions_in("greedy", "labels")):
        options, me = suggest(state, ranked), state.player
        labels = option_labels(state, options, ranked)
        assert len(set(labels)) == len(options)
        for option, label in zip(options, labels, strict=True):
            then = after(state, option.turn)
            if gain := re.match(r"Gain (\d+)", label):
                assert state.distance_of(me) - then.distance_of(me) == int(gain[1])
            if sent := re.search(r"send (\w+) back (\d+)", label):
                assert then.distance_of(sent[1]) - state.distance_of(sent[1]) == int(sent[2])
            if "the lead" in label:
                assert [name for place, name in then.standings() if place == 1] == [me]
            assert ranked or not re.search("Gain|lead|Win|back|block", label)
