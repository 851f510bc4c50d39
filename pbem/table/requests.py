"""What players, the host and the clock can ask. `str()` of a command is its canonical spelling."""

from typing import Literal

from msgspec import Struct

from engine.commands import Turn
from engine.errors import counted
from pbem.times import iso

_MONTHS = "January February March April May June July August September October November December".split()
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


class Command(Struct, frozen=True):
    def __str__(self) -> str:
        return type(self).__name__.lower()


class Say(Command, frozen=True):
    text: str

    def __str__(self) -> str:
        return f"say {self.text}"


class AskUndo(Command, frozen=True):
    to: int | None = None  # an event
    turn: int | None = None

    def __str__(self) -> str:
        if self.turn is not None:
            return f"undo to turn {self.turn}"
        return "undo" if self.to is None else f"undo to {self.to}"


class Vote(Command, frozen=True):
    agree: bool

    def __str__(self) -> str:
        return "agree" if self.agree else "refuse"


class AwayFor(Command, frozen=True):
    days: int

    def __str__(self) -> str:
        return f"away {counted(self.days, 'day')}"


class AwayUntil(Command, frozen=True):
    year: int | None  # None for the next such date
    month: int
    day: int

    def __str__(self) -> str:
        return f"away until {Date(self.year, self.month, self.day)}"


class AwayBetween(Command, frozen=True):
    start: int | None  # None for now
    until: int

    def __str__(self) -> str:
        return f"away {f'from {iso(self.start)} ' if self.start else ''}until {iso(self.until)}"


class Date(Struct, frozen=True):
    year: int | None
    month: int
    day: int

    def __str__(self) -> str:
        return f"{self.year}-{self.month:02}-{self.day:02}" if self.year else f"{self.day} {_MONTHS[self.month - 1]}"


class Weekday(Struct, frozen=True):
    number: int  # Monday is 0
    after_today: bool = False

    def __str__(self) -> str:
        return "next " * self.after_today + _WEEKDAYS[self.number]


class DaysAhead(Struct, frozen=True):
    days: int

    def __str__(self) -> str:
        return ("today", "tomorrow")[self.days] if self.days < 2 else f"in {self.days} days"


Day = Date | Weekday | DaysAhead


class AwayDays(Command, frozen=True):
    """Whole days, the last included. The log holds the moments that they come to."""

    first: Day | None  # None for now
    last: Day | int  # or, after a first day, how many

    def __str__(self) -> str:
        if isinstance(self.last, int):
            return f"away from {self.first} for {counted(self.last, 'day')}"
        if self.first is None and not isinstance(self.last, Date):
            return f"away until {self.last}"
        return f"away from {self.first or 'now'} until {self.last}"


Away = AwayFor | AwayUntil | AwayBetween | AwayDays


class Back(Command, frozen=True):
    pass


class Autopilot(Command, frozen=True):
    on: bool

    def __str__(self) -> str:
        return f"autopilot {'on' if self.on else 'off'}"


class Quiet(Command, frozen=True):
    on: bool

    def __str__(self) -> str:
        return f"quiet {'on' if self.on else 'off'}"


class Resign(Command, frozen=True):
    pass


class Leave(Command, frozen=True):
    """The holder wants no more mail, so a bot plays for them until `back`."""


class Nudge(Command, frozen=True):
    pass


PlayerCommand = Turn | Say | AskUndo | Vote | Away | Back | Autopilot | Quiet | Resign | Leave | Nudge


class Undo(Command, frozen=True):
    to: int | None = None
    reshuffle: bool = False
    reason: str = ""
    turn: int | None = None  # in place of `to`

    def __str__(self) -> str:
        return f"undo to {self.to}{' reshuffle' if self.reshuffle else ''}"


class End(Command, frozen=True):
    pass


class HandSeat(Command, frozen=True):
    player: str
    bot: bool

    def __str__(self) -> str:
        return f"seat {self.player} {'bot' if self.bot else 'person'}"


class SetDeadline(Command, frozen=True):
    seconds: int | None

    def __str__(self) -> str:
        return f"deadline {f'{self.seconds // 3600}h' if self.seconds else 'off'}"


class Resume(Command, frozen=True):
    pass


class Restore(Command, frozen=True):
    pass


class Remind(Command, frozen=True):
    stage: int


class RemindVoters(Command, frozen=True):
    def __str__(self) -> str:
        return "remind voters"


class RestartClock(Command, frozen=True):
    def __str__(self) -> str:
        return "restart clock"


ClockCommand = Remind | RemindVoters | RestartClock
HostCommand = Undo | End | HandSeat | SetDeadline | Resume | Restore | ClockCommand


# The rest never reach the log: an option becomes its turn, and a question changes nothing.
class PickOption(Struct, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"option {self.number}"


class Lookup(Struct, frozen=True):
    """A wish to be shown something. It changes nothing."""

    topic: Literal["board", "log", "rules", "help", "export", "replay", "audit", "places", "deadline"]

    def __str__(self) -> str:
        return self.topic


class Preview(Struct, frozen=True):
    turn: Turn | PickOption

    def __str__(self) -> str:
        return f"preview {self.turn}"


Choice = Turn | PickOption
Request = PlayerCommand | PickOption | Lookup | Preview
