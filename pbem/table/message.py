"""Gather the commands in a message of several lines."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.commands import Move, Turn
from engine.errors import Ambiguous, Refused, Unreadable
from engine.notation import VERBS as TURN_VERBS
from pbem.table import commands as c
from pbem.table.language import read_line, read_number, verb_of

MAX_COMMANDS = 12
# Past this many lines that start like commands, a message is not from somebody playing a turn.
MAX_ATTEMPTS = 200


class Message(Struct):
    turns: list[Turn | c.PickOption] = []  # if several, they must all mean the same
    commands: list[c.PlayerCommand] = []
    questions: list[c.Question | c.Preview] = []
    mistakes: list[Refused] = []  # in lines that were meant as commands

    def __len__(self) -> int:
        return len(self.turns) + len(self.commands) + len(self.questions)

    def begin_with(self, half_move: str | None) -> None:
        """Complete a lone hinder or obstruct with the move that was sent before it."""
        self.turns = [replace(t, to=half_move) if isinstance(t, Move) and t.to is None else t for t in self.turns]

    def add(self, request: c.Request) -> None:
        if isinstance(request, Move):
            for index, earlier in enumerate(self.turns):
                if isinstance(earlier, Move) and (whole := _join_halves(earlier, request)):
                    self.turns[index] = whole
                    return
        if request in (*self.turns, *self.commands, *self.questions):
            return
        if len(self) == MAX_COMMANDS:
            raise Unreadable(f"A message may hold up to {MAX_COMMANDS} commands, so nothing was done.")
        if isinstance(request, Turn | c.PickOption):
            self.turns.append(request)
        elif isinstance(request, c.Question | c.Preview):
            self.questions.append(request)
        else:
            self.commands.append(request)


def _join_halves(one: Move, other: Move) -> Move | None:
    """The move that has the parts of both, unless they disagree."""
    pairs = list(zip(astuple(one), astuple(other), strict=True))
    if any(a and b and a != b for a, b in pairs):
        return None
    whole = Move(*(a or b for a, b in pairs))
    return None if whole.hinder and whole.obstruct else whole


def read_words(text: str, players: Sequence[str]) -> Message:
    """From the command line or a program, where every line must be a command."""
    message = Message()
    for line in [line for line in text.split("\n") if line.strip()] or [""]:
        message.add(read_number(line) or read_line(line, players))
    return message


def read_prose(lines: Iterable[str], players: Sequence[str]) -> Message:
    """From a mail, where lines that are not commands are ignored."""
    message = Message()
    failed: list[tuple[str, Refused]] = []
    attempts = 0
    for index, line in enumerate(line for line in lines if line.strip()):
        if index == 0 and (option := read_number(line)):
            message.add(option)
        elif verb := verb_of(line):
            attempts += 1
            if attempts > MAX_ATTEMPTS:
                raise Unreadable(f"More than {MAX_ATTEMPTS} lines start like commands, so nothing was done.")
            try:
                request = read_line(line, players)
            except Refused as mistake:
                failed.append((verb, mistake))
            else:
                message.add(request)
    # Beside real commands, a line such as "Back from holiday!" is prose, but a botched turn is worth an answer.
    has_turn = any(not isinstance(turn, Move) or turn.hinder or turn.obstruct for turn in message.turns)
    message.mistakes = [
        mistake
        for verb, mistake in failed
        if not message or isinstance(mistake, Ambiguous) or (verb in (*TURN_VERBS, "option") and not has_turn)
    ][:3]
    return message
