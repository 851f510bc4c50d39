"""The clock of the player to move, and of those whose vote is awaited, read from the log."""

from msgspec import Struct

from engine.events import TurnPlayed
from pbem.log import table_events as e
from pbem.log.lineage import offer_seq
from pbem.table.history import History
from pbem.times import from_iso, iso


class Clock(Struct, frozen=True):
    since: int  # when the player was handed the card
    reminders: tuple[tuple[int, int], ...]  # (stage, when) of those not yet sent
    deadline: int | None
    began: int  # the seq of the event that it counts from
    latest: int  # the latest time in the log that it counts from or has rung at

    @property
    def next_alarm(self) -> int | None:
        return self.reminders[0][1] if self.reminders else self.deadline


def read_clock(history: History, mailed_at: int = 0) -> Clock | None:
    """None unless the game waits for a person. The clock never starts before `mailed_at`."""
    if (player := history.awaited()) is None:
        return None
    table = history.table
    seat = table.seats[player]
    handed = max(offer_seq(history), seat.handed, table.restarted)
    began = max(handed, table.deadline_set)
    since = history.time_of(handed)
    start = max(since, history.time_of(began), mailed_at)
    reminded_at, stage = table.reminded
    sent = stage if reminded_at > began else 0
    waits = table.rules.reminders_without_deadline if table.deadline is None else (table.deadline // 2,)
    reminders = tuple((n, seat.absences.after(start, wait)) for n, wait in enumerate(waits, 1) if n > sent)
    latest = max(since, history.time_of(began), history.time_of(reminded_at) if sent else 0)
    return Clock(since, reminders, table.deadline and seat.absences.after(start, table.deadline), began, latest)


def latest_time(history: History, seq: int, now: int) -> int:
    """What follows that event is no earlier, whatever a slow date stamped on it. Times still to come are wrong."""
    present = iso(now)
    return from_iso(max((entry.at for entry in history.entries[:seq] if entry.at <= present), default=iso(0)))


def voters_due(history: History) -> int | None:
    """When those who have not voted on the open request are owed their one reminder."""
    table = history.table
    if table.request is None or table.request.reminded:
        return None
    wait = table.rules.voters_reminded_after
    return from_iso(table.request.at) + min(wait, table.deadline // 2 if table.deadline else wait)


def has_left(history: History, player: str) -> bool:
    """Whether their autopilot is on because they stopped their mail, and not by their wish or for missed turns."""
    seat, events = history.table.seats[player], (entry.event for entry in reversed(history.entries))
    changes = (event for event in events if isinstance(event, e.AutopilotSet) and event.player == player)
    return seat.autopilot and not seat.resigned and next(changes).why == "left"


def missed_in_a_row(history: History, player: str) -> int:
    missed = 0
    for entry in reversed(history.entries):
        event = entry.event
        if isinstance(event, e.DeadlineMissed) and event.player == player:
            missed += 1
        chose = isinstance(event, TurnPlayed) and entry.by_person and entry.by == player
        if chose or (isinstance(event, e.SeatHanded | e.AutopilotSet) and event.player == player):
            break
    return missed
