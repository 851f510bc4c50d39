"""Read one line of the language that players use, by mail and on the command line alike."""

import re
from collections.abc import Sequence

from engine.errors import Ambiguous, Refused, Unreadable, did_you_mean, quoted
from engine.notation import VERBS as TURN_VERBS
from engine.notation import read_turn
from engine.words import COURTESIES, INFORMAL, fold, split
from pbem.language.dates import read_absence
from pbem.table import requests as c
from pbem.table.message import Message

LONGEST_COMMAND = 200

ALONE: dict[str, c.Request] = {
    "board": c.Question("board"),
    "log": c.Question("log"),
    "rules": c.Question("rules"),
    "help": c.Question("help"),
    "export": c.Question("export"),
    "replay": c.Question("replay"),
    "audit": c.Question("audit"),
    "nudge": c.Nudge(),
    "agree": c.Vote(agree=True),
    "refuse": c.Vote(agree=False),
    "back": c.Back(),
    "resign": c.Resign(),
    "undo": c.AskUndo(),
}
VERBS = TURN_VERBS.union(ALONE, {"say", "option", "preview", "away", "autopilot", "quiet"})

_POLITE = COURTESIES | INFORMAL
_SAY = re.compile(r"\s*(\S{3,6}?)[:,]?(?:\s+(.*))?", re.DOTALL)
_NUMBER = re.compile(r"(?:option|#)?#?([0-9]{1,9})\)?")


def verb_of(line: str) -> str | None:
    """The command that the line starts out as, if any."""
    first = next((word for word in split(line[:LONGEST_COMMAND]) if word not in _POLITE), "").rstrip(":")
    return "option" if re.fullmatch("option[0-9]+", first) else first if first in VERBS else None


def is_question(line: str) -> bool:
    return "?" in fold(line)


def read_number(line: str) -> c.PickOption | None:
    """A line that is only a small number, which on a message's first line picks that option."""
    words = [word for word in split(line[:LONGEST_COMMAND]) if word not in _POLITE]
    match = _NUMBER.fullmatch(words[0]) if len(words) == 1 else None
    return c.PickOption(int(match[1])) if match and len(match[1]) <= 2 else None


def read_line(line: str, players: Sequence[str]) -> c.Request:
    if (talk := _SAY.fullmatch(line)) and fold(talk[1]) == "say":
        return c.Say(talk[2] or "")
    if len(line) > LONGEST_COMMAND:
        raise Unreadable(f"A command is at most {LONGEST_COMMAND} characters, and that line has {len(line):,}.")
    words = split(line)
    while words and words[0] in _POLITE:
        del words[0]
    if not words:
        raise Unreadable("There is no command in that.")
    verb = words[0].rstrip(":")
    if verb in TURN_VERBS:
        return read_turn([verb, *words[1:]], players)
    if verb == "preview":
        return _preview(words[1:], players)
    if verb == "away":
        return read_absence([word for word in words[1:] if word == "to" or word not in _POLITE])
    return _table_command(verb, [word for word in words[1:] if word not in _POLITE], line)


def request_in(line: str, players: Sequence[str]) -> c.Request | None:
    """What the line would be read as, if anything."""
    try:
        return read_line(line, players)
    except Refused:
        return None


def _preview(words: list[str], players: Sequence[str]) -> c.Preview:
    if not words:
        raise Unreadable("Put a whole turn or an option after it, as in `preview option 1`.")
    if number := _NUMBER.fullmatch("".join(word for word in words if word not in _POLITE)):
        return c.Preview(c.PickOption(int(number[1])))
    return c.Preview(read_turn(words, players))


def _table_command(verb: str, rest: list[str], line: str) -> c.Request:
    if verb == "resign" and not rest and is_question(line):
        raise Ambiguous("Resigning is for good. If you mean it, send `resign` with no question mark.")
    if verb in ALONE and not rest:
        return ALONE[verb]
    if verb in ("autopilot", "quiet"):
        if rest not in (["on"], ["off"]):
            raise Unreadable(f"Send `{verb} on` or `{verb} off`.")
        return (c.Autopilot if verb == "autopilot" else c.Quiet)(rest == ["on"])
    if verb.startswith("option"):
        if len(rest) <= 1 and (number := _NUMBER.fullmatch("".join([verb, *rest]))):
            return c.PickOption(int(number[1]))
        raise Unreadable("Name one option by its number, as in `option 1`.")
    if verb == "undo":
        if point := re.fullmatch(r"(?:(turn) ?|event )?#?([0-9]{1,9})\)?", " ".join(rest).removeprefix("back ")):
            return c.AskUndo(turn=int(point[2])) if point[1] else c.AskUndo(int(point[2]))
        raise Unreadable("Send `undo` for your last turn, or name one, as in `undo to turn 12`.")
    if verb in ALONE:
        raise Unreadable(f"I cannot read {quoted(line)}: `{verb}` stands alone on its line.")
    hint = did_you_mean(verb, VERBS) or " Try `option 1`, a turn that starts like `move C4`, or `help`."
    raise Unreadable(f"I cannot read {quoted(line)} as a command.{hint}")


def read_words(text: str, players: Sequence[str]) -> Message:
    """From the command line or a program, where every line must be a command."""
    message = Message(all_or_none=True)
    for line in [line for line in text.split("\n") if line.strip()] or [""]:
        message.add(read_number(line) or read_line(line, players))
    return message
