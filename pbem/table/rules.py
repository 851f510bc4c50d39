"""Turn a player's or the host's command into events, or refuse it. Audit runs this again."""

from engine import decide as rules
from engine.commands import CallOff, Play, Turn
from engine.errors import Illegal, Unreadable
from engine.events import TurnPlayed
from engine.phrases import all_of, number, phrase
from pbem.log import table_events as e
from pbem.log.entries import AnyEvent, Via
from pbem.table import requests as c
from pbem.table.away import decide_absence, require_days_left
from pbem.table.clock import has_left, missed_in_a_row, read_clock, voters_due
from pbem.table.history import History
from pbem.table.seating import Seat, Table
from pbem.table.undo import destination
from pbem.table.versions import newest_version, table_rules
from pbem.text import one_line
from pbem.times import DAY, in_span, iso, when

# For help and for forms. A command is decided by its own game's `table.rules`.
MAX_TALK, MAX_DAYS_AWAY = table_rules(newest_version()).longest_talk, table_rules(newest_version()).days_away_at_once
# A clock that starts further ahead than this was set by a wrong date, not by two machines that disagree.
WRONG_DATE = DAY

Decision = tuple[str, list[AnyEvent]]  # the canonical command and its events


def require_occupied(table: Table, player: str) -> None:
    seat = table.seats[player]
    if seat.resigned:
        raise Illegal(
            phrase(
                "{player} has resigned, and a bot plays the seat for good. Only the host can hand it out again.",
                player=player,
            )
        )
    if seat.bot:
        raise Illegal(
            phrase("A bot plays {player}'s seat. The host can hand it to a person with pbem seat.", player=player)
        )


def decide_for_player(history: History, player: str, via: Via, command: c.PlayerCommand, now: int) -> Decision:
    table = history.table
    if isinstance(command, Turn):
        return _turn(history, player, via, command, now)
    if via == "clock" and command == c.Autopilot(on=False) and has_left(history, player):
        return str(command), [e.AutopilotSet(player, on=False, why="left")]
    if via in ("bot", "clock"):
        raise Illegal("Bots and clocks only play turns.")
    require_occupied(table, player)
    match command:
        case c.Say(text):
            text = _checked_talk(table, text)
            if not text:
                raise Unreadable(phrase("Put your words after it, as in `say good luck`."))
            return str(c.Say(text)), [e.Said(player, text)]
        case c.AskUndo(to, turn):
            if history.position.called_off:
                raise Illegal(phrase("The host called the game off, and only the host can reopen it."))
            if table.request:
                raise Illegal(
                    phrase(
                        "{player}'s request is still open: send `agree` or `refuse` first.", player=table.request.player
                    )
                )
            return str(command), [e.UndoRequested(player, destination(history, to, turn, player))]
        case c.Vote(agree):
            if table.request is None:
                raise Illegal(phrase("No request is open, so there is nothing to vote on."))
            withdraws = player == table.request.player and not agree
            if player in table.request.agreed and not withdraws:
                raise Illegal(phrase("You have already agreed to this request, and a vote stands."))
            return str(command), [e.UndoVoted(player, agree)]
        case c.Quiet(on):
            if table.seats[player].quiet == on:
                raise Illegal(phrase("Quiet is already on for you.") if on else phrase("Quiet is already off for you."))
            return str(command), [e.QuietSet(player, on)]
        case c.Nudge():
            return str(command), [_nudge(history, player, now)]
        case c.Leave():
            if table.seats[player].autopilot:
                raise Illegal(phrase("A bot already plays for you."))
            return str(command), [e.AutopilotSet(player, on=True, why="left"), *_lapse(table, only_of=player)]
    if command not in (c.Back(), c.Autopilot(on=False)):  # an undo may yet reopen the game
        rules.require_unfinished(history.position)
    if isinstance(command, c.Away):
        text, absence = decide_absence(table, player, command, now)
        require_days_left(table, absence, now, table.rules.days_away_in_all)
        return text, [absence]
    if isinstance(command, c.Resign):
        return str(command), [e.Resigned(player), *_lapse(table, only_of=player)]
    return str(command), _presence(player, table.seats[player], command, now)


def _turn(history: History, player: str, via: Via, turn: Turn, now: int) -> Decision:
    table = history.table
    if via != "bot":
        require_occupied(table, player)
    elif table.seats[player].person:
        raise Illegal(f"A person plays {player}'s seat, so no bot may.")
    played = rules.decide(history.position, Play(player, turn))
    assert isinstance(played[0], TurnPlayed) and played[0].play is not None
    events: list[AnyEvent] = [*played, *_lapse(table)]
    if via == "clock":
        clock = read_clock(history)
        if clock is None or clock.deadline is None:
            raise Illegal("This game has no deadline, so nobody is played for.")
        if now < clock.deadline:
            raise Illegal(f"{player} had until {iso(clock.deadline)}, and it was only {iso(now)}.")
        events.insert(0, e.DeadlineMissed(player))
        if missed_in_a_row(history, player) + 1 >= table.rules.misses_before_autopilot:
            events.append(e.AutopilotSet(player, on=True, why="missed"))
    return played[0].play, events


