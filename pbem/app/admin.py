"""What only the host can do to a seat or an address."""

from engine.errors import quoted
from engine.phrases import phrase, sentences
from pbem.addresses import checked_address, mailbox_of, player_address
from pbem.app import absences, accounts, invitations, links, lobby, notices
from pbem.app.abandoned import fill_abandoned_seats
from pbem.app.act import act
from pbem.app.change import Actor, Change
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.errors import NotFound
from pbem.log.entries import Via
from pbem.people.traces import Traces
from pbem.store import erasing, games, inbox, mailboxes, persons, seats, senders, skipped
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.seats import Contact
from pbem.table import requests as c


def hand_seat(app: App, game: GameRef, host: Actor, player: str, holder: str) -> Change:
    """`holder` is an address, "@name" for a known person, "bot", or "none" for somebody at the command line."""
    bot = holder.lower() == "bot"
    known = lobby.known_person(app, holder[1:]) if holder.startswith("@") else None
    address = known.address if known else None if bot or holder.lower() == "none" else player_address(holder)
    seat = app.history(game.id).player_called(player)

    def readdress(tx: Transaction, change: Change) -> None:
        lobby.require_willing(tx, [address])
        former = seats.contacts(tx, game.id).get(seat)
        accounts.vacate(tx, game.id, seat)
        seats.assign(tx, game.id, {seat: None if bot else known or persons.ensure(tx, seat, address)}, change.since)
        if former and not former.stopped and mailbox_of(former.address) != (address and mailbox_of(address)):
            notices.queue(tx, _handed_on(game.name, former, bot), former.address, change.now)
            change.to_deliver = True

    def carry_absence(tx: Transaction, change: Change) -> None:
        change.history = absences.carry_into(app, tx, change, [seat]).history

    return act(app, game, host, c.HandSeat(seat, bot), also=readdress, afterwards=carry_absence)


def _handed_on(game: str, former: Contact, bot: bool) -> Notice:
    if bot:
        handed = phrase("The host has handed {player}'s seat in {game} to a bot.", player=former.player, game=game)
    else:
        handed = phrase(
            "The host has handed {player}'s seat in {game} to somebody else.", player=former.player, game=game
        )
    rest = phrase(
        "This address gets no more mail for that seat, and its earlier mails and links no longer work. "
        "If that is a surprise, ask the host."
    )
    notes = [sentences(handed, rest)]
    return Notice("note", heading=phrase("Your seat was handed on"), notes=notes, about=game, person=former.person)


def forget(app: App, address: str, via: Via = "api") -> tuple[int, int]:
    """Erase a mailbox, and give its seats to bots. Returns the counts of seats and of stored messages."""
    address = checked_address(address)
    mentions = Traces(address)

    def erase(tx: Transaction) -> tuple[int, int]:
        known = mailboxes.exists(tx, address)
        mailboxes.lock(tx, address)
        invitations.decline_everything(tx, address, app.now())
        held, messages = 0, 0
        for person in persons.at_mailbox(tx, address):
            for seat in seats.ever_held(tx, person.id):
                games.lock(tx, seat.game.id)
                accounts.vacate(tx, seat.game.id, seat.player)
                seats.readdress(tx, seat.game.id, seat.player, None, told=0)
                held, messages = held + 1, messages + inbox.erase_seat(tx, seat.game.id, seat.player)
            persons.anonymise(tx, person.id)
        messages += erasing.received(tx, mentions)
        rows = links.end_mailbox(tx, address) + senders.erase(tx, address) + erasing.the_rest(tx, address, mentions)
        skipped.erase(tx, mentions)
        mailboxes.erase(tx, address)
        if not (known or messages or rows):
            raise NotFound(f"Nothing is stored about {quoted(address)}. Check its spelling.")
        return held, messages

    counts = app.database.write(erase)
    fill_abandoned_seats(app, via)
    erasing.from_the_file(app.database)
    return counts
