"""Whether a clock may ring. A bot plays a person's turn, or takes a guest's seat, only if they were told, we could
hear them, and they were silent. Each wait that a player can cause has an end; our own trouble is waited out."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from pbem.addresses import mailbox_of
from pbem.app.runtime import App
from pbem.log.lineage import offer_seq
from pbem.people.guests import Invitation
from pbem.store import calls, invitations, mailboxes, reprieves, season_games, seats
from pbem.store.database import Transaction
from pbem.store.mailboxes import Mailbox
from pbem.table.clock import Clock, latest_time, read_clock
from pbem.table.history import History
from pbem.table.rules import WRONG_DATE
from pbem.times import DAY, MINUTE

MAIL_GRACE = 10 * MINUTE  # a turn mail that left later than this starts the player's clock when it left
STOP_GRACE = 3 * DAY  # how long the seats wait for somebody who has stopped their mail
HELD_GRACE = DAY  # how long a held reply waits for its yes, or a turn's time if that is less


class Gap(Struct, frozen=True):
    """A channel's word that a reply may have reached it unread."""

    why: str
    mailbox: str | None = None  # whose it would be, if that is known
    since: int = 0  # it came no earlier

    def hides(self, address: str | None, deadline: int | None = None) -> bool:
        theirs = self.mailbox is None or (address is not None and mailbox_of(address) == self.mailbox)
        return theirs and (deadline is None or self.since <= deadline)


class Wait(Struct, frozen=True):
    why: str
    for_mail: bool = False  # they have not been told


class _Player(Struct, frozen=True):
    """What is known, outside the log, of the person who holds the card."""

    address: str | None
    mailbox: Mailbox
    mailed_at: int | None
    started_at: int  # when they lifted a `stop`, or changed their address, while they held this card, or 0
    first_started_at: int | None  # the first such time that a clock saw
    others_since: int | None
    not_before: int  # their clock began no earlier, even if a slow date says so


def judge(app: App, game: int, history: History, gaps: Sequence[Gap]) -> Clock | Wait | None:
    """The awaited player's clock, or why it must not ring now. None if the game waits for nobody."""
    if (logged := read_clock(history)) is None:
        return None
    now = app.now()
    player = app.database.read(partial(_player, game=game, history=history, logged=logged, now=now))
    if player.started_at and player.first_started_at is None:
        app.database.write(partial(reprieves.note, game=game, offer=offer_seq(history), since=player.started_at))
    told = _told_at(player, logged, now)
    heard_late = app.database.glance(partial(_heard_late, app, game=game, history=history, told=told))
    clock = read_clock(history, heard_late or told or 0) or logged
    if _is_pausing(player, clock, now):
        return Wait("they have stopped their mail")
    if told is None:
        given_up = clock.deadline is not None and now >= clock.deadline + calls.LONGEST_UNDELIVERED
        if not given_up or app.database.glance(partial(calls.still_sending, game=game)):
            return Wait("their turn mail has not reached them", for_mail=True)
    if not heard_late and app.database.glance(partial(_is_held, game=game, history=history, clock=clock, now=now)):
        return Wait("a reply is held until they say that it was theirs")
    return next((Wait(gap.why) for gap in gaps if gap.hides(player.address, clock.deadline)), clock)


def told_at(app: App, tx: Transaction, game: int, history: History) -> int | None:
    """For `read_clock`, to show the deadline that will be kept. None while the turn mail has not gone."""
    if not history.table.deadline or (logged := read_clock(history)) is None:
        return 0
    told = _told_at(_player(tx, game, history, logged, app.now()), logged, app.now())
    return _heard_late(app, tx, game, history, told) or told


def kept_deadline(app: App, tx: Transaction, game: int, history: History) -> int | None:
    clock = read_clock(history, told_at(app, tx, game, history) or 0)
    return clock.deadline if clock else None


def guests_told_at(tx: Transaction, invitation: Invitation, now: int) -> int:
    """Since when all who have yet to answer have had it: `now`, while one has not."""
    times = [0]
    for address in (guest.address for guest in invitation.guests if guest.awaited and guest.address):
        state, queued_at, sent_at = invitations.first_mail(tx, invitation.id, address) or ("sent", 0, 0)
        if state in ("sent", "queued"):
            times.append(sent_at if state == "sent" else now)
        elif not mailboxes.find(tx, address).approached_at:  # a stranger's address may simply be mistyped
            times.append(queued_at + calls.LONGEST_UNDELIVERED)
    return min(max(times), now)


