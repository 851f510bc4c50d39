"""One line of the log: its JSON text and its hash. The format is in docs/log-format.md."""

import re
from hashlib import sha256
from typing import Literal

import msgspec

from engine.events import GameEvent
from pbem.errors import Damaged
from pbem.log.table_events import FORMAT_VERSION, TableEvent
from pbem.text import one_line

AnyEvent = GameEvent | TableEvent
Record = tuple[str, str]  # an event's text and its hash
Via = Literal["mail", "web", "cli", "api", "bot", "clock", "import"]
AT_THE_SHELL: tuple[Via, ...] = ("cli", "api")  # the host entered it, whoever it is for

# With a space in it, this can be no player's name.
HOST = "the host"
GENESIS = "0" * 64
UPGRADE = "It may come from a newer release: upgrade pbem."


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Only a command's first event has `by`, `via` and `command`."""

    seq: int
    at: str
    by: str | None = None
    via: Via | None = None
    command: str | None = None
    event: AnyEvent

    @property
    def type(self) -> str:
        return str(self.event.__struct_config__.tag)

    @property
    def by_person(self) -> bool:
        return self.via not in (None, "bot", "clock")


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


def encode(entry: Entry | AnyEvent) -> str:
    return _encode(entry).decode()


def hash_of(text: str, previous: str) -> str:
    """Of the event that follows the one whose hash is `previous`."""
    return sha256((previous + text).encode()).hexdigest()


def read_entry(record: Record, seq: int, previous: str) -> Entry:
    """Check and decode what is stored as event `seq`."""
    text, digest = record
    if (expected := hash_of(text, previous)) != digest:
        raise Damaged(seq, f"its hash should be {expected}, but is given as {digest[:64]!r}.")
    try:
        entry = _decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Damaged(seq, f"{_why_unreadable(error)}. {UPGRADE}") from None
    if entry.seq != seq:
        raise Damaged(seq, f"event {seq} was expected here, but it calls itself {entry.seq}.")
    return entry


def _why_unreadable(error: Exception) -> str:
    problem = one_line(str(error))[:200]
    if unknown := re.fullmatch(r"Invalid value (.*) - at `\$\.event\.type`", problem):
        return f"its type, {unknown[1]}, is unknown"
    return f"it is not an event of format {FORMAT_VERSION} ({problem})"
