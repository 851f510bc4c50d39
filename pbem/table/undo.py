"""Find the point that an undo goes back to."""

from engine.choices import has_choice
from engine.errors import Illegal
from engine.events import TurnPlayed
from engine.phrases import phrase, sentences
from pbem.log.lineage import ancestry
from pbem.log.table_events import Undone
from pbem.table.history import History


def turn_at(history: History, seq: int) -> int:
    """The number of the turn that a return to this event leads to."""
    position = history.positions[seq - 1]
    return position.turn + (position.card is None and not position.over)


def resting_point(history: History, target: int) -> int:
    """The nearest event at or before `target` where a person had a choice or the game was won."""
    history.require_event(target)
    seq = target
    while seq:
        if history.positions[seq - 1].winner or history.awaited(seq):
            return seq
        event = history.entries[seq - 1].event
        seq = event.to if isinstance(event, Undone) else seq - 1
    choices = [seq for seq, position in enumerate(history.positions, 1) if has_choice(position)]
    if not choices:
        raise Illegal(phrase("Nobody has had a choice yet, so there is nothing to undo."))
    return next(filter(history.awaited, choices), choices[0])


def before_last_turn(history: History, player: str | None) -> int:
    """Just before the last turn that `player` played, or with None, that any person chose."""
    for entry in ancestry(history, history.seq):
        event = entry.event
        if not isinstance(event, TurnPlayed) or event.play is None or entry.via == "bot":
            continue
        # A player may also ask for the turn that the clock played for them.
        if event.player == player or (player is None and entry.by_person):
            return entry.seq - 1
    if player is None:  # the host
        reason = "No person has chosen a turn, so there is none to take back."
    else:
        reason = phrase("{player} has not chosen a turn, so there is none to take back.", player=player)
    raise Illegal(sentences(reason, phrase("To go back to somebody else's, name its number.")))


def before_turn(history: History, turn: int) -> int:
    """The last game event in effect at which that turn's card was in hand."""
    for entry in ancestry(history, history.seq):
        position = history.positions[entry.seq - 1]
        if position.turn == turn and position.card is not None and not position.over:
            return entry.seq
    now = turn_at(history, history.seq)
    if history.position.over:
        reason = phrase("The game ended on turn {now}, so there is no turn {turn} to go back to.", now=now, turn=turn)
    else:
        reason = phrase("It is turn {now}, so there is no turn {turn} to go back to.", now=now, turn=turn)
    raise Illegal(sentences(reason, phrase("Name one from 1 to {now}.", now=now)))


def destination(history: History, to: int | None, turn: int | None, player: str | None, reshuffle: bool = False) -> int:
    """Where an undo leads: to an event, to a turn, or with neither, to the last turn of `player`."""
    if to is not None and turn is not None:
        raise Illegal("Name a turn or an event to go back to, not both.")
    if turn is not None:
        to = before_turn(history, turn)
    point = resting_point(history, before_last_turn(history, player) if to is None else to)
    if not reshuffle and history.tips[point - 1] == history.tips[-1]:
        now = turn_at(history, point)
        reason = phrase(
            "The game already stands at the nearest point of choice, turn {turn} (event {event}), "
            "so there is nothing to undo.",
            turn=now,
            event=point,
        )
        forced = phrase("No person had a choice on turn {turn}.", turn=turn) if turn and turn != now else ""
        raise Illegal(sentences(reason, forced))
    return point
