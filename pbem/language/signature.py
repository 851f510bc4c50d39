"""Leave out of a reply what its writer does not say to us: a signature, a phone's footer, a firm's small print."""

import re
from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct

from pbem.language.line import Line
from pbem.language.others import CONTACT, RULED, mentions, second_thought
from pbem.language.reading import Context
from pbem.language.stretches import ACTS, CHOICES, UNKNOWN, Stretch, stretches_of
from pbem.language.tokens import plain
from pbem.language.words import tables

_LONGEST_NAME, _LONGEST_SIGNATURE = 6, 12  # in words, and in lines
_PET_ENDINGS = "[aeiosy]|ie|ey|[ei][lk][aeo]|c?it[ao]|in[aeo]|chen|lein|l[ei]|ette?|ou[kn]?|ouche|kins"
_CLOSINGS = ("sign_off", "thanks")


class Words(Struct):
    """A reply's own words, as read with some languages' tables."""

    stretches: list[Stretch] = []
    signed: set[str] = set()  # the names of the household that it is signed with
    written: bool = False  # it has something of the writer's, if only an emoji


def digest(line: Line) -> str:
    return sha256(" ".join(line.words).encode(errors="replace")).hexdigest()[:16]


def own_words(lines: Sequence[Line], languages: Sequence[str], context: Context) -> Words:
    words = Words()
    signed = signed_off = in_a_block = False
    for line in lines:
        if line.text in ("--", "—"):
            signed = True
            continue
        row = stretches_of(line, languages, context)
        _greet_by_name(row, words)
        if not _understood(row):
            if digest(line) in context.signature:
                continue
            kept = _without_additions(row, context)
            if len(kept) < len(row):
                words.stretches += kept
                signed = signed or _has_content(words.stretches)
                continue
        words.written = True
        signed = signed and not any(stretch.kind == "postscript" for stretch in row[:1])
        if signed and not _afterthought(row, in_a_block, context):
            words.signed |= _household(line, 0)
            in_a_block = in_a_block or not _understood(row)
            continue
        if (signed_off or in_a_block) and not _has_content(words.stretches):  # "Room", and below it "2"
            for stretch in row:
                stretch.whole = False
        if (name := _name_begins(row, words.stretches, context)) is not None:
            _close_with_any_words([*words.stretches[-_LONGEST_SIGNATURE:], *row[:name]], row[name])
            words.signed |= _household(line, row[name].start)
            row, signed = _cut(row, name), True
            signed_off = signed_off or any(each.kind == "sign_off" for each in [*words.stretches[-1:], *row])
        words.stretches += row
    words.signed |= {str(each.slots["who"]) for each in words.stretches if each.kind == "introduction"}
    return words


def closing_lines(stretches: Sequence[Stretch], context: Context) -> dict[str, bool]:
    """Digests of the unknown lines below the last command, and whether a plain yes shows each to be a signature."""
    rows: dict[Line, list[Stretch]] = {}
    for stretch in stretches:
        rows.setdefault(stretch.line, []).append(stretch)
    closing: list[tuple[str, bool]] = []
    for line, row in rows.items():
        if _has_content([stretch for stretch in row if stretch.whole]):
            closing = []
        elif not _understood(row):
            closing.append((digest(line), not (second_thought(row) or _names_a_choice(row, context))))
    return dict(closing[-_LONGEST_SIGNATURE:])


def _understood(row: Sequence[Stretch]) -> bool:
    return all(stretch.whole for stretch in row)


def _has_content(stretches: Sequence[Stretch]) -> bool:
    return any(not each.whole or (each.kind in ACTS and "mild" not in each.slots) for each in stretches)


def _household(line: Line, start: int) -> set[str]:
    return {str(slots[0][1]) for given in line.given[start:] for _, slots in given.get("HOUSEHOLD", ())}


def _capital(stretch: Stretch) -> bool:
    return not stretch.written[0].islower()


def _cut(row: list[Stretch], end: int) -> list[Stretch]:
    """The stretches before that one. Their last clause may have had no other words than those cut off."""
    kept = row[:end]
    for stretch in kept:
        if stretch.beside(kept[-1]):
            stretch.whole = not any(each.kind in UNKNOWN and each.beside(stretch) for each in kept)
    return kept


