"""Keep people's text harmless, and measure it."""

import re
import unicodedata

from engine.phrases import Phrase

# A fixed list, not Unicode categories: audit cleans talk again, and must agree in every Python version.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")


def printable(text: str) -> str:
    """Without control characters, but for new lines and tabs."""
    return UNSAFE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(re.sub("[ \t\r\n\u00a0]+", " ", text)).strip(" ")


def without_backticks(text: str) -> str:
    """In a sentence, they would mark somebody's words as a command to send."""
    return text.replace("`", "'")


def harmless(said: Phrase) -> Phrase:
    """Only a forged log puts control characters in a sentence, and that one need not be translated."""
    return Phrase(one_line(said)) if UNSAFE.search(said) or "\n" in said or "\t" in said else said


def width(text: str) -> int:
    """Terminal columns."""
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def split_long_words(text: str, columns: int) -> str:
    """With a space put in wherever a word would pass `columns`."""
    kept, used = [], 0
    for character in text:
        used = 0 if character == " " else used + width(character)
        if used > columns:
            kept.append(" ")
            used = width(character)
        kept.append(character)
    return "".join(kept)


def wrap(text: str, columns: int, indent: str = "") -> list[str]:
    """Break at spaces only, so that keys, hashes and names stay whole. `indent` starts later lines."""
    words = text.lstrip(" ").split(" ")
    lines = [text[: len(text) - len(text.lstrip(" "))] + words[0]]
    for word in words[1:]:
        if width(lines[-1]) + 1 + width(word) > columns:
            lines.append(indent + word)
        else:
            lines[-1] += " " + word
    return lines
