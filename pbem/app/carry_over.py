"""Do again, in a backup that is being restored, what people have decided since about themselves and their seats."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec import DecodeError

from engine.errors import Error, Refused
from pbem.app import accounts, addresses, forgetting, invitations
from pbem.app.act import act_within
from pbem.app.change import Actor
from pbem.app.hand_seat import hand_seat
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.log.entries import Via
from pbem.people.commands import Start
from pbem.people.identity import Person
from pbem.render.restored import Restored
from pbem.store import games, habits, mailboxes, persons, since_backup
from pbem.store.database import Database, Transaction
from pbem.store.games import GameRef
from pbem.store.since_backup import SharedSeat
from pbem.table import requests as c

T = TypeVar("T")


class CarryOver:
    """From the replaced database to the staged backup. It fills in the report."""

    def __init__(self, staged: App, replaced: Database, via: Via, report: Restored) -> None:
        self._app, self._replaced, self._via, self._report = staged, replaced, via, report
        self._related = self._compare(since_backup.same_service) is not False
        report.unread |= not self._related

    def _compare(self, question: Callable[[Transaction, Transaction], T]) -> T | None:
        try:
            return self._replaced.read(lambda later: self._app.database.write(lambda tx: question(tx, later)))
        except (Error, DecodeError):
            self._report.unread = True
            return None

    def _if_related(self, question: Callable[[Transaction, Transaction], T]) -> T | None:
        return self._compare(question) if self._related else None

    def people(self, replaced_earlier: Iterable[Database]) -> None:
        """Before any mail is queued, so that it goes only where it may."""
        app, report = self._app, self._report
        report.lost = self._compare(since_backup.games_lost) or []
        self._if_related(since_backup.carry_over_mail)
        stops, starts = self._compare(since_backup.stops) or {}, self._if_related(since_backup.starts) or []
        moves, lapsed = self._if_related(since_backup.moves) or {}, self._if_related(since_backup.lapsed) or set()
        forgotten = self._forgotten(replaced_earlier)

        def apply(tx: Transaction) -> None:
            for mailbox in sorted(forgotten | lapsed):
                forgetting.erase(tx, mailbox, app.now())
            for old, new in moves.items():
                if new.address and (person := persons.by_id(tx, old.person)):
                    invitations.send_again(app, tx, addresses.relocate(tx, person, new.address))
                    report.moved += 1
            for mailbox, when in stops.items():
                mailboxes.lock(tx, mailbox)
                accounts.silence(tx, mailbox, when)
            for mailbox in set(starts).difference(forgotten):
                people = tuple(persons.at_mailbox(tx, mailbox))
                accounts.start(app, tx, Sender(via=self._via, address=mailbox, people=people), Start())

        app.database.write(apply)
        report.stopped, report.started, report.forgotten = len(stops), len(starts), len(forgotten)

    def _forgotten(self, replaced_earlier: Iterable[Database]) -> set[str]:
        """An earlier restore may have gone back to before we knew them, and left the only gap in what it replaced."""
        found = self._if_related(since_backup.forgotten_persons) or set()
        for database in replaced_earlier:
            earlier = CarryOver(self._app, database, self._via, Restored("", 0, None))
            found |= earlier._if_related(since_backup.forgotten_persons) or set()
        found -= self._compare(lambda _, later: since_backup.mailboxes_of_persons(later)) or set()
        return found | (self._if_related(since_backup.forgotten_senders) or set())

    def seats(self) -> None:
        """After the reshuffle, since a bot that is handed a seat draws cards."""
        for seat in self._seats_in_play():
            if seat.handings and not _same_holder(seat) and (holder := _as_typed(seat)):
                with suppress(Refused):  # then it is named below
                    hand_seat(self._app, seat.game, Actor(self._via), seat.player, holder)
                    self._report.handed += 1
        left = [seat for seat in self._seats_in_play() if seat.then and seat.then.address and not _same_holder(seat)]
        self._report.held_as_before = [f"{seat.player} in {seat.game.name}" for seat in left]
        self._if_related(partial(since_backup.carry_over_absences, now=self._app.now()))
        away = self._if_related(partial(since_backup.away, now=self._app.now())) or {}
        self._app.database.write(partial(self._send_away, away=away))

    def _seats_in_play(self) -> list[SharedSeat]:
        shared = self._if_related(since_backup.shared_seats) or []
        return [seat for seat in shared if seat.game.name in self._report.in_play]

    def _send_away(self, tx: Transaction, away: dict[tuple[GameRef, str], int]) -> None:
        for game in (game for game in games.unfinished(tx) if game.name in self._report.in_play):
            for player, person in persons.at_table(tx, game.id).items():
                for absence in self._missing_absences(tx, game, player, person, away.get((game, player))):
                    with suppress(Refused):  # the game's own limit is reached, or they have resigned
                        act_within(self._app, tx, game, Actor(self._via, player), absence)

    def _missing_absences(
        self, tx: Transaction, game: GameRef, player: str, person: Person, until: int | None
    ) -> list[c.AwayBetween]:
        """The person's own, or that which they had in this game."""
        now, logged = self._app.now(), self._app.load(tx, game.id).table.seats[player].absences
        ends = {one.start if one.start > now else None: one.until for one in habits.absences(tx, person.id, now)}
        ends |= {None: until} if until else {}
        known = [(None, logged.until(now)), logged.planned_after(now)]
        return [c.AwayBetween(*span) for span in ends.items() if span not in known]


def _same_holder(seat: SharedSeat) -> bool:
    then, now = (holder and (holder.name_key, holder.mailbox) for holder in (seat.then, seat.now))
    return then == now


def _as_typed(seat: SharedSeat) -> str | None:
    """For `pbem seat`. None if its new holder has been forgotten."""
    if seat.now is None:
        return "bot"
    return None if seat.now.mailbox is None else f"{seat.now.name}={seat.now.address or 'none'}"
