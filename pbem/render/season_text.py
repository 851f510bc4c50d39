"""A season for the host: in a terminal, and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.errors import counted
from engine.setup import MIN_PLAYERS
from pbem.render.spreadsheet import as_csv
from pbem.seasons.views import PlaceView, SeasonGameView, SeasonSummary, SeasonView
from pbem.text import width, wrap

_USUAL_QUOTA = 500


def _columns(rows: Sequence[Sequence[object]], left: Sequence[int]) -> Iterator[str]:
    """`left` has the columns that hold words."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        gaps = [" " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)]
        yield "  ".join(cell + gaps[n] if n in left else gaps[n] + cell for n, cell in enumerate(row)).rstrip()


def stage(view: SeasonView | SeasonSummary) -> str:
    if view.status != "running":
        return view.status
    return "in its final" if view.round > view.rounds else f"round {view.round} of {view.rounds}"


def season_lines(view: SeasonView) -> Iterator[str]:
    yield f"{view.season}: {stage(view)}.{f' {view.champion} is the champion.' if view.champion else ''}\n"
    if view.short_of_players:
        yield f"It ended early, since fewer than {MIN_PLAYERS} members were left to play.\n"
    rows = [
        (r.place, r.player, r.games, r.wins, r.points, "" if r.status == "playing" else r.status) for r in view.table
    ]
    yield from _columns([("", "PLAYER", "GAMES", "WINS", "POINTS", ""), *rows], left=(1, 5))
    yield from _round_lines(view)
    if view.status == "open":
        yield f"\nTo begin: pbem season start {view.season}"
    if view.link:
        yield f"\nTo watch: {view.link}"
    yield from note_lines(view)


def plan_lines(view: SeasonView) -> Iterator[str]:
    """For a dry run."""
    final = ", and a final" if view.final else ""
    yield f"{view.season}: {counted(len(view.table), 'member')}, {counted(view.rounds, 'round')}{final}."
    yield from _round_lines(view)
    mails = view.mails_a_day or 0
    advice = " With --mail turns and no --at-once, it sends the fewest." if mails > _USUAL_QUOTA / 2 else ""
    yield ""
    yield from wrap(
        f"About {counted(mails, 'mail')} a day, if each player takes one turn a day in each game. Check your "
        f"provider's quota: a personal mailbox may allow {_USUAL_QUOTA} a day or fewer.{advice}",
        80,
    )
    yield from note_lines(view)
    yield "\nNothing was stored, and nobody was mailed."


def note_lines(view: SeasonView) -> Iterator[str]:
    for note in view.notes:
        yield from ("", *wrap(note, 80))


def _round_lines(view: SeasonView) -> Iterator[str]:
    for at, games in groupby(view.games, lambda game: game.round):
        yield "\nThe final" if at > view.rounds else f"\nRound {at}"
        yield from _columns([("", game.game, _outcome(game, at > view.rounds)) for game in games], left=(1, 2))


def _outcome(game: SeasonGameView, final: bool) -> str:
    if game.results:
        return ", ".join(f"{r.place}. {_marked(r)}" if final else f"{_marked(r)} {r.points}" for r in game.results)
    return ", ".join(game.players) + {"planned": "", "active": " (in play)"}.get(game.status, " (called off)")


def _marked(result: PlaceView) -> str:
    return f"{result.player} ({result.gone})" if result.gone else result.player


def list_lines(seasons: Sequence[SeasonSummary]) -> Iterator[str]:
    rows = [(each.season, each.members, stage(each), each.champion or "") for each in seasons]
    return _columns([("SEASON", "MEMBERS", "STATUS", "CHAMPION"), *rows], left=(0, 2, 3))


def season_csv(view: SeasonView) -> str:
    header = ("place", "player", "games", "wins", "points", *(f"round {n + 1}" for n in range(view.rounds)))
    return as_csv([header, *((r.place, r.player, r.games, r.wins, r.points, *r.by_round) for r in view.table)])
