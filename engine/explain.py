"""A card and a turn, in words for the player who holds the card."""

from collections.abc import Iterator

from engine.board import START
from engine.cards import in_steps
from engine.choices import destinations, has_choice, switch_candidates
from engine.commands import Turn
from engine.decide import resolve
from engine.errors import listed
from engine.events import BeadPlaced, Effect, TokenMoved, TokensSwitched, Why
from engine.evolve import evolve_all
from engine.phrases import Phrase, all_of, one_of, phrase, sentences
from engine.routes import move_ends, within_moves
from engine.state import State

IN_THE_WAY = 3  # steps ahead of a token


def card_help(state: State) -> Phrase:
    """How to play the card in hand, for somebody who has never seen it."""
    card = state.card
    if card is None or state.over:
        return Phrase("")
    if not has_choice(state):
        return phrase("It leaves no choice.")
    if card.moves:
        return sentences(*_move_help(state, card.steps), *_action_help(state))
    if card.kind not in ("first", "last"):
        return card.meaning
    players = one_of(switch_candidates(state))
    if card.kind == "first":
        return phrase("You may swap squares with {players}, in first place, or keep your own.", players=players)
    return phrase("You must swap squares with {players}, in last place.", players=players)


def _move_help(state: State, steps: int) -> Iterator[Phrase]:
    squares, board = destinations(state), state.board
    yield phrase(
        "Take exactly {steps}, forward or sideways, to {squares}.", steps=in_steps(steps), squares=one_of(squares)
    )
    if board.exit in squares and board.exit and board.ramp_joins:
        yield phrase(
            "Ending on {exit} takes the ramp, which joins at {square}.", exit=board.exit, square=board.ramp_joins
        )
        if board.sheltered:
            # Translators: "it" is the ramp.
            yield phrase("Nobody on it can be hindered.")


def _action_help(state: State) -> Iterator[Phrase]:
    assert state.card is not None
    if state.card.action == "obstruct":
        yield phrase("Then put a bead on any free square: it stops the first token that enters it.")
        return
    push = in_steps(state.card.hinder)
    yield phrase("Then push a rival {push} away from the plane, unless nobody can be pushed.", push=push)
    if safe := [p for p in state.players if p != state.player and state.board.shelters(state.square_of(p))]:
        yield phrase("The ramp shelters {players}.", players=all_of(safe))


def outcome_of(state: State, turn: Turn, ranked: bool = True) -> str:
    """An option's `why` in JSON, which stays English: players read labels.py. Unless `ranked`, it judges nothing.

    Every figure compares the position before the turn with the one after all of it, bumps included.
    """
    effects = resolve(state, turn)[1]
    after = evolve_all(state, effects)
    if after.winner:
        return "wins the game" if ranked else "reaches the plane"
    if not effects:
        return "keeps your square"
    return ", ".join([*_to_self(state, after, effects, ranked), *_to_others(state, after, effects, ranked)])


def landing_of(effects: list[Effect], why: Why) -> TokenMoved | None:
    return next((effect for effect in effects if isinstance(effect, TokenMoved) and effect.why == why), None)


def _to_self(state: State, after: State, effects: list[Effect], ranked: bool) -> Iterator[str]:
    """A gain that is not the card's number comes with its cause."""
    assert state.card is not None
    me, move, hinder = state.player, landing_of(effects, "move"), landing_of(effects, "hinder")
    if ramp := landing_of(effects, "ramp"):
        yield "takes the sheltered ramp" if state.board.sheltered else "takes the ramp"
    gain = state.distance_of(me) - after.distance_of(me)
    words = f"gains {gain}" if gain > 0 else f"loses {-gain}" if gain else "gains nothing"
    # START counts as farther than every square, so a gain from there could be more than the steps taken.
    from_start = move is not None and move.origin == START
    if not ranked:
        words = f"puts you on {after.square_of(me)}"
    elif from_start:
        words = f"leaves you {after.distance_of(me)} to go"
    if hinder and any(bump.player == me for bump in hinder.bumps):
        yield f"{words} (your own hinder bumps you back)"
    elif ramp:
        return
    elif move is None or from_start or not ranked or gain == state.card.steps:
        yield words
    elif move.to in move_ends(state.board, move.origin, state.card.steps, state.beads - {move.to}):
        yield f"{words} (a detour)"
    else:
        yield f"{words} (a bead stops you)"


def _to_others(state: State, after: State, effects: list[Effect], ranked: bool) -> Iterator[str]:
    bumps = (bump.player for effect in effects if isinstance(effect, TokenMoved) for bump in effect.bumps)
    bumped = [player for player in dict.fromkeys(bumps) if player != state.player]
    last = effects[-1]
    if isinstance(last, TokenMoved) and last.why == "hinder":
        victim = last.player
        lost = after.distance_of(victim) - state.distance_of(victim)
        if not ranked or lost <= 0 or last.to == START:
            yield f"sends {victim} to {last.to}"
        else:
            off_ramp = " (off the ramp)" if last.origin in state.board.ramp and last.to not in state.board.ramp else ""
            yield f"sends {_called(state, victim)} back {lost}{' with a bump' if victim in bumped else ''}{off_ramp}"
        bumped = [player for player in bumped if player != victim]
    if bumped:
        yield f"bumps {listed(bumped, 'and')}"
    if isinstance(last, TokensSwitched):
        yield f"sends {last.other} to {last.origin}"
    elif isinstance(last, BeadPlaced):
        yield _bead_purpose(state, after, last.square) if ranked else f"puts a bead on {last.square}"


def sole_leader(state: State) -> str | None:
    distances = [*map(state.board.distance.__getitem__, state.tokens)]
    least = min(distances)
    return state.players[distances.index(least)] if distances.count(least) == 1 else None


def _called(state: State, player: str) -> str:
    return "the leader" if sole_leader(state) == player else player


def _rivals_near(after: State, me: str, square: str) -> list[str]:
    """Those who could soon step on the square: the nearest to it first, and of those the best placed."""
    rivals = sorted((player for player in after.players if player != me), key=after.distance_of)
    return [
        rival
        for steps in range(1, IN_THE_WAY + 1)
        for rival in rivals
        if square in within_moves(after.board, after.square_of(rival), steps)
    ]


def blocked_by(after: State, me: str, bead: str) -> str | None:
    """The rival whose way to the plane a bead is in."""
    distance = after.board.distance[bead]
    return next((rival for rival in _rivals_near(after, me, bead) if distance < after.distance_of(rival)), None)


def guards(after: State, me: str, bead: str) -> bool:
    """A bead at one's back cuts a hinder short."""
    return bead in after.board.homeward[after.square_of(me)][:1]


def _bead_purpose(state: State, after: State, square: str) -> str:
    if rival := blocked_by(after, state.player, square):
        return f"puts a bead in {_called(state, rival)}'s way"
    if near := _rivals_near(after, state.player, square):
        return f"puts a bead near {near[-1]}"
    return "puts a bead at your back" if guards(after, state.player, square) else "leaves a bead for later"
