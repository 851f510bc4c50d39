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
    lead: float
    by_round: list[float | None]


def table(state: SeasonState) -> list[Row]:
    """The best first: by points, then wins, then steps ahead of their tables, then by lot. The final adds nothing.

    One game a round counts, so somebody who also covers another's seat has the better of their two results.
    """
    season = state.season
    best: dict[str, dict[int, Score]] = defaultdict(dict)
    seated = {name for game in state.games for name in (*game.players, *(name for name, _ in game.results))}
    for game in state.games:
        for name, score in game.results if game.round < season.final_round else ():
            if score.place:
                other = best[name].get(game.round, score)
                best[name][game.round] = max(score, other, key=lambda s: (s.points, s.won, s.lead))
    rows = []
    for member in state.members:
        if not (member.entered or member.name in seated):
            continue
        own = best[member.name]
        by_round = [own[at].points if at in own else None for at in range(1, season.final_round)]
        points, wins = sum(s.points for s in own.values()), sum(s.won for s in own.values())
        rows.append(Row(0, member.name, len(own), wins, points, round(sum(s.lead for s in own.values()), 2), by_round))
    ranked = sorted(rows, key=lambda r: (-r.points, -r.wins, not r.games, -r.lead, season.lot(r.player)))
    return [replace(row, place=place) for place, row in enumerate(ranked, 1)]


def champion(state: SeasonState, rows: list[Row]) -> str | None:
    """The final's winner. With no final, or one that was called off, it is whoever of its players is best placed."""
    if not state.season.over or state.in_play:
        return None
    final = state.final
    if final and final.results and final.results[0][1].place:
        first = {name for name, score in final.results if score.place == 1}
        return next((row.player for row in rows if row.player in first), final.results[0][0])
    return next((row.player for row in rows if row.games and (not final or row.player in final.players)), None)
