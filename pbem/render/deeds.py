"""What one turn did, told to one reader: all of it, its gist, or only what it did to them."""

from collections.abc import Iterator
from itertools import takewhile

from engine import events as g
from engine.board import PLANE, START
from engine.explain import IN_THE_WAY
from engine.phrases import Phrase, phrase, plural, sentences
from engine.routes import within_moves
from engine.state import State
from pbem.log.entries import Entry
from pbem.log.lineage import ancestry
from pbem.render.sentences import card_title, quoted_talk
from pbem.table.history import History


def effects_of(history: History, turn: Entry) -> Iterator[g.Effect]:
    seq = turn.seq
    while seq < history.seq and isinstance(event := history.entries[seq].event, g.Effect):
        yield event
        seq += 1


def deeds(history: History, entry: Entry, you: str | None) -> Phrase:
    """All that a turn did, from "Bob drew" on."""
    turn, effects = entry.event, list(effects_of(history, entry))
    assert isinstance(turn, g.TurnPlayed)
    told = [_draw(turn, effects, turn.player == you)]
    for seq, effect in enumerate(effects, entry.seq + 1):
        told += _effect(history.positions[seq - 1], turn.player, effect, you)
    if not effects:
        told.append(phrase("There was no swap.") if turn.play else phrase("Nothing happened."))
    return sentences(*told)


def gist(history: History, entry: Entry) -> Phrase:
    """Somebody else's turn, in a line on a phone."""
    turn, effects = entry.event, list(effects_of(history, entry))
    assert isinstance(turn, g.TurnPlayed)
    player, to = turn.player, history.positions[entry.seq + len(effects) - 1].square_of(turn.player)
    match effects:
        case [*_, g.GameWon()]:
            return phrase("{player} got the last seat on the plane, and won.", player=player)
        case [*_, g.TokenMoved(other, "hinder")]:
            return phrase("{player} moved to {to}, and sent {other} back.", player=player, to=to, other=other)
        case [*_, g.BeadPlaced(_, square)]:
            return phrase("{player} moved to {to}, and put a bead on {square}.", player=player, to=to, square=square)
        case [g.TokenMoved(why="move"), *_]:
            return phrase("{player} moved to {to}.", player=player, to=to)
        case [g.TokensSwitched(_, other)]:
            return phrase("{player} swapped places with {other}.", player=player, other=other)
    return _draw(turn, effects, yours=False)


def hits(history: History, entry: Entry, you: str, talk: str = "") -> Phrase | None:
    """What a turn did to the reader that they did not choose. `talk` is what its player said with it."""
    turn = entry.event
    assert isinstance(turn, g.TurnPlayed)
    if turn.player == you and turn.play:
        return None
    player, told = turn.player, list[str]()
    for seq, effect in enumerate(effects_of(history, entry), entry.seq + 1):
        after = history.positions[seq - 1]
        match effect:
            case g.TokensSwitched() if player == you:
                return deeds(history, entry, you) if was_moved(history, entry, you) else None
            case g.TokenMoved(why="back"):
                told = [_sent_back_by_card(turn, after, you)] if was_moved(history, entry, you) else []
            case g.TokenMoved(victim, "hinder") if victim == you:
                told.append(_hindered(after, player, effect, talk))
                talk = "" if effect.to != START else talk
            case g.TokenMoved(bumps=bumps):
                ends = (bump.to for bump in bumps if bump.player == you)
                told += (phrase("{player} bumped you back to {to}.", player=player, to=to) for to in ends)
            case g.TokensSwitched(other=other) if other == you:
                told.append(_swapped(after, effect))
            case g.BeadPlaced(_, square) if _in_the_way(after, square, you) and not _spared(history, seq, square, you):
                told.append(phrase("{player} put a bead in your way, on {square}.", player=player, square=square))
    if told and talk:
        told.append(phrase("{player} said: {talk}", player=player, talk=quoted_talk(talk)))
    return sentences(*told) or None


def was_moved(history: History, turn: Entry, player: str) -> bool:
    last = turn.seq + sum(1 for _ in effects_of(history, turn))
    return history.positions[turn.seq - 1].square_of(player) != history.positions[last - 1].square_of(player)


def _draw(turn: g.TurnPlayed, effects: list[g.Effect], yours: bool) -> Phrase:
    player, card = turn.player, card_title(turn.card)
    match effects:
        case [g.TokenMoved(why="move", to=to), *_] if to != PLANE:
            if yours:
                return phrase('You drew "{card}" and moved to {to}.', card=card, to=to)
            return phrase('{player} drew "{card}" and moved to {to}.', player=player, card=card, to=to)
    if yours:
        return phrase('You drew "{card}".', card=card)
    return phrase('{player} drew "{card}".', player=player, card=card)


