import zoneinfo

import pytest

from engine.errors import Refused
from pbem.people.zones import zone_called
from pbem.times import HOUR, friendly, from_iso, time_zone

WINTER, SUMMER = from_iso("2027-01-15T12:00:00Z"), from_iso("2027-07-15T12:00:00Z")


@pytest.mark.parametrize(
    ("words", "time"),
    [
        ("UTC+5:30", "17:30"),
        ("+0545", "17:45"),
        ("gmt − 3:30", "08:30"),
        ("UTC-0:30", "11:30"),
        ("UTC+10", "22:00"),
        ("+0100", "13:00"),
    ],
)
def test_an_offset_is_a_zone(words, time):
    assert f" {time} " in friendly(WINTER, zone_called(words))


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("America/Los_Angeles", ["Pacific Time", "hora del Pacífico", "PT", "Los Ángeles"]),
        ("America/Denver", ["Mountain Standard Time"]),
        ("America/Sao_Paulo", ["São Paulo", "sao paulo", "Brasilia Time"]),
        ("Europe/London", ["Londres", "London time", "British Summer Time"]),
        ("Europe/Paris", ["Mitteleuropäische Zeit", "MEZ", "heure d’Europe centrale", "heure de Paris"]),
        ("Europe/Berlin", ["Deutschland", "Allemagne"]),
        ("Asia/Kolkata", ["India Standard Time", "Kalkutta", "India"]),
        ("UTC", ["Coordinated Universal Time"]),
    ],
)
def test_a_zone_is_known_by_its_names_in_our_languages(zone, names):
    assert {zone_called(name, now=WINTER) for name in names} == {zone}


@pytest.mark.parametrize(
    ("words", "offset", "now", "first"),
    [
        ("Seattle", -8 * HOUR, WINTER, "America/Los_Angeles"),
        ("Seattle", -7 * HOUR, SUMMER, "America/Los_Angeles"),
        ("Pune", 19800, WINTER, "Asia/Kolkata"),
        ("Leeds", 0, WINTER, "Europe/London"),
        ("United States", -6 * HOUR, WINTER, "America/Chicago"),
        ("España", None, WINTER, "Europe/Madrid"),
        ("UTC+15", None, WINTER, "Europe/Oslo"),
        ("time", 123, WINTER, "Europe/Oslo"),
    ],
)
def test_a_doubtful_place_draws_suggestions_and_no_guess(words, offset, now, first):
    with pytest.raises(Refused) as refusal:
        zone_called(words, offset, now)
    suggested = [command.removeprefix("timezone ") for command in str(refusal.value).split("`")[1::2]]
    assert suggested[0] == first
    assert [*map(zone_called, suggested)] == suggested


@pytest.mark.parametrize("name", ["US/Pacific", "Asia/Calcutta", "Europe/Kiev"])
def test_an_old_name_that_was_stored_works_on_a_system_without_it(name, request):
    request.addfinalizer(zoneinfo.reset_tzpath)
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    assert str(time_zone(name)) == name
