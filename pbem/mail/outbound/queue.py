"""Decide who is owed a mail for a change. It runs under the game's lock, so it only writes rows."""

from engine import events as g
from pbem.app import notices
from pbem.app.change import Change
from pbem.app.notices import Kind, Notice
from pbem.log import table_events as t
from pbem.log.entries import HOST, Entry
from pbem.log.lineage import offer_seq
from pbem.store import outbox, seats
from pbem.store.database import Transaction
from pbem.store.outbox import OutboxRow
from pbem.table.flow import halted
from pbem.table.history import History
from pbem.times import DAY, HOUR

# An hour, that one address gets for what a seat does outside its turn. Its invitations can bring that to 30.
OUT_OF_TURN_MAILS = 24

_MOST_NEEDED_FIRST: tuple[Kind, ...] = ("game", "call", "news", "talk", "answer")
_TABLE_NEWS = (
    g.TurnPlayed,
    t.Undone,
    t.UndoRequested,
    t.WentAway,
    t.CameBack,
    t.AutopilotSet,
    t.Resigned,
    t.SeatHanded,
    t.DeadlineSet,
)


def announce(tx: Transaction, change: Change) -> None:
    """The listener. Seats that share an address get one mail."""
    if not (contacts := seats.contacts(tx, change.game.id)):
        return
    history, mails, cause = change.history, [], _out_of_turn(change)
    for sharers in seats.sharing(contacts).values():
        reasons = {contact.player: kind for contact in sharers if (kind := _reason_to_mail(change, contact.player))}
        if not reasons or sharers[0].stopped:
            continue
        player = min(reasons, key=lambda name: _MOST_NEEDED_FIRST.index(reasons[name]))
        notice = Notice(reasons[player], since=change.since)
        mail = notices.owed(notice, sharers[0].address, change.now, change.game.id, player)
        mail.offer = offer_seq(history) if history.awaited() in reasons else None
        mail.cause = cause
        if cause is None or _within_caps(tx, change, mail, notice.kind):
            mails.append(mail)
    outbox.enqueue(tx, mails)
    change.to_deliver |= bool(mails)


def invited(new: list[Entry], player: str) -> bool:
    return any(isinstance(e.event, t.GameCreated) or e.event == t.SeatHanded(player, bot=False) for e in new)


def just_finished(history: History, new: list[Entry]) -> bool:
    if history.position.over:
        return any(isinstance(entry.event, g.GameWon | g.GameCalledOff | t.Undone) for entry in new)
    return halted(history) and any(isinstance(entry.event, g.TurnPlayed) for entry in new)


def left_to_a_bot(event: object) -> str | None:
    """The seat whose person has gone with this event. Even the quiet should know that."""
    if isinstance(event, t.AutopilotSet) and event.why == "left":
        return event.player
    return event.player if isinstance(event, t.SeatHanded) and event.bot else None


def _reason_to_mail(change: Change, player: str) -> Kind | None:
    history, new = change.history, change.entries
    table, events = history.table, [entry.event for entry in new]
    seat = table.seats[player]

    def happened(*kinds: type) -> bool:
        return any(isinstance(event, kinds) for event in events)

    if invited(new, player) or just_finished(history, new) or t.DeadlineMissed(player) in events:
        return "game"
    if seat.resigned:
        return "game" if t.Resigned(player) in events else None
    if any(left_to_a_bot(event) not in (None, player) for event in events):
        return "game"
    closed = None if table.request else history.tables[change.since - 1].request
    if (closed and closed.player == player) or (happened(t.Undone) and history.awaited(change.since) == player):
        return "game"
    if history.awaited() == player and happened(g.CardDrawn, t.Undone, t.DeadlineSet, t.Reminded, t.ClockRestarted):
        return "call"
    if happened(t.UndoRequested, t.CameBack, t.AutopilotSet) and player in table.awaited_voters(change.now):
        return "call"
    if any(player in _prodded(event) for event in events):
        return "call"
    if not seat.quiet and (closed or happened(*_TABLE_NEWS)):
        return "news"
    listens = not seat.quiet or history.position.over  # after the end, no later mail would bring it
    if listens and any(isinstance(event, t.Said) and event.player != player for event in events):
        return "talk"
    asked_by_mail = (e for e in new if e.by == player and e.via == "mail")
    return "answer" if any(not isinstance(e.event, g.TurnPlayed | t.Said) for e in asked_by_mail) else None


def _prodded(event: object) -> tuple[str, ...]:
    if isinstance(event, t.Nudged):
        return event.awaited
    return event.players if isinstance(event, t.VotersReminded) else ()


def _out_of_turn(change: Change) -> str | None:
    """The seat that made this change, unless it did so by playing a turn that it has not just taken back."""
    player = change.actor.name
    if player == HOST or change.actor.via == "clock":
        return None
    # Handing the card in hand to the autopilot plays it too.
    held = change.history.awaited(change.since) == player
    played = held and any(isinstance(entry.event, g.TurnPlayed) for entry in change.entries)
    return None if played and not _undid_lately(change.history, player, change.now) else player


def _undid_lately(history: History, player: str, now: int) -> bool:
    seq = history.last_undo
    while seq and history.time_of(seq) > now - HOUR:
        if isinstance(undo := history.entries[seq - 1].event, t.Undone) and undo.asked_by == player:
            return True
        seq = history.tables[seq - 2].last_undo
    return False


def _within_caps(tx: Transaction, change: Change, mail: OutboxRow, kind: Kind) -> bool:
    """Past the cap, news waits for the next mail, and a mail that is needed is held back until there is room."""
    now, game = change.now, change.game.id
    last_day = outbox.recent(tx, game, mail.recipient, now - DAY)
    last_hour = [other for other in last_day if other.cause and now - HOUR < other.queued_at <= now]
    if kind not in ("game", "call"):
        return len(last_hour) < OUT_OF_TURN_MAILS and not notices.capped(kind, last_day, now)
    same_cause = [other.queued_at for other in last_hour if other.cause == mail.cause]
    if len(same_cause) >= OUT_OF_TURN_MAILS:
        assert mail.cause is not None
        outbox.drop_held_back(tx, game, mail.recipient, mail.cause, now)
        mail.queued_at = mail.next_at = same_cause[-OUT_OF_TURN_MAILS] + HOUR
    return True
