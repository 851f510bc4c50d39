"""Judge a position by looking ahead over the cards that remain."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import exp

from engine.board import PLANE, START, Board
from engine.cards import card_named
from engine.routes import NO_BEADS, move_ends_by_length, within_moves
from engine.state import State

# Solving the race for every square of a larger board would take longer than a turn may.
LARGEST_SOLVED_BOARD = 200
# The lead, in turns, that makes a player e times as likely to win. Tuned by play against greedy bots.
DECISIVE_LEAD = 1.0

Odds = tuple[tuple[int, float], ...]  # (steps, chance) for each length of move card


def _odds(cards: Iterable[str]) -> Odds:
    lengths = Counter(card.steps for card in map(card_named, cards) if card.moves)
    return tuple((steps, copies / lengths.total()) for steps, copies in sorted(lengths.items()))


@lru_cache(maxsize=32)
def _turns_to_go(board: Board, cards: tuple[str, ...]) -> dict[str, float]:
    """By where a move ends: the turns that a lone token still needs, on average, on an empty board."""
    odds = _odds(cards)
    pace = sum(steps * chance for steps, chance in odds)
    turns = {square: max(1.0, 0.4 + distance / pace) for square, distance in board.distance.items()}
    turns[PLANE] = 0.0
    if len(board.squares) <= LARGEST_SOLVED_BOARD:
        nearest_first = sorted((*board.squares, START), key=board.distance.__getitem__)
        ends = {square: move_ends_by_length(board, square, odds[-1][0], NO_BEADS) for square in nearest_first}
        for square in nearest_first * 2:
            turns[square] = 1 + sum(
                chance * min(turns[board.resting_place(end)] for end in ends[square][steps]) for steps, chance in odds
            )
    return {square: turns[board.resting_place(square)] for square in turns}


class Outlook:
    """The card holder's prospects in positions that this turn could lead to."""

    def __init__(self, state: State) -> None:
        self._board, self._seat = state.game.board, state.seat
        self.turns_to_go = _turns_to_go(self._board, state.game.cards)
        self._odds = _odds(state.undrawn().elements()) or _odds(state.game.cards)
        self._longest = self._odds[-1][0]
        self._known: dict[tuple[str, frozenset[str]], float] = {}

    def turns_needed(self, square: str, beads: frozenset[str]) -> float:
        """Over every card that could come next, played as well as these beads allow."""
        key = (square, beads & within_moves(self._board, square, self._longest))
        if key not in self._known:
            ends = move_ends_by_length(self._board, square, self._longest, key[1])
            to_go = self.turns_to_go.__getitem__
            self._known[key] = 1 + sum(chance * min(map(to_go, ends[steps])) for steps, chance in self._odds)
        return self._known[key]

    def chance_to_win(self, position: State) -> float:
        seats = len(position.tokens)
        arrivals = [
            self.turns_needed(square, position.beads) + (seat - self._seat - 1) % seats / seats
            for seat, square in enumerate(position.tokens)
        ]
        soonest = min(arrivals)
        weights = [exp((soonest - arrival) / DECISIVE_LEAD) for arrival in arrivals]
        return weights[self._seat] / sum(weights)
