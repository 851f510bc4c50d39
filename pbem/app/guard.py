"""What a channel saw when it asked for a change, and whether the game has moved on since."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import Error
from engine.events import TurnPlayed
from engine.phrases import Phrase, phrase
from pbem.errors import Stale
from pbem.log.lineage import offer_seq
from pbem.log.table_events import DeadlineMissed
from pbem.store.database import Transaction
from pbem.table import requests as c
from pbem.table.history import History
from pbem.table.message import Message

NONE_SEEN = 0


class Guard(Struct, frozen=True):
    """A field left as None is not checked."""

    seq: int | None = None  # where the log ended
    card: int | None = None  # the `offer_seq` of the card that a turn is for, or NONE_SEEN
    request: int | None = None  # the seq of the undo request that a vote is on, or NONE_SEEN
    seen_in: str = "mail"  # or "page"
    holds: Callable[[Transaction], None] | None = None  # asked under the lock; raises to store nothing

    def check_seq(self, history: History) -> None:
        if self.seq not in (None, history.seq):
            raise Stale(f"The log is at event {history.seq}, not {self.seq}, so nothing was done. See pbem show.")

    def require_card(self, history: History, player: str) -> None:
        if self.card is not None and self.card != offer_seq(history):
            raise Stale(self._why_not_that_card(history, player, self.card))

    def admit(self, history: History, player: str, message: Message) -> tuple[Message, list[Error]]:
        """The message without its stale commands, and why those are left out. A stale turn refuses it all."""
        if message.turns:
            self.require_card(history, player)
        reasons = {command: why for command in message.commands if (why := self._why_late(history, command))}
        fresh = [command for command in message.commands if command not in reasons]
        return replace(message, commands=fresh), [Stale(why) for why in reasons.values()]

    def _why_late(self, history: History, command: c.PlayerCommand) -> Phrase | None:
        request = history.table.request
        if isinstance(command, c.Vote) and request and self.request not in (None, request.seq):
            return phrase("You had not been shown this request, so your vote was not counted. Vote on this one.")
        if not isinstance(command, c.AskUndo) or self.card is None or history.last_undo <= max(self.card, 0):
            return None
        if self.card <= NONE_SEEN:
            return phrase("I cannot tell how the game stood when you asked. To go back, ask again from here.")
        return phrase("There has been an undo since then. To go back further, ask again from here.")

    def _why_not_that_card(self, history: History, player: str, card: int) -> Phrase:
        by_mail = self.seen_in == "mail"
        if not NONE_SEEN < card <= history.seq:
            return phrase("I cannot tell which card you had been shown.")
        if history.last_undo > card:
            return (
                phrase("That mail was from before an undo.")
                if by_mail
                else phrase("That page was from before an undo.")
            )
        holder = history.positions[card - 1].player
        for entry in history.entries[card:]:
            if isinstance(entry.event, TurnPlayed) and holder == player:
                turn = entry.event.play or ""
                if isinstance(history.entries[entry.seq - 2].event, DeadlineMissed):
                    return phrase(
                        "That came after the deadline, and a bot had already played `{turn}` for you.", turn=turn
                    )
                return phrase("That card has already been played, as `{turn}`.", turn=turn)
        if by_mail:
            return phrase("That was an older mail, from when it was {player}'s turn.", player=holder)
        return phrase("That was an older page, from when it was {player}'s turn.", player=holder)


UNGUARDED = Guard()
