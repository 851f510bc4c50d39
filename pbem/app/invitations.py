"""Invite people to a game, take their answers, and begin it."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.errors import Error, Refused
from engine.forms import read_setup
from engine.phrases import phrase, plural
from engine.words import MAX_NAME
from pbem.app import invitation_notices as letters
from pbem.app import lobby, silence
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.app.silence import MAIL_GRACE, STOP_GRACE, Gap
from pbem.errors import Conflict, Unavailable
from pbem.log.entries import Via
from pbem.people import guests as limits
from pbem.people.guests import Guest, Invitation, Terms
from pbem.people.identity import Person
from pbem.people.questions import AnswerInvitation
from pbem.store import games, invitations, mailboxes, persons, seats
from pbem.store.database import Transaction
from pbem.table.names import RESERVED
from pbem.table.rules import WRONG_DATE
from pbem.times import DAY


def require_allowed(app: App) -> None:
    if app.settings.invite == "nobody":
        raise Refused(phrase("Here only the host starts games. Ask them for one."))


def invite(
    app: App,
    tx: Transaction,
    asker: Guest,
    name: str,
    terms: Terms,
    guests: Sequence[Guest],
    rematch_of: int | None = None,
    strangers: Sequence[str] = (),
) -> Invitation:
    """For a player, so within the limits. `guests` includes the asker."""
    assert asker.address
    now, address = app.now(), asker.address
    sent = invitations.sent_by_any_tag(tx, address, after=now - DAY)
    if sum(invitation.open for invitation in sent) >= (limit := limits.MOST_OPEN_SENT):
        raise Refused(
            phrase("You have {limit} invitations open, which is the limit. Wait for one to begin.", limit=limit)
        )
    if sum(invitation.made_at > now - DAY for invitation in sent) >= (limit := limits.MOST_SENT_IN_A_DAY):
        raise Refused(
            phrase("You have asked for {limit} games in a day, which is the limit. Try tomorrow.", limit=limit)
        )
    _require_room(tx, address)
    limit = limits.MOST_OPEN_RECEIVED
    for guest in guests:
        if guest.awaited and guest.address and len(invitations.open_to(tx, guest.address)) >= limit:
            raise Refused(
                phrase(
                    "{player} has {limit} invitations open, which is the limit. Try in a few days.",
                    player=guest.name,
                    limit=limit,
                )
            )
    read_setup([guest.name for guest in guests], terms.kit, "", RESERVED)
    invitation = invitations.add(tx, asker, name, terms, guests, now, now + terms.time_to_answer, rematch_of)
    letters.send(app, tx, invitation, invitation.guests, strangers)
    return invitation


def _require_room(tx: Transaction, address: str) -> None:
    """Games that they have agreed to count as well as those in play."""
    people = persons.at_mailbox(tx, address)
    playing = {seat.game.id for person in people for seat in seats.of_person(tx, person.id)}
    agreed = sum(
        any(guest.coming and guest.person in people for guest in invitations.find(tx, number).guests)
        for number in invitations.open_to(tx, address)
    )
    if len(playing) + agreed >= limits.MOST_GAMES_IN_PLAY:
        raise Refused(
            plural(
                "You are in {count} game, and the limit is {limit}. Finish one first.",
                "You are in {count} games, and the limit is {limit}. Finish one first.",
                len(playing) + agreed,
                limit=limits.MOST_GAMES_IN_PLAY,
            )
        )


def answer(app: App, tx: Transaction, sender: Sender, decision: AnswerInvitation) -> Notice | None:
    """Until the game begins, an answer can be changed. Others at the address whom it leaves out are asked again."""
    invitation = invitations.find(tx, decision.invitation, lock=True)
    household = invitation.at(sender.address)
    named = [guest for guest in household if guest.name in decision.seats]
    theirs = named or [guest for guest in household if guest.awaited] or household
    if not invitation.open:
        raise Refused(letters.too_late(tx, invitation, has_a_seat=any(guest.coming for guest in theirs)))
    if not theirs:
        raise Refused(
            phrase("That game has no seat for this address. For one of your own, send `new with` and some names.")
        )
    if decision.coming and not any(guest.coming for guest in theirs):
        _require_room(tx, sender.address)
    invitation = invitations.answer(tx, invitation.id, [guest.name for guest in theirs], decision.coming, app.now())
    letters.send(app, tx, invitation, [guest for guest in household if guest not in theirs], why="again")
    if decision.coming:
        return letters.seat_saved(tx, invitation, theirs, app.now())
    return letters.declined(invitation, theirs)


def decline_everything(tx: Transaction, address: str, now: int) -> None:
    people = {person.id for person in persons.at_mailbox(tx, address)}
    for number in invitations.open_to(tx, address):
        guests = invitations.find(tx, number, lock=True).guests
        invitations.answer(tx, number, [g.name for g in guests if g.person and g.person.id in people], False, now)


def send_again(app: App, tx: Transaction, person: Person) -> None:
    """To their new address, in their new language, or once they get mail again."""
    for number in invitations.open_to(tx, person.address or ""):
        invitation = invitations.find(tx, number)
        theirs = [guest for guest in invitation.guests if guest.person and guest.person.id == person.id]
        strangers = [g.address for g in theirs if g.address and mailboxes.find(tx, g.address).approached_at]
        letters.send(app, tx, invitation, theirs, strangers, "again")


def resume(app: App, tx: Transaction, address: str) -> None:
    """After a `start`, they are asked again, with time to answer."""
    for number in invitations.open_to(tx, address):
        invitation = invitations.find(tx, number, lock=True)
        if any(guest.awaited for guest in invitation.at(address)):
            invitations.keep_open(tx, number, min(app.now() + STOP_GRACE, silence.latest_close(invitation)))
        invitations.answer(tx, number, [], True, app.now())  # it may have waited only for this
    for person in persons.at_mailbox(tx, address):
        send_again(app, tx, person)


def numbered(name: str, follows_a_rematch: bool) -> str:
    """The name after this one: friday-2 after friday, and friday-3 after that if it was a rematch."""
    match = re.fullmatch(r"(.*)-([0-9]+)", name) if follows_a_rematch else None
    stem, number = (match[1], int(match[2]) + 1) if match else (name, 2)
    return f"{stem[: MAX_NAME - len(str(number)) - 1]}-{number}"


def unused_name(tx: Transaction, name: str, follows_a_rematch: bool = False) -> str:
    """For a game that has waited to begin, whose name may have been taken meanwhile."""
    while games.name_taken(tx, name):
        name, follows_a_rematch = numbered(name, follows_a_rematch), True
    return name


def begin(app: App, number: int, via: Via = "mail") -> Change | None:
    """Bots take the seats of all who have not said yes. None if it has begun already, or nobody is coming."""

    def store(seen: Invitation, new: lobby.DealtGame | None, tx: Transaction) -> Change | None:
        if invitations.find(tx, number, lock=True) != seen:
            raise Conflict("Somebody answered meanwhile.")
        name = unused_name(tx, seen.name, bool(seen.rematch_of))
        change = lobby.store_new(app, replace(new, name=name), tx) if new else None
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


def begin_due(app: App, gaps: Sequence[Gap] | None = None) -> list[str]:
    """Those that all have answered. A round that has taken in mail gives its `gaps`, and ends the waiting too."""
    if gaps is not None:
        app.database.write(partial(_keep_time, app, gaps))
    done = []
    for number in app.database.glance(partial(invitations.due, now=app.now(), only_answered=gaps is None)):
        invitation = app.database.read(partial(invitations.find, number=number))
        if silence.waits_for_a_guest(invitation, gaps or (), app.now()):
            continue
        try:
            if change := begin(app, number):
                done.append(f"{change.game.name}: began by invitation")
        except Unavailable:
            raise
        except Error as error:  # one must not hold up the rest
            done.append(f"invitation {number} could not begin: {error}")
    return done


def _keep_time(app: App, gaps: Sequence[Gap], tx: Transaction) -> None:
    """One made under a wrong date, or mailed late, has its time again. A `stop` that has stood is a no.

    At half time, guests get one reminder. Strangers get none, since they were promised no more mail.
    """
    now = app.now()
    present = max(now, int(app.real_clock()))
    for invitation in invitations.made_after(tx, present + WRONG_DATE):
        invitations.reopen(tx, invitation.id, present, present + invitation.terms.time_to_answer)
    for invitation in invitations.ripe(tx, now):
        if (told := silence.guests_told_at(tx, invitation, now)) > invitation.made_at + MAIL_GRACE:
            invitations.reopen(tx, invitation.id, told, told + invitation.terms.time_to_answer)
    for address in invitations.stopped_by(tx, now - STOP_GRACE):
        if not any(gap.hides(address) for gap in gaps):
            decline_everything(tx, address, now)
    for invitation in invitations.take_those_to_remind(tx, now):
        known = [g for g in invitation.guests if g.address and not mailboxes.find(tx, g.address).approached_at]
        letters.send(app, tx, invitation, known, why="reminder")
