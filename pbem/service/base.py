"""The wiring: what all of `Service`'s methods share, and the only place that knows every listener."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from pbem.app.change import Actor, Change, Listener
from pbem.app.runtime import App
from pbem.log.entries import Via
from pbem.log.table_events import Undone
from pbem.render.views import GameView, game_view
from pbem.settings import Settings, load_settings
from pbem.table import requests as c
from pbem.times import read_deadline

if TYPE_CHECKING:
    from pbem.people.guests import Terms


class Result(Struct, frozen=True):
    state: GameView
    first_seq: int  # the command's events run from here to state.seq; past it if there are none
    answer: str = ""  # to a question such as `board` or `preview`
    mail_problem: str | None = None  # why mail is waiting; the command itself is stored
    returned_to: int | None = None  # the event that an undo went back to


def listeners(settings: Settings) -> list[Listener]:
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


def take_up(app: App) -> None:
    """A backup that was only copied into place needs care before anything is played or sent."""
    if app.is_backup():
        from pbem.app.after_restore import take_up_copy

        take_up_copy(app)


class ServiceBase:
    def __init__(
        self,
        home: Path | str | None = None,
        *,
        settings: Mapping[str, str] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        loaded = load_settings(home, settings)
        self._app = App(loaded, clock, partial(listeners, loaded))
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

    @cached_property
    def _live(self) -> App:
        """For whatever plays or mails. Looking uses `_app`."""
        take_up(self._app)
        return self._app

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
        from pbem.app.absences import carry_into_reopened
        from pbem.app.act import act

        carry = partial(carry_into_reopened, self._live)
        return self._finish(act(self._live, self._app.find(game), Actor(self._via), command, afterwards=carry))

    def _finish(self, change: Change, answer: str = "") -> Result:
        problem = self._deliver() if change.to_deliver else None
        undone = next((entry.event.to for entry in change.entries if isinstance(entry.event, Undone)), None)
        return Result(game_view(change.game.name, change.history), change.since + 1, answer, problem, undone)

    def _deliver(self) -> str | None:
        """For use after a commit, when nothing may make a stored turn look lost."""
        try:
            from pbem.mail.outbound.sender import deliver

            return deliver(self._live).problem
        except Exception as error:
            return str(error) or type(error).__name__
