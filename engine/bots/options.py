"""A few whole turns to offer a player: good ones that really differ, each with a few words on why."""

from itertools import islice

from engine.bots.strong import ranked_turns
from engine.choices import has_choice, legal_turns
from engine.commands import Move, Option, Turn
from engine.decide import resolve
from engine.errors import listed
from engine.events import BeadPlaced, Effect, GameWon, TokenMoved, TokensSwitched
from engine.routes import within_moves
from engine.state import State

OFFERED, FEWEST = 4, 3


def suggest(state: State) -> list[Option]:
    if not has_choice(state):
        return []
    candidates = ranked_turns(state, state.turn)
    if len(candidates) < FEWEST:
        candidates = list(dict.fromkeys([*candidates, *islice(legal_turns(state), FEWEST)]))
    chosen: list[Turn] = []
    while candidates and len(chosen) < OFFERED:
        # The best of those least like the ones already chosen: min() keeps the first of equals.
        freshest = min(candidates, key=lambda turn: sum(_likeness(turn, other) for other in chosen))
        chosen.append(freshest)
        candidates.remove(freshest)
    return [Option(str(turn), _why(state, resolve(state, turn)[1])) for turn in chosen]


def _likeness(one: Turn, other: Turn) -> int:
    if not (isinstance(one, Move) and isinstance(other, Move)):
        return 0
    return 2 * (one.to == other.to) + ((one.hinder, one.obstruct) == (other.hinder, other.obstruct))


def _why(state: State, effects: list[Effect]) -> str:
    distance = state.game.board.distance
    ramp = any(isinstance(effect, TokenMoved) and effect.why == "ramp" for effect in effects)
    reasons = []
    for effect in effects:
        match effect:
            case GameWon():
                return "wins the game"
            case TokensSwitched():
                reasons.append(_progress(distance[effect.origin] - distance[effect.to]))
            case BeadPlaced(square=square):
                reasons.append(_bead_purpose(state, square))
            case TokenMoved(why="hinder"):
                lost = distance[effect.to] - distance[effect.origin]
                reasons.append(f"sends {_called(state, effect.player)} back {lost}")
            case TokenMoved(why="move"):
                reasons.append("takes the ramp" if ramp else _progress(distance[effect.origin] - distance[effect.to]))
        if isinstance(effect, TokenMoved) and effect.bumps:
            bumped = ("you" if bump.player == state.player else bump.player for bump in effect.bumps)
            reasons.append(f"bumps {listed(bumped, 'and')}")
    return ", ".join(reasons) or "keeps your square"


def _progress(steps: int) -> str:
    return f"gains {steps}" if steps > 0 else f"loses {-steps}" if steps else "holds your ground"


def _called(state: State, player: str) -> str:
    leaders = [name for place, name in state.standings() if place == 1]
    return "the leader" if leaders == [player] else player


def _bead_purpose(state: State, square: str) -> str:
    for steps in (1, 2, 3):
        for _, player in state.standings():
            if player != state.player and square in within_moves(state.game.board, state.square_of(player), steps):
                return f"puts a bead in {_called(state, player)}'s way"
    return "leaves a bead for later"
