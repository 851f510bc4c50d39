"""A few whole turns to offer a player, which really differ, each with a few words on what it does."""

from functools import lru_cache
from itertools import islice

from engine.board import PLANE, in_order
from engine.bots.strong import SHORTLIST, ranked_turns
from engine.choices import destinations, free_squares, has_choice, hinders, legal_turns
from engine.commands import Move, Option, Turn
from engine.explain import outcome_of
from engine.landing import own_move
from engine.lots import pick, scramble
from engine.state import State

OFFERED, FEWEST = 4, 3


def suggest(state: State, ranked: bool = True) -> list[Option]:
    """Good turns, the best first. Unless `ranked`: turns that nobody has judged, in the board's order."""
    return list(_options(state, ranked)) if has_choice(state) else []


@lru_cache(maxsize=32)  # until they are stored, a reply, each look at the page and the mail all ask for the same ones
def _options(state: State, ranked: bool) -> tuple[Option, ...]:
    turns = _good_turns(state) if ranked else _sample_turns(state)
    return tuple(Option(str(turn), outcome_of(state, turn, ranked)) for turn in turns)


def _good_turns(state: State) -> list[Turn]:
    candidates = _enough(state, ranked_turns(state, state.turn, SHORTLIST))
    chosen: list[Turn] = []
    while candidates and len(chosen) < OFFERED:
        # The best of those least like the ones already chosen: min() keeps the first of equals.
        freshest = min(candidates, key=lambda turn: sum(_likeness(turn, other) for other in chosen))
        chosen.append(freshest)
        candidates.remove(freshest)
    return chosen


def _enough(state: State, turns: list[Turn]) -> list[Turn]:
    return turns if len(turns) >= FEWEST else list(dict.fromkeys([*turns, *islice(legal_turns(state), FEWEST)]))


def _likeness(one: Turn, other: Turn) -> int:
    if not (isinstance(one, Move) and isinstance(other, Move)):
        return 0
    return 2 * (one.to == other.to) + ((one.hinder, one.obstruct) == (other.hinder, other.obstruct))


def _sample_turns(state: State) -> list[Turn]:
    """Squares and rivals are drawn by lot. Only the plane is sure of a place: a list without it would be a trap."""
    squares = destinations(state)
    if not squares:
        return list(legal_turns(state))
    seed = sum(map(ord, "".join(state.tokens))) + 1000 * state.turn
    lots = {square: -1 if square == PLANE else scramble(seed, index) for index, square in enumerate(squares)}
    drawn = sorted(squares, key=lots.__getitem__)
    turns: list[Turn] = [_any_action(state, drawn[n % len(drawn)], seed, n) for n in range(OFFERED)]
    turns = _enough(state, list(dict.fromkeys(turns)))[:OFFERED]
    return sorted(turns, key=lambda turn: (squares.index(str(turn).split()[1]), str(turn)))


def _any_action(state: State, square: str, seed: int, number: int) -> Move:
    """Successive `number`s go round the rivals."""
    assert state.card is not None
    if square == PLANE:
        return Move(PLANE)
    moved = own_move(state, square)[1]
    if state.card.action == "hinder":
        by_rival = [[Move(square, rival, end) for end in in_order(ends)] for rival, ends in hinders(moved).items()]
    else:
        free = free_squares(moved)
        ahead = (moved.board.onward[moved.square_of(rival)] for rival in moved.players if rival != moved.player)
        places = [in_order(free.intersection(near) or free) for near in ahead]
        by_rival = [[Move(square, obstruct=bead) for bead in beads] for beads in places if beads]
    if not by_rival:
        return Move(square)
    return pick(by_rival[(scramble(seed, -1) + number) % len(by_rival)], seed, -2 - number)
