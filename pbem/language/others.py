"""What can be told of words that are not understood: whether they speak of a choice, and what the table could hear."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import dropwhile, groupby, takewhile

from engine.bots.options import OFFERED
from pbem.language.reading import Context
from pbem.language.stretches import ACTS, CHOICES, UNKNOWN, Stretch
from pbem.language.tokens import MARKS
from pbem.language.words import ENGLISH, lexicon, tables
from pbem.table.rules import MAX_TALK
from pbem.text import one_line

CONTACT = re.compile(r"\w@\w|www\.|https?:|\d[\d ()./-]{7,}\d| \| ")
RULED = re.compile(r"\W{0,2}[-—_=*]{3}|-- ?\w.*--$")
_FEW_WORDS, _SHORT_CLAUSE, _WORDS_TO_A_FAMILIAR_ONE = 2, 4, 7
_LONGEST_EXCEPTION = 4  # words, as in "any old thing but"
_MISPLACED = frozenset({"no", "yes", "polite", "link", "good_wish", "order"})
_LEADING = frozenset({"link", "polite", "please", "thanks", "folk"})
_NO_TALK = frozenset({"greeting", "sign_off", "introduction", "postscript"})


def symbols_in(stretches: Iterable[Stretch], *symbols: str) -> set[str]:
    """Those that begin at any of their words, in any language."""
    words = [(each.line, at) for each in stretches for at in range(each.start, each.end)]
    return {symbol for symbol in symbols if any(line.opens(symbol, at, tables()) for line, at in words)}


def second_thought(stretches: Sequence[Stretch]) -> bool:
    """Whether the other words open with "no", "wait" or the like, or put an "if" or a "not" to a command."""
    clauses = [list(clause) for _, clause in groupby(stretches, lambda each: (each.line, each.clause, each.embedded))]
    commanding = {(each.line, each.sentence) for each in stretches if each.whole and each.kind in ACTS}
    opening = begun = not commanding
    chats = bool(commanding) and any(each.kind == "other" for each in stretches)
    lengths = Counter((each.line, each.sentence) for each in stretches for _ in range(each.start, each.end))
    for clause in clauses:
        first = next((each for each in clause if not each.whole), None)
        if first is None or (len(clause) == 1 and _is_an_initial(first)):
            commands = any(each.kind in ACTS for each in clause)
            opening, begun = opening or commands, begun or commands
            continue
        kinds = {each.kind for each in clause}
        if first.kind in _MISPLACED and kinds.isdisjoint(UNKNOWN) and ("no" in kinds or not chats):
            return True  # "Definitely not option 2", "2, well"
        harmless = max(first.opens("BRAVADO"), 0 if symbols_in(clause, "HOLD") else first.opens("GOING_ON"))
        holds, reserves = (first.opens(doubt) > harmless for doubt in ("SECOND_THOUGHT", "RESERVATION"))
        if not begun:  # a command that follows is the last word, so "Don't laugh" and "No time to think" are talk
            holds = first.opens("SECOND_THOUGHT") >= clause[-1].end or bool(holds and first.opens("HOLD"))
            reserves = reserves and not first.opens("NOT")
        short = clause[-1].end - first.start <= _SHORT_CLAUSE
        curt = lengths[first.line, first.sentence] < _SHORT_CLAUSE
        attached = (first.line, first.sentence) in commanding or first.ending == ":"
        if (holds and (opening or short or (attached and begun))) or (reserves and (curt or attached)):
            return True
        opening = False
    return False


def _is_an_initial(stretch: Stretch) -> bool:
    return len(stretch.written) == 1 and stretch.kind in ("other", "yes")


def is_foreign(others: Sequence[Stretch], language: str) -> bool:
    """Whether other words seem to be of a language in which we would not know a "no"."""
    known = lexicon(ENGLISH).vocabulary | lexicon(language if language in tables() else ENGLISH).vocabulary
    words = [word for each in others for word in each.line.words[each.start : each.end] if len(word) > 1]
    short, long = (sum(word in known and (len(word) > 2) == longer for word in words) for longer in (False, True))
    # Short words are in every language. Only English, the default, is likely not to be the writer's own.
    familiar = long + short // (2 if language == ENGLISH else 1) + sum(each.kind == "name" for each in others)
    brief = len(words) <= _FEW_WORDS and (language != ENGLISH or all(each.written.isascii() for each in others))
    return not brief and familiar * _WORDS_TO_A_FAMILIAR_ONE < len(words)


def mentions(stretches: Sequence[Stretch], context: Context, faintly: bool = False) -> list[Stretch]:
    """The parts of a choice that stand among other words. `faintly` takes in "2 sugars" and "only 3 weeks"."""
    around: list[Stretch | None] = [None, *stretches, None]
    return [
        stretch
        for before, stretch, after in zip(around, stretches, around[2:], strict=False)
        if not stretch.whole
        and stretch.kind in CHOICES
        and _speaks_of_a_choice(before, stretch, after, context, faintly)
    ]


def _speaks_of_a_choice(
    before: Stretch | None, stretch: Stretch, after: Stretch | None, context: Context, faintly: bool
) -> bool:
    slots, card = stretch.slots, context.game.card if context.game else None
    if stretch.kind in ("switch", "stay"):
        return card is not None and not card.moves
    if stretch.kind != "pick":
        elsewhere = "to" in slots and context.game and slots["to"] not in context.game.board.open
        if (elsewhere or slots.get("to") == "R1") and not faintly:  # the plane, or "off a twelve hour shift"
            return False
        return not {"square", "obstruct", "hinder_to", "to"}.isdisjoint(slots) or (faintly and "hinder" in slots)
    if "noun" in slots and "explicit" in slots:
        return True
    first = not (before and before.beside(stretch))
    last = not (after and after.beside(stretch) and after.kind == "other")
    if (after and _is_a_time(stretch, after)) or int(slots.get("number", 1)) > OFFERED:
        return False
    if "spelt" in slots and "explicit" not in slots and stretch.language != context.language:
        return False  # French "four" is an oven
    if "explicit" in slots and "frail" not in slots:
        return last or faintly
    if not first and stretch.line.opens("ON_DAY_OF" if "ordinal" in slots else "CLOCK", stretch.start - 1, tables()):
        return False
    if "ordinal" in slots or "frail" in slots:  # and not "the first time", "a second" or "one day"
        named = "named" in slots and "frail" not in slots
        known = all(each.kind != "other" for each in (before, after) if each and each.beside(stretch))
        return (named and last) or (faintly and "number" in slots and (known or (named and first)))
    named = "noun" in slots or "chosen" in slots or "unsure" in slots  # and not "the 3 kids"
    return named or last or (faintly and (first or "named" in slots))


def _is_a_time(number: Stretch, after: Stretch) -> bool:
    """ "Give me 2 minutes", and "am 2. März"."""
    measured = after.beside(number) and len(after.written) > 1 and after.opens("UNIT")
    dated = after.line is number.line and "named" not in number.slots and after.opens("MONTH")
    return bool(measured or dated)


def is_ruled_out(part: Stretch) -> bool:
    """ "Not option 3" must not be offered, since silence would play it. "Why not option 3" may be."""
    return _is_negated_before(part) or _is_negated_after(part)


def _is_negated_after(part: Stretch) -> bool:
    """ "Die 2 nicht", and not "2 not 3"."""
    line, reach = part.line, 1 if part.whole else _LONGEST_EXCEPTION
    for at in takewhile(lambda at: line.words[at] not in MARKS, range(part.end, len(line.words))[:reach]):
        if "NAME" not in line.given[at] and (end := line.opens("RULED_OUT", at, tables())):
            return not any(line.opens(word, place, tables()) for word, place in (("BRAVADO", at), ("THE_OTHER", end)))
    return False


def _is_negated_before(part: Stretch) -> bool:
    line, starts = part.line, range(max(0, part.start - _LONGEST_EXCEPTION), part.start)
    before = {
        word for word in ("RULED_OUT", "BRAVADO") for at in starts if line.opens(word, at, tables()) >= part.start
    }
    return before == {"RULED_OUT"}


def talk_in(stretches: Sequence[Stretch], spent: Set[Stretch]) -> str:
    """The sentences that have other words or good wishes, less the commands that were `spent`, and any greeting."""
    rows = [list(row) for _, row in groupby(stretches, lambda each: each.line)]
    own = takewhile(
        lambda row: not (RULED.match(row[0].line.text) or (row is not rows[0] and _may_be_a_name(row))), rows
    )
    pieces = [piece for row in own for piece in _pieces_of_talk(row, spent)]
    while len(pieces) > 1 and CONTACT.search(pieces[-1]):
        pieces.pop()
    text = one_line(" ".join(pieces))
    return text if len(text) <= MAX_TALK else f"{text[: MAX_TALK - 3]}..."


def _may_be_a_name(row: list[Stretch]) -> bool:
    """A line like "Margaret Hill" may be anybody's name, and have an address below it."""
    text = row[0].line.text
    strange = row[0].kind in UNKNOWN and all(each.kind == "other" for each in row[1:])
    return strange and " " in text and text.istitle() and text[-1].isalpha()


