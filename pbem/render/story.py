"""The log in words."""

from collections.abc import Iterable, Iterator, Sequence

from engine import events as g
from engine.errors import counted, listed
from pbem.log.entries import HOST, Entry
from pbem.log.history import History
from pbem.log.lineage import ancestry, difference, in_effect, undone_by
from pbem.table import events as t
from pbem.table.clock import MISSES_BEFORE_AUTOPILOT
from pbem.text import one_line, wrap
from pbem.times import friendly, from_iso, span

_CHANNELS = {
    "mail": "by mail",
    "cli": "entered by the host on the command line",
    "api": "entered by the host through a program",
    "bot": "by a bot",
    "clock": "by a bot, at the deadline",
    "import": "from a score sheet",
}
_HOST_CHANNELS = {"cli": "on the command line", "api": "through a program", "import": "from a file"}
_MOVES = {
    "move": "moved from {} to {}",
    "ramp": "took the ramp from {} to {}",
    "hinder": "was hindered from {} to {}",
    "back": "went back from {} to {}",
}


def sentence(history: History, entry: Entry) -> str:
    event = entry.event
    return one_line(_game_sentence(event) if isinstance(event, g.GameEvent) else _table_sentence(history, entry, event))


def _game_sentence(event: g.GameEvent) -> str:
    match event:
        case g.DeckShuffled(commitment, chosen):
            secret = "a secret that the host chose" if chosen else "a random secret"
            return f"The deck was shuffled under {secret}, sealed as {commitment[:12]}."
        case g.CardDrawn(player, card):
            return f'{player} drew "{card}".'
        case g.TurnPlayed(player, card, play):
            return f"{player} played `{play}`." if play else f'{player} had no choice to make with "{card}".'
        case g.TokenMoved():
            words = f"{event.player} {_MOVES[event.why].format(event.origin, event.to)}{_bead(event.bead)}."
            bumps = (f" {b.player} was bumped from {b.origin} to {b.to}{_bead(b.bead)}." for b in event.bumps)
            return words + "".join(bumps)
        case g.TokensSwitched(player, other, origin, to):
            return f"{player} switched with {other}: {player} is on {to}, and {other} on {origin}."
        case g.BeadPlaced(player, square):
            return f"{player} put a bead on {square}."
        case g.GameWon(player):
            return f"{player} got the last seat on the plane, and won."
        case g.GameCalledOff():
            return "The host called the game off."


def _bead(removed: bool) -> str:
    return ", clearing its bead" if removed else ""


def _table_sentence(history: History, entry: Entry, event: t.TableEvent) -> str:
    match event:
        case t.GameCreated():
            names = (f"{p} (a bot)" if p in event.bots else p for p in event.game.players)
            deadline = f", with {span(event.deadline)} for each turn" if event.deadline else ""
            return f"The game began for {listed(names, 'and')}{deadline}."
        case t.GameResumed():
            return "The host took the game up from a file."
        case t.SecretsRevealed(secrets):
            return f"The shuffle's secret{'s were' if len(secrets) > 1 else ' was'} revealed: {', '.join(secrets)}"
        case t.Said(player, text):
            return f'{player} said: "{text}"'
        case t.UndoRequested(player, to):
            return f"{player} asked to return to event {to}, {_changes(history, entry.seq, to)}."
        case t.UndoVoted(player, agree):
            return f"{player} agreed to the undo." if agree else f"{player} refused the undo, so the game stands."
        case t.UndoLapsed():
            return "The undo request lapsed."
        case t.Undone(to, asked_by, _, reason):
            who = f"At {asked_by}'s request, the table" if asked_by else "The host"
            why = f' Reason: "{reason}"' if reason else ""
            return f"{who} returned the game to event {to}, {_changes(history, entry.seq - 1, to)}.{why}"
        case t.WentAway(player, until):
            return f"{player} is away until {friendly(from_iso(until))}, and their clock is paused."
        case t.CameBack(player):
            return f"{player} has returned."
        case t.AutopilotSet(player, on, why):
            cause = f", after {MISSES_BEFORE_AUTOPILOT} missed turns in a row" if why == "missed" else ""
            return f"{player} went on autopilot{cause}." if on else f"{player} took over from the autopilot."
        case t.Resigned(player):
            return f"{player} resigned, and a bot plays the seat from now on."
        case t.QuietSet(player, on):
            return f"{player} will be mailed {'only when needed' if on else 'after every turn again'}."
        case t.SeatHanded(player, bot):
            return f"The host handed {player}'s seat to {'a bot' if bot else 'a person'}."
        case t.DeadlineSet(seconds):
            return f"The host set a deadline of {span(seconds)} a turn." if seconds else "The host lifted the deadline."
        case t.Reminded(player):
            return f"{player} was reminded of their turn."
        case t.DeadlineMissed(player):
            return f"{player} missed the deadline, so a bot played that turn."


def _turns_in(entries: Sequence[Entry]) -> list[g.TurnPlayed]:
    return [entry.event for entry in entries if isinstance(entry.event, g.TurnPlayed)]


def _changes(history: History, before: int, to: int) -> str:
    lost, gained = (len(_turns_in(entries)) for entries in difference(history, before, min(max(to, 1), before)))
    changes = [f"taking back {counted(lost, 'turn')}"] * (lost > 0 or not gained)
    return " and ".join(changes + [f"restoring {counted(gained, 'turn')}"] * (gained > 0))


