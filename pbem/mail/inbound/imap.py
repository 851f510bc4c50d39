"""Take in what is new by IMAP. The mailbox may be the host's own, so other mail stays on the server."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from heapq import merge
from typing import NamedTuple

from msgspec.structs import replace

from pbem.app.runtime import App
from pbem.errors import BadSettings, Unavailable
from pbem.mail import screening
from pbem.mail.inbound.handled import Handled
from pbem.mail.inbound.receive import receive
from pbem.mail.outbound import alerts
from pbem.mail.parse.incoming import Incoming
from pbem.mail.transport import servers
from pbem.mail.transport.imap import Head, ImapConnection, SideFolders, Withheld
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
    """Reads all that it can. Then it raises Unavailable if what it could not read may be a reply."""
    one_pass = _Pass(app, imap, stop)
    yield from one_pass.read(retry_all)
    if one_pass.lost_one and not stop():
        yield from fetch(app, imap, stop)


class _Arrival(NamedTuple):
    reader: "_FolderReader"
    uid: int
    head: Head


def _arrival_time(arrival: _Arrival) -> int:
    return arrival.head.arrived_at or 0


class _Pass:
    """Over all the folders. Messages are handled as they arrived, wherever they have been put since."""

    def __init__(self, app: App, imap: ImapConnection, stop: Callable[[], bool]) -> None:
        self.app, self.imap, self.stop, self.started = app, imap, stop, app.now()
        self.downloaded: set[str] = set()
        self.lost_one = False  # a message has left its folder, perhaps for one that was already listed
        self._readers: list[_FolderReader] = []
        self._faults: list[str] = []

    def read(self, retry_all: bool) -> Iterator[Handled]:
        app, main = self.app, self.app.settings.imap_folder
        last_read = position(app).fetched_at or self.started - FIRST_LOOK_BACK + MARGIN
        try:
            side = self.imap.side_folders(main)
        except Unavailable as error:
            side = SideFolders()
            self.go_on_without("The list of folders", error)
        # In the order that mail is moved in, so that none slips from a folder yet to be listed into one that was.
        folders = (*side.spam, main, *side.archives)
        self._readers = [_FolderReader(self, folder, folder in side.archives) for folder in folders]
        lists = (reader.arrivals(last_read, retry_all) for reader in self._readers)
        for reader, uid, head in merge(*lists, key=_arrival_time):
            yield from reader.take_in(uid, head)
        for reader in self._readers:
            reader.finish()
            self._faults += reader.new_outages()
        if self._faults:
            raise Unavailable(self._faults[0])
        read = {account(app.settings, folder) for folder in folders}
        for lost in (one for one in app.database.glance(skipped.every) if one.account not in read):
            app.database.write(partial(skipped.clear, account=lost.account, uids=[lost.uid]))

    def go_on_without(self, what: str, error: Unavailable) -> None:
        if self.stop():
            raise error
        self._faults.append(f"{what} cannot be read, and a reply may wait there. {error}")
        self.imap.reconnect()

    def note_handover(self, whole: bool) -> None:
        """Unless it blames the message, a refusal is an outage until the server has handed over as much of another."""
        for refused in (reader.skipped for reader in self._readers):
            for uid, one in refused.items():
                if one.outage and (whole or one.sender is None):
                    refused[uid] = one.singled_out(self.started)


class _FolderReader:
    """The position moves only past what is handled or noted, and handling twice does nothing."""

    def __init__(self, one_pass: _Pass, folder: str, archive: bool) -> None:
        self._pass, self._app, self._imap = one_pass, one_pass.app, one_pass.imap
        self._folder, self._archive, self._name = folder, archive, account(self._app.settings, folder)
        self._position = position(self._app, folder)
        self._end: Position | None = None  # once all of it has been asked for
        self._failed = False
        self.skipped = {one.uid: one for one in self._app.database.glance(skipped.every) if one.account == self._name}
        self._stored, self._skipped_before = dict(self.skipped), set(self.skipped)
        self._digests: list[str] = []

    @contextmanager
    def _sparing_other_folders(self) -> Iterator[None]:
        try:
            yield
        except Unavailable as error:
            if self._folder == self._app.settings.imap_folder:
                raise
            self._failed = True
            self._pass.go_on_without(self._folder, error)

    @property
    def _halted(self) -> bool:
        return self._failed or self._pass.stop()

    def arrivals(self, first_look_from: int, retry_all: bool) -> Iterator[_Arrival]:
        """Each must be taken in before the next is asked for."""
        with self._sparing_other_folders():
            if self._position.fetched_at is None and self._folder != self._app.settings.imap_folder:
                self._save(Position(fetched_at=first_look_from))  # however long it stays unreadable
            validity, highest = self._imap.examine(self._folder)
            known, now = self._position, self._pass.started
            if validity == known.uid_validity:
                uids, highest = self._imap.uids_after(known.last_uid), known.last_uid
            else:  # new or renumbered, so only dates tell what is unread
                since = min([known.fetched_at or first_look_from, *(one.since for one in self.skipped.values())])
                if since > now:  # by a wrong date
                    since = now - FIRST_LOOK_BACK
                uids = self._imap.uids_since(datetime.fromtimestamp(max(0, since - MARGIN), UTC).date())
                self.skipped, self._skipped_before = {}, set()
            for uid in [uid for uid, one in self.skipped.items() if retry_all or uids or one.is_due(now)]:
                yield from self._heads([uid])
            for start in range(0, len(uids), BATCH):
                yield from sorted(self._heads(batch := uids[start : start + BATCH]), key=_arrival_time)
                if self._halted:
                    return
                if start + BATCH < len(uids):
                    self._save(Position(validity, batch[-1], known.fetched_at))
            for one in self._newly_skipped()[:ASKED_TWICE]:
                yield from self._heads([one.uid])
            if not self._halted:
                self._end = Position(validity, max([highest, *uids]), now)

    def _heads(self, uids: list[int]) -> list[_Arrival]:
        if self._halted:
            return []
        self._imap.return_to(self._folder)
        try:
            heads = self._imap.heads(uids)
        except Withheld as error:
            if len(uids) > 1:  # one of them spoils the batch, so each is asked for alone
                return [arrival for uid in uids for arrival in self._heads([uid])]
            self._skip(uids[0], error, None)
            return []
        for gone in set(uids).difference(heads):
            self.skipped.pop(gone, None)
            self._pass.lost_one = True
        if heads:
            self._pass.note_handover(whole=False)
        return [_Arrival(self, uid, heads[uid]) for uid in uids if uid in heads]

    def take_in(self, uid: int, head: Head) -> Iterator[Handled]:
        if self._halted:
            return
        with self._sparing_other_folders():
            try:
                raw = self._download(uid, head)
            except Withheld as error:
                self._skip(uid, error, self._whose(head))
                return
            if raw:
                self._pass.note_handover(whole=True)
                yield receive(self._app, raw, size=head.size, arrived_at=head.arrived_at)
                self._digests.append(digest := _digest(head))
                self._pass.downloaded.add(digest)
            self.skipped.pop(uid, None)

    def _download(self, uid: int, head: Head) -> bytes | None:
        """None if it is not ours, is a copy of one that we have, or has gone meanwhile."""
        digest = _digest(head)

        def bytes_wanted(tx: Transaction) -> int | None:
            if digest in self._pass.downloaded or (self._archive and downloads.is_known(tx, digest)):
                return 0
            mail = Incoming(head.headers)
            return screening.bytes_wanted(tx, mail, head.size, self._archive, self._app.settings.address)

        try:
            limit = self._app.database.glance(bytes_wanted)
        except (Unavailable, BadSettings):
            raise
        except Exception:  # receive() will set it aside and report it
            limit = screening.BEGINNING
        if limit == 0:
            return None
        self._imap.return_to(self._folder)
        if not (raw := self._imap.download(uid, head.size, limit)):
            self._pass.lost_one = True
        return raw

    def _whose(self, head: Head) -> str | None:
        try:
            return self._app.database.glance(lambda tx: screening.whose_reply(tx, Incoming(head.headers)))
        except Exception:  # not knowing holds every clock
            return None

    def _skip(self, uid: int, error: Withheld, sender: str | None) -> None:
        now, last_read = self._pass.started, self._position.fetched_at or 0
        since = max(now, last_read)  # one of the two dates may be wrong
        outage = int(not servers.blames_the_message(str(error)))
        first = Skipped(self._name, uid, "", since, since, sender, last_read if last_read <= now else 0, outage)
        self.skipped[uid] = self.skipped.get(uid, first).refused_again(now, str(error), sender)

    def _newly_skipped(self) -> list[Skipped]:
        return [one for uid, one in self.skipped.items() if uid not in self._skipped_before]

    def _save(self, new: Position) -> None:
        def save(tx: Transaction) -> None:
            skipped.clear(tx, self._name, [uid for uid in self._stored if uid not in self.skipped])
            skipped.save(tx, [one for uid, one in self.skipped.items() if one != self._stored.get(uid)])
            downloads.note(tx, self._digests, self._pass.started)
            inbox.save_position(tx, self._name, new)

        self._app.database.write(save)
        self._stored, self._digests = dict(self.skipped), []

    def finish(self) -> None:
        if self._end:
            self._save(self._end)

    def new_outages(self) -> list[str]:
        return [
            f"{self._app.settings.imap!r} has stopped handing over messages ({one.reason}). "
            f"{servers.advice_for_hold(one.reason) or servers.PASSING}"
            for one in self._newly_skipped()
            if one.outage
        ]


def _digest(head: Head) -> str:
    return sha256(b"%d %s" % (head.size, head.headers)).hexdigest()
