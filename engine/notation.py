"""Read a turn from a player's words."""

import re
from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from engine.board import PLANE, START
from engine.commands import Move, Stay, Switch, Turn
from engine.errors import Ambiguous, Unreadable, quoted
from engine.phrases import one_of, phrase, sentences
from engine.words import COURTESIES, INFORMAL, find_name, fold, player_hint, split

VERBS = frozenset({"move", "hinder", "obstruct", "block", "switch", "stay"})
_SQUARE = re.compile(r"([a-z])-?0?([0-9]{1,3})")
_GLUE = COURTESIES | INFORMAL | {"with", "on", "at", "the", "back", "&", "+", "-", "->"}


@lru_cache(maxsize=512)
def read_square(text: str) -> str | None:
    """The canonical spelling of anything shaped like a square. It need not be on the board."""
    word = "".join(split(text))
    if word in ("start", "plane"):
        return START if word == "start" else PLANE
    match = _SQUARE.fullmatch(word)
    return f"{match[1].upper()}{int(match[2])}" if match else None


def read_turn(words: Sequence[str], players: Sequence[str]) -> Turn:
    """`words` come from `split`. A half turn is read too, with the other half left empty."""
    reader = _Reader(words, players)
    turn = reader.turn()
    if reader.words:
        rest = quoted(" ".join(reader.words))
        raise Unreadable(phrase("I read `{turn}`, but not the {words} after it.", turn=str(turn), words=rest))
    return turn


class _Reader:
    def __init__(self, words: Sequence[str], players: Sequence[str]) -> None:
        self.words = deque(words)
        self.players = players

    def turn(self) -> Turn:
        turn: Turn
        if self._take("stay"):
            turn = Stay()
        elif self._take("switch"):
            turn = Switch(self._player())
        else:
            turn = self._move()
        self._skip_glue()
        return turn

    def _move(self) -> Move:
        to = self._needed_square("move") if self._take("move") else None
        if self._take("obstruct", "block"):
            move = Move(to, obstruct=self._needed_square("obstruct"))
        elif self._take("hinder"):
            victim = self._player()
            if victim is None:
                # Translators: "hinder" is the strict language's word here.
                raise Unreadable(
                    phrase("Hinder whom? Name one of {players} after the word hinder.", players=one_of(self.players))
                )
            move = Move(to, victim, self._square())
        elif to:
            return Move(to)
        else:
            raise Unreadable(phrase("I cannot read {words} as a turn.", words=quoted(" ".join(self.words))))
        if to is None and self._take("move"):
            return Move(self._needed_square("move"), move.hinder, move.hinder_to, move.obstruct)
        return move

    def _skip_glue(self, keep: frozenset[str] = frozenset()) -> None:
        while self.words and self.words[0] in _GLUE and self.words[0] not in keep:
            self.words.popleft()

    def _take(self, *verbs: str) -> bool:
        self._skip_glue()
        if self.words and self.words[0] in verbs:
            self.words.popleft()
            return True
        return False

    def _square(self) -> str | None:
        self._skip_glue()
        for length in range(1, min(2, len(self.words)) + 1):  # "b7" or "b 7"
            if square := read_square("".join(self.words[i] for i in range(length))):
                for _ in range(length):
                    self.words.popleft()
                return square
        return None

    def _needed_square(self, verb: str) -> str:
        if square := self._square():
            return square
        if not self.words:
            # Translators: {verb} is a word of the strict language, such as move.
            raise Unreadable(phrase("After the word {verb} I need a square, such as B7.", verb=verb))
        found = quoted(self.words[0])
        raise Unreadable(
            phrase("After the word {verb} I need a square, such as B7, not {word}.", verb=verb, word=found)
        )

    def _player(self) -> str | None:
        # Glue such as "on" may be somebody's name.
        self._skip_glue(keep=frozenset(map(fold, self.players)))
        if not self.words:
            return None
        word = self.words.popleft()
        if name := find_name(word, self.players):
            return name
        started = [player for player in self.players if fold(player).startswith(word)]
        if len(started) > 1:
            raise Ambiguous(
                phrase("{word} could be {players}: write the whole name.", word=quoted(word), players=one_of(started))
            )
        unknown = phrase("Nobody here is called {word}.", word=quoted(word))
        raise Unreadable(sentences(unknown, player_hint(word, self.players)))
