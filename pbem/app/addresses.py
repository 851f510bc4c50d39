"""Other addresses: accept one as a sender, or move to one. A move needs a yes from the old mailbox and the new."""

from engine.errors import Refused, quoted
from engine.phrases import phrase
from pbem.addresses import checked_address, mailbox_of, player_address, untagged
from pbem.app import accounts, invitations, my_games, notices
from pbem.app.notices import Notice, yes_or_no
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.errors import NotFound
from pbem.people import commands as p
from pbem.people.identity import Person
from pbem.people.questions import ApproveMove, FinishMove, Question, SettleSender
from pbem.store import game_results, games, habits, join_links, mailboxes, persons, seats, senders
from pbem.store import invitations as stored_invitations
from pbem.store.database import Transaction
from pbem.times import DAY, span

CONFIRM_WITHIN = 3 * DAY
# The second question goes to an address that we do not know, so it must be of no use for pestering anybody.
MOST_REQUESTS_IN_A_DAY = 3
_ASKED_FOR, _ASKED_ABOUT = "asked for a move", "asked about a move"  # causes, in the outbox


def settle_sender(app: App, tx: Transaction, sender: Sender, decision: SettleSender) -> Notice | None:
    """Mail that fails DMARC is trusted from now on only if this answer failed too, as a forwarder's always does."""
    other = decision.sender
    is_own = mailboxes.writes_for(tx, other, sender.address)
    if decision.accepted and (sender.unsigned or not is_own):
        senders.record(tx, sender.address, other, "accepted", app.now(), unsigned=sender.unsigned)
    elif not is_own:
        senders.record(tx, sender.address, other, "refused", app.now())
    if is_own:
        notes = [phrase("Nothing was done. Somebody else may hold one of your mails, so do not forward them.")]
        return None if decision.accepted else Notice("answer", heading=phrase("That was not you"), notes=notes)
    if decision.accepted:
        note = phrase("From now on {address} can play your seat too, in all your games.", address=other)
    else:
        note = phrase("Mail from {address} will be ignored.", address=other)
    return Notice("answer", heading=phrase("Your other address"), notes=[note])


def ask_to_move(app: App, tx: Transaction, sender: Sender, command: p.MoveTo) -> None:
    _require_own_mailbox(sender)
    if not command.address:
        raise Refused(phrase("Put your new address after it, as in `address ann@example.org`."))
    if len(sender.meant) != 1:
        raise Refused(
            phrase("I cannot tell whose seats to move. Send that in reply to a mail of one of your own games.")
        )
    [person], old, new, now = sender.meant, sender.address, player_address(command.address), app.now()
    if new == old:
        raise Refused(phrase("Your mail goes to {address} already.", address=new))
    _require_writable(app, tx, new)
    _require_few_requests(tx, old, _ASKED_FOR, now)
    until = now + CONFIRM_WITHIN
    notes = [
        phrase(
            "A reply to one of your mails asks to move all of {player}'s seats to {address}.",
            player=person.name,
            address=new,
        ),
        phrase("If you say yes, I ask that address too. If it was not you, say no, or do nothing."),
    ]
    question = Notice(
        "note",
        heading=phrase("Do you want to change your address?"),
        notes=notes,
        choices=yes_or_no(phrase("Yes, move my seats: `yes`"), phrase("No, keep them here: `no`")),
        person=person.id,
        question=Question((ApproveMove(person.id, new, until),), (ApproveMove(person.id, None, until),), proof=True),
        reply=True,
        until=until,
    )
    notices.queue(tx, question, old, now, cause=_ASKED_FOR)


def approve_move(app: App, tx: Transaction, sender: Sender, decision: ApproveMove) -> Notice:
    """A no also calls off a move that the new mailbox has yet to confirm."""
    _require_own_mailbox(sender)
    now, new, person = app.now(), decision.address, persons.by_id(tx, decision.person)
    if person is None or mailbox_of(person.address or "@") != mailbox_of(sender.address):
        raise Refused(phrase("That request has been answered already, or replaced by another."))
    if new is None:
        persons.set_pending_move(tx, person.id, None, now)
        return Notice("answer", heading=phrase("Your seats stay here"), apart=True)
    if now > decision.until:
        raise Refused(phrase("That request has run out. Ask again from your old address."))
    if (pending := persons.pending_move(tx, person.id)) and pending[0] == new and pending[1] > now - DAY:
        raise Refused(
            phrase("I have written to {address} already. Answer that mail, which may be among the junk.", address=new)
        )
    _require_writable(app, tx, new)
    _require_few_requests(tx, new, _ASKED_ABOUT, now)
    persons.set_pending_move(tx, person.id, new, now)
    notes = [
        phrase(
            "{player} plays the game Frustration by mail, and asks for that mail to come to this address.",
            player=person.name,
        ),
        phrase("If that is not you, ignore this: you will hear no more."),
    ]
    question = Notice(
        "note",
        heading=phrase("Is this your new address?"),
        notes=notes,
        choices=yes_or_no(phrase("Yes, send it here: `yes`"), phrase("No: `no`")),
        person=person.id,
        question=Question((FinishMove(person.id, True),), (FinishMove(person.id, False),), proof=True),
        until=now + CONFIRM_WITHIN,
    )
    notices.queue(tx, question, new, now, cause=_ASKED_ABOUT)
    note = phrase(
        "I have written to {address}. You have {time} to answer that mail. Until then nothing changes.",
        address=new,
        time=span(CONFIRM_WITHIN),
    )
    return Notice("answer", heading=phrase("Confirm your new address"), notes=[note], apart=True)


