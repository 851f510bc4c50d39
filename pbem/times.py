"""Times are whole seconds since 1970 in code and tables, and ISO 8601 in UTC in the log."""

import re
import time
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from engine.errors import Unreadable, quoted
from engine.phrases import Phrase, phrase, plural

MINUTE, HOUR, DAY = 60, 3600, 86400
LONGEST_DEADLINE = 365 * DAY


def iso(moment: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment))


def from_iso(text: str) -> int:
    """A time with no zone is UTC."""
    try:
        moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        moment = datetime.min
    if not 1970 <= moment.year < 9000:
        raise Unreadable(phrase("{words} is not a time: write it as 2027-01-31T18:00:00Z.", words=quoted(text)))
    return int((moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp())


def friendly(moment: int, zone: str | None = None) -> str:
    """`zone` is a name such as Europe/Oslo."""
    return datetime.fromtimestamp(moment, time_zone(zone)).strftime("%a %d %b %H:%M %Z")


def friendly_day(moment: int, zone: str | None = None) -> str:
    return datetime.fromtimestamp(moment, time_zone(zone)).strftime("%a %d %b")


def when(moment: int) -> Phrase:
    """A date and time, which a voice gives in its reader's zone."""
    return Phrase(friendly(moment), "when", (moment,))


def day(moment: int) -> Phrase:
    """A date alone, which a voice gives in its reader's zone."""
    return Phrase(friendly_day(moment), "day", (moment,))


def time_zone(name: str | None) -> tzinfo:
    """`name` is the database's, or an offset that it lacks, such as UTC+5:30."""
    if name and (offset := re.fullmatch(r"UTC([+-])([0-9]{1,2}):([0-9]{2})", name)):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(ahead if offset[1] == "+" else -ahead, name)
    return UTC if name in (None, "UTC") else ZoneInfo(name)


def span(seconds: int) -> Phrase:
    """Roughly: "3 days", "36 hours"."""
    count, unit = _roughly(seconds)
    if unit == DAY:
        # Translators: this, hours and minutes are the {time} of other sentences. Write them in their plain form, and
        # word those sentences so that no preposition declines them.
        return plural("{count} day", "{count} days", count)
    if unit == HOUR:
        return plural("{count} hour", "{count} hours", count)
    return plural("{count} minute", "{count} minutes", count)


def in_span(seconds: int) -> Phrase:
    """Roughly: "in 3 days". The preposition belongs to the phrase, since some languages decline what follows it."""
    count, unit = _roughly(seconds)
    if unit == DAY:
        # Translators: this, hours and minutes are the {in_time} of other sentences: that long from now.
        return plural("in {count} day", "in {count} days", count)
    if unit == HOUR:
        return plural("in {count} hour", "in {count} hours", count)
    return plural("in {count} minute", "in {count} minutes", count)


def _roughly(seconds: int) -> tuple[int, int]:
    in_days = seconds >= 2 * DAY and (seconds % DAY < HOUR or seconds > 4 * DAY)
    unit = DAY if in_days else HOUR if seconds >= HOUR else MINUTE
    return max(1, seconds // unit), unit


def read_deadline(text: str) -> int | None:
    """Seconds allowed for a turn, or None for no deadline."""
    words = text.strip().lower()
    if words in ("off", "none"):
        return None
    match = re.fullmatch(r"([0-9]{1,5}) ?(h|hours?|d|days?|w|weeks?)", words)
    seconds = int(match[1]) * {"h": HOUR, "d": DAY, "w": 7 * DAY}[match[2][0]] if match else 0
    if not HOUR <= seconds <= LONGEST_DEADLINE:
        raise Unreadable(
            phrase("{words} is not a deadline: give 1h to 365d, such as 3d or 36h, or off.", words=quoted(text))
        )
    return seconds
