"""Say why a turn is refused in the game's own terms, and what would work."""

from engine.board import PLANE, START, Ground, in_order
from engine.bots.simple import greedy_action
from engine.choices import destinations, hinders, switch_candidates, turns_with_move
from engine.commands import Move
from engine.errors import Illegal, Incomplete, counted, listed
from engine.landing import own_move
from engine.routes import NO_BEADS, hinder_ends, move_ends, move_ends_by_length, walk_ends
from engine.state import State


def what_would_work(state: State) -> str:
    """A sentence or two on playing the card in hand."""
    assert state.card is not None
    if not state.card.moves:
        turns = [f"`switch {player}`" for player in switch_candidates(state)]
        return f"You can send {listed(turns + ['`stay`'] * (state.card.kind == 'first'))}."
    squares = destinations(state)
    best = min(squares, key=lambda s: state.game.board.distance[state.game.board.resting_place(s)])
    return f"You can move to {listed(squares)}. For example: `{_example(state, best)}`."


def what_can_follow(state: State, square: str) -> str:
    assert state.card is not None
    turns = turns_with_move(state, square)
    if turns == [Move(square)]:
        return f"Nothing can follow that move, so send just `move {square}`."
    _, moved = own_move(state, square)
    if state.card.kind == "hinder":
        choices = "; ".join(f"{who} to {listed(in_order(ends))}" for who, ends in hinders(moved).items())
        return f"After that move you can hinder {choices}. For example: `{turns[0]}`."
    example = _example(state, square)
    return f"After that move you can put a bead on any square with no token or bead. For example: `{example}`."


def _example(state: State, square: str) -> Move:
    return Move(PLANE) if square == PLANE else greedy_action(own_move(state, square)[1], square, 0)


def wrong_card(state: State) -> Illegal:
    assert state.card is not None
    return Illegal(f'That is not what your card allows: it says "{state.card.name}". {what_would_work(state)}')


def incomplete(state: State, square: str) -> Incomplete:
    assert state.card is not None
    reason = f"That is half a turn, so nothing was played: your card also makes you {state.card.kind}."
    return Incomplete(f"{reason} {what_can_follow(state, square)}", square)


def _not_a_square(state: State, square: str) -> str | None:
    board = state.game.board
    if square in board.open or square in (START, PLANE):
        return None
    return (
        f"{square} is a parked car" if board.ground.get(square) is Ground.CAR else f"there is no {square} on this board"
    )


def bad_move(state: State, square: str) -> Illegal:
    reason = _not_a_square(state, square) or _why_not_move(state, square)
    return Illegal(f"You cannot move to {square}: {reason}. {what_would_work(state)}")


def _why_not_move(state: State, square: str) -> str:
    assert state.card is not None
    board, origin, steps = state.game.board, state.tokens[state.seat], state.card.steps
    if square == origin:
        return "you are there already, and a move must go somewhere"
    if square in move_ends(board, origin, steps, NO_BEADS):
        beads = [bead for bead in destinations(state) if bead in state.beads]
        on_the_way = [b for b in beads if any(square in s for s in move_ends_by_length(board, b, steps, NO_BEADS))]
        return f"the bead on {listed(on_the_way or beads)} stops you first"
    away = _steps_between(state, origin, square)
    if away is None and square in board.ramp and origin not in board.ramp:
        return f"the only way onto the ramp is to end a move on {board.exit}"
    if away is None:
        return f"a move goes forward or sideways, and no such route leads there from {origin}"
    if away > steps:
        return f"{square} is {away} steps away and your card says {steps}"
    return f"{square} is {counted(away, 'step')} away, your card says exactly {steps}, and no route has that length"


def _steps_between(state: State, origin: str, target: str) -> int | None:
    seen = frontier = {origin}
    steps = 0
    while frontier and target not in frontier:
        frontier = {there for here in frontier for there in state.game.board.onward[here]} - seen
        seen = seen | frontier
        steps += 1
    return steps if frontier else None


def bad_hinder(state: State, turn: Move, moved: State) -> Illegal:
    assert turn.to is not None
    return Illegal(f"You cannot hinder {_why_not_hinder(turn, moved)}. {what_can_follow(state, turn.to)}")


def _why_not_hinder(turn: Move, moved: State) -> str:
    assert moved.card is not None and turn.hinder is not None
    board, steps, victim, target = moved.game.board, moved.card.hinder, turn.hinder, turn.hinder_to
    origin = moved.square_of(victim)
    if victim == moved.player:
        return "yourself"
    if origin == START:
        return f"{victim}: nothing is farther from the plane than START"
    if target is None:
        return f"{victim}: no route of {counted(steps, 'step')} from {origin} ends farther from the plane"
    if reason := _not_a_square(moved, target):
        return f"{victim} to {target}: {reason}"
    if board.distance[target] <= board.distance[origin]:
        return f"{victim} to {target}: it is no farther from the plane than {origin}"
    if target in hinder_ends(board, origin, steps, NO_BEADS):
        beads = in_order(walk_ends(board, origin, steps, moved.beads) & moved.beads)
        return f"{victim} to {target}: the bead on {listed(beads)} ends the route first"
    return f"{victim} to {target}: no route of exactly {counted(steps, 'step')} leads there from {origin}"


def bad_obstruct(state: State, turn: Move, moved: State) -> Illegal:
    assert turn.to is not None and turn.obstruct is not None
    square = turn.obstruct
    if square in (START, PLANE):
        reason = "beads never go on START or PLANE"
    elif square in moved.beads:
        reason = "it has a bead already"
    elif square in moved.tokens:
        reason = f"after your move, {moved.game.players[moved.tokens.index(square)]} stands there"
    else:
        reason = _not_a_square(moved, square) or ""
    return Illegal(f"You cannot obstruct {square}: {reason}. {what_can_follow(state, turn.to)}")
