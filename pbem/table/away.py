"""Decide an absence: turn a player's days into moments, and hold them to the limits."""

from datetime import date, datetime, time, timedelta

from engine.errors import Illegal, Unreadable
from engine.phrases import phrase, plural, sentences
from pbem.log.table_events import WentAway
from pbem.table import requests as c
from pbem.table.seating import Table
from pbem.times import DAY, HOUR, from_iso, iso, time_zone

FURTHEST_AHEAD = 365


def in_utc(command: c.Away, now: int, zone: str = "UTC") -> c.Away:
    """The command as the log holds it, which means the same whenever and wherever it is read."""
    if isinstance(command, c.AwayFor | c.AwayBetween):
        return command
    if isinstance(command, c.AwayUntil):
        command = c.AwayDays(None, c.Date(command.year, command.month, command.day))
    here = time_zone(zone)
    today = datetime.fromtimestamp(now, here).date()
    first, last = _days(command, today)
    if last < today:
        raise Illegal(
            phrase("{date} is in the past: today is {today} ({zone}).", date=str(last), today=str(today), zone=zone)
        )
    if last < first:
        raise Illegal(
            phrase(
                "That ends on {last}, before it starts on {first}: put the first day first.",
                last=str(last),
                first=str(first),
            )
        )
    start = int(datetime.combine(first, time.min, here).timestamp())
    until = int(datetime.combine(last, time.max, here).timestamp())
    if start <= now and iso(until) == f"{last}T23:59:59Z":
        return c.AwayUntil(last.year, last.month, last.day)
    return c.AwayBetween(start if start > now else None, until)


def _days(command: c.AwayDays, today: date) -> tuple[date, date]:
    first, last = command.first, command.last
    try:
        if first is None:
            assert not isinstance(last, int)
            return today, _day(last, today, today + timedelta(1))
        if isinstance(first, c.Date) and isinstance(last, c.Date):
            end = _day(last, today, today)
            year = first.year or end.year - (first.month > end.month)
            return date(year, first.month, first.day), end
        start = _day(first, today, today)
        if isinstance(last, int):
            return start, start + timedelta(last - 1)
        return start, start if last == first else _day(last, today, start)
    except (ValueError, OverflowError):
        raise Unreadable(phrase("There is no such date: check the day and the month.")) from None


def _day(day: c.Day, today: date, earliest: date) -> date:
    match day:
        case c.Weekday(number, after_today):
            earliest = max(earliest, today + timedelta(after_today))
            return earliest + timedelta((number - earliest.weekday()) % 7)
        case c.DaysAhead(days):
            return today + timedelta(days)
        case c.Date(year, month, number):
            # With no year, a date early in the year that is sent late in it means the next one.
            return date(year or today.year + (today.month - month > 6), month, number)


def decide_absence(table: Table, player: str, command: c.Away, now: int) -> tuple[str, WentAway]:
    command, most = in_utc(command, now), table.rules.days_away_at_once
    match command:
        case c.AwayFor(days):
            if days < 1:
                raise Illegal(phrase("An absence lasts at least a day, as in `away 1 day`."))
            start, until = now, now + days * DAY
            too_long = days > most
        case c.AwayUntil(year, month, day):
            assert year is not None
            days = (date(year, month, day) - date(1970, 1, 1)).days
            start, until = now, (days + 1) * DAY - 1
            too_long = days - now // DAY > most
        case c.AwayBetween(later, until):
            start = max(later or now, now)
            if until <= start:
                raise Illegal(phrase("That absence would be over before it began: check its dates."))
            # The day of leaving comes on top, as with `away until`, and a change of the clocks may add an hour.
            too_long = until - start > (most + 1) * DAY + HOUR
            command = c.AwayBetween(start if start > now else None, until)
        case _:
            raise AssertionError(command)
    if too_long:
        raise Illegal(
            phrase("You can be away for up to {most} days at a time. For longer, send `autopilot on`.", most=most)
        )
    if start > now + FURTHEST_AHEAD * DAY:
        raise Illegal(phrase("An absence can be planned up to {most} days ahead: check the year.", most=FURTHEST_AHEAD))
    return str(command), WentAway(player, iso(until), iso(start) if start > now else None)


def require_days_left(table: Table, event: WentAway, now: int, days_in_all: int | None) -> None:
    """Without this, absences could be renewed for ever, and a deadline would never come."""
    if days_in_all is None or table.deadline is None:
        return
    absences, start = table.seats[event.player].absences, from_iso(event.start) if event.start else now
    wanted = absences.going(now, start, from_iso(event.until)).seconds
    if wanted > max(days_in_all * DAY, absences.seconds):  # an absence may always be shortened
        left = max(0, days_in_all * DAY - absences.going(now, start, start).seconds) // DAY
        if left:
            reason = plural(
                "In a game with a deadline, a seat can be away for {most} days in all, and you have {count} day left.",
                "In a game with a deadline, a seat can be away for {most} days in all, and you have {count} days left.",
                left,
                most=days_in_all,
            )
        else:
            reason = phrase(
                "In a game with a deadline, a seat can be away for {most} days in all, and you have no whole day left.",
                most=days_in_all,
            )
        raise Illegal(sentences(reason, phrase("Send `autopilot on` to let a bot play for you.")))
