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
from pbem.people.identity import SeatStatus
from pbem.store.database import Transaction
from pbem.store.invitations import guests, invitations
from pbem.store.mail_schema import outbox
from pbem.store.people_schema import mailboxes, seats
from pbem.store.schema import games, metadata
from pbem.store.statements import inserting, inserting_if_absent, matching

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
    rematch: int  # 0 if none is asked for, and another number after each answer, and once it begins


class Code(Struct, frozen=True):
    digest: str
    browser: str
    address: str
    asked_at: int
    tries_left: int
    door: str | None

    @property
    def cause(self) -> str:
        """Marks its mail in the outbox."""
        return _CODE_CAUSE + self.digest


class Listed(Struct, frozen=True):
    """A seat, in its holder's list of games."""

    game: int
    name: str
    player: str
    status: SeatStatus
    up: str | None  # whose turn it is
    winner: str | None
    deadline_at: int | None
    due_at: int | None


_CODE_CAUSE = "code "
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
_LOCK_MAILBOX = select(mailboxes.c.mailbox).where(matching(mailboxes, "mailbox")).with_for_update()
_CODE_MAIL = select(outbox.c.state, outbox.c.attempts).where(matching(outbox, "mailbox", "cause"))
_OTHER_MAIL_HELD_UP = (
    select(outbox.c.id)
    .where(outbox.c.state == "queued", outbox.c.server_down != 0)
    .where(~func.coalesce(outbox.c.cause, "").startswith(_CODE_CAUSE))
    .limit(1)
)
_LISTED = (
    select(games.c.id, games.c.name, seats.c.player, seats.c.status)
    .add_columns(games.c.player, games.c.winner, games.c.deadline_at, games.c.due_at)
    .join_from(seats, games)
    .where(seats.c.person.in_(bindparam("people", expanding=True)), seats.c.address.is_not(None))
    .order_by(games.c.since.desc(), games.c.id.desc())
)
_PAIRED = select(pairings.c.address).where(matching(pairings, "browser"), pairings.c.expires_at > bindparam("now"))
_REMATCH_STEPS = (
    select(2 * func.count() - func.count(invitations.c.closes_at) + func.coalesce(func.sum(guests.c.coming + 1), 0))
    .join_from(invitations, guests)
    .where(invitations.c.rematch_of == games.c.id)
    .scalar_subquery()
)
_STAMPS = select(games.c.id, games.c.seq, _REMATCH_STEPS).where(games.c.id.in_(bindparam("ids", expanding=True)))


def add_links(tx: Transaction, new: Sequence[Link]) -> None:
    tx.run_many(_ADD_LINK, [asdict(link) | {"mailbox": link.address and mailbox_of(link.address)} for link in new])


def keep_link(tx: Transaction, link: Link) -> None:
    """One that went to no address. If it is there already, only its end changes."""
    tx.run(inserting_if_absent(links), mailbox=None, **asdict(link))
    tx.run(update(links).where(links.c.digest == link.digest).values(expires_at=link.expires_at))


def find_link(tx: Transaction, digest: str, now: int) -> Link | None:
    row = tx.row(_LINK, digest=digest, now=now)
    return Link(*row) if row else None


def seat_address(tx: Transaction, game: int, player: str) -> str | None:
    row = tx.row(_SEAT_ADDRESS, game=game, player=player)
    return row[0] if row else None


def lock_address(tx: Transaction, address: str) -> None:
    """Makes PostgreSQL count one address's codes and tries one request at a time, as SQLite does."""
    tx.rows(_LOCK_MAILBOX, mailbox=mailbox_of(address))


def codes_since(tx: Transaction, address: str, after: int) -> list[Code]:
    """Those of the address's whole mailbox, the oldest first."""
    return [Code(*row) for row in tx.rows(_CODES, mailbox=mailbox_of(address), after=after)]


def add_code(tx: Transaction, code: Code) -> None:
    tx.run(_ADD_CODE, mailbox=mailbox_of(code.address), **asdict(code))


def set_tries(tx: Transaction, code: Code, tries_left: int) -> None:
    tx.run(update(pairing_codes).where(pairing_codes.c.digest == code.digest).values(tries_left=tries_left))


def drop_codes(tx: Transaction, address: str) -> None:
    tx.run(delete(pairing_codes).where(pairing_codes.c.mailbox == mailbox_of(address)))


def mail_of(tx: Transaction, code: Code) -> tuple[str, int] | None:
    """Its state in the outbox, and how often it has been tried."""
    row = tx.row(_CODE_MAIL, mailbox=mailbox_of(code.address), cause=code.cause)
    return (row[0], row[1]) if row else None


def other_mail_is_held_up(tx: Transaction) -> bool:
    """Codes do not count, or this would tell whether an address had been mailed one."""
    return tx.row(_OTHER_MAIL_HELD_UP) is not None


def listed(tx: Transaction, people: Sequence[int]) -> list[Listed]:
    """The game that moved last comes first."""
    return [Listed(*row) for row in tx.rows(_LISTED, people=list(people))] if people else []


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
    tx.run(delete(pairings).where(pairings.c.mailbox == mailbox_of(address)))
    drop_codes(tx, address)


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
