"""`stop` and `start`."""

from functools import partial

from engine.errors import Refused, listed
from pbem.app import accounts as people
from pbem.app import notices
from pbem.app.abandoned import fill_abandoned_seats
from pbem.app.notices import Choice, Notice
from pbem.app.runtime import App
from pbem.mail.inbound.arrival import Conclusion
from pbem.mail.inbound.correspondent import Correspondent
from pbem.mail.inbound.handled import Handled
from pbem.store import mailboxes, outbox, persons, seats
from pbem.store.database import Transaction
from pbem.times import DAY

MOST_FAREWELLS_IN_A_DAY = 5  # `stop` needs no key, so anybody can forge it
_SAID_STOP = "said stop"


def stop(app: App, address: str) -> None:
    """For one-click unsubscribing. Safe to repeat."""
    app.database.write(partial(_stop, app, address))
    fill_abandoned_seats(app)


def stop_by_mail(writer: Correspondent) -> Handled:
    handled = writer.once(partial(_stop, writer.app, writer.address))
    fill_abandoned_seats(writer.app)
    return handled


def _stop(app: App, address: str, tx: Transaction) -> Conclusion:
    now = app.now()
    if not people.stop(tx, address, now):
        return Conclusion("ignored", "that address has stopped its mail already")
    notes = ["This is the last mail that you will get from here."]
    if games := _games_of(tx, address):
        notes.append(f"A bot plays on for you in {games}, and the other players are told.")
    notes.append("If you change your mind, or did not ask for this, reply with `start`.")
    farewell = notices.owed(Notice("farewell", heading="Your mail has stopped", notes=notes, reply=True), address, now)
    farewell.cause = _SAID_STOP
    if mailboxes.mails_because(tx, address, _SAID_STOP, now - DAY) < MOST_FAREWELLS_IN_A_DAY:
        outbox.enqueue(tx, [farewell])
    return Conclusion("done", "stop")


def start(writer: Correspondent) -> Handled:
    def lift(tx: Transaction) -> Conclusion:
        if not mailboxes.find(tx, writer.address).stopped:
            raise Refused(
                "Your mail is not stopped, so there is nothing to start. For a game, send `new with two bots`."
            )
        people.start(tx, writer.address)
        answer = Notice(
            "answer", heading="Your mail is on again", notes=["You can be invited to games again."], asks="{}"
        )
        if games := _games_of(tx, writer.address):
            answer.notes.append(f"A bot still plays for you in {games}. To play there yourself, reply with `back`.")
            answer.choices = [Choice("Play my games again: `back`", "", "back")]
        return Conclusion("done", "start", answer)

    return writer.once(lift)


def _games_of(tx: Transaction, address: str) -> str:
    held = (seat for person in persons.at_mailbox(tx, address) for seat in seats.of_person(tx, person.id))
    return listed(dict.fromkeys(seat.game.name for seat in held), "and")
