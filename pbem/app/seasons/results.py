"""Keep a season's results in step with its games' logs."""

from collections.abc import Iterator
from functools import partial

from engine.phrases import Phrase, phrase
from engine.selfplay import TURN_CAP
from engine.words import fold
from pbem.app import notices
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.seasons import members
from pbem.errors import Damaged
from pbem.render import finale, season_words
from pbem.seasons.scoring import scores
from pbem.seasons.season import Season, Story
from pbem.store import games, persons, season_games, seasons, seats
from pbem.store.database import Transaction
from pbem.table.history import History


def follow(tx: Transaction, change: Change) -> None:
    """The listener."""
    history, game = change.history, change.game.id
    ends = (history.position, history.positions[change.since - 1])
    if not any(position.over or position.turn > TURN_CAP for position in ends):  # an ordinary turn
        return
    meaning = undo_meaning(tx, game)
    project(tx, game, history)
    if meaning and not history.position.over:
        for sharers in seats.sharing(seats.contacts(tx, game)).values():
            notice, reader = Notice("game", notes=[meaning]), sharers[0]
            change.to_deliver |= notices.queue(tx, notice, reader.address, change.now, game, reader.player)


def project(tx: Transaction, game: int, history: History) -> None:
    """From the whole log, whatever is stored. A result stays with whoever had the seat when the game was won."""
    if (place := season_games.place_of(tx, game)) is None:
        return
    season, old = seasons.lock(tx, place[0]), season_games.results_of(tx, game)
    scored = scores(history)
    credited = _credited(tx, season, game, list(scored)) | {player: member for player, (member, _) in old.items()}
    new = {player: (credited[player], score) for player, score in scored.items()}
    season_games.project(tx, game, new)
    if new == old:
        return
    # A season that is over must name its champion again.
    if season.status == "ended":  # not pending while a game is reopened, or the worker would call it off
        due = season.pending or season_games.last_unfinished_round(tx, season.id) is None
        seasons.change(tx, season.id, pending=int(due and bool(new)))
    else:
        seasons.change(tx, season.id, status="running" if season.status == "finished" else season.status)


def _credited(tx: Transaction, season: Season, game: int, players: list[str]) -> dict[str, str]:
    """A substitute with a name of her own has the seat's points. The same name at another address is the member's."""
    credited, holders = {player: player for player in players}, persons.at_table(tx, game)
    for member in seasons.members(tx, season.id, players):
        holder = holders.get(member.name)
        if holder and fold(holder.name) not in (fold(member.name), fold(member.person.name)):
            credited[member.name] = members.find_or_add(tx, season, holder).name
    return credited


def undo_meaning(tx: Transaction, game: int) -> Phrase | None:
    """What reopening this game would do to its season. None unless it is over, and has one."""
    place = season_games.place_of(tx, game)
    if place is None or not season_games.results_of(tx, game):
        return None
    return season_words.reopened(seasons.by_id(tx, place[0]), place[1])


def write_stories(app: App, season: int) -> Iterator[None]:
    """One game at a time and under no lock, since weighing a game's turns is slow."""

    def keep(game: int, seq: int, story: Story, tx: Transaction) -> None:
        games.lock(tx, game)
        if games.summary(tx, game).seq == seq:
            season_games.keep_story(tx, game, story)

    for game in app.database.glance(partial(season_games.without_story, season=season)):
        try:
            history = app.history(game)
        except Damaged:  # the audit reports it, and the round can begin without its story
            continue
        moments, best = finale.moments(history), finale.best_moment(history)
        # The story's own line for that turn also says what it changed.
        told = next((moment.text for moment in moments if moment.turn == best.turn), best.text) if best else None
        stood_in = [
            phrase("{name} now plays {player}'s token.", name=name, player=token)
            for token, name in app.database.glance(partial(seats.substitutes, game=game)).items()
        ]
        story = Story([*stood_in, *(moment.text for moment in moments)], told, best.weight if best else 0)
        app.database.write(partial(keep, game, history.seq, story))
        yield
