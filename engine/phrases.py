"""Sentences as values. A phrase reads as English, and keeps its id and fields so that an edge can word it again.

Ids are gettext's: the whole English sentence, with named fields. Joining or slicing a phrase gives plain text, which
no catalogue reaches, so put one phrase into a field of another instead.
"""

from collections.abc import Iterable
from typing import Any, Literal, Self

Form = Literal["verbatim", "phrase", "plural", "and", "or", "joined", "ordinal", "number", "when", "day"]
LONGEST_LIST = 24


class Phrase(str):
    form: Form
    parts: tuple[Any, ...]  # the arguments of the function below that made it

    def __new__(cls, english: str, form: Form = "verbatim", parts: tuple[Any, ...] = ()) -> Self:
        made = super().__new__(cls, english)
        made.form, made.parts = form, parts
        return made


def phrase(sentence: str, /, **fields: str | int) -> Phrase:
    return Phrase(sentence.format_map(fields), "phrase", (sentence, fields))


def plural(one: str, many: str, count: int, /, **fields: str | int) -> Phrase:
    """Either sentence may use the field {count}."""
    english = (one if count == 1 else many).format(count=f"{count:,}", **fields)
    return Phrase(english, "plural", (one, many, count, fields))


def verbatim(text: str) -> Phrase:
    """The same in every language: somebody's own words, the strict language, or what only the host reads."""
    return text if isinstance(text, Phrase) else Phrase(text)


def sentences(*parts: str) -> Phrase:
    """Whole sentences, one after another. Empty ones are left out."""
    return joined(parts, " ")


def joined(parts: Iterable[str], separator: str = ", ") -> Phrase:
    """Labels that each stand alone, such as "3 to go, away". Empty ones are left out."""
    kept = tuple(filter(None, parts))
    return Phrase(separator.join(kept), "joined", (separator, *kept))


def all_of(items: Iterable[str], limit: int = LONGEST_LIST) -> Phrase:
    return _list(list(items), "and", limit)


def one_of(items: Iterable[str], limit: int = LONGEST_LIST) -> Phrase:
    return _list(list(items), "or", limit)


def _list(words: list[str], joiner: Literal["and", "or"], limit: int) -> Phrase:
    if len(words) > limit:
        # Translators: the last item of a list that is cut short: "A1, A2 or 5 more".
        words = [*words[: limit - 1], plural("{count} more", "{count} more", len(words) - limit + 1)]
    english = f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
    return Phrase(english, joiner, tuple(words))


def ordinal(place: int) -> Phrase:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return Phrase(f"{place}{ending}", "ordinal", (place,))


def number(value: float, places: int = 0) -> Phrase:
    """An amount, with its reader's separators. A plain int in a field is written as it is, like a turn's number."""
    return Phrase(f"{value:,.{places}f}", "number", (value, places))
