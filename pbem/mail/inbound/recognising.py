"""Tell from a mail's keys whose it is, and what they ask as a person."""

from functools import cache, partial

from msgspec import Struct

from pbem.addresses import mailbox_of
from pbem.app.runtime import App
from pbem.language import personal
from pbem.language.assent import read_assent
from pbem.language.personal import START, STOP, Errand
from pbem.mail.inbound.arrival import Arrival, Superseded
from pbem.mail.inbound.correspondent import Asked, Correspondent
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.parse.incoming import Incoming
from pbem.people.identity import Person
from pbem.store import inbox, invitations, mailboxes, persons, reply_keys, seats, senders
from pbem.store.database import Transaction
from pbem.store.reply_keys import ReplyKey
from pbem.table import requests as c

YES, NO = Errand("yes"), Errand("no")


class Recognised(Struct, frozen=True):
    writer: Correspondent
    key: ReplyKey
    arrival: Arrival | None  # None if the mail that they answer belongs to no game
    stopped: bool
    trusted: bool  # whether it comes from the address that we wrote to, or one that it has accepted


def recognise(app: App, mail: Incoming, sender: str, tx: Transaction) -> Recognised | None:
    """A key that is not the answered mail's own may be planted, so it counts only for its own address."""
    known, stranger = reply_keys.find_all(tx, mail.keys), None
    for key in (known[candidate] for candidate in mail.keys if candidate in known):
        own = key.key in mail.own_keys
        found = _by_key(app, mail, sender, key, own, tx)
        if found and found.trusted:
            break
        stranger = stranger or (found if own else None)
    else:
        found = stranger
    if found and inbox.is_handled(tx, found.writer.mark):
        game = found.writer.game
        raise Superseded(
            Handled("duplicate", "this message was handled before", game.name if game else None, found.writer.player)
        )
    return found


def _by_key(app: App, mail: Incoming, sender: str, key: ReplyKey, own: bool, tx: Transaction) -> Recognised | None:
    mark = dedupe_key(key.key.encode(), mail.message_id.encode()) if mail.message_id else dedupe_key(mail.raw)
    if key.game is None:
        asked, people = Asked.read(key.asks if own else None), persons.at_mailbox(tx, key.mailbox or "")
        people = [person for person in people if person.id == asked.person] or people
        spelt = (p.address for p in people if p.address and p.address.lower() == key.mailbox)
        writer, arrival = Correspondent(app, mark, next(spelt, key.mailbox or ""), people, asked), None
        stopped = mailboxes.find(tx, writer.address).stopped
    else:
        contacts = seats.contacts(tx, key.game)
        if (contact := contacts.get(key.player or "")) is None:
            return None
        game, sharers, stopped = app.game(key.game), seats.sharing(contacts)[contact.address.lower()], contact.stopped
        arrival = Arrival(app, mail, sender, key, own, game, contact, sharers, mark)
        seated = (contact, *(other for other in sharers if other is not contact))
        people = [Person(seat.person, seat.player, seat.address) for seat in seated if seat.person]
        writer = Correspondent(app, mark, contact.address, people, Asked(), game, contact.player)
    trusted = mailbox_of(sender) == mailbox_of(writer.address) or senders.accepts(tx, writer.address, sender)
    return Recognised(writer, key, arrival, stopped, trusted)


def only_game(found: Recognised, mail: Incoming, sender: str, tx: Transaction) -> Arrival | None:
    """A reply to a mail of no game is for the one game that it can mean. It showed no card, so it plays no turn."""
    writer = found.writer
    meant = {seat.game.id for seat in writer.seats(tx)} | ({writer.asked.game} if writer.asked.game else set())
    if len(meant) != 1:
        return None
    contacts, people = seats.contacts(tx, game := meant.pop()), [person.id for person in writer.people]
    if (contact := next((seat for seat in contacts.values() if seat.person in people), None)) is None:
        return None
    key, sharers = ReplyKey(found.key.key, game, contact.player), seats.sharing(contacts)[contact.address.lower()]
    return Arrival(writer.app, mail, sender, key, False, writer.app.game(game), contact, sharers, writer.mark)


def open_rematch(arrival: Arrival) -> Asked | None:
    """The last mail offers a rematch too, so a bare yes to it answers the invitation, unless it asks something else."""
    key, game = arrival.key, arrival.game.id
    if arrival.contact.status != "over" or not arrival.own_key or key.guess or key.request or key.sender:
        return None
    if not personal.only_an_answer(arrival.mail.reply.lines):
        return None
    invitation = arrival.app.database.glance(partial(invitations.rematch_of, game=game, lock=False))
    return Asked(game=game, invitation=invitation.id, answered=True) if invitation and invitation.open else None


def switch_in_subject(mail: Incoming) -> Errand | None:
    errand = personal.in_subject(mail.message.header("Subject"))
    return errand if errand in (STOP, START) else None


def take_errands(mail: Incoming, writer: Correspondent, stopped: bool) -> list[Errand]:
    """Their lines are taken out of the mail, so that whoever reads the rest does not meet them."""
    reply, names, errands = mail.reply, [person.name for person in writer.people], list[Errand]()
    playing = cache(lambda: {seat.game for seat in writer.app.database.glance(writer.seats)})

    def is_for_all_games(command: c.PlayerCommand, strict: bool) -> bool:
        """If not, it is for the game of the mail that they answer, whose reader weighs it against the rest."""
        if writer.game not in playing():
            return bool(playing()) or writer.game is None
        return len(playing()) > 1 and strict and not isinstance(command, c.Nudge)

    for lines in (reply.lines, reply.afterword):
        found, left = personal.take_errands(lines, names, mail.breaks_as_typed, is_for_all_games)
        may_be_the_square = found == [START] and writer.game and not stopped and any(map(str.strip, left))
        if not (errands or may_be_the_square):
            errands, lines[:] = found, left
    if (switch := switch_in_subject(mail)) and not (switch == STOP and errands == [START]):
        errands.append(switch)
    return [STOP] if STOP in errands else list(dict.fromkeys(errands))


def answer_in(mail: Incoming, asked: Asked) -> Errand | None:
    """To a mail that belongs to no game. Once an invitation is answered, "ok, thanks" does not change the answer."""
    lines = mail.reply.lines if any(mail.reply.lines) else mail.reply.afterword
    if not (asked.is_a_question or (asked.invitation and not personal.only_thanks(lines))):
        return None
    agreed = read_assent(lines)
    return None if agreed is None else YES if agreed else NO
