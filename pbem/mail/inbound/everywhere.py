"""`away`, `back` and `nudge`, for all of a person's games."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.errors import Refused, listed
from pbem.app import accounts as people
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.language.personal import table_command
from pbem.mail.inbound.arrival import Conclusion, Superseded
from pbem.mail.inbound.correspondent import Correspondent
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.store import erasing, inbox, mailboxes
from pbem.store.database import Transaction
from pbem.store.seats import Held
from pbem.table import requests as c
from pbem.times import friendly


def tell_all_games(writer: Correspondent, words: str) -> Handled:
    """Each game takes it under a mark of its own, and one mail answers for them all."""
    app, command = writer.app, table_command(words)
    assert command is not None
    whose = replace(writer, people=writer.people[:1]) if writer.game else writer
    done, refused = list[Held](), list[tuple[Held, Refused]]()
    for seat in app.database.glance(whose.seats):
        mark = dedupe_key(writer.mark.encode(), f"{seat.game.id} {seat.player}".encode())
        try:
            with suppress(Superseded):
                people.tell_seat(app, seat, command, "mail", partial(_mark, mark))
            done.append(seat)
        except Refused as refusal:
            refused.append((seat, refusal))
    if not done:
        raise refused[0][1] if refused else Refused("You have no game in play.")
    names = listed(dict.fromkeys(seat.game.name for seat in done), "and")
    if isinstance(command, c.Back):
        verb, heading, notes = "back", "Welcome back", [f"You are back in {names}."]
    elif isinstance(command, c.Nudge):
        verb, heading, notes = "nudge", "Nudged", [f"I have reminded whoever is awaited in {names}."]
    else:
        verb, heading = "away", "Your time away is noted"
        notes = [f"Your clock stands still in {names}, {_time_away(writer, done[0])}. `back` ends that early."]
        notes += [f"Not in {seat.game.name}: {refusal}" for seat, refusal in refused]

    def answer(tx: Transaction) -> Conclusion:
        for seat in done:
            erasing.own_news(tx, seat.game.id, seat.player, keep_card=verb == "back")
        return Conclusion("done", verb, Notice("answer", heading=heading, notes=notes))

    return writer.once(answer, in_game=True)


def _mark(mark: str, tx: Transaction, change: Change) -> None:
    if not inbox.mark_handled(tx, mark, change.now, "done"):
        raise Superseded(Handled("duplicate"))


def _time_away(writer: Correspondent, seat: Held) -> str:
    app, now = writer.app, writer.app.now()
    absences = app.history(seat.game.id).table.seats[seat.player].absences
    zone = app.database.glance(partial(mailboxes.find, address=writer.address)).timezone
    spans = [f"until {friendly(until, zone)}"] if (until := absences.until(now) or 0) > now else []
    if planned := absences.planned_after(now):
        spans.append(f"from {friendly(planned[0], zone)} until {friendly(planned[1], zone)}")
    return " and ".join(spans)
