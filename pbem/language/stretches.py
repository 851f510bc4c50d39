"""Cover a line with stretches: commands, courtesies, and the other words that lie between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from engine.commands import Move, Stay, Switch, Turn
from engine.errors import Ambiguous, Refused
from pbem.language import lineup, strict
from pbem.language.dates import WHICH_MONTH, absence
from pbem.language.line import FREE, Line
from pbem.language.patterns import Slots
from pbem.language.reading import Context
from pbem.language.tokens import MARKS, PAUSE, SENTENCE_ENDS
from pbem.language.words import ENGLISH, tables
from pbem.people import commands as p
from pbem.people.commands import AnyCommand
from pbem.table import requests as c

# The kinds of stretch are those of the grammar's STRETCH, with "text" for `say` and `host:`, and "other".
CHOICES = frozenset({"pick", "move", "place", "switch", "stay"})
ANSWERS = frozenset({"yes", "no"})
COMMANDS = frozenset("preview away undo order question listing rematch new setting wish text".split())
ACTS = CHOICES | ANSWERS | COMMANDS
HARMLESS = frozenset({"question", "listing"})  # they change nothing
UNKNOWN = frozenset({"other", "name"})

# The cheapest cover is taken: the fewest unknown words, then the fewest guessed at, then the fewest stretches.
_OTHER_WORD, _LONE_NAME, _FREE_WORD, _STRETCH = 50, 40, 15, 10
_LONGEST_IDIOM = 4  # words before the command
_NO_NAME = ("COURTESY", "FAREWELL", "NEAR_DAY", "HEDGE")
# Only an accent parts "tomó" from "tomo", and "bloqué" from "bloque". Spanish "moveré" is the future.
_PAST, _PARTICIPLE = re.compile(r"ó\b"), re.compile(r"(?<!r)é\b")


class Stretch(Struct, eq=False):
    line: Line
    start: int
    end: int
    kind: str
    slots: dict[str, int | str] = {}
    language: str = ""
    command: AnyCommand | Refused | None = None
    clause: int = 0  # both are counted within the line
    sentence: int = 0
    ending: str = ""  # the mark that ends its sentence
    whole: bool = True  # its clause has no other words, or it is `embedded`
    embedded: bool = False  # a choice that counts though its clause has other words

    @property
    def written(self) -> str:
        return self.line.written(self.start, self.end)

    def opens(self, symbol: str) -> int:
        """Where the longest match from its first word ends, in any language, or 0."""
        return self.line.opens(symbol, self.start, tables())

    def beside(self, other: "Stretch") -> bool:
        return self.line is other.line and self.clause == other.clause


def stretches_of(line: Line, languages: Sequence[str], context: Context) -> list[Stretch]:
    if whole_line := _whole_line(line, languages, context):
        return whole_line
    count = len(line.words)
    costs: list[int] = [0] * (count + 1)
    best: list[Stretch | None] = [None] * count
    for start in reversed(range(count)):
        costs[start] = costs[start + 1] + (0 if line.words[start] in MARKS else _OTHER_WORD)
        # Of equals, the shortest: in "B4 Perle auf C9", the bead is for the second square.
        for cost, stretch in sorted(_stretches_at(line, start, languages, context), key=lambda way: way[1].end):
            if cost + costs[stretch.end] < costs[start]:
                costs[start], best[start] = cost + costs[stretch.end], stretch
    found: list[Stretch] = []
    start = 0
    while start < count:
        stretch = best[start] or Stretch(line, start, start + 1, "other")
        if best[start] or line.words[start] not in MARKS:
            found.append(stretch)
        start = stretch.end
    _punctuate(found, languages)
    return found or [Stretch(line, 0, count, "polite", ending="?", whole=False)] * ("?" in line.words)


def _whole_line(line: Line, languages: Sequence[str], context: Context) -> list[Stretch]:
    """Talk runs to the end of its line, and a line in the strict language needs no table."""
    count, text = len(line.words), line.text
    if command := text_command(line, languages):
        return [Stretch(line, 0, count, "text", command=command)]
    exact: AnyCommand | None = strict.read_number(text) if text.isdigit() else None
    if not exact and strict.verb_of(text) and "?" not in line.words:
        exact = strict.request_in(text, context.game.players if context.game else text.split())
    if isinstance(exact, c.PickOption) and text.lower() in (str(exact), str(exact.number)):
        named = {} if text.isdigit() else {"noun": 1, "explicit": 1}
        return [Stretch(line, 0, count, "pick", {"number": exact.number, **named})]
    if isinstance(exact, Turn) and str(exact).lower() == text.lower():
        return [Stretch(line, 0, count, type(exact).__name__.lower(), command=exact)]
    return [Stretch(line, 0, count, "away", command=exact)] if isinstance(exact, c.AwayBetween) else []


def text_command(line: Line, languages: Sequence[str]) -> c.Say | p.TellHost | None:
    colon = line.words.index(":") if ":" in line.words else 0
    for symbol, command in (("SAY", c.Say), ("HOST", p.TellHost)):
        if colon and line.opens(symbol, 0, languages) == colon:
            return command(line.text[line.tokens[colon].end :].strip())
    if line.words[:1] == ["say"] and not (line.text[0] == "S" and line.opens("SAYING", 0, [ENGLISH])):
        said = strict.request_in(line.text, ())
        return said if isinstance(said, c.Say) else None
    return None


def _stretches_at(line: Line, start: int, languages: Sequence[str], context: Context) -> Iterator[tuple[int, Stretch]]:
    for language in languages:
        for end, slots in line.at("STRETCH", start, language):
            kind = str(slots[0][1])
            if kind == "new":
                if not (guests := lineup.lineup_at(line, end, language)):
                    continue
                end, slots = guests[0], tuple(slot for slot in guests[1] if slot[0] != FREE)
            stretch = Stretch(line, start, end, kind, dict(slots), language)
            try:
                stretch.command = _command(kind, slots)
            except Refused as mistake:
                stretch.command = mistake
            if _fits(stretch, context) and not (kind in ACTS and _only_looks_alike(stretch, languages)):
                yield _cost(stretch) + _FREE_WORD * lineup.free_words(slots), stretch


def _cost(stretch: Stretch) -> int:
    if stretch.kind == "setting" and "value" not in stretch.slots:
        return 2 * _STRETCH  # in "language fr" the next word is its value, whatever else that may mean
    if stretch.kind == "name":
        return _LONE_NAME
    return _STRETCH + ("frail" in stretch.slots or isinstance(stretch.command, Refused))


def _fits(stretch: Stretch, context: Context) -> bool:
    """Whether the words can mean that, in this position and from this writer."""
    slots, game = stretch.slots, context.game
    card = game.card if game else None
    if "rank" in slots and not (card and card.name.endswith(str(slots["rank"]))):
        return False
    if slots.get("asked", context.asked) != context.asked:
        return False
    if "card" in slots:
        return card is not None and slots["card"] == (card.action if card.moves else "switch")
    if "square" in slots and game:  # "a 2" is no square, nor is a postcode
        return slots["square"] in game.board.open and len(stretch.line.words[stretch.start]) > 1
    line, span = stretch.line, range(stretch.start + 1, stretch.end)
    if stretch.kind in COMMANDS and not span and "NAME" in line.given[stretch.start] and stretch.command != p.Stop():
        return not (context.their_turn and card and not card.moves)  # a switch card wants only a name
    barred = ["NO_REASON"] * ("open" in slots) + ["TURNING"] * ("open" in slots and "opening" not in slots)
    if any(line.opens(symbol, at, [stretch.language]) for symbol in barred for at in span):
        return False
    if "filled" in slots and ("terse" in slots or _says_what_for(stretch)):
        return False
    if (
        FREE in slots
        and stretch.kind == "setting"
        and line.opens("COURTESY", stretch.end - 1, [stretch.language, ENGLISH])
    ):
        return False
    if "marked" in slots and "".join(line.words[stretch.end : stretch.end + 1]) not in (".", "!", PAUSE):
        return False  # it may run on into the next line
    if stretch.kind in ("thanks", "sign_off", "yes", "no") and any("HOUSEHOLD" in line.given[at] for at in span):
        return False  # the name is a signature
    if stretch.kind == "greeting" and any(line.opens("IT_IS", at, [stretch.language]) for at in (stretch.start, *span)):
        return not any("HOUSEHOLD" in line.given[at] for at in span)
    if "native" in slots and stretch.language != context.language:
        return False
    if "native" in slots and stretch.kind == "pick" and ("spelt" in slots or context.asked):
        return False  # "No 2" is a number, and "no one" and "no to" are not
    if "filled" in slots and context.asked and line.opens("ALWAYS", stretch.start, [stretch.language]):
        return False  # "Always thanks"
    if "game" in slots and any(Line(str(slots["game"])).opens(no, 0, [stretch.language]) for no in _NO_NAME):
        return False
    if "to_host" in slots:
        return context.offers_the_host
    if "answering" in slots:
        return context.asked not in (None, "vote")
    return int(slots.get("number", 0)) < 100


def _only_looks_alike(stretch: Stretch, languages: Sequence[str]) -> bool:
    """Its words are of a date, an idiom or the past."""
    line, span = stretch.line, range(stretch.start, stretch.end)
    if stretch.kind == "pick" and not line.figures.isdisjoint(span):
        return True
    starts = range(max(0, stretch.start - _LONGEST_IDIOM), stretch.end)
    if any(line.opens("IDIOM", at, languages) > stretch.start for at in starts):
        return True
    words = " ".join(
        line.written(at, at + 1) for at in span if stretch.kind in CHOICES and "NAME" not in line.given[at]
    )
    return bool(_PAST.search(words) or (stretch.kind != "pick" and _PARTICIPLE.search(words)))


def _says_what_for(stretch: Stretch) -> bool:
    """ "For the kids thanks", below a number, is no courtesy. "Para todos un beso" is."""
    line, languages = stretch.line, [stretch.language]
    after = line.opens("PURPOSE", stretch.start, languages)
    return bool(after) and not line.opens("CROWD", after, languages)


def _command(kind: str, slots: Slots) -> AnyCommand | None:
    named = {slot: str(value) for slot, value in slots}
    match kind:
        case "move":
            return Move(*map(named.get, ("to", "hinder", "hinder_to", "obstruct")))
        case "switch":
            return Switch(named.get("other"))
        case "stay":
            return Stay()
        case "undo":
            return c.AskUndo(*(int(named[slot]) if slot in named else None for slot in ("to", "turn")))
        case "order" if "to_host" in named:
            return p.TellHost("")
        case "rematch":
            return lineup.rematch(slots)
        case "new":
            return lineup.new_game(slots)
        case "setting":
            return strict.SETTINGS[named["what"]](" ".join(str(value) for slot, value in slots if slot == "value"))
        case "away" | "wish" if "words" not in named:
            if away := absence(slots):
                return away
            raise Ambiguous(WHICH_MONTH)
    words = named.get("words") or named.get("topic")
    return strict.read_line(words.replace("_", " "), ()) if words else None


def _punctuate(stretches: list[Stretch], languages: Sequence[str]) -> None:
    """Number the clauses and sentences, and mark the clauses that have other words."""
    for before, stretch in pairwise(stretches):
        line = stretch.line
        marks = set(line.words[before.end : stretch.start])
        aside = before.kind in CHOICES | {"polite"} and line.opens("ASIDE", stretch.start, languages)
        closes = before.kind in ("please", "thanks") or "interjection" in before.slots
        aside = aside or (closes and before.start > 0 and stretch.kind in UNKNOWN)
        stretch.sentence = before.sentence + bool(marks & SENTENCE_ENDS)
        links = stretch.kind == "link" or before.kind == "postscript"
        if "except" in before.slots and stretch.kind == "pick" and "verb" not in stretch.slots and before.start:
            before.clause -= line.words[before.start - 1] not in MARKS  # "Anything but 2" is one clause
        stretch.clause = before.clause + bool(marks or aside or links)
    endings: dict[int, str] = {}
    for stretch, after in zip(stretches, [*stretches[1:], None], strict=False):
        tail = stretch.line.words[stretch.end : after.start if after else None]
        endings[stretch.sentence] = "?" if "?" in tail else next((mark for mark in tail if mark != PAUSE), "")
    if stretches and (text := stretches[0].line.text).rfind("¿") > text.rfind("?"):  # a question left unclosed
        endings[stretches[-1].sentence] = "?"
    unknown = {stretch.clause for stretch in stretches if stretch.kind in UNKNOWN}
    for stretch in stretches:
        stretch.ending, stretch.whole = endings[stretch.sentence], stretch.clause not in unknown
