"""The strict language: the spellings of the log, of buttons and of stored questions, and all that the shell takes."""

import re
from collections.abc import Callable, Sequence

from engine.errors import Ambiguous, Refused, Unreadable, did_you_mean, quoted
from engine.notation import VERBS as TURN_VERBS
from engine.notation import read_turn
from engine.phrases import phrase, sentences
from engine.words import COURTESIES, INFORMAL, fold, split
from pbem.language import lineup
from pbem.language.dates import read_absence
from pbem.language.line import Line
from pbem.language.words import ENGLISH
from pbem.people import commands as p
from pbem.people.commands import AnyCommand
from pbem.table import requests as c

LONGEST_COMMAND = 200
_LONGEST_LINEUP = 600

_OF_A_GAME: list[AnyCommand] = [
    *(c.Lookup("board"), c.Lookup("log"), c.Lookup("rules"), c.Lookup("help")),
    *(c.Lookup("export"), c.Lookup("replay"), c.Lookup("audit")),
    *(c.Nudge(), c.Vote(agree=True), c.Vote(agree=False), c.Back(), c.Resign(), c.AskUndo()),
]
# These came later, so they are free to be names, and too common in prose to mark a line as a command.
_UNRESERVED: list[AnyCommand] = [
    *(c.Lookup("places"), c.Lookup("deadline"), c.Leave()),
    *(p.Stop(), p.Start(), p.Games(), p.Standings(), p.Season(), p.AskFirst()),
    *(p.Answer("yes"), p.Answer("no"), p.Answer("tell"), p.Answer("always")),
]
ALONE = {str(command): command for command in (*_OF_A_GAME, *_UNRESERVED)} | {"unsubscribe": p.Stop()}
VERBS = TURN_VERBS.union(map(str, _OF_A_GAME), {"say", "option", "preview", "away", "autopilot", "quiet"})
SETTINGS: dict[str, Callable[[str], AnyCommand]] = {
    "timezone": p.SetZone,
    "language": p.SetLanguage,
    "address": p.MoveTo,
    "join": p.Join,
    "name": p.CallMe,
}

_POLITE = COURTESIES | INFORMAL
_TEXT = re.compile(r"\s*(\S{3,6}?)([:,]?)(?:\s+(.*))?", re.DOTALL)
_NUMBER = re.compile(r"(?:option|#)?#?([0-9]{1,9})\)?")
_SETTING = re.compile(
    r"(timezone)((?: \S+){0,5})|(language)( \S+|)|(address)( \S*@\S*|)|(join|name)( \S+)", re.IGNORECASE | re.ASCII
)


def verb_of(line: str) -> str | None:
    """The command about a game that the line starts out as, if any."""
    first = next((word for word in split(line[:LONGEST_COMMAND]) if word not in _POLITE), "").rstrip(":")
    return "option" if re.fullmatch("option[0-9]+", first) else first if first in VERBS else None


def read_number(line: str) -> c.PickOption | None:
    """A line that is only a small number."""
    words = [word for word in split(line[:LONGEST_COMMAND]) if word not in _POLITE]
    match = _NUMBER.fullmatch(words[0]) if len(words) == 1 else None
    return c.PickOption(int(match[1])) if match and len(match[1]) <= 2 else None


def read_line(line: str, players: Sequence[str]) -> AnyCommand:
    if (text := _TEXT.fullmatch(line)) and (fold(text[1]) == "say" or fold(text[1] + text[2]) == "host:"):
        return c.Say(text[3] or "") if fold(text[1]) == "say" else p.TellHost(text[3] or "")
    words = split(line[:_LONGEST_LINEUP])
    if len(line) > (_LONGEST_LINEUP if words[:1] == ["new"] else LONGEST_COMMAND):
        raise Unreadable(
            phrase("A command is at most {most} characters, and that line is longer.", most=LONGEST_COMMAND)
        )
    if setting := _SETTING.fullmatch(" ".join(line.split())):
        verb, value = (part for part in setting.groups() if part is not None)
        return SETTINGS[verb.lower()](value.strip())
    while words and words[0] in _POLITE:
        del words[0]
    if not words:
        raise Unreadable(phrase("There is no command in that."))
    verb = words[0].rstrip(":")
    if verb in TURN_VERBS:
        return read_turn([verb, *words[1:]], players)
    if verb == "preview":
        return _preview(words[1:], players)
    if verb == "away":
        return read_absence([word for word in words[1:] if word == "to" or word not in _POLITE])
    if verb in ("new", "rematch"):
        return _another_game(verb, Line(line))
    return _short_command(verb, [word for word in words[1:] if word not in _POLITE], line)


