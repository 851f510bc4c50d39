"""Who may see and play a game on the page. Tokens, codes and browsers' secrets are stored only as digests."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    func,
    select,
    update,
)

from pbem.addresses import mailbox_of
from pbem.store.database import Transaction
from pbem.store.invitations import invitations
from pbem.store.people_schema import seats
from pbem.store.schema import games, metadata
from pbem.store.statements import inserting, matching

links = Table(
    "links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("game", Integer, ForeignKey("games.id")),  # None in a link that unsubscribes
    Column("player", Text),  # None in a link for watchers
    Column("address", Text),  # where it was mailed
    Column("mailbox", Text),
    Column("expires_at", BigInteger, nullable=False),
    Index("links_by_seat", "game", "player"),
    Index("links_by_mailbox", "mailbox"),
    Index("links_by_age", "expires_at"),
)

# A row outlives its code by a day, since the caps count rows.
pairing_codes = Table(
    "pairing_codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("address", Text, nullable=False),  # in lower case
    Column("mailbox", Text, nullable=False),
    Column("asked_at", BigInteger, nullable=False),
    Column("tries_left", Integer, nullable=False),
    Column("door", Text),  # the digest of the link that it was asked through; None for the bare address
    Index("pairing_codes_by_mailbox", "mailbox"),
)

pairings = Table(
    "pairings",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("address", Text, primary_key=True),  # in lower case
    Column("mailbox", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Index("pairings_by_mailbox", "mailbox"),
)


class Link(Struct, frozen=True):
    digest: str
    game: int | None
    player: str | None
    address: str | None
    expires_at: int


class Stamp(NamedTuple):
    """It changes whenever a game's page should."""

    seq: int
    rematch: int  # 1 while one is being asked for, 2 once that is settled, and otherwise 0


class Code(Struct, frozen=True):
    digest: str
    browser: str
    address: str
    asked_at: int
    tries_left: int


_ADD_LINK = inserting(links)
_LINK = select(*(links.c[name] for name in Link.__struct_fields__)).where(
    matching(links, "digest"), links.c.expires_at > bindparam("now")
)
_SEAT_ADDRESS = select(seats.c.address).where(matching(seats, "game", "player"))
_ADD_CODE = inserting(pairing_codes)
_CODES = (
    select(*(pairing_codes.c[name] for name in Code.__struct_fields__))
    .where(matching(pairing_codes, "mailbox"), pairing_codes.c.asked_at > bindparam("after"))
    .order_by(pairing_codes.c.asked_at)
)
_LOCK_SEATS = select(seats.c.game).where(matching(seats, "address_key")).order_by(seats.c.game).with_for_update()
_PAIRED = select(pairings.c.address).where(matching(pairings, "browser"), pairings.c.expires_at > bindparam("now"))
_REMATCH_STEPS = (
    select(2 * func.count() - func.count(invitations.c.closes_at))
    .where(invitations.c.rematch_of == games.c.id)
    .scalar_subquery()
)
_STAMPS = select(games.c.id, games.c.seq, _REMATCH_STEPS).where(games.c.id.in_(bindparam("ids", expanding=True)))


def add_links(tx: Transaction, new: Sequence[Link]) -> None:
    tx.run_many(_ADD_LINK, [asdict(link) | {"mailbox": link.address and mailbox_of(link.address)} for link in new])


def find_link(tx: Transaction, digest: str, now: int) -> Link | None:
    row = tx.row(_LINK, digest=digest, now=now)
    return Link(*row) if row else None


def seat_address(tx: Transaction, game: int, player: str) -> str | None:
    row = tx.row(_SEAT_ADDRESS, game=game, player=player)
    return row[0] if row else None


def lock_address(tx: Transaction, address: str) -> None:
    """Makes PostgreSQL count one address's codes and tries one request at a time, as SQLite does."""
    tx.rows(_LOCK_SEATS, address_key=address.lower())


def codes_since(tx: Transaction, address: str, after: int) -> list[Code]:
    """Those of the address's whole mailbox, the oldest first."""
    return [Code(*row) for row in tx.rows(_CODES, mailbox=mailbox_of(address), after=after)]


def add_code(tx: Transaction, code: Code) -> None:
    tx.run(_ADD_CODE, mailbox=mailbox_of(code.address), **asdict(code))


def set_tries(tx: Transaction, code: Code, tries_left: int) -> None:
    tx.run(update(pairing_codes).where(pairing_codes.c.digest == code.digest).values(tries_left=tries_left))


def paired_addresses(tx: Transaction, browser: str, now: int) -> list[str]:
    return [address for (address,) in tx.rows(_PAIRED, browser=browser, now=now)]


def pair(tx: Transaction, browser: str, renamed: str, address: str, expires_at: int) -> None:
    """The browser's other pairings follow it to its new name."""
    tx.run(delete(pairings).where(pairings.c.browser == browser, pairings.c.address == address))
    tx.run(update(pairings).where(pairings.c.browser == browser).values(browser=renamed))
    tx.run(inserting(pairings), browser=renamed, address=address, mailbox=mailbox_of(address), expires_at=expires_at)


def unpair_browser(tx: Transaction, browser: str) -> None:
    tx.run(delete(pairings).where(pairings.c.browser == browser))


def unpair_address(tx: Transaction, address: str) -> None:
    for table in (pairings, pairing_codes):
        tx.run(delete(table).where(table.c.mailbox == mailbox_of(address), table.c.address == address.lower()))


def drop_seat_links(tx: Transaction, game: int, player: str) -> None:
    tx.run(delete(links).where(links.c.game == game, links.c.player == player))


def drop_mailbox(tx: Transaction, mailbox: str) -> int:
    return sum(tx.run(delete(table).where(table.c.mailbox == mailbox)) for table in (links, pairings, pairing_codes))


def prune(tx: Transaction, now: int, codes_before: int) -> None:
    for table in (links, pairings):
        tx.run(delete(table).where(table.c.expires_at <= now))
    tx.run(delete(pairing_codes).where(pairing_codes.c.asked_at < codes_before))


def stamps(tx: Transaction, game_ids: Collection[int]) -> dict[int, Stamp]:
    return {game: Stamp(seq, rematch) for game, seq, rematch in tx.rows(_STAMPS, ids=list(game_ids))}
