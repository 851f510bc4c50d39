"""Seats whose holder gets no more mail."""

from engine.errors import Error
from pbem.app.act import act
from pbem.app.change import Actor
from pbem.app.runtime import App
from pbem.errors import Unavailable
from pbem.log.entries import Via
from pbem.store import seats
from pbem.store.seats import Held
from pbem.table import requests as c
from pbem.table.message import Message


def fill_abandoned_seats(app: App, via: Via = "clock") -> list[str]:
    """No game waits for somebody who gets no mail. Each round checks, since an undo can reopen an old game."""
    done = []
    for seat in app.database.glance(seats.abandoned):
        try:
            _stand_in(app, seat, via)
            done.append(f"{seat.game.name}: a bot plays for {seat.player}, who gets no more mail")
        except Unavailable:
            raise
        except Error:  # another process came first, or the log is damaged, which the audit reports
            continue
    return done


def _stand_in(app: App, seat: Held, via: Via) -> None:
    if seat.address:  # autopilot, so that the seat is still theirs if they start again
        act(app, seat.game, Actor("mail", seat.player), Message(commands=[c.Leave()], all_or_none=True))
    else:
        act(app, seat.game, Actor(via), c.HandSeat(seat.player, bot=True))
