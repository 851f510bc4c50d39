"""Decide who is owed a mail for a change. It runs under the game's lock, so it only writes rows."""

from engine import events as g
from engine.phrases import phrase
from pbem.app import notices
from pbem.app.change import Change
from pbem.app.notices import Kind, Notice
from pbem.log import table_events as t
from pbem.log.entries import AT_THE_SHELL, HOST, Entry
from pbem.log.lineage import ancestry, offer_seq
from pbem.store import outbox, persons, seats
from pbem.store.database import Transaction
from pbem.store.outbox import OutboxRow
from pbem.store.seats import Contact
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
        mail = notices.outbox_row(notice, sharers[0].address, change.now, change.game.id, player)
        mail.offer = offer_seq(history) if history.awaited() in reasons else None
        mail.cause = cause
        if cause is None or _within_caps(tx, change, mail, notice.kind):
            mails.append(mail)
    mails += _acknowledgements(tx, change, contacts)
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


def entered_by_host(entry: Entry, player: str) -> bool:
    return isinstance(entry.event, g.TurnPlayed) and entry.event.player == player and entry.via in AT_THE_SHELL


def refused_undo(history: History, entry: Entry) -> bool:
    """A player who says no to their own request withdraws it."""
    if not isinstance(entry.event, t.UndoVoted) or entry.event.agree:
        return False
    request = history.tables[entry.seq - 2].request
    return request is not None and request.player != entry.event.player


def _acknowledgements(tx: Transaction, change: Change, contacts: dict[str, Contact]) -> list[OutboxRow]:
    """A quiet seat hears nothing of its own turns, so a person's very first is confirmed, to show that mail works."""
    history, player = change.history, change.actor.name
    turn = next((entry for entry in change.entries if _mailed_turn(entry, player)), None)
    if turn is None or not history.table.seats[player].quiet or history.position.over:
        return []
    if any(_mailed_turn(entry, player) for entry in ancestry(history, change.since)):
        return []
    contact = contacts.get(player)
    if not (contact and contact.person and persons.take_acknowledgement(tx, contact.person, change.now)):
        return []
    assert isinstance(turn.event, g.TurnPlayed)
    played = phrase("Played: `{turn}`", turn=turn.event.play or "")
    later = phrase("Later turns get no such mail: you hear from me when you are needed, or if a reply was not clear.")
    notice = Notice("answer", heading=played, notes=[played, later])  # a heading can be lost when mails are joined
    return [notices.outbox_row(notice, contact.address, change.now, change.game.id, player)]


def _mailed_turn(entry: Entry, player: str) -> bool:
    return entry.via == "mail" and isinstance(entry.event, g.TurnPlayed) and entry.event.player == player


def _touches_the_table(history: History, entry: Entry, player: str) -> bool:
    """What even a quiet seat must hear of, unless it is its own doing."""
    event = entry.event
    if isinstance(event, t.GameRestored) or (isinstance(event, t.Undone) and event.asked_by is None):
        return True
    return left_to_a_bot(event) not in (None, player) or (entry.by != player and refused_undo(history, entry))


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
    if any(_touches_the_table(history, entry, player) for entry in new):
        return "game"
    if seat.quiet and any(entered_by_host(entry, player) for entry in new):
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
