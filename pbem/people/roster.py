"""The host's roster: which of its rows are people that we know, and what the others are called at the table."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count

from msgspec import Struct

from engine.errors import BadSetup
from engine.notation import VERBS
from engine.words import COURTESIES, MAX_NAME, checked_name, fold
from pbem.addresses import mailbox_of
from pbem.people.identity import Person
from pbem.table.names import RESERVED

_UNUSABLE = RESERVED | VERBS | COURTESIES | {"start", "plane"}
_TITLES = frozenset("dr mr mrs ms miss mx prof rev sir herr frau mme mlle sr sra srta".split())


class RosterRow(Struct, frozen=True):
    full_name: str  # the given name first
    address: str
    language: str | None = None
    name: str | None = None  # a playing name that the host chose
    line: int = 0


class Listed(Struct, frozen=True):
    """Somebody that we know, with what the roster last said of them, if they are on it."""

    person: Person
    full_name: str | None
    language: str | None


class RosterEntry(Struct, frozen=True):
    """A row, as it was understood."""

    name: str
    full_name: str
    address: str
    language: str | None
    new: bool
    stopped: bool = False


class RosterReport(Struct, frozen=True):
    people: list[RosterEntry]
    notes: list[str]  # what the host should look at


def playable(name: str) -> bool:
    """Whether it can name a player, on a board that has no square of that name."""
    try:
        folded = fold(checked_name(name, "player"))
    except BadSetup:
        return False
    return folded not in _UNUSABLE and not folded.isdecimal()


def name_words(full_name: str) -> list[str]:
    """Without titles, asides in brackets, and the characters that no playing name can have."""
    text = re.sub(r"\([^()]*\)", " ", unicodedata.normalize("NFKC", full_name))
    words = ("".join(c for c in word if c in "-_" or unicodedata.category(c)[0] in "LMN") for word in text.split())
    kept = [word for word in words if any(map(str.isalnum, word))]
    while len(kept) > 1 and fold(kept[0]) in _TITLES:
        del kept[0]
    return kept


def playing_names(full_name: str) -> Iterator[str]:
    """Mary, MaryS, MarySm and so on to MarySmith, then Mary2 and up, without end."""
    first, *rest = name_words(full_name) or ["player"]
    surname = rest[-1][:1].upper() + rest[-1][1:] if rest else ""
    lengths = (0, len(surname)) if surname.isdecimal() else range(len(surname) + 1)
    yield from filter(playable, ((first + surname[:letters])[:MAX_NAME] for letters in lengths))
    stem = next(stem for stem in (first[: MAX_NAME - 6], f"{first[:1]}-", "player") if playable(f"{stem}2"))
    yield from (f"{stem}{number}" for number in count(2))


def free_name(full_name: str, taken: Collection[str]) -> str:
    """`taken` holds folded names."""
    return next(name for name in playing_names(full_name) if fold(name) not in taken)


def distinct(rows: Sequence[RosterRow]) -> list[RosterRow]:
    """Somebody who is listed twice counts once."""
    first: dict[tuple[str, str], RosterRow] = {}
    for row in rows:
        first.setdefault((mailbox_of(row.address), fold(row.name or row.full_name)), row)
    return list(first.values())


_WAYS: list[tuple[str, Callable[[RosterRow], str]]] = [  # the surest first
    ("playing", lambda row: fold(row.name or "")),
    ("full", lambda row: fold(row.full_name)),
    ("playing", lambda row: _given(row.full_name)),
    ("given", lambda row: _given(row.full_name)),
]


def recognise(rows: Sequence[RosterRow], known: Sequence[Listed]) -> dict[RosterRow, Listed]:
    """A row is somebody at its mailbox with its playing name, its full name or its given name."""
    unmatched: dict[tuple[str, str, str], list[Listed]] = defaultdict(list)
    for each in known:
        mailbox, full_name = mailbox_of(each.person.address or ""), each.full_name or each.person.name
        unmatched[mailbox, "full", fold(full_name)].append(each)
        unmatched[mailbox, "playing", fold(each.person.name)].append(each)
        unmatched[mailbox, "given", _given(full_name)].append(each)
    found: dict[RosterRow, Listed] = {}
    claimed: set[int] = set()
    for kind, wanted_of in _WAYS:
        for row in sorted(rows, key=lambda row: bool(row.name)):  # of two namesakes, the one with a new name is new
            if row in found or not (wanted := wanted_of(row)):
                continue
            waiting = unmatched[mailbox_of(row.address), kind, wanted]
            while waiting and row not in found:
                if (each := waiting.pop(0)).person.id not in claimed:
                    found[row] = each
                    claimed.add(each.person.id)
    return found


def outdates_name(row: RosterRow, each: Listed) -> bool:
    """Whether the row gives them another playing name, or corrects the given name that theirs was made from."""
    if row.name:
        return fold(row.name) != fold(each.person.name)
    old = _given(each.full_name or row.full_name)
    return fold(each.person.name).startswith(old) and _given(row.full_name) not in (old, fold(each.person.name))


def name_newcomers(rows: Sequence[RosterRow], known: Sequence[Listed]) -> dict[RosterRow, str]:
    """Two Marys who arrive together both get an initial, so that the order of the rows does not matter."""
    taken = {fold(each.person.name) for each in known} | {fold(row.name) for row in rows if row.name}
    names = {row: row.name for row in rows if row.name}
    unnamed = [row for row in rows if not row.name]
    given = Counter(_given(row.full_name) for row in unnamed)
    numbered: dict[str, Iterator[str]] = {}  # namesakes go on from where the last one stopped
    for row in unnamed:
        words = name_words(row.full_name)
        shared = {fold(words[0])} if len(words) > 1 and given[fold(words[0])] > 1 else set()
        choices = numbered.setdefault(
            fold("".join(words[:1] + words[1:][-1:]))[:MAX_NAME], playing_names(row.full_name)
        )
        names[row] = next(name for name in choices if fold(name) not in taken and fold(name) not in shared)
        taken.add(fold(names[row]))
    return names


def _given(full_name: str) -> str:
    return fold(next(iter(name_words(full_name)), ""))
