"""A pending question: what a yes and a no would do. It is stored with the key of the mail that asks it."""

from msgspec import Struct


class Decision(Struct, frozen=True, omit_defaults=True):
    """A command that nobody can type: only an answer to our own question sets one off. Tags and fields are stored."""


class SettleSender(Decision, frozen=True, tag="sender"):
    sender: str
    accepted: bool


class AnswerInvitation(Decision, frozen=True, tag="invitation"):
    invitation: int
    coming: bool


class ApproveMove(Decision, frozen=True, tag="approve move"):
    """The old mailbox's yes."""

    person: int
    address: str


class FinishMove(Decision, frozen=True, tag="finish move"):
    """The new mailbox's answer."""

    person: int
    agreed: bool


AnyDecision = SettleSender | AnswerInvitation | ApproveMove | FinishMove


class Question(Struct, frozen=True, omit_defaults=True):
    """Text in `yes` and `no` is a line of the strict language, whose spellings never change."""

    yes: tuple[str | AnyDecision, ...] = ()
    no: tuple[str | AnyDecision, ...] = ()
    talk: str = ""  # what `tell` and `always` pass on to the table
    signature: tuple[str, ...] = ()  # see Doubt.signature
    proof: bool = False  # it asks who wrote, so only a plain yes counts, and its own key is proof enough
    stand_in: bool = False  # if it is unanswered at the deadline, the turn in `yes` is played
