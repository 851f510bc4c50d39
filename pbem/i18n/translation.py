"""One language's catalogue, and its plurals, lists, numbers and dates, from Babel."""

from datetime import datetime
from gettext import GNUTranslations
from io import BytesIO

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from engine.phrases import Phrase, phrase
from pbem.i18n.languages import catalogue_path
from pbem.times import time_zone


def _ordinal(category: str, place: int) -> Phrase:
    """CLDR says which of a language's endings a number takes, and the catalogue spells them."""
    match category:
        case "one":
            # Translators: a place in a race or table, for CLDR's ordinal category "one", if your language has it.
            return phrase("{place}st", place=place)
        case "two":
            # Translators: for the ordinal category "two".
            return phrase("{place}nd", place=place)
        case "few":
            # Translators: for the ordinal category "few".
            return phrase("{place}rd", place=place)
    # Translators: for every other place.
    return phrase("{place}th", place=place)


class Translation:
    """What the catalogue lacks stays English."""

    def __init__(self, language: str) -> None:
        self._locale = Locale.parse(language)
        # Compiled here, so that no install needs a build step.
        compiled = BytesIO()
        with catalogue_path(language).open("rb") as source:
            write_mo(compiled, read_po(source))
        self._catalogue = GNUTranslations(BytesIO(compiled.getvalue()))

    def sentence(self, sentence: str) -> str:
        return self._catalogue.gettext(sentence)

    def plural(self, one: str, many: str, count: int) -> str:
        return self._catalogue.ngettext(one, many, count)

    def all_of(self, items: list[str]) -> str:
        return format_list(items, "standard", self._locale)

    def one_of(self, items: list[str]) -> str:
        return format_list(items, "or", self._locale)

    def ordinal(self, place: int) -> str:
        sentence, fields = _ordinal(self._locale.ordinal_form(place), place).parts
        return self.sentence(sentence).format_map(fields)

    def number(self, value: float, places: int) -> str:
        return format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), self._locale)

    def when(self, moment: int, zone: str | None) -> str:
        local = datetime.fromtimestamp(moment, time_zone(zone))
        return f"{self.day(moment, zone)} {format_skeleton('Hm', local, locale=self._locale)} {local.tzname()}"

    def day(self, moment: int, zone: str | None) -> str:
        return format_skeleton("MMMEd", datetime.fromtimestamp(moment, time_zone(zone)), locale=self._locale)