def undo_details(history: History, entry: Entry) -> list[str]:
    """For an undo or an open request: what it takes back, and which coming cards the table has already seen."""
    assert isinstance(entry.event, t.Undone | t.UndoRequested)
    before, to, done = entry.seq - 1, entry.event.to, isinstance(entry.event, t.Undone)
    target, table = history.games[to - 1], history.tables[entry.seq - 1]
    reshuffled = table.owes_shuffle or target.shuffle is None or target.shuffle.commitment not in table.sealed
    turns = _turns_in(difference(history, before, to)[0])
    seen = {
        game.turn: entry.event.card
        for entry, game in zip(history.entries[:before], history.games, strict=False)
        if isinstance(entry.event, g.CardDrawn) and game.shuffle == target.shuffle and game.turn > target.turn
    }
    details = []
    if turns:
        plays = (f"{turn.player}'s " + (f"`{turn.play}`" if turn.play else f'"{turn.card}"') for turn in turns)
        details.append(f"{'Taken' if done else 'It would take'} back: {listed(plays, 'and', 30)}.")
    if seen:
        cards = listed((f'"{card}"' for _, card in sorted(seen.items())), "and", 60)
        order = "A new shuffle orders the undrawn cards" if reshuffled else "They will come again in that order"
        details.append(f"Cards that have been seen: {cards}. {order}.")
    elif not target.over:
        details.append(f"No later card has been seen.{' A new shuffle orders the undrawn cards.' * reshuffled}")
    if done and history.games[before - 1].over and not target.over:
        people = any(seat.person for seat in table.seats.values())
        details.append("The game is open again." if people else "Bots hold every seat, so they play it out again.")
    return details


def channel(entry: Entry) -> str:
    return (_HOST_CHANNELS if entry.by == HOST else _CHANNELS).get(entry.via or "", "")


def paragraphs(history: History, after: int, brief: bool = False) -> list[str]:
    """What happened after event `after`, without what has since been undone. `brief` leaves out the formalities."""
    entries = history.entries[after:]
    undone = undone_by(history) if any(isinstance(entry.event, t.Undone) for entry in entries) else {}
    dull = (t.GameCreated, g.DeckShuffled) if brief else (t.QuietSet, t.SecretsRevealed)
    return _tell(history, (e for e in entries if e.seq not in undone and not isinstance(e.event, dull)), brief)


def turns_told(history: History) -> list[str]:
    """A paragraph for each turn in effect."""
    return _tell(history, (e for e in in_effect(history) if isinstance(e.event, g.TurnPlayed | g.Effect)), brief=True)


def _tell(history: History, entries: Iterable[Entry], brief: bool) -> list[str]:
    told: list[str] = []
    for entry in entries:
        event = entry.event
        if isinstance(event, g.TurnPlayed):
            how = (
                ""
                if brief
                else {"cli": ", entered by the host", "api": ", entered by the host", "bot": ", by a bot"}.get(
                    entry.via or "", ""
                )
            )
            opening = f'Turn {history.games[entry.seq - 1].turn}, "{event.card}"{how}:'
            if not any(
                isinstance(following.event, g.Effect) for following in history.entries[entry.seq : entry.seq + 1]
            ):
                opening += f" {event.player} {'stayed put' if event.play else 'drew it, and nothing happened'}."
            told.append(one_line(opening))
        elif isinstance(event, g.Effect) and told:
            told[-1] += " " + sentence(history, entry)
        elif not isinstance(event, g.CardDrawn | t.Reminded):
            told.append(sentence(history, entry))
    return told


def before_turns(history: History, count: int, player: str | None = None) -> int:
    """The seq just before the last `count` turns in effect, of one player or of anybody."""
    for entry in ancestry(history, history.seq):
        if isinstance(entry.event, g.TurnPlayed) and player in (None, entry.event.player):
            count -= 1
            if not count:
                return entry.seq - 1
    return 0


def numbered(history: History, count: int) -> list[str]:
    """The last `count` events, a sentence each."""
    undone = undone_by(history)
    return [f"Event {e.seq}{' (undone)' * (e.seq in undone)}: {sentence(history, e)}" for e in history.entries[-count:]]


def log_lines(history: History, columns: int = 80) -> Iterator[str]:
    """A heading for each command with who, when and how, then its events by number."""
    undone = undone_by(history)
    marked = None
    for entry in history.entries:
        undo = undone.get(entry.seq)
        if entry.via:
            when = f"{friendly(from_iso(entry.at))}, " if not entry.at.startswith("1970") else ""
            who = "the clock" if entry.by == HOST and entry.via == "clock" else entry.by
            yield ""
            yield from wrap(one_line(f"{when}{who}, {channel(entry)}".rstrip(", ")), columns, "  ")
        if undo and undo != marked:
            event = history.entries[undo - 1].event
            assert isinstance(event, t.Undone)
            why = f': "{event.reason}"' if event.reason else ""
            who = f"at {event.asked_by}'s request" if event.asked_by else "by the host"
            yield from wrap(f"      x {one_line(f'Undone {who} at event {undo}{why}')}", columns, "      x ")
        marked = undo if isinstance(entry.event, g.GameEvent) else marked
        margin = "x" if undo else " "
        yield from wrap(f"{entry.seq:>5} {margin} {sentence(history, entry)}", columns, f"      {margin} ")