def _lapse(table: Table, only_of: str | None = None) -> list[AnyEvent]:
    return [e.UndoLapsed()] if table.request and only_of in (None, table.request.player) else []


def _checked_talk(table: Table, text: str) -> str:
    line, longest = one_line(text), table.rules.longest_talk
    if len(line) > longest:
        raise Illegal(
            phrase(
                "Table talk is limited to {most} characters, and that has {length}: shorten it.",
                most=longest,
                length=number(len(line)),
            )
        )
    return line


def _checked_reason(table: Table, text: str) -> str:
    line, longest = one_line(text), table.rules.longest_talk
    if len(line) > longest:
        raise Illegal(f"A reason is limited to {longest} characters, and that has {len(line):,}: shorten it.")
    return line


def _nudge(history: History, player: str, now: int) -> e.Nudged:
    table, pause = history.table, history.table.rules.time_between_nudges
    if table.request is None:
        rules.require_unfinished(history.position)
    awaited = table.awaited_voters(now) or [history.position.player]
    others = {name: table.seats[name] for name in awaited if name != player and table.seats[name].person}
    if not others:
        raise Illegal(phrase("The game is waiting for you, so there is nobody to nudge."))
    here = {name: seat for name, seat in others.items() if not seat.away(now)}
    if not here:
        name, seat = next(iter(others.items()))
        end = when(seat.absences.until(now))
        raise Illegal(phrase("{player} is away until {end}, so no nudge was sent.", player=name, end=end))
    waits = {name: seat.nudged_at + pause - now for name, seat in here.items() if seat.nudged_at is not None}
    due = tuple(name for name in here if not 0 < waits.get(name, 0) <= pause)
    if not due:
        wait = in_span(min(waits.values()))
        raise Illegal(
            phrase(
                "A nudge has already gone to {players}. One a day is the most: try again {in_time}.",
                players=all_of(here),
                in_time=wait,
            )
        )
    return e.Nudged(player, due)


def _presence(player: str, seat: Seat, command: c.Back | c.Autopilot, now: int) -> list[AnyEvent]:
    if isinstance(command, c.Autopilot):
        if seat.autopilot == command.on:
            raise Illegal(
                phrase("Autopilot is already on for you.")
                if command.on
                else phrase("Autopilot is already off for you.")
            )
        return [e.AutopilotSet(player, command.on)]
    events: list[AnyEvent] = [e.CameBack(player)] if seat.away(now) or seat.absences.planned_after(now) else []
    if seat.autopilot:
        events.append(e.AutopilotSet(player, on=False))
    if not events:
        raise Illegal(phrase("You are not away or on autopilot, so there is nothing to return from."))
    return events


def decide_for_host(history: History, command: c.HostCommand, now: int) -> Decision:
    game, table = history.position, history.table
    match command:
        case c.Undo(to, reshuffle, reason, turn):
            point, reason = destination(history, to, turn, None, reshuffle), _checked_reason(table, reason)
            return str(c.Undo(point, reshuffle)), [e.Undone(point, None, reshuffle, reason)]
        case c.HandSeat(player, bot):
            if bot and table.seats[player].bot:
                raise Illegal(f"A bot already plays {player}'s seat.")
            return str(command), [e.SeatHanded(player, bot), *_lapse(table, only_of=player)]
        case c.End():
            return str(command), [*rules.decide(game, CallOff()), *_lapse(table)]
        case c.Resume():
            return str(command), [e.GameResumed()]
        case c.Restore():
            rules.require_unfinished(game)
            return str(command), [e.GameRestored()]
    if isinstance(command, c.ClockCommand):
        return str(command), [_alarm(history, command, now)]
    rules.require_unfinished(game)
    if command.seconds == table.deadline:
        raise Illegal("That is the game's deadline already." if table.deadline else "The game has no deadline to lift.")
    return str(command), [e.DeadlineSet(command.seconds)]


def _alarm(history: History, command: c.ClockCommand, now: int) -> AnyEvent:
    if isinstance(command, c.RemindVoters):
        due, voters = voters_due(history), history.table.awaited_voters(now)
        if due is None or now < due:
            raise Illegal("No reminder to vote was due.")
        return e.VotersReminded(tuple(voters))
    clock, player = read_clock(history), history.position.player
    if isinstance(command, c.RestartClock):
        if clock is None or clock.latest <= now + WRONG_DATE:
            raise Illegal("No clock was set by a wrong date.")
        return e.ClockRestarted(player)
    if clock is None or not any(stage == command.stage and due <= now for stage, due in clock.reminders):
        raise Illegal(f"Reminder {command.stage} was not due.")
    return e.Reminded(player, command.stage)
