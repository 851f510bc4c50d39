"""The commands that one player sent at once."""

from msgspec import Struct
from msgspec.structs import astuple

from engine.commands import Move
from engine.errors import Unreadable
from engine.phrases import phrase
from pbem.table import requests as c

MAX_COMMANDS = 12


class Message(Struct):
    turns: list[c.Choice] = []  # if several, they must all mean the same
    commands: list[c.PlayerCommand] = []
    questions: list[c.Lookup | c.Preview] = []
    all_or_none: bool = False  # whether one refused command refuses the rest

    def __len__(self) -> int:
        return len(self.turns) + len(self.commands) + len(self.questions)

    def add(self, request: c.Request) -> None:
        if isinstance(request, Move):
            for index, earlier in enumerate(self.turns):
                if isinstance(earlier, Move) and (whole := _join_halves(earlier, request)):
                    self.turns[index] = whole
                    return
            for index, question in enumerate(self.questions):
                previewed = question.turn if isinstance(question, c.Preview) else None
                if isinstance(previewed, Move) and not request.to and (whole := _join_halves(previewed, request)):
                    self.questions[index] = c.Preview(whole)
                    return
        if request in (*self.turns, *self.commands, *self.questions):
            return
        if len(self) == MAX_COMMANDS:
            raise Unreadable(
                phrase("A message may hold up to {most} commands, so nothing was done.", most=MAX_COMMANDS)
            )
        if isinstance(request, c.Choice):
            self.turns.append(request)
        elif isinstance(request, c.Lookup | c.Preview):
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
