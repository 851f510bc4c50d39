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

HOW_TO_STOP = phrase("To get no more mail from this address, reply with `stop`.")


class Letter(Struct, kw_only=True):
    """The fields, as far as the footer, are in the order that they are read."""

    first_line: Phrase
    notes: list[Phrase] = []
    verbatim: str = ""
    offers_languages: bool = False
    hits: list[Phrase] = []  # what was done and said to the reader
    standing: Phrase | None = None  # where that leaves them
    above: list[Listing] = []
    answers: list[Choice] = []
    card: list[Phrase] = []  # a heading, then sentences
    options: list[Choice] = []  # each label says what its turn does
    links: list[Choice] = []  # each command is a URL
    view: View | None = None
    places: list[Standing] = []
    under_board: list[Phrase] = []
    below: list[Listing] = []
    footer: list[Phrase] = []
    attachments: dict[str, str] = {}  # text by file name
    you: str | None = None  # the reader's seat
    covered: set[int] = set()  # the events that it has told of, which the news need not repeat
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
    substitutes: dict[str, str] = {}  # their own names, by the tokens that they play
    season: list[Phrase] = []  # what the game meant for its season, for the last mail

    @property
    def player(self) -> str:
        return self.contact.player

    @property
    def seats(self) -> list[str]:
        return [reader.player for reader in self.readers]

    def name(self, player: str) -> str:
        """What to call that seat's holder."""
        return self.substitutes.get(player, player)

    @property
    def you(self) -> str | None:
        """None where several seats read the same mail, so that "you" would be unclear."""
        return self.player if len(self.readers) == 1 else None

    @property
    def holds_the_card(self) -> bool:
        return self.history.awaited() == self.player

    @property
    def voter(self) -> str | None:
        """The seat at this address whose vote is wanted next."""
        awaited = self.history.table.awaited_voters(self.now)
        return next((seat for seat in (self.player, *self.seats) if seat in awaited), None)

    @property
    def announced(self) -> list[Entry]:
        """The events that this mail was queued for."""
        return [] if self.notice.since is None else self.history.entries[self.notice.since :]


def call_to_play(player: str) -> Phrase:
    # Translators: keep the name last. The words before it open the subject of every call to play, and of no other mail.
    return phrase("Your turn, {player}.", player=player)


def call_to_vote(player: str) -> Phrase:
    return phrase("Your vote is needed, {player}.", player=player)


def write_note(notice: Notice) -> Letter:
    """For a mail that says only its notice's own words."""
    invitation = notice.kind == "invitation"
    return Letter(
        first_line=notice.heading or phrase("An answer to your mail"),
        notes=notice.notes,
        verbatim=notice.verbatim,
        offers_languages=notice.offers_languages,
        above=notice.listings,
        answers=notice.choices,
        links=notice.links,
        footer=[HOW_TO_STOP] if invitation and not any("`stop`" in note for note in notice.notes) else [],
        is_answer=notice.reply or notice.kind in ANSWERS,
    )
