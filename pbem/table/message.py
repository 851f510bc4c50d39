"""Gather the commands in a message of several lines."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.commands import Move, Turn
from engine.errors import Refused, Unreadable
from engine.notation import VERBS as TURN_VERBS
from engine.notation import read_square
from engine.words import split
from pbem.table import commands as c
from pbem.table.language import ALONE, LONGEST_COMMAND, is_question, read_line, read_number, request_in, verb_of

MAX_COMMANDS = 12
# Past this many lines that start like commands, a message is not from somebody playing a turn.
MAX_ATTEMPTS = 200
_SHORTEST_FULL_LINE, _NARROWEST_WRAP, _WIDEST_WRAP = 55, 70, 80
_LINES_HINTED_AT = 6
_NEVER_PROSE = ("away", "autopilot", "quiet", "preview")


class Message(Struct):
    turns: list[Turn | c.PickOption] = []  # if several, they must all mean the same
    commands: list[c.PlayerCommand] = []
    questions: list[c.Question | c.Preview] = []
    mistakes: list[Refused] = []  # in lines that were meant as commands

    def __len__(self) -> int:
        return len(self.turns) + len(self.commands) + len(self.questions)

    def begin_with(self, half_move: str | None) -> None:
        """Complete a lone hinder or obstruct with the move that was sent before it."""

        def whole(turn: Turn | c.PickOption) -> Turn | c.PickOption:
            return replace(turn, to=half_move) if isinstance(turn, Move) and turn.to is None else turn

        self.turns = [whole(turn) for turn in self.turns]
        self.questions = [c.Preview(whole(q.turn)) if isinstance(q, c.Preview) else q for q in self.questions]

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


def read_prose(lines: Iterable[str], players: Sequence[str], breaks_as_typed: bool = False) -> Message:
    """From a mail, where lines that are not commands are ignored."""
    message = Message()
    failed: list[tuple[str, str, Refused]] = []
    own_lines = list(filter(None, map(str.strip, lines))) if breaks_as_typed else _unwrapped(lines, players)
    attempts = [(verb, line) for line in own_lines if (verb := verb_of(line))]
    if len(attempts) > MAX_ATTEMPTS:
        raise Unreadable(f"More than {MAX_ATTEMPTS} lines start like commands, so nothing was done.")
    if own_lines and (option := read_number(own_lines[0])):
        message.add(option)
    for verb, line in attempts:
        try:
            request = read_line(line, players)
        except Refused as mistake:
            failed.append((verb, line, mistake))
        else:
            message.add(request)
    if message.turns and any(verb == "preview" for verb, _, _ in failed):  # the turn is on the line below that word
        message.questions += map(c.Preview, message.turns)
        message.turns, failed = [], [failure for failure in failed if failure[0] != "preview"]
    # Beside real commands, "Back from holiday!" and "Move over!" are prose, but a botched command needs an answer.
    message.mistakes = [
        mistake
        for verb, line, mistake in failed
        if not message
        or verb in _NEVER_PROSE
        or (verb not in ALONE and any(map(str.isdigit, line)))
        or (verb in TURN_VERBS and any(isinstance(t, Move) and not (t.hinder or t.obstruct) for t in message.turns))
    ][:3]
    if not message.turns and not message.mistakes:
        message.mistakes = _near_misses(own_lines[:_LINES_HINTED_AT], players, anything=not message)
    return message


def _unwrapped(lines: Iterable[str], players: Sequence[str]) -> list[str]:
    """Lines that are not blank, each joined to any that only continue it because a mail program wrapped it."""
    joined: list[list[str]] = []
    before = ""
    for line in map(str.strip, lines):
        full = _SHORTEST_FULL_LINE <= len(before) <= _WIDEST_WRAP
        wrapped = line and full and len(before) + 1 + len(line.partition(" ")[0]) > _NARROWEST_WRAP
        if wrapped and not (_stands_alone(line, players) or _is_turn(before, players)):
            joined[-1].append(line)
        elif line:
            joined.append([line])
        before = line
    return [" ".join(parts) for parts in joined]


def _stands_alone(line: str, players: Sequence[str]) -> bool:
    return verb_of(line) == "say" or (_is_turn(line, players) and not is_question(line))


def _is_turn(line: str, players: Sequence[str]) -> bool:
    return bool(verb_of(line)) and isinstance(request_in(line, players), Turn | c.PickOption)


def _near_misses(lines: list[str], players: Sequence[str], anything: bool) -> list[Refused]:
    """A line that was probably meant as the turn: a number in the wrong place, or with `anything`, a square."""
    for line in lines:
        if (option := read_number(line)) and 1 <= option.number <= 5:
            return [
                Unreadable(f"A bare number counts only on the first line. Send `option {option.number}` to play it.")
            ]
        if anything and any(map(read_square, split(line[:LONGEST_COMMAND]))):
            try:
                read_line(line, players)
            except Refused as mistake:
                return [Unreadable(f"{mistake} A command is a whole line, with no brackets or other words.")]
    return []
