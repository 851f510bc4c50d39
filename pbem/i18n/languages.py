"""Which languages there are, and what they are called. Each but English has a catalogue beside this file."""

import re
from functools import cache
from itertools import takewhile
from pathlib import Path

from engine.errors import Unreadable, quoted
from engine.phrases import Phrase, one_of, phrase, sentences
from engine.words import unaccented

ENGLISH = "en"
CATALOGUES = Path(__file__).parent / "catalogues"

_ENGLISH_HEADING = {"Name": "English", "Offer": "For English, send `language en`."}
_WEIGHTED_TAG = re.compile(r"\s*([a-z]{2,3})(?:-[a-z0-9-]*)?\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?")


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po")))


def catalogue_path(code: str) -> Path:
    return CATALOGUES / f"{code}.po"


@cache
def _heading(code: str) -> dict[str, str]:
    """The `# Name:` and `# Offer:` comments that open a catalogue: all that other languages' readers need of it."""
    if code == ENGLISH:
        return _ENGLISH_HEADING
    with catalogue_path(code).open(encoding="utf-8") as lines:
        comments = "".join(takewhile(lambda line: line.startswith("#"), lines))
    return dict(re.findall(r"^# (Name|Offer): (.+)$", comments, re.MULTILINE))


def own_name(code: str) -> str:
    return _heading(code)["Name"]


def offer_of(code: str) -> Phrase:
    """How to choose this language, in its own words, whoever reads it."""
    return Phrase(_heading(code)["Offer"])


def offer_of_languages(current: str) -> Phrase:
    return sentences(*(offer_of(code) for code in languages() if code != current))


def language_called(words: str) -> str:
    """The code, from itself, a tag such as es-MX, or the language's name in any of ours."""
    wanted = unaccented(words[:64]).strip(" .!")
    tag = re.fullmatch(r"([a-z]{2,3})(?:[-_](?:[a-z]{2}|[0-9]{3}))?", wanted)
    if tag and tag[1] in languages():
        return tag[1]
    if code := _codes_by_name(languages()).get(wanted):
        return code
    choices = one_of(f"`language {code}` ({own_name(code)})" for code in languages())
    if not wanted:
        raise Unreadable(phrase("Which language? Choose {choices}.", choices=choices))
    raise Unreadable(
        phrase("I know no language called {words}. Choose {choices}.", words=quoted(words), choices=choices)
    )


@cache
def _codes_by_name(codes: tuple[str, ...]) -> dict[str, str]:
    from babel import Locale  # slow to import, and a code needs none of it

    return {unaccented(Locale.parse(reader).languages[code]): code for reader in codes for code in codes}


def best_match(accept_language: str) -> str | None:
    """The one of ours that a browser's Accept-Language header likes best, if it names any."""
    tags = filter(None, map(_WEIGHTED_TAG.fullmatch, accept_language[:1000].lower().split(",")))
    liked = [(tag[1], weight) for tag in tags if tag[1] in languages() and (weight := float(tag[2] or 1))]
    return max(liked, key=lambda each: each[1])[0] if liked else None
