"""Answer a `join CODE`. Anybody can put any address on one, so it only ever draws a question, and few of those.

A stranger's inbox gets one mail until it answers. It can get another only for a code that was made later, when the
first link is no longer open. Its joins to other links are held meanwhile, where the host can see them. Mails that go
unanswered are limited in all, and each answer makes room for one more.
"""

from engine.errors import Refused
from engine.words import fold
from pbem.addresses import mailbox_of, untagged
from pbem.app import notices
from pbem.app.joining import notices as letters
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender, Status
from pbem.people.commands import Join
from pbem.people.joining import ASKED, DECLINED, HELD, WAITING, JoinLink, JoinRequest, JoinSeat, full_name_of
from pbem.people.questions import TakeSeat
from pbem.people.roster import free_name
from pbem.store import join_links, join_requests, mailboxes, outbox, persons
from pbem.store.database import Transaction
from pbem.times import DAY, HOUR

# Unanswered mails to strangers.
MOST_IN_AN_HOUR, MOST_IN_A_DAY = 20, 40  # for one link
MOST_FOR_ALL_LINKS_IN_A_DAY = 80
MOST_WAITING, LONGEST_WAIT = 200, DAY  # joins past those limits, for one link
MOST_TO_A_MEMBER_IN_A_DAY = 4
_JOINED = "sent a join"  # a cause, in the outbox


def join_with_key(app: App, tx: Transaction, sender: Sender, command: Join) -> Notice:
    """For a reply to one of our mails, which shows whose it is."""
    code = command.code.lower()
    if (link := join_links.with_code(tx, code) if code.isalnum() else None) is None:
        raise Refused(letters.NO_SUCH_CODE)
    full_name = sender.people[0].name if sender.people else full_name_of("", sender.address)
    return answer_to(app, tx, link, sender.address, full_name)


def join_without_key(app: App, tx: Transaction, number: int, address: str, full_name: str) -> Status | None:
    """None if nothing is sent or stored."""
    link = join_links.lock(tx, number)
    return _ask(app, tx, link, address, full_name) if link else None


def _ask(app: App, tx: Transaction, link: JoinLink, address: str, full_name: str) -> Status | None:
    mailbox, now = mailboxes.find(tx, address), app.now()
    if mailbox.stopped:
        return None
    if mailbox.approached_at or not (people := persons.at_mailbox(tx, address)):
        return _ask_stranger(app, tx, link, address, full_name)
    if mailboxes.mails_because(tx, address, _JOINED, now - DAY) >= MOST_TO_A_MEMBER_IN_A_DAY:
        return None
    join_requests.release(tx, address, link.id)
    return _send(app, tx, link, people[0].address or address, full_name)


def answer_to(app: App, tx: Transaction, link: JoinLink, address: str, full_name: str) -> Notice:
    seats, ticket = join_links.seats(tx, link), fold(full_name.partition(" ")[0])
    theirs = at_address(seats, address)
    if (status := link.status_at(app.now())) != "open":
        return letters.late(link, status, theirs)
    if not theirs and was_removed(tx, link, address):
        return letters.removed(link)
    known = persons.at_mailbox(tx, address)
    named = [person for person in known if fold(person.name) == ticket]
    unseated = [person for person in named if person.id not in {seat.person.id for seat in theirs if seat.person}]
    if any(ticket in (seat.ticket, fold(seat.name)) or not (seat.ticket or unseated) for seat in theirs):
        return already(link, seats, theirs)
    # Somebody whom we know by another name than their mail shows keeps that name, and so their results.
    person = next(iter(named or ([] if theirs else known)), None)
    offer = TakeSeat(link.id, ticket, person.name if person else full_name)
    return letters.confirm(app, link, offer, free_name(offer.name, link.names_in_use(seats)))


def unconfirmed(tx: Transaction, link: JoinLink, seats: list[JoinSeat]) -> dict[str, str]:
    """The names of those who were asked and have no seat, by address. Of people that we know, only the mail tells."""
    asked = {request.address: request.full_name for request in join_requests.of_link(tx, link.id, ASKED, DECLINED)}
    for mail in outbox.with_cause(tx, _JOINED):
        question = notices.decode(mail).question
        offer = question.offered_seat if question and not question.settled else None
        if offer and offer.link == link.id and not at_address(seats, mail.recipient):
            asked.setdefault(mail.recipient, offer.name)
    removed = _removed_inboxes(tx, link)
    return {address: name for address, name in asked.items() if untagged(address) not in removed}


def at_address(seats: list[JoinSeat], address: str) -> list[JoinSeat]:
    mailbox = mailbox_of(address)
    return [seat for seat in seats if seat.person and mailbox_of(seat.person.address or "@") == mailbox]


def was_removed(tx: Transaction, link: JoinLink, address: str) -> bool:
    return untagged(address) in _removed_inboxes(tx, link)


