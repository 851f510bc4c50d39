"""The rules: turn a command into events, or refuse it."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from engine import choices, refusals
from engine.board import PLANE, RAMP_START
from engine.cards import Kind, card_named
from engine.commands import CallOff, Command, Draw, Move, Play, PlayForced, ShuffleDeck, Stay, Switch, Turn
from engine.errors import Ambiguous, Illegal, OutOfTurn, counted
from engine.events import (
    BeadPlaced,
    CardDrawn,
    DeckShuffled,
    Effect,
    GameCalledOff,
    GameEvent,
    GameWon,
    TokensSwitched,
    TurnPlayed,
)
from engine.evolve import evolve
from engine.landing import land, own_move
from engine.phrases import Phrase, all_of, phrase, sentences
from engine.routes import hinder_ends, walk_back
from engine.state import State


def decide(state: State, command: Command) -> list[GameEvent]:
    require_unfinished(state)
    match command:
        case Play(player, turn):
            require_turn(state, player)
            whole, effects = resolve(state, turn)
            return [_played(state, str(whole)), *effects]
        case Draw(card):
            return [_draw(state, card)]
        case PlayForced():
            return _forced(state)
        case ShuffleDeck(commitment, chosen_by_host):
            return [DeckShuffled(commitment, chosen_by_host)]
        case CallOff():
            return [GameCalledOff()]


def require_unfinished(state: State) -> None:
    if state.winner:
        raise OutOfTurn(phrase("The game is over: {player} won.", player=state.winner))
    if state.called_off:
        raise OutOfTurn(phrase("The game is over: the host called it off."))


def require_turn(state: State, player: str) -> None:
    require_unfinished(state)
    if player != state.player:
        whose = phrase("It is {holder}'s turn, not {player}'s.", holder=state.player, player=player)
        raise OutOfTurn(sentences(whose, phrase("Nothing was played.")))
    if not choices.has_choice(state):
        raise Illegal(phrase("{player} holds no card that leaves a choice.", player=player))


def resolve(state: State, turn: Turn) -> tuple[Turn, list[Effect]]:
    """The card holder's turn with nothing left out, and what it does."""
    assert state.card is not None
    if isinstance(turn, Move) != state.card.moves:
        raise refusals.wrong_card(state)
    return _move(state, turn) if isinstance(turn, Move) else _switch(state, turn)


def _played(state: State, play: str | None) -> TurnPlayed:
    assert state.card is not None
    return TurnPlayed(state.player, state.card.name, play)


def _draw(state: State, name: str) -> CardDrawn:
    if state.card is not None:
        raise Illegal(f"{state.player} has yet to play the card in hand.")
    card, cards = card_named(name), state.game.cards
    copies = cards.count(card.name)
    if not copies:
        raise Illegal(f'The deck has no "{name}" card.')
    if len(state.drawn) < len(cards) and state.drawn.count(card.name) == copies:
        raise Illegal(f'"{name}" is drawn too often: the deck holds it {counted(copies, "time")}.')
    return CardDrawn(state.player, card.name)


def _move(state: State, turn: Move) -> tuple[Turn, list[Effect]]:
    assert state.card is not None
    if turn.to is None:
        raise Ambiguous(_advised(state, phrase("That is only the second half: the move comes first.")))
    square = (state.game.board.exit or turn.to) if turn.to == RAMP_START else turn.to
    if square not in choices.destinations(state):
        raise refusals.bad_move(state, turn.to)
    landings, moved = own_move(state, square)
    if square == PLANE:
        return Move(PLANE), [*landings, GameWon(state.player)]
    if turn.obstruct if state.card.action == "hinder" else turn.hinder:
        raise refusals.wrong_card(state)
    turn = replace(turn, to=square)
    if turn.hinder:
        ends = hinder_ends(state.game.board, moved.square_of(turn.hinder), state.card.hinder, moved.beads)
        end = turn.hinder_to or next(iter(ends), "")
        if turn.hinder == state.player or end not in ends:
            raise refusals.bad_hinder(state, turn, moved)
        return replace(turn, hinder_to=end), [*landings, land(moved, turn.hinder, end, "hinder")]
    if turn.obstruct:
        taken = turn.obstruct in moved.beads or turn.obstruct in moved.tokens
        if taken or turn.obstruct not in state.game.board.open:
            raise refusals.bad_obstruct(state, turn, moved)
        return turn, [*landings, BeadPlaced(state.player, turn.obstruct)]
    if choices.hinders(moved) if state.card.action == "hinder" else choices.free_squares(moved):
        raise refusals.incomplete(state, square)
    return turn, [*landings]


def _switch(state: State, turn: Switch | Stay) -> tuple[Turn, list[Effect]]:
    assert state.card is not None
    candidates, place = choices.switch_candidates(state), state.card.kind
    if isinstance(turn, Stay):
        if place == "last":
            raise Illegal(_advised(state, phrase("You cannot stay: a switch with last is compulsory.")))
        return turn, []
    if turn.other is None and len(candidates) > 1:
        tied = all_of(candidates)
        if place == "first":
            raise Ambiguous(_advised(state, phrase("Switch with whom? {players} share first place.", players=tied)))
        raise Ambiguous(_advised(state, phrase("Switch with whom? {players} share last place.", players=tied)))
    other = turn.other or candidates[0]
    if other not in candidates:
        if place == "first":
            raise Illegal(_advised(state, phrase("{player} is not in first place.", player=other)))
        raise Illegal(_advised(state, phrase("{player} is not in last place.", player=other)))
    return Switch(other), [_switched(state, other)]


def _advised(state: State, reason: Phrase) -> Phrase:
    return sentences(reason, refusals.what_would_work(state))


def _switched(state: State, other: str) -> TokensSwitched:
    return TokensSwitched(state.player, other, state.square_of(state.player), state.square_of(other))


def _forced(state: State) -> list[GameEvent]:
    if state.card is None or choices.has_choice(state):
        raise Illegal(f"The card does not play itself: the game is waiting for {state.player}.")
    return [_played(state, None), *AUTOMATIC[state.card.kind](state)]


def _only_switch(state: State) -> Iterator[Effect]:
    return (_switched(state, other) for other in choices.switch_candidates(state))


def _everyone_back(state: State) -> Iterator[Effect]:
    assert state.card is not None
    steps, players, seat = state.card.steps, state.game.players, state.seat
    for player in players[seat:] + players[:seat]:
        origin = state.square_of(player)
        end = walk_back(state.game.board, origin, steps, state.beads)
        if end != origin:
            landing = land(state, player, end, "back")
            yield landing
            state = evolve(state, landing)


# What a card with no move does when it leaves no choice.
AUTOMATIC: dict[Kind, Callable[[State], Iterator[Effect]]] = {
    "back": _everyone_back,
    "first": _only_switch,
    "last": _only_switch,
}
