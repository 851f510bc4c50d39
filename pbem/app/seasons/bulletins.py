"""Each member gets one mail when a round begins or the season ends: their new game's first, if they have one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Self

from engine.phrases import Phrase, all_of, phrase, sentences
from pbem.app import notices
from pbem.app.notices import Choice, Listing, Notice
from pbem.app.runtime import App
from pbem.app.seasons import watching
from pbem.people.questions import Question, SeatAgain
from pbem.render import season_words as words
from pbem.seasons import ranking
from pbem.seasons.season import Member, Season, SeasonGame, SeasonState, Story
from pbem.store import season_games, seasons, seats
from pbem.store.database import Transaction

ALL_RESULTS_UP_TO = 6  # games; past that, a member is told only of their own


class Bulletin:
    """What all members' mails share is worked out once."""

    def __init__(self, app: App, state: SeasonState, stories: Mapping[int, Story]) -> None:
        self.app, self.state, self.season = app, state, state.season
        self.rows = ranking.table(state)
        self.row_of = {row.player: row for row in self.rows}
        self.champion, self.absent = ranking.champion(state, self.rows), state.absentees()
        self.links_to_final: list[Choice] = []
        if state.final and state.final.id and app.settings.public_url:
            url = watching.game_link(app, self.season, state.final.id)
            self.links_to_final.append(Choice(phrase("Watch the final"), None, url))
        self.first_round = {name: game.round for game in reversed(state.games) for name in game.players}
        self.reported = self._games_to_report()
        self.reported_of: dict[str, list[SeasonGame]] = defaultdict(list)
        for game in self.reported:
            for name, _ in game.results:
                self.reported_of[name].append(game)
        told = [(stories[game.id], game.name) for game in self.reported if game.id and game.id in stories]
        story, name = max(told, key=lambda each: each[0].weight, default=(None, ""))
        self.best_moment = (
            # Translators: {moment} is a whole sentence.
            [phrase("The best moment was in {game}. {moment}", game=name, moment=story.best)]
            if story and story.best
            else []
        )

    @classmethod
    def read(cls, app: App, season: int) -> Self:
        return cls(
            app, *app.database.read(lambda tx: (season_games.state(tx, season), season_games.stories(tx, season)))
        )

    def _games_to_report(self) -> list[SeasonGame]:
        """Those of the round that has just ended. Rounds that began at once count as one."""
        season = self.season
        last = season.round if season.over else season.round - 1
        together = season.terms.at_once and last == season.terms.rounds
        return [game for game in self.state.games if game.results and (together or game.round == last)]

    def announce_game(self, tx: Transaction, game: SeasonGame, begun: int) -> None:
        season = self.season
        for sharers in seats.sharing(seats.contacts(tx, begun)).values():
            names = [contact.player for contact in sharers]
            returning = all(self.first_round[name] < game.round for name in names)
            notice = Notice(
                "game", notes=self._news(names), listings=self._listings(names), links=season_links(self.app, season),
                returning=returning,
            )  # fmt: skip
            if returning:
                notice.heading = words.stage(season, game.round)
            else:
                how = phrase("Reply with `season` to see the table at any time.")
                notice.notes.insert(0, sentences(words.stage(season, game.round), words.rules(season), how))
            notices.add_to_first_mail(tx, notice, sharers[0].address, self.app.now(), begun)

    def tell(self, names: Sequence[str], tx: Transaction) -> None:
        """Those of these members who have no new game, and have not yet been told."""
        if seasons.lock(tx, self.season.id).bulletin != self.season.bulletin:
            return
        untold = [m for m in seasons.members(tx, self.season.id, names) if m.told < self.season.bulletin]
        for member in untold:
            if member.available and member.person.address:
                notices.queue(tx, self._note(member), member.person.address, self.app.now())
        seasons.note_told(tx, self.season.id, [member.name for member in untold], self.season.bulletin)

    def _note(self, member: Member) -> Notice:
        season, final, names = self.season, self.state.final, [member.name]
        notice = Notice(
            "note", heading=words.progress(season, self.champion), notes=self._news(names), about=season.name,
            listings=self._listings(names), links=season_links(self.app, season), person=member.person.id,
            language=season.terms.game.language,
        )  # fmt: skip
        if season.over:
            notice.notes[:0] = words.why_over(season)
            return notice
        if final:
            notice.notes.insert(0, phrase("{players} play for the title.", players=all_of(final.players)))
            notice.links[:0] = self.links_to_final
        elif member.name in self.absent:
            offer_a_seat(notice, [member])
        return notice

    def _news(self, names: Sequence[str]) -> list[Phrase]:
        if self.season.over and self.state.final:  # first in the table need not be the champion
            return [*self.best_moment]
        own = [self.row_of[name] for name in names if name in self.row_of]
        return [words.standing(row, len(self.rows)) for row in own if row.games] + self.best_moment

    def _listings(self, names: Sequence[str]) -> list[Listing]:
        if not self.reported:
            return []
        own = {game.name: game for name in names for game in self.reported_of.get(name, ())}
        games = self.reported if len(self.reported) <= ALL_RESULTS_UP_TO else own.values()
        rows = [self.row_of[name] for name in names if name in self.row_of]
        listings = [
            Listing(phrase("Results"), [words.result_line(self.season, game) for game in games]),
            Listing(words.table_title(self.season), words.table_lines(self.rows, rows)),
        ]
        return [listing for listing in listings if listing.items]


def season_links(app: App, season: Season) -> list[Choice]:
    """As in other mail, there is a link only if the page has a public address."""
    url = watching.link(app.settings, season) if app.settings.public_url else None
    return [Choice(phrase("See the season {season}", season=season.name), None, url)] if url else []


def offer_a_seat(notice: Notice, absent: Sequence[Member]) -> None:
    notice.notes[:0] = dict.fromkeys(words.left_out(member.name) for member in absent)
    notice.apart = True
    notice.choices = [Choice(phrase("Seat me again: `yes`"), None, "yes")]
    notice.question = Question(yes=tuple(dict.fromkeys(SeatAgain(member.person.id) for member in absent)))
