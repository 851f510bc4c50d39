"""Find the time zone that somebody means."""

import re
from functools import cache
from zoneinfo import available_timezones

from engine.errors import Unreadable, did_you_mean, quoted
from engine.words import fold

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


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {name.rpartition("/")[2].lower(): name for name in names if not name.startswith("Etc/")}
    aliases = {word: name for name, words in _SPOKEN.items() for word in words}
    return cities | {name.lower(): name for name in names} | aliases


def spoken(zone: str) -> str:
    """Etc/GMT-2 is what people call UTC+2."""
    offset = re.fullmatch(r"Etc/GMT([+-][0-9]+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone


def zone_called(words: str) -> str:
    """The IANA name, from that in any case, a city in it, or a whole number of hours from UTC."""
    wanted = fold(words).replace(" ", "_")
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?0?([0-9]{1,2})(?::?00)?", wanted):
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # its signs are the other way round
    if zone := _zones().get(wanted):
        return zone
    hint = did_you_mean(wanted, set(_zones().values())) if "/" in wanted else ""
    raise Unreadable(
        f"I know no time zone called {quoted(words)}. {hint} Name a big city near you, as in `timezone Europe/Oslo`."
    )
