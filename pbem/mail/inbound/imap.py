"""Take in what is new by IMAP. The mailbox may be the host's own, so other mail stays on the server."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256

from msgspec.structs import replace

from pbem.app.runtime import App
from pbem.errors import BadSettings, Unavailable
from pbem.mail import screening
from pbem.mail.inbound.handled import Handled
from pbem.mail.inbound.receive import receive
from pbem.mail.outbound import alerts
from pbem.mail.parse.incoming import Incoming
from pbem.mail.transport import servers
from pbem.mail.transport.imap import Head, ImapConnection, NoFolder, SideFolders, Withheld
from pbem.settings import Settings
from pbem.store import downloads, inbox, skipped
from pbem.store.database import Transaction
from pbem.store.inbox import Position
from pbem.store.skipped import Skipped
from pbem.times import DAY

FIRST_LOOK_BACK = 14 * DAY
MARGIN = 2 * DAY  # SINCE counts whole days, in the server's zone
BATCH = 100
ASKED_TWICE = 3  # so many refusals in one pass may be hiccups


def account(settings: Settings, folder: str | None = None) -> str:
    return f"{settings.imap.user}@{settings.imap.host}/{folder or settings.imap_folder}" if settings.imap else ""


def position(app: App, folder: str | None = None) -> Position:
    return app.database.glance(partial(inbox.position, account=account(app.settings, folder)))


def connect(app: App, stop: Callable[[], bool] = lambda: False) -> ImapConnection:
    if app.settings.imap is None:
        raise BadSettings("There is no imap setting, so there is no mail to fetch: run pbem setup.")
    return ImapConnection(app.settings.imap, stop)


def fetch_once(app: App) -> Iterator[Handled]:
    try:
        with closing(connect(app)) as imap:
            yield from fetch(app, imap, retry_all=True)
    except Unavailable as error:
        note_outcome(app, error)
        raise
    note_outcome(app, None)
    alerts.review(app)


def note_outcome(app: App, error: Unavailable | None) -> None:
    """Of taking mail in, for `mail status` and the host's alerts."""

    def note(tx: Transaction) -> None:
        name, problem = account(app.settings), str(error) if error else None
        inbox.save_position(tx, name, replace(inbox.position(tx, name), error=problem))
        alerts.report_fetching(tx, app, problem, urgent=isinstance(error, servers.NeedsHost))

    app.database.write(note)


def fetch(
    app: App, imap: ImapConnection, stop: Callable[[], bool] = lambda: False, retry_all: bool = False
) -> Iterator[Handled]:
    """Reads all that it can. Then it raises Unavailable if a folder that it could not read may hold a reply."""
    main, faults = app.settings.imap_folder, []
    last_read = position(app).fetched_at or app.now() - FIRST_LOOK_BACK + MARGIN

    def go_on_without(what: str, error: Unavailable) -> None:
        if stop():
            raise error
        faults.append(f"{what} cannot be read, and a reply may wait there. {error}")
        imap.reconnect()

    try:
        side = imap.side_folders(main)
    except Unavailable as error:
        side = SideFolders()
        go_on_without("The list of folders", error)
    # In the order that mail is moved in, so that none slips from a folder still to be read into one that has been.
    for folder in (*side.spam, main, *side.archives):
        reader = _FolderReader(app, imap, folder, folder in side.archives, stop)
        try:
            yield from reader.read(last_read, retry_all)
        except Unavailable as error:
            if folder == main:
                raise
            if not isinstance(error, NoFolder):
                go_on_without(folder, error)
        faults += reader.new_outages()[:1]
    if faults:
        raise Unavailable(faults[0])
    read = {account(app.settings, folder) for folder in (*side.spam, main, *side.archives)}
    for lost in (one for one in app.database.glance(skipped.every) if one.account not in read):
        app.database.write(partial(skipped.clear, account=lost.account, uids=[lost.uid]))


