"""A reply from an address that we did not write to. It counts once somebody who reads our mail says so."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pbem.addresses import mailbox_of
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.language.personal import STOP, Errand
from pbem.mail.inbound import replies
from pbem.mail.inbound.arrival import Arrival, Conclusion
from pbem.mail.inbound.correspondent import Correspondent, yes_or_no
from pbem.mail.inbound.handled import Handled
from pbem.mail.inbound.recognising import Recognised
from pbem.store import outbox, senders
from pbem.store.database import Transaction
from pbem.table.message import Message
from pbem.times import HOUR

_ASKED = "the seat was asked whether to accept this sender"


def asked_about(found: Recognised) -> str | None:
    """The sender that the mail being answered asks about."""
    arrival = found.arrival
    return found.writer.asked.sender if arrival is None else arrival.key.sender if arrival.own_key else None


def vet(found: Recognised, sender: str, errands: Sequence[Errand]) -> Handled | None:
    """None if the reply counts as their own. Otherwise it is ignored, or they are asked."""
    writer, arrival, app = found.writer, found.arrival, found.writer.app
    standing = app.database.glance(partial(senders.standing, address=writer.address, sender=sender))
    state, asked_at = standing or (None, 0)
    # The question went only to their own mailbox, so its key proves that this sender reads it.
    if state != "refused" and mailbox_of(asked_about(found) or "") == mailbox_of(sender):
        return None
    turn = replies.turn_in(arrival) if arrival else None
    seat = arrival if turn or not errands else None
    last_hour = partial(
        outbox.recent, game=seat.game.id if seat else None, recipient=writer.address, after=app.now() - HOUR
    )
    just_asked = asked_at > app.now() - HOUR and any(mail.kind == "sender" for mail in app.database.glance(last_hour))
    if state == "refused" or (just_asked and STOP not in errands) or not (seat or errands):
        ignored = Conclusion("ignored", "its sender is not this seat's")
        return arrival.conclude(ignored) if arrival else writer.once(lambda _: ignored)
    return _ask_the_seat(seat, turn) if seat else _ask_the_person(writer, sender, errands[0])


def _question(sender: str, then: str | None) -> Notice:
    notes = [
        f"A reply to one of your mails came from {sender}, which is not your seat's address, so nothing was done.",
        f"Is that address yours? If you say yes, {f'{then}, and it' if then else 'it'} can play for you from now on, "
        "in all your games. Answer from either address.",
    ]
    return Notice("sender", heading="Was that you?", notes=notes)


def _ask_the_seat(arrival: Arrival, turn: str | None) -> Handled:
    question = _question(arrival.sender, turn and f"your turn is played as `{turn}`")
    question.choices, question.sender = replies.IS_IT_YOU, arrival.sender
    if turn:
        question.guess, question.offer = turn, arrival.key.offer

    def ask(tx: Transaction, change: Change) -> Conclusion:
        senders.record(tx, arrival.contact.address, arrival.sender, "asked", change.now)
        return Conclusion("asked", _ASKED, question)

    return arrival.act(arrival.contact.player, Message(), ask)


def _ask_the_person(writer: Correspondent, sender: str, errand: Errand) -> Handled:
    """A change of address is never held, since one careless yes would then give every seat away."""
    guess = (
        None
        if errand.verb == "address"
        else writer.asked.guess
        if errand.verb == "yes" and writer.asked.guess
        else str(errand)
    )
    asks = writer.about(sender=sender, guess=guess, invitation=writer.asked.invitation, moving=writer.asked.moving)
    question = _question(sender, guess and f"its `{guess}` counts as yours")

    def ask(tx: Transaction) -> Conclusion:
        senders.record(tx, writer.address, sender, "asked", writer.app.now())
        return Conclusion(
            "asked", _ASKED, replace(question, choices=yes_or_no("Yes, that is me", "No, ignore it"), asks=asks)
        )

    return writer.once(ask)
