"""Play a finished game's table again, with the next player first."""

from msgspec.structs import replace

from engine.errors import Refused, quoted
from engine.phrases import phrase, sentences
from engine.setup import Kit
from engine.words import checked_name, fold
from pbem.app import invitation_notices as letters
from pbem.app import invitations
from pbem.app.change import Change
from pbem.app.new_game import built_in_board
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.log.entries import Via
from pbem.people import commands as p
from pbem.people.guests import Guest, Terms
from pbem.people.questions import AnswerInvitation
from pbem.store import chats, games, mailboxes, persons, seats
from pbem.store import invitations as stored
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table.history import History

LAST_GAMES_SEARCHED = 100


def ask(app: App, tx: Transaction, sender: Sender, command: p.Rematch) -> Notice | None:
    """A game has one rematch, so asking while it is open is a yes to it."""
    invitations.require_allowed(app)
    game, player = _game_meant(tx, sender, command.game)
    games.lock(tx, game.id)  # so that two who ask at once make one game
    if (asker := persons.at_table(tx, game.id).get(player)) is None or asker.address is None:
        raise Refused(phrase("Only a player who gets mail can ask for a rematch. The host can start one."))
    if invitation := stored.rematch_of(tx, game.id):
        if invitation.open and _with(command.terms, invitation.terms) != invitation.terms:
            taken = phrase("{player} has asked for a rematch already, on other terms.", player=invitation.asker)
            raise Refused(sentences(taken, phrase("To play that one, send `rematch` alone.")))
        return invitations.answer(
            app, tx, replace(sender, address=asker.address), AnswerInvitation(invitation.id, True)
        )
    name, terms, table = _same_again(tx, game, app.load(tx, game.id))
    guests = [
        replace(guest, coming=True) if guest.is_at(asker.address) else guest if guest.address else Guest(guest.name)
        for guest in table
    ]
    seat = seats.substitutes(tx, game.id).get(player, player)
    name = checked_name(command.terms.title or name, "game")
    invitation = invitations.invite(app, tx, Guest(seat, asker), name, _with(command.terms, terms), guests, game.id)
    return letters.seat_saved(tx, invitation, invitation.at(asker.address), app.now())


def _with(asked: p.AskedTerms, usual: Terms) -> Terms:
    kit = built_in_board(asked.board) if asked.board else usual.kit
    return replace(usual, kit=kit, deadline=usual.deadline if asked.deadline is None else asked.deadline or None)


def _game_meant(tx: Transaction, sender: Sender, name: str | None) -> tuple[GameRef, str]:
    if sender.game and sender.player and not name and sender.about == sender.game.id:
        return sender.game, sender.player
    over = [seat for person in sender.people for seat in seats.last_over(tx, person.id, LAST_GAMES_SEARCHED)]
    held = [*sorted(over, key=lambda seat: (seat.game.id != sender.about, -seat.game.id)), *sender.seats(tx)]
    if seat := next((seat for seat in held if fold(name or "") in ("", fold(seat.game.name))), None):
        return seat.game, seat.player
    if name:
        raise Refused(
            phrase(
                "You have no game called {name}. Send `rematch` alone, in reply to a game's last mail.",
                name=quoted(name),
            )
        )
    raise Refused(phrase("You have not finished a game yet, so there is none to play again."))


def _same_again(tx: Transaction, game: GameRef, history: History) -> tuple[str, Terms, list[Guest]]:
    """Its name, terms and seats. Whoever has said stop has declined."""
    if not history.position.over:
        raise Refused(phrase("{game} is still being played. Ask for a rematch once it is over.", game=game.name))
    created, holders = history.created, persons.at_table(tx, game.id)
    kit = Kit(game.name, created.game.board, created.game.deck)
    terms = Terms(kit, history.table.deadline, "turns" if created.quiet else "all", created.hints)
    chat = chats.of_game(tx, game.id)
    terms = replace(terms, chat=chat.url if chat else None, language=games.language_of(tx, game.id))
    stopped = mailboxes.stopped_among(tx, [person.address for person in holders.values() if person.address])
    guests, substitutes = [], seats.substitutes(tx, game.id)
    for player in (*history.players[1:], history.players[0]):
        person = None if history.table.seats[player].bot else holders.get(player)
        guests.append(
            Guest(
                substitutes.get(player, player) if person else player,
                person,
                False if person and person.address in stopped else None,
            )
        )
    before = stored.that_began(tx, game.id)
    return invitations.numbered(game.name, bool(before and before.rematch_of)), terms, guests


def begin_now(app: App, game: GameRef, via: Via) -> Change:
    """For the host. Everybody is seated but those who have declined."""
    history, now = app.history(game.id), app.now()

    def accept_for_all(tx: Transaction) -> int:
        games.lock(tx, game.id)
        if (invitation := stored.rematch_of(tx, game.id)) is None:
            name, terms, guests = _same_again(tx, game, history)
            for index, guest in enumerate(guests):
                if not (
                    guest.person or history.table.seats[guest.name].bot or seats.person_of(tx, game.id, guest.name)
                ):
                    guests[index] = Guest(guest.name, persons.ensure(tx, guest.name, None))  # from an imported game
            invitation = stored.add(tx, Guest(""), name, terms, guests, now, now, game.id)
        if invitation.game:
            raise Refused(f"{game.name} has had its rematch: see pbem show {games.by_id(tx, invitation.game).name}.")
        unsure = [guest.name for guest in invitation.guests if guest.awaited]
        if not any(guest.coming for guest in stored.answer(tx, invitation.id, unsure, True, now).guests):
            raise Refused(f"Only bots would be left to play a rematch of {game.name}. Start a game with pbem new.")
        return invitation.id

    if change := invitations.begin(app, app.database.write(accept_for_all), via):
        return change
    raise Refused(f"The rematch of {game.name} has just begun: see pbem games.")
