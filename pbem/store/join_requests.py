"""Strangers' joins that are not confirmed. There is one for each inbox, whatever the +tag."""

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, delete, select

from pbem.addresses import untagged
from pbem.people.joining import JoinRequest
from pbem.store.club_schema import join_requests
from pbem.store.database import Transaction
from pbem.store.statements import inserting_if_absent

_c = join_requests.c
_REQUESTS = select(*(_c[name] for name in JoinRequest.__struct_fields__)).order_by(_c.at, _c.inbox)


def _where(tx: Transaction, *conditions: ColumnElement[bool]) -> list[JoinRequest]:
    return [JoinRequest(*row) for row in tx.rows(_REQUESTS.where(*conditions))]


def of_inbox(tx: Transaction, address: str) -> JoinRequest | None:
    return next(iter(_where(tx, _c.inbox == untagged(address))), None)


def of_link(tx: Transaction, link: int) -> list[JoinRequest]:
    """The oldest first."""
    return _where(tx, _c.link == link)


def mailed_since(tx: Transaction, after: int) -> list[JoinRequest]:
    return _where(tx, _c.mailed == 1, _c.at > after)


def keep(tx: Transaction, request: JoinRequest, instead_of: JoinRequest | None) -> bool:
    """False if another process has stored one for that inbox meanwhile."""
    inbox = untagged(request.address)
    if instead_of:
        same = (_c[name] == value for name, value in asdict(instead_of).items())
        tx.run(delete(join_requests).where(_c.inbox == inbox, *same))
    return bool(tx.run(inserting_if_absent(join_requests), inbox=inbox, **asdict(request)))


def drop(tx: Transaction, address: str) -> None:
    tx.run(delete(join_requests).where(_c.inbox == untagged(address)))


def drop_unmailed(tx: Transaction, link: int, before: int) -> None:
    tx.run(delete(join_requests).where(_c.link == link, _c.mailed == 0, _c.at < before))
