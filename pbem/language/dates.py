"""Read the words after `away`: a length, a last day, or a first and a last."""

import re

from engine.errors import Ambiguous, Unreadable, quoted
from engine.phrases import phrase
from pbem.language.line import Line
from pbem.language.patterns import Slots
from pbem.language.words import ENGLISH
from pbem.table import requests as c
from pbem.times import from_iso

WHICH_MONTH = phrase("In which month? Name it, as in `away 3 to 10 March`.")
_MOMENT = "[0-9]{4}-[0-9]{2}-[0-9]{2}t[0-9]{2}:[0-9]{2}:[0-9]{2}z"
_IN_FIGURES = re.compile(
    r"(?<![0-9-])[0-9]{1,2}[/.][0-9]{1,2}|^(?:until )?[0-9]{1,2}[- ][0-9]{1,2}(?:[- ][0-9]{2,4})?$"
)


def read_absence(words: list[str]) -> c.Away:
    """In the strict language."""
    text = " ".join(words)
    if exact := re.fullmatch(f"(?:from ({_MOMENT}) )?until ({_MOMENT})", text):
        return c.AwayBetween(from_iso(exact[1]) if exact[1] else None, from_iso(exact[2]))
    line = Line(re.sub(r"(?<=[0-9]{4})/([0-9]+)/", r"-\1-", text))
    for end, slots in line.at("PERIOD", 0, ENGLISH):
        if end == len(line.words) and (away := absence(slots)):
            return away
    if figures := _IN_FIGURES.search(text):
        raise Ambiguous(
            phrase(
                "Which number in {date} is the month? Countries differ, so write it in words, like 3 April.",
                date=quoted(figures[0].removeprefix("until ")),
            )
        )
    if re.fullmatch(r"(?:from )?(?:the )?[0-9]{1,2}\w* (?:to|until) (?:the )?[0-9]{1,2}\w*", text):
        raise Ambiguous(WHICH_MONTH)
    raise Unreadable(
        phrase(
            "For how long? Send `away 5 days`, `away until Monday` or `away 3 to 10 March`. "
            "A date is written like 31 January or 2027-01-31."
        )
    )


def absence(slots: Slots) -> c.Away | None:
    """What a match of the grammar's PERIOD comes to. None if it names no month."""
    days: dict[str, dict[str, int]] = {"first": {}, "last": {}}
    filling = days["last"]
    for slot, value in slots:
        if slot in days:
            filling = days[slot]
        elif isinstance(value, int):
            filling[slot] = value
    first, last = days["first"], days["last"]
    length = last.get("count", 1) * last["days"] if "days" in last else None
    if not {"day", "weekday", "near", "ahead"} & first.keys():
        day = _day(last)
        if isinstance(day, c.Date) and "now" not in last:
            return c.AwayUntil(day.year, day.month, day.day)
        if length is not None:
            return c.AwayFor(length)
        return c.AwayDays(None, day) if day else None
    _share_the_month(first, last)
    start = _day(first)
    end = start if "only" in first else length or _day(last)
    return c.AwayDays(start, end) if start and end else None


def _share_the_month(first: dict[str, int], last: dict[str, int]) -> None:
    """One month may serve both days. "28 to 3 March" then starts in February."""
    if "day" not in first or "day" not in last:
        return
    turns = first["day"] > last["day"]
    if "month" in last:
        first.setdefault("month", (last["month"] - 1 - turns) % 12 + 1)
    elif "month" in first:
        last["month"] = (first["month"] - 1 + turns) % 12 + 1
        if "year" in first:
            last["year"] = first["year"] + (last["month"] < first["month"])


def _day(slots: dict[str, int]) -> c.Day | None:
    if "day" in slots:
        return c.Date(slots.get("year"), slots["month"], slots["day"]) if "month" in slots else None
    if "weekday" in slots:
        return c.Weekday(slots["weekday"] - 1, "next" in slots)
    if "near" in slots:
        return c.DaysAhead(slots["near"] - 1)
    return c.DaysAhead(slots["ahead"]) if "ahead" in slots else None
