"""What a person does to all their games at once: stop, start, and move to another address."""

from contextlib import suppress

from engine.errors import Refused
from pbem.app import links
from pbem.app.act import act
from pbem.app.change import Actor, Change, Listener
from pbem.app.runtime import App
from pbem.log.entries import Via
from pbem.people.identity import Person
from pbem.store import erasing, game_results, games, invitations, mailboxes, outbox, persons, reply_keys, seats
from pbem.store.database import Transaction
from pbem.store.seats import Held
from pbem.table import requests as c
from pbem.table.message import Message


def stop(tx: Transaction, address: str, now: int) -> bool:
    """False if it was stopped already. Call `fill_abandoned_seats` after the commit."""
    if mailboxes.lock(tx, address).stopped:
        return False
    mailboxes.change(tx, address, stopped_at=now)
    erasing.unsent_to(tx, address)
    links.end_mailbox(tx, address)
    decline_everything(tx, address, now)
    return True


def start(tx: Transaction, address: str) -> bool:
    """False if it was not stopped."""
    if not mailboxes.lock(tx, address).stopped:
        return False
    mailboxes.change(tx, address, stopped_at=None)
    return True


def decline_everything(tx: Transaction, address: str, now: int) -> None:
    people = {person.id for person in persons.at_mailbox(tx, address)}
    for number in invitations.open_to(tx, address):
        guests = invitations.find(tx, number, lock=True).guests
        invitations.answer(tx, number, [g.name for g in guests if g.person and g.person.id in people], False, now)


def tell_seat(app: App, seat: Held, command: c.PlayerCommand, via: Via, also: Listener | None = None) -> Change:
    """One command, with its dates in the holder's time zone. Raises Refused if it cannot be done."""
    zone = app.database.glance(lambda tx: mailboxes.find(tx, seat.address or "")).timezone
    message = Message(commands=[command], all_or_none=True, zone=zone or "UTC")
    return act(app, seat.game, Actor(via, seat.player), message, also=also)


def tell_other_games(app: App, game: int, player: str, command: c.Away | c.Back, via: Via) -> list[str]:
    """An absence holds in all of a person's games. Returns the names of the others that took it."""
    person, names = app.database.glance(lambda tx: seats.person_of(tx, game, player)), []
    for seat in app.database.glance(lambda tx: seats.of_person(tx, person)) if person else ():
        with suppress(Refused):
            if seat.game.id != game:
                names.append(tell_seat(app, seat, command, via).game.name)
    return names


def vacate(tx: Transaction, game: int, player: str) -> None:
    """Nothing that went to the seat's address works any longer, and nothing more goes there."""
    links.end_seat(tx, game, player)
    reply_keys.void(tx, game, player)
    outbox.drop(tx, game, player)


def move(tx: Transaction, person: Person, address: str) -> Person:
    """Their seats, results and invitations go with them. If that address has a person of their name, the two join."""
    assert person.address is not None
    if not mailboxes.lock(tx, address).timezone:
        mailboxes.change(tx, address, timezone=mailboxes.find(tx, person.address).timezone)
    for seat in seats.ever_held(tx, person.id):
        games.lock(tx, seat.game.id)
        vacate(tx, seat.game.id, seat.player)
        seats.readdress(tx, seat.game.id, seat.player, address, games.summary(tx, seat.game.id).seq)
    moved = persons.ensure(tx, person.name, address)
    if moved.id != person.id:
        for table in (game_results, invitations, persons):
            table.merge(tx, person.id, moved.id)
    persons.set_pending_move(tx, moved.id, None, 0)
    return moved
