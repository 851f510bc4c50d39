"""Seats whose holder gets no more mail."""

from collections.abc import Sequence

from engine.errors import Error
from pbem.app.act import act
from pbem.app.change import Actor
from pbem.app.guard import Guard
from pbem.app.runtime import App
from pbem.app.silence import STOP_GRACE, Gap, others_since
from pbem.errors import Stale, Unavailable
from pbem.log.entries import Via
from pbem.store import mailboxes, seats
from pbem.store.database import Transaction
from pbem.store.seats import HeldSeat
from pbem.table import requests as c
from pbem.table.clock import latest_time
from pbem.table.message import Message


def fill_abandoned_seats(app: App, via: Via = "clock", gaps: Sequence[Gap] | None = None) -> list[str]:
    """A forgotten person's go to bots at once. Each round checks, since an undo can reopen an old game.

    A stopped person's go on autopilot only in a round that has listened for their `start`, and gives its `gaps`.
    """
    done = []
    for seat in app.database.glance(seats.abandoned):
        try:
            if seat.address is None:
                act(app, seat.game, Actor(via), c.HandSeat(seat.player, bot=True))
            elif gaps is None or not _leave(app, seat, seat.address, gaps):
                continue
            done.append(f"{seat.game.name}: a bot plays for {seat.player}, who gets no more mail")
        except Unavailable:
            raise
        except Error:  # another process came first, or the log is damaged, which the audit reports
            continue
    return done


def _leave(app: App, seat: HeldSeat, address: str, gaps: Sequence[Gap]) -> bool:
    """Autopilot, so that the seat is still theirs if they start again."""
    stopped_at = app.database.glance(lambda tx: mailboxes.find(tx, address)).stopped_at
    contact = app.database.glance(lambda tx: seats.contacts(tx, seat.game.id)).get(seat.player)
    if stopped_at is None or contact is None or app.now() < stopped_at + STOP_GRACE:
        return False
    history = app.history(seat.game.id)
    # Whatever the date was, they stopped after the last event that they were mailed. Time away is not counted.
    since = max(stopped_at, latest_time(history, contact.told, app.now()))
    end = history.table.seats[seat.player].absences.after(since, STOP_GRACE)
    if app.now() < end or any(gap.hides(address, end) for gap in gaps):
        return False
    if app.database.glance(lambda tx: others_since(tx, seat.game.id, history, seat.player)) is None:
        return False

    def still_stopped(tx: Transaction) -> None:
        if mailboxes.lock(tx, address).stopped_at != stopped_at:
            raise Stale("They have started their mail again.")

    leave = Message(commands=[c.Leave()], all_or_none=True)
    act(app, seat.game, Actor("mail", seat.player), leave, Guard(seq=history.seq, holds=still_stopped))
    return True
