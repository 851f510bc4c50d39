"""What a group chat is told. Others than the players read it, so it gets no talk, key, link or address."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.errors import listed
from engine.events import GameCalledOff, GameWon
from engine.phrases import Phrase, joined, ordinal, phrase, sentences
from pbem.app.change import Change
from pbem.app.runtime import App
from pbem.i18n.stored import to_json
from pbem.log.lineage import offer_seq
from pbem.log.table_events import SeatHanded
from pbem.render import position, season_words
from pbem.render.dashboard import Need
from pbem.seasons import ranking
from pbem.store import chats, games, join_links, season_games, seasons, seats
from pbem.store.chats import Chat
from pbem.store.database import Transaction
from pbem.times import HOUR


def follow(tx: Transaction, change: Change) -> None:
    """The listener."""
    history, name = change.history, change.game.name
    ended = history.position.over and any(isinstance(e.event, GameWon | GameCalledOff) for e in change.entries)
    handed = any(isinstance(e.event, SeatHanded) and e.event.player == history.awaited() for e in change.entries)
    called = history.awaited() if handed or offer_seq(history) > change.since else None
    if not (ended or called) or (chat := chats.of_game(tx, change.game.id)) is None:
        return
    names = {player: player for player in history.players} | seats.substitutes(tx, change.game.id)
    if called:
        lines = [phrase("It is {player}'s turn.", player=names[called])]
    elif winner := history.position.winner:
        seat, in_season = history.table.seats[winner], season_games.place_of(tx, change.game.id) is not None
        left = seat.resigned or (seat.bot and in_season)  # then the winner's own line is shown, which says so
        lines = [phrase("Game over: {player} won.", player=names[winner])]
        for row in position.standings(history, change.now)[0 if left else 1 :]:
            lines.append(joined([sentences(ordinal(row.place), names[row.player]), row.detail]))
        lines += [season_words.BOT_IS_LAST] if left and in_season else []
    else:
        lines = [phrase("Game over: the host called it off.")]
    _queue(tx, chat, name, "turn" if called else "result", lines, change.now)


def post_table(tx: Transaction, season: int, now: int) -> None:
    """When a round begins, and at the end."""
    state = season_games.state(tx, season)
    found, terms = state.season, state.season.terms.game
    if terms.chat:
        rows = ranking.table(state)
        table = season_words.table_lines(rows, ()) if any(row.games for row in rows) else []
        lines = [season_words.progress(found, ranking.champion(state, rows)), *season_words.why_over(found), *table]
        _queue(tx, Chat(terms.chat, terms.language), found.name, "table", lines, now)


def _queue(tx: Transaction, chat: Chat, about: str, kind: chats.Kind, lines: Sequence[Phrase], now: int) -> None:
    chats.queue(tx, chat, about, kind, to_json([sentences(f"Frustration ({about}):", lines[0]), *lines[1:]]), now)


def set_chat(app: App, name: str, url: str | None, is_season: bool) -> str:
    """For a game, one that is still open, or a season and its games. Unsent posts are dropped. Returns the name."""

    def store(tx: Transaction) -> str:
        link = join_links.called(tx, name)
        if is_season:
            season = seasons.lock(tx, seasons.find(tx, name).id)
            terms = replace(season.terms, game=replace(season.terms.game, chat=url))
            seasons.change(tx, season.id, terms=to_json(terms))
            played = {game.id: game.name for game in season_games.state(tx, season.id).games if game.id}
            found, language = season.name, terms.game.language
        elif link and not link.season and (link := join_links.lock(tx, link.id)) and link.waiting:
            join_links.change(tx, link.id, terms=to_json(replace(link.terms, chat=url)))
            return link.name
        else:
            game = games.find(tx, name)
            played, found, language = {game.id: game.name}, game.name, games.language_of(tx, game.id)
        for number in played:
            chats.set_for_game(tx, number, Chat(url, language) if url else None)
        chats.drop(tx, about=[found, *played.values()])
        return found

    return app.database.write(store)


def needs(tx: Transaction, now: int) -> Iterator[Need]:
    """For pbem status."""
    stuck = chats.stuck(tx, now - HOUR)
    if failing := [about for about, tried in stuck if tried]:
        fix = "They are tried again for three days. If its URL has changed, use pbem chat."
        yield Need("chat", f"Posts are not reaching the chat of {listed(failing, 'and', 3)}.", fix)
    elif stuck:
        yield Need("chat", "Posts to a group chat are waiting.", "Start pbem serve, or run pbem tick from cron.")
