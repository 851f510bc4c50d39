"""The reducers: apply an event to a state. They check no rule, so a rule's fix breaks no old game."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from engine import events as e
from engine.cards import card_named
from engine.state import Shuffle, State


def _deck_shuffled(state: State, event: e.DeckShuffled) -> State:
    undrawn = tuple(state.undrawn().elements()) if state.drawn else state.game.cards
    return replace(state, shuffle=Shuffle(event.commitment, undrawn, state.turn))


def _card_drawn(state: State, event: e.CardDrawn) -> State:
    card, drawn = card_named(event.card), state.drawn
    this_one = (card.name,)
    drawn = this_one if len(drawn) == len(state.game.cards) else drawn + this_one
    return replace(state, turn=state.turn + 1, card=card, drawn=drawn)


def _turn_played(state: State, _: e.TurnPlayed) -> State:
    return replace(state, card=None)


def _token_moved(state: State, event: e.TokenMoved) -> State:
    players, tokens = state.game.players, [*state.tokens]
    tokens[players.index(event.player)] = event.to
    beads = state.beads - {event.to} if event.bead else state.beads
    for bump in event.bumps:
        tokens[players.index(bump.player)] = bump.to
        if bump.bead:
            beads -= {bump.to}
    return replace(state, tokens=tuple(tokens), beads=beads)


def _tokens_switched(state: State, event: e.TokensSwitched) -> State:
    tokens = list(state.tokens)
    tokens[state.game.players.index(event.player)] = event.to
    tokens[state.game.players.index(event.other)] = event.origin
    return replace(state, tokens=tuple(tokens))


def _bead_placed(state: State, event: e.BeadPlaced) -> State:
    return replace(state, beads=state.beads | {event.square})


def _game_won(state: State, event: e.GameWon) -> State:
    return replace(state, winner=event.player)


def _game_called_off(state: State, _: e.GameCalledOff) -> State:
    return replace(state, called_off=True)


REDUCERS: dict[type, Callable[[State, Any], State]] = {
    e.DeckShuffled: _deck_shuffled,
    e.CardDrawn: _card_drawn,
    e.TurnPlayed: _turn_played,
    e.TokenMoved: _token_moved,
    e.TokensSwitched: _tokens_switched,
    e.BeadPlaced: _bead_placed,
    e.GameWon: _game_won,
    e.GameCalledOff: _game_called_off,
}


def evolve(state: State, event: e.GameEvent) -> State:
    return REDUCERS[type(event)](state, event)


def evolve_all(state: State, events: Iterable[e.GameEvent]) -> State:
    for event in events:
        state = REDUCERS[type(event)](state, event)
    return state
