"""A join link, the seats that have been taken through it, and the names of those who join."""

import re
import secrets
from collections.abc import Collection
from typing import Literal
from urllib.parse import quote

from msgspec import Struct

from engine.boardmap import build_board
from engine.words import fold
from pbem.people.guests import Terms, name_from
from pbem.people.identity import Person
from pbem.people.roster import name_words
from pbem.times import DAY

GAME_LINK_LIFE, SEASON_LINK_LIFE = 14 * DAY, 30 * DAY
MOST_AT_ONE_ADDRESS = 5

# With no vowels it spells no word, and with no 0, 1 or l it can be copied by hand. A code has 85 bits.
_ALPHABET, _LENGTH = "bcdfghjkmnpqrstvwxz23456789", 18
# Some chat and mail programs pass on the link's space as + or %20.
_JOINS = re.compile(rf"(?<!\w)join(?:[\s+:]|%20)+([{_ALPHABET}]{{{_LENGTH}}})(?!\w)", re.IGNORECASE | re.ASCII)

Status = Literal["open", "expired", "begun", "closed"]
# What came of a stranger's join. WAITING is for room under the limits, and HELD for an answer to their one mail.
WAITING, ASKED, DECLINED, HELD = range(4)


class JoinLink(Struct, frozen=True):
    """See the table for each field."""

    id: int
    code: str
    name: str
    terms: Terms
    size: int | None
    season: int | None
    expires_at: int
    status: Status = "open"
    issue: int = 0
    flooded_at: int | None = None

    @property
    def waiting(self) -> bool:
        """Whether it has yet to begin. Seats are kept when the code expires."""
        return self.status in ("open", "expired")

    def status_at(self, now: int) -> Status:
        return "expired" if self.status == "open" and now >= self.expires_at else self.status

    def names_in_use(self, seats: Collection["JoinSeat"]) -> set[str]:
        """Folded. No player can have a square's name."""
        return {fold(name) for name in (*(seat.name for seat in seats), *build_board(self.terms.kit.board).ground)}


class JoinSeat(Struct, frozen=True):
    name: str
    person: Person | None  # None for a bot
    ticket: str | None = None


class JoinRequest(Struct, frozen=True):
    """A stranger's, which they have not confirmed."""

    address: str
    full_name: str
    link: int
    at: int
    mailed: int  # WAITING, ASKED, DECLINED or HELD
    last_issue: int

    @property
    def was_mailed(self) -> bool:
        return self.mailed in (ASKED, DECLINED)


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def code_in(text: str) -> str | None:
    found = _JOINS.search(text)
    return found[1].lower() if found else None


def mailto(address: str, code: str) -> str:
    """With only a subject, since some chat programs end a link at its &."""
    return f"mailto:{quote(address, safe='@')}?subject=join%20{code}"


def full_name_of(shown: str, address: str) -> str:
    """From the name that a mail shows beside its address. The given name comes first, and of a couple, the first."""
    surname, _, given = shown[:200].partition(",")
    words = name_words(shown[:200] if fold(given).strip(" .") in ("jr", "sr") else f"{given} {surname}")
    return " ".join(words[:4]) if words and "@" not in shown else name_from(address).capitalize()
