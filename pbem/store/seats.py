"""Whose each seat is, and where its mail goes. None of this is in the log."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from sqlalchemy import bindparam, case, delete, exists, func, or_, select, union_all

from engine.words import fold
from pbem.people.identity import Person, SeatStatus
from pbem.store import persons as known
from pbem.store.database import Row, Transaction
from pbem.store.games import GameRef
from pbem.store.mailboxes import any_tag
from pbem.store.people_schema import mailboxes, persons, seats, senders
from pbem.store.schema import games
from pbem.store.statements import inserting, matching, updating


class Contact(Struct, frozen=True):
    player: str
    address: str
    told: int
    thread_root: str | None
    thread_last: str | None
    thread_reply: str | None
    person: int | None = None
    status: SeatStatus = "playing"
    substitute: str | None = None
    timezone: str | None = None
    stopped: bool = False
    language: str | None = None

    @property
    def name(self) -> str:
        """What its holder is called. `player` is the token's name."""
        return self.substitute or self.player


class HeldSeat(Struct, frozen=True):
    """One of a person's seats."""

    game: GameRef
    player: str
    address: str | None
    status: SeatStatus
    up: str | None  # whose turn it is

    @property
    def awaited(self) -> bool:
        return self.status == "playing" and self.up == self.player


_BY_SEAT = ("game", "player")
_WITH_MAILBOX = seats.outerjoin(persons).outerjoin(mailboxes, mailboxes.c.mailbox == persons.c.mailbox)
_CONTACTS = (
    select(*(seats.c[name] for name in Contact.__struct_fields__[:-3]))
    .add_columns(mailboxes.c.timezone, mailboxes.c.stopped_at.is_not(None), persons.c.language)
    .select_from(_WITH_MAILBOX)
    .where(matching(seats, "game"), seats.c.address.is_not(None))
    .order_by(seats.c.position)
)
_ROSTER = select(seats.c.player, seats.c.position, seats.c.name_key).where(matching(seats, "game"))
_HELD = select(games.c.id, games.c.name, seats.c.player, seats.c.address, seats.c.status, games.c.player).join_from(
    seats, games
)
_OF_PERSON = _HELD.where(matching(seats, "person"))
_IN_PLAY = _OF_PERSON.where(seats.c.status.in_(["playing", "autopilot"]))
_LAST_OVER = _OF_PERSON.where(seats.c.status == "over").order_by(seats.c.game.desc()).limit(bindparam("count"))
ABSENT = union_all(  # the persons who are forgotten or stopped
    select(persons.c.id).where(persons.c.mailbox.is_(None)),
    select(persons.c.id).where(persons.c.mailbox.in_(select(mailboxes.c.mailbox).where(mailboxes.c.stopped_at >= 0))),
)
_ABANDONED = _HELD.where(seats.c.person.in_(ABSENT), seats.c.status == "playing")
_PERSON = select(seats.c.person).where(matching(seats, *_BY_SEAT))
_SET_STATUS = updating(seats, ("status",), by=_BY_SEAT)
_SET_PERSON = updating(seats, ("person", "substitute"), by=_BY_SEAT)
_INSERT = inserting(seats)
_REMOVE = delete(seats).where(matching(seats, *_BY_SEAT))
_PLACE = updating(seats, ("position", "name_key"), by=_BY_SEAT)
_READDRESS = updating(
    seats, ("address", "address_key", "told", "thread_root", "thread_last", "thread_reply"), by=_BY_SEAT
)
_MAILED = updating(seats, ("thread_last",), by=(*_BY_SEAT, "address")).values(
    told=case((seats.c.told < bindparam("told"), bindparam("told")), else_=seats.c.told),
    thread_root=func.coalesce(seats.c.thread_root, bindparam("thread_last")),
    thread_reply=None,
)
_REPLIED = updating(seats, ("thread_reply",), by=_BY_SEAT)
_NO_MAIL = {
    "address": None,
    "address_key": None,
    "told": 0,
    "thread_root": None,
    "thread_last": None,
    "thread_reply": None,
}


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
    """Whether it is a player's, a guest's or one of their other senders, in any spelling and with any tag."""
    on_file = (exists().where(any_tag(column, address)) for column in (mailboxes.c.mailbox, senders.c.sender))
    return bool(tx.rows(select(or_(*on_file)))[0][0])


