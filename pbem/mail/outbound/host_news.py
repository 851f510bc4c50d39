"""With the setting `host_mail: all`, tell the host of each missed deadline and each ending."""

from pbem.addresses import mailbox_of
from pbem.app import notices
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.log import table_events as t
from pbem.mail.outbound.queue import just_finished
from pbem.render import news, position
from pbem.settings import Settings
from pbem.store import seats
from pbem.store.database import Transaction


def announce(settings: Settings, tx: Transaction, change: Change) -> None:
    """A listener. A host who plays is not told twice."""
    if settings.host_mail != "all" or settings.host_address is None:
        return
    for notice, told in (*_missed_deadlines(change), *_ending(change)):
        addresses = (seat.address for player, seat in seats.contacts(tx, change.game.id).items() if player in told)
        if mailbox_of(settings.host_address) not in map(mailbox_of, addresses):
            notices.queue(tx, notice, settings.host_address, change.now)
            change.to_deliver = True


def _missed_deadlines(change: Change) -> list[tuple[Notice, list[str]]]:
    """Each with the players whose own mail says the same."""
    late = [entry.event.player for entry in change.entries if isinstance(entry.event, t.DeadlineMissed)]
    if not late:
        return []
    happened = [item.text for item in news.news(change.history, change.since, None)]
    return [(notices.host_note(f"{late[0]} missed a deadline", happened, change.game.name), late)]


def _ending(change: Change) -> list[tuple[Notice, list[str]]]:
    history = change.history
    if not (history.position.winner and just_finished(history, change.entries)):
        return []
    places = [f"{row.place}. {row.player} ({row.detail})" for row in position.standings(history, change.now)]
    notice = notices.host_note(
        f"{history.position.winner} won", [position.headline(history), *places], change.game.name
    )
    return [(notice, list(history.players))]
