"""What only the host can do to a seat or an address."""

from engine.phrases import phrase, sentences
from pbem.addresses import mailbox_of, player_address
from pbem.app import absences, accounts, lobby, notices
from pbem.app.act import act
from pbem.app.change import Actor, Change
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.store import persons, seats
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
