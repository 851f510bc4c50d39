"""What happened in a game. Events record outcomes, so replaying them needs no rules.

The tags and field names are the stored format: see docs/log-format.md.
"""

from typing import Literal

from msgspec import Struct, field


class Event(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    pass


class DeckShuffled(Event, frozen=True, tag="deck_shuffled"):
    commitment: str
    chosen_by_host: bool = False


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    player: str
    card: str


class TurnPlayed(Event, frozen=True, tag="turn_played"):
    """Opens a turn; its effects follow. `play` is None where the card left no choice."""

    player: str
    card: str
    play: str | None


class Bump(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    player: str
    origin: str = field(name="from")
    to: str
    bead: bool = False  # a bead on `to` was removed


Why = Literal["move", "ramp", "hinder", "back"]


class TokenMoved(Event, frozen=True, tag="token_moved"):
    """One landing with all its bumps, so that the board is sound after every event."""

    player: str
    why: Why
    origin: str = field(name="from")
    to: str
    bead: bool = False
    bumps: tuple[Bump, ...] = ()


class TokensSwitched(Event, frozen=True, tag="tokens_switched"):
    player: str
    other: str
    origin: str = field(name="from")
    to: str


class BeadPlaced(Event, frozen=True, tag="bead_placed"):
    player: str
    square: str


class GameWon(Event, frozen=True, tag="game_won"):
    player: str


class GameCalledOff(Event, frozen=True, tag="game_called_off"):
    pass


Effect = TokenMoved | TokensSwitched | BeadPlaced | GameWon
GameEvent = DeckShuffled | CardDrawn | TurnPlayed | Effect | GameCalledOff
