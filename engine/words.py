"""Names, and the generous splitting of what people type into words."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from engine.errors import BadSetup, did_you_mean, quoted
from engine.phrases import Phrase, all_of, phrase

MAX_NAME = 32
COURTESIES = frozenset({"and", "then", "to", "ok", "please", "thanks"})
# Understood as courtesies too, but free to be somebody's name.
INFORMAL = frozenset({"okay", "pls", "plz", "thx", "thank", "you", ":)", ":-)"})

_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])
_SEPARATORS = re.compile(r"[\s,.;!?\u3001\u3002\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]+")  # emoji too


def fold(text: str) -> str:
    """The form in which words and names are compared."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).casefold()


def unaccented(text: str) -> str:
    """Folded, and without the accents that people leave out."""
    return "".join(c for c in unicodedata.normalize("NFD", fold(text)) if not unicodedata.combining(c))


def split(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(fold(text)) if word]


def find_name(word: str, names: Iterable[str]) -> str | None:
    wanted = fold(word)
    return next((name for name in names if fold(name) == wanted), None)


def player_hint(word: str, players: Sequence[str]) -> Phrase:
    """For a name that is no player's."""
    return did_you_mean(word, players) or phrase("The players are {players}.", players=all_of(players))


def checked_name(name: str, what: str) -> str:
    """The name in its stored form, or BadSetup."""
    composed = unicodedata.normalize("NFC", name[: 4 * MAX_NAME])
    # Marks are part of a letter in many scripts, so str.isalnum() would refuse real names.
    allowed = all(c in "-_" or c.isdecimal() or unicodedata.category(c)[0] in "LM" for c in composed)
    # A few letters fold to several words, which no turn could name.
    if not (allowed and split(composed) == [fold(composed)] and 1 <= len(composed) <= MAX_NAME):
        raise BadSetup(_bad_name(quoted(name), what), name)
    return composed


def _bad_name(name: Phrase, what: str) -> Phrase:
    if what == "player":
        return phrase(
            "{name} cannot name a player: use 1 to {most} letters, digits, - and _.", name=name, most=MAX_NAME
        )
    if what == "game":
        return phrase("{name} cannot name a game: use 1 to {most} letters, digits, - and _.", name=name, most=MAX_NAME)
    return Phrase(
        f"{name} cannot name a {what}: use 1 to {MAX_NAME} letters, digits, - and _."
    )  # only the host names it
