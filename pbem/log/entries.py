"""One line of the log: its JSON text and its hash. The format is in docs/log-format.md."""

import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import compress, count
from operator import ne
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


class Entry(msgspec.Struct, frozen=True, gc=False, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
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


_new_digest = sha256().copy  # quicker than making one
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


def encode(entry: Entry | AnyEvent) -> str:
    return _encode(entry).decode()


def hashes_of(texts: Iterable[str], previous: str) -> Iterator[str]:
    """Of events in a row, after the one whose hash is `previous`."""
    for text in texts:
        digest = _new_digest()
        digest.update((previous + text).encode())
        yield (previous := digest.hexdigest())


def read_chain(texts: list[str], hashes: list[str], seq: int, previous: str) -> tuple[list[Entry], Damaged | None]:
    """Check and decode the events that follow event `seq`, whose hash is `previous`, as far as they are sound.

    Each check is a pass of its own, over what the last one let through: one loop for all three is slower.
    """
    entries: list[Entry] = []
    damage = None
    mismatches = compress(count(), map(ne, hashes_of(texts, previous), hashes))
    if (sound := next(mismatches, None)) is not None:
        [expected] = hashes_of([texts[sound]], hashes[sound - 1] if sound else previous)
        problem = f"its hash should be {expected}, but is given as {hashes[sound][:64]!r}."
        texts, damage = texts[:sound], Damaged(seq + sound + 1, problem)
    try:
        entries += map(_decode, texts)  # those before a fault stay
    except (msgspec.DecodeError, RecursionError) as error:
        damage = Damaged(seq + len(entries) + 1, f"{_why_unreadable(error)}. {UPGRADE}")
    for number, entry in enumerate(entries, seq + 1):
        if entry.seq != number:
            problem = f"event {number} was expected here, but it calls itself {entry.seq}."
            return entries[: number - seq - 1], Damaged(number, problem)
    return entries, damage


def _why_unreadable(error: Exception) -> str:
    problem = one_line(str(error))[:200]
    if unknown := re.fullmatch(r"Invalid value (.*) - at `\$\.event\.type`", problem):
        return f"its type, {unknown[1]}, is unknown"
    return f"it is not an event of format {FORMAT_VERSION} ({problem})"
