"""The strong bot: try the promising turns and keep the one with the best outlook."""

from collections.abc import Iterator

from engine import choices
from engine.board import PLANE, in_order
from engine.bots.outlook import LARGEST_SOLVED_BOARD, Outlook
from engine.bots.simple import pick
from engine.commands import Move, Turn
from engine.decide import resolve
from engine.events import BeadPlaced
from engine.evolve import evolve, evolve_all
from engine.landing import land, own_move
from engine.routes import within_moves
from engine.state import State

# How far to search, as (moves, actions against each rival). A wide board makes each trial slower.
BREADTH, BREADTH_ON_LARGE_BOARDS = (4, 5), (3, 1)
BEAD_RANGE = 3


def strong_turn(state: State, seed: int) -> Turn:
    rated = rate_turns(state)
    return pick([turn for chance, turn in rated if chance == rated[0][0]], seed, 0)


def rate_turns(state: State) -> list[tuple[float, Turn]]:
    """Promising turns with the holder's estimated chance to win after each, the best first."""
    outlook = Outlook(state)
    rated: list[tuple[float, Turn]] = []
    if squares := choices.destinations(state):
        board = state.game.board
        moves, actions = BREADTH if len(board.squares) <= LARGEST_SOLVED_BOARD else BREADTH_ON_LARGE_BOARDS
        if PLANE in squares:
            rated.append((2.0, Move(PLANE)))
        hopeful = sorted((s for s in squares if s != PLANE), key=outlook.turns_to_go.__getitem__)[: 2 * moves]
        after = {square: own_move(state, square)[1] for square in hopeful}
        hopeful.sort(key=lambda square: -outlook.chance_to_win(after[square]))
        for square in hopeful[:moves]:
            trials = list(_actions(after[square], square, outlook, actions)) or [(Move(square), after[square])]
            rated += [(outlook.chance_to_win(position), turn) for turn, position in trials]
    else:
        for turn in choices.legal_turns(state):
            rated.append((outlook.chance_to_win(evolve_all(state, resolve(state, turn)[1])), turn))
    # Rounded, so that the last bits of exp() cannot order turns differently on another machine.
    return sorted(((round(chance, 9), turn) for chance, turn in rated), key=lambda pair: -pair[0])


def _actions(moved: State, square: str, outlook: Outlook, each: int) -> Iterator[tuple[Move, State]]:
    assert moved.card is not None
    if moved.card.kind == "hinder":
        for rival, ends in choices.hinders(moved).items():
            for end in ends[:each]:
                yield Move(square, rival, end), evolve(moved, land(moved, rival, end, "hinder"))
        return
    free = choices.free_squares(moved)
    board, beads = moved.game.board, []
    for seat, origin in enumerate(moved.tokens):
        if seat != moved.seat:
            near = in_order(free & within_moves(board, origin, BEAD_RANGE))
            # Squares on a shortest way to the plane come first, and of those the nearest to the rival.
            near.sort(key=lambda s: (board.distance[s] >= board.distance[origin], -board.distance[s]))
            beads += near[:each]
    for bead in dict.fromkeys(beads) or in_order(free)[:each]:
        yield Move(square, obstruct=bead), evolve(moved, BeadPlaced(moved.player, bead))
