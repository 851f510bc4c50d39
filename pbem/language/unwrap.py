"""Put a reply's lines back as they were written, within the limits of what is read."""

from collections.abc import Iterable, Iterator, Sequence

from engine.commands import Turn
from pbem.language.line import Line
from pbem.language.stretches import text_command
from pbem.language.strict import read_number, request_in, verb_of
from pbem.language.tokens import SENTENCE_ENDS
from pbem.language.words import tables
from pbem.table.requests import PickOption

# Nobody writes more than this to play a turn, and the limit keeps every mail cheap.
MOST_CHARACTERS, MOST_LINES = 6000, 200
_SHORTEST_FULL_LINE, _NARROWEST_WRAP, _WIDEST_WRAP = 55, 70, 80


def unwrapped(lines: Iterable[str], players: Sequence[str], breaks_as_typed: bool) -> list[str]:
    """Each line that has words, joined to any that only continue it."""
    joined: list[list[str]] = []
    before = ""
    for line in _within_limits(lines):
        if line and not breaks_as_typed and before and _continues(line, before, joined[-1][0], players):
            joined[-1].append(line)
        elif line:
            joined.append([line])
        before = line
    return [piece for parts in joined for piece in _parted_from_the_host(" ".join(parts))]


def _parted_from_the_host(text: str) -> list[str]:
    """Words to the host start a line of their own, so that they never go out as part of another."""
    line = Line(text if ":" in text else "")
    for start in range(1, len(line.words)):
        end = line.opens("HOST", start, tables()) if line.words[start - 1] in SENTENCE_ENDS else 0
        if end and line.words[end : end + 1] == [":"]:
            return [text[: line.tokens[start].start].rstrip(), text[line.tokens[start].start :]]
    return [text]


def _within_limits(lines: Iterable[str]) -> Iterator[str]:
    room, count = MOST_CHARACTERS, 0
    for line in map(str.strip, lines):
        if len(line) > room:
            # Half a line could be another command than the whole, so it gets a word that none has.
            yield f"{line[:room]} truncated"
            return
        yield line
        room, count = room - len(line), count + bool(line)
        if count == MOST_LINES:
            return


def _continues(line: str, before: str, opening: str, players: Sequence[str]) -> bool:
    full = _SHORTEST_FULL_LINE <= len(before) <= _WIDEST_WRAP
    if not full or len(before) + 1 + len(line.partition(" ")[0]) <= _NARROWEST_WRAP:
        return False
    if _is_turn(line, players) or _is_turn(before, players) or read_number(line):
        return False
    if _is_text(line):
        return False
    if _is_text(opening):
        return True
    # A sentence that was wrapped goes on in lower case.
    return not (before.endswith((".", "!", "?")) or (line[0].isupper() and line[1:2] not in " '’"))


def _is_text(line: str) -> bool:
    return verb_of(line) == "say" or (":" in line and text_command(Line(line), tables()) is not None)


def _is_turn(line: str, players: Sequence[str]) -> bool:
    return bool(verb_of(line)) and isinstance(request_in(line, players), Turn | PickOption)
