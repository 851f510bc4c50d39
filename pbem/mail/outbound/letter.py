"""What one mail says, before it is laid out, and what a game's mail is written from."""

from msgspec import Struct

from engine.commands import Option
from engine.phrases import Phrase, phrase
from pbem.app.notices import ANSWERS, Choice, Listing, Notice
from pbem.i18n.voice import Voice
from pbem.log.entries import Entry
from pbem.render.picture import View
from pbem.render.position import Standing
from pbem.settings import Settings
from pbem.store.seats import Contact
from pbem.table.history import History
from pbem.times import HOUR, MINUTE, span, when

HOW_TO_STOP = "To get no more mail from this address, reply with `stop`."


class Letter(Struct, kw_only=True):
    """The fields are in the order that they are read."""

    first_line: str
    notes: list[str] = []
    verbatim: str = ""
    above: list[Listing] = []
    answers: list[Choice] = []
    card: list[str] = []  # a heading, then paragraphs
    options: list[Choice] = []
    view: View | None = None
    standings: list[Standing] = []
    under_board: list[str] = []
    below: list[Listing] = []
    footer: list[str] = []
    attachments: dict[str, str] = {}  # text by file name
    covered: set[int] = set()  # the events that its notes tell of, which the news need not repeat
    calls: bool = False  # whether it calls its reader to play
    is_answer: bool = False
    tells_news: bool = False  # whether its reader has then heard of every event so far


class LetterContext(Struct, frozen=True, kw_only=True):
    settings: Settings
    game: str
    history: History
    contact: Contact  # the seat that it speaks to
    readers: list[Contact]  # every seat at that address
    notice: Notice
    now: int
    voice: Voice
    options: list[Option]  # for the card in hand
    mailed_at: int = 0  # when the call to play that card went out, which can start its clock
    inviter: str | None = None  # the player who asked for this game, for its first mail
    results: list[str] = []  # the standings across games, for the last mail

    @property
    def player(self) -> str:
        return self.contact.player

    @property
    def you(self) -> str | None:
        """None where several seats read the same mail, so that "you" would be unclear."""
        return self.player if len(self.readers) == 1 else None

    def when(self, moment: int) -> Phrase:
        """As "in 3 days (Thu 07 Jan 12:00 UTC)"."""
        left = moment - self.now
        unit = HOUR if left > 2 * HOUR else MINUTE
        if left <= 0:
            return phrase("on {date}", date=when(moment))
        return phrase("in {time} ({date})", time=span(round(left / unit) * unit), date=when(moment))

    @property
    def holds_the_card(self) -> bool:
        return self.history.awaited() == self.player

    @property
    def voter(self) -> str | None:
        """The seat at this address whose vote is wanted next."""
        awaited, seated = self.history.table.awaited_voters(self.now), (self.contact, *self.readers)
        return next((seat.player for seat in seated if seat.player in awaited), None)

    @property
    def announced(self) -> list[Entry]:
        """The events that this mail was queued for."""
        return [] if self.notice.since is None else self.history.entries[self.notice.since :]


def write_note(notice: Notice) -> Letter:
    """For a mail that says only its notice's own words."""
    leaving = notice.kind == "invitation" and not any("`stop`" in note for note in notice.notes)
    return Letter(
        first_line=notice.heading or "An answer to your mail",
        notes=notice.notes,
        verbatim=notice.verbatim,
        above=notice.listings,
        answers=notice.choices,
        footer=[HOW_TO_STOP] if leaving else [],
        is_answer=notice.reply or notice.kind in ANSWERS,
    )
