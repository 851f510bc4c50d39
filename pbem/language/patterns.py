"""The notation of the grammar and of the tables of words, and how it is matched.

A symbol is a list of phrases, parted by commas. In a phrase,

    go (with|for)    is either word         [the]        may be left out
    NUMBER           is another symbol      to=SQUARE    keeps that symbol's value in a slot
    {days=14}        fills a slot           {explicit}   is {explicit=1}
    (hug|x)+(|s)     is each stem with each ending       FOND*        is up to a dozen of them, or none

Semicolons part a symbol into ranks, whose values are 1, 2 and so on. An apostrophe or a hyphen may be left out, an
umlaut may be spelt with an e, and a few words of the symbol INSIDE may stand between any two words of a phrase.
No symbol refers to itself, so a match is of bounded length, and matching at every word of a text is linear.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pbem.language.tokens import plain, tokens_of

Slots = tuple[tuple[str, int | str], ...]
Match = tuple[int, Slots]  # where it ends, and what it holds
Edges = Mapping[str, Sequence[Match]]  # the words and given symbols that begin at one token

VALUE = ""  # the slot of a value that has yet to be named
_MOST_INSIDE, _MOST_REPEATS = 3, 12
_REACH = 30  # tokens. A longer phrase may be missed
_TIGHT = ("INSIDE", "FILLER", "PLEASE", "PARTICLE")
_INFLECTED = re.compile(r"\(([^()]*)\)\+\(([^()]*)\)")
_PART = re.compile(r"\{[^}]*\}|[][()|,]|[^][()|,{\s]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Capture(NamedTuple):
    slot: str
    element: "Element"


class Fill(NamedTuple):
    slot: str
    value: int | str


class Choice:
    """Any one of some sequences, which are filed under the words that can begin them."""

    def __init__(
        self, sequences: list[list["Element"]], optional: bool = False, tight: bool = False, repeated: bool = False
    ) -> None:
        self.sequences, self.optional, self.tight, self.repeated = sequences, optional, tight, repeated
        self.starting: dict[str, tuple[int, ...]] = {}
        for number, sequence in enumerate(sequences):
            alone = (number,)  # one for all the words that begin only this sequence, which saves 10 MB
            for word in _first_words(sequence):
                self.starting[word] = (*self.starting[word], number) if word in self.starting else alone
        self.first = frozenset(self.starting)
        # Most sequences that begin well can be ruled out by a word that they need further on.
        self.needs = [_needs(sequence) if len(sequence) > 1 else [] for sequence in sequences]


Element = str | Capture | Fill | Choice


def _first_words(sequence: Sequence[Element]) -> Iterator[str]:
    for element in sequence:
        inner = element.element if isinstance(element, Capture) else element
        if isinstance(inner, Fill):
            continue
        yield from inner.starting if isinstance(inner, Choice) else (str(inner),)
        if not (isinstance(inner, Choice) and inner.optional):
            return


def _needs(sequence: Sequence[Element]) -> list[frozenset[str]]:
    """For each element that cannot be left out, the words that can begin it."""
    inner = (element.element if isinstance(element, Capture) else element for element in sequence)
    return [
        each.first if isinstance(each, Choice) else frozenset({each})
        for each in inner
        if isinstance(each, str) or (isinstance(each, Choice) and not each.optional)
    ]


def _inflected(found: re.Match[str]) -> str:
    stems, endings = ("".join(group.split()).split("|") for group in found.groups())
    return f"({'|'.join(stem + ending for stem in stems for ending in endings)})"


class Lexicon:
    """The grammar with one language's words. Each symbol is compiled when it is first wanted."""

    def __init__(self, sources: Mapping[str, str], given: frozenset[str]) -> None:
        self.sources = {name: _INFLECTED.sub(_inflected, source) for name, source in sources.items()}
        self._groups: dict[object, Choice] = {}
        self._symbols: dict[str, Element] = {name: name for name in given}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(map(plain, set(re.findall(r"[^\W\dA-Z_]+", " ".join(self.sources.values())))))

    def symbol(self, name: str) -> Element:
        if name not in self._symbols:
            ranks, tight = self.sources[name].split(";"), name in _TIGHT
            sequences = [
                [*sequence, Fill(VALUE, rank)] if len(ranks) > 1 else sequence
                for rank, source in enumerate(ranks, 1)
                for sequence in self._sequences(iter(_PART.findall(source)), tight)
            ]
            self._symbols[name] = Choice(sequences, tight=tight)
        return self._symbols[name]

    def _sequences(self, parts: Iterator[str], tight: bool) -> list[list[Element]]:
        sequences: list[list[Element]] = [[]]
        for part in parts:
            if part in ")]":
                break
            if part in "|,":
                sequences.append([])
            elif part in "([":
                sequences[-1].append(self._group(self._sequences(parts, tight), part == "[", tight))
            else:
                sequences[-1].append(self._element(part))
        return [sequence for sequence in sequences if sequence]

    def _group(self, sequences: list[list[Element]], optional: bool, tight: bool, repeated: bool = False) -> Choice:
        """Groups that are written alike are one, and so are matched once."""
        key = (*map(tuple, sequences), optional, tight, repeated)
        if key not in self._groups:
            self._groups[key] = Choice(sequences, optional, tight, repeated)
        return self._groups[key]

    def _element(self, part: str) -> Element:
        if part.isascii() and part.isalpha() and part.islower():
            return part
        if part[0] == "{":
            slot, _, value = part[1:-1].partition("=")
            return Fill(slot, value if value.isidentifier() else int(value or 1))
        if part[-1] == "*":
            return self._group([[self.symbol(part[:-1])]], optional=True, tight=False, repeated=True)
        slot, _, name = part.rpartition("=")
        if name.isupper():
            return Capture(slot, self.symbol(name)) if slot else self.symbol(name)
        spellings = dict.fromkeys((part, re.sub("['-]", "", part), part.translate(_UMLAUTS)))
        ways: list[list[Element]] = [[token.word for token in tokens_of(each.strip("'"))] for each in spellings]
        return ways[0][0] if len(ways) == len(ways[0]) == 1 else self._group(ways, optional=False, tight=True)


