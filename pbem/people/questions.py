"""A pending question: what a yes and a no would do. It is stored with the key of the mail that asks it."""

from msgspec import Struct
from msgspec.structs import replace

from pbem.people.commands import AnyCommand


class Decision(Struct, frozen=True, omit_defaults=True):
    """A command that nobody can type: only an answer to our own question sets one off. Tags and fields are stored."""

    def __str__(self) -> str:
        return str(self.__struct_config__.tag)


class SettleSender(Decision, frozen=True, tag="sender"):
    sender: str
    accepted: bool


class AnswerInvitation(Decision, frozen=True, tag="invitation"):
    invitation: int
    coming: bool
    seats: tuple[str, ...] = ()  # on a shared address, whom it is for. With none: all yet to answer, or else all


class ApproveMove(Decision, frozen=True, tag="approve-move"):
    """The old mailbox's answer."""

    person: int
    address: str | None  # None for a no
    until: int


class FinishMove(Decision, frozen=True, tag="finish-move"):
    """The new mailbox's answer."""

    person: int
    agreed: bool


class LearnHabits(Decision, frozen=True, tag="habits"):
    chatty: bool = False
    signature: tuple[str, ...] = ()
    confirm: bool = False  # nothing else shows that it was done


class SeatAgain(Decision, frozen=True, tag="seat-again"):
    """From somebody whom a season has left out for missing a whole game."""

    person: int


class TakeSeat(Decision, frozen=True, tag="take-seat"):
    """Through a join link. Answers from one address with one `ticket` are about one seat, so a couple can have two."""

    link: int
    ticket: str
    name: str  # as their mail gave it, or if `chosen`, as they typed it
    chosen: bool = False
    coming: bool = True


AnyDecision = SettleSender | AnswerInvitation | ApproveMove | FinishMove | LearnHabits | SeatAgain | TakeSeat
Step = AnyCommand | AnyDecision  # what `app.handle` takes


class Question(Struct, frozen=True, omit_defaults=True):
    """Text in `yes` and `no` is a line of the strict language, whose spellings never change."""

    yes: tuple[str | AnyDecision, ...] = ()
    no: tuple[str | AnyDecision, ...] = ()
    talk: str = ""  # what `tell` and `always` pass on to the table
    signature: tuple[str, ...] = ()  # see Doubt.signature
    closing: tuple[str, ...] = ()  # see Doubt.closing
    proof: bool = False  # it asks who wrote, so only a plain yes counts, and its own key is proof enough
    repeated: bool = False  # the first answer to it was unclear
    settled: bool = False  # its mail does not ask it, but a plain yes or no would still count
    chat: bool = False  # it asks only what to do with `talk`
    turn: str | None = None  # the turn in `yes`
    about: str | None = None  # the game or season that is yet to begin, for the subject if it must be asked again
    stand_in: bool = False  # if it is unanswered at the deadline, that turn is played

    @property
    def offered_seat(self) -> TakeSeat | None:
        return next((step for step in self.yes if isinstance(step, TakeSeat)), None)

    @property
    def invitation(self) -> int | None:
        return next((step.invitation for step in (*self.yes, *self.no) if isinstance(step, AnswerInvitation)), None)

    def for_seats(self, seats: tuple[str, ...]) -> "Question":
        """The same invitation, put to just these."""
        yes, no = (
            tuple(replace(step, seats=seats) for step in steps if isinstance(step, AnswerInvitation))
            for steps in (self.yes, self.no)
        )
        return replace(self, yes=yes, no=no)

    @property
    def once(self) -> bool:
        """Whether a second yes would do something again. A decision knows for itself."""
        return any(isinstance(step, str) for step in self.yes)
