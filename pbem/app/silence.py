"""Whether a player's clock may ring. A bot plays a person's turn only if they were told, we could hear them, and they
were silent. Each wait that a player can cause has an end; one that is our own trouble lasts as long as that does."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from pbem.addresses import mailbox_of
from pbem.app.runtime import App
from pbem.log.lineage import offer_seq
from pbem.store import calls, mailboxes, reprieves, season_games, seats
from pbem.store.database import Transaction
from pbem.store.mailboxes import Mailbox
from pbem.table.clock import Clock, read_clock
from pbem.table.history import History
from pbem.table.rules import WRONG_DATE
from pbem.times import DAY, MINUTE

MAIL_GRACE = 10 * MINUTE  # a turn mail that left later than this starts the player's clock when it left
STOP_GRACE = 3 * DAY  # how long the seats wait for somebody who has stopped their mail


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


def judge(app: App, game: int, history: History, gaps: Sequence[Gap]) -> Clock | Wait | None:
    """The awaited player's clock, or why it must not ring now. None if the game waits for nobody."""
    if (logged := read_clock(history)) is None:
        return None
    now = app.now()
    if logged.deadline is not None and logged.deadline <= now:
        app.database.write(partial(calls.note_heard_late, game=game, deadline=logged.deadline))
    player = app.database.read(partial(_player, game=game, history=history, since=logged.since, now=now))
    if player.started_at and player.first_started_at is None:
        app.database.write(partial(reprieves.note, game=game, offer=offer_seq(history), since=player.started_at))
    told = _told_at(player, logged, now)
    clock = read_clock(history, told or 0) or logged
    if _is_pausing(player, clock, now):
        return Wait("they have stopped their mail")
    if told is None:
        given_up = clock.deadline is not None and now >= clock.deadline + calls.LONGEST_UNDELIVERED
        if not given_up or app.database.glance(partial(calls.still_sending, game=game)):
            return Wait("their turn mail has not reached them", for_mail=True)
    return next((Wait(gap.why) for gap in gaps if gap.hides(player.address, clock.deadline)), clock)


def told_at(tx: Transaction, game: int, history: History, now: int) -> int | None:
    """For `read_clock`, to show the deadline that will be kept. None while the turn mail has not gone."""
    logged = read_clock(history)
    return _told_at(_player(tx, game, history, logged.since, now), logged, now) if logged else 0


def others_since(tx: Transaction, game: int, history: History, player: str) -> int | None:
    """Since when another person who gets mail has been in the game. None if there is none, so nobody is held up."""
    if season_games.place_of(tx, game):  # all the season's members wait for it
        return 0
    contacts = seats.contacts(tx, game)
    others = [contacts.get(name) for name, seat in history.table.seats.items() if seat.person and name != player]
    boxes = [mailboxes.find(tx, other.address) if other else Mailbox() for other in others]
    return min((box.started_at or 0 for box in boxes if not box.stopped), default=None)


def _player(tx: Transaction, game: int, history: History, since: int, now: int) -> _Player:
    name, offer = history.position.player, offer_seq(history)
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
    return max(player.mailed_at if late else 0, player.started_at)


def _is_pausing(player: _Player, clock: Clock, now: int) -> bool:
    """It ends when `fill_abandoned_seats` takes the seat, unless stopping anew, or a wrong date, puts that off."""
    stopped_at = player.mailbox.stopped_at
    if stopped_at is None:
        return False
    put_off = player.started_at or stopped_at > now + WRONG_DATE
    if put_off and player.others_since is not None and clock.deadline is not None:
        return now < clock.deadline + STOP_GRACE
    return True
