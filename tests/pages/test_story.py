"""The story of a finished game."""

import re
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.board import START
from engine.events import GameCalledOff, TokensSwitched, TurnPlayed
from pbem.files.boardfile import shipped
from pbem.files.gamefile import read_game_file
from pbem.render import highlights
from pbem.render.deeds import hits
from pbem.render.finale import best_moment, facts, moments, story
from pbem.table.requests import Undo
from tests.support.positions import setup_for
from tests.support.tables import Game

PLAYERS = ["ann", "bob", "cy"]


@cache
def seeded_games():
    """On small boards with many switches, so that some move nobody and some decide the game."""
    games = []
    for seed in range(60):
        kit = shipped(("quick", "express", "classic")[seed % 3])
        setup = replace(setup_for(3 + seed // 20, kit), deck={**kit.deck, "switch with first": 4})
        game = Game(seed=str(seed), setup=setup)
        while not game.history.position.over:
            game.play()
        games.append(game.history)
    return games


def called_off(tokens, *turns):
    lines = "".join(f"\n  - {{player: {player}, card: {card}, play: {play}}}" for player, card, play in turns)
    Path("sheet.yaml").write_text(f"players: [ann, bob, cy]\nsetup: {{{tokens}}}\nturns:{lines}")
    history = read_game_file(Path("sheet.yaml")).replay()
    history.append([GameCalledOff()], 0)
    return history


def test_a_switch_is_told_if_it_decided_the_game_and_never_if_it_moved_nobody():
    idle = deciding = 0
    for history in seeded_games():
        winner, distance = history.position.winner, history.position.board.distance
        told = {moment.turn: moment.text for moment in moments(history)}
        gains = {}
        for turn in highlights.last_turns(history):
            switch = next((event for event in turn.effects if isinstance(event, TokensSwitched)), None)
            steps = distance[switch.origin] - distance[switch.to] if switch else 0
            if turn.card.startswith("switch") and not steps:
                idle += 1
                assert "switch" not in told.get(turn.number, "")
            elif switch and winner in (switch.player, switch.other):
                gains[turn.number] = steps if winner == switch.player else -steps
        if gains and gains[best := max(gains, key=gains.get)] >= distance[START] / 3:
            deciding += 1
            assert f"took {winner} {gains[best]} steps forward" in told[best]
    assert min(idle, deciding) >= 5


def test_the_story_is_short_and_in_order_and_calls_its_reader_you():
    for history in seeded_games():
        turns = [moment.turn for moment in moments(history) if moment.turn]
        assert turns == sorted(set(turns))
        assert f"{history.position.winner} won by" in story(history)[-1]
        beads = re.findall(r"bead on (\w+)", " ".join(story(history)))
        assert len(beads) == len(set(beads))
        for line in story(history):
            assert all(line.count(whose) > 1 for whose in re.findall(r"(\w+)'s chance", line))
        for reader in history.players:
            told = story(history, reader)
            assert len(" ".join(told)) <= 450
            assert not re.search(rf"\b{reader}\b|you's|\b0 steps|-\d", " ".join(told + facts(history, reader)))
        assert not re.search(r"\b[12] times?", " ".join(facts(history)))


@pytest.mark.parametrize(
    ("position", "turn", "reader", "expected"),
    [
        (
            "tokens: {ann: C10, bob: R2, cy: B2}",
            ("move 6 hinder 3", "move B15 hinder bob D4"),
            "bob",
            "ann pushed you back 6 steps.",
        ),
        (
            "tokens: {ann: B2, bob: B17, cy: C4}",
            ("switch with first", "switch bob"),
            "cy",
            "A switch with bob took ann 16 steps forward.",
        ),
        (
            "tokens: {ann: B18, bob: B2, cy: C4}, beads: [B19]",
            ("move 5 obstruct", "move B19 obstruct D1"),
            "ann",
            "A bead on B19 cost you 4 steps. Your chance went from about 99% to",
        ),
    ],
)
def test_a_turning_point_says_what_it_changed(position, turn, reader, expected):
    [line] = story(called_off(position, ("ann", *turn)), reader)
    assert line.startswith(f"Turn 1: {expected}")


@pytest.mark.parametrize(
    ("turns", "hit"),
    [
        ([("cy", "move 2 obstruct", "move C4 obstruct D1")], True),
        ([("cy", "move 2 obstruct", "move B3 obstruct D1")], False),
        ([("cy", "move 3 obstruct", "move C5 obstruct D1"), ("ann", "move 4 obstruct", "move B3 obstruct D2")], True),
    ],
)
def test_a_bead_is_a_hit_only_if_it_still_stands_or_stopped_the_reader(turns, hit):
    blocks = ("ann", "move 2 obstruct", "move B2 obstruct D9"), ("bob", "move 5 obstruct", "move B14 obstruct B3")
    history = called_off("tokens: {bob: C10, cy: C2}", *blocks, *turns)
    [bobs] = (entry for entry in history.entries if isinstance(entry.event, TurnPlayed) and entry.event.player == "bob")
    assert hits(history, bobs, "ann") == ("bob put a bead in your way, on B3." if hit else None)


def test_of_ones_own_card_that_sends_everybody_back_only_ones_own_part_is_a_hit():
    history = called_off("tokens: {ann: B7, bob: C6, cy: D5}", ("ann", "everyone back 5", "null"))
    [turn] = (entry for entry in history.entries if isinstance(entry.event, TurnPlayed))
    assert hits(history, turn, "ann") == 'You drew "everyone back 5". You went back to B2.'


def test_a_chance_that_shifts_only_because_the_turn_passes_is_no_turning_point():
    history = called_off("tokens: {ann: A21, bob: B22, cy: C4}", ("ann", "switch with first", "stay"))
    assert story(history) == []
    assert best_moment(history) is None


def test_best_moments_name_everybody_and_the_greater_weighs_more():
    small, great = (
        best_moment(
            called_off(f"tokens: {{ann: B2, bob: {square}, cy: C1}}", ("ann", "switch with first", "switch bob"))
        )
        for square in ("B7", "B12")
    )
    assert (great.text, great.turn) == ("A switch with bob took ann 10 steps forward.", 1)
    assert great.weight > small.weight > 0


def test_undone_turns_are_no_part_of_it_and_hints_off_leaves_out_the_figures(host):
    host.start(PLAYERS, board="quick", game="straight")
    assert story(host.history("straight")) == []
    host.finish("straight")
    host.start(PLAYERS, board="quick", hints=False, game="plain")
    host.finish("plain")
    assert "%" in " ".join(story(host.history("straight")))
    assert "%" not in " ".join(story(host.history("plain")))
    host.start(PLAYERS, board="quick")
    host.say("ann", "option 3")
    host.say("bob", "option 2")
    host.order(Undo(turn=1))
    host.finish()
    assert story(host.history()) == story(host.history("straight"))


def test_a_long_game_is_told_from_its_end_alone():
    game = Game(seed="8", setup=setup_for(5))
    while not game.history.position.over:
        game.play()
    opening, *rest = moments(game.history)
    assert opening.text == "It was a long game, so this is the story of its last 150 turns."
    assert min(moment.turn for moment in rest) > game.history.position.turn - 150 > 0
