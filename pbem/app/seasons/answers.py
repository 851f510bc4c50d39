"""What a member can ask of a season, and what a game's last mail says of it."""

from collections import Counter

from msgspec.structs import replace

from engine.phrases import Phrase, phrase, plural
from pbem.app.notices import Listing, Notice
from pbem.app.runtime import App
from pbem.app.seasons import watching
from pbem.app.seasons.bulletins import offer_a_seat, season_links
from pbem.app.sender import Sender
from pbem.people import commands as p
from pbem.render import season_words as words
from pbem.seasons import ranking
from pbem.seasons.season import Member, Season, SeasonState
from pbem.store import season_games, seasons
from pbem.store.database import Transaction

SEASONS_IN_AN_ANSWER = 3


def answer(app: App, tx: Transaction, sender: Sender, _: p.Season) -> Notice:
    """To `season`: the seasons that they are in, or if all are over, the last."""
    ids = {person.id for person in sender.people}
    held = season_games.held_by(tx, ids)
    theirs = seasons.of_people(tx, ids, also=set(held.values()))
    shown = ([season for season in theirs if not season.over] or theirs[-1:])[-SEASONS_IN_AN_ANSWER:]
    if not shown:
        return Notice("answer", heading=phrase("You are in no season"), notes=[phrase("The host can start one.")])
    notice, absent = Notice("answer", heading=phrase("Your season"), about=shown[-1].name), list[Member]()
    for season in shown:
        state = season_games.state(tx, season.id)
        rows, members = ranking.table(state), {m.name: m for m in state.members if m.person.id in ids}
        own = [row for row in rows if row.player in members]
        games = [g for g in state.games if g.id in held or (g.id and members.keys() & set(g.players))]
        notice.notes += [words.progress(season, ranking.champion(state, rows)), *words.why_over(season)]
        notice.notes += [words.standing(row, len(rows)) for row in own if row.games and not state.final]
        listings = [
            Listing(words.table_title(season), words.table_lines(rows, own)),
            Listing(
                phrase("Your games in {season}", season=season.name), [words.result_line(season, g) for g in games]
            ),
        ]
        notice.listings += [listing for listing in listings if listing.items]
        notice.links += season_links(app, season) if watching.is_live(tx, season, app.now()) else []
        if not season.over:
            absent += [members[name] for name in sorted(state.absentees() & members.keys()) if members[name].entered]
    if absent:
        offer_a_seat(notice, absent)
    return notice


def after_game(tx: Transaction, game: int) -> dict[str, list[Phrase]]:
    """By seat, for the last mail of a game that may be a season's."""
    if (place := season_games.place_of(tx, game)) is None:
        return {}
    state = season_games.state(tx, place[0])
    season, played = state.season, next(each for each in state.games if each.id == game)
    rows, absent = {row.player: row for row in ranking.table(state)}, state.absentees()
    left = sum(each.status == "active" and each.round >= played.round for each in state.games)
    if played.round == season.final_round:
        shared = [] if state.in_play else [words.progress(*_once_over(state))]
    elif left and played.round == season.round:
        shared = [
            plural(
                "{count} game of this round is still in play.", "{count} games of this round are still in play.", left
            )
        ]
    else:
        shared = []
    said, bot_won = {}, played.status == "won" and not any(score.won for _, score in played.results)
    in_round = Counter(
        name for each in state.games if each.round == played.round for name, s in each.results if s.place
    )
    for seat, (name, score) in season_games.results_of(tx, game).items():
        own = [
            words.BOT_IS_LAST if bot_won else None,
            words.earned(season, played, name),
            phrase("Of two games in one round, only the better counts.") if in_round[name] > 1 else None,
            None if score.place else phrase("It gives no points in the season {season}.", season=season.name),
            words.standing(rows[name], len(rows)) if played.round < season.final_round and rows[name].games else None,
            words.left_out(name)
            if name in absent and (season.round < season.terms.rounds or season.final_to_come)
            else None,
        ]
        said[seat] = [*filter(None, own), *shared]
    return said


def _once_over(state: SeasonState) -> tuple[Season, str | None]:
    """The final's last mail may go before the worker has closed the season."""
    over = replace(state, season=replace(state.season, status="finished"))
    return over.season, ranking.champion(over, ranking.table(over))
