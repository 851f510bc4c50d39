"""Judge by its headers whether a message in the mailbox may be ours. The mailbox may be the host's own."""

from pbem.addresses import mailbox_of, untagged
from pbem.mail.keys import SUBJECT_PREFIX
from pbem.mail.parse import machines
from pbem.mail.parse.incoming import Incoming
from pbem.mail.parse.mime import MAX_BYTES
from pbem.people.joining import code_in
from pbem.store import mailboxes, reply_keys, seats
from pbem.store.database import Transaction

BEGINNING = 256 * 1024  # enough of a bounce, or of a message that is too large

_STOPS = ("stop", "unsubscribe")
_DELIVERY_HEADERS = ("Return-Path", "Delivered-To", "X-Original-To")


def bytes_wanted(tx: Transaction, mail: Incoming, size: int, archived: bool, our_address: str) -> int | None:
    """0 for mail that cannot be ours, and None for all of it. An archive holds much else, so less is taken there."""
    message, subject = mail.message, mail.message.header("Subject")
    if machines.header_sign(message):
        bounce = machines.may_be_bounce(message) and (machines.from_mail_system(message) or not archived)
        return BEGINNING if bounce else 0
    if archived and _was_sent_from_here(mail, our_address):
        return 0
    if mail.keys or code_in(subject) or SUBJECT_PREFIX.lower() in subject.lower():
        wanted = True
    elif machines.relayed(message) or (archived and subject.lower() not in _STOPS):
        wanted = False
    else:
        wanted = bool(mail.sender and seats.is_known(tx, mail.sender))
    return 0 if not wanted else BEGINNING if size > MAX_BYTES else None


def _was_sent_from_here(mail: Incoming, our_address: str) -> bool:
    """Gmail's archive has the host's drafts and sent mail too. A host's own reply has been delivered."""
    mine = mail.sender is not None and untagged(mail.sender) == untagged(our_address)
    return mine and not any(name in mail.message.headers for name in _DELIVERY_HEADERS)


def whose_reply(tx: Transaction, mail: Incoming) -> str | None:
    """The mailbox that it may speak for: None if that cannot be told, and "" if it is nobody's reply."""
    if machines.header_sign(mail.message):
        return ""
    for key in reply_keys.find_all(tx, mail.keys).values():
        if key.game and (contact := seats.contacts(tx, key.game).get(key.player or "")):
            return mailbox_of(contact.address)
    if not mail.sender:
        return None
    # A sender whom a player has accepted is known, and has no mailbox of their own.
    return mailboxes.known_as(tx, mail.sender) or (None if seats.is_known(tx, mail.sender) else "")
