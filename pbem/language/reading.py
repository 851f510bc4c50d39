"""What the reader of a reply is told, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from engine.commands import Option
from engine.errors import Refused
from engine.phrases import Phrase
from engine.state import State
from pbem.people.commands import AnyCommand

Asked = Literal[
    "vote",  # any plain yes or no is a Vote
    "invitation",  # any plain yes or no, such as "count me in", is an Answer
    "confirmation",  # the same, for a question about what a reply meant
    "proof",  # only the word yes itself is a yes: not "ok thanks", "sure" or a thumb
]


class Context(Struct, frozen=True, kw_only=True):
    """What the writer had before them, and their habits."""

    game: State | None = None  # None if the mail that they answer is of no game
    their_turn: bool = False  # and that mail showed this card
    has_played: bool = False  # that mail's card was theirs, and has been played since
    options: Callable[[], Sequence[Option]] = list
    half_move: str | None = None  # a square that they have moved to, with the rest of the turn still to come
    relisted: bool = False  # that mail listed some turns in an order of its own, so "the first" is unclear
    asked: Asked | None = None
    absent: bool = False  # they are away or on autopilot
    writer: str = ""
    housemates: tuple[str, ...] = ()  # the other names at that address
    voters: tuple[str, ...] = ()  # all whose vote is wanted
    language: str = "en"
    chatty: bool = False  # they have said `always`
    signature: frozenset[str] = frozenset()  # `Doubt.signature` of each question that they have said yes to
    closing: frozenset[str] = frozenset()  # `Doubt.closing` of the question that they answer
    owes_a_vote: bool = False  # though that mail may not have asked for it
    needs_a_firm_answer: bool = False  # "OK" is none
    forgiving: bool = False  # a firm answer to that question counts though there is chat beside it
    offers_the_host: bool = False  # that question asked what to do with their words
    announced: bool = False  # that mail is of no game and asked nothing, so a yes or no in it is for the host
    breaks_as_typed: bool = False  # each line ends where they ended it, and not where a program wrapped it


Why = Literal[
    "other words",  # one clear reading, and words that we do not understand
    "unclear",  # none, or several readings
    "courtesy",  # no reading, and no word that could take anything back
    "half a turn",
    "illegal",  # `reason` says why, and the readings are the nearest legal turns
    "weighty",  # a wish to stop, resign, pause or the like, in loose words
    "regret",  # second thoughts on a turn that has been played. The reading is an undo
    "housemate",  # it seems to come from the other person at that address
    "no answer",  # neither a plain yes nor a no, to a mail that asked for one
    "no words",
    "chat",  # no command at all. `talk` has the words
]


class Doubt(Struct, frozen=True):
    why: Why
    readings: tuple[tuple[AnyCommand, ...], ...] = ()  # what the whole reply may have meant, the likeliest first
    talk: str = ""  # the other words, fit for the table: with no greeting, sign-off or signature
    signature: tuple[str, ...] = ()  # digests of closing lines that a plain yes shows to be their signature
    half_move: str | None = None
    reason: Phrase | None = None
    closing: tuple[str, ...] = ()  # digests of all its closing lines. Those that close the answer too are a signature
    stated: bool = False  # a choice stood in a clause of its own


class Reading(Struct, frozen=True):
    """Commands and mistakes, or else a doubt. With nothing set, the reply needs no answer."""

    commands: tuple[AnyCommand, ...] = ()
    mistakes: tuple[Refused, ...] = ()  # in lines that were plainly meant as commands
    doubt: Doubt | None = None
    signature: tuple[str, ...] = ()  # the lines that closed both this answer and the reply that was asked about
    signed: frozenset[str] = frozenset()  # who, of those at that address, it says it is from
    language: str | None = None  # if it was wholly understood, and only in another language than theirs

    @property
    def closing(self) -> tuple[str, ...]:
        return self.doubt.closing if self.doubt else ()
