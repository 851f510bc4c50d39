"""Who is looking at which game, and whether their browser may play."""

from functools import partial

from msgspec import Struct

from engine.errors import Refused
from engine.phrases import phrase
from pbem.addresses import mailbox_of
from pbem.app import links
from pbem.app.runtime import App
from pbem.errors import Stale
from pbem.store import games, page_access, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.web.limits import TurnedAway

NO_SUCH_LINK = phrase(
    "It is incomplete, or too old, or the seat has changed hands. Use the link in your newest mail from the game. "
    "To get a new one, reply to any of its mails with `board`, or ask the host."
)


class Visit(Struct, frozen=True):
    door: str  # a link's token, or from `door_of`
    link_ends: int | None  # None if it is no link
    game: GameRef
    stamp: page_access.Stamp
    player: str | None  # None for a watcher
    browser: str
    paired: bool = False
    # The seat's, if it may be mailed.
    address: str | None = None
    person: int | None = None
    zone: str | None = None
    language: str | None = None

    @property
    def seat(self) -> str:
        if self.player is None:
            raise Refused(phrase("This link is for watching. To play, open the link in your own mail."))
        return self.player


def door_of(game: int, player: str) -> str:
    """What stands in a link's place for a paired browser. It opens nothing for any other."""
    return f"{game}.{player}"


def visit_of(app: App, door: str, browser: str) -> Visit:
    return app.database.glance(partial(_visit, app.now(), door, browser))


def _visit(now: int, door: str, browser: str, tx: Transaction) -> Visit:
    number, dot, name = door.partition(".")
    link = None if dot else page_access.find_link(tx, links.digest(door), now)
    if link and link.game is not None:
        game, player = link.game, link.player
    elif dot and number.isascii() and number.isdigit() and len(number) < 10 and name.isprintable():
        game, player = int(number), name
    else:
        raise TurnedAway(404, NO_SUCH_LINK)
    contact = _contact(tx, game, player)
    paired = bool(contact and is_paired(tx, browser, contact.address, now))
    if not (link or paired):
        raise TurnedAway(
            404, phrase("This address works only in its owner's browser. If you were sent it, ask them to press Share.")
        )
    seat = (paired, contact.address, contact.person, contact.timezone, contact.language) if contact else ()
    stamp = page_access.stamps(tx, [game])[game]
    return Visit(door, link.expires_at if link else None, games.by_id(tx, game), stamp, player, browser, *seat)


def _contact(tx: Transaction, game: int, player: str | None) -> seats.Contact | None:
    contact = None if player is None else seats.contacts(tx, game).get(player)
    return contact if contact and not contact.stopped else None


def paired_mailboxes(tx: Transaction, browser: str, now: int) -> set[str]:
    return {mailbox_of(address) for address in page_access.paired_addresses(tx, links.digest(browser), now)}


def is_paired(tx: Transaction, browser: str, address: str, now: int) -> bool:
    return mailbox_of(address) in paired_mailboxes(tx, browser, now)


def require_still_paired(visit: Visit, now: int, tx: Transaction) -> None:
    """For a guard, since the seat may change hands while a turn is being decided."""
    contact = _contact(tx, visit.game.id, visit.player)
    if not (contact and is_paired(tx, visit.browser, contact.address, now)):
        raise Stale(phrase("This browser no longer plays that seat, so nothing was done."))
