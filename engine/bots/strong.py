"""The strong bot: try each promising turn against the cards that could come next, and keep the best.

The leader draws every attack, so games are decided in their last rounds, and that is where it thinks hardest.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, islice, repeat

from msgspec import Struct

from engine import choices
from engine.board import PLANE
from engine.bots.playout import playouts_on
from engine.cards import Card, card_named
from engine.commands import Move, Turn
from engine.decide import resolve
from engine.events import BeadPlaced
from engine.evolve import evolve, evolve_all
from engine.landing import land, own_move
from engine.lots import scramble
from engine.routes import within_moves
from engine.state import State


class Effort(Struct, frozen=True):
    moves: int
    actions: int  # against each rival
    # Futures, each one round long, played in each heat. After a heat, the best third of the turns go on.
    heats: tuple[int, ...]


OPENING = Effort(moves=3, actions=1, heats=(6,))
ENDGAME = Effort(moves=6, actions=3, heats=(6, 24, 56, 80))
# For a list that a person will choose from. It takes two fifths of the time, and its first turn is nearly as good.
SHORTLIST = Effort(moves=4, actions=2, heats=(4, 12, 24))
# Where routes are long and many, searching them takes all the time there is.
WIDE_OPEN = Effort(moves=3, actions=1, heats=())
ENDGAME_DISTANCE = 12
WIDEST_SEARCH = 60  # lanes times the longest move
LONGEST_SEARCHED_HINDER = 4
PRIOR = 2  # the position as it stands counts as this many futures


def strong_turn(state: State, seed: int) -> Turn:
    return ranked_turns(state, seed)[0]


def ranked_turns(state: State, seed: int, endgame: Effort = ENDGAME) -> list[Turn]:
    """Promising turns, the best first."""
    effort, playouts, seat = _effort(state, endgame), playouts_on(state.game.board), state.seat
    trials = [(turn, after.tokens, playouts.bits(after.beads)) for turn, after in _candidates(state, effort)]
    scores = {turn: PRIOR * playouts.share(tokens, seat) for turn, tokens, _ in trials}
    trials.sort(key=lambda trial: -round(scores[trial[0]], 9))
    if PLANE in choices.destinations(state):
        return [Move(PLANE), *(turn for turn, _, _ in trials)]
    futures, running = _futures(state, len(state.tokens), seed), len(trials)
    for heat in effort.heats:
        # Every turn meets the same futures, so that luck cancels out between them.
        same_cards = list(islice(futures, heat))
        for turn, tokens, beads in trials[:running]:
            scores[turn] += sum(playouts.chance(tokens, beads, seat, cards) for cards in same_cards)
        # Rounded, so that the last bits of exp() cannot order turns differently on another machine.
        trials[:running] = sorted(trials[:running], key=lambda trial: -round(scores[trial[0]], 9))
        running = max(2, running // 3)
    return [turn for turn, _, _ in trials]


def _effort(state: State, endgame: Effort) -> Effort:
    board, cards = state.game.board, [card_named(name) for name in set(state.game.cards)]
    if any(card.steps * board.lanes > WIDEST_SEARCH or card.hinder > LONGEST_SEARCHED_HINDER for card in cards):
        return WIDE_OPEN
    return endgame if min(map(board.distance.__getitem__, state.tokens)) <= ENDGAME_DISTANCE else OPENING


@lru_cache(maxsize=2048)
def _lots(seed: int, batch: int) -> Sequence[int]:
    """A seed is a turn's number, so every game draws the same ones."""
    return array("L", (scramble(seed, salt) for salt in range(64 * batch, 64 * batch + 64)))


def _futures(state: State, length: int, seed: int) -> Iterator[list[Card]]:
    """Ways that the next cards could fall. Cutting several from one shuffle spreads them evenly."""
    lots = chain.from_iterable(map(_lots, repeat(seed), count()))

    def shuffled(cards: list[Card]) -> list[Card]:
        return sorted(cards, key=lambda _: next(lots))

    undrawn, deck = [*map(card_named, state.undrawn().elements())], [*map(card_named, state.game.cards)]
    while True:
        cards = shuffled(undrawn)
        while len(cards) < length:
            cards += shuffled(deck)[: length - len(cards)]
        for first in range(0, len(cards) - length + 1, length):
            yield cards[first : first + length]


def _candidates(state: State, effort: Effort) -> Iterator[tuple[Turn, State]]:
    squares, board = choices.destinations(state), state.game.board
    if not squares:
        yield from ((turn, evolve_all(state, resolve(state, turn)[1])) for turn in choices.legal_turns(state))
    nearest = sorted((s for s in squares if s != PLANE), key=lambda s: board.distance[board.resting_place(s)])
    for square in nearest[: effort.moves]:
        moved = own_move(state, square)[1]
        yield from list(_actions(moved, square, effort.actions)) or [(Move(square), moved)]


def _actions(moved: State, square: str, each: int) -> Iterator[tuple[Move, State]]:
    assert moved.card is not None
    if moved.card.action == "hinder":
        for rival, ends in choices.hinders(moved).items():
            for end in ends[:each]:
                yield Move(square, rival, end), evolve(moved, land(moved, rival, end, "hinder"))
        return
    board, free = moved.game.board, choices.free_squares(moved)
    beads = []
    for seat, origin in enumerate(moved.tokens):
        if seat == moved.seat:
            # A bead at one's back cuts a hinder short.
            beads += [s for s in board.homeward[origin][:1] if s in free and each > 1]
        else:
            # Those on the rival's way to the plane come first, and of them the nearest to the rival.
            near = sorted(free & within_moves(board, origin, 2))
            beads += sorted(near, key=lambda s: (board.distance[s] >= board.distance[origin], -board.distance[s]))[
                :each
            ]
    for bead in dict.fromkeys(beads) or sorted(free)[:each]:
        yield Move(square, obstruct=bead), evolve(moved, BeadPlaced(moved.player, bead))
