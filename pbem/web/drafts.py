"""A turn as it is tapped. The script sends the words so far and a square, and shows what comes back."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine import refusals
from engine.board import PLANE, RAMP_START, in_order
from engine.choices import destinations, free_squares, hinders, legal_turns, turns_with_move
from engine.commands import Move, Option, Stay, Switch, Turn
from engine.decide import resolve
from engine.errors import Illegal
from engine.events import Effect
from engine.evolve import evolve_all
from engine.explain import card_help
from engine.labels import option_labels, turn_label
from engine.landing import own_move
from engine.phrases import Phrase, phrase, plural, sentences
from engine.state import State
from pbem.render import drawing


class Button(Struct, frozen=True):
    words: str  # the draft that it leads to
    label: Phrase
    detail: str


class Draft(Struct):
    """A turn, or the beginning of one, and what may be tapped next."""

    words: str
    prompt: str
    pieces: dict[str, list[str]]  # as they would stand
    steps: list[drawing.Step] = []  # that lead there
    lit: Sequence[str] = ()
    marks: dict[str, str] = {}
    buttons: list[Button] | None = None  # in place of the suggestions
    back: str | None = None  # the words of the step before
    whole: bool = False
    refusal: str | None = None  # why the last tap changed nothing


def suggested(game: State, options: Sequence[Option], hints: bool) -> list[Button]:
    """For a card with no move, every turn there is."""
    assert game.card is not None
    if not game.card.moves:
        return [Button(str(turn), turn_label(game, turn, hints), str(turn)) for turn in legal_turns(game)]
    labels = option_labels(game, options, hints)
    return [Button(option.turn, label, option.turn) for option, label in zip(options, labels, strict=True)]


def draft_of(game: State, chosen: Turn | None, hints: bool) -> Draft:
    """Raises Refused unless some legal turn begins so."""
    assert game.card is not None
    if chosen is None:
        return _first_step(game)
    if isinstance(chosen, Move) and chosen.to not in destinations(game):
        raise (
            refusals.wrong_card(game)
            if chosen.to is None or not game.card.moves
            else refusals.bad_move(game, chosen.to)
        )
    if isinstance(chosen, Move) and not (chosen.hinder_to or chosen.obstruct):
        assert chosen.to is not None
        if game.card.action == "hinder" and chosen.hinder:
            return _where_to_send(game, chosen.to, chosen.hinder)
        if not chosen.hinder and turns_with_move(game, chosen.to) != [chosen]:
            return _after_move(game, chosen.to)
    turn, effects = resolve(game, chosen)
    # Translators: the field is a button's label, such as "Take the lead, and block Bob".
    draft, aside = _showing(game, turn, effects, phrase("{turn}.", turn=turn_label(game, turn, hints))), ""
    draft.whole = True
    if isinstance(turn, Move) and (last := turn.hinder_to or turn.obstruct):
        before = draft_of(game, replace(turn, hinder_to=None, obstruct=None), hints)
        draft.back, draft.marks = before.words, {**before.marks, last: "2"}
    elif turn != Move(PLANE) and isinstance(turn, Move):
        hinder = game.card.action == "hinder"
        aside = phrase("No rival can be pushed back.") if hinder else phrase("No square is free for a bead.")
    draft.prompt = sentences(draft.prompt, aside, phrase("Now press Play."))
    return draft


def _first_step(game: State) -> Draft:
    assert game.card is not None
    board, squares = game.board, destinations(game)
    if not game.card.moves:
        rivals = [game.square_of(turn.other) for turn in legal_turns(game) if isinstance(turn, Switch) and turn.other]
        return Draft("", card_help(game), drawing.pieces(game), lit=list(dict.fromkeys(rivals)))
    ramp = phrase("{square} takes the ramp.", square=board.exit) if board.exit in squares else ""
    move = plural("Tap a lit square to move {count} step.", "Tap a lit square to move {count} steps.", game.card.steps)
    prompt = sentences(move, _what_follows(game), ramp)
    return Draft("", prompt, drawing.pieces(game), lit=sorted(squares, key=board.distance.__getitem__))


def _what_follows(game: State) -> Phrase:
    assert game.card is not None
    if PLANE in (squares := destinations(game)):
        return phrase("You can reach the PLANE, and win.")
    if game.card.action == "obstruct":
        return phrase("Then you put a bead in somebody's way.")
    if any(hinders(own_move(game, square)[1]) for square in squares):
        return phrase("Then you push a rival back.")
    return phrase("No rival can be pushed back.")


def _showing(game: State, turn: Turn, effects: Sequence[Effect], prompt: str) -> Draft:
    pieces, steps = drawing.pieces(evolve_all(game, effects)), drawing.steps(game.players, effects)
    marks = {turn.to: "1"} if isinstance(turn, Move) and turn.to else {}
    return Draft(str(turn), prompt, pieces, steps, marks=marks, back="")


def _after_move(game: State, square: str) -> Draft:
    assert game.card is not None
    landings, moved = own_move(game, square)
    bumps = [bump for landing in landings for bump in landing.bumps]
    bumped = [phrase("{player} is bumped to {square}.", player=bump.player, square=bump.to) for bump in bumps]
    if len(landings) > 1:
        here = phrase("You take the ramp to {square}.", square=RAMP_START)
    else:
        here = phrase("You move to {square}.", square=square)
    draft = _showing(game, Move(square), landings, sentences(here, *bumped))
    if game.card.action == "obstruct":
        draft.prompt = sentences(draft.prompt, phrase("Now tap a free square for your bead."))
        own = moved.square_of(game.player)
        draft.lit = sorted(in_order(free_squares(moved)), key=lambda free: _gap(game, own, free))
        return draft
    draft.prompt = sentences(draft.prompt, phrase("Now tap a rival to hinder."))
    draft.lit = [moved.square_of(rival) for rival in hinders(moved)]
    draft.buttons = [
        Button(str(Move(square, rival)), phrase("Hinder {player}", player=rival), moved.square_of(rival))
        for rival in hinders(moved)
    ]
    return draft


def _gap(game: State, one: str, other: str) -> int:
    """The view follows the first lit squares, so the nearest come first."""
    return abs(game.board.distance[one] - game.board.distance[other])


def _where_to_send(game: State, square: str, victim: str) -> Draft:
    draft, moved = _after_move(game, square), own_move(game, square)[1]
    if why := refusals.why_not_hinder(moved, victim):
        raise Illegal(why)
    draft.back, draft.words = draft.words, str(Move(square, victim))
    draft.prompt = phrase("Tap a lit square to send {player} there.", player=victim)
    draft.lit = hinders(moved)[victim]
    draft.marks[moved.square_of(victim)] = ""
    return draft


def tap(game: State, chosen: Turn | None, square: str, token: str | None = None) -> Turn:
    """What a tap makes of a legal draft, or Illegal with the reason. `token` tells apart players who share START."""
    assert game.card is not None
    if not game.card.moves:
        return _tap_to_switch(game, chosen, square, token)
    if not (isinstance(chosen, Move) and chosen.to):
        return _tap_to_move(game, square)
    moved = own_move(game, chosen.to)[1]
    if chosen.hinder and not refusals.why_not_hinder(moved, chosen.hinder, square):
        return replace(chosen, hinder_to=square)
    if square == moved.square_of(game.player):
        return chosen  # a slow double tap
    if turns_with_move(game, chosen.to) == [Move(chosen.to)]:
        return _tap_to_move(game, square)
    if game.card.action == "obstruct":
        if why := refusals.why_not_obstruct(moved, square):
            raise Illegal(why)
        return replace(chosen, obstruct=square)
    return _tap_to_hinder(game, moved, chosen, square)


def _tap_to_move(game: State, square: str) -> Move:
    if why := refusals.why_not_move(game, square):
        raise Illegal(why)
    return Move(square if square in destinations(game) else game.board.exit)


def _tap_to_hinder(game: State, moved: State, chosen: Move, square: str) -> Move:
    rival = next((player for player in game.players if moved.square_of(player) == square), None)
    if rival and not (why := refusals.why_not_hinder(moved, rival)):
        return Move(chosen.to, rival)
    if chosen.hinder:
        raise Illegal(refusals.why_not_hinder(moved, chosen.hinder, square))
    if square in destinations(game):
        return Move(square)
    raise Illegal(why if rival else phrase("Nobody stands on {square}. Tap a rival on a lit square.", square=square))


def _tap_to_switch(game: State, chosen: Turn | None, square: str, token: str | None) -> Turn:
    """A tap means the token that is drawn there, and a preview has moved two of them."""
    shown = evolve_all(game, resolve(game, chosen)[1]) if chosen else game
    turns = {(turn.other if isinstance(turn, Switch) else None) or game.player: turn for turn in legal_turns(game)}
    if chosen:
        turns.setdefault(game.player, chosen)
    if here := [player for player in turns if shown.square_of(player) == square]:
        return turns[token if token and token in here else here[0]]
    stay = phrase("To stay, tap your own token.") if Stay() in legal_turns(game) else ""
    raise Illegal(sentences(phrase("You cannot go to {square}.", square=square), card_help(game), stay))
