"""Self-contained HTML pages: a game's replay, and a simulation's report."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2
import msgspec

from engine.board import Board
from engine.boardmap import build_board
from engine.events import CardDrawn, Effect, TokenMoved, TurnPlayed
from engine.setup import Kit
from pbem.log.history import History
from pbem.log.lineage import finished_turns, in_effect, undone_by
from pbem.render import scene, sentences
from pbem.render.layout import marks
from pbem.render.position import headline
from pbem.table.events import Said, Undone

if TYPE_CHECKING:
    from pbem.simulation import Report


@cache
def template(name: str) -> jinja2.Template:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.get_template(name)


def _drawing(board: Board) -> dict[str, object]:
    drawn = scene.scene_of(board)
    return {"scene": drawn, "shapes": msgspec.to_builtins(drawn.shapes()), "colours": scene.COLOURS}


def replay_page(name: str, history: History) -> str:
    game = history.game
    drawn, players = scene.scene_of(game.game.board), game.game.players
    used = {square for state in history.games for square in state.tokens}
    data = {
        "players": players,
        "marks": list(marks(players).values()),
        "centres": {square: drawn.centres[square] for square in game.game.board.squares},
        "spots": {square: [drawn.token_centre(square, seat) for seat in range(len(players))] for square in used},
        "distance": {square: game.game.board.distance[square] for square in used},
        "events": _events(history),
        "stops": _stops(history),
        "radius": {"token": scene.TOKEN_RADIUS, "bead": scene.BEAD_RADIUS},
    }
    return template("replay.html").render(
        name=name, headline=headline(history), history=history, data=data, turns=len(finished_turns(history)),
        **_drawing(game.game.board),
    )  # fmt: skip


def _stops(history: History) -> list[int]:
    """The event that shows the start, and then the last event of each turn in effect."""
    stops = [1]
    for entry in in_effect(history):
        if isinstance(entry.event, TurnPlayed):
            stops.append(entry.seq)
        elif isinstance(entry.event, Effect):
            stops[-1] = entry.seq
    return stops


def _events(history: History) -> list[dict[str, object]]:
    """Positions are sent as changes from the event before, so that the page grows in line with the game."""
    undone, players = undone_by(history), history.game.game.players
    rows, before = [], None
    for entry, game in zip(history.entries, history.games, strict=True):
        event, old_beads = entry.event, before.beads if before else frozenset[str]()
        row = {
            "text": sentences.sentence(history, entry).replace("`", "", 0 if isinstance(event, Said | Undone) else -1),
            "kind": entry.type,
            "turn": game.turn,
            "how": ", ".join(filter(None, [sentences.when(entry), sentences.channel(entry)])) if entry.via else None,
            "undone": undone.get(entry.seq),
            "card": event.card if isinstance(event, CardDrawn | TurnPlayed) else None,
            "player": getattr(event, "player", None),
            "tokens": game.tokens if before is None or game.tokens != before.tokens else None,
            "order": [*map(players.index, (event.player, *(bump.player for bump in event.bumps)))]
            if isinstance(event, TokenMoved)
            else None,
            "add": sorted(game.beads - old_beads),
            "drop": sorted(old_beads - game.beads),
        }
        rows.append({key: value for key, value in row.items() if value})
        before = game
    return rows


def simulation_page(report: "Report", kit: Kit) -> str:
    board = build_board(kit.board)
    busiest = max((count for square, count in report.landings.items() if square in board.open), default=1)
    drawn = scene.scene_of(board)
    heat = [
        (
            drawn.cell(square, "heat"),
            square,
            report.landings.get(square, 0) / report.games,
            report.landings.get(square, 0) / busiest,
        )
        for square in board.squares
    ]
    return template("simulation.html").render(report=report, heat=heat, **_drawing(board))
