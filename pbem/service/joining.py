"""`Service`: games that people join by a link."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pbem.service.base import Result, ServiceBase

if TYPE_CHECKING:
    from pbem.render.joins import JoinView


class JoinLinks(ServiceBase):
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
