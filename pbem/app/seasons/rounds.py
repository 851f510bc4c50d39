"""The worker's step: begin each round when the last has ended, and at the end name the champion.

A round is made in one transaction, which stores only its tables. Each game is then begun in a short transaction of its
own, with its players' mail, and the other members are told last. Each of these checks under a lock that it is still
to be done, so a kill or a second worker can neither lose nor repeat one, and replies are played in between.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import count

from msgspec.structs import replace

from engine.errors import Error, Refused
from engine.setup import MIN_PLAYERS
from engine.words import MAX_NAME
from pbem.addresses import mailbox_of
from pbem.app import chat_posts, lobby, notices
from pbem.app.act import act
from pbem.app.change import Actor
from pbem.app.runtime import App
from pbem.app.seasons import results
from pbem.app.seasons.bulletins import Bulletin
from pbem.errors import Unavailable
from pbem.log.entries import Via
from pbem.seasons import ranking
from pbem.seasons.schedule import Round, schedule
from pbem.seasons.season import FINALISTS, Season, SeasonGame, SeasonState
from pbem.store import games, season_games, seasons
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table import requests as c

MEMBERS_AT_ONCE = 25
# SQLite's waiting writers poll for the lock, and would seldom find it free without a gap between our transactions.
GAP_SECONDS = 0.005


def advance_all(app: App) -> Iterator[str | None]:
    """Yields after each small piece of work, with a line for the log if it is worth one."""
    for season in app.database.glance(seasons.in_hand):
        try:
            yield from advance(app, season.id, "api")  # for the host: in a log, a clock only plays turns
        except Unavailable:
            raise
        except Error as error:  # one must not hold up the rest
            yield f"the season {season.name} could not go on: {error}"


def advance(app: App, number: int, via: Via) -> Iterator[str | None]:
    while True:
        yield from results.write_stories(app, number)
        season = app.database.glance(partial(seasons.by_id, season=number))
        if season.pending:
            yield from _carry_out(app, season, via)
        elif app.database.glance(partial(_round_is_over, number=number)):
            yield _move_on(app, number)
        else:
            return


def _round_is_over(tx: Transaction, number: int) -> bool:
    """A reopened game of an earlier round holds up only what rests on the table: the final, and the title."""
    season, unfinished = seasons.by_id(tx, number), season_games.last_unfinished_round(tx, number)
    if season.status != "running" or season.pending:
        return False
    return unfinished is None or unfinished < season.round < season.terms.rounds


def tables_to_come(state: SeasonState, stored: list[Round]) -> list[Round]:
    """Of every round that can be made now. None at all if the season has run its course, or too few are left."""
    season, members = state.season, {member.name: member for member in state.to_be_seated()}
    if len(members) < MIN_PLAYERS or season.round > season.terms.rounds:
        return []
    if season.round == season.terms.rounds:
        best = [row.player for row in ranking.table(state) if row.player in members][:FINALISTS]
        return [[best]] if season.terms.final else []
    if stored and {name for table in stored[0] for name in table} == members.keys():
        return stored
    mailboxes = {name: mailbox_of(m.person.address) if m.person.address else name for name, m in members.items()}
    past = [game.players for game in state.games]
    return schedule(mailboxes, past, season.terms.rounds - season.round, season.lot(str(season.round)))


def _move_on(app: App, number: int) -> str | None:
    """The tables are made from a snapshot, under no lock, and stored only if the season has not changed since."""
    state, stored, due = app.database.read(
        lambda tx: (season_games.state(tx, number), seasons.schedule(tx, number), _round_is_over(tx, number))
    )
    season = state.season
    if not due:
        return None
    rounds = tables_to_come(state, stored)
    now = rounds if season.terms.at_once else rounds[:1]

    def store(tx: Transaction) -> str | None:
        if seasons.lock(tx, number) != season:
            return None
        if not now:
            return _finish(app, tx, state)
        season_games.add(tx, number, season.round + 1, now)
        seasons.keep_schedule(tx, number, rounds[len(now) :])
        seasons.change(tx, number, round=season.round + len(now), bulletin=season.bulletin + 1, pending=1)
        seasons.note_told(tx, number, [name for table in now[0] for name in table], season.bulletin + 1)
        return f"{season.name}: round {season.round + len(now)} begins"

    return app.database.write(store)


def _finish(app: App, tx: Transaction, state: SeasonState) -> str:
    season = replace(state.season, status="finished")
    if season.short_of_players and season.crowned is None:
        why = f"A table needs {MIN_PLAYERS} players, and it had {len(state.to_be_seated())} left. To see who was out:"
        note = notices.host_note("A season has ended early", [why], season.name, f"pbem season show {season.name}")
        notices.alert_host(app, tx, note)
    return f"{season.name}: {_crown(tx, replace(state, season=season)) or 'nobody'} is the champion"


def _crown(tx: Transaction, state: SeasonState) -> str:
    """Members hear of it once, and again only if an undo has changed the champion. Lock the season first."""
    season, champion = state.season, ranking.champion(state, ranking.table(state)) or ""
    news = season.round > 0 and champion != season.crowned
    seasons.change(
        tx, season.id, status=season.status, crowned=champion, bulletin=season.bulletin + news,
        pending=int(news or season.pending),
    )  # fmt: skip
    return champion


def _wind_up(app: App, number: int, via: Via) -> Iterator[None]:
    """For a season that the host has ended. The title is given only once no game can change the table."""
    state = app.database.read(partial(season_games.state, season=number))
    for game in state.in_play if state.season.pending else ():
        assert game.id is not None
        with suppress(Refused):  # it has just ended by itself
            act(app, GameRef(game.id, game.name), Actor(via), c.End())
        yield

    def crown(tx: Transaction) -> None:
        seasons.lock(tx, number)
        if not (state := season_games.state(tx, number)).in_play:
            _crown(tx, state)

    app.database.write(crown)


def _carry_out(app: App, season: Season, via: Via) -> Iterator[None]:
    """Do what the last `_move_on`, or the host's ending it, left to be done."""
    if season.status == "ended":
        yield from _wind_up(app, season.id, via)
        season = app.database.glance(partial(seasons.by_id, season=season.id))
    bulletin = Bulletin.read(app, season.id)
    state = bulletin.state
    for game in state.games:
        if game.id is None:
            app.database.write(partial(_begin, app, bulletin, game, via))
            time.sleep(GAP_SECONDS)
            yield
    if state.final:  # it can be linked to now
        bulletin = Bulletin.read(app, season.id)
    untold = [member.name for member in state.members if member.told < state.season.bulletin]
    for start in range(0, len(untold), MEMBERS_AT_ONCE):
        app.database.write(partial(bulletin.tell, untold[start : start + MEMBERS_AT_ONCE]))
        time.sleep(GAP_SECONDS)
        yield
    app.database.write(partial(_announced, season, app.now()))


