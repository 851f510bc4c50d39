"""A season's results, as one self-contained page with no script."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby

from msgspec import Struct

from pbem.i18n.voice import Voice
from pbem.render import season_words
from pbem.render.templating import template
from pbem.seasons import ranking
from pbem.seasons.ranking import Row
from pbem.seasons.scoring import MOST_POINTS
from pbem.seasons.season import SeasonState, Story

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"
NAMED, DRAWN = 5, 30  # of the chart's lines: the leaders have a colour and a name, and the next are grey
WIDTH, HEIGHT, LABEL_GAP = 200, 200, 16
_APART = 1.5  # lines that would lie on each other are set this far apart


class Line(Struct, frozen=True):
    row: Row
    points: list[tuple[float, float]]
    label_height: float | None


class Chart(Struct, frozen=True):
    lines: list[Line]  # the leader's first
    rounds: dict[int, float]  # where each is marked
    levels: dict[int, float]  # the same, for numbers of points
    width: int = WIDTH
    height: int = HEIGHT


def title_race(rows: Sequence[Row]) -> Chart | None:
    """Each member's points after each round. None until somebody has any."""
    last = max((at for row in rows for at, points in enumerate(row.by_round, 1) if points is not None), default=0)
    if not last:
        return None
    top = MOST_POINTS * max(1, -int(-max(row.points for row in rows) // MOST_POINTS))
    lines = []
    for rank, row in enumerate(rows[:DRAWN]):
        totals = accumulate((points or 0 for points in row.by_round[:last]), initial=0.0)
        shift = (rank - NAMED // 2) * _APART if rank < NAMED else 0
        points = [(WIDTH * at / last, HEIGHT * (1 - total / top) + shift) for at, total in enumerate(totals)]
        lines.append(Line(row, [(round(x, 1), round(y, 1)) for x, y in points], None))
    least, named = 0.0, min(NAMED, len(lines))
    for place, rank in enumerate(sorted(range(named), key=lambda rank: lines[rank].points[-1][1]), 1):
        height = min(max(lines[rank].points[-1][1], least), HEIGHT - (named - place) * LABEL_GAP)
        lines[rank], least = Line(lines[rank].row, lines[rank].points, height), height + LABEL_GAP
    rounds = {at: round(WIDTH * at / last, 1) for at in range(last, 0, -(1 + last // 8))}
    levels = {n: round(HEIGHT * (1 - n / top), 1) for n in range(0, top + 1, MOST_POINTS * (1 + top // 72))}
    return Chart(lines, rounds, levels)


def season_page(state: SeasonState, stories: Mapping[int, Story], voice: Voice, here: str | None = None) -> str:
    """With `here`, its own path, it is live: it reloads itself, and leads to each game."""
    rows = ranking.table(state)
    begun = groupby((game for game in state.games if game.id), lambda game: game.round)
    return template("season.html").render(
        season=state.season,
        rows=rows,
        champion=ranking.champion(state, rows),
        chart=title_race(rows),
        rounds=[(at, list(games)) for at, games in begun][::-1],
        stories=stories,
        words=season_words,
        voice=voice,
        here=here,
        policy=POLICY,
    )
