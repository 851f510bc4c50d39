"""Invite people to a new game or a rematch, and begin it once they have answered."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import count

from msgspec.structs import replace

from engine.errors import Error, Refused, counted
from engine.forms import read_setup
from engine.setup import Kit
from engine.words import MAX_NAME
from pbem.app import lobby
from pbem.app.change import Change
from pbem.app.runtime import App
from pbem.errors import Conflict, Unavailable
from pbem.log.entries import Via
from pbem.people import guests as limits
from pbem.people.guests import Guest, Invitation, Terms
from pbem.store import games, invitations, mailboxes, persons, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table.history import History
from pbem.table.names import RESERVED
from pbem.times import DAY


def invite(
    app: App, tx: Transaction, asker: Guest, name: str, terms: Terms, guests: Sequence[Guest], again: int | None = None
) -> Invitation:
    """For a player, so within the limits. `guests` includes the asker. `again` is the game that it is a rematch of."""
    assert asker.address
    now, address = app.now(), asker.address
    mailboxes.lock(tx, address)
    sent = invitations.sent_by(tx, address, after=now - limits.ANSWER_WITHIN - DAY)
    if sum(invitation.open for invitation in sent) >= limits.MOST_OPEN_SENT:
        raise Refused(f"You have {limits.MOST_OPEN_SENT} invitations open, which is the limit. Wait for one to begin.")
    if sum(invitation.made_at > now - DAY for invitation in sent) >= limits.MOST_SENT_IN_A_DAY:
        raise Refused(
            f"You have asked for {limits.MOST_SENT_IN_A_DAY} games in a day, which is the limit. Try tomorrow."
        )
    require_room(tx, address)
    for guest in guests:
        theirs = invitations.open_to(tx, guest.address) if guest.awaited and guest.address else []
        if len(theirs) >= limits.MOST_OPEN_RECEIVED:
            raise Refused(f"{guest.name} has {len(theirs)} invitations open, which is the limit. Try in a few days.")
    read_setup([guest.name for guest in guests], terms.kit, "", RESERVED)
    return invitations.add(tx, asker, name, terms, guests, now, now + limits.ANSWER_WITHIN, again)


def require_room(tx: Transaction, address: str) -> None:
    """Games that they have agreed to count as well as those in play."""
    people = persons.at_mailbox(tx, address)
    playing = {seat.game.id for person in people for seat in seats.of_person(tx, person.id)}
    agreed = sum(
        any(guest.coming and guest.person in people for guest in invitations.find(tx, number).guests)
        for number in invitations.open_to(tx, address)
    )
    if len(playing) + agreed >= limits.MOST_GAMES_IN_PLAY:
        raise Refused(
            f"You are in {counted(len(playing) + agreed, 'game')}, and the limit is {limits.MOST_GAMES_IN_PLAY}. "
            "Finish one first."
        )


def same_again(tx: Transaction, game: GameRef, history: History) -> tuple[str, Terms, list[Guest]]:
    """A rematch's name, terms and seats, with the next player first. Whoever has said stop has declined."""
    if not history.position.over:
        raise Refused(f"{game.name} is still being played. Ask for a rematch once it is over.")
    created, holders = history.created, persons.at_table(tx, game.id)
    kit = Kit(game.name, created.game.board, created.game.deck)
    terms = Terms(kit, history.table.deadline, "turns" if created.quiet else "all", created.hints)
    stopped = mailboxes.stopped_among(tx, [person.address for person in holders.values() if person.address])
    guests = []
    for player in (*history.players[1:], history.players[0]):
        person = None if history.table.seats[player].bot else holders.get(player)
        guests.append(Guest(player, person, False if person and person.address in stopped else None))
    before = invitations.that_began(tx, game.id)
    numbered = re.fullmatch(r"(.*)-([0-9]+)", game.name) if before and before.rematch_of else None
    return _numbered(*((numbered[1], int(numbered[2]) + 1) if numbered else (game.name, 2))), terms, guests


def _numbered(stem: str, number: int) -> str:
    return f"{stem[: MAX_NAME - len(str(number)) - 1]}-{number}"


def _free_name(tx: Transaction, invitation: Invitation) -> str:
    numbered = re.fullmatch(r"(.*)-([0-9]+)", invitation.name) if invitation.rematch_of else None
    stem, first = (numbered[1], int(numbered[2]) + 1) if numbered else (invitation.name, 2)
    if not invitations.name_taken(tx, invitation.name):
        return invitation.name
    return next(name for n in count(first) if not invitations.name_taken(tx, name := _numbered(stem, n)))


def begin(app: App, number: int, via: Via = "mail") -> Change | None:
    """Bots take the seats of all who have not said yes. None if it has begun already, or nobody is coming."""

    def store(seen: Invitation, new: lobby.NewGame | None, tx: Transaction) -> Change | None:
        if invitations.find(tx, number, lock=True) != seen:
            raise Conflict("Somebody answered meanwhile.")
        change = lobby.store_new(app, replace(new, name=_free_name(tx, seen)), tx) if new else None
        invitations.close(tx, number, change.game.id if change else None)
        return change

    while (invitation := app.database.read(partial(invitations.find, number=number))).open:
        addresses = [guest.address for guest in invitation.guests if guest.address]
        stopped = app.database.glance(partial(mailboxes.stopped_among, addresses=addresses))
        coming = {g.name: g.person for g in invitation.guests if g.coming and g.person and g.address not in stopped}
        seating = [guest.name if guest.name in coming else f"{guest.name}=bot" for guest in invitation.guests]
        new = (
            replace(lobby.deal(app, invitation.name, seating, invitation.terms, via), known=coming) if coming else None
        )
        try:
            return app.database.write(partial(store, invitation, new))
        except Conflict:
            continue
    return None


def begin_due(app: App, *, only_answered: bool = False) -> list[str]:
    """Those that all have answered. The worker, once it has taken in all mail, also begins those whose time is up."""
    done = []
    for number in app.database.glance(partial(invitations.due, now=app.now(), only_answered=only_answered)):
        try:
            if change := begin(app, number):
                done.append(f"{change.game.name}: began by invitation")
        except Unavailable:
            raise
        except Error as error:  # one must not hold up the rest
            done.append(f"invitation {number} could not begin: {error}")
    return done


def rematch_now(app: App, game: GameRef, via: Via) -> Change:
    """For the host. Everybody is seated but those who have declined."""
    history, now = app.history(game.id), app.now()

    def accept_for_all(tx: Transaction) -> int:
        games.lock(tx, game.id)
        if (invitation := invitations.rematch_of(tx, game.id)) is None:
            name, terms, guests = same_again(tx, game, history)
            for index, guest in enumerate(guests):
                if not (
                    guest.person or history.table.seats[guest.name].bot or seats.person_of(tx, game.id, guest.name)
                ):
                    guests[index] = Guest(guest.name, persons.ensure(tx, guest.name, None))  # from an imported game
            invitation = invitations.add(tx, Guest(""), name, terms, guests, now, now, game.id)
        if invitation.game:
            raise Refused(f"{game.name} has had its rematch: see pbem show {games.by_id(tx, invitation.game).name}.")
        unsure = [guest.name for guest in invitation.guests if guest.awaited]
        if not any(guest.coming for guest in invitations.answer(tx, invitation.id, unsure, True, now).guests):
            raise Refused(f"Only bots would be left to play a rematch of {game.name}. Start a game with pbem new.")
        return invitation.id

    if change := begin(app, app.database.write(accept_for_all), via):
        return change
    raise Refused(f"The rematch of {game.name} has just begun: see pbem games.")
