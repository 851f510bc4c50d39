"""Tell somebody that a seat is theirs no longer."""

from pbem.app import notices
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.store.database import Transaction
from pbem.store.seats import Contact


def tell_former_holder(tx: Transaction, change: Change, former: Contact) -> None:
    if former.stopped:
        return
    game = change.game.name
    successor = "a bot" if change.history.table.seats[former.player].bot else "somebody else"
    notes = [
        f"The host has handed {former.player}'s seat in {game} to {successor}. This address gets no more mail for "
        "that seat, and its earlier mails and links no longer work. If that is a surprise, ask the host."
    ]
    notices.queue(
        tx, Notice("note", heading="Your seat was handed on", notes=notes, about=game), former.address, change.now
    )
    change.to_deliver = True
