"""Each event as a sentence."""

from collections.abc import Sequence

from engine import events as g
from engine.cards import card_named
from engine.errors import BadSetup
from engine.phrases import Phrase, all_of, phrase, plural, sentences, verbatim
from pbem import times
from pbem.log import table_events as t
from pbem.log.entries import HOST, Entry
from pbem.log.lineage import difference
from pbem.table.history import History
from pbem.table.undo import turn_at
from pbem.text import harmless, one_line

_CHANNELS = {
    # Translators: this and the like say how a command reached the game.
    "mail": phrase("by mail"),
    "web": phrase("on the page"),
    "cli": phrase("entered by the host on the command line"),
    "api": phrase("entered by the host through a program"),
    "bot": phrase("by a bot"),
    "clock": phrase("by a bot, at the deadline"),
    "import": phrase("from a score sheet"),
}
_HOST_CHANNELS = {
    "cli": phrase("on the command line"),
    "api": phrase("through a program"),
    "import": phrase("from a file"),
}


def sentence(history: History, entry: Entry) -> Phrase:
    event = entry.event
    return harmless(_game_sentence(event) if isinstance(event, g.GameEvent) else _table_sentence(history, entry, event))


def _game_sentence(event: g.GameEvent) -> Phrase:
    match event:
        case g.DeckShuffled(commitment, True):
            return phrase(
                "The deck was shuffled under a secret that the host chose, sealed as {seal}.", seal=commitment[:12]
            )
        case g.DeckShuffled(commitment):
            return phrase("The deck was shuffled under a random secret, sealed as {seal}.", seal=commitment[:12])
        case g.CardDrawn(player, card):
            return phrase('{player} drew "{card}".', player=player, card=card_title(card))
        case g.TurnPlayed(player, _, str(play)):
            return phrase("{player} played `{turn}`.", player=player, turn=play)
        case g.TurnPlayed(player, card):
            return phrase('{player} had no choice to make with "{card}".', player=player, card=card_title(card))
        case g.TokenMoved():
            return sentences(_landing(event), *map(_bump, event.bumps))
        case g.TokensSwitched(player, other, origin, to):
            return phrase(
                "{player} switched with {other}: {player} is on {to}, and {other} on {origin}.",
                player=player,
                other=other,
                to=to,
                origin=origin,
            )
        case g.BeadPlaced(player, square):
            return phrase("{player} put a bead on {square}.", player=player, square=square)
        case g.GameWon(player):
            return phrase("{player} got the last seat on the plane, and won.", player=player)
        case g.GameCalledOff():
            return phrase("The host called the game off.")


def quoted_talk(text: str) -> Phrase:
    """The quotation marks are the same in every language, since a mail knows people's words by them."""
    return verbatim(f'"{one_line(text)}"')


def card_title(card: str) -> str:
    try:
        return card_named(card).title
    except BadSetup:  # a damaged log may name any
        return card


def _landing(event: g.TokenMoved) -> Phrase:
    fields = {"player": event.player, "origin": event.origin, "to": event.to}
    match event.why:
        case "move" if event.bead:
            return phrase("{player} moved from {origin} to {to}, clearing its bead.", **fields)
        case "move":
            return phrase("{player} moved from {origin} to {to}.", **fields)
        case "ramp" if event.bead:
            return phrase("{player} took the ramp from {origin} to {to}, clearing its bead.", **fields)
        case "ramp":
            return phrase("{player} took the ramp from {origin} to {to}.", **fields)
        case "hinder" if event.bead:
            return phrase("{player} was hindered from {origin} to {to}, clearing its bead.", **fields)
        case "hinder":
            return phrase("{player} was hindered from {origin} to {to}.", **fields)
        case "back" if event.bead:
            return phrase("{player} went back from {origin} to {to}, clearing its bead.", **fields)
        case "back":
            return phrase("{player} went back from {origin} to {to}.", **fields)


def _bump(bump: g.Bump) -> Phrase:
    fields = {"player": bump.player, "origin": bump.origin, "to": bump.to}
    if bump.bead:
        return phrase("{player} was bumped from {origin} to {to}, clearing its bead.", **fields)
    return phrase("{player} was bumped from {origin} to {to}.", **fields)


