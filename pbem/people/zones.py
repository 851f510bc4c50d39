"""Find the time zone that somebody means, or ask which."""

import re
import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Ambiguous, Unreadable, did_you_mean, quoted
from engine.phrases import Phrase, one_of, phrase, sentences
from engine.words import fold
from pbem.times import DAY

MOST_SUGGESTED = 5

# The database's own EST and MST never change to summer time, which is not what people mean by them.
_SPOKEN = {
    "America/New_York": ("est", "edt", "eastern"),
    "America/Chicago": ("cdt", "central"),
    "America/Denver": ("mst", "mdt", "mountain"),
    "America/Los_Angeles": ("pst", "pdt", "pacific"),
    "Europe/London": ("bst", "uk"),
    "Europe/Paris": ("cest",),
    "UTC": ("utc", "off", "none"),
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2}?)(?:[:.h]?(00|15|30|45))?h?")


def zone_called(words: str, utc_offset: int | None = None, now: int | None = None) -> str:
    """A name for `times.time_zone`, from an IANA name, an offset, or a zone, city or country in any of our languages.

    `utc_offset` is the writer's own at `now`, in seconds. It only suggests: many mail programs always write +0000.
    """
    wanted = " ".join(fold(words[:100]).replace("−", "-").replace("–", "-").split())
    if zone := _offset_zone(wanted) or _iana_names().get(wanted.replace(" ", "_")):
        return zone
    from pbem.people import zone_names  # loads Babel and every language's names

    now = int(time.time()) if now is None else now
    zones = _one_for_each_clock(zone_names.zones_called(wanted), now)
    if len(zones) == 1:
        return zones[0]
    if zones:
        zones.sort(key=lambda zone: _offset(zone, now) != utc_offset)
        raise Ambiguous(
            phrase(
                "{place} has several time zones. Send {commands}, or name a big city near you.",
                place=quoted(words),
                commands=_commands(zones),
            )
        )
    nearby = _one_for_each_clock((zone for zone in zone_names.inhabited() if _offset(zone, now) == utc_offset), now)
    unknown = phrase("I know no time zone called {place}.", place=quoted(words))
    spelling = did_you_mean(wanted, set(_iana_names().values())) if "/" in wanted else ""
    if nearby:
        advice = phrase(
            "Going by the time on your mail, you could send {commands}. Or name a big city near you.",
            commands=_commands(nearby),
        )
    else:
        advice = phrase("Name a big city near you, as in `timezone Europe/Oslo`.")
    raise Unreadable(sentences(unknown, spelling, advice))


def spoken(zone: str) -> str:
    """Etc/GMT-2 is what people call UTC+2."""
    offset = re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone


@cache
def _iana_names() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {name.rpartition("/")[2].lower(): name for name in names if not name.startswith("Etc/")}
    aliases = {word: name for name, words in _SPOKEN.items() for word in words}
    return cities | {name.lower(): name for name in names} | aliases


def _offset_zone(wanted: str) -> str | None:
    if not (offset := _OFFSET.fullmatch(wanted)):
        return None
    sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
    if (hours, minutes) > (14 if sign == "+" else 12, 0):
        return None
    if minutes:
        return f"UTC{sign}{hours}:{minutes}"  # the database has only whole hours
    return f"Etc/GMT{'-' if sign == '+' else '+'}{hours}"  # its signs are the other way round


def _offset(zone: str, moment: int) -> float:
    return (datetime.fromtimestamp(moment, ZoneInfo(zone)).utcoffset() or timedelta()).total_seconds()


def _one_for_each_clock(zones: Iterable[str], now: int) -> list[str]:
    """The first of those that will show the same time all through the coming year."""
    clocks: dict[tuple[float, ...], str] = {}
    for zone in zones:
        clocks.setdefault(tuple(_offset(zone, now + week * 7 * DAY) for week in range(53)), zone)
    return [*clocks.values()]


def _commands(zones: list[str]) -> Phrase:
    return one_of(f"`timezone {zone}`" for zone in zones[:MOST_SUGGESTED])
