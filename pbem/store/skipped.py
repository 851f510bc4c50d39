"""Messages that the IMAP server would not hand over. They stay on it, and are asked for again."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import BigInteger, Column, Integer, Table, Text, delete, select, update

from pbem.store.database import Transaction
from pbem.store.schema import metadata
from pbem.store.statements import inserting_if_absent, matching
from pbem.times import DAY, HOUR

KEEP_ASKING = 30 * DAY
LONGEST_PAUSE = HOUR

skipped = Table(
    "skipped",
    metadata,
    Column("account", Text, primary_key=True),
    Column("uid", BigInteger, primary_key=True, autoincrement=False),
    Column("reason", Text, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("tried_at", BigInteger, nullable=False),
    Column("sender", Text),
    Column("arrived_after", BigInteger, nullable=False, server_default="0"),
    Column("outage", Integer, nullable=False, server_default="0"),
)


class Skipped(Struct, frozen=True):
    account: str
    uid: int
    reason: str
    since: int
    tried_at: int
    sender: str | None = None  # the mailbox whose reply it may be: None if that is unknown, and "" if it is no reply
    arrived_after: int = 0
    outage: int = 0  # whether, for all we have seen, the server would refuse any other message too

    def is_due(self, now: int) -> bool:
        """The pause doubles, since asking can cost the connection."""
        return not 0 <= now - self.tried_at < min(self.tried_at - self.since, LONGEST_PAUSE)

    def refused_again(self, now: int, reason: str, sender: str | None) -> "Skipped":
        """Its wait begins anew after a leap that a wrong date may explain."""
        leapt = abs(now - self.tried_at) > KEEP_ASKING
        now = now if leapt else max(now, self.tried_at)
        return replace(
            self,
            reason=reason,
            since=now if leapt else self.since,
            tried_at=now,
            sender=self.sender if sender is None else sender,
        )

    def singled_out(self, now: int) -> "Skipped":
        """The fault is seen to be its own, so the shorter wait begins."""
        now = max(now, self.tried_at)
        return replace(self, since=now, tried_at=now, outage=0)


_ALL = select(skipped).order_by(skipped.c.account, skipped.c.uid)
_NOTE = inserting_if_absent(skipped)
_CLEAR = delete(skipped).where(matching(skipped, "account", "uid"))
_PRUNE = delete(skipped).where(skipped.c.tried_at - skipped.c.since > KEEP_ASKING)


def every(tx: Transaction) -> list[Skipped]:
    return [Skipped(*row) for row in tx.rows(_ALL)]


def save(tx: Transaction, messages: Sequence[Skipped]) -> None:
    tx.run_many(_CLEAR, [{"account": message.account, "uid": message.uid} for message in messages])
    tx.run_many(_NOTE, [asdict(message) for message in messages])


def clear(tx: Transaction, account: str, uids: Sequence[int]) -> None:
    tx.run_many(_CLEAR, [{"account": account, "uid": uid} for uid in uids])


def prune(tx: Transaction) -> None:
    tx.run(_PRUNE)


def erase(tx: Transaction, mentions: Callable[[str], bool]) -> None:
    """A server's reason may name a sender too."""
    for sender in filter(mentions, {message.sender for message in every(tx) if message.sender}):
        tx.run(update(skipped).where(skipped.c.sender == sender).values(sender=""))
    for reason in filter(mentions, {message.reason for message in every(tx)}):
        tx.run(update(skipped).where(skipped.c.reason == reason).values(reason="its reason was erased"))