def request_in(line: str, players: Sequence[str]) -> AnyCommand | None:
    """What the line would be read as, if anything."""
    try:
        return read_line(line, players)
    except Refused:
        return None


def read_words(text: str, players: Sequence[str]) -> list[AnyCommand]:
    """From the command line or a program, where every line must be a command."""
    lines = [line for line in text.split("\n") if line.strip()] or [""]
    commands = [read_number(line) or read_line(line, players) for line in lines]
    if c.Leave() in commands:  # only `stop` leads to it
        raise Unreadable(phrase("To leave a game, send `resign`, or `autopilot on` if you may come back."))
    return commands


def _preview(words: list[str], players: Sequence[str]) -> c.Preview:
    if not words:
        raise Unreadable(phrase("Put a whole turn or an option after it, as in `preview option 1`."))
    if number := _NUMBER.fullmatch("".join(word for word in words if word not in _POLITE)):
        return c.Preview(c.PickOption(int(number[1])))
    return c.Preview(read_turn(words, players))


def _another_game(verb: str, line: Line) -> p.NewGame | p.Rematch:
    start = line.words.index(verb) if verb in line.words else 0
    if verb == "new":
        found = lineup.lineup_at(line, line.opens("NEW_GAME", start, [ENGLISH]), ENGLISH)
        if found and len(line.words) - found[0] <= 1:
            return lineup.new_game(found[1])
        return lineup.new_game(())
    ways = [slots for end, slots in line.at("REMATCH", start, ENGLISH) if set(line.words[end:]) <= {*_POLITE, *",.!?"}]
    if not ways:
        raise Unreadable(phrase("Send `rematch`, or give its terms, as in `rematch on quick, 3 days a turn`."))
    return lineup.rematch(min(ways, key=lineup.free_words))


def _short_command(verb: str, rest: list[str], line: str) -> AnyCommand:
    if verb == "resign" and not rest and "?" in fold(line):
        raise Ambiguous(phrase("Resigning is for good. If you mean it, send `resign` with no question mark."))
    if command := ALONE.get(" ".join([verb, *rest])):
        return command
    if verb in ("autopilot", "quiet"):
        if rest not in (["on"], ["off"]):
            raise Unreadable(phrase("Send `{command} on` or `{command} off`.", command=verb))
        return (c.Autopilot if verb == "autopilot" else c.Quiet)(rest == ["on"])
    if verb.startswith("option"):
        if len(rest) <= 1 and (number := _NUMBER.fullmatch("".join([verb, *rest]))):
            return c.PickOption(int(number[1]))
        raise Unreadable(phrase("Name one option by its number, as in `option 1`."))
    if verb == "undo":
        if point := re.fullmatch(r"(?:(turn) ?|event )?#?([0-9]{1,9})\)?", " ".join(rest).removeprefix("back ")):
            return c.AskUndo(turn=int(point[2])) if point[1] else c.AskUndo(int(point[2]))
        raise Unreadable(phrase("Send `undo` for your last turn, or name one, as in `undo to turn 12`."))
    if verb in ALONE:
        raise Unreadable(
            phrase("I cannot read {words}: `{command}` stands alone on its line.", words=quoted(line), command=verb)
        )
    hint = did_you_mean(verb, VERBS) or phrase("Try `option 1`, a turn that starts like `move C4`, or `help`.")
    raise Unreadable(sentences(phrase("I cannot read {words} as a command.", words=quoted(line)), hint))