class _FolderReader:
    """One pass. The position moves only past what is handled or noted, and handling twice does nothing."""

    def __init__(self, app: App, imap: ImapConnection, folder: str, archive: bool, stop: Callable[[], bool]) -> None:
        self._app, self._imap, self._folder, self._archive, self._stop = app, imap, folder, archive, stop
        self._name, self._started = account(app.settings, folder), app.now()
        self._position = position(app, folder)
        self._skipped = {one.uid: one for one in app.database.glance(skipped.every) if one.account == self._name}
        self._withheld: dict[int, tuple[Withheld, str | None]] = {}  # with whose reply each may be
        self._cleared: list[int] = []
        self._digests: list[str] = []
        self._gave_a_head = self._gave_a_body = False

    def read(self, first_look_from: int, retry_all: bool) -> Iterator[Handled]:
        if self._position.fetched_at is None and self._folder != self._app.settings.imap_folder:
            self._save(Position(fetched_at=first_look_from))  # however long it stays unreadable
        validity, highest = self._imap.examine(self._folder)
        known, again = self._position, []
        if validity == known.uid_validity:
            uids, highest = self._imap.uids_after(known.last_uid), known.last_uid
            # Beside new mail, a refusal shows whether the fault is the server's or that message's.
            again = [uid for uid, one in self._skipped.items() if retry_all or uids or one.is_due(self._started)]
        else:  # new or renumbered, so only dates tell what is unread
            since = min([known.fetched_at or first_look_from, *(one.since for one in self._skipped.values())])
            if since > self._started:  # by a wrong date
                since = self._started - FIRST_LOOK_BACK
            uids = self._imap.uids_since(datetime.fromtimestamp(max(0, since - MARGIN), UTC).date())
            self._cleared, self._skipped = list(self._skipped), {}
        for uid in again:
            yield from self._take_in([uid])
        for start in range(0, len(uids), BATCH):
            yield from self._take_in(batch := uids[start : start + BATCH])
            if self._stop():
                return
            if start + BATCH < len(uids):
                self._save(Position(validity, batch[-1], known.fetched_at))
        for uid in [uid for uid in self._withheld if uid not in self._skipped][:ASKED_TWICE]:
            yield from self._take_in([uid])
        self._save(Position(validity, max([highest, *uids]), self._started))

    def _take_in(self, uids: list[int]) -> Iterator[Handled]:
        heads = None
        if len(uids) > 1:
            with suppress(Withheld):  # one of them spoils the batch, so each is asked for alone
                heads = self._imap.heads(uids)
        for uid in uids:
            if self._stop():
                return
            head = None
            try:
                head = (self._imap.heads([uid]) if heads is None else heads).get(uid)
                raw = head and self._download(uid, head)
            except Withheld as error:
                self._withheld[uid] = error, self._whose(head) if head else None
                continue
            if head and raw:
                yield receive(self._app, raw, size=head.size, arrived_at=head.arrived_at)
                self._digests.append(_digest(head))
            if self._withheld.pop(uid, None) or uid in self._skipped:
                self._cleared.append(uid)

    def _download(self, uid: int, head: Head) -> bytes | None:
        """None if it is not ours, or has been deleted meanwhile."""

        def bytes_wanted(tx: Transaction) -> int | None:
            if self._archive and downloads.is_known(tx, _digest(head)):
                return 0
            mail = Incoming(head.headers)
            return screening.bytes_wanted(tx, mail, head.size, self._archive, self._app.settings.address)

        self._gave_a_head = True
        try:
            limit = self._app.database.glance(bytes_wanted)
        except (Unavailable, BadSettings):
            raise
        except Exception:  # receive() will set it aside and report it
            limit = screening.BEGINNING
        if limit == 0:
            return None
        raw = self._imap.download(uid, head.size, limit)
        self._gave_a_body = True
        return raw

    def _whose(self, head: Head) -> str | None:
        try:
            return self._app.database.glance(lambda tx: screening.whose_reply(tx, Incoming(head.headers)))
        except Exception:  # not knowing holds every clock
            return None

    def _as_skipped(self, uid: int) -> Skipped:
        (error, sender), now = self._withheld[uid], self._started
        suspects = sum(other not in self._skipped or self._skipped[other].outage for other in self._withheld)
        others_came = self._gave_a_head if sender is None else self._gave_a_body
        outage = (error.like_an_outage or suspects > 1) and not others_came
        if earlier := self._skipped.get(uid):
            return earlier.refused_again(now, str(error), sender, outage)
        last_read = self._position.fetched_at or 0
        first = Skipped(self._name, uid, "", now, now, sender, last_read if last_read <= now else 0, int(outage))
        if now < last_read:  # one of the two dates is wrong
            first = replace(first, since=last_read, tried_at=last_read)
        return first.refused_again(now, str(error), sender, outage)

    def _save(self, new: Position) -> None:
        def save(tx: Transaction) -> None:
            skipped.clear(tx, self._name, self._cleared)
            skipped.save(tx, [self._as_skipped(uid) for uid in self._withheld])
            downloads.note(tx, self._digests, self._started)
            inbox.save_position(tx, self._name, new)

        self._app.database.write(save)
        self._cleared, self._digests = [], []

    def new_outages(self) -> list[str]:
        fresh = (self._as_skipped(uid) for uid in self._withheld if uid not in self._skipped)
        return [
            f"{self._app.settings.imap!r} hands over no message now ({one.reason}). "
            f"{servers.advice_for_hold(one.reason) or servers.PASSING}"
            for one in fresh
            if one.outage
        ]


def _digest(head: Head) -> str:
    return sha256(b"%d %s" % (head.size, head.headers)).hexdigest()
