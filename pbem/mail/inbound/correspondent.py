"""Somebody who writes as a person, in reply to any of their mails, and how what they cause is stored exactly once."""

from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pbem.app import notices
from pbem.app.notices import Choice, Notice
from pbem.app.runtime import App
from pbem.mail.inbound.arrival import Conclusion, Superseded
from pbem.mail.inbound.handled import Handled
from pbem.people.identity import Person
from pbem.store import inbox, mailboxes, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.seats import Held

MOST_SENT_AGAIN = 20


class Asked(Struct, frozen=True, omit_defaults=True):
    """What a mail that belongs to no game was about. It comes back with the key of a reply."""

    person: int | None = None
    game: int | None = None  # the one that `rematch` would mean
    invitation: int | None = None
    answered: bool = False  # whether it only confirms their answer to that invitation
    moving: int | None = None  # the person who wants to move to this address
    sender: str | None = None  # another address that it asks about
    guess: str | None = None  # the words that a yes stands for

    @property
    def is_a_question(self) -> bool:
        return any((self.invitation and not self.answered, self.moving, self.sender, self.guess))

    def __str__(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def read(cls, asks: str | None) -> "Asked":
        return msgspec.json.decode(asks or "{}", type=cls)


def yes_or_no(yes: str, no: str) -> list[Choice]:
    return [Choice(f"{yes}: `yes`", "", "yes"), Choice(f"{no}: `no`", "", "no")]


class Correspondent(Struct, frozen=True):
    app: App
    mark: str
    address: str  # the one that we know, which is where answers go
    people: list[Person]  # whom the mail may be from, the likeliest first
    asked: Asked = Asked()
    game: GameRef | None = None  # of the mail that they answer
    player: str | None = None

    def seats(self, tx: Transaction) -> list[Held]:
        """In unfinished games, those that wait for them first."""
        held = (seat for person in self.people for seat in seats.of_person(tx, person.id))
        return sorted(held, key=lambda seat: not seat.awaited)

    def about(self, **more: int | str | None) -> str:
        """For a mail of ours, so that a reply to it is known to be from the same person."""
        person = self.people[0].id if self.game and self.people else self.asked.person
        return str(replace(Asked(person, self.game.id if self.game else self.asked.game), **more))

    def once(self, work: Callable[[Transaction], Conclusion], *, in_game: bool = False) -> Handled:
        """The work, its answer and the mail's mark are one transaction. `in_game` answers in the game's own thread."""
        game = self.game

        def store(tx: Transaction) -> Handled:
            now = self.app.now()
            mailboxes.lock(tx, self.address)
            if inbox.is_handled(tx, self.mark):
                raise Superseded(Handled("duplicate", "this message was handled before"))
            conclusion = work(tx)
            inbox.mark_handled(tx, self.mark, now, conclusion.outcome)
            if (answer := conclusion.answer) and game and in_game and any(s.game == game for s in self.seats(tx)):
                notices.queue(tx, answer, self.address, now, game.id, self.player)
            elif answer:
                self.tell(tx, answer)
            return Handled(conclusion.outcome, conclusion.detail, game.name if game else None, self.player)

        return self.app.database.write(store)

    def tell(self, tx: Transaction, answer: Notice) -> bool:
        """In a mail that belongs to no game. False if the cap on such answers is reached."""
        return notices.queue(
            tx, replace(answer, asks=answer.asks or self.about(), reply=True), self.address, self.app.now()
        )

    def refuse(self, reason: str, heading: str = "That was not done") -> Handled:
        notice = Notice("error", heading=heading, notes=[reason], about=self.game.name if self.game else None)
        return self.once(lambda _: Conclusion("refused", reason, notice), in_game=True)

    def send_turns_again(self, tx: Transaction, held: list[Held]) -> None:
        for seat in [seat for seat in held if seat.awaited][:MOST_SENT_AGAIN]:
            assert seat.address is not None
            notices.queue(
                tx, Notice("answer", topics=["board"]), seat.address, self.app.now(), seat.game.id, seat.player
            )
