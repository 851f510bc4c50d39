"""Addresses with different +tags were one mailbox, and become one each."""

import json
import re
from collections import defaultdict
from itertools import permutations
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_SAME_DOMAIN = {"googlemail.com": "gmail.com", "me.com": "icloud.com", "mac.com": "icloud.com"}
_GATEWAY_TAG = re.compile(r"(?:(?:prvs|msprvs1)=[^=]+=|btv1==[^=]+==)(?=.)")

# For each mailbox as it was, those that it becomes, each with the ids that its persons had.
Parts = dict[str, dict[str, set[int]]]


def upgrade() -> None:
    op.add_column("mailboxes", sa.Column("stopped_every_tag_at", sa.BigInteger))
    parts: Parts = defaultdict(lambda: defaultdict(set))
    for person, old, address in _sql("SELECT id, mailbox, address FROM persons WHERE mailbox <> '' ORDER BY id"):
        for mailbox in _split_person(person, old, address):
            parts[old][mailbox].add(person)
    _split_mailboxes(parts)
    for table, column in (("outbox", "recipient"), *((t, "address") for t in ("links", "pairings", "pairing_codes"))):
        for address, old in _sql(f"SELECT DISTINCT {column}, mailbox FROM {table} WHERE mailbox IS NOT NULL"):
            if (new := _mailbox(address)) != old:
                _sql(f"UPDATE {table} SET mailbox = :new WHERE mailbox = :old AND {column} = :address",
                     new=new, old=old, address=address)  # fmt: skip
    _point_keys(parts)
    _split_senders(parts)


def _mailbox(address: str, *, tagged: bool = True) -> str:
    local, _, domain = address.lower().rpartition("@")
    if signed := _GATEWAY_TAG.match(local):
        local = local[signed.end() :]
    rest, _, tag = local[1:].partition("+")
    name, domain = local[:1] + rest, _SAME_DOMAIN.get(domain, domain)
    return f"{name.replace('.', '') if domain == 'gmail.com' else name}{f'+{tag}' if tag and tagged else ''}@{domain}"


def _sql(sql: str, **values: object) -> list[Any]:
    result = op.get_bind().execute(sa.text(sql), values)
    return list(result) if result.returns_rows else []


def _split_person(person: int, old: str, address: str) -> list[str]:
    """Returns their mailboxes. They keep their latest tag, and their record with it. Another tag becomes a person of
    its own only if it has a seat in play, whose mail must go on going to whoever reads that tag."""
    own, elsewhere = _mailbox(address), defaultdict[str, list[Any]](list)
    if own != old:
        _sql("UPDATE persons SET mailbox = :own WHERE id = :person", own=own, person=person)
    held = "SELECT game, player, address, status FROM seats WHERE person = :person AND address <> '' ORDER BY game"
    for seat in _sql(held, person=person):
        if _mailbox(seat.address) != own:
            elsewhere[_mailbox(seat.address)].append(seat)
    mailboxes = [own]
    for mailbox, seats in elsewhere.items():
        if any(seat.status != "over" for seat in seats):
            _make_person(person, mailbox, seats)
            mailboxes.append(mailbox)
            continue
        for game, player, *_ in seats:
            _sql("UPDATE seats SET address = :address, address_key = :key WHERE game = :game AND player = :player",
                 address=address, key=address.lower(), game=game, player=player)  # fmt: skip
            _sql("UPDATE outbox SET recipient = :address WHERE game = :game AND player = :player AND state = 'queued'",
                 address=address, game=game, player=player)  # fmt: skip
    return mailboxes