class Matcher:
    """One line, as one language reads it. There are edges for each token, and for the end of the line."""

    def __init__(self, lexicon: Lexicon, edges: Sequence[Edges]) -> None:
        self._lexicon, self._edges = lexicon, edges
        self._matches: dict[tuple[Choice, int], list[Match]] = {}
        self._gaps: dict[int, list[int]] = {}
        self._ahead = [frozenset().union(*edges[start : start + 2 * _REACH]) for start in range(0, len(edges), _REACH)]

    def at(self, symbol: str, position: int) -> Sequence[Match]:
        """Every way in which the symbol begins at that token."""
        return self._element(self._lexicon.symbol(symbol), position)

    def _element(self, element: Element, position: int) -> Sequence[Match]:
        if isinstance(element, str):
            return self._edges[position].get(element, ())
        if isinstance(element, Choice):
            return self._choice(element, position)
        if isinstance(element, Fill):
            return [(position, (element,))]
        return [
            (end, tuple((slot or element.slot, value) for slot, value in slots))
            for end, slots in self._element(element.element, position)
        ]

    def _choice(self, choice: Choice, position: int) -> Sequence[Match]:
        here = self._edges[position]
        if choice.first.isdisjoint(here):
            return ()
        if (ways := self._matches.get((choice, position))) is None:
            ahead = self._ahead[position // _REACH]
            ways = []
            for number in sorted({number for word in here for number in choice.starting.get(word, ())}):
                if not any(map(ahead.isdisjoint, choice.needs[number])):
                    ways += self._sequence(choice.sequences[number], position, choice.tight)
            ways = self._repeats(choice, ways) if choice.repeated else list(dict.fromkeys(ways))
            self._matches[choice, position] = ways
        return ways

    def _repeats(self, choice: Choice, first: list[Match]) -> list[Match]:
        """A run of words keeps no slots."""
        reached = latest = {end for end, _ in first}
        for _ in range(_MOST_REPEATS - 1):
            starts = {position for end in latest for position in self._gap(end)}
            latest = {end for start in starts for end, _ in self._element(choice.sequences[0][0], start)} - reached
            if not latest:
                break
            reached = reached | latest
        return [(end, ()) for end in sorted(reached)]

    def _sequence(self, sequence: list[Element], start: int, tight: bool) -> list[Match]:
        states: list[Match] = [(start, ())]
        for element in sequence:
            further = dict.fromkeys(states) if isinstance(element, Choice) and element.optional else {}
            for reached, slots in states:
                adjacent = tight or reached == start or isinstance(element, Fill)
                for position in (reached,) if adjacent else self._gap(reached):
                    for end, more in self._element(element, position):
                        further[end, slots + more] = None
            if not further:
                return []
            states = list(further)
        return [state for state in states if state[0] > start]

    def _gap(self, position: int) -> list[int]:
        """Where the next word of a phrase may stand."""
        if position not in self._gaps:
            reached = latest = [position]
            for _ in range(_MOST_INSIDE):
                latest = [end for start in dict.fromkeys(latest) for end, _ in self.at("INSIDE", start)]
                reached = reached + latest
            self._gaps[position] = list(dict.fromkeys(reached))
        return self._gaps[position]
