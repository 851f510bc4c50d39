"""A mail whose key names a seat, and how whatever it causes is stored exactly once."""

from collections.abc import Callable

from msgspec import Struct

from pbem.app import notices
from pbem.app.act import act
from pbem.app.change import Actor, Change
from pbem.app.guard import NONE_SEEN, Guard
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.log.table_events import CameBack, WentAway
from pbem.mail.inbound.handled import Handled
from pbem.mail.parse.incoming import Incoming
from pbem.store import inbox, outcomes, reply_keys, seats, senders
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.reply_keys import ReplyKey
from pbem.store.seats import Contact
from pbem.table import requests as c
from pbem.table.message import Message


class Superseded(Exception):
    """While we decided, the message was handled elsewhere or its key was made void."""

    def __init__(self, handled: Handled) -> None:
        self.handled = handled


class Conclusion(Struct, frozen=True):
    outcome: str
    detail: str = ""
    answer: Notice | None = None


def settle_sender(tx: Transaction, address: str, sender: str | None, accepted: bool, now: int) -> str:
    if not sender:
        return "The host has removed that address, so there is nothing to accept."
    senders.record(tx, address, sender, "accepted" if accepted else "refused", now)
    if accepted:
        return f"From now on {sender} can play your seat too, in all your games."
    return f"Mail from {sender} will be ignored."


class Arrival(Struct, frozen=True):
    app: App
    mail: Incoming
    sender: str
    key: ReplyKey
    own_key: bool  # whether the key is that of the very mail being answered, and not an older one's
    game: GameRef
    contact: Contact  # the key's seat
    sharers: list[Contact]  # every seat at its address
    mark: str  # by which it is known to have been handled
    said_more: bool = False  # whether errands were taken out of it, which get their own answer
    absences: list[c.Away | c.Back] = []  # those that `act` has carried out

    def require_unhandled(self, tx: Transaction) -> None:
        if inbox.is_handled(tx, self.mark):
            raise Superseded(
                Handled("duplicate", "this message was handled before", self.game.name, self.contact.player)
            )

    def act(self, player: str, message: Message, conclude: Callable[[Transaction, Change], Conclusion]) -> Handled:
        """The message's events, its answer and its mark are one transaction. `conclude` runs inside it."""
        handled = Handled("", game=self.game.name, player=player)

        def holds(tx: Transaction) -> None:
            self.require_unhandled(tx)
            if reply_keys.find(tx, self.key.key) is None:
                raise Superseded(Handled("ignored", "it has no valid key"))

        def record(tx: Transaction, change: Change) -> None:
            game, conclusion, address = self.game.id, conclude(tx, change), self.sharers[0].address
            handled.outcome, handled.detail = conclusion.outcome, conclusion.detail
            if conclusion.answer:
                played = conclusion.outcome == "played"  # the game itself bounds these
                notices.queue(tx, conclusion.answer, address, change.now, game, player, always=played)
            if conclusion.outcome not in ("ignored", "asked"):
                seats.note_reply(tx, game, player, self.mail.message_id)
                outcomes.heard_from(tx, game, player, change.now)
            inbox.mark_handled(
                tx,
                self.mark,
                change.now,
                conclusion.outcome,
                game=game,
                player=player,
                sender=self.sender,
                raw=self.mail.raw,
            )

        card, request = (self.key.offer, self.key.request) if self.own_key else (None, None)
        guard = Guard(card=card or NONE_SEEN, request=request or NONE_SEEN, holds=holds)
        change = act(self.app, self.game, Actor("mail", player), message, guard, record)
        if player == self.contact.player and any(isinstance(e.event, WentAway | CameBack) for e in change.entries):
            self.absences.extend(command for command in message.commands if isinstance(command, c.Away | c.Back))
        return handled

    def settle_sender(self, tx: Transaction, accepted: bool, now: int) -> str:
        """Record the answer to this key's question about another address. Returns what to say."""
        return settle_sender(tx, self.contact.address, self.key.sender, accepted, now)

    def conclude(self, conclusion: Conclusion) -> Handled:
        """For a mail that changes nothing in the game."""
        return self.act(self.contact.player, Message(), lambda *_: conclusion)
