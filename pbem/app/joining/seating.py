"""Give a seat to somebody who has confirmed, and begin the game with its last. All of it holds the link's lock."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.errors import Refused, quoted
from engine.phrases import Phrase, phrase
from engine.words import MAX_NAME, checked_name, fold
from pbem.app import lobby
from pbem.app.change import Change
from pbem.app.invitations import unused_name
from pbem.app.joining import notices as letters
from pbem.app.joining import requests
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.log.entries import Via
from pbem.people.commands import CallMe
from pbem.people.joining import MOST_AT_ONE_ADDRESS, JoinLink, JoinSeat
from pbem.people.questions import TakeSeat
from pbem.people.roster import free_name, playable
from pbem.seasons.season import Member
from pbem.store import join_links, join_requests, persons, seasons
from pbem.store.database import Transaction


def take_seat(app: App, tx: Transaction, sender: Sender, decision: TakeSeat) -> Notice | None:
    """Until the game begins, the answer and the name can be changed."""
    if (link := join_links.lock(tx, decision.link)) is None:
        raise Refused(letters.NO_SUCH_CODE)
    answer = _answer(app, tx, link, sender, decision)
    if decision.coming:
        requests.note_answer(app, tx, join_links.by_id(tx, link.id) or link, sender.address)
    else:  # it may have been forged, so they are not asked about this link again, nor unless they write
        join_requests.note_declined(tx, sender.address, link.id)
    return answer


def name_unasked(_app: App, _tx: Transaction, _sender: Sender, _command: CallMe) -> None:
    raise Refused(phrase("A name can be changed only while joining, in reply to the mail that asks you to confirm."))


def _answer(app: App, tx: Transaction, link: JoinLink, sender: Sender, decision: TakeSeat) -> Notice | None:
    seats, status = join_links.seats(tx, link), link.status_at(app.now())
    theirs = requests.at_address(seats, sender.address)
    held = next((seat for seat in theirs if seat.ticket == decision.ticket), None)
    if not decision.coming and (link.waiting or not held):
        if held:
            join_links.give_up_seat(tx, link, held)
        return letters.declined(link, decision)
    if not (status == "open" or (held and link.waiting)):
        return letters.late(link, status, [held] if held else [])
    if not held and requests.was_removed(tx, link, sender.address):
        return letters.removed(link)
    if held and not decision.chosen:
        return letters.saved(link, seats, held)
    others = [seat for seat in seats if seat is not held]
    is_seated = any(
        seat.person and fold(seat.person.name) == fold(decision.name) for seat in theirs if seat is not held
    )
    if not held and theirs and (not decision.name or is_seated or len(theirs) >= MOST_AT_ONE_ADDRESS):
        return requests.already(link, seats, theirs)
    taken = _names_in_use(tx, link, others, held)
    if problem := decision.chosen and _problem_with(decision.name, taken, is_seated):
        offer = replace(decision, name=held.name if held else free_name(decision.name, taken), chosen=False)
        return letters.confirm(app, link, offer, offer.name, problem)
    seat = _sit(tx, link, sender.address, decision, taken, held)
    seats = join_links.seats(tx, link)
    if len(seats) != link.size:
        return letters.saved(link, seats, seat)
    begin(app, tx, link, seats, sender.via)
    return None  # the game's own first mail says it all


def _names_in_use(tx: Transaction, link: JoinLink, others: Sequence[JoinSeat], held: JoinSeat | None) -> set[str]:
    """A season also keeps the names of members who are not to be seated."""
    listed = {fold(member.name) for member in seasons.members(tx, link.season)} if link.season else set()
    return link.names_in_use(others) | (listed - {fold(held.name) if held else ""})


def _problem_with(name: str, taken: set[str], is_seated: bool) -> Phrase | None:
    if not playable(name):
        return phrase(
            "{name} cannot be a name here: use 1 to {most} letters, and no word of the game.",
            name=quoted(name),
            most=MAX_NAME,
        )
    return phrase("The name {name} is taken.", name=name) if is_seated or fold(name) in taken else None


def _sit(
    tx: Transaction, link: JoinLink, address: str, decision: TakeSeat, taken: set[str], held: JoinSeat | None
) -> JoinSeat:
    known = next((p for p in persons.at_mailbox(tx, address) if fold(p.name) == fold(decision.name)), None)
    name = checked_name(decision.name, "player") if decision.chosen else free_name(decision.name or "guest", taken)
    lobby.require_willing(tx, [address])
    person = known or persons.ensure(tx, name, address)
    former = held.person.id if held and held.person else None
    if language := (former and persons.language_of(tx, former)) or link.terms.language:
        persons.set_language(tx, person.id, language, only_if_unset=True)
    seat = JoinSeat(name, person, decision.ticket)
    join_links.add_seat(tx, link, seat, instead_of=held)
    if link.season:
        seasons.add_members(tx, seasons.by_id(tx, link.season), [Member(name, person)])
    if former:
        join_links.drop_if_unused(tx, former)
    return seat


def begin(app: App, tx: Transaction, link: JoinLink, seats: Sequence[JoinSeat], via: Via) -> Change:
    name = unused_name(tx, link.name)
    new = lobby.deal(app, name, [seat.name if seat.person else f"{seat.name}=bot" for seat in seats], link.terms, via)
    join_links.change(tx, link.id, status="begun", name=name)
    return lobby.store_new(app, replace(new, known={seat.name: seat.person for seat in seats if seat.person}), tx)