def _greet_by_name(row: list[Stretch], words: Words) -> None:
    """An opening greeting may be to anybody: "Dear Mr Okafor"."""
    if len(row) < 2 or row[0].kind != "greeting" or _has_content(words.stretches):
        return
    whom = [stretch for stretch in row[1:] if stretch.beside(row[0])]
    named = all(each.kind in ("other", "name", "folk") and (_capital(each) or len(whom) == 1) for each in whom)
    if named and 0 < len(whom) <= 3 and not row[0].line.opens("SECOND_THOUGHT", whom[0].start, tables()):
        row[0].end, row[0].whole = whom[-1].end, True
        del row[1 : 1 + len(whom)]


def _without_additions(row: list[Stretch], context: Context) -> list[Stretch]:
    """A phone's footer and small print may be in another language than the reply."""
    line = row[0].line
    for index, stretch in enumerate(row):
        if line.opens("FOOTER", stretch.start, tables()):
            rest = [each for each in row[index:] if not each.beside(stretch)]
            return row if second_thought(rest) or _names_a_choice(rest, context) else _cut(row, index)
    marked = line.find("SMALL_PRINT", tables())
    if marked is None:
        return row
    unknown = {stretch.sentence for stretch in row if not stretch.whole}
    commands = [each.sentence for each in row if each.kind in ACTS and each.sentence not in unknown]
    if not commands:
        return row if any("explicit" in each.slots and each.whole for each in row) else []
    first = next((stretch.sentence for stretch in row if stretch.end > marked), 0)
    return [each for each in row if each.sentence < first or each.sentence not in unknown]


def _names_a_choice(row: Sequence[Stretch], context: Context) -> bool:
    """As an address does not, for all its numbers."""
    found = [*mentions(row, context), *(each for each in row if each.whole and each.kind in CHOICES)]
    unknown = [each.written for each in row if each.kind == "other"]
    if len(unknown) > 1 and all(map(str.istitle, unknown)):  # "Block C6, Marina Road"
        return False
    contact = bool(row) and CONTACT.search(row[0].line.text)
    return any(
        "explicit" in each.slots or (each.command and not contact and "bare" not in each.slots) for each in found
    )


def _afterthought(row: list[Stretch], in_a_block: bool, context: Context) -> bool:
    """Whether a line below the writer's name is still said to us. Below a title or an address, prose is a motto."""
    if not row or RULED.match(row[0].line.text):
        return False
    line, first = row[0].line, row[0]
    if _understood(row):
        labelled = ":" in line.words and first.kind == "setting"  # "Address: ann@work.example"
        numbers = sum(each.kind in ("pick", "place") for each in row) > 1 or "square" in first.slots
        return _has_content(row) and not (labelled or numbers or (CONTACT.search(line.text) and first.kind == "pick"))
    if (first.kind == "no" and first.whole) or second_thought(row) or _names_a_choice(row, context):
        return True
    if in_a_block or CONTACT.search(line.text) or "/" in line.text or _household(line, 0):
        return False
    opens_as_prose = line.text[0].islower() or first.kind in ("apology", "link") or line.opens("MYSELF", 0, tables())
    to_a_player = row[-1].kind == "name" or (first.kind == "name" and not _capital(row[-1]))
    return len(row) > 1 and bool(opens_as_prose or to_a_player)


def _name_begins(row: list[Stretch], above: Sequence[Stretch], context: Context) -> int | None:
    """Which stretch begins the name that closes the reply: the writer's own, or any that follows a sign-off."""
    for index, stretch in enumerate(row[-2 * _LONGEST_SIGNATURE :], max(0, len(row) - 2 * _LONGEST_SIGNATURE)):
        before = row[index - 1] if index else above[-1] if above else None
        if before is None or (index and before.beside(stretch) and before.kind in UNKNOWN):
            continue
        own, begun = _is_own_name(stretch, context), _has_content([*above[-_LONGEST_SIGNATURE:], *row[:index]])
        if stretch.kind in ACTS and stretch.whole and not (own and (begun or before.kind in _CLOSINGS)):
            continue
        if (own or _follows_a_sign_off(before, row, index, begun)) and _is_a_name(row, index, own, context):
            return index
    return None


