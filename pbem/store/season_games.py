"""A season's games, and the projection of their results."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import msgspec
from sqlalchemy import delete, func, select, update

from pbem.i18n.stored import from_json, to_json
from pbem.people.identity import Person
from pbem.seasons.schedule import Round
from pbem.seasons.scoring import Gone, Score
from pbem.seasons.season import SeasonGame, SeasonState, Story
from pbem.store import seasons
from pbem.store.database import Transaction
from pbem.store.people_schema import persons, seats
from pbem.store.schema import games
from pbem.store.season_schema import season_games, season_results
from pbem.store.statements import inserting, matching, updating

_c, _r = season_games.c, season_results.c
_KEY = ("season", "round", "number")
_OF_SEASON = matching(season_games, "season")
_GAMES = (
    select(_c.round, _c.number, _c.players, _c.game, games.c.name, games.c.status)
    .outerjoin(games)
    .where(_OF_SEASON)
    .order_by(_c.round, _c.number)
)
_SCORE = (_r.member, _r.place, _r.points, _r.won, _r.lead, _r.missed, _r.gone)
_RESULTS = select(_r.game, *_SCORE).join(season_games, _r.game == _c.game).where(_OF_SEASON)
_UNFINISHED = (
    select(func.max(_c.round)).outerjoin(games).where(_OF_SEASON, _c.game.is_(None) | (games.c.status == "active"))
)
_UNTOLD = select(_c.game).join(games).where(_OF_SEASON, games.c.status != "active", _c.story.is_(None))
_STORIES = select(_c.game, _c.story).where(_OF_SEASON, _c.story.is_not(None))
_LOCK_WAITING = select(_c.number).where(matching(season_games, *_KEY), _c.game.is_(None)).with_for_update()
_BEGUN = updating(season_games, ("game", "players"), by=_KEY)
_PLACE_OF = select(_c.season, _c.round).where(matching(season_games, "game"))
_OF_GAME = select(_r.player, *_SCORE).where(matching(season_results, "game"))
_SEATS = season_games.join(seats, seats.c.game == _c.game)


def _score(place: int | None, points: float, won: int, lead: float, missed: int, gone: Gone | None) -> Score:
    return Score(place, points, bool(won), lead, bool(missed), gone)


def state(tx: Transaction, season: int) -> SeasonState:
    results: dict[int, list[tuple[str, Score]]] = defaultdict(list)
    for game, member, *score in tx.rows(_RESULTS, season=season):
        results[game].append((member, _score(*score)))
    found = [
        SeasonGame(
            at, number, msgspec.json.decode(players), game, name or "", status or "active",
            sorted(results[game], key=lambda result: (result[1].place or 0, result[0])),
        )
        for at, number, players, game, name, status in tx.rows(_GAMES, season=season)
    ]  # fmt: skip
    return SeasonState(seasons.by_id(tx, season), seasons.members(tx, season), found)


def last_unfinished_round(tx: Transaction, season: int) -> int | None:
    number: int | None = tx.rows(_UNFINISHED, season=season)[0][0]
    return number


def last_played(tx: Transaction, season: int) -> int:
    """0 if it has no games."""
    return tx.rows(select(func.max(games.c.since)).join(season_games).where(_c.season == season))[0][0] or 0


def add(tx: Transaction, season: int, first: int, rounds: Sequence[Round]) -> None:
    """The key is what keeps a round from being made twice."""
    rows = [
        {"season": season, "round": at, "number": number, "players": msgspec.json.encode(table).decode()}
        for at, tables in enumerate(rounds, first)
        for number, table in enumerate(tables, 1)
    ]
    tx.run_many(inserting(season_games), rows)


def lock_if_waiting(tx: Transaction, season: int, game: SeasonGame) -> bool:
    """False if another worker has begun it."""
    return bool(tx.rows(_LOCK_WAITING, season=season, round=game.round, number=game.number))


def note_begun(tx: Transaction, season: int, game: SeasonGame, begun: int) -> None:
    players = msgspec.json.encode(game.players).decode()
    tx.run(_BEGUN, at_season=season, at_round=game.round, at_number=game.number, game=begun, players=players)


def game_at(tx: Transaction, season: int, at: int, number: int) -> int | None:
    row = tx.row(select(_c.game).where(matching(season_games, *_KEY)), season=season, round=at, number=number)
    return row[0] if row else None


def drop_waiting(tx: Transaction, season: int) -> None:
    tx.run(delete(season_games).where(_c.season == season, _c.game.is_(None)))


def place_of(tx: Transaction, game: int) -> tuple[int, int] | None:
    """Its season and round, if it has them."""
    row = tx.row(_PLACE_OF, game=game)
    return (row[0], row[1]) if row else None


def held_by(tx: Transaction, people: Collection[int]) -> dict[int, int]:
    """The season of each game in which they have a seat, if only as a substitute."""
    return dict(tx.rows(select(_c.game, _c.season).select_from(_SEATS).where(seats.c.person.in_(people))))


def playing(tx: Transaction, season: int) -> list[Person]:
    """Those who have a seat in one of its unfinished games, members or not."""
    holders = select(persons.c.id, persons.c.name, persons.c.address).select_from(_SEATS.join(persons))
    return [Person(*row) for row in tx.rows(holders.where(_OF_SEASON, seats.c.status != "over"), season=season)]


def results_of(tx: Transaction, game: int) -> dict[str, tuple[str, Score]]:
    """By seat: who is credited, and with what."""
    return {player: (member, _score(*score)) for player, member, *score in tx.rows(_OF_GAME, game=game)}


def project(tx: Transaction, game: int, results: Mapping[str, tuple[str, Score]]) -> None:
    tx.run(delete(season_results).where(_r.game == game))
    rows = [
        {
            "game": game, "player": player, "member": member, "place": s.place, "points": s.points, "lead": s.lead,
            "won": int(s.won), "missed": int(s.missed), "gone": s.gone,
        }
        for player, (member, s) in results.items()
    ]  # fmt: skip
    tx.run_many(inserting(season_results), rows)
    keep_story(tx, game, None)


def without_story(tx: Transaction, season: int) -> list[int]:
    return [game for (game,) in tx.rows(_UNTOLD, season=season)]


def keep_story(tx: Transaction, game: int, story: Story | None) -> None:
    tx.run(update(season_games).where(_c.game == game).values(story=story and to_json(story)))


def stories(tx: Transaction, season: int) -> dict[int, Story]:
    return {game: from_json(story, Story) for game, story in tx.rows(_STORIES, season=season)}
