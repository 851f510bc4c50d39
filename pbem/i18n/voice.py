"""Word phrases for one reader, in their language and time zone."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from engine.phrases import Phrase, all_of, number, one_of, ordinal
from pbem.i18n.languages import ENGLISH, languages
from pbem.times import friendly, friendly_day

if TYPE_CHECKING:
    from pbem.i18n.translation import Translation


class Voice(Struct, frozen=True):
    language: str = ENGLISH
    zone: str | None = None

    def __call__(self, text: str) -> str:
        """Text that is no phrase, such as a name, stays as it is."""
        if not isinstance(text, Phrase):
            return text
        if self == IN_ENGLISH:  # which is how a phrase reads already
            return str(text)
        wording = _wording(self.language)
        match text.form, text.parts:
            case "phrase", (sentence, fields):
                return wording.sentence(sentence).format_map(self._worded(fields))
            case "plural", (one, many, count, fields):
                return wording.plural(one, many, count).format(count=wording.number(count, 0), **self._worded(fields))
            case "joined", (separator, *parts):
                return str(separator).join(map(self, parts))
            case "and", items:
                return wording.all_of([*map(self, items)])
            case "or", items:
                return wording.one_of([*map(self, items)])
            case "ordinal", (place,):
                return wording.ordinal(place)
            case "number", (value, places):
                return wording.number(value, places)
            case "when", (moment,):
                return wording.when(moment, self.zone)
            case "day", (moment,):
                return wording.day(moment, self.zone)
        return str(text)

    def _worded(self, fields: dict[str, str | int]) -> dict[str, str | int]:
        return {name: self(value) if isinstance(value, str) else value for name, value in fields.items()}


IN_ENGLISH = Voice()


class _English:
    """What a Translation does, for the language that needs no catalogue and no Babel."""

    def sentence(self, sentence: str) -> str:
        return sentence

    def plural(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def all_of(self, items: list[str]) -> str:
        return str(all_of(items, len(items)))

    def one_of(self, items: list[str]) -> str:
        return str(one_of(items, len(items)))

    def ordinal(self, place: int) -> str:
        return str(ordinal(place))

    def number(self, value: float, places: int) -> str:
        return str(number(value, places))

    when = staticmethod(friendly)
    day = staticmethod(friendly_day)


@cache
def _wording(language: str) -> "_English | Translation":
    if language == ENGLISH or language not in languages():  # somebody may have chosen one that has since been removed
        return _English()
    from pbem.i18n.translation import Translation

    return Translation(language)
