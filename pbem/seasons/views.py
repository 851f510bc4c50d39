"""A season as the API and `--json` give it. It holds no address."""

from typing import Literal

from msgspec import Struct

from pbem.seasons import ranking
from pbem.seasons.scoring import Gone
from pbem.seasons.season import Member, SeasonGame, SeasonState, Status

MemberStatus = Literal["playing", "missed a game", "stopped", "out"]


class PlaceView(Struct, frozen=True):
    player: str
    place: int
    points: float
    gone: Gone | None = None


class SeasonGameView(Struct, frozen=True):
    game: str
    round: int
    players: list[str]  # in the order of play
    status: str  # a game's own, or "planned" in a dry run
    results: list[PlaceView]


class RowView(Struct, frozen=True):
    place: int
    player: str
    games: int
    wins: int
    points: float
    lead: float
    by_round: list[float | None]
    status: MemberStatus


class SeasonView(Struct, frozen=True):
    season: str
    status: Status
    round: int
    rounds: int
    final: bool
    games: list[SeasonGameView]
    table: list[RowView]
    champion: str | None
    short_of_players: bool = False  # and so it finished early
    link: str | None = None  # for watchers, if the page is on
    join_link: str | None = None  # a mailto: link, while it is open
    join_web_link: str | None = None
    mails_a_day: int | None = None  # in a dry run
    notes: list[str] = []  # on what a command did
    mail_problem: str | None = None


class SeasonSummary(Struct, frozen=True):
    season: str
    status: Status
    round: int
    rounds: int
    members: int
    champion: str | None


def season_view(state: SeasonState) -> SeasonView:
    season, rows, absent = state.season, ranking.table(state), state.absentees()
    statuses = {member.name: _status(member, member.name in absent) for member in state.members}
    table = [
        RowView(
            row.place, row.player, row.games, row.wins, _plain(row.points), row.lead,
            [None if points is None else _plain(points) for points in row.by_round], statuses[row.player],
        )
        for row in rows
    ]  # fmt: skip
    games = [_game_view(game, game.round == season.final_round) for game in state.games if game.name]
    terms, winner = season.terms, ranking.champion(state, rows)
    return SeasonView(
        season.name,
        season.status,
        season.round,
        terms.rounds,
        terms.final,
        games,
        table,
        winner,
        season.short_of_players,
    )


def _game_view(game: SeasonGame, final: bool) -> SeasonGameView:
    results = [
        PlaceView(name, s.place, 0 if final else _plain(s.points), s.gone) for name, s in game.results if s.place
    ]
    return SeasonGameView(game.name, game.round, game.players, game.status if game.id else "planned", results)


def _status(member: Member, absent: bool) -> MemberStatus:
    if member.forgotten or not member.entered:
        return "out"
    return "stopped" if member.stopped else "missed a game" if absent else "playing"


def _plain(points: float) -> float:
    """12, and not 12.0."""
    return int(points) if points == int(points) else points
