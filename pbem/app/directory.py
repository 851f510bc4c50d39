"""The host's list of persons."""

from pbem.addresses import mailbox_of
from pbem.app.runtime import App
from pbem.people.identity import Person, PersonView
from pbem.store import deliveries, invitations, mailboxes, persons, roster, seats, senders
from pbem.store.database import Transaction
from pbem.store.mailboxes import Mailbox


def everybody(app: App) -> list[PersonView]:
    """By name. Somebody with no seat left is listed only while they are on the roster, stopped or invited."""

    def read(tx: Transaction) -> list[PersonView]:
        counts, listed = seats.count_by_person(tx), roster.listed(tx)
        views = {person.id: _view(tx, person, counts.get(person.id, 0)) for person in persons.everybody(tx)}
        return [
            v
            for person, v in views.items()
            if v.games or person in listed or v.mail == "stopped" or (v.address and invitations.open_to(tx, v.address))
        ]

    return sorted(app.database.read(read), key=lambda view: (view.name.casefold(), view.address or ""))


def _view(tx: Transaction, person: Person, games: int) -> PersonView:
    address, held = person.address, seats.of_person(tx, person.id)
    mailbox = mailboxes.find(tx, address) if address else Mailbox()
    problem = deliveries.unreachable(tx, mailbox_of(address)) if address and not mailbox.stopped else None
    return PersonView(
        name=person.name,
        address=address,
        mail="no address" if not address else "stopped" if mailbox.stopped else "failing" if problem else "ok",
        problem=problem,
        timezone=mailbox.timezone,
        other_senders=senders.accepted_by(tx, address) if address else [],
        playing=[seat.game.name for seat in held],
        awaited_in=[seat.game.name for seat in held if seat.awaited],
        games=games,
    )
