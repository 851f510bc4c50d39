"""What has happened, told to one reader.

`you` is the reader's seat. It is None for a watcher, and where several seats read the same mail.
"""

from collections.abc import Container

from msgspec import Struct

from engine import events as g
from engine.phrases import Phrase, all_of, ordinal, phrase, plural, sentences, verbatim
from engine.state import State
from pbem.log import table_events as t
from pbem.log.entries import AT_THE_SHELL, Entry
from pbem.log.lineage import ancestry, difference, undone_by
from pbem.render.deeds import deeds
from pbem.render.sentences import quoted_talk, sentence
from pbem.table.history import History
from pbem.table.undo import turn_at
from pbem.times import from_iso, when

# What one telling holds, so that it costs the same whatever has piled up.
MOST_EVENTS = 1200
MOST_TALK = 6000  # characters

_UNTOLD = (t.GameCreated, t.QuietSet, t.SecretsRevealed, t.Reminded, t.VotersReminded, g.CardDrawn, g.Effect)
_AS_IN_THE_LOG = (t.UndoVoted, t.Nudged, t.Resigned, t.SeatHanded, t.DeadlineSet, t.ClockRestarted, t.DeadlineMissed)


class Item(Struct, frozen=True):
    """A whole turn, or one event at the table."""

    entry: Entry
    text: Phrase


def last_turn(history: History, player: str) -> int:
    """The seq of the last turn in effect in which this player had a choice, or 0."""
    for entry in ancestry(history, history.seq):
        if isinstance(entry.event, g.TurnPlayed) and entry.event.player == player and entry.event.play:
            return entry.seq
    return 0


def news(history: History, after: int, you: str | None, left_out: Container[int] = ()) -> list[Item]:
    """What followed event `after`, the oldest first, but for what has since been undone."""
    entries = history.entries[max(after, history.seq - MOST_EVENTS) :]
    undone = undone_by(history) if history.last_undo > after else {}
    told, room, cut = [], MOST_TALK, len(entries) < history.seq - after
    for entry in reversed(entries):
        event = entry.event
        first_shuffle = isinstance(event, g.DeckShuffled) and entry.seq == 2
        if isinstance(event, _UNTOLD) or first_shuffle or entry.seq in undone or entry.seq in left_out:
            continue
        if isinstance(event, t.Said) and (room := room - len(event.text)) < 0:
            cut = True
        else:
            told.append(Item(entry, tell(history, entry, you)))
    if cut:
        told.append(Item(entries[0], phrase("Some earlier items are left out: `log` sends them all.")))
    return told[::-1]


def where_you_stand(game: State, you: str) -> Phrase:
    places = {player: place for place, player in game.standings()}
    to_go = game.distance_of(you)
    if places[you] > 1:
        # Translators: {place} is an ordinal with one form only, so choose a noun that suits it.
        return plural(
            "You are in {place} place, with {count} square to go.",
            "You are in {place} place, with {count} squares to go.",
            to_go,
            place=ordinal(places[you]),
        )
    if list(places.values()).count(1) > 1:
        return plural(
            "You share the lead, with {count} square to go.", "You share the lead, with {count} squares to go.", to_go
        )
    return plural("You lead, with {count} square to go.", "You lead, with {count} squares to go.", to_go)


def tell(history: History, entry: Entry, you: str | None) -> Phrase:
    """One event, or with a turn's first event, the whole turn. Empty for what is not news, such as a draw."""
    event = entry.event
    if isinstance(event, g.TurnPlayed):
        return _turn(history, entry, event.player, you)
    own = _your_own(history, entry) if you and getattr(event, "player", None) == you else None
    return own or _anybodys(history, entry, you)


def _turn(history: History, entry: Entry, player: str, you: str | None) -> Phrase:
    turn, done = history.positions[entry.seq - 1].turn, deeds(history, entry, you)
    if entry.via in AT_THE_SHELL:
        return phrase("Turn {turn}, entered by the host: {deeds}", turn=turn, deeds=done)
    missed = isinstance(history.entries[entry.seq - 2].event, t.DeadlineMissed)
    if missed or (entry.via == "bot" and not history.tables[entry.seq - 1].seats[player].bot):
        return phrase("Turn {turn}, by a bot: {deeds}", turn=turn, deeds=done)
    return phrase("Turn {turn}: {deeds}", turn=turn, deeds=done)


