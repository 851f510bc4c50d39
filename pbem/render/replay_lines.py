"""A log as the replay shows it: a line for each turn with its effects, and for each thing said or done at the table."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from engine.cards import card_named
from engine.events import CardDrawn, DeckShuffled, Effect, TurnPlayed
from engine.phrases import Phrase, phrase
from engine.state import State
from pbem.i18n.voice import Voice
from pbem.log import table_events as t
from pbem.log.entries import Entry
from pbem.render import drawing, news, sentences
from pbem.render.deeds import deeds
from pbem.table.history import History

Kind = Literal["start", "turn", "talk", "undo", "note", "formality"]

_KINDS: dict[type, Kind] = {
    t.GameCreated: "start",
    TurnPlayed: "turn",
    t.Said: "talk",
    t.Undone: "undo",
    **dict.fromkeys((DeckShuffled, t.SecretsRevealed, t.Reminded, t.VotersReminded, t.QuietSet), "formality"),
}
# An undo leaves everything else in force, such as an absence.
_UNDONE = ("turn", "talk")


class Line(msgspec.Struct):
    seq: int
    turn: int
    kind: Kind
    title: str  # with the field {turn} left in it, so that lines can share it
    finished: bool  # that turn has been played
    undone: bool  # a turn that was taken back, or talk from a stretch that was
    seat: int | None
    card: str | None
    how: str
    position: dict[str, list[str]] | None  # at the start and after an undo; `steps` lead to all the others
    told: list[str]
    steps: list[drawing.Step]


def lines(history: History, voice: Voice) -> list[Line]:
    standing = set(_main_line(history))
    return [_line(history, entry, effects, entry.seq in standing, voice) for entry, effects in _grouped(history)]


def _main_line(history: History) -> Iterator[int]:
    """The seq of every event, talk included, outside the stretches that undos jump over."""
    seq = history.seq
    while seq:
        yield seq
        event = history.entries[seq - 1].event
        seq = event.to if isinstance(event, t.Undone) else seq - 1


def _grouped(history: History) -> Iterator[tuple[Entry, list[Entry]]]:
    opening, effects = history.entries[0], list[Entry]()
    for entry in history.entries[1:]:
        if isinstance(entry.event, Effect):
            effects.append(entry)
        elif not isinstance(entry.event, CardDrawn):
            yield opening, effects
            opening, effects = entry, []
    yield opening, effects


def _line(history: History, entry: Entry, effects: list[Entry], stands: bool, voice: Voice) -> Line:
    event, game = entry.event, history.positions[entry.seq - 1]
    kind = _KINDS.get(type(event), "note")
    finished = game.card is None and game.turn > 0
    undone = not stands and kind in _UNDONE
    if kind == "turn" and not effects:
        told = [voice(deeds(history, entry, None))]
    elif kind == "undo":
        told = [voice(news.tell(history, entry, None))]
    else:
        told = [voice(sentences.sentence(history, told_of)) for told_of in effects or [entry]]
    return Line(
        seq=entry.seq,
        turn=max(game.turn, 1),
        kind=kind,
        title=voice(_title(kind, game, undone)),
        finished=finished,
        undone=undone,
        seat=history.players.index(event.player) if isinstance(event, TurnPlayed | t.Said) else None,
        card=voice(card_named(event.card).title) if isinstance(event, TurnPlayed) else None,
        how=" · ".join(filter(None, map(voice, [sentences.when(entry), sentences.channel(entry)])))
        if entry.via
        else "",
        position=drawing.pieces(game) if kind in ("start", "undo") else None,
        # Backticks mark a command, except in people's own words.
        told=told if kind in ("talk", "undo") else [words.replace("`", "") for words in told],
        steps=drawing.steps(history.players, (effect.event for effect in effects)),
    )


def _title(kind: Kind, game: State, undone: bool) -> Phrase:
    turn = "{turn}"
    if kind == "start":
        return phrase("The start")
    if kind == "turn":
        return phrase("Turn {turn}, later undone", turn=turn) if undone else phrase("Turn {turn}", turn=turn)
    if kind == "undo" and game.card:
        return phrase("Back to turn {turn}", turn=turn)
    if undone:
        return phrase("During turn {turn}, in a stretch later undone", turn=turn)
    if not game.turn:
        return phrase("Before turn {turn}", turn=turn)
    return phrase("During turn {turn}", turn=turn) if game.card else phrase("After turn {turn}", turn=turn)


def packed(found: list[Line]) -> dict[str, object]:
    """A long game repeats itself, so each value is stored once, in `pool`. A row holds its seq, turn and indexes."""
    pool: list[object] = []
    places: dict[bytes, int] = {}

    def pooled(value: object) -> int | list[object]:
        if isinstance(value, list):
            return [pooled(item) for item in value]
        place = places.setdefault(msgspec.json.encode(value), len(pool))
        if place == len(pool):
            pool.append(value)
        return place

    rows = [[line.seq, line.turn, *map(pooled, msgspec.structs.astuple(line)[2:])] for line in found]
    return {"fields": Line.__struct_fields__, "rows": rows, "pool": pool}
