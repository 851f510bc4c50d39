"""Cards and decks."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from engine.errors import BadSetup, listed, quoted
from engine.phrases import Phrase, phrase, plural
from engine.words import split

MAX_CARDS = 1000

Kind = Literal["hinder", "obstruct", "back", "first", "last"]


class CardKind(Struct, frozen=True):
    """How a kind of card is spelt and described. To add one, see "A new kind of card" in docs/rules.md."""

    spelling: str  # N stands for a card's `steps`, and M for its `hinder`
    title: Callable[["Card"], Phrase]  # its name for a player, which in English is its spelling
    meaning: Callable[["Card"], Phrase]  # for its holder
    action_form: str | None = None  # for a card that moves: how the second half of the turn is written


def in_steps(count: int) -> Phrase:
    # Translators: the {steps} or {push} of other sentences.
    return plural("{count} step", "{count} steps", count)


KINDS: dict[Kind, CardKind] = {
    "hinder": CardKind(
        "move N hinder M",
        # Translators: this and the others in small letters are the names of cards.
        lambda card: phrase("move {move} hinder {hinder}", move=card.steps, hinder=card.hinder),
        lambda card: phrase(
            "Move {steps}, then push a rival {push} away from the plane.",
            steps=in_steps(card.steps),
            push=in_steps(card.hinder),
        ),
        "hinder NAME SQUARE",
    ),
    "obstruct": CardKind(
        "move N obstruct",
        lambda card: phrase("move {move} obstruct", move=card.steps),
        lambda card: phrase("Move {steps}, then put a bead on any free square.", steps=in_steps(card.steps)),
        "obstruct SQUARE",
    ),
    "back": CardKind(
        "everyone back N",
        lambda card: phrase("everyone back {number}", number=card.steps),
        lambda card: phrase("Everybody goes back {steps}.", steps=in_steps(card.steps)),
    ),
    "first": CardKind(
        "switch with first",
        lambda _: phrase("switch with first"),
        lambda _: phrase("You may swap squares with whoever is in first place."),
    ),
    "last": CardKind(
        "switch with last",
        lambda _: phrase("switch with last"),
        lambda _: phrase("You must swap squares with whoever is in last place."),
    ),
}


class Card(Struct, frozen=True, gc=False):
    name: str
    kind: Kind
    steps: int = 0
    hinder: int = 0

    @property
    def moves(self) -> bool:
        return KINDS[self.kind].action_form is not None

    @property
    def title(self) -> Phrase:
        return KINDS[self.kind].title(self)

    @property
    def meaning(self) -> Phrase:
        return KINDS[self.kind].meaning(self)

    @property
    def action(self) -> str | None:
        """The verb of what follows the move."""
        return self.action_form.split()[0] if self.action_form else None

    @property
    def action_form(self) -> str | None:
        return KINDS[self.kind].action_form

    @property
    def form(self) -> str | None:
        """How a whole turn is written, for a card that moves."""
        return f"move SQUARE {self.action_form}" if self.moves else None


@lru_cache(maxsize=256)
def card_named(name: str) -> Card:
    """The card with exactly this canonical name."""
    for kind, described in KINDS.items():
        pattern = described.spelling.replace("N", "(?P<steps>[1-9])").replace("M", "(?P<hinder>[1-9])")
        if match := re.fullmatch(pattern, name):
            return Card(name, kind, **{field: int(number) for field, number in match.groupdict().items()})
    spellings = listed((described.spelling for described in KINDS.values()), "and")
    raise BadSetup(f"{quoted(name)} is not a card. The cards are {spellings}, with numbers from 1 to 9.")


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
    if not any(card_named(name).moves for name in deck):
        raise BadSetup("The deck has no move card, so nobody could win: add one.", deck)
