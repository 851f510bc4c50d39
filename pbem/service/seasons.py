"""`Service`: seasons."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pbem.service.base import ServiceBase

if TYPE_CHECKING:
    from pbem.seasons.views import SeasonSummary, SeasonView


class Seasons(ServiceBase):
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
