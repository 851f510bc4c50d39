"""What can be asked of a game. `str()` of a turn is its canonical spelling."""

from msgspec import Struct


class Move(Struct, frozen=True):
    """A move card's turn. People may leave parts out; `choices.complete` fills in or refuses."""

    to: str | None
    hinder: str | None = None
    hinder_to: str | None = None
    obstruct: str | None = None

    def __str__(self) -> str:
        parts = [
            f"move {self.to}" if self.to else None,
            f"hinder {self.hinder}" if self.hinder else None,
            self.hinder_to,
            f"obstruct {self.obstruct}" if self.obstruct else None,
        ]
        return " ".join(filter(None, parts))


class Switch(Struct, frozen=True):
    other: str | None

    def __str__(self) -> str:
        return f"switch {self.other}" if self.other else "switch"


class Stay(Struct, frozen=True):
    def __str__(self) -> str:
        return "stay"


Turn = Move | Switch | Stay


class Option(Struct, frozen=True):
    """A suggested turn, in canonical spelling, with a few words on why."""

    turn: str
    why: str


class Play(Struct, frozen=True):
    player: str
    turn: Turn


class PlayForced(Struct, frozen=True):
    """Carry out a card that leaves no choice."""


class Draw(Struct, frozen=True):
    card: str


class ShuffleDeck(Struct, frozen=True):
    commitment: str
    chosen_by_host: bool = False


class CallOff(Struct, frozen=True):
    pass


Command = Play | PlayForced | Draw | ShuffleDeck | CallOff
