"""Finds what mattered in a game, from the positions and the cards that were drawn: never from the hidden order."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.board import PLANE, START
from engine.cards import card_named
from engine.events import BeadPlaced, Effect, TokenMoved, TokensSwitched, TurnPlayed
from engine.odds import win_chances
from engine.routes import move_ends
from engine.state import State
from pbem.log.lineage import ancestry
from pbem.table.history import History

# Only a game's end is read, so that the story of any game costs about the same.
MOST_TURNS = 150
MOST_POINTS = 3
LEAST_WEIGHT = 0.12

Kind = Literal["switch", "hinder", "ramp", "stopped", "blocked", "back"]

# The same positions are weighed again for each reader.
_chances = lru_cache(maxsize=4 * MOST_TURNS)(win_chances)


class Played(Struct, frozen=True):
    number: int
    player: str
    card: str
    effects: tuple[Effect, ...]
    positions: tuple[State, ...]  # before the first effect, and after each


class Twist(Struct, frozen=True):
    """Something other than a plain move, weighed by setting the position that it left beside the one without it.

    The same player is next in both, so a chance that shifts only because the turn passes counts for nothing.
    """

    kind: Kind
    turn: Played
    without: State
    after: State
    square: str = ""  # of a bead

    def steps(self, player: str) -> int:
        """How much nearer to the plane it left this player."""
        return self.without.distance_of(player) - self.after.distance_of(player)

    def chances(self, player: str) -> tuple[float, float]:
        seat = self.after.players.index(player)
        return _chances(self.without)[seat], _chances(self.after)[seat]

    def gain(self, player: str) -> float:
        """Chance of winning, plus share of the whole way: chances alone make little of all but the last round."""
        before, after = self.chances(player)
        steps = 0 if self.kind == "back" else self.steps(player)  # what everybody loses, nobody does
        return after - before + steps / self.after.board.distance[START]

    @property
    def victim(self) -> str:
        """Of a hinder."""
        return next(e.player for e in self.turn.effects if isinstance(e, TokenMoved) and e.why == "hinder")

    @property
    def loser(self) -> str:
        return min(self.after.players, key=self.gain)

    @property
    def weight(self) -> float:
        """From 0 to 2, on any board."""
        return max(abs(self.gain(player)) for player in self.after.players)


def last_turns(history: History) -> list[Played]:
    """The turns in effect, oldest first."""
    turns: list[Played] = []
    effects: list[Effect] = []
    for entry in ancestry(history, history.seq):
        if isinstance(event := entry.event, Effect):
            effects.insert(0, event)
        elif isinstance(event, TurnPlayed):
            positions = tuple(history.positions[entry.seq - 1 + done] for done in range(len(effects) + 1))
            turns.append(Played(positions[0].turn, event.player, event.card, tuple(effects), positions))
            effects = []
            if len(turns) == MOST_TURNS:
                break
    return turns[::-1]


def twists(turn: Played) -> Iterator[Twist]:
    if card_named(turn.card).kind == "back":
        yield Twist("back", turn, turn.positions[0], turn.positions[-1])
    for event, before, after in zip(turn.effects, turn.positions, turn.positions[1:], strict=False):
        match event:
            case TokensSwitched() if (twist := Twist("switch", turn, before, after)).steps(turn.player):
                yield twist
            case TokenMoved(victim, "hinder") if (twist := Twist("hinder", turn, before, after)).steps(victim) < 0:
                yield twist
            case TokenMoved(mover, "ramp") if (twist := Twist("ramp", turn, before, after)).steps(mover) > 0:
                yield twist
            case TokenMoved(mover, "move", origin, to, True):
                twist = Twist("stopped", turn, _unstopped(turn, origin, after), after, to)
                if twist.steps(mover) < 0:
                    yield twist
            case BeadPlaced(placer, square) if (twist := Twist("blocked", turn, before, after, square)).loser != placer:
                yield twist


def _unstopped(turn: Played, origin: str, after: State) -> State:
    """The position if no bead had been in the mover's way."""
    board = after.board
    ends = move_ends(board, origin, card_named(turn.card).steps, frozenset())
    best = min(sorted(ends), key=board.distance.__getitem__, default=after.square_of(turn.player))
    tokens = tuple(best if p == turn.player else square for p, square in zip(after.players, after.tokens, strict=True))
    return replace(after, tokens=tokens, winner=turn.player if best == PLANE else None)


def turning_points(turns: list[Played], winner: str | None) -> list[Twist]:
    """What did most for the winner, then the greatest of the rest, unless they are dwarfed. Oldest first."""
    found = [twist for turn in turns for twist in twists(turn) if twist.weight >= LEAST_WEIGHT]
    found.sort(key=lambda twist: twist.weight, reverse=True)
    helped: list[Twist] = []
    if winner:
        # A setback that the winner got over turned nothing, though a switch is somebody's gain too.
        found = [twist for twist in found if twist.kind == "switch" or twist.loser != winner]
        helped = [twist for twist in found if twist.gain(winner) >= LEAST_WEIGHT]
        helped.sort(key=lambda twist: twist.gain(winner), reverse=True)
    others = [*helped[1:], *(twist for twist in found if twist not in helped)]
    told = helped[:1]
    for twist in others:
        same_bead = twist.square and any(twist.square == other.square for other in told)  # placed, and then run into
        if twist.weight >= found[0].weight / 3 and not same_bead:
            told.append(twist)
    return sorted(told[:MOST_POINTS], key=lambda twist: twist.turn.number)


def lead_for_good(turns: list[Played], winner: str) -> Played | None:
    """The turn after which the winner was always alone in front, if it is one of these."""
    for turn in reversed(turns):
        if [player for place, player in turn.positions[0].standings() if place == 1] != [winner]:
            return turn
    return None
