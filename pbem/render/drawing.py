"""The board for a browser. The live page and the replay share this SVG, with board.css and board.js."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from markupsafe import Markup

from engine.board import Board, in_order
from engine.events import BeadPlaced, GameWon, TokenMoved, TokensSwitched
from engine.phrases import Phrase, all_of, phrase, sentences
from engine.state import State
from pbem.i18n.voice import Voice
from pbem.render import boardgrid, position
from pbem.render.shapes import ICONS
from pbem.render.templating import FOLDER, template

Step = dict[str, object]


@cache
def asset(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def labels(players: Sequence[str]) -> list[str]:
    return list(position.labels(players).values())


def pieces(game: State) -> dict[str, list[str]]:
    """A position, for the script's `place`."""
    return {"tokens": list(game.tokens), "beads": in_order(game.beads)}


def steps(players: Sequence[str], events: Iterable[object]) -> list[Step]:
    """What these events do on the board, for the script's `animate`. `clears` is a bead's going from `to`."""
    found: list[Step] = []

    def add(why: str, player: str, origin: str, to: str, clears: bool = False) -> None:
        found.append({"why": why, "seat": players.index(player), "from": origin, "to": to})
        if clears:
            found[-1]["clears"] = True

    for event in events:
        match event:
            case TokenMoved(player, why, origin, to, bead, bumps):
                add(why, player, origin, to, bead)
                for bump in bumps:
                    add("bump", bump.player, bump.origin, bump.to, bump.bead)
            case TokensSwitched(player, other, origin, to):
                add("switch", player, origin, to)
                found[-1]["other"] = players.index(other)
            case BeadPlaced(player, square):
                found.append({"why": "bead", "seat": players.index(player), "to": square})
            case GameWon(player):
                found.append({"why": "win", "seat": players.index(player)})
    return found


def description(game: State, reader: str | None = None) -> Phrase:
    """The position, for somebody who cannot see it."""
    tokens = (
        phrase("You are on {square}.", square=square)
        if player == reader
        else phrase("{player} is on {square}.", player=player, square=square)
        for player, square in zip(game.players, game.tokens, strict=True)
    )
    return sentences(*tokens, phrase("Beads: {squares}.", squares=all_of(in_order(game.beads))) if game.beads else "")


def board_html(game: State, voice: Voice = Voice()) -> Markup:
    """The board with its tokens and beads, which shows without the script too."""
    grid, ground = ground_svg(game.board)
    spots = [grid.spot(square, seat, len(game.players)) for seat, square in enumerate(game.tokens)]
    tokens = list(zip(game.players, labels(game.players), game.tokens, spots, strict=True))
    beads = {square: grid.centres[square] for square in in_order(game.beads)}
    html = template("board.html").render(
        grid=grid, ground=ground, tokens=tokens, beads=beads, description=description(game), voice=voice
    )
    return Markup(html)


@lru_cache(maxsize=8)
def ground_svg(board: Board) -> tuple[boardgrid.Grid, Markup]:
    """The empty board, to go inside an <svg>."""
    grid = boardgrid.Grid(board)
    svg = template("ground.svg").render(
        grid=grid, icons=ICONS, surfaces=boardgrid.SURFACES, spacing=boardgrid.START_SPACING
    )
    return grid, Markup(svg)


def legend_html(board: Board, voice: Voice = Voice()) -> Markup:
    """What each mark means. It borrows its pictures from the board, which must be on the same page."""
    kinds = {ground.name.lower() for ground in board.ground.values()}
    return Markup(template("legend.html").render(board=board, kinds=kinds, voice=voice))


def about_html(board: Board, voice: Voice = Voice()) -> Markup:
    """The game in a few lines, for somebody who has never seen it."""
    return Markup(template("about.html").render(board=board, voice=voice))