def _pieces_of_talk(row: list[Stretch], spent: Set[Stretch]) -> Iterator[str]:
    line = row[0].line
    sentences = {each.sentence for each in row if _is_news(each, spent)}
    starts = [*(line.tokens[each.start].start for each in row), len(line.text)]
    for talk, run in groupby(range(len(row)), lambda n: row[n].sentence in sentences and _is_talk(row[n], spent)):
        kept = list(dropwhile(lambda n: _leads_in(row[n], spent), run))
        if talk and kept:
            start = starts[kept[0]] - line.text.endswith(("¡", "¿"), 0, starts[kept[0]])
            yield _tidied(line.text[start : starts[kept[-1] + 1]])


def _leads_in(stretch: Stretch, spent: Set[Stretch]) -> bool:
    """The "thanks" of "2 thanks, what a card" is for us, and that of "2. Thanks for nothing, Bob" is talk."""
    spoken = stretch.kind in ("thanks", "folk") or "interjection" in stretch.slots
    return stretch.kind in _LEADING and not _is_news(stretch, spent) and (not spoken or any(map(stretch.beside, spent)))


def _is_news(stretch: Stretch, spent: Set[Stretch]) -> bool:
    if not stretch.whole or stretch.kind == "good_wish":
        return True
    return stretch not in spent if stretch.kind in ACTS else "chatter" in stretch.slots and not spent


def _is_talk(stretch: Stretch, spent: Set[Stretch]) -> bool:
    if stretch.kind == "greeting" and stretch.start == 0:
        return False
    return not stretch.whole or (stretch.kind not in _NO_TALK and stretch not in spent)


def _tidied(text: str) -> str:
    """Without the marks that tied it to the rest of its line."""
    text = text.rstrip(" ,;-–—([¡¿")
    return text[:-1] if text.endswith(")") and "(" not in text and text[-2:-1].isalnum() else text
