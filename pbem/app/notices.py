"""A notice is an intention: why somebody is owed a mail. Queueing one writes a row, and no more."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.phrases import Phrase, phrase, verbatim
from pbem.app.runtime import App
from pbem.i18n.stored import from_json, to_json
from pbem.people.questions import Question
from pbem.store import outbox
from pbem.store.database import Transaction
from pbem.store.outbox import OutboxRow, Recent
from pbem.store.reply_keys import new_key
from pbem.text import without_backticks
from pbem.times import DAY, HOUR

Kind = Literal[
    "call",  # to play or vote, and nothing else: dropped once that is no longer wanted
    "game",  # an invitation, the end, or something else that a seat must hear of
    "news",  # for those who follow every change
    "talk",
    "answer",
    "error",  # an answer to a mistake
    "question",  # asks what a reply meant, or offers to pass it on: neither a turn nor an error
    "sender",  # asks a mailbox whether a reply was its own
    "note",  # owed, and says only its own words, with no board or news
    "invitation",  # the same, and says how to stop the mail
    "farewell",  # the same, and the only kind that goes to an address that has said stop
]

# Mails of each kind that one address may get from one game in an hour, and in a day. A mail loop starves here.
CAPS: dict[str, tuple[int, int]] = {
    "error": (10, 20),
    "question": (10, 20),
    "answer": (20, 60),
    "talk": (24, 120),
    "sender": (3, 6),
    "farewell": (3, 6),
}
COSTLY_TOPICS = ("replay", "audit", "log", "export")  # each costs in line with the game's length
COSTLY_ANSWERS = 10  # a day, for one address in one game
_COSTLY = "costly"  # such an answer's kind in the outbox, where they are counted
_SHARING_A_CAP = (("error", "question"), ("answer", _COSTLY))
ANSWERS: tuple[Kind, ...] = ("answer", "error", "question", "sender", "farewell")
ANSWERS_IN_ONE_MAIL = 3


class Choice(Struct, frozen=True):
    """A button. Its label shows the command in `backticks`."""

    label: Phrase
    detail: Phrase | None
    command: str


class Listing(Struct, frozen=True):
    """A titled list, such as somebody's games or the standings."""

    title: Phrase
    items: list[Phrase]


class Notice(Struct, omit_defaults=True):
    kind: Kind
    since: int | None = None  # it announces what followed this event
    heading: Phrase | None = None  # the mail's first line, and the start of its subject
    notes: list[Phrase] = []  # paragraphs
    listings: list[Listing] = []
    verbatim: str = ""  # set apart and never wrapped: a code to type, or a command for the host to copy
    about: str | None = None  # the game to name in the subject of a mail that belongs to none
    person: int | None = None  # whom a mail of no game is for, which decides its language
    language: str | None = None  # for such a mail, if its reader has none of their own
    for_host: bool = False  # such a mail is in English, whatever that address reads as a player
    offers_languages: bool = False
    reply_to: str | None = None  # such a mail is answered to this address and not to us, so it gets no live key
    last_game: int | None = None  # for such a mail, the game that `rematch` would mean
    links: list[Choice] = []  # each with a URL as its command
    returning: bool = False  # in a game's first mail: its reader has played in that season, and needs no lessons
    reply: bool = False  # whether a note answers a mail
    until: int | None = None  # it is dropped if still unsent by then
    topics: list[str] = []  # questions such as "help", answered when the mail is written
    # If `offer` is set, the next four hold only while that card is in hand.
    offer: int | None = None
    preview: str | None = None
    half_move: str | None = None
    choices: list[Choice] = []
    question: Question | None = None  # it comes back with the key of a reply
    apart: bool = False  # it says only its own words, and is never joined to another
    seen: tuple[int | None, int | None] = (None, None)  # in such a mail: the card and request that `question` is for

    @property
    def stands_alone(self) -> bool:
        return self.apart or self.kind in ("sender", "note", "invitation", "farewell")

    def for_card(self, offer: int) -> "Notice":
        if self.offer in (None, offer):
            return self
        return replace(
            self,
            offer=None,
            heading=None if self.kind == "question" else self.heading,
            notes=[] if self.kind == "question" else self.notes,
            preview=None,
            half_move=None,
            choices=self.choices if self.stands_alone else [],
            question=None,
        )


def quotation(words: str) -> Phrase:
    """Somebody's own words as a paragraph. In quotation marks, a mail's layout makes them harmless to quote back."""
    return verbatim(f'"{without_backticks(words)}"')


