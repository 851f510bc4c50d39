"""What can be told of words that are not understood: whether they speak of a choice, and what the table could hear."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import dropwhile, groupby, takewhile

from engine.bots.options import OFFERED
from pbem.language.reading import Context
from pbem.language.stretches import ACTS, CHOICES, UNKNOWN, Stretch
from pbem.language.words import ENGLISH, lexicon, tables
from pbem.table.rules import MAX_TALK
from pbem.text import one_line

CONTACT = re.compile(r"\w@\w|www\.|https?:|\d[\d ()./-]{7,}\d| \| ")
RULED = re.compile(r"\W{0,2}[-—_=*]{3}|-- ?\w.*--$")
_FEW_WORDS, _SHORT_CLAUSE, _WORDS_TO_A_FAMILIAR_ONE = 2, 4, 7
_MISPLACED = frozenset({"no", "yes", "polite", "link", "good_wish"})
_LEADING = frozenset({"link", "polite", "please", "thanks", "folk"})
_NO_TALK = frozenset({"greeting", "sign_off", "introduction", "postscript"})


def second_thought(stretches: Sequence[Stretch]) -> bool:
    """Whether the other words open with "no", "wait" or the like, or put an "if" or a "not" to a command."""
    clauses = [list(clause) for _, clause in groupby(stretches, lambda each: (each.line, each.clause))]
    commanding = {(each.line, each.sentence) for each in stretches if each.whole and each.kind in ACTS}
    opening = begun = not commanding
    lengths = Counter((each.line, each.sentence) for each in stretches for _ in range(each.start, each.end))
    for clause in clauses:
        first = next((each for each in clause if not each.whole), None)
        if first is None or (len(clause) == 1 and _is_an_initial(first)):
            commands = any(each.kind in ACTS for each in clause)
            opening, begun = opening or commands, begun or commands
            continue
        if first.kind in _MISPLACED and not any(each.kind in UNKNOWN for each in clause):
            return True  # "Definitely not option 2", "2, hmm"
        line, short = first.line, clause[-1].end - first.start <= _SHORT_CLAUSE
        curt = lengths[line, first.sentence] < _SHORT_CLAUSE
        attached = (line, first.sentence) in commanding or first.ending == ":"
        doubts = ["SECOND_THOUGHT"] * (opening or short or (attached and begun)) + ["RESERVATION"] * (curt or attached)
        if any(
            line.opens(doubt, first.start, tables()) > line.opens("BRAVADO", first.start, tables()) for doubt in doubts
        ):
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
        if slots.get("to") in ("PLANE", "R1") and not faintly:
            return False
        return not {"square", "obstruct", "hinder_to", "to"}.isdisjoint(slots) or (faintly and "hinder" in slots)
    if "noun" in slots and "explicit" in slots:
        return True
    first = not (before and before.beside(stretch))
    last = not (after and after.beside(stretch) and after.kind == "other")
    if int(slots.get("number", 1)) > OFFERED:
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
        kept = list(dropwhile(lambda n: row[n].kind in _LEADING and not _is_news(row[n], spent), run))
        if talk and kept:
            start = starts[kept[0]] - line.text.endswith(("¡", "¿"), 0, starts[kept[0]])
            yield _tidied(line.text[start : starts[kept[-1] + 1]])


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
