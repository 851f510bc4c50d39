"""What became of a message, and the key by which it is known to have been handled."""

from hashlib import sha256

from msgspec import Struct

from pbem.app.sender import Outcome, Sender
from pbem.log.table_events import Said
from pbem.mail.parse.incoming import Incoming

NO_KEY = "it has no valid key"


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


def message_key(mail: Incoming, scope: str) -> str:
    """A Message-ID is the writer's to choose, so it counts only within `scope`: a reply key, or else its author."""
    return dedupe_key(scope.encode(), mail.message_id.encode()) if mail.message_id else dedupe_key(mail.raw)


def handled_as(outcome: Outcome, sender: Sender) -> Handled:
    """This goes into the service's log, which has no need of what people say."""
    own = outcome.change.own_entries if outcome.change else []
    done = [*("talk" if isinstance(entry.event, Said) else str(entry.command) for entry in own), *outcome.done]
    detail = str(outcome.refusals[0]) if outcome.status == "refused" else "; ".join(done)
    return Handled(outcome.status, detail, sender.game_name, outcome.player)
