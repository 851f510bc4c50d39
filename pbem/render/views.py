"""A game as programs see it: the objects behind the Python API and `--json`."""

from collections.abc import Iterator
from typing import Any

import msgspec

from engine.board import in_order
from engine.state import State
from pbem.log.lineage import undone_by
from pbem.render.sentences import sentence
from pbem.table.history import History, finished_turns
from pbem.table.summary import status_of, turn_number


class GameView(msgspec.Struct, frozen=True):
    game: str
    seq: int
    hash: str
    status: str  # active, won, ended, or halted at the turn cap
    turn: int
    player: str | None
    card: str | None
    tokens: dict[str, str]
    beads: list[str]
    winner: str | None


class EventView(msgspec.Struct, frozen=True):
    seq: int
    type: str
    at: str
    hash: str
    undone: bool
    by: str | None
    via: str | None
    command: str | None
    data: dict[str, Any]
    text: str
    turn: int = 0  # the last turn begun; after an undo, the one returned to


def tokens_of(game: State) -> dict[str, str]:
    return dict(zip(game.players, game.tokens, strict=True))


def game_view(name: str, history: History) -> GameView:
    game = history.position
    player, card = (None, None) if game.over else (game.player, game.card.name if game.card else None)
    if turn := history.unfinished_turn:
        player, card = turn.player, turn.card
    return GameView(
        game=name,
        seq=history.seq,
        hash=history.hash,
        status=status_of(history),
        turn=turn_number(history),
        player=player,
        card=card,
        tokens=tokens_of(game),
        beads=in_order(game.beads),
        winner=game.winner,
    )


def event_views(history: History) -> list[EventView]:
    undone = undone_by(history)
    return [
        EventView(
            seq=entry.seq,
            type=entry.type,
            at=entry.at,
            hash=digest,
            undone=entry.seq in undone,
            by=entry.by,
            via=entry.via,
            command=entry.command,
            data={key: value for key, value in msgspec.json.decode(text)["event"].items() if key != "type"},
            text=str(sentence(history, entry)),
            turn=history.positions[entry.seq - 1].turn,
        )
        for entry, (text, digest) in zip(history.entries, history.records, strict=True)
    ]


def turn_views(history: History) -> Iterator[dict[str, object]]:
    for turn, game in finished_turns(history):
        yield {
            "turn": game.turn,
            "player": turn.player,
            "card": turn.card,
            "play": turn.play,
            "tokens": tokens_of(game),
            "beads": in_order(game.beads),
            "winner": game.winner,
        }
