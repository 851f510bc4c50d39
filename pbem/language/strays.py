"""Some known words are no command or courtesy where they stand, and so count as other words."""

from collections.abc import Sequence
from itertools import groupby

from engine.bots.options import OFFERED
from engine.commands import Move, Stay, Switch
from engine.errors import Refused
from pbem.language.reading import Context
from pbem.language.senses import has_another_sense
from pbem.language.stretches import ACTS, CHOICES, COMMANDS, HARMLESS, UNKNOWN, Stretch
from pbem.language.strict import read_line, verb_of
from pbem.language.tokens import PAUSE
from pbem.language.turns import legal
from pbem.language.words import ENGLISH, tables
from pbem.people.commands import Stop, TellHost
from pbem.table.requests import Say

_REACH = 3  # stretches to either side
_MAY_BE_QUESTIONS = HARMLESS | {"rematch", "new", "preview", "undo", "greeting", "good_wish", "text"}
_BESIDE_A_WORD = frozenset({"please", "thanks", "yes"})  # what may share the clause of a word that has many uses


def mark_strays(stretches: list[Stretch], context: Context) -> None:
    _take_mistakes(stretches)
    _lengthen_a_note_to_the_host(stretches)
    parts = [each for each in stretches if each.whole and each.kind in CHOICES]
    first, last = (stretches.index(parts[0]), stretches.index(parts[-1])) if parts else (-1, -1)
    ordered = any(each.whole and each.kind in COMMANDS for each in stretches)
    asked = questioned(stretches)
    greeted = prose = False
    for index, each in enumerate(stretches):
        slots = each.slots
        near = [other for other in stretches[max(0, index - 1) : index + 2] if other is not each]
        if "news" in slots and not context.absent:  # "I'm back!"
            each.kind, each.command = "good_wish", None
        if has_another_sense(each, stretches[max(0, index - _REACH) : index + _REACH + 1], context):
            stray = True
        elif each.kind == "no" and parts:
            stray = index > first or each.beside(parts[0]) or not (context.asked or isinstance(parts[0].command, Stay))
        elif each.kind == "no":
            forbids = any(other.beside(each) and other.kind in COMMANDS for other in near)  # "Don't tell them"
            stray = ordered and "vote" not in slots and (forbids or not context.asked)
        elif each.kind == "pick":
            stray = _is_frail(each, near) or _counts_something(each, near) or _is_part_of_a_courtesy(each, near)
            stray = stray or (len(parts) > 1 and _is_a_figure(each))
        elif isinstance(each.command, Say):  # in the midst of a letter
            saying = greeted and each.line.opens("SAYING", 0, [ENGLISH])
            stray = bool(prose or saying) and ":" not in each.line.words[:4]
        elif each.kind == "wish":
            stray = bool(parts) and not isinstance(each.command, Stop)
        elif each.kind in COMMANDS:  # "Bob, help!", and "Tell Mum"
            lone = each.end - each.start == 1 and each.kind in HARMLESS | {"order"} and each.ending != "?"
            stray = lone and any(_crowds(other, each) for other in near)
        elif parts and each.kind not in ACTS - {"yes"}:
            apart = each.kind in ("sign_off", "good_wish") or "apart" in slots
            early = "closing" in slots or (apart and any(other.beside(each) for other in parts))
            early = early or (each.kind == "good_wish" and _is_of_a_number(each, parts))
            dangles = each.kind == "link" and not each.line.opens("FILLER", each.start, [each.language])  # "3 then"
            late = "opening" in slots or (dangles and each is stretches[-1])
            stray = (early and index < last) or (late and index > last) or each in asked
        else:
            stray = False
        each.whole = each.whole and not stray
        greeted, prose = greeted or each.kind == "greeting", prose or not each.whole
    _admit_a_name(stretches, context)


def questioned(stretches: Sequence[Stretch]) -> set[Stretch]:
    """Those that are put as a question. "Could I have 2, please?" is a request, and "Can I take 2" is not."""
    found: set[Stretch] = set()
    for (line, _), grouped in groupby(stretches, lambda each: (each.line, each.sentence)):
        sentence = list(grouped)
        first, last = sentence[0], sentence[-1]
        said = {slot for each in sentence for slot in each.slots}
        if "may_i" in said:
            pleased = any(line.opens("PLEASE", at, tables()) for at in range(first.start, last.end))
            asks = not pleased and any(each.kind in CHOICES for each in sentence)
        else:  # and not "2, who is winning?"
            request = "request" in said and all(each.whole for each in sentence)
            excused = request or first.kind == "preview" or (last.whole and last.kind in _MAY_BE_QUESTIONS)
            asks = last.ending == "?" and not excused
        found.update(each for each in sentence if asks and each.kind not in _MAY_BE_QUESTIONS)
    return found


def _is_frail(pick: Stretch, near: Sequence[Stretch]) -> bool:
    """ "Pick one", "the one", "nice one", "second best" and "last" choose nothing."""
    slots = pick.slots
    if "noun" in slots or not ("frail" in slots or ("ordinal" in slots and "named" not in slots)):
        return False
    crowded = any(
        other.beside(pick) and (other.start < pick.start or other.kind not in _BESIDE_A_WORD) for other in near
    )
    return (
        crowded or "number" not in slots or ("frail" in slots and pick.end - pick.start > 1 and "chosen" not in slots)
    )


