"""Who a message is from, as its channel has made sure, and what came of it."""

from typing import Literal

from msgspec import Struct

from engine.errors import Error
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.log.entries import Via
from pbem.people.identity import Person
from pbem.store import seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.seats import HeldSeat
from pbem.table import requests as c

Status = Literal["played", "done", "answered", "asked", "refused", "ignored"]


class Sender(Struct, frozen=True, kw_only=True):
    via: Via
    game: GameRef | None = None  # where commands about a game go
    player: str | None = None
    sharers: tuple[str, ...] = ()  # every seat of theirs in that game, if they share an address
    playing: bool = False  # they write from that game, and still have a seat to play in it
    # Without an address, the host speaks for the seat, and nothing reaches beyond its game.
    address: str = ""  # the one on file, where answers go
    people: tuple[Person, ...] = ()  # whom it may be from, the likeliest first
    about: int | None = None  # the game that `rematch` would mean
    by_proxy: bool = False  # it came from another address, which that mailbox has accepted
    unsigned: bool = False  # its mail failed DMARC
    utc_offset: int | None = None  # of its own date, in seconds
    # A message with a dedupe key is handled once.
    dedupe_key: str | None = None
    author: str | None = None  # the address that it came from
    raw: bytes | None = None  # to be kept for a while

    @property
    def all_or_none(self) -> bool:
        """Only a mail is carried out in part, since its writer is not there to try again."""
        return self.via != "mail"

    @property
    def game_name(self) -> str | None:
        return self.game.name if self.game else None

    @property
    def person(self) -> int | None:
        return self.people[0].id if self.people else None

    @property
    def meant(self) -> tuple[Person, ...]:
        """A seat tells which of a couple writes. Otherwise it is all who share the address."""
        return self.people[:1] if self.player else self.people

    def seats(self, tx: Transaction) -> list[HeldSeat]:
        """In unfinished games, those that wait for them first."""
        held = (seat for person in self.people for seat in seats.of_person(tx, person.id))
        return sorted(held, key=lambda seat: not seat.awaited)


class Outcome(Struct):
    """Values, which the channel puts into words."""

    player: str | None  # the seat that spoke
    change: Change | None = None  # in the sender's game
    questions: list[c.Lookup | c.Preview] = []  # about that game, for the channel to answer from its log
    done: list[str] = []  # the names of the commands about a person that were carried out
    answers: list[Notice] = []  # to those
    refusals: list[Error] = []
    status: Status = "answered"