def _follows_a_sign_off(before: Stretch, row: list[Stretch], index: int, begun: bool) -> bool:
    """Once a reply has begun, "ciao" is one too. A pet name that has a line to itself needs none."""
    closes = before.kind == "sign_off" or (begun and before.kind == "greeting")
    if not index:
        return row[0].kind == "folk" or (before.whole and (closes or before.kind == "thanks"))
    alone = not any(each.kind in UNKNOWN and each.beside(before) for each in row[:index])
    return alone and (closes or (before.kind == "thanks" and before.sentence == row[index].sentence))


def _close_with_any_words(above: list[Stretch], name: Stretch) -> None:
    """A short sentence that ends in a comma, just before the name, is a sign-off: "Toodle-pip,"."""
    last = above[-1]
    line = last.line
    words = [each for each in above if each.line is line and each.sentence == last.sentence]
    between = line.text[line.tokens[last.end - 1].end : line.tokens[name.start].start if name.line is line else None]
    short = last.end - words[0].start <= (_LONGEST_SIGNATURE if any(each.kind in _CLOSINGS for each in words) else 2)
    harmless = not any(each.kind in ACTS | {"name"} for each in words) and not second_thought(words)
    if between.strip() == "," and short and harmless:
        for each in words:
            each.kind, each.whole = "sign_off", True


def _is_own_name(stretch: Stretch, context: Context) -> bool:
    """Also with a title before it, shortened, lengthened or as initials."""
    line, name = stretch.line, plain(context.writer)
    if any("HOUSEHOLD" in given for given in line.given[stretch.start : stretch.start + 1 + 2 * (not stretch.start)]):
        return "HOUSEHOLD" in line.given[stretch.start] or (_capital(stretch) and stretch.kind == "other")
    word = line.words[stretch.start]
    alone = stretch.kind == "other" and all(
        len(other) < 3 and not other.isdigit() for other in line.words[stretch.end :]
    )
    stems = "|".join(map(re.escape, (name, name[:-1], name + name[-1:])))
    pet = (_capital(stretch) or not stretch.start) and re.fullmatch(f"n?(?:{stems})(?:{_PET_ENDINGS})", word)
    lengthened = pet or (_capital(stretch) and word.startswith(name) and len(word) <= len(name) + 4)
    initials = len(word) <= 3 and stretch.written.isupper() and word[0] == name[:1]
    if not name or line.opens("MISGIVING", stretch.start, tables()):  # "Annulé" is not Ann
        return False
    return (alone and (initials or name.startswith(word))) or (bool(lengthened) and stretch.kind == "other")


def _is_a_name(row: list[Stretch], index: int, own: bool, context: Context) -> bool:
    first, rest = row[index], row[index:]
    line = first.line
    commands = [each for each in rest[1:] if each.whole and each.kind in ACTS and "mild" not in each.slots]  # "Ann K."
    if commands and not CONTACT.search(line.text):
        return False
    if not own and (first.kind not in (*UNKNOWN, "folk") or (first.kind == "name" and index)):
        return False
    if not (own or first.kind == "folk" or _capital(first)):
        return False
    if (not own and second_thought(rest)) or second_thought(rest[1:]):
        return False
    if _names_a_choice(rest[1:], context):
        return False
    # A line that opens with a name may go on with a title and an address.
    name = [each for each in rest if each.beside(first) or (index and not CONTACT.search(line.text))]
    tail = [each for each in rest[len(name) :] if not line.opens("COMPANY", each.start, tables())]
    if len(name) > _LONGEST_NAME or (tail and not _capital(tail[0]) and "/" not in line.text):
        return False
    # Its words have capitals, but for a "de" or a "van".
    strange = (each for each in name[own:] if not line.opens("COMPANY", each.start, tables()))
    small = [each.written for each in strange if each.kind in UNKNOWN | ACTS and not _capital(each)]
    if small and not (len(small) < 3 and max(map(len, small)) < 4 and _capital(name[-1])):
        return False
    return (
        own or first.kind == "folk" or (first.ending != "?" and (first.ending != "!" or (index > 0 and len(name) == 1)))
    )
