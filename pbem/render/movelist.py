"""The legal turns, grouped for people: an obstruct card has hundreds."""

from engine import choices
from engine.board import PLANE, RAMP_START, in_order
from engine.errors import counted, listed
from engine.landing import own_move
from engine.state import State
from pbem.render.position import headline
from pbem.render.screen import wrapped
from pbem.table.history import History


def move_list(history: History) -> str:
    game = history.position
    lines: list[str] = [headline(history)]
    if squares := choices.destinations(game):
        for square in squares:
            lines += ["", *_one_move(game, square)]
    else:
        lines += [f"  {turn}" for turn in choices.legal_turns(game)]
    return "\n".join(wrapped(lines, "      "))


def _one_move(game: State, square: str) -> list[str]:
    assert game.card is not None
    if square == PLANE:
        return ["move PLANE  (wins the game)"]
    landings, moved = own_move(game, square)
    notes = [f"takes the ramp to {RAMP_START}"] if len(landings) > 1 else []
    if landings[0].bead:
        notes.append("stops on the bead")
    notes += [f"bumps {bump.player} to {bump.to}" for landing in landings for bump in landing.bumps]
    notes.append(f"{moved.distance_of(game.player)} to go")
    if game.card.action == "hinder":
        actions = [f"hinder {who} {listed(in_order(ends), limit=200)}" for who, ends in choices.hinders(moved).items()]
    else:
        free = choices.free_squares(moved)
        taken = listed(in_order(game.board.open - free), "and", limit=200)
        actions = [f"obstruct any of {counted(len(free), 'square')}: all but {taken}"] if free else []
    return [f"move {square}  ({', '.join(notes)})", *(f"  {a}" for a in actions or ["and nothing can follow"])]
