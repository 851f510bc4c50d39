"""What happened at the table. An undo rewinds the game, and leaves these standing.

The tags and field names are the stored format: see docs/log-format.md.
"""

from typing import Literal

from msgspec import field

from engine.events import Event
from engine.setup import Setup

FORMAT_VERSION = 1


class GameCreated(Event, frozen=True, tag="game_created"):
    format: int
    id: str
    game: Setup
    bots: tuple[str, ...] = ()
    deadline: int | None = None  # seconds for a turn
    dealt_by_hand: bool = False  # from a score sheet with no seed, so there is no shuffle to check
    quiet: bool = False  # every seat begins with quiet on
    hints: bool = True  # whether players see odds, and options in ranked order
    table: int = 1  # the version of the table's rules


class GameResumed(Event, frozen=True, tag="game_resumed"):
    """A host took the game up from a file. Secrets sealed until now stay with the former host."""


class GameRestored(Event, frozen=True, tag="game_restored"):
    """The host went back to a backup. The clock starts again, and no secret sealed until now deals another card."""


class SecretsRevealed(Event, frozen=True, tag="secrets_revealed"):
    secrets: tuple[str, ...]


class Said(Event, frozen=True, tag="said"):
    player: str
    text: str


class UndoRequested(Event, frozen=True, tag="undo_requested"):
    player: str
    to: int


class UndoVoted(Event, frozen=True, tag="undo_voted"):
    player: str
    agree: bool


class VotersReminded(Event, frozen=True, tag="voters_reminded"):
    players: tuple[str, ...]


class UndoLapsed(Event, frozen=True, tag="undo_lapsed"):
    pass


class Undone(Event, frozen=True, tag="undone"):
    to: int
    asked_by: str | None = None  # None for the host
    reshuffle: bool = False
    reason: str = ""


class WentAway(Event, frozen=True, tag="went_away"):
    player: str
    until: str
    start: str | None = field(name="from", default=None)  # if later than the event


class CameBack(Event, frozen=True, tag="came_back"):
    player: str


class AutopilotSet(Event, frozen=True, tag="autopilot_set"):
    player: str
    on: bool
    why: Literal["asked", "missed", "left"] = "asked"


class Resigned(Event, frozen=True, tag="resigned"):
    player: str


class QuietSet(Event, frozen=True, tag="quiet_set"):
    player: str
    on: bool


class SeatHanded(Event, frozen=True, tag="seat_handed"):
    player: str
    bot: bool


class DeadlineSet(Event, frozen=True, tag="deadline_set"):
    seconds: int | None


class Reminded(Event, frozen=True, tag="reminded"):
    player: str
    stage: int  # from 1


class DeadlineMissed(Event, frozen=True, tag="deadline_missed"):
    player: str


class Nudged(Event, frozen=True, tag="nudged"):
    player: str
    awaited: tuple[str, ...]


class ClockRestarted(Event, frozen=True, tag="clock_restarted"):
    """The player's clock had been started at a time that is still to come."""

    player: str


TableEvent = (
    GameCreated
    | GameResumed
    | GameRestored
    | SecretsRevealed
    | Said
    | UndoRequested
    | UndoVoted
    | VotersReminded
    | UndoLapsed
    | Undone
    | WentAway
    | CameBack
    | AutopilotSet
    | Resigned
    | QuietSet
    | SeatHanded
    | DeadlineSet
    | Reminded
    | DeadlineMissed
    | Nudged
    | ClockRestarted
)
