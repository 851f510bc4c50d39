"""Where each seat's mail goes. None of this is in the log."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import delete, select

from engine.words import fold
from pbem.store.database import Transaction
from pbem.store.schema import games, seats
from pbem.store.statements import inserting, matching, updating


class Contact(Struct, frozen=True):
    player: str
    address: str
    told: int
    thread_root: str | None
    thread_last: str | None


_BY_SEAT = ("game", "player")
_CONTACTS = (
    select(*(seats.c[name] for name in Contact.__struct_fields__))
    .where(matching(seats, "game"), seats.c.address.is_not(None))
    .order_by(seats.c.position)
)
_ROSTER = select(seats.c.player, seats.c.position, seats.c.name_key).where(matching(seats, "game"))
_AT_ADDRESS = (
    select(seats.c.game, seats.c.player, games.c.status)
    .join_from(seats, games)
    .where(matching(seats, "address_key"))
    .order_by(seats.c.game, seats.c.position)
)
_ANY_AT_ADDRESS = _AT_ADDRESS.limit(1)
_INSERT = inserting(seats)
_REMOVE = delete(seats).where(matching(seats, *_BY_SEAT))
_PLACE = updating(seats, ("position", "name_key"), by=_BY_SEAT)
_READDRESS = updating(seats, ("address", "address_key", "told", "thread_root", "thread_last"), by=_BY_SEAT)
_TOLD = updating(seats, ("told", "thread_root", "thread_last"), by=_BY_SEAT)
_NO_MAIL = {"address": None, "address_key": None, "told": 0, "thread_root": None, "thread_last": None}


def roster_for(players: Sequence[str]) -> set[tuple[str, int, str]]:
    return {(player, position, fold(player)) for position, player in enumerate(players)}


def roster(tx: Transaction, game: int) -> set[tuple[str, int, str]]:
    return set(tx.rows(_ROSTER, game=game))


def project(tx: Transaction, game: int, players: Sequence[str]) -> None:
    """Make the seats' names agree with the log, keeping their addresses."""
    stored = {player for player, _, _ in roster(tx, game)}
    for player in stored.difference(players):
        tx.run(_REMOVE, game=game, player=player)
    for player, position, name_key in roster_for(players):
        if player in stored:
            tx.run(_PLACE, at_game=game, at_player=player, position=position, name_key=name_key)
        else:
            tx.run(_INSERT, game=game, player=player, position=position, name_key=name_key, **_NO_MAIL)


def contacts(tx: Transaction, game: int) -> dict[str, Contact]:
    return {row[0]: Contact(*row) for row in tx.rows(_CONTACTS, game=game)}


def is_known(tx: Transaction, address: str) -> bool:
    return tx.row(_ANY_AT_ADDRESS, address_key=address.lower()) is not None


def at_address(tx: Transaction, address: str) -> list[tuple[int, str, str]]:
    """Game, player and the game's status."""
    return tx.rows(_AT_ADDRESS, address_key=address.lower())


def readdress(tx: Transaction, game: int, player: str, address: str | None, told: int) -> None:
    values = _NO_MAIL | {"address": address, "address_key": address and address.lower(), "told": told}
    tx.run(_READDRESS, at_game=game, at_player=player, **values)


def note_mailed(tx: Transaction, game: int, player: str, told: int, root: str, last: str) -> None:
    tx.run(_TOLD, at_game=game, at_player=player, told=told, thread_root=root, thread_last=last)
