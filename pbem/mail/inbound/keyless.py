"""Mail with no valid key. The mailbox may be the host's own, so only a few words from a known address are answered."""

from functools import partial

from pbem.app import notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.language import personal
from pbem.language.personal import START, STOP, Errand
from pbem.mail.inbound import errands, ready_made, replies
from pbem.mail.inbound.arrival import Conclusion
from pbem.mail.inbound.correspondent import Correspondent
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.inbound.recognising import take_errands
from pbem.mail.parse.incoming import Incoming
from pbem.store import mailboxes, persons, senders
from pbem.store.database import Transaction

# From can be forged, so these only ever write to the address that we know, and start or stop its mail.
_NEED_NO_KEY = (STOP, START, Errand("games"), Errand("standings"))
_NO_KEY = "it has no valid key"


def receive_keyless(app: App, mail: Incoming, sender: str) -> Handled:
    if handled := ready_made.confirm(app, mail, sender):
        return handled
    if (known := app.database.glance(partial(_known_as, app, mail, sender))) is None:
        return Handled("ignored", _NO_KEY)
    writer, stopped = known
    asked = [*take_errands(mail, writer, stopped), personal.in_subject(mail.message.header("Subject"))]
    errand = next((errand for errand in asked if errand in _NEED_NO_KEY), None)
    if errand and (errand == STOP or stopped == (errand == START)):
        return errands.run(writer, [errand])
    if stopped or not (replies.asks_for_board(mail) and app.database.glance(writer.seats)):
        return Handled("ignored", _NO_KEY)
    return writer.once(partial(_send_boards, writer))


def _known_as(app: App, mail: Incoming, sender: str, tx: Transaction) -> tuple[Correspondent, bool] | None:
    """The sender's own mailbox, or else the one that has accepted it. With it, whether it is stopped."""
    owners = [sender] if mailboxes.exists(tx, sender) else senders.speaks_for(tx, sender)
    if len(owners) != 1:
        return None
    people = persons.at_mailbox(tx, owners[0])
    addresses = [person.address for person in people if person.address] or owners
    address = next((spelt for spelt in addresses if spelt.lower() == sender), addresses[0])
    mark = dedupe_key(sender.encode(), mail.message_id.encode()) if mail.message_id else dedupe_key(mail.raw)
    return Correspondent(app, mark, address, people), mailboxes.find(tx, address).stopped


def _send_boards(writer: Correspondent, tx: Transaction) -> Conclusion:
    notice = Notice("answer", notes=["Here is where this game stands. Reply to this mail to play."])
    queued = [
        notices.queue(tx, notice, seat.address, writer.app.now(), seat.game.id, seat.player)
        for seat in writer.seats(tx)
        if seat.address
    ]
    if not any(queued):
        return Conclusion("ignored", f"{_NO_KEY}, and its sender is owed no mail")
    return Conclusion("answered", "a seated player's current mails were sent again")
