"""Decide between acting on a reply's words and asking about them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.commands import Move, Stay, Switch
from engine.errors import Illegal, Refused, Unreadable
from engine.notation import VERBS as TURN_VERBS
from engine.phrases import Phrase, phrase
from pbem.language import others, turns
from pbem.language.reading import Context, Doubt, Reading, Why
from pbem.language.signature import Words, closing_lines
from pbem.language.strays import is_questioned, mark_strays
from pbem.language.stretches import ACTS, ANSWERS, CHOICES, COMMANDS, HARMLESS, Stretch
from pbem.language.strict import read_line, verb_of
from pbem.language.tokens import PAUSE
from pbem.language.words import ENGLISH, tables
from pbem.people import commands as p
from pbem.people.commands import AnyCommand
from pbem.table import requests as c
from pbem.table.message import MAX_COMMANDS

_WEIGHTY = c.Resign | p.Stop
_MOST_MISTAKES = 3


def decide(words: Words, context: Context) -> Reading:
    reply = _Reply(words.stretches, context)
    reading = reply.regret() or reply.turn() or reply.answer() or reply.command() or reply.nothing()
    if len(reading.commands) > MAX_COMMANDS:
        raise Unreadable(phrase("A message may hold up to {most} commands, so nothing was done.", most=MAX_COMMANDS))
    by_a_housemate = words.signed and context.writer not in words.signed
    if by_a_housemate and not all(isinstance(command, c.Question) for command in reading.commands):
        return Reading(doubt=Doubt("housemate", (reading.commands,)))
    return reading


class _Reply:
    def __init__(self, stretches: list[Stretch], context: Context) -> None:
        self.stretches, self.context = stretches, context
        mark_strays(stretches, context)
        said = [each for each in stretches if each.whole]
        self.others = [each for each in stretches if not each.whole]
        self.parts, previews = _previews([each for each in said if each.kind in CHOICES | {"name", "preview"}], context)
        self.answers = [each for each in said if each.kind in ANSWERS]
        self.orders = [each for each in said if each.kind in COMMANDS]
        self.mistakes = [each.command for each in self.orders if isinstance(each.command, Refused)]
        given = [each.command for each in self.orders if each.command and not isinstance(each.command, Refused)]
        self.commands: tuple[AnyCommand, ...] = tuple(dict.fromkeys([*given, *previews]))
        self.spent = [each for each in said if each.kind in ACTS | {"name"}]
        self.questioned = any(is_questioned(each, stretches) for each in self.spent)

    def regret(self) -> Reading | None:
        """Second thoughts on a turn that has been played."""
        context = self.context
        if (
            not context.has_played
            or context.asked
            or any(isinstance(each, c.AskUndo | c.Say) for each in self.commands)
        ):
            return None
        hesitant = ("HOLD", "NO_WORD", "INSTEAD") if self.parts or others.mentions(self.stretches, context) else ()
        for line in {each.line for each in self.stretches}:
            if any(line.find(symbol, tables()) is not None for symbol in ("REGRET", *hesitant)):
                return self._ask("regret", [(c.AskUndo(),)])
        return None

    def turn(self) -> Reading | None:
        context, mentioned = self.context, others.mentions(self.stretches, self.context)
        undoing = any(isinstance(command, c.AskUndo) for command in self.commands)
        if not self.parts or (undoing and not turns.to_play(context)):
            return None
        assembly = turns.assemble(self.parts, context)
        if not turns.to_play(context):
            # It comes too late or too soon, and the guard will say which.
            plain = not self.others or (_is_explicit(self.parts) and not others.second_thought(self.stretches))
            sure = plain and len(assembly.choices) == 1 and not self.questioned
            return self._act(assembly.choices[0], *self.commands) if sure else None
        if len(assembly.choices) == 1:
            mentioned = [each for each in mentioned if not turns.agrees(each, assembly.choices[0], context)]
        if len(assembly.choices) != 1 or (mentioned and others.second_thought(self.stretches)):
            return self._guess([each for each in self.stretches if each in self.parts or each in mentioned])
        choice = assembly.choices[0]
        # "Hinder Bob by sending him to C9": the other words may have the rest of the turn.
        if mentioned and (guess := self._guess(self._with_loose_parts(), mend=False)):
            return guess
        if fault := turns.fault_in(choice, context):
            return (self.others and self._guess(self._with_loose_parts(), mend=False)) or self._faulty(fault)
        choice = choice if isinstance(choice, c.PickOption) else turns.legal(choice, context) or choice
        vote = self._answer() if context.asked in ("vote", "invitation") else None
        beside = (*([vote] if vote else []), *self.commands)
        rival = next((each for each in self.commands if isinstance(each, c.AskUndo | p.Stop)), None)
        if rival:  # "2", and then "Stop!"
            return self._ask("weighty" if isinstance(rival, p.Stop) else "unclear", [(choice,), (rival,)])
        if self.questioned or not assembly.sure:
            return self._ask("other words" if self.others else "unclear", [(choice, *beside)])
        if mentioned:
            return self._ask("other words", [(choice, *beside)])
        return self._settle((choice, *beside), _after_finished_sentences(self))

    def answer(self) -> Reading | None:
        """A yes or a no, to whatever the mail asked."""
        answer = self._answer()
        if answer is None or self.parts or any(isinstance(command, p.CallMe | p.Answer) for command in self.commands):
            return None
        if self.questioned or (self.others and others.second_thought(self.stretches)):
            return self._ask("no answer")
        return self._settle((answer, *self.commands), others_are_harmless=False)

    def command(self) -> Reading | None:
        if not self.commands:
            return Reading(mistakes=tuple(self.mistakes[:_MOST_MISTAKES])) if self.mistakes else None
        weighty = any(isinstance(command, _WEIGHTY) for command in self.commands)
        if any(each.kind == "wish" for each in self.orders) or (weighty and (self.others or self._joking())):
            return self._ask("weighty", [self.commands])
        if self.questioned or any(
            "answering" in each.slots and each.slots["value"] == str(each.slots["value"]).lower()
            for each in self.orders
        ):
            return self._ask("weighty" if weighty else "unclear", [self.commands])
        harmless = all(each.kind in HARMLESS for each in self.orders)
        if harmless and self.others and others.mentions(self.stretches, self.context):
            return None
        return self._settle(self.commands, harmless)

    def nothing(self) -> Reading:
        """No clause is wholly a command, so whatever is offered is a guess."""
        context = self.context
        if turns.to_play(context) and (guess := self._guess(self._with_loose_parts(faintly=True))):
            return guess
        for each in self.others:
            if each.command and not isinstance(each.command, Refused) and _worth_offering(each):
                if each.kind in HARMLESS:
                    return self._act(each.command)
                weighty = each.kind == "wish" or isinstance(each.command, _WEIGHTY)
                return self._ask("weighty" if weighty else "other words", [(each.command,)])
        if self._asks_of_the_rules():
            return self._act(c.Question("rules"))
        talk = others.talk_in(self.stretches, self.answers if not self.others else ())
        if context.asked and (self.answers or (context.asked != "confirmation" and self.stretches)):
            return self._ask("no answer")
        if any(map(str.isalpha, talk)):
            return Reading(doubt=Doubt("chat", talk=talk))
        if not turns.to_play(context) or all(
            each.written in "👍👌" or not any(map(str.isalnum, each.written)) and each.whole for each in self.stretches
        ):
            return Reading()
        # Only a card that may be declined puts a question of its own.
        declinable = self.answers and turns.legal(Stay(), context)
        meant = [Switch(None) if self.answers[0].kind == "yes" else Stay()] if declinable else []
        return self._ask("unclear", [(choice,) for choice in turns.nearest(meant, context)])

    def _settle(self, commands: tuple[AnyCommand, ...], others_are_harmless: bool) -> Reading:
        """The commands are clear. What is left to judge is the other words."""
        context = self.context
        passes_on = context.chatty and context.game and isinstance(commands[0], turns.Choice | c.Vote)
        talk = others.talk_in(self.stretches, self.spent) if passes_on else ""
        if not self.others or others_are_harmless or (passes_on and self._is_only_talk()):
            return self._act(*commands, *([c.Say(talk)] if talk else []))
        return self._ask("other words", [commands])

    def _is_only_talk(self) -> bool:
        stretches = self.stretches
        weighty = any(each.kind == "wish" and isinstance(each.command, p.Stop) for each in self.others)
        return not (weighty or others.second_thought(stretches) or self.after_a_rule())

    def after_a_rule(self) -> bool:
        """A ruled line with words in it may have begun a quotation."""
        last = self.stretches.index(self.spent[-1])
        return any(not each.whole and others.RULED.match(each.line.text) for each in self.stretches[:last])

    def _answer(self) -> c.Vote | p.Answer | None:
        asked = self.context.asked
        firm = [each for each in self.answers if "mild" not in each.slots]
        if len({each.kind for each in firm if "vote" in each.slots}) > 1:
            raise Illegal(phrase("That is both answers, so neither was counted: send just one."))
        # "OK" and "fine" are also said of having read the mail, and before a "no".
        counted = [each for each in self.answers if firm and self.answers.index(each) >= self.answers.index(firm[0])]
        counted = counted or ([] if self.parts or self.commands or self.others else self.answers)
        if len({each.kind for each in counted}) != 1:
            return None
        agrees = counted[0].kind == "yes"
        if asked == "vote" or (asked is None and any("vote" in each.slots for each in counted)):
            return c.Vote(agrees)
        if asked is None or (asked == "proof" and agrees and not any("word" in each.slots for each in counted)):
            return None
        return p.Answer("yes" if agrees else "no")

    def _with_loose_parts(self, faintly: bool = False) -> list[Stretch]:
        """Every part of a choice, also those among other words. A name counts where a turn needs one."""
        found = {*self.parts, *others.mentions(self.stretches, self.context, faintly=True)}
        surest = max(map(_weight, found), default=0)
        found = {each for each in found if each.kind != "pick" or _weight(each) == surest}
        card = self.context.game.card if self.context.game else None
        names = [each for each in self.others if each.kind == "name" and each.slots["who"] != self.context.writer]
        moves = any(each.kind in ("move", "place") for each in found)
        if moves and card and card.action == "hinder" and not any("hinder" in each.slots for each in found):
            found.update(names[:1])
        return [each for each in self.stretches if each in found]

    def _guess(self, parts: Sequence[Stretch], mend: bool = True) -> Reading | None:
        """The last word is the likeliest. Unless `mend`, only a turn that is legal as it stands is offered."""
        context = self.context
        choices = turns.assemble(parts, context).choices[::-1]
        if not parts or not (mend or (len(choices) == 1 and turns.legal(choices[0], context))):
            return None
        whole = [choice for choice in choices if turns.legal(choice, context)]
        likely = turns.nearest(whole or choices, context)
        why: Why = "other words" if len(choices) == len(whole) == 1 and self.others else "unclear"
        talk = others.talk_in(self.stretches, [*self.spent, *parts])
        readings = [(choice, *self.commands) for choice in likely]
        return self._ask(why, readings, None if whole else _botched(parts, context), talk)

    def _faulty(self, fault: Doubt) -> Reading:
        reason = (self.others and _botched(self.parts, self.context)) or fault.reason
        doubt = self._ask(fault.why, [(*reading, *self.commands) for reading in fault.readings], reason).doubt
        assert doubt is not None
        return Reading(doubt=replace(doubt, half_move=fault.half_move))

    def _joking(self) -> bool:
        """ "Stop 😂"."""
        return any(
            token.word == PAUSE and each.line.text[token.start] > "\u2600"
            for each in self.orders
            for token in each.line.tokens[each.end : each.end + 2]
        )

    def _asks_of_the_rules(self) -> bool:
        asking = [each for each in self.others if each.ending == "?" or each.line.opens("HOW", 0, tables())]
        languages = list(dict.fromkeys(each.language or ENGLISH for each in self.stretches))
        return any(each.line.opens("RULES_QUESTION", each.start, languages) for each in asking)

    def _act(self, *commands: AnyCommand) -> Reading:
        return Reading(commands, tuple(self.mistakes[:_MOST_MISTAKES]))

    def _ask(
        self,
        why: Why,
        readings: Sequence[tuple[AnyCommand, ...]] = (),
        reason: Phrase | None = None,
        talk: str | None = None,
    ) -> Reading:
        talk = others.talk_in(self.stretches, self.spent) if talk is None else talk
        signature = closing_lines(self.stretches, self.context) if why == "other words" and self.spent else ()
        return Reading(doubt=Doubt(why, tuple(readings), talk, signature, reason=reason))


def _previews(stretches: list[Stretch], context: Context) -> tuple[list[Stretch], list[c.Preview]]:
    """Part the turn from what is only to be shown: all that follows the word, on its line or as a second half."""
    parts: list[Stretch] = []
    groups: list[list[Stretch]] = []
    for each in stretches:
        half = isinstance(each.command, Move) and each.command.to is None
        if each.kind == "preview":
            groups.append([each])
        elif groups and (half or len(groups[-1]) == 1 or each.line is groups[-1][-1].line):
            groups[-1].append(each)
        else:
            parts.append(each)
    if len(groups) == 1 and len(groups[0]) == 1:  # "Option 2, preview"
        groups, parts = [groups[0] + parts], []
    for marker, *shown in groups:
        if not shown:
            marker.command = Unreadable(phrase("Put a whole turn or an option after it, as in `preview option 1`."))
    return parts, [c.Preview(choice) for group in groups for choice in turns.assemble(group[1:], context).choices]


def _weight(part: Stretch) -> int:
    """How surely it speaks of a choice."""
    if part.whole or part.kind != "pick" or "noun" in part.slots:
        return 2
    return bool({"named", "explicit"} & part.slots.keys()) - ("frail" in part.slots)


def _is_explicit(parts: Sequence[Stretch]) -> bool:
    return any(
        "explicit" in each.slots or (each.kind != "pick" and each.kind != "name" and "bare" not in each.slots)
        for each in parts
    )


def _after_finished_sentences(reply: _Reply) -> bool:
    """Whether the other words are all in sentences that ended before an explicit choice, which is the last word."""
    if (
        not reply.others
        or others.mentions(reply.stretches, reply.context)
        or not _is_explicit(reply.parts)
        or reply.after_a_rule()
    ):
        return False
    last, first = reply.others[-1], reply.spent[0]
    before = reply.stretches.index(last) < reply.stretches.index(reply.parts[0])
    apart = all(each.line is not last.line or each.sentence != last.sentence for each in (first, *reply.parts))
    finished = all(each.ending in (".", "!") for each in reply.others)
    speaks_of_options = any(
        each.line.opens("OF_OPTIONS", at, tables()) for each in reply.others for at in range(each.start, each.end)
    )
    return before and apart and finished and not speaks_of_options


def _worth_offering(stretch: Stretch) -> bool:
    """Of a command among other words."""
    words = stretch.end - stretch.start
    if stretch.kind in HARMLESS:
        return words > 2 and stretch.ending == "?"
    if stretch.kind == "order":
        return words > 1 and "news" not in stretch.slots or stretch.written.lower().startswith("unsub")
    return stretch.kind in ("wish", "away", "undo") or (stretch.kind == "rematch" and stretch.ending == "?")


def _botched(parts: Sequence[Stretch], context: Context) -> Phrase | None:
    """What the strict language says of a line that starts like a turn."""
    text = parts[0].line.text
    try:
        if verb_of(text) in TURN_VERBS and context.game and len(text.split()) <= 6:
            read_line(text, context.game.players)
    except Refused as refusal:
        return refusal.phrase
    return None