def host_note(heading: str, notes: Iterable[str], about: str | None, command: str = "") -> Notice:
    """In English, like all that only the host reads. `command` is set apart, to be copied."""
    english = [verbatim(str(note)) for note in notes]
    return Notice("note", heading=verbatim(heading), notes=english, verbatim=command, about=about, for_host=True)


def alert_host(app: App, tx: Transaction, notice: Notice) -> None:
    """With no `host_address`, nobody is told."""
    if address := app.settings.host_address:
        queue(tx, notice, address, app.now())


def yes_or_no(yes: Phrase, no: Phrase) -> list[Choice]:
    return [Choice(yes, None, "yes"), Choice(no, None, "no")]


def outbox_row(
    notice: Notice, recipient: str, now: int, game: int | None = None, player: str | None = None
) -> OutboxRow:
    return OutboxRow(
        game=game, player=player, recipient=recipient, kind=row_kind(notice), key=new_key(), notice=encode(notice),
        queued_at=now,
    )  # fmt: skip


def row_kind(notice: Notice) -> str:
    return _COSTLY if any(topic in COSTLY_TOPICS for topic in notice.topics) else notice.kind


def queue(
    tx: Transaction, notice: Notice, recipient: str, now: int, game: int | None = None, player: str | None = None,
    *, always: bool = False, cause: str | None = None, offer: int | None = None,
) -> bool:  # fmt: skip
    """False if its kind's cap is reached, so that nothing is sent. With `always`, only its costly part is left out."""
    if notice.kind in CAPS and (not always or row_kind(notice) == _COSTLY):
        last_day = outbox.recent(tx, game, recipient, now - DAY)
        if not always and capped(notice.kind, last_day, now):
            return False
        if row_kind(notice) == _COSTLY and sum(mail.kind == _COSTLY for mail in last_day) >= COSTLY_ANSWERS:
            enough = phrase(
                "You have had {limit} replays, audits, logs or exports. Please ask again tomorrow.",
                limit=COSTLY_ANSWERS,
            )
            cheap = [topic for topic in notice.topics if topic not in COSTLY_TOPICS]
            notice = replace(
                notice, heading=phrase("That is all for today."), notes=[*notice.notes, enough], topics=cheap
            )
    outbox.enqueue(tx, [replace(outbox_row(notice, recipient, now, game, player), cause=cause, offer=offer)])
    return True


def add_to_first_mail(tx: Transaction, notice: Notice, recipient: str, now: int, game: int) -> None:
    """In the transaction that begins the game. If that game owes them no mail, nor does this."""
    for mail in [row for row in outbox.lock_waiting(tx, [game], now) if row.recipient == recipient][:1]:
        mail.notice = encode(joined([decode(mail), notice]))
        outbox.revise(tx, [mail])


def is_capped(tx: Transaction, kind: Kind, recipient: str, now: int) -> bool:
    """For mail of no game."""
    return capped(kind, outbox.recent(tx, None, recipient, now - DAY), now)


def capped(kind: Kind, last_day: Sequence[Recent], now: int) -> bool:
    if kind not in CAPS:
        return False
    counted_together = next((kinds for kinds in _SHARING_A_CAP if kind in kinds), (kind,))
    times = [mail.queued_at for mail in last_day if mail.kind in counted_together]
    return sum(time > now - HOUR for time in times) >= CAPS[kind][0] or len(times) >= CAPS[kind][1]


def encode(notice: Notice) -> str:
    return to_json(notice)


def decode(mail: OutboxRow) -> Notice:
    return from_json(mail.notice, Notice)


def joined(notices: Sequence[Notice]) -> Notice:
    """One notice for several, given oldest first. The last answer decides what a reply to it can do."""
    worded = [notice for notice in notices if notice.since is None or notice.notes or notice.listings]
    worded = worded[-ANSWERS_IN_ONE_MAIL:]
    # A call is dropped once it is stale, so it must not stand for anything else.
    lasting = [notice for notice in notices if notice.kind != "call"]
    last = ([notice for notice in lasting if notice.kind in ANSWERS and notice in worded] or lasting or notices)[-1]
    # An earlier question has lost its buttons.
    worded = [notice for notice in worded if notice is last or not (notice.question or notice.kind == "question")]
    return replace(
        last,
        since=min((notice.since for notice in notices if notice.since is not None), default=None),
        heading=last.heading or next((n.heading for n in worded if n.kind not in ANSWERS and n.heading), None),
        notes=list(dict.fromkeys(note for notice in worded for note in notice.notes)),
        listings=list({each.title: each for notice in worded for each in notice.listings}.values()),
        links=list(dict.fromkeys(link for notice in worded for link in notice.links)),
        returning=any(notice.returning for notice in notices),
        topics=list(dict.fromkeys(topic for notice in worded for topic in notice.topics)),
    )
