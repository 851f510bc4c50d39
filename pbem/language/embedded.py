"""Somebody who has said `always` may choose in the midst of a clause: "Out of pure spite I'll take the third".

That counts only where the words show that the writer is choosing, and now. An option that is merely spoken of
("Option 2 looks like a trap") stays among the other words, and is asked about.
"""

from collections.abc import Sequence

from engine.commands import Move
from pbem.language import turns
from pbem.language.others import is_ruled_out, mentions, symbols_in
from pbem.language.reading import Context
from pbem.language.stretches import CHOICES, UNKNOWN, Stretch

_MOST_TRIED = 6  # so that reading stays linear
_JOINTS = frozenset({"link", "polite", "please"})
_CLOSINGS = frozenset({"sign_off", "thanks", "please"})


def admit_embedded(stretches: Sequence[Stretch], context: Context) -> None:
    unknown = {(each.line, each.clause) for each in stretches if each.kind in UNKNOWN}
    loose = [each for each in mentions(stretches, context, faintly=True) if (each.line, each.clause) in unknown]
    for admits in (_is_declared, _is_taken_up, _completes_a_move):
        for part in loose[-_MOST_TRIED:]:
            if _is_possible(part, context) and admits(part, stretches):
                part.whole = part.embedded = True
    for part in loose[-_MOST_TRIED:]:
        if not part.whole and (half := _hindrance_to(part, stretches, context)):
            part.command, part.whole, part.embedded = half, True, True


def _is_possible(part: Stretch, context: Context) -> bool:
    """It is stated, and a move is within reach: "Boarding the plane now" is none."""
    goal = part.command.to if isinstance(part.command, Move) else None
    reachable = goal is None or any(isinstance(turn, Move) for turn in turns.nearest([Move(goal)], context))
    return reachable and part.ending != "?" and not is_ruled_out(part)


def _is_declared(part: Stretch, stretches: Sequence[Stretch]) -> bool:
    """It opens its clause or is in the first person, and the rest of the clause leaves it a choice."""
    if part.kind == "place" or {"verbless", "frail", "unsure"} & part.slots.keys():
        return False
    lead, tail = _around(part, stretches)
    if part.kind == "pick" and lead and lead[0].opens("PURPOSE"):  # "For the tiles I'll take the second"
        return False
    led_in = any(each.opens("LEAD_IN") >= part.start for each in lead)
    opens = led_in or all(each.kind in _JOINTS or each.embedded for each in lead)
    return (opens or is_the_writers_own(part, lead)) and _may_follow(part, tail) and not _is_qualified(part, stretches)


def _is_taken_up(part: Stretch, stretches: Sequence[Stretch]) -> bool:
    """ "The first one is least awful, so I'll have that"."""
    later = stretches[stretches.index(part) + 1 :]
    for index, each in enumerate(later):
        begins = not index or not later[index - 1].beside(each) or later[index - 1].kind in _JOINTS
        if begins and each.opens("TAKING_IT"):
            return not symbols_in([*_around(part, stretches)[0], *later[:index]], "ANOTHER")
    return False


def _completes_a_move(part: Stretch, stretches: Sequence[Stretch]) -> bool:
    """A square to go to, with a verb that we do not know: "Tactical retreat to B3, bead on D1"."""
    halves = [each for each in _sentence_of(part, stretches) if each.whole and each.kind == "move"]
    if "verbless" not in part.slots or not halves or any("to" in each.slots for each in halves):
        return False
    return not (symbols_in(_around(part, stretches)[0], "SUPPOSING") or _is_qualified(part, stretches))


def _hindrance_to(part: Stretch, stretches: Sequence[Stretch], context: Context) -> Move | None:
    """The rest of the move in its sentence, if just one rival can be sent there: "C8, and pack him off to B8"."""
    square = part.slots.get("square") or part.slots.get("hinder_to") or part.slots.get("to")
    stated = [each for each in _sentence_of(part, stretches) if each.whole and each.kind in CHOICES]
    moves = turns.assemble(stated, context).choices
    clause = [each for each in stretches if each.beside(part)]
    if not (square and len(moves) == 1 and isinstance(moves[0], Move)):
        return None
    if part.ending == "?" or symbols_in(clause, "HEDGE", "SAYS", "HOLD", "IS", "NOT"):
        return None
    victim = turns.sent_back(moves[0], str(square), context)
    named = {each.slots[slot] for each in clause for slot in ("who", "hinder") if slot in each.slots}
    return Move(None, victim, str(square)) if victim and named <= {victim} else None


def is_the_writers_own(part: Stretch, lead: Sequence[Stretch]) -> bool:
    """It is in the first person, and the words that lead up to it do not merely suppose it."""
    return _is_in_the_first_person(part) and not symbols_in(lead, "SUPPOSING")


def _is_in_the_first_person(part: Stretch) -> bool:
    """One word may be a noun: "Rechazo el cambio"."""
    decides = part.end - part.start > 1 and (part.kind != "pick" or "explicit" in part.slots)
    return "chosen" in part.slots or (decides and bool(part.opens("LABEL") or symbols_in([part], "FIRST_PERSON")))


def _may_follow(part: Stretch, tail: Sequence[Stretch]) -> bool:
    """Squares are of the game, but most words after a number make it a count: "I'll take 2 in the morning"."""
    if part.kind == "move":
        return not symbols_in(tail, "SUPPOSING", "IS")
    return all(each.opens("SEQUEL") or each.kind in _CLOSINGS or "interjection" in each.slots for each in tail[:1])


def _is_qualified(part: Stretch, stretches: Sequence[Stretch]) -> bool:
    return any(each.start > part.start and each.opens("BUT") for each in _sentence_of(part, stretches))


def _sentence_of(part: Stretch, stretches: Sequence[Stretch]) -> list[Stretch]:
    return [each for each in stretches if (each.line, each.sentence) == (part.line, part.sentence)]


def _around(part: Stretch, stretches: Sequence[Stretch]) -> tuple[list[Stretch], list[Stretch]]:
    """The rest of its clause, before and after it."""
    clause = [each for each in stretches if each.beside(part)]
    at = clause.index(part)
    return clause[:at], clause[at + 1 :]