def _announced(season: Season, moment: int, tx: Transaction) -> None:
    """Every game has begun and every member is told. This changes a row once for each round, and once at the end."""
    now = seasons.lock(tx, season.id)
    if now.pending and (now.bulletin, now.status) == (season.bulletin, season.status):
        seasons.change(tx, season.id, pending=0)
        chat_posts.post_table(tx, season.id, moment)


def _begin(app: App, bulletin: Bulletin, game: SeasonGame, via: Via, tx: Transaction) -> None:
    """Somebody who has gone since the table was made is left out. A bot sits in only if too few would be left."""
    season = bulletin.state.season
    if not season_games.lock_if_waiting(tx, season.id, game):
        return
    people = {m.name: m.person for m in seasons.members(tx, season.id, game.players) if m.available}
    bots = [name for name in game.players if name not in people][: max(0, MIN_PLAYERS - len(people))]
    players = [name for name in game.players if name in people or name in bots]
    name = next(name for name in game_names(season, game) if not games.name_taken(tx, name))
    terms = season.terms.game
    if terms.seed is not None:  # hashed, since each game reveals its own at its end
        terms = replace(terms, seed=sha256(f"{terms.seed}/{game.round}/{game.number}".encode()).hexdigest())
    new = lobby.deal(app, name, [f"{player}=bot" if player in bots else player for player in players], terms, via)
    change = lobby.store_new(app, replace(new, known=people), tx)
    season_games.note_begun(tx, season.id, replace(game, players=players), change.game.id)
    if change.history.position.over:  # everybody had gone, and bots played it out
        results.project(tx, change.game.id, change.history)
    bulletin.announce_game(tx, game, change.game.id)


def game_names(season: Season, game: SeasonGame) -> Iterator[str]:
    """spring-2-3 is the third table of round 2. The later ones are for when a name is taken."""
    usual = "final" if game.round == season.final_round else f"{game.round}-{game.number}"
    for attempt in count(1):
        ending = f"-{usual}" if attempt == 1 else f"-{usual}-{attempt}"
        yield season.name[: MAX_NAME - len(ending)] + ending
