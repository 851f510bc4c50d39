"""`pbem status`: is mail flowing, who is awaited, and what needs the host. It fits one screen."""

from collections.abc import Iterator

from msgspec import Struct

from engine.errors import counted
from pbem.render.overview import Overview, Status
from pbem.text import printable, width, wrap
from pbem.times import friendly, from_iso, span

GAMES_SHOWN, LINES_OF_A_SECTION = 6, 5


class Need(Struct, frozen=True):
    kind: str  # for scripts
    problem: str
    fix: str


class Dashboard(Struct, frozen=True):
    serving: bool
    mail_in: str  # how replies arrive
    mail_out: str
    mail: Status
    in_play: int
    awaited: list[Overview]  # the few games that have waited longest
    needs: list[Need]
    sections: dict[str, list[str]] = {}  # whatever else is going on, by its title


def dashboard_lines(board: Dashboard) -> Iterator[str]:
    for line in _lines(board):
        yield from wrap(printable(line), 80, "    ")


def _lines(board: Dashboard) -> Iterator[str]:
    mail = board.mail
    fetched = f", last fetched {friendly(from_iso(mail.fetched_at))}" if mail.fetched_at else ""
    yield f"Mail (pbem serve is {'running' if board.serving else 'not running'})"
    yield f"  In:  {board.mail_in}{fetched}"
    yield f"  Out: {board.mail_out} ({mail.sent} sent lately, {mail.queued} waiting)"
    yield ""
    yield f"{counted(board.in_play, 'game')} in play" if board.in_play else "No game is in play. To start one: pbem new"
    column = max((width(game.game) for game in board.awaited), default=0)
    yield from (f"  {game.game}{' ' * (column - width(game.game))}  {_waiting(game)}" for game in board.awaited)
    if more := board.in_play - len(board.awaited):
        yield f"  and {more} more: pbem games --active"
    for title, lines in board.sections.items():
        yield from ("", title, *(f"  {line}" for line in lines[:LINES_OF_A_SECTION]))
        if lines[LINES_OF_A_SECTION:]:
            yield f"  and {len(lines) - LINES_OF_A_SECTION} more: pbem status --json"
    yield ""
    yield "Needs you" if board.needs else "Nothing needs you."
    yield from (f"  - {need.problem} {need.fix}" for need in board.needs)


def _waiting(game: Overview) -> str:
    if game.player is None or game.status != "active":
        return "stopped at the turn cap"
    waiting = f"waiting for {game.player}, {span(game.waiting_seconds or 0)}"
    if away := game.away.get(game.player):
        return f"{waiting}; away until {friendly(from_iso(away))}"
    return f"{waiting}; due {friendly(from_iso(game.deadline))}" if game.deadline else waiting
