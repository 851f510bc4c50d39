"""What CLDR calls time zones, their cities and their countries, in each of our languages."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from babel import Locale
from babel.core import get_global

from engine.words import unaccented
from pbem.i18n.languages import languages

# "Mountain Time" covers places whose clocks differ in summer. It means one of these, and they are suggested first.
_USUAL = (
    "America/New_York America/Chicago America/Denver America/Los_Angeles America/Halifax America/Sao_Paulo "
    "Europe/London Europe/Lisbon Europe/Paris Europe/Athens Europe/Moscow Asia/Kolkata Asia/Shanghai Asia/Tokyo "
    "America/Bogota Australia/Sydney Australia/Adelaide"
).split()
# So that "hora de Madrid" and "London time" are their cities.
_FILLERS = frozenset("time zone the hora horario de del heure du d l zeit".split())


def zones_called(words: str) -> list[str]:
    """The best known first."""
    return _index(languages()).get(_key(words), [])


@cache
def inhabited() -> dict[str, str]:
    """Each place's zone, under its present name, with its country. The best known come first."""
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    countries = {zone: country for country, _, zone, *_ in rows if country != "AQ"}
    # Windows names one big city for each clock.
    big = set(get_global("windows_zone_mapping").values())
    order = sorted(countries, key=lambda zone: (zone not in _USUAL, big.isdisjoint(_spellings(zone))))
    return {zone: countries[zone] for zone in order}


def _key(name: str) -> str:
    return " ".join(
        word for word in re.findall(r"\w+|[+-](?=\d)", unaccented(name).replace("_", " ")) if word not in _FILLERS
    )


def _spellings(zone: str) -> tuple[str, str]:
    """CLDR keeps the name that a zone first had, such as Asia/Calcutta."""
    return zone, get_global("zone_aliases").get(zone, zone)


@cache
def _index(codes: tuple[str, ...]) -> dict[str, list[str]]:
    """Of names that are spelt alike, a city's comes before a country's, and that before a shared time's."""
    cities, countries, times = (defaultdict[str, list[str]](list) for _ in range(3))
    locales = [*map(Locale.parse, codes)]
    for zone, country in inhabited().items():
        cities[_key(zone.rpartition("/")[2])].append(zone)
        for locale in locales:
            own = _first(locale.time_zones, zone) or {}
            shared = locale.meta_zones.get(_first(get_global("meta_zones"), zone), {})
            cities[_key(own.get("city", ""))].append(zone)
            countries[_key(locale.territories.get(country, ""))].append(zone)
            for name in (*_time_names(own), *_time_names(shared)):
                times[_key(name)].append(zone)
    times |= {_key(name): ["UTC"] for locale in locales for name in _time_names(locale.time_zones["Etc/UTC"])}
    usual = {name: zones[:1] if zones[0] in _USUAL else zones for name, zones in times.items()}
    return {name: [*dict.fromkeys(zones)] for name, zones in (usual | countries | cities).items() if name}


def _first(table: Mapping[str, Any], zone: str) -> Any:
    return next((table[spelling] for spelling in _spellings(zone) if spelling in table), None)


def _time_names(names: Mapping[str, Any]) -> Iterator[str]:
    for width in ("long", "short"):
        yield from names.get(width, {}).values()
