"""What a log shows that breaks no rule, and that players should know of."""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise

import msgspec

from engine.errors import quoted
from engine.events import DeckShuffled, TurnPlayed
from engine.phrases import Phrase, all_of, joined, phrase, plural, sentences
from pbem.log import table_events as e
from pbem.log.entries import AT_THE_SHELL, HOST
from pbem.table.history import History
from pbem.text import harmless
from pbem.times import HOUR


def terms(history: History) -> Phrase:
    """What the host chose at the start. No rule fixes it, so only a reader can tell whether it is what was agreed."""
    created = history.created
    setup = created.game
    fingerprint = sha256(msgspec.json.encode([setup.board, setup.deck, setup.tokens, setup.beads])).hexdigest()[:8]
    parts = [
        _begun(history),
        plural(
            "{rows} rows and {count} card (set-up {hash})",
            "{rows} rows and {count} cards (set-up {hash})",
            sum(setup.deck.values()),
            rows=len(setup.board.map),
            hash=fingerprint,
        ),
        _deadline(created.deadline),
        phrase("hints on") if created.hints else phrase("hints off"),
        # Translators: this and "mail: all" say whether players are mailed only on their own turns, or on all.
        phrase("mail: turns") if created.quiet else phrase("mail: all"),
        phrase("rules version {rules} and table version {table}", rules=setup.rules, table=created.table),
    ]
    return harmless(joined([joined(parts, "; "), "."], ""))


def _begun(history: History) -> Phrase:
    bots = history.created.bots
    players = all_of(phrase("{player} (a bot)", player=p) if p in bots else p for p in history.players)
    match history.entries[0].via:
        case "mail" | "web":
            return phrase("Begun by invitation for {players}", players=players)
        case "import":
            return phrase("Begun on a score sheet for {players}", players=players)
    return phrase("Begun by the host for {players}", players=players)


def _deadline(seconds: int | None) -> Phrase:
    return plural("{count} hour a turn", "{count} hours a turn", seconds // HOUR) if seconds else phrase("no deadline")


def notes(history: History) -> list[Phrase]:
    topics = (_on_the_cards, _on_the_host, _on_seats_and_deadlines, _on_time)
    return [harmless(note) for topic in topics for note in topic(history)]


def _on_the_cards(history: History) -> Iterator[Phrase]:
    entries = history.entries
    shuffles = [entry.event for entry in entries if isinstance(entry.event, DeckShuffled)]
    if history.created.dealt_by_hand:
        yield phrase("The game began on a score sheet with no seed, so those cards can never be checked.")
    if any(shuffle.chosen_by_host for shuffle in shuffles):
        yield phrase("The host chose the shuffle's secret, and so knew the order of the cards.")
    if len({shuffle.commitment for shuffle in shuffles}) < len(shuffles):
        yield phrase("One secret was used for two shuffles, so the second order was known.")
    if resumed := [str(entry.seq) for entry in entries if isinstance(entry.event, e.GameResumed)]:
        yield phrase(
            "The game was taken up from a file at event {events}, with a new shuffle. "
            "Secrets sealed before then are never revealed here.",
            events=", ".join(resumed),
        )
    if restored := [str(entry.seq) for entry in entries if isinstance(entry.event, e.GameRestored)]:
        yield phrase(
            "The game was restored from a backup at event {events}, with a new shuffle. "
            "Whatever was played after that backup is not in this log, so receipts from then do not match.",
            events=", ".join(restored),
        )


def _on_the_host(history: History) -> Iterator[Phrase]:
    entries = history.entries
    if copied := sum(entry.via == "import" and isinstance(entry.event, TurnPlayed) for entry in entries):
        yield plural(
            "{count} turn came from a score sheet, on the word of whoever wrote it.",
            "{count} turns came from a score sheet, on the word of whoever wrote it.",
            copied,
        )
    if entered := sum(entry.by != HOST and entry.via in AT_THE_SHELL for entry in entries):
        yield plural(
            "The host entered {count} command for players.", "The host entered {count} commands for players.", entered
        )
    undos = [entry.event for entry in entries if entry.by == HOST and isinstance(entry.event, e.Undone)]
    if undos:
        yield plural("The host undid play {count} time.", "The host undid play {count} times.", len(undos))
    if reasons := [quoted(undo.reason) for undo in undos if undo.reason]:
        yield phrase("The host's reasons: {reasons}.", reasons=all_of(reasons, 10))


def _on_seats_and_deadlines(history: History) -> Iterator[Phrase]:
    """Each of these lets the host choose a player's turns."""
    changes, missed = [], Counter[str]()
    for entry in history.entries:
        match entry.event:
            case e.SeatHanded() | e.DeadlineSet():
                changes.append(_change(entry.event, entry.seq))
            case e.DeadlineMissed(player):
                missed[player] += 1
    if changes:
        yield _first_of(changes, 10)
    if missed:
        turns = (
            plural("{count} turn for {player}", "{count} turns for {player}", n, player=p) for p, n in missed.items()
        )
        # Translators: {turns} is a list of "2 turns for ann".
        yield phrase("A bot played {turns}, after a deadline by the host's clock.", turns=all_of(turns))


def _change(change: e.SeatHanded | e.DeadlineSet, event: int) -> Phrase:
    if isinstance(change, e.SeatHanded):
        if change.bot:
            return phrase(
                "The host handed {player}'s seat to a bot (event {event}).", player=change.player, event=event
            )
        return phrase("The host handed {player}'s seat to a person (event {event}).", player=change.player, event=event)
    if not change.seconds:
        return phrase("The host set no deadline (event {event}).", event=event)
    return plural(
        "The host set {count} hour a turn (event {event}).",
        "The host set {count} hours a turn (event {event}).",
        change.seconds // HOUR,
        event=event,
    )


def _first_of(findings: list[Phrase], limit: int) -> Phrase:
    rest = len(findings) - limit
    more = plural("The log has {count} more of these.", "The log has {count} more of these.", rest) if rest > 0 else ""
    return sentences(*findings[:limit], more)


def _on_time(history: History) -> Iterator[Phrase]:
    """Honest logs have this too, after `tick --now` or when the host's clock is put right."""
    places = [
        phrase(
            "Time runs backwards at event {event}, from {old} to {new}.",
            event=new.seq,
            old=old.at[:20],
            new=new.at[:20],
        )
        for old, new in pairwise(history.entries)
        if new.at < old.at
    ]
    if places:
        why = phrase(
            "The host's clock was wrong, or was set by hand, so a deadline near there may have been cut short."
        )
        yield sentences(_first_of(places, 5), why)
