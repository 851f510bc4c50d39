"""What a log shows that breaks no rule, and that players should know of."""

from collections import Counter
from hashlib import sha256
from itertools import pairwise

import msgspec

from engine.errors import counted, listed, quoted
from engine.events import DeckShuffled, TurnPlayed
from pbem.log import table_events as e
from pbem.log.entries import AT_THE_SHELL, HOST
from pbem.table.history import History
from pbem.text import one_line
from pbem.times import HOUR

_BEGUN: dict[str | None, str] = {"mail": "by invitation", "web": "by invitation", "import": "on a score sheet"}


def terms(history: History) -> str:
    """What the host chose at the start. No rule fixes it, so only a reader can tell whether it is what was agreed."""
    created = history.created
    seats = (f"{player} (a bot)" if player in created.bots else player for player in history.players)
    setup = created.game
    fingerprint = sha256(msgspec.json.encode([setup.board, setup.deck, setup.tokens, setup.beads])).hexdigest()[:8]
    parts = [
        f"Begun {_BEGUN.get(history.entries[0].via, 'by the host')} for {listed(seats, 'and')}",
        f"{len(setup.board.map)} rows and {counted(sum(setup.deck.values()), 'card')} (set-up {fingerprint})",
        _deadline(created.deadline),
        f"hints {'on' if created.hints else 'off'}",
        f"mail: {'turns' if created.quiet else 'all'}",
        f"rules version {created.game.rules} and table version {created.table}",
    ]
    return one_line(f"{'; '.join(parts)}.")


def _deadline(seconds: int | None) -> str:
    return f"{counted(seconds // HOUR, 'hour')} a turn" if seconds else "no deadline"


def notes(history: History) -> list[str]:
    topics = (_on_the_cards, _on_the_host, _on_seats_and_deadlines, _on_time)
    return [one_line(note) for topic in topics for note in topic(history)]


def _on_the_cards(history: History) -> list[str]:
    entries, found = history.entries, []
    shuffles = [entry.event for entry in entries if isinstance(entry.event, DeckShuffled)]
    if history.created.dealt_by_hand:
        found.append("The game began on a score sheet with no seed, so those cards can never be checked.")
    if any(shuffle.chosen_by_host for shuffle in shuffles):
        found.append("The host chose the shuffle's secret, and so knew the order of the cards.")
    if len({shuffle.commitment for shuffle in shuffles}) < len(shuffles):
        found.append("One secret was used for two shuffles, so the second order was known.")
    if resumed := [str(entry.seq) for entry in entries if isinstance(entry.event, e.GameResumed)]:
        found.append(
            f"The game was taken up from a file at event {', '.join(resumed)}, with a new shuffle. "
            "Secrets sealed before then are never revealed here."
        )
    if restored := [str(entry.seq) for entry in entries if isinstance(entry.event, e.GameRestored)]:
        found.append(
            f"The game was restored from a backup at event {', '.join(restored)}, with a new shuffle. "
            "Whatever was played after that backup is not in this log, so receipts from then do not match."
        )
    return found


def _on_the_host(history: History) -> list[str]:
    entries, found = history.entries, []
    if copied := sum(entry.via == "import" and isinstance(entry.event, TurnPlayed) for entry in entries):
        found.append(f"{counted(copied, 'turn')} came from a score sheet, on the word of whoever wrote it.")
    if entered := sum(entry.by != HOST and entry.via in AT_THE_SHELL for entry in entries):
        found.append(f"The host entered {counted(entered, 'command')} for players.")
    undos = [entry.event for entry in entries if entry.by == HOST and isinstance(entry.event, e.Undone)]
    if undos:
        found.append(f"The host undid play {counted(len(undos), 'time')}.")
    if reasons := [quoted(undo.reason) for undo in undos if undo.reason]:
        found.append(f"The host's reasons: {listed(reasons, 'and', 10)}.")
    return found


def _on_seats_and_deadlines(history: History) -> list[str]:
    """Each of these lets the host choose a player's turns."""
    changes, missed = [], Counter[str]()
    for entry in history.entries:
        match entry.event:
            case e.SeatHanded(player, bot):
                changes.append(f"handed {player}'s seat to a {'bot' if bot else 'person'} (event {entry.seq})")
            case e.DeadlineSet(seconds):
                changes.append(f"set {_deadline(seconds)} (event {entry.seq})")
            case e.DeadlineMissed(player):
                missed[player] += 1
    found = [f"The host {listed(changes, 'and', 10)}."] if changes else []
    if missed:
        turns = (f"{counted(count, 'turn')} for {player}" for player, count in missed.items())
        found.append(f"A bot played {listed(turns, 'and')}, after a deadline by the host's clock.")
    return found


def _on_time(history: History) -> list[str]:
    """Honest logs have this too, after `tick --now` or when the host's clock is put right."""
    steps = [(old, new) for old, new in pairwise(history.entries) if new.at < old.at]
    if not steps:
        return []
    places = (f"at event {new.seq}, from {old.at[:20]} to {new.at[:20]}" for old, new in steps)
    return [
        f"Time runs backwards {listed(places, 'and', 5)}. The host's clock was wrong, or was set by hand, "
        "so a deadline near there may have been cut short."
    ]
