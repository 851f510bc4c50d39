"""A reply's stretches, sorted into the parts of a turn, answers, other commands and other words."""

from collections.abc import Sequence

from engine.commands import Move
from engine.errors import Refused, Unreadable
from engine.phrases import Phrase, phrase
from pbem.language.embedded import admit_embedded
from pbem.language.others import talk_in
from pbem.language.reading import Context, Doubt, Reading, Why
from pbem.language.signature import closing_lines
from pbem.language.strays import mark_strays, questioned
from pbem.language.stretches import ACTS, ANSWERS, CHOICES, COMMANDS, Stretch
from pbem.language.turns import assemble, to_play
from pbem.people.commands import AnyCommand
from pbem.table.message import MAX_COMMANDS
from pbem.table.requests import Preview

_MOST_MISTAKES = 3
_MOST_SAID = 5 * MAX_COMMANDS  # a command may be said twice, and a turn in several parts


class Contents:
    def __init__(self, stretches: list[Stretch], context: Context) -> None:
        _limit(sum(each.whole and each.kind in ACTS for each in stretches), _MOST_SAID)
        mark_strays(stretches, context)
        if context.chatty and to_play(context):
            admit_embedded(stretches, context)
        self.stretches, self.context = stretches, context
        self.others = [each for each in stretches if not each.whole]
        self.said = [each for each in stretches if each.whole and each.kind in ACTS | {"name"}]
        self.answers = [each for each in self.said if each.kind in ANSWERS]
        self.orders = [each for each in self.said if each.kind in COMMANDS]
        self.parts, previews = _previews(self.said, context)
        given = [each.command for each in self.orders if each.command]
        self.mistakes = tuple(each for each in given if isinstance(each, Refused))[:_MOST_MISTAKES]
        self.commands = tuple(dict.fromkeys(each for each in (*given, *previews) if not isinstance(each, Refused)))
        self.questioned = not questioned(stretches).isdisjoint(self.said)
        _limit(len(self.commands) + bool(self.parts), MAX_COMMANDS)

    def before_the_choice(self) -> list[Stretch]:
        """All of it, if there is none."""
        return self.stretches[: self.stretches.index(self.parts[0])] if self.parts else self.stretches

    def talk(self, without: Sequence[Stretch] = ()) -> str:
        return talk_in(self.stretches, {*(each for each in self.said if not each.embedded), *without})

    def act(self, *commands: AnyCommand) -> Reading:
        return Reading(commands, self.mistakes)

    def ask(
        self,
        why: Why,
        *readings: tuple[AnyCommand, ...],
        guessed: Sequence[Stretch] = (),
        reason: Phrase | None = None,
        half_move: str | None = None,
    ) -> Reading:
        readings = tuple(filter(None, readings))  # one whose only command was a mistake has nothing to offer
        closing = closing_lines(self.stretches, self.context)
        signature = tuple(line for line, harmless in closing.items() if harmless and why == "other words" and self.said)
        reason = reason or next((mistake.phrase for mistake in self.mistakes), None)
        doubt = Doubt(why, readings, self.talk(guessed), signature, half_move, reason, (*closing,), bool(self.parts))
        return Reading(doubt=doubt)


def _limit(count: int, most: int) -> None:
    if count > most:
        raise Unreadable(phrase("A message may hold up to {most} commands, so nothing was done.", most=MAX_COMMANDS))


def _previews(said: Sequence[Stretch], context: Context) -> tuple[list[Stretch], list[Preview]]:
    """Part the turn from what is only to be shown: all that follows the word, on its line or as a second half."""
    parts: list[Stretch] = []
    groups: list[list[Stretch]] = []
    for each in (each for each in said if each.kind in CHOICES | {"name", "preview"}):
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
    return parts, [Preview(choice) for group in groups for choice in assemble(group[1:], context).choices]
