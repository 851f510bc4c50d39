"""Stretches of the log in words: the latest turns, what an undo takes back, and the whole story."""

from collections.abc import Iterable, Iterator

from engine import events as g
from engine.phrases import Phrase, all_of, phrase, sentences, verbatim
from engine.state import State
from pbem.log import table_events as t
from pbem.log.entries import HOST, Entry
from pbem.log.lineage import ancestry, difference, in_effect, undone_by
from pbem.render.sentences import card_title, channel, sentence, when
from pbem.table.history import History
from pbem.text import one_line, wrap


def undo_details(history: History, entry: Entry, reader: str | None = None) -> list[Phrase]:
    """For an undo or an open request: what it takes back, and which coming cards the table has already seen."""
    assert isinstance(entry.event, t.Undone | t.UndoRequested)
    before, to, done = entry.seq - 1, entry.event.to, isinstance(entry.event, t.Undone)
    target, table = history.positions[to - 1], history.tables[entry.seq - 1]
    details = []
    lost = (each.event for each in difference(history, before, to)[0])
    if turns := [_whose_turn(turn, reader) for turn in lost if isinstance(turn, g.TurnPlayed)]:
        plays = all_of(turns, 30)
        details.append(
            phrase("Taken back: {turns}.", turns=plays) if done else phrase("It would take back: {turns}.", turns=plays)
        )
    reshuffled = table.owes_shuffle or target.shuffle is None or target.shuffle.commitment not in table.sealed
    new_order = phrase("A new shuffle orders the undrawn cards.") if reshuffled else ""
    if seen := _cards_seen(history, before, target):
        cards = phrase("Cards that have been seen: {cards}.", cards=all_of(seen, 60))
        details.append(sentences(cards, new_order or phrase("They will come again in that order.")))
    elif not target.over:
        details.append(sentences(phrase("No later card has been seen."), new_order))
    if done and history.positions[before - 1].over and not target.over:
        if table.has_person:
            details.append(phrase("The game is open again."))
        else:
            details.append(phrase("Bots hold every seat, so they play it out again."))
    return details


def _whose_turn(turn: g.TurnPlayed, reader: str | None) -> Phrase:
    play = verbatim(f"`{turn.play}`") if turn.play else phrase('"{words}"', words=card_title(turn.card))
    if turn.player == reader:
        # Translators: this and "{player}'s {turn}" are items of a list. {turn} is a turn's notation, or a card's name.
        return phrase("your {turn}", turn=play)
    return phrase("{player}'s {turn}", player=turn.player, turn=play)


def _cards_seen(history: History, before: int, target: State) -> list[Phrase]:
    """Those that follow `target` in its shuffle, whether their draws were undone or not."""
    seen = {}
    for seq in sorted(set(history.tips[:before]) - {0}):
        event, game = history.entries[seq - 1].event, history.positions[seq - 1]
        if isinstance(event, g.CardDrawn) and game.shuffle == target.shuffle and game.turn > target.turn:
            seen[game.turn] = event.card
    return [phrase('"{words}"', words=card_title(card)) for _, card in sorted(seen.items())]


def paragraphs(history: History, after: int) -> list[Phrase]:
    """What happened after event `after`, for a terminal: without the formalities, or what has since been undone."""
    entries = history.entries[after:]
    undone = undone_by(history) if any(isinstance(entry.event, t.Undone) for entry in entries) else {}
    dull = (t.GameCreated, g.DeckShuffled)
    return _tell(history, (e for e in entries if e.seq not in undone and not isinstance(e.event, dull)))


def turns_told(history: History) -> list[Phrase]:
    """A paragraph for each turn in effect."""
    return _tell(history, (e for e in in_effect(history) if isinstance(e.event, g.TurnPlayed | g.Effect)))


def _tell(history: History, entries: Iterable[Entry]) -> list[Phrase]:
    told: list[list[Phrase]] = []
    for entry in entries:
        event = entry.event
        if isinstance(event, g.TurnPlayed):
            turn = history.positions[entry.seq - 1].turn
            told.append([phrase('Turn {turn}, "{card}":', turn=turn, card=card_title(event.card))])
            if not history.effect_follows(entry.seq):
                told[-1].append(_no_effect(event))
        elif isinstance(event, g.Effect) and told:
            told[-1].append(sentence(history, entry))
        elif not isinstance(event, g.CardDrawn | t.Reminded):
            told.append([sentence(history, entry)])
    return [sentences(*paragraph) for paragraph in told]


def _no_effect(turn: g.TurnPlayed) -> Phrase:
    if turn.play:
        return phrase("{player} stayed put.", player=turn.player)
    return phrase("{player} drew it, and nothing happened.", player=turn.player)


def before_turns(history: History, count: int, player: str | None = None) -> int:
    """The seq just before the last `count` turns in effect: anybody's, or those in which one player had a choice."""
    for entry in ancestry(history, history.seq):
        if isinstance(entry.event, g.TurnPlayed) and (
            player is None or (entry.event.player == player and entry.event.play)
        ):
            count -= 1
            if not count:
                return entry.seq - 1
    return 0


def numbered(history: History, count: int) -> list[Phrase]:
    """The last `count` events, a sentence each."""
    undone = undone_by(history)
    return [
        phrase("Event {event} (undone): {sentence}", event=entry.seq, sentence=sentence(history, entry))
        if entry.seq in undone
        else phrase("Event {event}: {sentence}", event=entry.seq, sentence=sentence(history, entry))
        for entry in history.entries[-count:]
    ]


def log_lines(history: History, columns: int = 80) -> Iterator[str]:
    """A heading for each command with who, when and how, then its events by number."""
    undone = undone_by(history)
    marked = None
    for entry in history.entries:
        undo = undone.get(entry.seq)
        if entry.via:
            who = "the clock" if entry.by == HOST and entry.via == "clock" else entry.by
            yield ""
            turn = f"turn {history.positions[entry.seq - 1].turn}" if isinstance(entry.event, g.TurnPlayed) else ""
            yield from wrap(one_line(", ".join(filter(None, [when(entry), who, channel(entry), turn]))), columns, "  ")
        if undo and undo != marked:
            event = history.entries[undo - 1].event
            assert isinstance(event, t.Undone)
            why = f': "{event.reason}"' if event.reason else ""
            who = f"at {event.asked_by}'s request" if event.asked_by else "by the host"
            yield from wrap(f"      x {one_line(f'Undone {who} at event {undo}{why}')}", columns, "      x ")
        marked = undo if isinstance(entry.event, g.GameEvent) else marked
        margin = "x" if undo else " "
        yield from wrap(f"{entry.seq:>5} {margin} {sentence(history, entry)}", columns, f"      {margin} ")
