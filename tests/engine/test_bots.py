import pytest

from engine.bots.options import suggest
from engine.bots.roster import BOTS
from engine.choices import has_choice, legal_turns
from engine.commands import Move
from engine.selfplay import TURN_CAP, outcome, play_out
from tests.support.positions import after, holding, kit_of, largest_kit, setup_for


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_finishes_games_and_repeats_itself_under_a_seed(name):
    first, again, other = (outcome(setup_for(4), [BOTS[name]] * 4, seed) for seed in ("one", "one", "two"))
    assert first == again != other
    assert first.winner is not None


@pytest.mark.parametrize("name", ["greedy", "strong"])
def test_a_bot_takes_a_win(name):
    assert BOTS[name](holding("move 3 obstruct", ann="B20"), 0) == Move("PLANE")


def test_greedy_takes_the_ramp_and_hinders_the_leader():
    assert BOTS["greedy"](holding("move 2 hinder 2", ann="D3", bob="B4", cy="B12"), 0) == Move("D5", "cy", "B10")


def test_strong_stops_whoever_is_about_to_win():
    turn = BOTS["strong"](holding("move 2 hinder 3", ann="B17", bob="B20", cy="B3"), 0)
    assert turn.hinder == "bob"


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("card", ["move 9 hinder 9", "move 9 obstruct"])
def test_bots_play_on_the_largest_board(name, card):
    state = holding(card, "I52 J49 H47", seats=5, kit=largest_kit(), ann="I48", bob="I50", cy="J55", di="H45", ed="R50")
    assert after(state, str(BOTS[name](state, 1))).tokens[0] != "I48"


def test_options_are_legal_and_really_differ():
    waiting = [state for _, state in play_out(setup_for(4), [BOTS["greedy"]] * 4, "options") if has_choice(state)]
    for state in waiting:
        legal, options = [str(turn) for turn in legal_turns(state)], suggest(state)
        turns = [option.turn for option in options]
        assert min(3, len(legal)) <= len(turns) == len(set(turns)) <= 5
        assert set(turns) <= set(legal)
        assert all(option.why for option in options)
        if state.card.moves:
            squares = {turn.split()[1] for turn in legal}
            assert len({turn.split()[1] for turn in turns}) >= min(2, len(squares))


def test_options_say_why():
    reasons = {o.turn.split()[1]: o.why for o in suggest(holding("move 2 hinder 3", ann="D3", bob="B11"))}
    assert reasons["D5"] == "takes the ramp, sends the leader back 3"


def test_an_unwinnable_game_stops_at_the_cap():
    game = outcome(setup_for(kit=kit_of(["="] * 12, {"move 1 hinder 9": 1})), [BOTS["greedy"]] * 3, "stuck")
    assert (game.turns, game.winner) == (TURN_CAP, None)
