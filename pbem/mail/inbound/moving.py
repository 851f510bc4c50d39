"""`address NEW`: move a person's seats, once the new address confirms."""

from engine.errors import Refused
from pbem.addresses import mailbox_of, player_address
from pbem.app import accounts as people
from pbem.app import notices
from pbem.app.notices import Notice
from pbem.mail.inbound import inviting
from pbem.mail.inbound.arrival import Conclusion
from pbem.mail.inbound.correspondent import Asked, Correspondent, yes_or_no
from pbem.mail.inbound.handled import Handled
from pbem.store import invitations, mailboxes, outbox, persons, seats
from pbem.store.database import Transaction
from pbem.times import DAY, span

CONFIRM_WITHIN = 3 * DAY
# The question goes to an address that we do not know, so it must be of no use for pestering anybody.
MOST_REQUESTS_IN_A_DAY = 3
_ASKED_FOR, _ASKED_ABOUT = "asked for a move", "asked about a move"  # causes, in the outbox


def ask(writer: Correspondent, words: str) -> Handled:
    if not words:
        raise Refused("Put your new address after it, as in `address ann@example.org`.")
    old, new, app = writer.address, player_address(words), writer.app
    if not (len(writer.people) == 1 or (writer.people and writer.game)):
        raise Refused("I cannot tell whose seats to move. Send that in reply to a mail of one of your own games.")
    person = app.database.glance(lambda tx: persons.by_id(tx, writer.people[0].id)) or writer.people[0]
    if new == old:
        raise Refused(f"Your mail goes to {new} already.")

    def send_question(tx: Transaction) -> Conclusion:
        now = app.now()
        if mailbox_of(new) == mailbox_of(app.settings.address) or mailboxes.find(tx, new).stopped:
            raise Refused(f"I cannot write to {new}. If it sent `stop`, send `start` from there first.")
        if (pending := persons.pending_move(tx, person.id)) and pending[0] == new and pending[1] > now - DAY:
            raise Refused(f"I have written to {new} already. Answer that mail, which may be among the junk.")
        today = (mailboxes.mails_because(tx, *pair, now - DAY) for pair in ((old, _ASKED_FOR), (new, _ASKED_ABOUT)))
        if max(today) >= MOST_REQUESTS_IN_A_DAY:
            raise Refused(f"The limit is {MOST_REQUESTS_IN_A_DAY} such requests in a day. Try again tomorrow.")
        if not (writer.seats(tx) or seats.last_over(tx, person.id, 1)):
            raise Refused("You have no seat to move.")
        persons.set_pending_move(tx, person.id, new, now)
        question = Notice(
            "note",
            heading="Is this your new address?",
            notes=[
                f"{person.name} plays the game Frustration by mail, and asks for that mail to come to this address.",
                "If that is not you, ignore this: you will hear no more.",
            ],
            choices=yes_or_no("Yes, send it here", "No"),
            asks=str(Asked(moving=person.id)),
            until=now + CONFIRM_WITHIN,
        )
        notes = [
            f"I have written to {new}. Answer that mail within {span(CONFIRM_WITHIN)}. Until then nothing changes."
        ]
        receipt = Notice("note", heading="Confirm your new address", notes=notes, asks=writer.about(), reply=True)
        mails = [notices.owed(receipt, old, now), notices.owed(question, new, now)]
        mails[0].cause, mails[1].cause = _ASKED_FOR, _ASKED_ABOUT
        outbox.enqueue(tx, mails)
        return Conclusion("asked", "a new address was asked to confirm")

    return writer.once(send_question)


def confirm(writer: Correspondent, number: int, agreed: bool) -> Handled:
    def move(tx: Transaction) -> Conclusion:
        now, pending, person = writer.app.now(), persons.pending_move(tx, number), persons.by_id(tx, number)
        if not (pending and person and person.address and pending[0].lower() == writer.address.lower()):
            raise Refused("That request has been answered already, or replaced by another.")
        if not agreed:
            persons.set_pending_move(tx, number, None, now)
            return Conclusion("done", "a new address declined")
        if now > pending[1] + CONFIRM_WITHIN:
            raise Refused("That request has run out. Ask again from your old address.")
        new = pending[0]
        moved = people.move(tx, person, new)
        notes = [f"All of {person.name}'s seats have moved to {new}. If you did not ask for this, tell the host."]
        notices.queue(tx, Notice("note", heading="Your seats have moved", notes=notes), person.address, now)
        writer.send_turns_again(tx, seats.of_person(tx, moved.id))
        for invitation in (invitations.find(tx, each) for each in invitations.open_to(tx, new)):
            theirs = [guest for guest in invitation.guests if guest.person and guest.person.id == moved.id]
            inviting.send(writer.app, tx, invitation, theirs)
        notes = ["The mail of all your games comes here from now on. Mails to your old address no longer play."]
        answer = Notice("answer", heading="Your address is changed", notes=notes, asks=str(Asked(moved.id)))
        return Conclusion("done", "address", answer)

    return writer.once(move)
