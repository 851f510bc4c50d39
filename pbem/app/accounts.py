"""A person's own settings: whether they get mail, their zone and language, and how their replies are read."""

from msgspec.structs import replace

from engine.errors import Refused
from engine.phrases import Phrase, all_of, phrase
from pbem.app import invitations, links, my_games, notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.season_absentees import excuse
from pbem.app.sender import Sender
from pbem.i18n.languages import language_called
from pbem.people import commands as p
from pbem.people.questions import LearnHabits
from pbem.people.zones import spoken, zone_called
from pbem.store import habits, mailboxes, outbox, persons, reply_keys
from pbem.store.database import Transaction
from pbem.store.seats import HeldSeat
from pbem.table import requests as c
from pbem.table.clock import has_left
from pbem.times import DAY, when

MOST_FAREWELLS_IN_A_DAY = 5  # `stop` needs no key, so anybody can forge it
SIGNATURE_LINES_KEPT = 40
_SAID_STOP = "said stop"


def stop(app: App, tx: Transaction, sender: Sender, _: p.Stop) -> None:
    """Mail stops at once. Seats and invitations wait for a while, in case it was a mistake: see abandoned.py."""
    address, now = sender.address, app.now()
    if mailboxes.find(tx, address).stopped:
        return
    silence(tx, address, now)
    notes = [phrase("This is the last mail that you will get from here.")]
    if held := _seats_at(tx, sender):
        waits = phrase(
            "Your seat in {games} waits for three days. After that a bot plays for you, wherever others are waiting.",
            games=_names(held),
        )
        notes.append(waits)
    notes.append(phrase("If you change your mind, or did not ask for this, reply with `start`."))
    farewell = Notice("farewell", heading=phrase("Your mail has stopped"), notes=notes, person=sender.person)
    if mailboxes.mails_because(tx, address, _SAID_STOP, now - DAY) < MOST_FAREWELLS_IN_A_DAY:
        notices.queue(tx, farewell, address, now, always=True, cause=_SAID_STOP)


def silence(tx: Transaction, address: str, moment: int) -> None:
    mailboxes.change(tx, address, stopped_at=moment)
    outbox.drop_unsent_to(tx, address)
    links.end_mailbox(tx, address)


def start(app: App, tx: Transaction, sender: Sender, _: p.Start) -> Notice:
    seated_again = excuse(tx, [person.id for person in sender.meant])
    if not mailboxes.find(tx, sender.address).stopped:
        if seated_again:
            return Notice("answer", heading=phrase("Welcome back"), notes=seated_again, apart=True)
        raise Refused(
            phrase("Your mail is not stopped, so there is nothing to start. For a game, send `new with two bots`.")
        )
    mailboxes.change(tx, sender.address, stopped_at=None, started_at=app.now())
    invitations.resume(app, tx, sender.address)
    notes = [phrase("You can be invited to games again.")]
    if held := _seats_at(tx, sender):
        left = [seat for seat in held if seat.status == "autopilot"]
        my_games.act_in_each(app, tx, sender, left, c.Autopilot(on=False), only_if=has_left)
        my_games.call_again(app, tx, held)
        notes = [phrase("Your seat in {games} is yours again. Whatever waits for you follows.", games=_names(held))]
    return Notice("answer", heading=phrase("Your mail is on again"), notes=notes + seated_again, apart=True)


def _seats_at(tx: Transaction, sender: Sender) -> list[HeldSeat]:
    return replace(sender, people=tuple(persons.at_mailbox(tx, sender.address))).seats(tx)


def _names(held: list[HeldSeat]) -> Phrase:
    return all_of(dict.fromkeys(seat.game.name for seat in held))


def set_zone(app: App, tx: Transaction, sender: Sender, command: p.SetZone) -> Notice:
    if command.place:
        mailboxes.change(tx, sender.address, timezone=zone_called(command.place, sender.utc_offset, app.now()))
    zone = spoken(mailboxes.find(tx, sender.address).timezone or "UTC")
    notes = [
        phrase("Your dates and deadlines are in {zone} time, where it is now {now}.", zone=zone, now=when(app.now()))
    ]
    if not command.place:
        notes.append(phrase("To change that, name a big city near you, as in `timezone Europe/Oslo`."))
    return Notice("answer", heading=phrase("Your time zone"), notes=notes)


def set_language(app: App, tx: Transaction, sender: Sender, command: p.SetLanguage) -> Notice:
    language = language_called(command.name)
    if not (people := sender.meant or persons.at_mailbox(tx, sender.address)):
        raise Refused(phrase("You can choose a language once you have a seat, so answer my first mail first."))
    may_write = sender.via == "mail" and not notices.is_capped(tx, "answer", sender.address, app.now())
    for person in people:
        before = persons.language_of(tx, person.id) or app.settings.language
        persons.set_language(tx, person.id, language)
        if language != before and may_write and not sender.playing:  # it may answer one that they could not read
            invitations.send_again(app, tx, person)
    # Translators: in place of English, name your own language.
    return Notice("answer", heading=phrase("Your language"), notes=[phrase("From now on I write to you in English.")])


def ask_first(_app: App, tx: Transaction, sender: Sender, _: p.AskFirst) -> Notice:
    for person in sender.meant:
        habits.keep(tx, person.id, replace(habits.of(tx, person.id), chatty=False))
    notes = [phrase("When a choice comes with other words, I will ask before I play it or pass them on.")]
    return Notice("answer", heading=phrase("I will ask first"), notes=notes)


def learn_habits(_app: App, tx: Transaction, sender: Sender, learnt: LearnHabits) -> Notice | None:
    for person in sender.meant:
        known = habits.of(tx, person.id)
        signature = tuple(dict.fromkeys((*learnt.signature, *known.signature)))[:SIGNATURE_LINES_KEPT]
        habits.keep(tx, person.id, replace(known, chatty=known.chatty or learnt.chatty, signature=signature))
    if not learnt.confirm:
        return None
    note = phrase("From now on your choice plays at once, and your other words go to the table. `ask first` ends that.")
    return Notice("answer", heading=phrase("I will pass your words on"), notes=[note])


def vacate(tx: Transaction, game: int, player: str) -> None:
    """Nothing that went to the seat's address works any longer, and nothing more goes there."""
    outbox.drop(tx, game, player)  # first, so that a mail being written gets no key after these are gone
    links.end_seat(tx, game, player)
    reply_keys.void(tx, game, player)