def _held(rows: list[Row]) -> list[HeldSeat]:
    return [HeldSeat(GameRef(game, name), *rest) for game, name, *rest in rows]


def of_person(tx: Transaction, person: int) -> list[HeldSeat]:
    """In unfinished games, those that wait for them first."""
    return sorted(_held(tx.rows(_IN_PLAY, person=person)), key=lambda seat: (not seat.awaited, seat.game.id))


def last_over(tx: Transaction, person: int, count: int) -> list[HeldSeat]:
    """In games that are over, or that they resigned from. The newest first."""
    return _held(tx.rows(_LAST_OVER, person=person, count=count))


def ever_held(tx: Transaction, person: int) -> list[HeldSeat]:
    return _held(tx.rows(_OF_PERSON.order_by(seats.c.game), person=person))


def abandoned(tx: Transaction) -> list[HeldSeat]:
    """Seats that would wait for somebody who is stopped or forgotten."""
    return _held(tx.rows(_ABANDONED))


def count_by_person(tx: Transaction) -> dict[int, int]:
    return dict(tx.rows(select(seats.c.person, func.count()).group_by(seats.c.person)))


def person_of(tx: Transaction, game: int, player: str) -> int | None:
    person: int | None = tx.rows(_PERSON, game=game, player=player)[0][0]
    return person


def set_status(tx: Transaction, game: int, statuses: Mapping[str, SeatStatus]) -> None:
    tx.run_many(_SET_STATUS, [{"at_game": game, "at_player": name, "status": new} for name, new in statuses.items()])


def assign(tx: Transaction, game: int, people: Mapping[str, Person | None], told: int) -> None:
    """None is a bot."""
    for player, person in people.items():
        tx.run(_SET_PERSON, at_game=game, at_player=player, person=person and person.id, substitute=None)
        readdress(tx, game, player, person.address if person else None, told)
    known.introduce(tx, [person.id for person in known.at_table(tx, game).values()])


def name_substitute(tx: Transaction, game: int, player: str, name: str) -> None:
    """Until the seat is assigned again."""
    tx.run(updating(seats, ("substitute",), by=_BY_SEAT), at_game=game, at_player=player, substitute=name)


def substitutes(tx: Transaction, game: int) -> dict[str, str]:
    """Their own names, by the tokens that they play."""
    named = select(seats.c.player, seats.c.substitute).where(seats.c.game == game, seats.c.substitute.is_not(None))
    return dict(tx.rows(named))


def readdress(tx: Transaction, game: int, player: str, address: str | None, told: int) -> None:
    values = _NO_MAIL | {"address": address, "address_key": address and address.lower(), "told": told}
    tx.run(_READDRESS, at_game=game, at_player=player, **values)


class Mailed(Struct, frozen=True):
    game: int
    contact: Contact
    told: int  # the last event that the mail told of
    message_id: str


def note_mailed(tx: Transaction, mails: Sequence[Mailed]) -> None:
    rows = [
        {
            "at_game": m.game,
            "at_player": m.contact.player,
            "at_address": m.contact.address,
            "told": m.told,
            "thread_last": m.message_id,
        }
        for m in mails
    ]
    tx.run_many(_MAILED, rows)


def note_reply(tx: Transaction, game: int, player: str, message_id: str | None) -> None:
    tx.run(_REPLIED, at_game=game, at_player=player, thread_reply=message_id)


def sharing(contacts: Mapping[str, Contact]) -> dict[str, list[Contact]]:
    """The seats at each address, by that address in lower case."""
    groups: dict[str, list[Contact]] = {}
    for contact in contacts.values():
        groups.setdefault(contact.address.lower(), []).append(contact)
    return groups


def holders(contacts: Iterable[Contact]) -> list[Person]:
    return [Person(seat.person, seat.name, seat.address) for seat in contacts if seat.person]
