"""`Service`: the roster, standings, and the host's voice."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from pbem.service.base import ServiceBase

if TYPE_CHECKING:
    from pbem.app.announcements import Announced
    from pbem.people.identity import PersonView
    from pbem.people.roster import RosterReport
    from pbem.people.tallies import Standing
    from pbem.store.host_messages import HostMessage


class Moved(Struct, frozen=True):
    people: list[str]
    address: str
    mail_problem: str | None = None


class People(ServiceBase):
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
