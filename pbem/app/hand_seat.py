"""`pbem seat`: the host hands a seat to another address, a substitute or a bot."""

import shlex

from engine.errors import BadSetup, Refused
from engine.phrases import phrase, sentences
from engine.words import checked_name, fold
from pbem.addresses import mailbox_of, player_address
from pbem.app import absences, accounts, lobby, notices
from pbem.app.act import act
from pbem.app.change import Actor, Change
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.people.roster import playable
from pbem.store import games, persons, season_games, seasons, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.store.seats import Contact
from pbem.table import requests as c
from pbem.table.history import History


def hand_seat(app: App, game: GameRef, host: Actor, player: str, holder: str) -> Change:
    """`holder` is an address, "@name" for a known person, "bot", or "none" for somebody at the command line.

    "Nina=ADDRESS" or "Nina=@nina" is a substitute, who plays that token under her own name.
    """
    own_name, holder = holder.split("=", 1) if "=" in holder else (None, holder)
    bot = holder.lower() == "bot"
    known = lobby.known_person(app, holder[1:]) if holder.startswith("@") else None
    address = known.address if known else None if bot or holder.lower() == "none" else player_address(holder)
    history = app.history(game.id)
    seat = history.player_called(player)
    substitute = None if own_name is None else _substitute(history, seat, own_name, bot)

    def readdress(tx: Transaction, change: Change) -> None:
        lobby.require_willing(tx, [address])
        former = seats.contacts(tx, game.id).get(seat)
        accounts.vacate(tx, game.id, seat)
        person = None if bot else known or persons.ensure(tx, substitute or seat, address)
        seats.assign(tx, game.id, {seat: person}, change.since)
        if person and (language := games.language_of(tx, game.id)):
            persons.set_language(tx, person.id, language, only_if_unset=True)
        if substitute:
            _introduce(tx, change, seat, substitute)
        if former and not former.stopped and mailbox_of(former.address) != (address and mailbox_of(address)):
            notices.queue(tx, _handed_on(game.name, former, bot), former.address, change.now)
            change.to_deliver = True

    def carry_absence(tx: Transaction, change: Change) -> None:
        change.history = absences.carry_into(app, tx, change, [seat]).history

    return act(app, game, host, c.HandSeat(seat, bot), also=readdress, afterwards=carry_absence)


def season_advice(tx: Transaction, game: int, player: str) -> str:
    """If a member now plays from another address than their season has, the host may have meant to move them."""
    if (place := season_games.place_of(tx, game)) is None:
        return ""
    season, holders = seasons.by_id(tx, place[0]), persons.at_table(tx, game)
    for member in [] if season.over else seasons.members(tx, season.id, [player]):
        old, holder = member.person.address, holders.get(member.name)
        is_namesake = holder and fold(holder.name) == fold(member.name)
        if is_namesake and old and holder and holder.address and mailbox_of(holder.address) != mailbox_of(old):
            return (
                f"This changes one game. The season {season.name} still writes to {member.name} at {old}.\n"
                f"If they have moved, run: pbem people move {shlex.join([old, holder.address])}"
            )
    return ""


def _substitute(history: History, seat: str, written: str, bot: bool) -> str | None:
    """None for the seat's own name."""
    name = checked_name(written.strip(), "player")
    if bot:
        raise BadSetup(f"A bot has no name of its own: write just bot, and it plays as {seat}.")
    if fold(name) == fold(seat):
        return None
    if not playable(name) or fold(name) in map(fold, history.position.board.ground):
        raise BadSetup(f"{name} is a word of the turn language: choose another name.")
    return name


def _introduce(tx: Transaction, change: Change, seat: str, name: str) -> None:
    """To the table. These rows are joined to the change's own mails, and her welcome tells her."""
    game, history = change.game.id, change.history
    if fold(name) in map(fold, (*history.players, *seats.substitutes(tx, game).values())):
        raise Refused(f"{change.game.name} has a player called {name} already: choose another name.")
    seats.name_substitute(tx, game, seat, name)
    notice = Notice("game", heading=phrase("{name} now plays {player}'s token.", name=name, player=seat))
    for sharers in seats.sharing(seats.contacts(tx, game)).values():
        playing = [contact for contact in sharers if not history.table.seats[contact.player].resigned]
        if playing and all(contact.player != seat for contact in sharers):
            change.to_deliver |= notices.queue(tx, notice, playing[0].address, change.now, game, playing[0].player)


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
