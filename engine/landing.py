"""What follows when a token ends a movement: beads go, tokens are bumped, the exit leads on."""

from engine.board import PLANE, RAMP_START, START
from engine.events import Bump, TokenMoved, Why
from engine.evolve import evolve
from engine.routes import bump_target
from engine.state import State


def land(state: State, player: str, square: str, why: Why) -> TokenMoved:
    players, tokens = state.game.players, state.tokens
    seat = players.index(player)
    bumps = []
    here = square
    while here in tokens and here not in (START, PLANE, tokens[seat]):
        behind = bump_target(state.game.board, here)
        assert behind is not None  # boards without a way back are refused
        bumps.append(Bump(players[tokens.index(here)], here, behind, behind in state.beads))
        here = behind
    return TokenMoved(player, why, tokens[seat], square, square in state.beads, tuple(bumps))


def own_move(state: State, square: str) -> tuple[list[TokenMoved], State]:
    """The card holder's move, and the position after it, with the card still in hand."""
    player = state.player
    landings = [land(state, player, square, "move")]
    state = evolve(state, landings[0])
    if square == state.game.board.exit:
        landings.append(land(state, player, RAMP_START, "ramp"))
        state = evolve(state, landings[1])
    return landings, state