def _counts_something(pick: Stretch, near: Sequence[Stretch]) -> bool:
    """ "2 sweets", "#1 Dad", "2 good days" and "log 2", though each word is known."""
    after = [other for other in near if other.beside(pick) and other.start == pick.end]
    things = [each for each in after if each.kind == "folk" or "countable" in each.slots]
    if "noun" in pick.slots and (pick.slots.get("number") != 1 or pick.line.opens("FOND", pick.end, tables())):
        things = []
    before = [other for other in near if other.line is pick.line and other.start < pick.start]
    counted = bool(things) or any(each.kind in HARMLESS and each.sentence == pick.sentence for each in before)
    return counted and "explicit" not in pick.slots and not pick.line.opens("THE", pick.start, [pick.language])


def _is_part_of_a_courtesy(pick: Stretch, near: Sequence[Stretch]) -> bool:
    """ "Hello you three", "three hugs" and "First, thanks"."""
    if pick.end - pick.start > 1:
        return False
    later = [each for each in near if each.line is pick.line and each.start > pick.start]
    if "ordinal" in pick.slots:
        opener = pick.line.opens("OPENER", pick.start, [pick.language])
        return bool(opener) and any(each.kind != "please" for each in later)
    earlier = [each for each in near if each.beside(pick) and each.start < pick.start]
    to_whom = any(each.kind in ("greeting", "thanks") and each.end - each.start > 1 for each in earlier)
    plural = any(each.kind == "sign_off" and each.beside(pick) and each.written.endswith("s") for each in later)
    return "spelt" in pick.slots and (plural or (to_whom and not any(each.kind == "please" for each in later)))


def _is_of_a_number(wish: Stretch, parts: Sequence[Stretch]) -> bool:
    """In "Happy birthday, 3!" and "Congratulations, number 3!", the number is what the wish is about."""
    number = parts[0]
    in_one_sentence = number.line is wish.line and number.sentence == wish.sentence
    return in_one_sentence and number.kind == "pick" and "verb" not in number.slots and wish.opens("CONGRATULATION") > 0


def _is_a_figure(pick: Stretch) -> bool:
    return "noun" not in pick.slots and int(pick.slots.get("number", 1)) > OFFERED


def _crowds(other: Stretch, word: Stretch) -> bool:
    if word.kind in HARMLESS:
        return other.line is word.line and not other.whole
    return other.beside(word) and other.kind not in _BESIDE_A_WORD | {"link"}


def _take_mistakes(stretches: list[Stretch]) -> None:
    """Some lines were plainly meant as commands: "away 3/4" needs an answer, and "Quiet day here" does not."""
    for line in dict.fromkeys(each.line for each in stretches if not each.whole):
        verb, count = verb_of(line.text), len(line.text.split())
        if verb not in ("away", "autopilot", "quiet", "undo"):
            continue
        first, *rest = [each for each in stretches if each.line is line]
        if first.kind == "other" and line.words[0] != verb:  # "You away next week"
            continue
        dated = verb == "away" and line.find("TIME_WORD", [ENGLISH]) is not None
        figures = count <= 6 and (dated or (verb in ("away", "undo") and any(map(str.isdigit, line.text))))
        if (count == 1 or figures or (verb == "autopilot" and count == 2)) and first.kind not in ("away", "order"):
            try:
                first.command = read_line(line.text, ())
            except Refused as mistake:
                first.command = mistake
            first.kind, first.whole, first.end = "away", True, len(line.words)
            stretches[:] = [each for each in stretches if each not in rest]


def _lengthen_a_note_to_the_host(stretches: list[Stretch]) -> None:
    """`host:` takes the lines below it too, as far as a turn or a line that is wholly a command."""
    index, note = next(((n, each) for n, each in enumerate(stretches) if isinstance(each.command, TellHost)), (0, None))
    if note is None or not isinstance(note.command, TellHost):
        return
    texts, end = [note.command.text], index + 1
    for line, grouped in groupby(stretches[end:], lambda each: each.line):
        row = list(grouped)
        acts = {each.kind for each in row if each.whole and each.kind in ACTS}
        if acts & CHOICES or (acts and all(each.whole for each in row)):
            break
        if any(each.kind not in ("thanks", "sign_off") for each in row):
            texts.append(line.text[line.tokens[row[0].start].start :])
        end += len(row)
    note.command = TellHost(" ".join(texts).strip())
    del stretches[index + 1 : end]


def _signs_off(stretch: Stretch, name: Stretch) -> bool:
    return stretch.line is not name.line and stretch.kind in ("greeting", "sign_off")


def _admit_a_name(stretches: list[Stretch], context: Context) -> None:
    """A name alone is a choice, where the card wants only that. The writer's own is a label: "Ann: 2"."""
    unknown = [each for each in stretches if each.kind in UNKNOWN]
    if len(unknown) != 1 or unknown[0].kind != "name":
        return
    name, who = unknown[0], str(unknown[0].slots["who"])
    clause = [each for each in stretches if each.beside(name)]
    # "Bob," opens a letter to him, and "Bob!" cheers him on.
    bare = name.line.words[-1] not in (PAUSE, "!", ":")
    alone = bare and all(each is name or each.kind == "please" or _signs_off(each, name) for each in stretches)
    if who == context.writer and clause == [name]:
        name.kind, name.whole = "introduction", True
    elif alone and legal(Move(context.half_move, who) if context.half_move else Switch(who), context):
        for each in clause:
            each.whole = True