def _make_person(former: int, mailbox: str, seats: list[Any]) -> None:
    [(new,)] = _sql(
        "INSERT INTO persons (mailbox, address, name, name_key, language, habits, absences) "
        "SELECT :mailbox, :address, name, name_key, language, habits, absences FROM persons WHERE id = :former "
        "RETURNING id",
        mailbox=mailbox, address=seats[-1].address, former=former,
    )  # fmt: skip
    for game, player, *_ in seats:
        for table in ("seats", "results"):
            _sql(f"UPDATE {table} SET person = :new WHERE game = :game AND player = :player AND person = :former",
                 new=new, game=game, player=player, former=former)  # fmt: skip
        table_of = _sql("SELECT DISTINCT person FROM seats WHERE game = :game AND person IS NOT NULL", game=game)
        for (one,), (other,) in permutations(table_of, 2):
            _sql("INSERT INTO tablemates VALUES (:one, :other) ON CONFLICT DO NOTHING", one=one, other=other)
    _sql("INSERT INTO tallies_due (finished_at, game) VALUES (0, 0)")


def _split_mailboxes(parts: Parts) -> None:
    """Each part keeps the time zone, and the `stop`. That stop also goes on covering tags that are not on file."""
    _sql("UPDATE mailboxes SET stopped_every_tag_at = stopped_at")
    kept = "stopped_at, stopped_every_tag_at, timezone, approached_at, known_at, started_at"
    for old, mailboxes in parts.items():
        for new in mailboxes.keys() - {old}:
            _sql(f"INSERT INTO mailboxes (mailbox, {kept}) SELECT :new, {kept} FROM mailboxes WHERE mailbox = :old "
                 "ON CONFLICT DO NOTHING", new=new, old=old)  # fmt: skip
        if old not in mailboxes:
            _sql("DELETE FROM mailboxes WHERE mailbox = :old", old=old)


def _point_keys(parts: Parts) -> None:
    """The key of a mail of no game names the mailbox that it went to. If that cannot be told, it stops working."""
    went_to = "(SELECT max(outbox.mailbox) FROM outbox WHERE outbox.key = reply_keys.key)"
    for key, old, asks, new in _sql(f"SELECT key, mailbox, asks, {went_to} FROM reply_keys WHERE mailbox IS NOT NULL"):
        mailboxes, person = parts.get(old, {old: set()}), json.loads(asks or "{}").get("person")
        theirs = [mailbox for mailbox, persons in mailboxes.items() if person in persons] or list(mailboxes)
        if new is None and len(theirs) > 1:
            _sql("DELETE FROM reply_keys WHERE key = :key", key=key)
        elif (new or theirs[0]) != old:
            _sql("UPDATE reply_keys SET mailbox = :new WHERE key = :key", new=new or theirs[0], key=key)


def _split_senders(parts: Parts) -> None:
    """A sender whom dan accepted must not write for ann. The keys of the questions say who was asked about whom."""
    asked = _sql("SELECT address, sender FROM reply_keys JOIN seats USING (game, player) "
                 "WHERE sender <> '' AND address <> ''")  # fmt: skip
    for mailbox, asks in _sql("SELECT mailbox, asks FROM reply_keys WHERE mailbox IS NOT NULL AND asks IS NOT NULL"):
        if sender := json.loads(asks).get("sender"):
            asked.append((mailbox, sender))
    about = defaultdict[tuple[str, str], set[str]](set)
    for address, sender in asked:
        about[_mailbox(address, tagged=False), _mailbox(sender, tagged=False)].add(_mailbox(address))
    answers = _sql("SELECT mailbox, sender, state, asked_at FROM senders ORDER BY asked_at DESC")
    _sql("DELETE FROM senders")
    for old, sender, state, at in answers:
        mailboxes = parts.get(old, {old: set()})
        owners = set(mailboxes)
        if state != "refused" and len(owners) > 1 and len(set[int]().union(*mailboxes.values())) > 1:
            owners &= about[old, _mailbox(sender)]
            if len(owners) > 1:  # we cannot tell who said yes, so they are asked again
                continue
        for owner in owners:
            _sql("INSERT INTO senders (mailbox, sender, state, asked_at) VALUES (:owner, :sender, :state, :at) "
                 "ON CONFLICT DO NOTHING", owner=owner, sender=_mailbox(sender), state=state, at=at)  # fmt: skip