def finish_move(app: App, tx: Transaction, sender: Sender, decision: FinishMove) -> Notice | None:
    now, pending, person = app.now(), persons.pending_move(tx, decision.person), persons.by_id(tx, decision.person)
    if not (pending and person and person.address and pending[0].lower() == sender.address.lower()):
        raise Refused(phrase("That request has been answered already, or replaced by another."))
    if not decision.agreed:
        persons.set_pending_move(tx, person.id, None, now)
        return None
    if now > pending[1] + CONFIRM_WITHIN:
        raise Refused(phrase("That request has run out. Ask again from your old address."))
    _move(app, tx, person, pending[0])
    mailboxes.change(tx, pending[0], started_at=now)  # so that moving again and again wins no more time than `start`
    return None


def move_mailbox(app: App, tx: Transaction, old: str, new: str) -> list[Person]:
    """For the host, when a mailbox is lost. Everybody at it moves, and it no longer speaks for them."""
    old, new = checked_address(old), player_address(new)
    mailboxes.lock(tx, old)
    if not (people := persons.at_mailbox(tx, old)):
        raise NotFound(f"Nobody has the address {quoted(old)}. See pbem people.")
    if all(person.address == new for person in people):
        raise Refused(f"Their mail goes to {new} already.")
    _require_writable(app, tx, new)
    return [_move(app, tx, person, new) for person in people]


def relocate(tx: Transaction, person: Person, new: str) -> Person:
    """Their seats, results and invitations go with them. If that address has a person of their name, the two join."""
    assert person.address is not None
    if not mailboxes.lock(tx, new).timezone:
        mailboxes.change(tx, new, timezone=mailboxes.find(tx, person.address).timezone)
    for seat in seats.ever_held(tx, person.id):
        games.lock(tx, seat.game.id)
        accounts.vacate(tx, seat.game.id, seat.player)
        seats.readdress(tx, seat.game.id, seat.player, new, games.summary(tx, seat.game.id).seq)
    moved = persons.ensure(tx, person.name, new)
    if moved.id != person.id:
        for table in (habits, game_results, stored_invitations, join_links, persons):
            table.merge(tx, person.id, moved.id)
    persons.set_pending_move(tx, moved.id, None, 0)
    return moved


def _move(app: App, tx: Transaction, person: Person, new: str) -> Person:
    """Both addresses are told."""
    assert person.address is not None
    now, moved = app.now(), relocate(tx, person, new)
    gone = phrase(
        "All of {player}'s seats have moved to {address}. If you did not ask for this, tell the host.",
        player=person.name,
        address=new,
    )
    notices.queue(
        tx, Notice("note", heading=phrase("Your seats have moved"), notes=[gone], person=moved.id), person.address, now
    )
    come = phrase("The mail of all your games comes here from now on. Mails to your old address no longer play.")
    notices.queue(
        tx, Notice("note", heading=phrase("Your address is changed"), notes=[come], person=moved.id), new, now
    )
    my_games.call_again(app, tx, seats.of_person(tx, moved.id))
    invitations.send_again(app, tx, moved)
    return moved


def _require_own_mailbox(sender: Sender) -> None:
    if sender.by_proxy:
        raise Refused(phrase("Only a mail from {address} itself can change your address.", address=sender.address))


def _require_writable(app: App, tx: Transaction, address: str) -> None:
    if untagged(address) == untagged(app.settings.address) or mailboxes.find(tx, address).stopped:
        raise Refused(
            phrase("I cannot write to {address}. If it sent `stop`, send `start` from there first.", address=address)
        )


def _require_few_requests(tx: Transaction, address: str, cause: str, now: int) -> None:
    if mailboxes.mails_because(tx, address, cause, now - DAY) >= MOST_REQUESTS_IN_A_DAY:
        limit = MOST_REQUESTS_IN_A_DAY
        raise Refused(phrase("The limit is {limit} such requests in a day. Try again tomorrow.", limit=limit))
