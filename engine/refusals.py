"""Say why a turn is refused in the game's own terms, and what would work. The reasons are in reasons.py."""

from engine import reasons
from engine.board import PLANE, RAMP_START, in_order
from engine.choices import destinations, hinders, legal_turns, turns_with_move
from engine.commands import Move
from engine.errors import Illegal, Incomplete
from engine.landing import own_move
from engine.phrases import Phrase, joined, one_of, phrase, sentences
from engine.spoiling import greedy_action
from engine.state import State


def what_would_work(state: State) -> Phrase:
    """A sentence or two on playing the card in hand."""
    assert state.card is not None
    if not state.card.moves:
        return phrase("You can send {turns}.", turns=one_of(f"`{turn}`" for turn in legal_turns(state)))
    squares = destinations(state)
    best = min(squares, key=lambda s: state.game.board.distance[state.game.board.resting_place(s)])
    return sentences(phrase("You can move to {squares}.", squares=one_of(squares)), _such_as(_example(state, best)))


def what_can_follow(state: State, square: str) -> Phrase:
    assert state.card is not None
    turns = turns_with_move(state, square)
    if turns == [Move(square)]:
        return phrase("Nothing can follow that move, so send just `move {square}`.", square=square)
    if state.card.action == "obstruct":
        anywhere = phrase("After that move you can put a bead on any square with no token or bead.")
        return sentences(anywhere, _such_as(_example(state, square)))
    choices = (
        # Translators: one of the {choices} in "After that move you can hinder {choices}."
        phrase("{player} to {squares}", player=rival, squares=one_of(in_order(ends)))
        for rival, ends in hinders(own_move(state, square)[1]).items()
    )
    whom = phrase("After that move you can hinder {choices}.", choices=joined(choices, "; "))
    return sentences(whom, _such_as(turns[0]))


def _example(state: State, square: str) -> Move:
    return Move(PLANE) if square == PLANE else greedy_action(own_move(state, square)[1], square, 0)


def _such_as(turn: Move) -> Phrase:
    return phrase("For example: `{turn}`.", turn=str(turn))


def wrong_card(state: State) -> Illegal:
    assert state.card is not None
    reason = phrase('That is not what your card allows: it says "{card}".', card=state.card.title)
    return Illegal(sentences(reason, what_would_work(state)))


def incomplete(state: State, square: str) -> Incomplete:
    assert state.card is not None
    if state.card.action == "hinder":
        reason = phrase("That is half a turn, so nothing was played: your card also makes you hinder.")
    else:
        reason = phrase("That is half a turn, so nothing was played: your card also makes you obstruct.")
    return Incomplete(sentences(reason, what_can_follow(state, square)), square)


def why_not_move(state: State, square: str) -> Phrase | None:
    """One plain sentence, or None if the card in hand can move there."""
    if square in destinations(state) or (square == RAMP_START and state.board.exit in destinations(state)):
        return None
    # Translators: each {reason} is a whole clause, from engine/reasons.py.
    return phrase("You cannot move to {square}: {reason}.", square=square, reason=reasons.against_move(state, square))


def bad_move(state: State, square: str) -> Illegal:
    return Illegal(sentences(why_not_move(state, square) or "", what_would_work(state)))


def why_not_hinder(moved: State, victim: str, square: str | None = None) -> Phrase | None:
    """After the move: one plain sentence, or None if `victim` can be sent there, or with no square, anywhere."""
    ends = hinders(moved).get(victim, ())
    if square in ends or (ends and square is None):
        return None
    if victim == moved.player:
        return phrase("You cannot hinder yourself.")
    reason = reasons.out_of_reach(moved, victim)
    if reason or square is None:
        reason = reason or reasons.against_any_hinder(moved, victim)
        return phrase("You cannot hinder {player}: {reason}.", player=victim, reason=reason)
    reason = reasons.against_hinder(moved, victim, square)
    return phrase("You cannot hinder {player} to {square}: {reason}.", player=victim, square=square, reason=reason)


def bad_hinder(state: State, turn: Move, moved: State) -> Illegal:
    assert turn.to is not None and turn.hinder is not None
    return Illegal(sentences(why_not_hinder(moved, turn.hinder, turn.hinder_to) or "", what_can_follow(state, turn.to)))


def why_not_obstruct(moved: State, square: str) -> Phrase | None:
    """After the move: one plain sentence, or None if a bead can go there."""
    reason = reasons.against_bead(moved, square)
    return reason and phrase("You cannot obstruct {square}: {reason}.", square=square, reason=reason)


def bad_obstruct(state: State, turn: Move, moved: State) -> Illegal:
    assert turn.to is not None and turn.obstruct is not None
    return Illegal(sentences(why_not_obstruct(moved, turn.obstruct) or "", what_can_follow(state, turn.to)))
