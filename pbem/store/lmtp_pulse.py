"""When `pbem serve` last took mail by LMTP, and whether the mail server may still hold replies from a stop."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import BigInteger, Column, Integer, Table, select

from pbem.store.database import Transaction
from pbem.store.schema import metadata
from pbem.store.statements import inserting_if_absent, updating

lmtp_pulse = Table(
    "lmtp_pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # there is one row
    Column("at", BigInteger, nullable=False),
    Column("catching_up", Integer, nullable=False),
)


class Pulse(Struct, frozen=True):
    at: int
    catching_up: int  # the seconds of listening that were then still needed


_LAST = select(lmtp_pulse.c.at, lmtp_pulse.c.catching_up)
_ADD = inserting_if_absent(lmtp_pulse)
_SET = updating(lmtp_pulse, Pulse.__struct_fields__, by=("id",))


def last(tx: Transaction) -> Pulse | None:
    row = tx.row(_LAST)
    return Pulse(*row) if row else None


def save(tx: Transaction, pulse: Pulse) -> None:
    if not tx.run(_SET, at_id=1, **asdict(pulse)):
        tx.run(_ADD, id=1, **asdict(pulse))
