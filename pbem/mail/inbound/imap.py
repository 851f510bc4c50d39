"""Take in what is new by IMAP. The mailbox may be the host's own, so other mail stays on the server."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial

from msgspec.structs import replace

from pbem.app.runtime import App
from pbem.errors import BadSettings, Unavailable
from pbem.mail.inbound.handled import Handled
from pbem.mail.inbound.receive import receive
from pbem.mail.keys import SUBJECT_PREFIX
from pbem.mail.outbound import alerts
from pbem.mail.parse import machines
from pbem.mail.parse.incoming import Incoming
from pbem.mail.parse.mime import MAX_BYTES
from pbem.mail.transport.imap import ImapConnection, NoFolder, Withheld
from pbem.mail.transport.servers import NeedsHost
from pbem.settings import Settings
from pbem.store import inbox, seats, skipped
from pbem.store.database import Transaction
from pbem.store.inbox import Position
from pbem.times import DAY, HOUR

FIRST_LOOK_BACK = 14 * DAY
WAIT_FOR_SPAM_FOLDER = DAY  # how long the clocks wait while only that folder fails
SPAM_FAULT = "\\Junk"  # stored like a folder: since when the spam folder has failed, and why
BATCH = 100
BEGINNING = 256 * 1024


def account(settings: Settings, folder: str | None = None) -> str:
    return f"{settings.imap.user}@{settings.imap.host}/{folder or settings.imap_folder}" if settings.imap else ""


def connect(app: App, stop: Callable[[], bool] = lambda: False) -> ImapConnection:
    if app.settings.imap is None:
        raise BadSettings("There is no imap setting, so there is no mail to fetch: run pbem setup.")
    return ImapConnection(app.settings.imap, stop)


def fetch_once(app: App) -> Iterator[Handled]:
    try:
        with closing(connect(app)) as imap:
            yield from fetch(app, imap, retry_all=True)
    except Unavailable as error:
        note_failure(app, error)
        raise
    alerts.review(app)


def note_failure(app: App, error: Unavailable) -> None:
    def note(tx: Transaction) -> None:
        name = account(app.settings)
        inbox.save_position(tx, name, replace(inbox.position(tx, name), error=str(error)))
        alerts.report_fetching(tx, app, str(error), urgent=isinstance(error, NeedsHost))

    app.database.write(note)


def fetch(
    app: App, imap: ImapConnection, stop: Callable[[], bool] = lambda: False, retry_all: bool = False
) -> Iterator[Handled]:
    """The spam folder first, so that the other is left open for IDLE."""
    main, unread_spam = app.settings.imap_folder, None
    fetched_at = _position(app, main).fetched_at
    if (junk := imap.junk) and junk != main:
        failing_since = _position(app, SPAM_FAULT).fetched_at
        try:
            with suppress(NoFolder):
                last_read = _position(app, junk).fetched_at or failing_since or fetched_at
                yield from _fetch_folder(app, imap, junk, last_read, stop, retry_all)
        except Unavailable as error:
            if stop():
                raise
            words = f"{junk} cannot be read, and a reply may wait there. {error}"
            _note_spam_fault(app, Position(fetched_at=failing_since or app.now(), error=words))
            if app.now() - (failing_since or app.now()) < WAIT_FOR_SPAM_FOLDER:
                unread_spam = Unavailable(f"{words} {main} is still read, and the clocks wait for a day at most.")
            imap.reconnect()
        else:
            if failing_since:
                _note_spam_fault(app, Position())
    yield from _fetch_folder(app, imap, main, fetched_at, stop, retry_all)
    if unread_spam:
        raise unread_spam
    app.database.write(lambda tx: alerts.report_fetching(tx, app, None))


def _position(app: App, folder: str) -> Position:
    return app.database.glance(partial(inbox.position, account=account(app.settings, folder)))


def _note_spam_fault(app: App, fault: Position) -> None:
    app.database.write(partial(inbox.save_position, account=account(app.settings, SPAM_FAULT), new=fault))


def _fetch_folder(
    app: App, imap: ImapConnection, folder: str, last_read: int | None, stop: Callable[[], bool], retry_all: bool
) -> Iterator[Handled]:
    """The position moves only past what is handled or noted, and handling twice does nothing: a crash loses no mail."""
    name, started = account(app.settings, folder), app.now()
    known, refused = app.database.read(lambda tx: (inbox.position(tx, name), skipped.every(tx)))
    refused = [message for message in refused if message.account == name]
    validity, highest = imap.examine(folder)
    if validity == known.uid_validity:
        uids, highest = imap.uids_after(known.last_uid), known.last_uid
        for message in refused:
            # The pause doubles, since asking can cost the connection.
            if retry_all or started - message.tried_at >= min(message.tried_at - message.since, HOUR):
                yield from _take_in(app, imap, name, [message.uid], stop, again=True)
    else:
        # A new or renumbered folder. SINCE counts whole days in the server's zone, hence the margin.
        since = last_read - 2 * DAY if last_read else started - FIRST_LOOK_BACK
        for message in refused:  # their numbers mean nothing now, so look for them by date
            since = min(since, message.since - 2 * DAY)
            app.database.write(partial(skipped.clear, account=name, uid=message.uid))
        uids = imap.uids_since(datetime.fromtimestamp(since, UTC).date())
    for start in range(0, len(uids), BATCH):
        batch = uids[start : start + BATCH]
        yield from _take_in(app, imap, name, batch, stop)
        if stop():
            return
        app.database.write(
            partial(inbox.save_position, account=name, new=Position(validity, batch[-1], known.fetched_at))
        )
    position = Position(validity, max([highest, *uids]), started)
    app.database.write(partial(inbox.save_position, account=name, new=position))


def _take_in(
    app: App, imap: ImapConnection, name: str, uids: list[int], stop: Callable[[], bool], again: bool = False
) -> Iterator[Handled]:
    heads = None
    if len(uids) > 1:
        with suppress(Withheld):  # one of them spoils the batch, so each is asked for alone
            heads = imap.heads(uids)
    for uid in uids:
        if stop():
            return
        try:
            raw, size = _download(app, imap, uid, (imap.heads([uid]) if heads is None else heads).get(uid))
        except Withheld as error:
            app.database.write(partial(skipped.note, account=name, uid=uid, reason=str(error), now=app.now()))
            continue
        if raw is not None:
            yield receive(app, raw, size=size)
        if again:
            app.database.write(partial(skipped.clear, account=name, uid=uid))


def _download(app: App, imap: ImapConnection, uid: int, head: tuple[bytes, int] | None) -> tuple[bytes | None, int]:
    """With its whole size. None if it is not ours, or has been deleted meanwhile."""
    if head is None or (limit := _how_much_to_read(app, *head)) == 0:
        return None, 0
    return imap.download(uid, head[1], limit), head[1]


def _how_much_to_read(app: App, head: bytes, size: int) -> int | None:
    """Judged by the headers: 0 for mail that cannot be ours, None for all of it."""
    try:
        mail = Incoming(head)
        if machines.header_sign(mail.message):
            return BEGINNING if machines.may_be_bounce(mail.message) else 0
        ours = bool(mail.keys) or SUBJECT_PREFIX.lower() in mail.message.header("Subject").lower()
        sender = mail.sender
    except Exception:  # receive() will set it aside and report it
        return BEGINNING
    if ours or (sender and app.database.read(partial(seats.is_known, address=sender))):
        return BEGINNING if size > MAX_BYTES else None
    return 0
