"""Read whom `new with ...` invites, and the terms of a new game or a rematch. Names are matched to persons later."""

import re

from engine.errors import Unreadable
from engine.phrases import phrase
from engine.setup import MAX_PLAYERS
from engine.words import fold
from pbem.language.line import FREE, Line
from pbem.language.patterns import Match, Slots
from pbem.language.tokens import SENTENCE_ENDS
from pbem.people.commands import AskedTerms, NewGame, Rematch, Wanted
from pbem.times import read_deadline

_MOST_PARTS = 30


def lineup_at(line: Line, position: int, language: str) -> Match | None:
    """The guests and terms from that token to the end of the sentence. Each guest's slots follow a slot `guest`."""
    found: Slots = ()
    introduced = False
    for _ in range(_MOST_PARTS):
        if position == len(line.words) or line.words[position] in SENTENCE_ENDS:
            return position, found
        parts = [
            (end, (("guest", 1), *slots) if symbol == "GUEST" else slots)
            for symbol in ("JOINER", "TERM", "GUEST")
            for end, slots in line.at(symbol, position, language)
            if _fits(line, position, end, slots, language)
        ]
        if not parts:
            return None
        end, slots = max(parts, key=lambda part: (part[0], -free_words(part[1])))
        introduced = introduced or bool(line.opens("INTRODUCER", position, [language]))
        if "name" in dict(slots) and "address" not in dict(slots) and not introduced:
            return None  # "new shoes" and "Feliz Año Nuevo, familia" are no commands
        position = end
        found += slots
    return None


def free_words(slots: Slots) -> int:
    return sum(slot == FREE for slot, _ in slots)


def _fits(line: Line, start: int, end: int, slots: Slots, language: str) -> bool:
    """ "And" names no board, and nobody's address is labelled by "with" or by the guest before."""
    if ("labelled", 1) in slots:
        return not line.opens("JOINER", start, [language]) and not re.search(",|@.*@", line.written(start, end))
    board = Line(str(dict(slots).get("board", "")))
    return not board.words or board.opens("JOINER", 0, [language]) < len(board.words)


def terms_of(slots: Slots) -> AskedTerms:
    count, deadline = 1, None
    for slot, value in slots:
        if slot == "unit":
            deadline = read_deadline("off" if value == "off" else f"{count} {value}") or 0
        count = int(value) if slot == "count" else 1
    named = {slot: str(value) for slot, value in slots}
    return AskedTerms(fold(named["board"]) if "board" in named else None, deadline, named.get("title"))


def rematch(slots: Slots) -> Rematch:
    return Rematch(next((str(value) for slot, value in slots if slot == "game"), None), terms_of(slots))


def new_game(slots: Slots) -> NewGame:
    guests: list[dict[str, str]] = []
    bots, count = 0, 1
    for slot, value in slots:
        if slot == "guest":
            guests.append({})
        elif slot in ("name", "address", "game"):
            guests[-1][slot] = str(value)
        bots += count * (slot == "bots")
        count = int(value) if slot == "count" else 1
    wanted = dict.fromkeys(Wanted(each.get("name"), each.get("address"), each.get("game")) for each in guests if each)
    if not (wanted or bots):
        raise Unreadable(phrase("With whom? Send, for example, `new with bob and a bot`, or `new with two bots`."))
    if bots >= MAX_PLAYERS:
        raise Unreadable(phrase("A game has at most {most} players, you included.", most=MAX_PLAYERS))
    return NewGame(tuple(wanted), bots, terms_of(slots))
