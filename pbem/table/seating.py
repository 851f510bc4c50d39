"""Who sits at the table and how, with the reducers that keep it up to date."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.events import DeckShuffled
from engine.shuffle import commitment
from pbem.log import table_events as e
from pbem.table.absences import Absences
from pbem.table.versions import TableRules, table_rules
from pbem.times import from_iso


class Seat(Struct, frozen=True):
    bot: bool = False
    autopilot: bool = False
    resigned: bool = False
    quiet: bool = False
    absences: Absences = Absences()
    handed: int = 0  # the seq of the event that gave it to its holder
    nudged_at: int | None = None

    @property
    def person(self) -> bool:
        """Whether a person chooses this seat's turns."""
        return not (self.bot or self.autopilot or self.resigned)

    def away(self, now: int) -> bool:
        return self.absences.until(now) > now


class UndoRequest(Struct, frozen=True):
    seq: int
    player: str
    to: int
    agreed: frozenset[str]
    at: str
    reminded: bool = False


class _Reveal(Struct, frozen=True, eq=False):
    """Linked, since a game that is reopened again and again would otherwise copy them all each time."""

    secrets: tuple[str, ...]
    earlier: "_Reveal | None"


class Table(Struct, frozen=True):
    seats: dict[str, Seat]
    deadline: int | None
    dealt_by_hand: bool
    rules: TableRules
    request: UndoRequest | None = None
    sealed: tuple[str, ...] = ()  # commitments whose secrets this host has yet to reveal
    exposed: tuple[str, ...] = ()  # those whose cards may have been seen in play that a restore took back
    reveals: _Reveal | None = None
    owes_shuffle: bool = False
    quiet: bool = False  # how a seat begins
    # The seq of the last event of each kind, or 0, so that nothing has to search the log for it.
    last_undo: int = 0
    restarted: int = 0
    deadline_set: int = 0
    reminded: tuple[int, int] = (0, 0)  # with its stage

    @property
    def revealed(self) -> dict[str, str]:
        """By commitment, the oldest first."""
        secrets, reveal = list[str](), self.reveals
        while reveal:
            secrets += reversed(reveal.secrets)
            reveal = reveal.earlier
        return {commitment(secret): secret for secret in reversed(secrets)}

    @property
    def has_person(self) -> bool:
        return any(seat.person for seat in self.seats.values())

    def awaited_voters(self, now: int) -> list[str]:
        if self.request is None:
            return []
        # A planned absence that starts later excuses nobody, or the vote would be won with no event to say so.
        asked, agreed = from_iso(self.request.at), self.request.agreed
        return [n for n, s in self.seats.items() if s.person and n not in agreed and s.absences.until(asked) <= now]

    def with_seat(self, player: str, **changes: object) -> "Table":
        return replace(self, seats={**self.seats, player: replace(self.seats[player], **changes)})


def seat_players(event: e.GameCreated) -> Table:
    seats = {player: Seat(bot=player in event.bots, quiet=event.quiet) for player in event.game.players}
    return Table(seats, event.deadline, event.dealt_by_hand, table_rules(event.table), quiet=event.quiet)


def _secrets_revealed(table: Table, event: e.SecretsRevealed, _seq: int, _at: str) -> Table:
    return replace(table, sealed=(), reveals=_Reveal(event.secrets, table.reveals))


def _undo_requested(table: Table, event: e.UndoRequested, seq: int, at: str) -> Table:
    return replace(table, request=UndoRequest(seq, event.player, event.to, frozenset({event.player}), at))


def _undo_voted(table: Table, event: e.UndoVoted, _seq: int, _at: str) -> Table:
    if table.request is None or not event.agree:
        return replace(table, request=None)
    return replace(table, request=replace(table.request, agreed=table.request.agreed | {event.player}))


def _went_away(table: Table, event: e.WentAway, _seq: int, at: str) -> Table:
    absences = table.seats[event.player].absences
    times = map(from_iso, (at, event.start or at, event.until))
    return table.with_seat(event.player, absences=absences.going(*times))


def _came_back(table: Table, event: e.CameBack, _seq: int, at: str) -> Table:
    return table.with_seat(event.player, absences=table.seats[event.player].absences.returning(from_iso(at)))


def _seat_handed(table: Table, event: e.SeatHanded, seq: int, _at: str) -> Table:
    request = table.request and replace(table.request, agreed=table.request.agreed - {event.player})
    seat = Seat(bot=event.bot, quiet=table.quiet, handed=seq)
    return replace(table, request=request, seats={**table.seats, event.player: seat})


def _undone(table: Table, event: e.Undone, seq: int, _at: str) -> Table:
    return replace(table, request=None, owes_shuffle=event.reshuffle, dealt_by_hand=False, last_undo=seq)


def _nudged(table: Table, event: e.Nudged, _seq: int, at: str) -> Table:
    for player in event.awaited:
        table = table.with_seat(player, nudged_at=from_iso(at))
    return table


# Each takes the table, the event, and the event's seq and time. Events not listed change nothing here.
REDUCERS: dict[type, Callable[[Table, Any, int, str], Table]] = {
    DeckShuffled: lambda table, event, *_: replace(table, sealed=(*table.sealed, event.commitment), owes_shuffle=False),
    e.GameResumed: lambda table, _, seq, _at: replace(table, sealed=(), dealt_by_hand=False, restarted=seq),
    e.GameRestored: lambda table, _, seq, _at: replace(table, exposed=table.sealed, restarted=seq),
    e.SecretsRevealed: _secrets_revealed,
    e.UndoRequested: _undo_requested,
    e.UndoVoted: _undo_voted,
    e.VotersReminded: lambda table, *_: replace(table, request=table.request and replace(table.request, reminded=True)),
    e.UndoLapsed: lambda table, *_: replace(table, request=None),
    e.Undone: _undone,
    e.WentAway: _went_away,
    e.CameBack: _came_back,
    e.AutopilotSet: lambda table, event, *_: table.with_seat(event.player, autopilot=event.on),
    e.Resigned: lambda table, event, *_: table.with_seat(event.player, resigned=True, absences=Absences()),
    e.QuietSet: lambda table, event, *_: table.with_seat(event.player, quiet=event.on),
    e.SeatHanded: _seat_handed,
    e.DeadlineSet: lambda table, event, seq, _: replace(table, deadline=event.seconds, deadline_set=seq),
    e.Reminded: lambda table, event, seq, _: replace(table, reminded=(seq, event.stage)),
    e.Nudged: _nudged,
    e.ClockRestarted: lambda table, _, seq, _at: replace(table, restarted=seq),
}