def _your_own(history: History, entry: Entry) -> Phrase | None:
    """None where the sentence with their name in it will do."""
    match entry.event:
        case t.Said(_, text):
            return phrase("You said: {talk}", talk=quoted_talk(text))
        case t.UndoRequested(_, to):
            return phrase("You asked to go back to turn {turn}.", turn=turn_at(history, to))
        case t.UndoVoted(_, True):
            return phrase("You agreed to the undo.")
        case t.UndoVoted(player) if _withdrew(history, entry, player):
            return phrase("You withdrew the request for an undo, so the game stands.")
        case t.UndoVoted():
            return phrase("You refused the undo, so the game stands.")
        case t.WentAway(_, until, str(start)):
            return phrase("You will be away from {start} until {end}.", start=_date(start), end=_date(until))
        case t.WentAway(_, until):
            return sentences(phrase("You are away until {end}.", end=_date(until)), _paused(history, entry))
        case t.CameBack(player) if _was_away(history, entry, player):
            return phrase("You have returned.")
        case t.CameBack():
            return phrase("You will not be away after all.")
        case t.Nudged(_, awaited):
            return phrase("You nudged {players}.", players=all_of(awaited))
        case t.AutopilotSet(_, False, None):
            return phrase("You took over from the autopilot.")
        case t.AutopilotSet(_, True, why):
            return sentences(phrase("You went on autopilot: a bot plays for now."), _cause(history, why))
        case t.Resigned():
            return phrase("You resigned, and a bot plays the seat from now on.")
        case t.SeatHanded(_, False):
            return phrase("The host handed this seat to you.")
        case t.DeadlineMissed():
            return phrase("Your time ran out, so a bot played that one turn for you.")
    return None


def _anybodys(history: History, entry: Entry, you: str | None) -> Phrase:
    match entry.event:
        case g.DeckShuffled(_, True):
            return phrase("The cards were shuffled again, with a secret that the host chose.")
        case g.DeckShuffled():
            return phrase("The cards were shuffled again.")
        case g.GameCalledOff():
            return phrase("The host called the game off.")
        case t.GameRestored():
            turn = turn_at(history, entry.seq)
            return phrase("The host had to restore this game from a backup, at turn {turn}.", turn=turn)
        case t.GameResumed():
            return phrase("The host took the game up from a file.")
        case t.Said(player, text):
            return phrase("{player} said: {talk}", player=player, talk=quoted_talk(text))
        case t.UndoRequested(player, to):
            return phrase("{player} asked to go back to turn {turn}.", player=player, turn=turn_at(history, to))
        case t.UndoLapsed():
            return phrase("The request for an undo has ended, and nothing was taken back.")
        case t.Undone() as undone:
            return _undone(history, entry.seq, undone, you)
        case t.WentAway(player, until, str(start)):
            dates = {"start": _date(start), "end": _date(until)}
            return phrase("{player} will be away from {start} until {end}.", player=player, **dates)
        case t.WentAway(player, until):
            away = phrase("{player} is away until {end}.", player=player, end=_date(until))
            return sentences(away, _paused(history, entry))
        case t.CameBack(player) if _was_away(history, entry, player):
            return phrase("{player} has returned.", player=player)
        case t.CameBack(player):
            return phrase("{player} will not be away after all.", player=player)
        case t.Nudged(player, awaited) if you in awaited:
            return phrase("{player} nudged you.", player=player)
        case t.AutopilotSet(_, False) | t.AutopilotSet(_, True, "left"):
            return sentence(history, entry)
        case t.AutopilotSet(player, True, why):
            gone = phrase("{player} went on autopilot: a bot plays for now.", player=player)
            return sentences(gone, _cause(history, why))
    return sentence(history, entry) if isinstance(entry.event, _AS_IN_THE_LOG) else verbatim("")


def _undone(history: History, seq: int, undo: t.Undone, you: str | None) -> Phrase:
    turn = turn_at(history, undo.to)
    if undo.asked_by is None:
        done = phrase("The host took the game back to turn {turn}.", turn=turn)
    elif undo.asked_by == you:
        done = phrase("At your request, the game went back to turn {turn}.", turn=turn)
    else:
        done = phrase("At {player}'s request, the game went back to turn {turn}.", player=undo.asked_by, turn=turn)
    restored = sum(isinstance(entry.event, g.TurnPlayed) for entry in difference(history, seq - 1, undo.to)[1])
    return sentences(
        done,
        plural("That restored {count} turn.", "That restored {count} turns.", restored) if restored else "",
        phrase("Reason: {talk}", talk=quoted_talk(undo.reason)) if undo.reason else "",
    )


def _date(moment: str) -> Phrase:
    return when(from_iso(moment))


def _withdrew(history: History, vote: Entry, player: str) -> bool:
    request = history.tables[vote.seq - 2].request
    return request is not None and request.player == player


def _was_away(history: History, entry: Entry, player: str) -> bool:
    return history.tables[entry.seq - 2].seats[player].away(history.time_of(entry.seq))


def _paused(history: History, entry: Entry) -> str:
    return phrase("The clock is paused.") if history.tables[entry.seq - 1].deadline else ""


def _cause(history: History, why: str) -> str:
    if why != "missed":
        return ""
    misses = history.table.rules.misses_before_autopilot
    return plural("That is after {count} missed turn.", "That is after {count} missed turns in a row.", misses)
