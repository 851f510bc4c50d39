"""Split a line into words and marks, in the form in which the tables spell them: no case, and no accents."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from engine.words import fold

PAUSE = ","  # stands for any mark that parts two clauses, and for an emoji
SENTENCE_ENDS = frozenset(".!?")
MARKS = SENTENCE_ENDS | {PAUSE, ":"}

_LETTER = r"(?:[^\W\d_ºª]|[\u0300-\u036f\xad\u200b-\u200c\u2060])"
_TOKEN = re.compile(
    rf"""(?P<skip>(?<=\w)['’‘`´‐‑-](?=\w)|<mailto:[^<>]{{1,300}}>)
    |(?P<pause>\.{{2,}}|</?3+(?!\d)|(?<!\w)[:;=][-'^o]?[()DPpOo*/|]+(?!\w)|(?<!\S):3(?!\S)|\^_*\^
        |\(y\)|(?<!\S)\+1(?![\w (-]*\d)(?!\w))
    |(?P<link>https?://[^\s<>]+)
    |(?P<address>(?<![\w.+'-])\w[\w.+'-]{{0,63}}@\w[\w-]*(?:\.[\w-]+)*)
    |(?P<arrow>[-=]{{0,2}}>(?<![\w]>)|[→➡])
    |\d+(?:[./:,]\d+)+ | [a-zA-Z]-?\d+ | \d+ | [A-Za-z][a-z]{{2,12}}(?=[A-R]\d) | {_LETTER}+ | \S""",
    re.VERBOSE,
)
_SIGNS = {
    **dict.fromkeys("#°ºª№", "#"),
    **dict.fromkeys("&+", "&"),
    **dict.fromkeys(":=：", ":"),
    **dict.fromkeys(".。．", "."),
    **dict.fromkeys("!！‼", "!"),
    **dict.fromkeys("?？؟❓❔⁉", "?"),
    **dict.fromkeys("👎❌✖🚫⛔🛑✋🙅", "👎"),
    **dict.fromkeys("\"'`´‘’“”„«»*_@<~\ufe0f\u20e3\u200d", ""),
    **dict.fromkeys("🤔🙄", "hmm"),
    "%": "%",
}
_LAUGH = re.compile(r"(?:m[uw]a|bwa|a)?([hj][aeio])\1+h?|(?:xo)+x?")


class Token(NamedTuple):
    word: str
    start: int
    end: int


@lru_cache(maxsize=8192)
def plain(word: str) -> str:
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFD", fold(word).replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def has_emoji(text: str) -> bool:
    return any(unicodedata.category(sign) == "So" for sign in text)


def tokens_of(line: str) -> list[Token]:
    found = (Token(_word(match), *match.span()) for match in _TOKEN.finditer(line))
    return [token for token in found if token.word]


def _word(match: re.Match[str]) -> str:
    text = match[0]
    if match.lastgroup:
        return {"skip": "", "pause": PAUSE, "arrow": ">"}.get(match.lastgroup, text.lower())
    if text in _SIGNS:
        return _SIGNS[text]
    kind = unicodedata.category(text[0])
    if len(text) == 1 and kind[0] not in "LMN" and kind != "Sc":
        return PAUSE
    word = plain(text).replace("-", "")
    return "haha" if _LAUGH.fullmatch(word) else word