def waits_for_a_guest(invitation: Invitation, gaps: Sequence[Gap], now: int) -> bool:
    """For one whose time is up: whether an answer may lie unread, or a `stop` may yet be taken back."""
    unsettled = [guest for guest in invitation.guests if guest.unsettled]
    if any(guest.stopped for guest in unsettled) and now < latest_close(invitation):
        return True
    return any(gap.hides(guest.address, invitation.closes_at) for gap in gaps for guest in unsettled)


def latest_close(invitation: Invitation) -> int:
    """However often a guest stops and starts their mail."""
    return invitation.made_at + invitation.terms.time_to_answer + STOP_GRACE


def others_since(tx: Transaction, game: int, history: History, player: str) -> int | None:
    """Since when another person who gets mail has been in the game. None if there is none, so nobody is held up."""
    if season_games.place_of(tx, game):  # all the season's members wait for it
        return 0
    contacts = seats.contacts(tx, game)
    others = [contacts.get(name) for name, seat in history.table.seats.items() if seat.person and name != player]
    boxes = [mailboxes.find(tx, other.address) if other else Mailbox() for other in others]
    return min((box.started_at or 0 for box in boxes if not box.stopped), default=None)


def _player(tx: Transaction, game: int, history: History, logged: Clock, now: int) -> _Player:
    name, offer, since = history.position.player, offer_seq(history), logged.since
    contact = seats.contacts(tx, game).get(name)
    mailbox = mailboxes.find(tx, contact.address) if contact else Mailbox()
    started_at = mailbox.started_at if mailbox.started_at and since < mailbox.started_at <= now + WRONG_DATE else 0
    return _Player(
        address=contact.address if contact else None,
        mailbox=mailbox,
        mailed_at=calls.mailed_at(tx, game, offer),
        started_at=started_at,
        first_started_at=reprieves.find(tx, game, offer, since) if started_at else None,
        others_since=others_since(tx, game, history, name) if started_at or mailbox.stopped else None,
        not_before=latest_time(history, logged.began, now),
    )


def _told_at(player: _Player, logged: Clock, now: int) -> int | None:
    """A `start` gives a whole turn's time. Where others wait, only those within three days of the first do."""
    if player.first_started_at is not None and player.others_since is not None:
        last_that_counts = max(player.first_started_at, player.others_since) + STOP_GRACE
        if player.started_at > last_that_counts:
            return last_that_counts
    if player.mailed_at is None:
        return None
    late = logged.since + MAIL_GRACE < player.mailed_at <= now + WRONG_DATE
    return max(player.mailed_at if late else 0, player.started_at, player.not_before)


def _heard_late(app: App, tx: Transaction, game: int, history: History, told: int | None) -> int | None:
    """A reply that we met only after the deadline may have waited for us. The first starts the clock again."""
    clock = None if told is None else read_clock(history, told)
    if clock is None or clock.deadline is None or app.now() < clock.deadline:
        return None
    if not (app.settings.imap or app.settings.lmtp):  # a pipe hands over each reply as it comes
        return None
    player = history.position.player
    # The log has what came by way of their other games, such as `away`.
    mailed = [e.seq for e in history.entries[clock.began :] if (e.by, e.via) == (player, "mail")]
    times = [calls.first_reply(tx, game, player, clock.deadline) or 0, *map(history.time_of, mailed)]
    return min((time for time in times if clock.deadline <= time <= app.now() + WRONG_DATE), default=None)


def _is_held(tx: Transaction, game: int, history: History, clock: Clock, now: int) -> bool:
    """It ends soon after the deadline, however many replies a forger sends."""
    if clock.deadline is None or now < clock.deadline or (asked_at := calls.last_held(tx, game)) is None:
        return False
    return now < min(asked_at, clock.deadline) + min(HELD_GRACE, history.table.deadline or 0)


def _is_pausing(player: _Player, clock: Clock, now: int) -> bool:
    """It ends when `fill_abandoned_seats` takes the seat, unless stopping anew, or a wrong date, puts that off."""
    stopped_at = player.mailbox.stopped_at
    if stopped_at is None:
        return False
    put_off = player.started_at or stopped_at > now + WRONG_DATE
    if put_off and player.others_since is not None and clock.deadline is not None:
        return now < clock.deadline + STOP_GRACE
    return True
