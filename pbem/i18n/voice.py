"""Word phrases for one reader, in their language and time zone."""

from msgspec import Struct

from engine.phrases import Phrase
from pbem.i18n.languages import ENGLISH
from pbem.times import friendly


class Voice(Struct, frozen=True):
    language: str = ENGLISH
    zone: str | None = None

    def __call__(self, text: str) -> str:
        """Text that is no phrase, such as a name, stays as it is."""
        if not isinstance(text, Phrase):
            return text
        match text.form, text.parts:
            case "phrase", (sentence, fields):
                return str(sentence).format_map(self._worded(fields))
            case "plural", (one, many, count, fields):
                return str(one if count == 1 else many).format(count=f"{count:,}", **self._worded(fields))
            case "sentences", parts:
                return " ".join(map(self, parts))
            case "when", (moment,):
                return friendly(moment, self.zone)
        return str(text)

    def _worded(self, fields: dict[str, str | int]) -> dict[str, str | int]:
        return {name: self(value) if isinstance(value, str) else value for name, value in fields.items()}
