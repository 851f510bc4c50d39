"""Guess how a position will go, by playing a few more cards greedily.

This is an estimate, not the rules: it runs some ten times as fast as decide and evolve by keeping beads
as bits, remembering routes, and sending "everyone back" straight back. A kind of card that it does not know
passes. No real turn is played here.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import exp

from engine.board import PLANE, RAMP_START, START, Board, in_order
from engine.cards import Card
from engine.routes import bump_target, hinder_ends, move_ends_by_length, surroundings, within_moves

# The lead, in steps, that makes a player e times as likely to win. It is large because leaders get hindered.
DECISIVE_LEAD = 20
REMEMBERED_ROUTES = 40_000


class Playouts:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._bit = {square: 1 << index for index, square in enumerate(board.squares)} | {START: 0, PLANE: 0}
        self._weight = {
            square: exp(-min(far, 500 * DECISIVE_LEAD) / DECISIVE_LEAD) for square, far in board.distance.items()
        }
        self._ahead = {
            s: sorted(set(there) - {PLANE}, key=lambda t: (board.distance[t], t)) for s, there in board.onward.items()
        }
        nearest_first = sorted(in_order(self._bit), key=lambda square: board.distance[board.resting_place(square)])
        self._preference = {square: rank for rank, square in enumerate(nearest_first)}
        # By steps (negative for a hinder) and origin: the squares that matter, and the end for each set of beads there.
        self._routes: dict[int, dict[str, tuple[int, dict[int, str]]]] = defaultdict(dict)
        self._remembered = 0

    def bits(self, squares: Iterable[str]) -> int:
        return sum(self._bit[square] for square in squares)

    def _squares_in(self, bits: int) -> Iterator[str]:
        while bits:
            index = bits.bit_length() - 1
            yield self._board.squares[index]
            bits ^= 1 << index

    def share(self, tokens: Sequence[str], seat: int) -> float:
        """A seat's chance to win, judged by distances alone."""
        return self._weight[tokens[seat]] / sum(map(self._weight.__getitem__, tokens))

    def chance(self, position: Sequence[str], beads: int, me: int, cards: Iterable[Card]) -> float:
        """The chance of seat `me`, who has just played, if these cards come next."""
        tokens = list(position)
        self.play(tokens, beads, me, cards)
        return float(tokens[me] == PLANE) if PLANE in tokens else self.share(tokens, me)

    def play(self, tokens: list[str], beads: int, seat: int, cards: Iterable[Card]) -> int:
        """Move `tokens` as the seats after `seat` play these cards, until one wins. Returns the beads.

        Suggesting a turn spends most of its time in this loop, so the usual cases make no call.
        """
        seats, routes, bit = len(tokens), self._routes, self._bit
        distance, exit_square = self._board.distance.__getitem__, self._board.exit
        for card in cards:
            seat = (seat + 1) % seats
            kind = card.kind
            if kind != "hinder" and kind != "obstruct":
                beads = self._play_special(tokens, beads, seat, card)
                continue
            try:
                zone, ends = routes[card.steps][tokens[seat]]
                square = ends[beads & zone]
            except KeyError:
                square = self._search(tokens[seat], card.steps, beads)
            if square in tokens:
                beads = self._land(tokens, beads, seat, square)
            else:
                tokens[seat] = square
                beads &= ~bit[square]
            if square == PLANE:
                break
            if square == exit_square:
                beads = self._land(tokens, beads, seat, RAMP_START)
            rivals = tokens[seat + 1 :] + tokens[:seat]
            rivals.sort(key=distance)
            for origin in rivals:
                if kind == "hinder":
                    try:
                        zone, ends = routes[-card.hinder][origin]
                        square = ends[beads & zone]
                    except KeyError:
                        square = self._search(origin, -card.hinder, beads)
                    if square in tokens:
                        beads = self._land(tokens, beads, tokens.index(origin), square)
                        break
                    if square:
                        tokens[tokens.index(origin)] = square
                        beads &= ~bit[square]
                        break
                elif bead := self._bead_ahead(tokens, beads, origin):
                    beads |= bead
                    break
        return beads

    def _bead_ahead(self, tokens: list[str], beads: int, origin: str) -> int:
        for square in self._ahead[origin]:
            if not (beads & self._bit[square] or square in tokens):
                return self._bit[square]
        return 0

    def _land(self, tokens: list[str], beads: int, seat: int, square: str) -> int:
        tokens[seat] = START
        while square != START and square in tokens:
            bumped = tokens.index(square)
            tokens[seat], tokens[bumped] = square, START
            seat, square = bumped, bump_target(self._board, square) or START
        tokens[seat] = square
        return beads & ~self._bit[square]

    def _search(self, origin: str, steps: int, beads: int) -> str:
        """Where the best move ends; or for negative steps, the worst hinder, if there is one."""
        board = self._board
        self._remembered += 1
        if self._remembered % REMEMBERED_ROUTES == 0:
            self._routes.clear()
        if (known := self._routes[steps].get(origin)) is None:
            # A bead that only the last step can reach stops nothing.
            squares = (within_moves if steps > 0 else surroundings)(board, origin, abs(steps) - 1)
            known = self._routes[steps][origin] = (self.bits(squares), {})
        zone, ends = known
        beads &= zone
        near = frozenset(self._squares_in(beads))
        if steps > 0:
            end = min(move_ends_by_length(board, origin, steps, near)[steps], key=self._preference.__getitem__)
        else:
            end = next(iter(hinder_ends(board, origin, -steps, near)), "")
        ends[beads] = end
        return end

    def _play_special(self, tokens: list[str], beads: int, seat: int, card: Card) -> int:
        if card.kind == "back":
            for walker in (*range(seat, len(tokens)), *range(seat)):
                square = tokens[walker]
                for _ in range(card.steps):
                    square = square if beads & self._bit[square] else bump_target(self._board, square) or START
                beads = self._land(tokens, beads, walker, square)
        elif card.kind in ("first", "last"):
            choose = min if card.kind == "first" else max
            other = tokens.index(choose((tokens[seat], *tokens), key=self._board.distance.__getitem__))
            tokens[seat], tokens[other] = tokens[other], tokens[seat]
        return beads


@lru_cache(maxsize=4)
def playouts_on(board: Board) -> Playouts:
    return Playouts(board)
