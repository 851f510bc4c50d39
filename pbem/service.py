"""The Python API, and the wiring: the only place that knows every part. See docs/api.md.

A method imports what only it needs, so that `pbem show` does not wait for mail, YAML or a web server.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pbem.app.change import Actor, Change, Listener
from pbem.app.runtime import App
from pbem.log.entries import Via
from pbem.log.table_events import Undone
from pbem.render.views import EventView, GameView, game_view
from pbem.settings import Settings, load_settings
from pbem.snapshot import Snapshot
from pbem.store import backup, games
from pbem.store.database import Database
from pbem.store.schema import REVISION
from pbem.store.serving import being_served
from pbem.table import requests as c
from pbem.times import from_iso, read_deadline

if TYPE_CHECKING:
    from pbem.app.announcements import Announced
    from pbem.app.worker import Tick
    from pbem.audit.checks import Audit
    from pbem.mail.inbound.handled import Handled
    from pbem.mail.office import PostOffice
    from pbem.people.guests import Terms
    from pbem.people.identity import PersonView
    from pbem.people.roster import RosterReport
    from pbem.people.tallies import Standing
    from pbem.render.dashboard import Dashboard
    from pbem.render.joins import JoinView
    from pbem.render.overview import Delivery, Finding, Overview, Status
    from pbem.render.restored import Restored
    from pbem.seasons.views import SeasonSummary, SeasonView
    from pbem.store.host_messages import HostMessage
    from pbem.store.listing import Filter


class Result(Struct, frozen=True):
    state: GameView
    first_seq: int  # the command's events run from here to state.seq; past it if there are none
    answer: str = ""  # to a question such as `board` or `preview`
    mail_problem: str | None = None  # why mail is waiting; the command itself is stored
    returned_to: int | None = None  # the event that an undo went back to


class Moved(Struct, frozen=True):
    people: list[str]
    address: str
    mail_problem: str | None = None


class Storage(Struct, frozen=True):
    name: str  # with no password
    revision: str
    upgrade_backup: Path | None  # made when this Service found an older schema


def _listeners(settings: Settings) -> list[Listener]:
    from pbem.app import chat_posts, results
    from pbem.app.seasons import results as season_results
    from pbem.mail.outbound import host_news, queue

    return [
        results.follow,
        queue.announce,
        partial(host_news.announce, settings),
        season_results.follow,
        chat_posts.follow,
    ]


def _take_up(app: App) -> None:
    """A backup that was only copied into place needs care before anything is played or sent."""
    if app.is_backup():
        from pbem.app.backups import take_up_copy

        take_up_copy(app)


class Service:
    """A host's games. `settings` override the home folder's config.yaml and the environment."""

    def __init__(
        self,
        home: Path | str | None = None,
        *,
        settings: Mapping[str, str] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        loaded = load_settings(home, settings)
        self._app = App(loaded, clock, partial(_listeners, loaded))
        self._via: Via = "api"

    @classmethod
    def for_command_line(cls) -> Self:
        """Its commands are logged as the command line's."""
        service = cls()
        service._via = "cli"
        return service

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._app.close()

    @property
    def settings(self) -> Settings:
        return self._app.settings

    # Playing

    def create(
        self,
        game: str,
        seats: Iterable[str],
        *,
        seed: str | None = None,
        board: Path | str | None = None,
        deadline: str | None = None,
        mail: str | None = None,
        hints: bool = True,
        language: str | None = None,
        chat: str | None = None,
    ) -> Result:
        """Each seat is "ann=ann@example.org", "ann" or "ann=bot". `language` is for those who have none yet."""
        from pbem.app import lobby

        terms = self._terms(seed, board, deadline, mail, hints, language, chat)
        return self._finish(lobby.start(self._live, lobby.deal(self._app, game, seats, terms, self._via)))

    def submit(self, game: str, player: str, words: str, *, after: int | None = None) -> Result:
        """Do what the words say, all of it or none. With `after`, only if the log still ends at that seq."""
        from pbem.app.proxy import speak_for

        return self._finish(*speak_for(self._live, game, player, words, self._via, after))

    # Reading

    def snapshot(self, game: str) -> Snapshot:
        ref = self._app.find(game)
        return Snapshot(ref.name, self._app.history(ref.id), partial(self._app.show_options, ref.id))

    def state(self, game: str, *, at: int | None = None) -> GameView:
        snapshot = self.snapshot(game)
        return (snapshot if at is None else snapshot.at(at)).state()

    def events(self, game: str) -> list[EventView]:
        return self.snapshot(game).events()

    def names(self) -> list[str]:
        """Of every game, the oldest first."""
        return [ref.name for ref in self._app.database.glance(games.every_game)]

    def games(
        self,
        *,
        only: Filter | None = None,
        player: str | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Overview]:
        """The newest first. `player` is a name or an address."""
        from pbem.store import listing

        return self._app.database.read(lambda tx: listing.page(tx, self._app.now(), only, player, limit, offset))

    def audit(self, game: str, *, receipts: Iterable[str] = ()) -> Audit:
        from pbem.app.projections import audit_stored

        return audit_stored(self._app, self._app.find(game), receipts)

    # What only the host can do

    def undo(
        self,
        game: str,
        *,
        to: int | None = None,
        reshuffle: bool = False,
        reason: str = "",
        to_turn: int | None = None,
        dry_run: bool = False,
    ) -> Result:
        """A dry run stores nothing. It gives the state that the game would return to, and says what would be undone."""
        from pbem.app.seasons.results import undo_meaning
        from pbem.render.answers import undo_preview

        command = c.Undo(to, reshuffle, reason, to_turn)
        ref = self._app.find(game)
        for_season = self._app.database.glance(lambda tx: undo_meaning(tx, ref.id)) or ""
        if not dry_run:
            return replace(self._order(game, command), answer=str(for_season))
        now = self.snapshot(game)
        point, words = undo_preview(now.history, command, self._app.now())
        return Result(now.at(point).state(), now.history.seq + 1, f"{words}\n{for_season}".strip(), None, point)

    def end(self, game: str) -> Result:
        return self._order(game, c.End())

    def set_deadline(self, game: str, deadline: str) -> Result:
        return self._order(game, c.SetDeadline(read_deadline(deadline)))

    def seat(self, game: str, player: str, holder: str) -> Result:
        """`holder` is an address, "Nina=ADDRESS" for a substitute, "bot", or "none" for the command line."""
        from pbem.app import admin

        return self._finish(admin.hand_seat(self._live, self._app.find(game), Actor(self._via), player, holder))

    def forget(self, address: str) -> tuple[int, int]:
        """Returns how many seats and stored messages held it."""
        from pbem.app import forgetting

        try:
            return forgetting.forget(self._live, address, self._via)
        finally:
            self._deliver()  # a bot may have played their turn

    def files_holding(self, address: str) -> list[Path]:
        """Those that `forget` leaves in the home folder: saved copies of the database, and mail to others."""
        from pbem.app import forgetting

        return forgetting.files_holding(self._app, address)

    def import_game(self, file: Path | str, *, name: str | None = None) -> Result:
        from pbem.app.importing import import_game

        return self._finish(import_game(self._live, Path(file), name))

    # People

    def rematch(self, game: str) -> Result:
        """Start the same table again at once, with the next player first."""
        from pbem.app import rematch

        return self._finish(rematch.begin_now(self._live, self._app.find(game), self._via))

    def people(self) -> list[PersonView]:
        from pbem.app import directory

        return directory.everybody(self._app)

    def import_people(self, file: Path | str, *, dry_run: bool = False) -> RosterReport:
        """Put a CSV file's people on the roster: all of them, or with a bad row, none. It mails nobody."""
        from pbem.app import roster
        from pbem.files.roster import read_roster

        return roster.take_in(self._app, *read_roster(Path(file)), dry_run)

    def add_people(self, people: Iterable[str], *, language: str | None = None) -> RosterReport:
        """Each is "ann=ann@example.org"."""
        from pbem.app import roster
        from pbem.files.roster import typed_row

        return roster.take_in(self._app, [typed_row(text, language) for text in people])

    def remove_person(self, person: str) -> str:
        """From the roster, by name or address. Returns their name."""
        from pbem.app import roster

        return roster.remove(self._app, person)

    def move_person(self, old: str, new: str) -> Moved:
        """Move everybody at a lost mailbox to another address, without asking either."""
        from pbem.app.addresses import move_mailbox

        app = self._live
        moved = app.database.write(lambda tx: move_mailbox(app, tx, old, new))
        return Moved([person.name for person in moved], moved[0].address or new, self._deliver())

    def people_csv(self) -> str:
        from pbem.app import roster

        return roster.spreadsheet(self._app)

    def standings(self, *, player: str | None = None) -> list[Standing]:
        """The best first. With `player`, a name or an address, only those whom that person has played with."""
        from pbem.app.standings import as_listed

        return as_listed(self._app, player)

    def announce(
        self, text: str, *, game: str | None = None, season: str | None = None, dry_run: bool = False
    ) -> Announced:
        """Mail everybody, or a game or a season, once to each mailbox that has not sent `stop`."""
        from pbem.app.announcements import announce

        done = announce(self._app if dry_run else self._live, text, game, season, dry_run)
        return done if dry_run else replace(done, mail_problem=self._deliver())

    def messages(self, *, clear: bool = False) -> list[HostMessage]:
        """What players sent with `host:` while there was no `host_address`, the newest first."""
        from pbem.store import host_messages

        database = self._app.database
        return database.write(host_messages.clear) if clear else database.read(host_messages.kept)

    def set_chat(self, name: str, url: str | None, *, season: bool = False) -> str:
        """Of a game, or of a season and its games. None is for no chat. Returns the name as it is stored."""
        from pbem.app.chat_posts import set_chat
        from pbem.chat.transport import checked_url

        return set_chat(self._live, name, None if url is None else checked_url(url), season)

    # Join links

    def open(
        self,
        game: str,
        given: Iterable[str] = (),
        *,
        seats: int,
        seed: str | None = None,
        board: Path | str | None = None,
        deadline: str | None = None,
        mail: str | None = None,
        hints: bool = True,
        language: str | None = None,
        chat: str | None = None,
    ) -> JoinView:
        """A game that begins when people have joined all its `seats` but those `given`, which are as for `create`."""
        from pbem.app.joining import hosting

        terms = self._terms(seed, board, deadline, mail, hints, language, chat)
        return hosting.open_game(self._live, game, seats, list(given), terms, self._via)

    def join_links(self) -> list[JoinView]:
        """Of the games and seasons that have yet to begin."""
        from pbem.app.joining import hosting

        return self._app.database.read(partial(hosting.views, self._app))

    def join_link(self, name: str) -> JoinView:
        from pbem.app.joining import hosting

        return self._app.database.read(lambda tx: hosting.view(self._app, tx, hosting.find(tx, name)))

    def add_joiner(self, game: str, seat: str) -> JoinView:
        from pbem.app.joining import hosting

        return replace(hosting.add(self._live, game, seat, self._via), mail_problem=self._deliver())

    def remove_joiner(self, name: str, person: str) -> JoinView:
        """By name or address. The link no longer works for that address."""
        from pbem.app.joining import hosting

        return replace(hosting.remove(self._live, name, person), mail_problem=self._deliver())

    def start_with_bots(self, game: str) -> Result:
        from pbem.app.joining import hosting

        return self._finish(hosting.start(self._live, game, self._via))

    def close_link(self, name: str) -> JoinView:
        from pbem.app.joining import hosting

        return replace(hosting.close(self._live, name), mail_problem=self._deliver())

    def renew_link(self, name: str) -> JoinView:
        """The old code stops working."""
        from pbem.app.joining import hosting

        return hosting.renew(self._live, name)

    # Seasons

    def create_season(
        self,
        name: str,
        people: Iterable[str] = (),
        *,
        rounds: int,
        everybody: bool = False,
        is_open: bool = False,
        final: bool = False,
        at_once: bool = False,
        dry_run: bool = False,
        seed: str | None = None,
        board: Path | str | None = None,
        deadline: str | None = None,
        mail: str | None = None,
        hints: bool = True,
        language: str | None = None,
        chat: str | None = None,
    ) -> SeasonView:
        """Each person is "ann" if known, or "ann=ann@example.org". Unless it `is_open`, its first round begins now."""
        from pbem.app.seasons import hosting
        from pbem.seasons.season import USUAL_DEADLINE, SeasonTerms

        games = self._terms(seed, board, deadline or USUAL_DEADLINE, mail, hints, language, chat)
        app = self._app if dry_run else self._live
        view = hosting.create(
            app, name, SeasonTerms(games, rounds, final, at_once), list(people), self._via,
            everybody=everybody, is_open=is_open, dry_run=dry_run,
        )  # fmt: skip
        return view if dry_run else replace(view, mail_problem=self._deliver())

    def start_season(self, name: str) -> SeasonView:
        from pbem.app.seasons import hosting

        return replace(hosting.start(self._live, name, self._via), mail_problem=self._deliver())

    def end_season(self, name: str) -> SeasonView:
        """Games in play are called off, and the table as it stands names the champion."""
        from pbem.app.seasons import hosting

        return replace(hosting.end(self._live, name, self._via), mail_problem=self._deliver())

    def add_to_season(self, name: str, person: str) -> SeasonView:
        from pbem.app.seasons import hosting

        return hosting.add(self._live, name, person)

    def drop_from_season(self, name: str, person: str) -> SeasonView:
        from pbem.app.seasons import hosting

        return hosting.drop(self._live, name, person)

    def seasons(self) -> list[SeasonSummary]:
        """The newest first."""
        from pbem.app.seasons import hosting

        return self._app.database.read(hosting.summaries)

    def season(self, name: str) -> SeasonView:
        from pbem.app.seasons import hosting

        return hosting.show(self._app, hosting.find(self._app, name))

    def season_page(self, name: str, *, language: str | None = None) -> str:
        """Self-contained HTML."""
        from pbem.app.seasons import hosting, watching
        from pbem.i18n.languages import language_called

        return watching.page(self._app, hosting.find(self._app, name), language and language_called(language))

    # The page

    def link(self, game: str, player: str | None = None) -> str:
        """A new link to the page: for a seat, or with no player, for watchers."""
        from pbem.app import links

        return links.link_to(self._app, game, player)

    def demo_page(self, game: str, player: str) -> AbstractContextManager[str]:
        """Serve one seat on a free loopback port, with no pairing, and give its URL."""
        from pbem.web.server import serving_demo

        return serving_demo(self._app, game, player)

    # Mail

    def receive(self, raw: bytes, *, recipient: str | None = None) -> Handled:
        """Handle one raw mail, and send what it causes. `recipient` is the envelope's."""
        handled = self._live_post.receive(raw, recipient)
        handled.mail_problem = self._deliver()
        return handled

    def fetch_mail(self) -> list[Handled]:
        """Take in new replies by IMAP. Their answers wait for `send_mail`."""
        return self._live_post.fetch()

    def retry_mail(self) -> list[Handled]:
        """Handle again the messages that were set aside. Their answers wait for `send_mail`."""
        return self._live_post.retry()

    def send_mail(self, *, force: bool = False) -> Delivery:
        """Send what is due, or with `force`, also what waits to be tried again. Posts to chats follow."""
        from pbem.chat.sender import send_due

        delivery = self._live_post.send(force)
        send_due(self._app, force=force)
        return delivery

    def resend_mail(self, number: int | None = None) -> Delivery:
        """Send all failed and bounced mail again, or the one with this number."""
        self._live_post.requeue(number)
        return self.send_mail()

    def mail_status(self) -> Status:
        return self._post.status()

    def kept_mail(self, game: str) -> list[tuple[int, bytes]]:
        """Each stored reply, with when it came."""
        return self._post.kept(game)

    def check_mail(self, *, wait: float = 60) -> Iterator[Finding]:
        return self._post.check(wait)

    # Running

    def status(self) -> Dashboard:
        """Whether mail flows, who is awaited, and what needs the host."""
        from pbem.app.dashboard import dashboard

        return dashboard(self._app, self.mail_status())

    def tick(self, *, now: str | None = None) -> Tick:
        """One round of taking in mail, running the clocks and sending. `now` is an ISO time."""
        from pbem.chat.sender import send_due

        moment = None if now is None else from_iso(now)
        _take_up(app := self._app if moment is None else self._app.at(moment))
        report = self._post.tick(moment)
        send_due(app)
        return report

    def serve(self, stop: Callable[[], bool]) -> None:
        """Rounds, until `stop()` is true."""
        from pbem.chat.sender import posting

        worker = self._post.worker(stop)
        with being_served(self._app.database), ExitStack() as ports:
            _take_up(self._app)
            ports.enter_context(posting(self._app))
            if self.settings.web:
                from pbem.web.server import serving

                ports.enter_context(serving(self._app, worker.wake))
            if self.settings.lmtp:
                from pbem.mail.inbound.lmtp import taking_mail

                ports.enter_context(taking_mail(self._app, worker))
            worker.run()

    # The database

    @property
    def storage(self) -> Storage:
        return Storage(self._app.database.name, REVISION, self._app.upgrade_backup)

    def backup(self, file: Path | str) -> int:
        """Returns the number of games."""
        return backup.back_up(self._app.database, Path(file))

    def restore(self, file: Path | str) -> Restored:
        """Go back to a backup, and tell each table. The database that it replaces is kept in the home folder."""
        from pbem.app.restore import restore

        report = restore(self.settings, self._app.clock, partial(_listeners, self.settings), Path(file), self._via)
        self._app.close()  # its connections may be to a damaged file that is now replaced
        return replace(report, mail_problem=self._deliver())

    @classmethod
    def restore_home(
        cls,
        file: Path | str,
        home: Path | str | None = None,
        *,
        confirm: Callable[[Restored], None] | None = None,
        via: Literal["api", "cli"] = "api",
    ) -> Restored:
        """The same, for a database that may be too damaged to open. `confirm` may raise, once the file is checked."""
        from pbem.app.restore import restore

        settings = load_settings(home)
        report = restore(settings, time.time, partial(_listeners, settings), Path(file), via, confirm)
        with cls(home) as service:
            return replace(report, mail_problem=service._deliver())

    def move(self, url: str) -> tuple[str, int]:
        """Copy everything to an empty database. Returns its name and the number of games."""
        with closing(Database(url)) as target:
            return target.name, backup.copy_all(self._app.database, target)

    def rebuild(self, game: str) -> None:
        """Make again, from its log, all that is stored beside it."""
        from pbem.app.projections import rebuild

        rebuild(self._app, self._app.find(game))

    @cached_property
    def _live(self) -> App:
        """For whatever plays or mails. Looking uses `_app`."""
        _take_up(self._app)
        return self._app

    @cached_property
    def _live_post(self) -> PostOffice:
        _take_up(self._app)
        return self._post

    @cached_property
    def _post(self) -> PostOffice:
        from pbem.mail.office import PostOffice

        return PostOffice(self._app)

    def _terms(
        self,
        seed: str | None,
        board: Path | str | None,
        deadline: str | None,
        mail: str | None,
        hints: bool,
        language: str | None,
        chat: str | None,
    ) -> Terms:
        from pbem.chat.transport import checked_url
        from pbem.files.boardfile import load_board
        from pbem.i18n.languages import language_called
        from pbem.people.guests import Terms

        kit = load_board(self.settings.board if board is None else board)
        seconds = None if deadline is None else read_deadline(deadline)
        code = None if language is None else language_called(language)
        return Terms(
            kit, seconds, mail or self.settings.mail, hints, seed, code, None if chat is None else checked_url(chat)
        )

    def _order(self, game: str, command: c.HostCommand) -> Result:
        from pbem.app.act import act

        return self._finish(act(self._live, self._app.find(game), Actor(self._via), command))

    def _finish(self, change: Change, answer: str = "") -> Result:
        problem = self._deliver() if change.to_deliver else None
        undone = next((entry.event.to for entry in change.entries if isinstance(entry.event, Undone)), None)
        return Result(game_view(change.game.name, change.history), change.since + 1, answer, problem, undone)

    def _deliver(self) -> str | None:
        """For use after a commit, when nothing may make a stored turn look lost."""
        try:
            return self._live_post.send(False).problem
        except Exception as error:
            return str(error) or type(error).__name__
