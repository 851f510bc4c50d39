"""An invitation to a game that has not begun, and the limits on inviting."""

import re
from collections.abc import Sequence
from itertools import count

from msgspec import Struct

from engine.setup import MIN_PLAYERS, Kit
from engine.words import COURTESIES, MAX_NAME, fold
from pbem.people.identity import Person
from pbem.table.names import RESERVED
from pbem.times import DAY, MINUTE

ANSWER_WITHIN = 3 * DAY  # at least
# Each limit is for one mailbox. The host is bound by none.
MOST_GAMES_IN_PLAY = 20
MOST_OPEN_SENT = 3
MOST_OPEN_RECEIVED = 10
MOST_SENT_IN_A_DAY = 10
MOST_STRANGERS_IN_A_DAY = 5
SAME_REQUEST_WITHIN = 10 * MINUTE  # asking again for a game that began this lately is a double tap

BOT_NAMES = ("robo", "beep", "cog", "bolt", "gizmo", "widget", "ratchet", "sprocket", "dynamo")


class Terms(Struct, frozen=True):
    """How a game is to be played."""

    kit: Kit
    deadline: int | None = None
    mail: str = "all"
    hints: bool = True
    seed: str | None = None
    language: str | None = None  # for those who have none yet
    chat: str | None = None  # an Apprise URL, which is a secret

    @property
    def time_to_answer(self) -> int:
        return max(ANSWER_WITHIN, self.deadline or 0)


class Guest(Struct, frozen=True):
    name: str  # of the seat
    person: Person | None = None  # None for a bot
    coming: bool | None = None  # None until they answer
    stopped: bool = False  # their mail is, which may yet prove a mistake

    @property
    def awaited(self) -> bool:
        return self.person is not None and self.coming is None

    @property
    def unsettled(self) -> bool:
        """Whether the game waits for them."""
        return self.awaited or (self.stopped and bool(self.coming))

    @property
    def address(self) -> str | None:
        return self.person.address if self.person else None

    def is_at(self, address: str) -> bool:
        return (self.address or "").lower() == address.lower()


class Invitation(Struct, frozen=True):
    id: int
    asker: str  # their seat's name
    name: str  # of the game, unless that is taken by then
    terms: Terms
    guests: list[Guest]  # in the order of play
    made_at: int
    closes_at: int | None  # None once it has begun, or was called off
    rematch_of: int | None
    game: int | None

    @property
    def open(self) -> bool:
        return self.closes_at is not None

    def at(self, address: str) -> list[Guest]:
        return [guest for guest in self.guests if guest.is_at(address)]


def seating(asker: Person, people: Sequence[Person], bots: int) -> list[Guest]:
    """The asker first. Bots make up the numbers, and a namesake gets a number."""
    guests: list[Guest] = []
    taken: set[str] = set()
    for person in {person.id: person for person in (asker, *people)}.values():
        names = (person.name if n == 1 else f"{person.name[: MAX_NAME - 2]}-{n}" for n in count(1))
        name = next(name for name in names if fold(name) not in taken)
        taken.add(fold(name))
        guests.append(Guest(name, person, True if person.address == asker.address else None))
    free = [name for name in BOT_NAMES if name not in taken]
    return guests + [Guest(name) for name in free[: max(bots, MIN_PLAYERS - len(guests))]]


def name_from(address: str) -> str:
    """For somebody who was invited by address alone."""
    name = re.split("[^a-z]+", address.lower(), maxsplit=1)[0][:MAX_NAME]
    return name if len(name) > 1 and name not in (*RESERVED, *COURTESIES, "start", "plane") else "guest"
