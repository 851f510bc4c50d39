"""`Service`: start, play, read and correct games."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pbem.app.change import Actor
from pbem.render.views import EventView, GameView
from pbem.service.base import Result, ServiceBase
from pbem.snapshot import Snapshot
from pbem.store import games
from pbem.table import requests as c
from pbem.times import read_deadline

if TYPE_CHECKING:
    from pbem.audit.checks import Audit
    from pbem.render.overview import Overview
    from pbem.store.listing import Filter


class Games(ServiceBase):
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
        from pbem.app.host_play import speak_for

        return self._finish(*speak_for(self._live, game, player, words, self._via, after))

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
        from pbem.app import overviews

        return self._app.database.read(lambda tx: overviews.page(self._app, tx, only, player, limit, offset))

    def audit(self, game: str, *, receipts: Iterable[str] = ()) -> Audit:
        from pbem.app.projections import audit_stored

        return audit_stored(self._app, self._app.find(game), receipts)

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
        from pbem.app.hand_seat import hand_seat, season_advice

        change = hand_seat(self._live, self._app.find(game), Actor(self._via), player, holder)
        seat = change.history.player_called(player)
        return self._finish(change, self._app.database.glance(lambda tx: season_advice(tx, change.game.id, seat)))

    def import_game(self, file: Path | str, *, name: str | None = None) -> Result:
        from pbem.app.importing import import_game

        return self._finish(import_game(self._live, Path(file), name))

    def rematch(self, game: str) -> Result:
        """Start the same table again at once, with the next player first."""
        from pbem.app import rematch

        return self._finish(rematch.begin_now(self._live, self._app.find(game), self._via))

    def link(self, game: str, player: str | None = None) -> str:
        """A new link to the page: for a seat, or with no player, for watchers."""
        from pbem.app import links

        return links.link_to(self._app, game, player)

    def demo_page(self, game: str, player: str) -> AbstractContextManager[str]:
        """Serve one seat on a free loopback port, with no pairing, and give its URL."""
        from pbem.web.server import serving_demo

        return serving_demo(self._app, game, player)
