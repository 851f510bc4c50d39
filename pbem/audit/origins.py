"""Check what a log says of each command beside its outcome: who gave it, how, when, and in what text."""

import json
import re

from engine.errors import Illegal, listed, quoted
from engine.events import GameCalledOff, TurnPlayed
from engine.setup import check_setup
from pbem.log import table_events as e
from pbem.log.entries import AT_THE_SHELL, HOST, Entry, Via, encode
from pbem.table.flow import bot_to_move
from pbem.table.history import History
from pbem.table.names import RESERVED
from pbem.text import UNSAFE
from pbem.times import HOUR, LONGEST_DEADLINE, from_iso, iso

_BY_ANYBODY: tuple[Via, ...] = (*AT_THE_SHELL, "mail", "web")
# How each of the host's commands can come, by its first event.
_HOST_ROUTES: dict[type, tuple[Via, ...]] = {
    e.GameCreated: (*_BY_ANYBODY, "import"),
    e.GameResumed: (*_BY_ANYBODY, "import", "clock"),
    e.GameRestored: (*AT_THE_SHELL, "clock"),
    e.SeatHanded: (*_BY_ANYBODY, "clock"),
    e.Undone: AT_THE_SHELL,
    e.DeadlineSet: AT_THE_SHELL,
    GameCalledOff: AT_THE_SHELL,
    e.Reminded: ("clock",),
    e.VotersReminded: ("clock",),
    e.ClockRestarted: ("clock",),
}


def is_hex(text: str, digits: int) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{digits}}}", text) is not None


def time_of(entry: Entry) -> int:
    now = from_iso(entry.at)
    if iso(now) != entry.at:
        raise Illegal(f"expected a time written as {iso(now)}, but found {quoted(entry.at)}.")
    return now


def check_text(entry: Entry, text: str) -> None:
    """Every reader must take the line in the same way."""
    if UNSAFE.search(text) or "\n" in text:
        raise Illegal("expected one line of printable text, but found control characters.")
    if text != encode(entry):
        json.loads(text, object_pairs_hook=_no_key_twice)


def _no_key_twice(pairs: list[tuple[str, object]]) -> None:
    seen = set()
    for key, _ in pairs:
        if key in seen:
            raise Illegal(f"expected each key once, but found {quoted(key)} twice. Readers differ on which counts.")
        seen.add(key)


def checked_deadline(seconds: int | None) -> int | None:
    if seconds is not None and (seconds % HOUR or not HOUR <= seconds <= LONGEST_DEADLINE):
        raise Illegal(f"expected a deadline in whole hours, of an hour to a year, but found {seconds} seconds.")
    return seconds


def check_creation(history: History) -> None:
    entry, created = history.entries[0], history.created
    check_text(entry, history.texts[0])
    check_setup(created.game, RESERVED)
    checked_deadline(created.deadline)
    if (entry.by, entry.command) != (HOST, "new") or len(set(created.bots) & set(history.players)) < len(created.bots):
        raise Illegal("expected the host's command, new, seating only this game's players, once each.")
    _check_host_route(entry)
    if not is_hex(created.id, 32):
        raise Illegal(f"expected an id of 32 hex digits, but found {quoted(created.id)}.")
    if created.dealt_by_hand and entry.via != "import":
        raise Illegal("expected a shuffle, since only a score sheet's cards are dealt by hand.")
    if entry.via == "import" and (created.bots or created.deadline or created.quiet or not created.hints):
        raise Illegal("expected no bots, deadline or other terms, since a score sheet has none.")


def check_origin(before: History, last_command: Entry, entry: Entry) -> None:
    """`entry` opens the command that follows the log `before`."""
    resumes = isinstance(entry.event, e.GameResumed)
    if entry.by == HOST:
        _check_host_route(entry)
    if entry.via == "import":
        on_the_sheet = before.table.dealt_by_hand if resumes else isinstance(entry.event, TurnPlayed)
        follows_on = last_command.via == "import" and not isinstance(last_command.event, e.GameResumed)
        if not (on_the_sheet and follows_on and entry.at == last_command.at):
            raise Illegal('expected a live command, but found "via":"import", which only a score sheet\'s turns have.')
    if resumes and before.position.over:
        raise Illegal("expected no game_resumed, since a finished game needs no new shuffle.")
    # An export may have been cut short before a bot's turn, and then taken up.
    if bot_to_move(before) and not resumes and (entry.via, entry.at) != ("bot", last_command.at):
        raise Illegal(f"expected {before.position.player}'s bot to play at once, but found another command or time.")


def _check_host_route(entry: Entry) -> None:
    routes = _HOST_ROUTES.get(type(entry.event))
    if routes and entry.via not in routes:
        raise Illegal(f"expected {entry.type} to come via {listed(routes)}, but found {entry.via}.")