def _table_sentence(history: History, entry: Entry, event: t.TableEvent) -> Phrase:
    match event:
        case t.GameCreated():
            players = all_of(phrase("{player} (a bot)", player=p) if p in event.bots else p for p in event.game.players)
            if not event.deadline:
                return phrase("The game began for {players}.", players=players)
            time = times.span(event.deadline)
            return phrase("The game began for {players}, with {time} for each turn.", players=players, time=time)
        case t.GameResumed():
            return phrase("The host took the game up from a file.")
        case t.GameRestored():
            return phrase(
                "The host restored the game from a backup. Anything played after that backup is lost, "
                "and the clock starts again."
            )
        case t.SecretsRevealed(secrets):
            return plural(
                "The shuffle's secret was revealed: {secrets}",
                "The shuffle's secrets were revealed: {secrets}",
                len(secrets),
                secrets=", ".join(secrets),
            )
        case t.Said(player, text):
            return phrase("{player} said: {talk}", player=player, talk=quoted_talk(text))
        case t.UndoRequested(player, to):
            what = changes(history, entry.seq, to)
            asked = phrase(
                "{player} asked to return to event {event}, {changes}.", player=player, event=to, changes=what
            )
            return sentences(asked, whereabouts(history, to))
        case t.UndoVoted(player, True):
            return phrase("{player} agreed to the undo.", player=player)
        case t.UndoVoted(player):
            if (request := history.tables[entry.seq - 2].request) and request.player == player:
                return phrase("{player} withdrew the request for an undo, so the game stands.", player=player)
            return phrase("{player} refused the undo, so the game stands.", player=player)
        case t.UndoLapsed():
            return phrase("The undo request lapsed.")
        case t.Undone():
            return _undone(history, entry.seq, event)
        case t.WentAway(player, until, str(start)):
            return phrase(
                "{player} will be away from {start} until {end}.", player=player, start=_at(start), end=_at(until)
            )
        case t.WentAway(player, until):
            return phrase("{player} is away until {end}, and their clock is paused.", player=player, end=_at(until))
        case t.CameBack(player):
            return phrase("{player} has returned.", player=player)
        case t.AutopilotSet():
            return _autopilot(history, event)
        case t.Resigned(player):
            return phrase("{player} resigned, and a bot plays the seat from now on.", player=player)
        case t.QuietSet(player, True):
            return phrase("{player} will be mailed only when needed.", player=player)
        case t.QuietSet(player):
            return phrase("{player} will be mailed after every turn again.", player=player)
        case t.SeatHanded(player, True):
            return phrase("The host handed {player}'s seat to a bot.", player=player)
        case t.SeatHanded(player):
            return phrase("The host handed {player}'s seat to a person.", player=player)
        case t.DeadlineSet(seconds) if seconds:
            return phrase("The host set a deadline of {time} a turn.", time=times.span(seconds))
        case t.DeadlineSet():
            return phrase("The host lifted the deadline.")
        case t.Reminded(player):
            return phrase("{player} was reminded of their turn.", player=player)
        case t.VotersReminded(voters):
            return phrase("A reminder to vote went to {players}.", players=all_of(voters))
        case t.Nudged(player, awaited):
            return phrase("{player} nudged {players}.", player=player, players=all_of(awaited))
        case t.ClockRestarted(player):
            return phrase(
                "The clock had been set by a wrong date, so it was started again for {player}.", player=player
            )
        case t.DeadlineMissed(player):
            return phrase("{player} missed the deadline, so a bot played that turn.", player=player)


def _undone(history: History, seq: int, event: t.Undone) -> Phrase:
    to, what = event.to, changes(history, seq - 1, event.to)
    if event.asked_by:
        done = phrase(
            "At {player}'s request, the table returned the game to event {event}, {changes}.",
            player=event.asked_by,
            event=to,
            changes=what,
        )
    else:
        done = phrase("The host returned the game to event {event}, {changes}.", event=to, changes=what)
    return sentences(
        done, event.reason and phrase("Reason: {talk}", talk=quoted_talk(event.reason)), whereabouts(history, to)
    )


def _autopilot(history: History, event: t.AutopilotSet) -> Phrase:
    if not event.on and event.why == "left":
        return phrase("The game waits for {player}, since no other person is left in it.", player=event.player)
    if not event.on:
        return phrase("{player} took over from the autopilot.", player=event.player)
    if event.why == "missed":
        return plural(
            "{player} went on autopilot, after {count} missed turn in a row.",
            "{player} went on autopilot, after {count} missed turns in a row.",
            history.table.rules.misses_before_autopilot,
            player=event.player,
        )
    if event.why == "left":
        return phrase("{player} went on autopilot, having asked for no more mail.", player=event.player)
    return phrase("{player} went on autopilot.", player=event.player)


def turns_in(entries: Sequence[Entry]) -> list[g.TurnPlayed]:
    return [entry.event for entry in entries if isinstance(entry.event, g.TurnPlayed)]


def whereabouts(history: History, seq: int) -> Phrase:
    """Where an undo to this event leads, in players' terms, to follow a sentence that names the event."""
    turn = _turn_led_to(history, seq)
    return phrase("That event is at the end.") if turn is None else phrase("That event is at turn {turn}.", turn=turn)


def _turn_led_to(history: History, seq: int) -> int | None:
    seq = min(max(seq, 1), history.seq)  # a damaged log may name any
    return None if history.positions[seq - 1].over else turn_at(history, seq)


def changes(history: History, before: int, to: int) -> Phrase:
    lost, gained = (len(turns_in(entries)) for entries in difference(history, before, min(max(to, 1), before)))
    # Translators: this and "restoring" are the {changes} of an undo, and follow a comma.
    taking = plural("taking back {count} turn", "taking back {count} turns", lost)
    restoring = plural("restoring {count} turn", "restoring {count} turns", gained)
    return all_of([taking, restoring]) if lost and gained else restoring if gained else taking


def _at(time: str) -> Phrase:
    return times.when(times.from_iso(time))


def when(entry: Entry) -> Phrase:
    """Empty for a score sheet that is only read, whose events all stand at time zero."""
    return Phrase("") if entry.at.startswith("1970") else _at(entry.at)


def channel(entry: Entry) -> Phrase:
    return (_HOST_CHANNELS if entry.by == HOST else _CHANNELS).get(entry.via or "", Phrase(""))
