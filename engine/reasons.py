"""Why the board does not allow a move, a hinder or a bead. Each reason is a whole clause, to follow a colon."""

from engine.board import PLANE, RAMP_START, START, Ground, in_order
from engine.cards import in_steps
from engine.choices import destinations
from engine.phrases import Phrase, one_of, phrase, plural
from engine.routes import NO_BEADS, hinder_ends, move_ends, move_ends_by_length, walk_ends
from engine.state import State


def _not_a_square(state: State, square: str) -> Phrase | None:
    board = state.game.board
    if square in board.open or square in (START, PLANE):
        return None
    if board.ground.get(square) is Ground.CAR:
        return phrase("{square} is a parked car", square=square)
    return phrase("there is no {square} on this board", square=square)


def against_move(state: State, square: str) -> Phrase:
    if state.card is None or not state.card.moves or state.over:
        return phrase("you hold no card that moves")
    if reason := _not_a_square(state, square):
        return reason
    board, origin, steps = state.game.board, state.tokens[state.seat], state.card.steps
    if square == origin:
        return phrase("you are there already, and a move must go somewhere")
    if square == RAMP_START and board.exit and origin not in board.ramp:
        if origin == board.exit:
            return phrase(
                "the ramp is taken by ending a move on {exit}, and from there you go on along the road", exit=origin
            )
        reason = against_move(state, board.exit)
        return phrase(
            "the only way onto the ramp is to end a move on {exit}, and {reason}", exit=board.exit, reason=reason
        )
    if square in move_ends(board, origin, steps, NO_BEADS):
        beads = _beads_in_the_way(state, square)
        if len(beads) == 1:
            return phrase("the bead on {square} stops you first", square=beads[0])
        return phrase("a bead stops you first, on {squares}", squares=one_of(beads))
    away = _steps_between(state, origin, square)
    if away is None:
        return _why_no_route(state, origin, square)
    if away <= steps:
        return phrase(
            "{square} is {steps} away, but your card says exactly {number}, and you cannot stop early or double back",
            square=square,
            steps=in_steps(away),
            number=steps,
        )
    reason = phrase(
        "{square} is {steps} away and your card says {number}", square=square, steps=in_steps(away), number=steps
    )
    remark = _round_what(state, origin, square, away)
    # Translators: both are whole clauses of this file.
    return phrase("{reason} ({remark})", reason=reason, remark=remark) if remark else reason


def _beads_in_the_way(state: State, square: str) -> list[str]:
    """The first bead on each route that would otherwise end on `square`."""
    assert state.card is not None
    board, steps, origin = state.board, state.card.steps, state.tokens[state.seat]
    reached = move_ends_by_length(board, origin, steps, state.beads)
    return [
        bead
        for bead in destinations(state)
        if bead in state.beads
        and any(
            bead in ends and square in move_ends(board, bead, steps - n, NO_BEADS)
            for n, ends in enumerate(reached[:-1])
        )
    ]


def _why_no_route(state: State, origin: str, square: str) -> Phrase:
    board = state.board
    if square in board.ramp and origin not in board.ramp:
        return phrase(
            "the only way onto the ramp is to end a move on {exit}, which puts you on {square}",
            exit=board.exit or "",
            square=RAMP_START,
        )
    if origin in board.ramp and square != START and square not in board.ramp:
        return phrase("the ramp has no turnings, and leads only to {square}", square=board.ramp_joins or "")
    if square == START or int(square[1:]) < int(origin[1:] if origin != START else 0):
        # Translators: in this file, "it" is the square that was asked for.
        return phrase("it is behind you, and a move goes only forward or sideways")
    return phrase("a move goes only forward or sideways, and no such route leads there from {square}", square=origin)


def _round_what(state: State, origin: str, square: str, away: int) -> Phrase | None:
    """Why a square is farther than it looks."""
    board = state.board
    if not {origin, square} <= board.open.difference(board.ramp):
        return None
    lanes, rows = abs(ord(square[0]) - ord(origin[0])), int(square[1:]) - int(origin[1:])
    if away == lanes + rows:
        return phrase("there are no diagonal steps") if lanes and rows else None
    if board.ground[square] is Ground.AIRPORT and board.ground[origin] not in (Ground.AIRPORT, Ground.ENTRANCE):
        return phrase("the airport is reached only through an entrance")
    return phrase("the straight way is closed")


def _steps_between(state: State, origin: str, target: str) -> int | None:
    seen = frontier = {origin}
    steps = 0
    while frontier and target not in frontier:
        frontier = {there for here in frontier for there in state.game.board.onward[here]} - seen
        seen = seen | frontier
        steps += 1
    return steps if frontier else None


def out_of_reach(moved: State, victim: str) -> Phrase | None:
    """Why no card at all could hinder this rival."""
    origin = moved.square_of(victim)
    if origin == START:
        return phrase("nothing is farther from the plane than START")
    return phrase("the ramp shelters whoever is on it") if moved.board.shelters(origin) else None


def against_any_hinder(moved: State, victim: str) -> Phrase:
    assert moved.card is not None
    return plural(
        "no route of {count} step from {square} ends farther from the plane",
        "no route of {count} steps from {square} ends farther from the plane",
        moved.card.hinder,
        square=moved.square_of(victim),
    )


def against_hinder(moved: State, victim: str, target: str) -> Phrase:
    assert moved.card is not None
    board, steps, origin = moved.game.board, moved.card.hinder, moved.square_of(victim)
    if reason := _not_a_square(moved, target):
        return reason
    if board.distance[target] <= board.distance[origin]:
        return phrase("it is no farther from the plane than {square}", square=origin)
    if target in hinder_ends(board, origin, steps, NO_BEADS):
        beads = in_order(walk_ends(board, origin, steps, moved.beads) & moved.beads)
        return phrase("the bead on {squares} ends the route first", squares=one_of(beads))
    return plural(
        "no route of exactly {count} step leads there from {square}",
        "no route of exactly {count} steps leads there from {square}",
        steps,
        square=origin,
    )


def against_bead(moved: State, square: str) -> Phrase | None:
    if square in (START, PLANE):
        return phrase("beads never go on START or PLANE")
    if square in moved.beads:
        return phrase("it has a bead already")
    if square == moved.tokens[moved.seat]:
        return phrase("after your move, you stand there")
    if square in moved.tokens:
        return phrase("after your move, {player} stands there", player=moved.players[moved.tokens.index(square)])
    return _not_a_square(moved, square)
