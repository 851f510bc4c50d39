"""What a turn does, in a few words for its button.

Every claim compares the position before the turn with the one after all of it, bumps included.
"""

from collections.abc import Sequence

from engine.board import START
from engine.commands import Move, Option, Stay, Switch, Turn
from engine.decide import resolve
from engine.events import BeadPlaced, Effect, TokenMoved
from engine.evolve import evolve_all
from engine.explain import blocked_by, guards, landing_of, sole_leader
from engine.notation import read_turn
from engine.phrases import Phrase, all_of, phrase, plural
from engine.state import State
from engine.words import split


def option_labels(state: State, options: Sequence[Option], ranked: bool = True) -> list[Phrase]:
    """One for each option, no two alike: those that would read the same name the squares that they differ in."""
    turns = [_Outcome(state, read_turn(split(option.turn), state.players), ranked) for option in options]
    for turn, twins in _alike(turns):
        turn.name_move = any(twin.destination != turn.destination for twin in twins)
    for turn, _ in _alike(turns):
        turn.name_action = True
    return [turn.label() for turn in turns]


def turn_label(state: State, turn: Turn, ranked: bool = True) -> Phrase:
    """`turn` is legal. Unless `ranked`, as in a game with hints off, nothing says how good it is."""
    return _Outcome(state, turn, ranked).label()


def _alike(turns: list["_Outcome"]) -> list[tuple["_Outcome", list["_Outcome"]]]:
    groups: dict[str, list[_Outcome]] = {}
    for turn in turns:
        groups.setdefault(turn.label(), []).append(turn)
    return [(turn, group) for group in groups.values() if len(group) > 1 for turn in group]


class _Outcome:
    def __init__(self, state: State, turn: Turn, ranked: bool) -> None:
        self.before, self.ranked, self.me = state, ranked, state.player
        self.turn, self.effects = resolve(state, turn)
        self.after = evolve_all(state, self.effects)
        self.destination = self.turn.to if isinstance(self.turn, Move) else None
        self.name_move = self.name_action = False

    def label(self) -> Phrase:
        match self.turn:
            case Stay():
                # Translators: this file's labels are buttons, which tell what a turn would do.
                return phrase("Stay where you are")
            case Switch(other):
                return phrase("Swap places with {player}", player=other or "")
        if self.after.winner:
            return phrase("Win the game") if self.ranked else phrase("Reach the plane")
        if action := self._action(self.effects[-1]):
            # Translators: a button. Both fields are whole commands: "Take the lead" and "block Bob".
            return phrase("{move}, and {action}", move=self._move(), action=action)
        return self._move()

    def _move(self) -> Phrase:
        move = landing_of(self.effects, "move")
        assert move is not None
        if landing_of(self.effects, "ramp"):
            return phrase("Take the ramp")
        if not self.ranked or self._bumps_me():
            return phrase("Move to {square}", square=move.to)
        if sole_leader(self.after) == self.me != sole_leader(self.before):
            return phrase("Take the lead on {square}", square=move.to) if self.name_move else phrase("Take the lead")
        gain = self.before.distance_of(self.me) - self.after.distance_of(self.me)
        if move.bumps and not self.name_move:
            return phrase("Bump {players}", players=all_of(bump.player for bump in move.bumps))
        # START counts as farther than every square, so a gain from there could be more than the steps taken.
        if self.name_move or gain <= 0 or move.origin == START:
            return phrase("Move to {square}", square=move.to)
        return plural("Gain {count} step", "Gain {count} steps", gain)

    def _action(self, last: Effect) -> Phrase | None:
        judged = self.ranked and not self.name_action
        if isinstance(last, BeadPlaced):
            return self._bead(last.square, judged)
        if not (isinstance(last, TokenMoved) and last.why == "hinder"):
            return None
        lost = self.after.distance_of(last.player) - self.before.distance_of(last.player)
        if self._bumps_me():
            # Translators: each of these small-letter commands is the {action} of "{move}, and {action}".
            return phrase("send {player} to {square}, which bumps you", player=last.player, square=last.to)
        if judged and lost > 0 and last.to != START:
            return plural("send {player} back {count}", "send {player} back {count}", lost, player=last.player)
        return phrase("send {player} to {square}", player=last.player, square=last.to)

    def _bead(self, square: str, judged: bool) -> Phrase:
        if self.ranked and (rival := blocked_by(self.after, self.me, square)):
            if judged:
                return phrase("block {player}", player=rival)
            return phrase("block {player} on {square}", player=rival, square=square)
        if judged and guards(self.after, self.me, square):
            return phrase("guard your back")
        return phrase("put a bead on {square}", square=square)

    def _bumps_me(self) -> bool:
        hinder = landing_of(self.effects, "hinder")
        return hinder is not None and any(bump.player == self.me for bump in hinder.bumps)
