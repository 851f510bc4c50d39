"""Erase a mailbox: from the database, and from the files that pbem has written."""

from collections.abc import Iterator
from contextlib import suppress
from email.parser import BytesHeaderParser
from pathlib import Path

from msgspec import Struct

from engine.errors import listed, quoted
from pbem.addresses import checked_address, mailbox_of, untagged
from pbem.app import accounts, invitations, links
from pbem.app.abandoned import fill_abandoned_seats
from pbem.app.runtime import App
from pbem.errors import NotFound, Unavailable
from pbem.log.entries import Via
from pbem.people.traces import Traces
from pbem.store import copies, erasing, games, inbox, mailboxes, persons, seats, senders, skipped
from pbem.store.database import Transaction


class Erased(Struct):
    seats: int = 0
    messages: int = 0
    anything: bool = False


def forget(app: App, address: str, via: Via = "api") -> tuple[int, int]:
    """Erase a mailbox, and give its seats to bots. Returns the counts of seats and of stored messages."""
    address = checked_address(address)

    def erase_if_meant(tx: Transaction) -> Erased:
        tagged = _other_tags(tx, address)
        if tagged and mailbox_of(address) == untagged(address) and not persons.at_mailbox(tx, address):
            raise NotFound(f"Each +tag is a mailbox of its own. Name the one to forget: {listed(tagged)}.")
        return erase(tx, address, app.now())

    erased = app.database.write(erase_if_meant)
    mails = _delete_mails_to(app, address)
    fill_abandoned_seats(app, via)
    unfinished = app.settings.home / ".forgetting"  # empty, since it must not say whom
    found = erased.anything or mails or unfinished.exists()
    try:
        copies.rewrite(app.database)  # even if nothing was found, in case an earlier try was killed
    except Unavailable as error:
        if found:
            with suppress(OSError):
                unfinished.touch()
        raise Unavailable(f"{error} {_still_in(app, address)}".strip()) from error
    unfinished.unlink(missing_ok=True)
    if not found:
        where = (
            f"The database holds nothing about {quoted(address)}. {files}" if (files := _still_in(app, address)) else ""
        )
        raise NotFound(where or f"Nothing is stored about {quoted(address)}. Check its spelling.")
    return erased.seats, erased.messages


def erase(tx: Transaction, address: str, now: int) -> Erased:
    """From the database's rows."""
    mentions, erased = _traces(tx, address), Erased()
    spellings = [mailbox for mailbox in mailboxes.tags_on_file(tx, address) if mentions.covers(mailbox)]
    mailboxes.lock(tx, address)
    invitations.decline_everything(tx, address, now)
    for person in persons.at_mailbox(tx, address):
        for seat in seats.ever_held(tx, person.id):
            games.lock(tx, seat.game.id)
            accounts.vacate(tx, seat.game.id, seat.player)
            seats.readdress(tx, seat.game.id, seat.player, None, told=0)
            erased.seats += 1
            erased.messages += inbox.erase_seat(tx, seat.game.id, seat.player)
        persons.anonymise(tx, person.id)
    erased.messages += erasing.received(tx, mentions)
    rows = 0
    for mailbox in {mailbox_of(address), *spellings, *filter(mentions.covers, senders.with_any_tag(tx, address))}:
        rows += links.end_mailbox(tx, mailbox) + senders.erase(tx, mailbox) + erasing.mail_to(tx, mailbox)
        mailboxes.erase(tx, mailbox)
    rows += erasing.the_rest(tx, mentions)
    skipped.erase(tx, mentions)
    erased.anything = bool(spellings or erased.seats or erased.messages or rows)
    return erased


def files_holding(app: App, address: str) -> list[Path]:
    """In the home folder: copies of the database, which are there to go back to, and mail that others have to read."""
    mentions = app.database.glance(lambda tx: _traces(tx, checked_address(address)))
    saved = (file for kind in ("upgrade", "restore") for file in app.settings.home.glob(f"before-{kind}-*.db"))
    found = [file for file in saved if copies.holds(file, mentions)]
    return sorted([*found, *(file for file, raw in _mails(app) if mentions(raw))])


def _still_in(app: App, address: str) -> str:
    files = files_holding(app, address)
    return f"These files still hold it: {', '.join(map(str, files))}." if files else ""


def _other_tags(tx: Transaction, address: str) -> list[str]:
    return [other for other in mailboxes.tags_on_file(tx, address, of_persons=True) if other != mailbox_of(address)]


def _traces(tx: Transaction, address: str) -> Traces:
    return Traces(address, _other_tags(tx, address))


def _mails(app: App) -> Iterator[tuple[Path, bytes]]:
    for file in app.settings.outbox.glob("*/*"):
        with suppress(FileNotFoundError, IsADirectoryError):  # a mail program may be moving it
            yield file, file.read_bytes()


def _delete_mails_to(app: App, address: str) -> int:
    mentions = app.database.glance(lambda tx: _traces(tx, address))
    theirs = [file for file, raw in _mails(app) if mentions(str(BytesHeaderParser().parsebytes(raw)["To"]))]
    for file in theirs:
        with suppress(OSError):  # then it is named among the files that are left
            file.unlink()
    return len(theirs)
