"""Every word may be known, and yet its neighbours give a command another sense: "Dad will stay", "yes, but"."""

from collections.abc import Sequence

from pbem.language.others import symbols_in
from pbem.language.reading import Context
from pbem.language.stretches import ANSWERS, CHOICES, COMMANDS, Stretch
from pbem.language.words import ENGLISH, tables
from pbem.people.commands import Answer, Start
from pbem.table.requests import AskUndo, Back


def has_another_sense(stretch: Stretch, near: Sequence[Stretch], context: Context) -> bool:
    earlier = [each for each in near if each.line is stretch.line and each.start < stretch.start]
    later = [each for each in near if each.line is stretch.line and each.start > stretch.start]
    if any(_is_its_subject(each, stretch) for each in earlier):
        return True
    if stretch.kind in ANSWERS:
        return bool(context.asked) and (_wavers(stretch, near) or _is_no_answer(stretch, earlier, later))
    if _goes_with_an_answer(stretch, near, context):
        return True
    if stretch.kind == "away":
        return _is_an_excuse(stretch, earlier) or _may_begin_then(stretch)
    # These have no mark between them and it.
    before, after = (next((each for each in side if each.beside(stretch)), None) for side in (earlier[-1:], later[:1]))
    if stretch.kind in ("order", "rematch"):  # "Great start", "Un abrazo de vuelta"
        return bool(before and (before.kind == "sign_off" or _praises(before)))
    return stretch.kind in CHOICES and _is_no_choice(stretch, before, after, context)


def _is_its_subject(folk: Stretch, stretch: Stretch) -> bool:
    """In "Maman prend la 2" and "Mum away until Friday", it is she who does."""
    verb = "verb" in stretch.slots or stretch.kind in ("move", "switch", "stay", "away")
    own = stretch.line.opens("SUBJECT", stretch.start, [stretch.language or ENGLISH]) if verb else True
    return folk.kind == "folk" and folk.beside(stretch) and not own


def _wavers(answer: Stretch, near: Sequence[Stretch]) -> bool:
    """ "Great, thanks anyway" and "OK, let me see"."""
    return answer.kind == "yes" and any(each.opens("WAVERING") for each in near)


def _is_no_answer(answer: Stretch, earlier: Sequence[Stretch], later: Sequence[Stretch]) -> bool:
    if answer.kind == "no":  # "Alles klar ne", "Don't count me out", "Non, ça va"
        follows_an_answer = any(each.kind == "yes" or _denies(each) for each in earlier[-1:] if each.beside(answer))
        denies_a_no = _denies(answer) and any(each.kind == "no" and each.beside(answer) for each in later[:1])
        greets = any(each.kind == "greeting" and each.sentence == answer.sentence for each in later[:1])
        return follows_an_answer or denies_a_no or greets
    if any(each.opens("BUT") and each.start and each.sentence == answer.sentence for each in (*earlier, *later)):
        return True
    # "I'd love to, sorry" and "Great, have fun" are how people decline.
    regrets = any(each.opens("SORRY") and "chatter" not in each.slots for each in later if each.end - each.start < 3)
    parting = "mild" in answer.slots and any(each.kind == "good_wish" or each.opens("WELL_WISH") for each in later)
    return "word" not in answer.slots and (regrets or parting)


def _denies(stretch: Stretch) -> bool:
    """It is a no that turns the next words round, as "no" itself does not."""
    return stretch.kind == "no" and "word" not in stretch.slots


def _goes_with_an_answer(order: Stretch, near: Sequence[Stretch], context: Context) -> bool:
    """ "No, undo that" and "Sure, play again" are all about what we asked."""
    answers = {each.kind for each in near if each.kind in ANSWERS}
    if context.asked == "vote" and (order.command in (AskUndo(), Start()) or order.kind == "rematch"):
        return bool(answers)
    if context.asked == "invitation" and order.command == Answer("always"):
        return bool(answers)
    return bool(context.asked) and order.command in (AskUndo(), Back()) and "no" in answers


def _may_begin_then(away: Stretch) -> bool:
    """With no "until", the day of "going on holiday Monday" is the first. Only `away Monday` ends then."""
    terse = away.opens("AWAY") == away.start + 1
    return "either_end" in away.slots and ("ahead" in away.slots or not (terse or "near" in away.slots))


def _is_an_excuse(away: Stretch, earlier: Sequence[Stretch]) -> bool:
    """In "Sorry for the delay, away for a week", the week is over."""
    excused = any(each.kind == "apology" or each.opens("I_AM_BACK") or each.opens("RETURN") for each in earlier)
    return excused and "days" in away.slots and "first" not in away.slots and not away.opens("I_AM")


def _is_no_choice(part: Stretch, before: Stretch | None, after: Stretch | None, context: Context) -> bool:
    if any(each and each.kind in COMMANDS - {"preview", "wish"} for each in (before, after)):
        return True  # "switch language", "the last board"
    if part.kind == "pick":
        return _is_another_number(part, before, after, context)
    if part.kind in ("switch", "stay") and not symbols_in([part], "FIRST_PERSON"):  # "Good switch", "stay cool"
        remarked = before and ("opening" in before.slots or before.opens("AGAIN") or _praises(before))
        return bool(remarked or (after and after.kind in ("yes", "folk")))
    return False


def _is_another_number(pick: Stretch, before: Stretch | None, after: Stretch | None, context: Context) -> bool:
    """ "Um 2", "2 besos", "1 Tag", "great first choice", and "4 again" of a card that says 4."""
    line, card = pick.line, context.game.card if context.game else None
    if "ordinal" in pick.slots:
        return bool(before and _praises(before)) and not pick.opens("THE")
    articles = (line.opens("THE", at, [pick.language or ENGLISH]) for at in range(pick.start, pick.end))
    if "noun" in pick.slots or any(articles):
        return False
    counted = after and len(after.written) > 1 and after.opens("COUNTABLE")
    timed = before and line.opens("CLOCK", pick.start - 1, tables())
    drawn = card and pick.slots.get("number") == card.steps and "verb" not in pick.slots
    return bool(counted or timed or (drawn and symbols_in(filter(None, (before, pick, after)), "AGAIN")))


def _praises(stretch: Stretch) -> bool:
    nice = stretch.kind != "greeting" and stretch.opens("NICE")
    return bool(nice or ("mild" in stretch.slots and not stretch.opens("OKAY")))
