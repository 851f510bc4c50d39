"""What people are told about a join link."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.phrases import Phrase, all_of, phrase, plural, sentences
from pbem.addresses import mailbox_of
from pbem.app import notices
from pbem.app.invitation_notices import introduction, time_for_a_turn
from pbem.app.notices import Notice, yes_or_no
from pbem.app.runtime import App
from pbem.people.joining import JoinLink, JoinSeat, Status
from pbem.people.questions import Question, TakeSeat
from pbem.store.database import Transaction

NO_SUCH_CODE = phrase("No game has that code. Ask whoever sent it to you for a new link.")


def _answer(link: JoinLink, heading: Phrase, notes: list[Phrase], question: Question | None = None) -> Notice:
    question = question and replace(question, about=link.name)
    return Notice(
        "answer", heading=heading, notes=notes, about=link.name, language=link.terms.language, question=question,
        apart=True, reply=True,
    )  # fmt: skip


def description(link: JoinLink, host: str | None) -> list[Phrase]:
    """Whoever holds the link may read this, so it names no player."""
    return [
        introduction(host),
        sentences(
            phrase("The game begins when its {seats} seats are taken.", seats=link.size)
            if link.size
            else phrase("A season is several games, with a table and a champion. It begins when the host starts it."),
            time_for_a_turn(link.terms.deadline),
        ),
    ]


def confirm(app: App, link: JoinLink, offer: TakeSeat, name: str, problem: Phrase | None = None) -> Notice:
    ask = phrase(
        "To join {game} as {name}, reply `yes`. For another name, reply like `name Sue`.", game=link.name, name=name
    )
    forged = phrase("If you did not ask to join, ignore this: nothing more will come of it.")
    notes = [problem, ask] if problem else [ask, *description(link, app.settings.host_name), forged]
    question = Question((offer,), (replace(offer, coming=False),))
    asking = _answer(link, phrase("Join as {name}?", name=name), notes, question)
    choices = yes_or_no(phrase("Yes, I will play: `yes`"), phrase("No, not this time: `no`"))
    return replace(asking, kind="question", choices=choices)


def saved(link: JoinLink, seats: Sequence[JoinSeat], seat: JoinSeat) -> Notice:
    """Its yes changes nothing, and is there for `name` to refer to."""
    offer = TakeSeat(link.id, seat.ticket or "", seat.name)
    notes = [
        sentences(_you_are_in(link, [seat]), _progress(link, seats)),
        # Translators: "then" is when the game begins.
        phrase("Until then, `name Sue` changes your name, and `no` gives up your seat."),
        phrase("Somebody who shares this address can join by the same link."),
    ]
    question = Question((offer,), (replace(offer, coming=False),), settled=True)
    return replace(_answer(link, phrase("Your seat is saved"), notes, question), offers_languages=True)


def doubled(link: JoinLink, seats: Sequence[JoinSeat], theirs: Sequence[JoinSeat], ticket: str) -> Notice:
    """`ticket` is one that no seat has, for somebody else at that address."""
    notes = [
        sentences(_you_are_in(link, theirs), _progress(link, seats)),
        phrase("If somebody who shares this address wants a seat too, reply with their name, like `name Sue`."),
    ]
    question = Question((TakeSeat(link.id, ticket, ""),), settled=True)
    return _answer(link, phrase("You have joined already"), notes, question)


def _you_are_in(link: JoinLink, theirs: Sequence[JoinSeat]) -> Phrase:
    return phrase("You are in {game}, as {name}.", game=link.name, name=all_of(seat.name for seat in theirs))


def _progress(link: JoinLink, seats: Sequence[JoinSeat]) -> Phrase:
    if link.size is None:
        return phrase("I will write when the host starts the season.")
    return plural(
        "It begins when {count} more player has joined, and I will write then.",
        "It begins when {count} more players have joined, and I will write then.",
        link.size - len(seats),
    )


def why_late(link: JoinLink, status: Status) -> Phrase:
    if status == "begun":
        return phrase("Sorry, {game} has begun already, so its seats are all taken.", game=link.name)
    if status == "expired":
        return phrase("Sorry, the link to {game} has expired.", game=link.name)
    return phrase("Sorry, the host has closed the link to {game}.", game=link.name)


def late(link: JoinLink, status: Status, theirs: Sequence[JoinSeat] = ()) -> Notice:
    if theirs and status != "closed":
        return _answer(link, phrase("You have joined already"), [_you_are_in(link, theirs)])
    notes = [sentences(why_late(link, status), phrase("Ask whoever sent you the link about the next game."))]
    return _answer(link, phrase("It is too late to join"), notes)


def declined(link: JoinLink, offer: TakeSeat) -> Notice:
    notes = [phrase("You have no seat in {game}, and get no mail about it.", game=link.name)]
    return _answer(link, phrase("Another time"), notes, Question((replace(offer, coming=True),), settled=True))


def removed(link: JoinLink) -> Notice:
    notes = [phrase("The host has taken you out of {game}. If that is a surprise, ask the host.", game=link.name)]
    return _answer(link, phrase("Another time"), notes)


def called_off(link: JoinLink) -> Notice:
    notes = [phrase("The host has closed {game} before it began, so it will not be played.", game=link.name)]
    return _answer(link, phrase("Another time"), notes)


def not_filled(link: JoinLink) -> Notice:
    words = phrase(
        "The link to {game} has expired with seats still free. Yours is kept, and the host can start it with bots.",
        game=link.name,
    )
    return _answer(link, phrase("Your seat is saved"), [words])


def tell(tx: Transaction, seats: Iterable[JoinSeat], notice: Notice, now: int) -> None:
    """Once to each mailbox, and only those who joined by the link, not those whom the host seated."""
    joined = (seat.person for seat in seats if seat.ticket)
    people = {mailbox_of(person.address): person for person in joined if person and person.address}
    for person in people.values():
        notices.queue(tx, replace(notice, kind="note", reply=False, person=person.id), person.address or "", now)


def alert_host(app: App, tx: Transaction, link: JoinLink, heading: str, problem: str, command: str) -> None:
    notices.alert_host(app, tx, notices.host_note(heading, [problem], link.name, command))
