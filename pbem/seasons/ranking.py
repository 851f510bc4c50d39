"""A season's table, and its champion."""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from pbem.seasons.scoring import Score
from pbem.seasons.season import SeasonState


class Row(Struct, frozen=True):
    place: int
    player: str
    games: int
    wins: int
    points: float
    ranked_on: float  # the points, unless a game was called off or they stood in for somebody too
    lead: float
    by_round: list[float | None]


def table(state: SeasonState) -> list[Row]:
    """The best first: by points, then wins, then steps ahead of their tables, then by lot. The final adds nothing.

    A game that was called off gives no points, so its players are ranked as if it had given their average.
    """
    season = state.season
    scores: dict[str, list[tuple[int, Score]]] = defaultdict(list)
    seated = {name for game in state.games for name in game.players}
    for game in state.games:
        for name, score in game.results if game.round < season.final_round else ():
            scores[name].append((game.round, score))
    rows = []
    for member in state.members:
        if not (member.entered or member.name in seated or member.name in scores):
            continue
        played = [(number, score) for number, score in scores[member.name] if score.place]
        by_round: list[float | None] = [None] * season.terms.rounds
        for number, score in played:
            by_round[number - 1] = (by_round[number - 1] or 0) + score.points
        points, rounds = sum(score.points for _, score in played), len({number for number, _ in scores[member.name]})
        ranked_on = round(points * rounds / len(played), 2) if played else 0
        wins, lead = sum(score.won for _, score in played), round(sum(score.lead for _, score in played), 2)
        rows.append((member.name, len(played), wins, points, ranked_on, lead, by_round))
    ranked = sorted(
        (Row(0, *row) for row in rows),
        key=lambda r: (-r.ranked_on, -r.wins, not r.games, -r.lead, season.lot(r.player)),
    )
    return [replace(row, place=place) for place, row in enumerate(ranked, 1)]


def champion(state: SeasonState, rows: list[Row]) -> str | None:
    """The final's winner. With no final, or one that was called off, it is whoever of its players is best placed."""
    if not state.season.over:
        return None
    final = state.final
    if final and final.results and final.results[0][1].place:
        first = {name for name, score in final.results if score.place == 1}
        return next((row.player for row in rows if row.player in first), final.results[0][0])
    return next((row.player for row in rows if row.games and (not final or row.player in final.players)), None)
