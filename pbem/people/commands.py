"""What somebody can ask as a person, whichever game they write from. `str()` of a command is its strict spelling."""

from typing import Literal

from msgspec import Struct

from pbem.table.requests import Command, Request
from pbem.times import HOUR


class Stop(Command, frozen=True):
    pass


class Start(Command, frozen=True):
    pass


class Games(Command, frozen=True):
    pass


class Standings(Command, frozen=True):
    pass


class Season(Command, frozen=True):
    pass


class AskFirst(Command, frozen=True):
    """Ends the habit that `always` began."""

    def __str__(self) -> str:
        return "ask first"


class SetZone(Command, frozen=True):
    place: str  # as written. Empty asks what it is

    def __str__(self) -> str:
        return f"timezone {self.place}".strip()


class SetLanguage(Command, frozen=True):
    name: str  # a code or a name, as written. Empty asks for the list

    def __str__(self) -> str:
        return f"language {self.name}".strip()


class MoveTo(Command, frozen=True):
    address: str

    def __str__(self) -> str:
        return f"address {self.address}".strip()


class TellHost(Command, frozen=True):
    text: str

    def __str__(self) -> str:
        return f"host: {self.text}".strip()


class Join(Command, frozen=True):
    code: str

    def __str__(self) -> str:
        return f"join {self.code}"


class CallMe(Command, frozen=True):
    """In answer to a question about joining: yes, under this name."""

    name: str

    def __str__(self) -> str:
        return f"name {self.name}"


class Wanted(Struct, frozen=True):
    """Somebody to invite."""

    name: str | None
    address: str | None = None
    game: str | None = None  # one shared with them, to tell two of a name apart

    def __str__(self) -> str:
        if self.address:
            return f"{self.name}={self.address}" if self.name else self.address
        return f"{self.name} from {self.game}" if self.game else str(self.name)


class AskedTerms(Struct, frozen=True):
    """What is left as None stays as usual."""

    board: str | None = None
    deadline: int | None = None  # seconds for a turn, or 0 for no deadline
    title: str | None = None

    def __str__(self) -> str:
        deadline = f"deadline {self.deadline // HOUR}h" if self.deadline else self.deadline == 0 and "no deadline"
        terms = (self.board and f"on {self.board}", deadline, self.title and f"called {self.title}")
        return " ".join(term for term in terms if term)


class NewGame(Command, frozen=True):
    wanted: tuple[Wanted, ...]
    bots: int = 0
    terms: AskedTerms = AskedTerms()

    def __str__(self) -> str:
        guests = [*map(str, self.wanted), *(["a bot" if self.bots == 1 else f"{self.bots} bots"] if self.bots else [])]
        return f"new with {' and '.join(guests)} {self.terms}".strip()


class Rematch(Command, frozen=True):
    game: str | None = None
    terms: AskedTerms = AskedTerms()

    def __str__(self) -> str:
        return " ".join(filter(None, ("rematch", self.game, str(self.terms))))


class Answer(Command, frozen=True):
    """To the question of the mail that it replies to.

    `tell` is a yes that also passes the held words on to the table, and `always` makes that the person's habit.
    """

    word: Literal["yes", "no", "tell", "always"]

    def __str__(self) -> str:
        return self.word


AccountCommand = (
    Stop
    | Start
    | Games
    | Standings
    | Season
    | AskFirst
    | SetZone
    | SetLanguage
    | MoveTo
    | TellHost
    | Join
    | CallMe
    | NewGame
    | Rematch
)
AnyCommand = Request | AccountCommand | Answer
