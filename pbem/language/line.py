"""One line of a reply: its tokens, and what each language's grammar finds among them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from pbem.language.patterns import VALUE, Match, Matcher
from pbem.language.tokens import MARKS, PAUSE, tokens_of
from pbem.language.words import ENGLISH, lexicon

FREE = "free"  # the slot that counts words which matched only because any word would
_LONGEST_WORD = 150
_SQUARE = re.compile(r"([a-z])0?([0-9]{1,3})")
_WORD = re.compile(r"[^\s,;=<>&!?\[\]()\"“”*`]*[^\W_]")
_FIGURES = re.compile(r"\b\d+(?:[-‐‑]\d+)+|\b0\d[\d ]{5,}\d")
_DAY_FIRST = re.compile(r"(?P<day>[0-9]{1,2})[./](?P<month>[0-9]{1,2})(?:[./](?:20)?(?P<year>[0-9]{2}))?")
_PATH = re.compile(r" \.{0,2}/\w")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")


class Line:
    """The `household` are those who share the writer's address, with the writer first."""

    def __init__(self, text: str, players: Sequence[str] = (), household: Sequence[str] = ()) -> None:
        self.text, self.tokens = text, tokens_of(text)
        self.words = [token.word for token in self.tokens]
        self._names = [("NAME", name) for name in players] + [("HOUSEHOLD", name) for name in household if name]
        self._names += [("WRITER", name) for name in household[:1]]
        self._matchers: dict[str, Matcher] = {}

    def written(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def at(self, symbol: str, position: int, language: str) -> Sequence[Match]:
        if language not in self._matchers:
            edges = [self._edges(position, language) for position in range(len(self.words))]
            self._matchers[language] = Matcher(lexicon(language), [*edges, {"END": [(len(edges), ())]}])
        return self._matchers[language].at(symbol, position)

    def opens(self, symbol: str, position: int, languages: Sequence[str]) -> int:
        """Where the longest match from that token ends, or 0."""
        return max((end for language in languages for end, _ in self.at(symbol, position, language)), default=0)

    def find(self, symbol: str, languages: Sequence[str]) -> int | None:
        return next((start for start in range(len(self.words)) if self.opens(symbol, start, languages)), None)

    @cached_property
    def figures(self) -> set[int]:
        """The tokens of dates and telephone numbers."""
        places = {place for found in _FIGURES.finditer(self.text) for place in range(*found.span())}
        return {position for position, token in enumerate(self.tokens) if token.start in places}

    def _edges(self, position: int, language: str) -> dict[str, list[Match]]:
        edges, word = self.given[position], self.words[position]
        if word in lexicon(language).vocabulary or not word.isalpha() or "NAME" in edges:
            return edges
        # A slip is forgiven only before what the command needs, so that "more tea" stays what it is.
        near = {symbol for given in self.given[position + 1 : position + 3] for symbol in given}
        needed = any(symbol in ("SQUARE", "NAME") or _row(symbol) for symbol in near)
        return edges | {meant: [(position + 1, ())] for meant in _meant_by(word, language, needed)}

    @cached_property
    def given(self) -> list[dict[str, list[Match]]]:
        """For each token: its word, and the symbols that begin there whatever the language."""
        found: list[dict[str, list[Match]]] = []
        for position, word in enumerate(self.words):
            found.append({word: [(position + 1, ())]})
            for symbol, end, value in self._symbols(position):
                slots = ((VALUE, value), (FREE, 1)) if symbol == "WORD" else ((VALUE, value),)
                found[-1].setdefault(symbol, []).append((end, slots))
            if date := _DAY_FIRST.fullmatch(word):
                parts = [
                    (part, int(value) + 2000 * (part == "year")) for part, value in date.groupdict().items() if value
                ]
                found[-1]["DAY_FIRST"] = [(position + 1, tuple(parts))]
            # These three take up no token.
            if "HOUSEHOLD" in found[-1]:
                found[-1]["SIGNED"] = [(position, ())]
            if word in MARKS:
                found[-1]["END"] = [(position, ())]
            elif not position or self.words[position - 1] in MARKS:
                found[-1]["BEGIN"] = [(position, ())]
        return found

    def _symbols(self, position: int) -> Iterator[tuple[str, int, int | str]]:
        word, after = self.words[position], position + 1
        start = self.tokens[position].start
        if word == PAUSE:
            yield "COMMA", after, word
        if word in MARKS and not _PATH.match(self.text, max(0, start - 1)):
            return
        if word.isascii() and word.isdigit() and len(word) <= 6:
            yield "YEAR" if len(word) == 4 and word[0] != "0" else "DIGITS", after, int(word)
        elif square := _SQUARE.fullmatch(word):
            yield "SQUARE", after, f"{square[1].upper()}{int(square[2])}"
        elif "@" in word[1:]:
            yield "ADDRESS", after, self.written(position, after)
        elif len(word) == 1 and "a" <= word <= "r" and (row := _row("".join(self.words[after : after + 1]))):
            yield "SPELT_SQUARE", after + 1, f"{word.upper()}{row}"
        for symbol, name in self._names:
            spelling = _spelling(name)
            if spelling and self.words[position : position + len(spelling)] == spelling:
                yield symbol, position + len(spelling), name
        if whole := _WORD.match(self.text, start, start + _LONGEST_WORD):
            while after < len(self.tokens) and self.tokens[after].start < whole.end():
                after += 1
            yield "WORD", after, whole[0]


@lru_cache(maxsize=256)
def _spelling(name: str) -> list[str]:
    return [token.word for token in tokens_of(name)]


@lru_cache(maxsize=1024)
def _row(word: str) -> int | None:
    """Dictation gives "b four"."""
    if word.isascii() and word.isdigit():
        return int(word) if len(word) <= 2 else None
    spelt = [rank.replace(",", " ").split() for rank in lexicon(ENGLISH).sources["NUMBER"].split(";")]
    return next((number for number, words in enumerate(spelt, 1) if word in words), None)


@lru_cache(maxsize=4096)
def _meant_by(word: str, language: str, slips: bool) -> list[str]:
    """The words of the table that this is drawn out from, or one slip of the finger from."""
    known = lexicon(language)
    if _DRAWN_OUT.search(word):
        return [short for kept in (r"\1", r"\1\1") if (short := _DRAWN_OUT.sub(kept, word)) in known.vocabulary]
    rights = (
        known.sources["SLIPS"].split(", ")
        if slips and len(word) > 2 and word not in lexicon(ENGLISH).vocabulary
        else ()
    )
    # "Moved", "moves" and "tauscht" are the past and somebody else.
    return [
        right for right in rights if _one_slip(word, right) and word not in (f"{right}s", f"{right}d", f"{right[:-1]}t")
    ]


def _one_slip(typed: str, right: str) -> bool:
    same = next((n for n, (a, b) in enumerate(zip(typed, right, strict=False)) if a != b), min(len(typed), len(right)))
    if not same:  # "love", "lock" and "kinder"
        return typed[:2] == right[1::-1] and typed[2:] == right[2:]
    typed, right = typed[same:], right[same:]
    swapped = typed[:2] == right[1::-1] and typed[2:] == right[2:]
    return swapped or typed[1:] == right[1:] or typed[1:] == right or typed == right[1:]