def _removed_inboxes(tx: Transaction, link: JoinLink) -> set[str]:
    return set(map(untagged, join_links.removed(tx, link)))


def already(link: JoinLink, seats: list[JoinSeat], theirs: list[JoinSeat]) -> Notice:
    tickets = {seat.ticket for seat in theirs}
    return letters.doubled(
        link, seats, theirs, next(f"+{n}" for n in range(len(tickets) + 1) if f"+{n}" not in tickets)
    )


def _send(app: App, tx: Transaction, link: JoinLink, address: str, full_name: str) -> Status:
    notice = answer_to(app, tx, link, address, full_name)
    notices.queue(tx, notice, address, app.now(), always=True, cause=_JOINED)
    return "asked" if notice.kind == "question" else "answered"


def _ask_stranger(app: App, tx: Transaction, link: JoinLink, address: str, full_name: str) -> Status | None:
    now, earlier = app.now(), join_requests.of_inbox(tx, address)
    is_open = link.status_at(now) == "open"
    if any(mailbox.stopped for mailbox in mailboxes.with_any_tag(tx, address)):
        return None
    if earlier and earlier.was_mailed and not (is_open and _is_outdated(tx, earlier, link, now)):
        return _hold(app, tx, link, address, full_name, earlier)
    has_room = _has_room(app, tx, link)
    if not has_room:
        join_requests.drop_unmailed(tx, link.id, now - LONGEST_WAIT)
        if earlier:
            return _hold(app, tx, link, address, full_name, earlier)
        if not is_open or len(join_requests.of_link(tx, link.id, WAITING)) >= MOST_WAITING:
            return None
    request = JoinRequest(address, full_name, link.id, now, ASKED if has_room else WAITING, join_links.last_issue(tx))
    if not join_requests.keep(tx, request, earlier):
        return None
    return _send(app, tx, link, address, full_name) if has_room else "ignored"


def _hold(
    app: App, tx: Transaction, link: JoinLink, address: str, full_name: str, earlier: JoinRequest
) -> Status | None:
    """It may be real, and they will hear nothing, so the host must be able to find it."""
    if earlier.link == link.id or link.status_at(app.now()) != "open":
        return None
    held = len(join_requests.of_link(tx, link.id, HELD))
    request = JoinRequest(address, full_name, link.id, app.now(), HELD, join_links.last_issue(tx))
    if held >= MOST_WAITING or not join_requests.hold(tx, request):
        return None
    if not held:
        problem = (
            "Somebody asked to join, and was not mailed, since they have not answered about another link. See who:"
        )
        letters.alert_host(app, tx, link, "A join needs you", problem, f"pbem joins show {link.name}")
    return "ignored"


def _is_outdated(tx: Transaction, asked: JoinRequest, link: JoinLink, now: int) -> bool:
    """Whether the mail that they had is of no use for this link: they said no to another, or this code is newer."""
    if asked.mailed == DECLINED and asked.link != link.id:
        return True
    first = join_links.by_id(tx, asked.link)
    still_answerable = first is not None and first.status_at(now) == "open" and first.issue <= asked.last_issue
    return link.issue > asked.last_issue and not still_answerable


def _has_room(app: App, tx: Transaction, link: JoinLink) -> bool:
    """A new code starts afresh, so that the host can shake off a forger."""
    now = app.now()
    today = join_requests.mailed_since(tx, now - DAY)
    own = [request.at for request in today if request.link == link.id and request.last_issue >= link.issue]
    flooded = len(own) >= MOST_IN_A_DAY or len(today) >= MOST_FOR_ALL_LINKS_IN_A_DAY
    has_room = not flooded and sum(at > now - HOUR for at in own) < MOST_IN_AN_HOUR
    if not has_room and link.flooded_at is None and link.status_at(now) == "open":
        join_links.change(tx, link.id, flooded_at=now)
        problem = (
            "Many strangers were asked to confirm and have not, so new ones must wait. If the link has got into the "
            "wrong hands, give it a new code:"
        )
        letters.alert_host(app, tx, link, "A join link is busy", problem, f"pbem joins renew {link.name}")
    return has_room


def note_answer(app: App, tx: Transaction, link: JoinLink, address: str) -> None:
    """They are real, so their mail no longer counts, and whoever has waited longest is asked in their place."""
    request = join_requests.of_inbox(tx, address)
    join_requests.drop(tx, address)
    join_requests.release(tx, address, link.id)
    for held in join_requests.held_from(tx, address):
        if (other := join_links.by_id(tx, held.link)) and other.status_at(app.now()) == "open":
            _ask(app, tx, other, held.address, held.full_name)
    if request and request.was_mailed and link.status_at(app.now()) == "open":
        join_requests.drop_unmailed(tx, link.id, app.now() - LONGEST_WAIT)
        for waiting in join_requests.of_link(tx, link.id, WAITING)[:1]:
            _ask_stranger(app, tx, link, waiting.address, waiting.full_name)