def _effect(after: State, player: str, effect: g.Effect, you: str | None) -> Iterator[Phrase]:
    """`player` is whose turn it is."""
    match effect:
        case g.TokenMoved():
            yield from _landing(after, player, effect, you)
        case g.TokensSwitched(_, other) if other == you:
            yield _swapped(after, effect)
        case g.TokensSwitched(_, other, _, to) if player == you:
            yield phrase("You swapped places with {other}, and went to {to}.", other=other, to=to)
        case g.TokensSwitched(_, other, _, to):
            yield phrase("{player} swapped places with {other}, and went to {to}.", player=player, other=other, to=to)
        case g.BeadPlaced(_, square) if player == you:
            yield phrase("You put a bead on {square}.", square=square)
        case g.BeadPlaced(_, square) if you and _in_the_way(after, square, you):
            yield phrase("{player} put a bead in your way, on {square}.", player=player, square=square)
        case g.BeadPlaced(_, square):
            yield phrase("{player} put a bead on {square}.", player=player, square=square)
        case g.GameWon() if player == you:
            yield phrase("You got the last seat on the plane, and won.")
        case g.GameWon():
            yield phrase("{player} got the last seat on the plane, and won.", player=player)


def _landing(after: State, player: str, moved: g.TokenMoved, you: str | None) -> Iterator[Phrase]:
    to, yours = moved.to, moved.player == you
    match moved.why:
        case "ramp":
            yield phrase("The ramp led on to {to}.", to=to)
        case "hinder" if yours:
            yield _hindered(after, player, moved)
        case "hinder" if player == you:
            yield phrase("You sent {other} back to {to}.", other=moved.player, to=to)
        case "hinder":
            yield phrase("{player} sent {other} back to {to}.", player=player, other=moved.player, to=to)
        case "back" if yours:
            yield phrase("You went back to {to}.", to=to)
        case "back":
            yield phrase("{player} went back to {to}.", player=moved.player, to=to)
    if moved.bead:
        yield phrase("That used up the bead on {square}.", square=to)
    for bump in moved.bumps:
        if bump.player == you:
            yield phrase("That bumped you back to {to}.", to=bump.to)
        else:
            yield phrase("That bumped {player} back to {to}.", player=bump.player, to=bump.to)
        if bump.bead:
            yield phrase("That used up the bead on {square}.", square=bump.to)


def _hindered(game: State, player: str, moved: g.TokenMoved, talk: str = "") -> Phrase:
    if moved.to == START:  # it counts as farther than every square, so a figure would mislead
        return phrase("{player} sent you back to {to}.", player=player, to=START)
    lost = game.board.distance[moved.to] - game.board.distance[moved.origin]
    if talk:
        return plural(
            "{player} sent you back {count} square, and said: {talk}",
            "{player} sent you back {count} squares, and said: {talk}",
            lost,
            player=player,
            talk=quoted_talk(talk),
        )
    return plural(
        "{player} sent you back {count} square.", "{player} sent you back {count} squares.", lost, player=player
    )


def _sent_back_by_card(turn: g.TurnPlayed, after: State, you: str) -> Phrase:
    card, to = card_title(turn.card), after.square_of(you)
    if turn.player == you:
        return sentences(phrase('You drew "{card}".', card=card), phrase("You went back to {to}.", to=to))
    return phrase('{player} drew "{card}", which sent you back to {to}.', player=turn.player, card=card, to=to)


def _swapped(game: State, swap: g.TokensSwitched) -> Phrase:
    lost = game.board.distance[swap.origin] - game.board.distance[swap.to]
    if lost > 0:
        return plural(
            "{player} swapped places with you, which cost you {count} square.",
            "{player} swapped places with you, which cost you {count} squares.",
            lost,
            player=swap.player,
        )
    return plural(
        "{player} had to swap places with you, which won you {count} square.",
        "{player} had to swap places with you, which won you {count} squares.",
        -lost,
        player=swap.player,
    )


def _spared(history: History, placed: int, bead: str, player: str) -> bool:
    """Whether the bead of event `placed` has gone without stopping a move of this player's."""
    later = [entry.event for entry in takewhile(lambda entry: entry.seq > placed, ancestry(history, history.seq))]
    for event in reversed(later):
        if isinstance(event, g.TokenMoved) and bead in (event.to, *(bump.to for bump in event.bumps)):
            return (event.player, event.why, event.to) != (player, "move", bead)
    return False


def _in_the_way(game: State, bead: str, player: str) -> bool:
    ahead = game.board.distance[bead] < game.distance_of(player)
    return ahead and any(bead in within_moves(game.board, game.square_of(player), n + 1) for n in range(IN_THE_WAY))
