"""Bots that look no further than this turn."""

from collections.abc import Sequence
from typing import TypeVar

from engine import choices
from engine.board import PLANE, in_order
from engine.commands import Move, Switch, Turn
from engine.landing import own_move
from engine.state import State

T = TypeVar("T")
_MASK = 2**64 - 1


def scramble(seed: int, salt: int) -> int:
    """A number that looks random, and is the same in every Python version."""
    mixed = (seed * 0x9E3779B97F4A7C15 + salt * 0xD1B54A32D192ED03 + 1) & _MASK
    mixed = (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9 & _MASK
    return ((mixed ^ mixed >> 31) * 0x94D049BB133111EB & _MASK) >> 32


def pick(items: Sequence[T], seed: int, salt: int) -> T:
    return items[scramble(seed, salt) % len(items)]


def random_turn(state: State, seed: int) -> Turn:
    """Any move, then any action that can follow it."""
    if squares := choices.destinations(state):
        return pick(choices.turns_with_move(state, pick(squares, seed, 0)), seed, 1)
    return pick(list(choices.legal_turns(state)), seed, 0)


def greedy_turn(state: State, seed: int) -> Turn:
    """Get as near the plane as possible, then get in the way of whoever is nearest."""
    squares = choices.destinations(state)
    if not squares:
        return Switch(pick(choices.switch_candidates(state), seed, 0))
    board = state.game.board
    distances = [board.distance[board.resting_place(square)] for square in squares]
    least = min(distances)
    square = pick([s for s, distance in zip(squares, distances, strict=True) if distance == least], seed, 0)
    return Move(PLANE) if square == PLANE else greedy_action(own_move(state, square)[1], square, seed)


def greedy_action(moved: State, square: str, seed: int) -> Move:
    assert moved.card is not None
    board, players, seat = moved.game.board, moved.game.players, moved.seat
    # Of rivals who tie, the one who plays sooner is the greater threat.
    rivals = sorted(players[seat + 1 :] + players[:seat], key=moved.distance_of)
    if moved.card.kind == "hinder":
        hinders = choices.hinders(moved)
        return next((Move(square, rival, hinders[rival][0]) for rival in rivals if rival in hinders), Move(square))
    free = choices.free_squares(moved)
    for rival in rivals:
        if ahead := [s for s in board.onward[moved.square_of(rival)] if s in free]:
            return Move(square, obstruct=min(ahead, key=board.distance.__getitem__))
    return Move(square, obstruct=pick(in_order(free), seed, 1)) if free else Move(square)
