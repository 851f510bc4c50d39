"""What became of a message, and the key by which it is known to have been handled."""

from hashlib import sha256

from msgspec import Struct


class Handled(Struct):
    outcome: str  # played, done, answered, refused, asked, duplicate, bounce, ignored or set aside
    detail: str = ""
    game: str | None = None
    player: str | None = None
    mail_problem: str | None = None

    def __str__(self) -> str:
        seat = f" for {self.player} in {self.game}" if self.game else ""
        return f"{self.outcome}{seat}{f': {self.detail}' if self.detail else ''}"


def dedupe_key(*parts: bytes) -> str:
    return sha256(b"\0".join(parts)).hexdigest()
