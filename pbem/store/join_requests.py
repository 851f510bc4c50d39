"""Strangers' joins that are not confirmed. There is one for each inbox, whatever the +tag, and any that are held."""

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, delete, select, update

from pbem.addresses import untagged
from pbem.people.joining import ASKED, DECLINED, HELD, WAITING, JoinRequest
from pbem.store.club_schema import join_requests
from pbem.store.database import Transaction
from pbem.store.statements import inserting_if_absent

_c = join_requests.c
_REQUESTS = select(*(_c[name] for name in JoinRequest.__struct_fields__)).order_by(_c.at, _c.inbox)


def _where(tx: Transaction, *conditions: ColumnElement[bool]) -> list[JoinRequest]:
    return [JoinRequest(*row) for row in tx.rows(_REQUESTS.where(*conditions))]


def _held_key(address: str, link: int | str = "") -> str:
    return f"{untagged(address)} {link}"


def of_inbox(tx: Transaction, address: str) -> JoinRequest | None:
    return next(iter(_where(tx, _c.inbox == untagged(address))), None)


def held_from(tx: Transaction, address: str) -> list[JoinRequest]:
    return _where(tx, _c.mailed == HELD, _c.inbox.startswith(_held_key(address), autoescape=True))


def of_link(tx: Transaction, link: int, *states: int) -> list[JoinRequest]:
    """The oldest first."""
    return _where(tx, _c.link == link, _c.mailed.in_(states))


def mailed_since(tx: Transaction, after: int) -> list[JoinRequest]:
    return _where(tx, _c.mailed.in_((ASKED, DECLINED)), _c.at > after)


def keep(tx: Transaction, request: JoinRequest, instead_of: JoinRequest | None) -> bool:
    """False if another process has stored one for that inbox meanwhile."""
    inbox = untagged(request.address)
    release(tx, request.address, request.link)
    if instead_of:
        same = (_c[name] == value for name, value in asdict(instead_of).items())
        tx.run(delete(join_requests).where(_c.inbox == inbox, *same))
    return bool(tx.run(inserting_if_absent(join_requests), inbox=inbox, **asdict(request)))


def hold(tx: Transaction, request: JoinRequest) -> bool:
    """False if that inbox has one held for that link already."""
    key = _held_key(request.address, request.link)
    return bool(tx.run(inserting_if_absent(join_requests), inbox=key, **asdict(request)))


def release(tx: Transaction, address: str, link: int) -> None:
    tx.run(delete(join_requests).where(_c.inbox == _held_key(address, link)))


def note_declined(tx: Transaction, address: str, link: int) -> None:
    asked = update(join_requests).where(_c.inbox == untagged(address), _c.link == link, _c.mailed == ASKED)
    tx.run(asked.values(mailed=DECLINED))


def drop(tx: Transaction, address: str) -> None:
    tx.run(delete(join_requests).where(_c.inbox == untagged(address)))


def drop_unmailed(tx: Transaction, link: int, before: int, *, held_too: bool = False) -> None:
    states = (WAITING, HELD) if held_too else (WAITING,)
    tx.run(delete(join_requests).where(_c.link == link, _c.mailed.in_(states), _c.at < before))
