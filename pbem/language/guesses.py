"""What to offer when the words are not wholly understood. A guess is only ever asked about."""

from collections.abc import Sequence
from itertools import dropwhile, filterfalse, groupby, islice, takewhile

from msgspec.structs import replace

from engine.commands import Move, Stay, Switch, Turn
from engine.errors import Refused
from engine.notation import VERBS as TURN_VERBS
from engine.phrases import Phrase
from pbem.language import turns
from pbem.language.contents import Contents
from pbem.language.embedded import is_the_writers_own
from pbem.language.others import is_ruled_out, mentions, symbols_in
from pbem.language.reading import Reading, Why
from pbem.language.stretches import HARMLESS, Stretch
from pbem.language.strict import read_line, verb_of
from pbem.language.words import ENGLISH, tables
from pbem.people.commands import AnyCommand, SetLanguage, Stop
from pbem.table.requests import Choice, Lookup

_MOST_PARTS = 12


def loose_parts(reply: Contents) -> list[Stretch]:
    """Every part of a choice, also those among other words. A name counts where a turn needs one."""
    context = reply.context
    found = {*reply.parts, *filterfalse(is_ruled_out, mentions(reply.stretches, context, faintly=True))}
    surest = max(map(_weight, found), default=0)
    found = {each for each in found if each.kind != "pick" or _weight(each) == surest}
    card = context.game.card if context.game else None
    moves = any(each.kind in ("move", "place") for each in found)
    if moves and card and card.action == "hinder" and not any("hinder" in each.slots for each in found):
        names = [each for each in reply.stretches if each.slots.get("who", context.writer) != context.writer]
        found.update(islice((each for each in names if each.kind == "name" and _may_be_the_victim(each, reply)), 1))
    return [each for each in reply.stretches if each in found]


def _may_be_the_victim(name: Stretch, reply: Contents) -> bool:
    """As in "C8, Bob" and "Bob can trudge back", and not in "leave Bob alone"."""
    rest = [each for each in reply.stretches if each.beside(name) and each is not name]
    known = all(each.kind != "other" for each in rest) or symbols_in(rest, "HINDER", "BACK", "SQUARE")
    return bool(known) and not is_ruled_out(name)


def _weight(part: Stretch) -> int:
    """How surely it speaks of a choice."""
    if part.whole or part.kind != "pick" or "noun" in part.slots:
        return 2
    return bool({"named", "explicit"} & part.slots.keys()) - ("frail" in part.slots)


def guess_turn(reply: Contents, parts: Sequence[Stretch], only_if_plain: bool = False) -> Reading | None:
    """The last word is the likeliest. It is plain if the parts make one turn that is legal as it stands."""
    context, parts = reply.context, parts[-_MOST_PARTS:]
    choices = turns.assemble(parts, context).choices[::-1]
    whole = [choice for choice in choices if turns.legal(choice, context)]
    plain = len(choices) == len(whole) == 1
    if not parts or (only_if_plain and not plain):
        return None
    why: Why = "other words" if plain and reply.others else "unclear"
    readings = [(choice, *reply.commands) for choice in turns.nearest(whole or choices, context)]
    return reply.ask(why, *readings, guessed=parts, reason=None if whole else botched(reply, parts[0]))


def another_victim(reply: Contents, choices: Sequence[Choice]) -> Turn | None:
    """The same move, with the rival who is named after a "but": "Option 1, but Cy instead"."""
    last = reply.parts[-1]
    later = reply.stretches[reply.stretches.index(last) + 1 :]
    sentence = takewhile(lambda each: (each.line, each.sentence) == (last.line, last.sentence), later)
    exception = dropwhile(lambda each: not each.opens("BUT"), sentence)
    named = [each.slots["who"] for each in exception if each.kind == "name"]
    turn = turns.legal(choices[0], reply.context) if named and len(choices) == 1 else None
    if not (isinstance(turn, Move) and turn.hinder) or named[0] == turn.hinder:
        return None
    return turns.legal(Move(turn.to, str(named[0])), reply.context)


def both_ways(reply: Contents, reading: Reading) -> Reading:
    """Silence plays a lone reading, so "No point staying" and "Stay? Never!" get the opposite one too."""
    doubt = reading.doubt
    if not (doubt and len(doubt.readings) == 1 and isinstance(turn := doubt.readings[0][0], Switch | Stay)):
        return reading
    parts = [each for each in reply.parts or reply.stretches if each.kind in ("switch", "stay")]
    if all(_is_affirmed(each, reply) for each in parts):
        return reading
    opposites = turns.nearest([Stay() if isinstance(turn, Switch) else Switch(None)], reply.context)
    readings = (*doubt.readings, *((each, *doubt.readings[0][1:]) for each in opposites))
    return Reading(doubt=replace(doubt, why="unclear", readings=readings))


def _is_affirmed(part: Stretch, reply: Contents) -> bool:
    lead = [each for each in reply.others if each.beside(part) and each.start < part.start and each.kind == "other"]
    return part.ending != "?" and (not lead or is_the_writers_own(part, lead))


def botched(reply: Contents, part: Stretch) -> Phrase | None:
    """What the strict language says of a short line that starts like a turn."""
    text, game = part.line.text, reply.context.game
    try:
        if reply.others and game and verb_of(text) in TURN_VERBS and len(text.split()) <= 6:
            read_line(text, game.players)
    except Refused as refusal:
        return refusal.phrase
    return None


def loose_command(reply: Contents) -> tuple[Stretch, AnyCommand] | None:
    """A command among other words, if it is too long or too rare to be there by chance."""
    for each in reply.others:
        words, command = each.end - each.start, each.command
        if command is None or isinstance(command, Refused):
            continue
        if each.kind in HARMLESS or each.kind == "rematch":
            likely = each.ending == "?" and (words > 2 or each.kind == "rematch")
        elif each.kind in ("order", "wish"):
            likely = (words > 1 and "news" not in each.slots) or "rare" in each.slots
        else:
            likely = each.kind == "away" or (each.kind == "undo" and reply.context.asked != "vote")
        if likely:
            return each, command
    return None


def lone_language(reply: Contents) -> SetLanguage | None:
    """The name of a language, and no other word."""
    lone = reply.others[0] if len(reply.others) == 1 else None
    found = (slots for code in tables() if lone for _, slots in lone.line.at("LANGUAGE_NAME", lone.start, code))
    return next((SetLanguage(str(slots[0][1])) for slots in found), None)


def wishes_to_stop(reply: Contents) -> bool:
    loose = loose_command(reply)
    return loose is not None and loose[1] == Stop()


def about_the_rules(reply: Contents) -> Lookup | None:
    """Any question with a word of the rules in it."""
    languages = list(dict.fromkeys(each.language or ENGLISH for each in reply.stretches))
    for (line, _), grouped in groupby(reply.others, lambda each: (each.line, each.clause)):
        clause = list(grouped)
        asks = clause[0].ending in ("?", "") and line.opens("HOW", clause[0].start, tables())
        if asks and any(line.opens("RULES_QUESTION", at, languages) for at in range(clause[0].start, clause[-1].end)):
            return Lookup("rules")
    return None
