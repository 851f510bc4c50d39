"""Cards and decks."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from engine.errors import BadSetup, quoted
from engine.words import split

MAX_CARDS = 1000

Kind = Literal["hinder", "obstruct", "back", "first", "last"]


class Card(Struct, frozen=True, gc=False):
    name: str
    kind: Kind
    steps: int = 0
    hinder: int = 0

    @property
    def moves(self) -> bool:
        return self.kind in ("hinder", "obstruct")


@lru_cache(maxsize=256)
def card_named(name: str) -> Card:
    """The card with exactly this canonical name."""
    if match := re.fullmatch(r"move ([1-9]) hinder ([1-9])", name):
        return Card(name, "hinder", int(match[1]), int(match[2]))
    if match := re.fullmatch(r"move ([1-9]) obstruct", name):
        return Card(name, "obstruct", int(match[1]))
    if match := re.fullmatch(r"everyone back ([1-9])", name):
        return Card(name, "back", int(match[1]))
    if name == "switch with first":
        return Card(name, "first")
    if name == "switch with last":
        return Card(name, "last")
    raise BadSetup(
        f"{quoted(name)} is not a card. The cards are move N hinder M, move N obstruct, "
        "everyone back N, switch with first and switch with last, with numbers from 1 to 9."
    )


def read_card(text: str) -> Card:
    """A card as a person wrote it."""
    try:
        return card_named(" ".join(split(text[:100])))
    except BadSetup as error:
        raise BadSetup(str(error), text) from None


def check_deck(deck: Mapping[str, int]) -> None:
    if any(copies < 1 for copies in deck.values()):
        raise BadSetup("Every card in a deck needs at least one copy.", deck)
    if sum(deck.values()) > MAX_CARDS:
        raise BadSetup(f"The deck has {sum(deck.values()):,} cards; the limit is {MAX_CARDS:,}.", deck)
    if not sum(card_named(name).moves for name in deck):
        raise BadSetup("The deck has no move card, so nobody could win: add one.", deck)
