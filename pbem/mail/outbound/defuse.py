"""Lay out outgoing text so that no line of it is a command, however a mail program rewraps it.

A quotation of our mail is known by its marks or its first line. This is for the scraps that lose both.
"""

import re
from functools import lru_cache

from engine.words import COURTESIES, INFORMAL, split
from pbem.language.line import Line
from pbem.language.lineup import free_words
from pbem.language.stretches import ACTS
from pbem.language.strict import ALONE, SETTINGS, request_in, verb_of
from pbem.language.words import tables
from pbem.text import wrap

PHONE_COLUMNS = 40
NARROWEST_REWRAP = 20
# The combining grapheme joiner: invisible, and unlike a no-break space, no rewrapping treats it as a space.
SPOILER = "\u034f"
_LONGEST_WINDOW = 24
# Past this many verbs, all are spoilt untried, which keeps a paragraph's cost linear and small.
_MOST_TRIED = 6
_KEPT_WHOLE = re.compile(rf'\[[^\[\]]{{1,70}}\]|"[^"]{{1,{PHONE_COLUMNS - 4}}}"')
_CARD = re.compile(r"move \d (?:obstruct|hinder \d)|everyone back \d|switch with (?:first|last)")
_QUOTATION = re.compile(r'["“„«»](.*)["”“»«]', re.DOTALL)  # in any language's marks
_HELD = re.compile(r"\[(?:say|host:) (.*)\]", re.DOTALL)
# Our name starts the marker and the key. A link that holds neither is left whole.
_OUR_NAME = re.compile(r"(https?://(?:(?!pbem(?:-ref|\]|\.\w{20}))[!-~])+(?!\S))|pbem", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d)(?=[.)] (?!\[))")

Players = tuple[str, ...]


def bracketed(text: str) -> str:
    """`words` become [words]."""
    return re.sub(r"`([^`]*)`", r"[\1]", text)


def _spoilt(text: str, start: int = 0) -> str:
    return text[: start + 1] + SPOILER + text[start + 1 :]


# The four caches here save over a quarter of a mailed turn (22 against 32 ms of CPU), since mails repeat their words.
@lru_cache(maxsize=256)
def _harmless(talk: str, players: Players) -> str:
    """Spoil one word of each phrase that any language would read as a choice, an answer or a command."""
    line = Line(talk, players)
    spoilt = len(line.words)
    for start in reversed(range(spoilt)):
        acts = [way for language in tables() for way in line.at("STRETCH", start, language) if way[1][0][1] in ACTS]
        # A spoilt word ends a phrase's life, unless any word would have done there, as a name would.
        live = any(end <= spoilt or free_words(slots) for end, slots in acts)
        if live or line.words[start] == "say" or line.opens("TEXT_COMMAND", start, tables()):
            talk, spoilt = _spoilt(talk, line.tokens[start].start), start
    return _OUR_NAME.sub(lambda found: found[1] or _spoilt(found[0]), talk)


def _without_live_talk(text: str, players: Players) -> str:
    """People's words stand in quotation marks, or in a command that is being held."""
    for pattern in (_QUOTATION, _HELD):
        if (talk := pattern.search(text)) and not _CARD.fullmatch(talk[1].strip()):
            text = text[: talk.start(1)] + _harmless(talk[1], players) + text[talk.end(1) :]
    return text


_verb_of = lru_cache(maxsize=4096)(verb_of)


@lru_cache(maxsize=4096)
def _is_common(word: str) -> bool:
    """Such as "no" and "games", which begin commands too, and are never spoilt untried."""
    return not verb_of(word) and not {*ALONE, *SETTINGS, "new", "rematch"}.isdisjoint(split(word)[:1])


@lru_cache(maxsize=4096)
def _is_command(line: str, players: Players) -> bool:
    return request_in(line, players) is not None


def _could_stand_alone(words: list[str], start: int, players: Players) -> bool:
    if start >= 2 and words[start - 2] in ("[move", '"move') and words[start] == "hinder":
        return False  # a card's name, or part of a suggested turn, which must survive being copied
    after_courtesy = start > 0 and set(split(words[start - 1])) <= COURTESIES | INFORMAL
    for end in range(start + 1, min(start + _LONGEST_WINDOW, len(words)) + 1):
        # A line ends only where the text does, or where the next word does not fit. Each word may gain a spoiler.
        full = sum(len(word) + 2 for word in words[start : end + 1]) > NARROWEST_REWRAP
        if (full or after_courtesy or end == len(words)) and _is_command(" ".join(words[start:end]), players):
            return True
    return False


def _without_commands(text: str, players: Players) -> str:
    """In our own sentences, spoil the verbs of the strict language that could come to stand alone."""
    words = text.split(" ")
    verbs = [index for index, word in enumerate(words) if _verb_of(word)]
    verbs = [n for n in verbs if len(verbs) > _MOST_TRIED or _could_stand_alone(words, n, players)]
    common = [index for index, word in enumerate(words) if _is_common(word)]
    for index in {*verbs, *(n for n in common if _could_stand_alone(words, n, players))}:
        words[index] = _spoilt(words[index])
    return " ".join(words)


def defuse(text: str, players: Players) -> str:
    """Spoil the words that would be acted on, with a character that nobody sees."""
    return _without_commands(_LIST_NUMBER.sub(rf"\1{SPOILER}", _without_live_talk(text, players)), players)


def phone_lines(paragraph: str, players: Players, indent: str = "") -> str:
    """A paragraph wrapped for a narrow screen, safe both line by line and joined up again."""
    whole = _KEPT_WHOLE.sub(lambda match: match[0].replace(" ", "\0"), defuse(paragraph, players))
    lines = wrap(whole, PHONE_COLUMNS, indent)
    return "\n".join(_without_commands(line.replace("\0", " "), players) for line in lines)
