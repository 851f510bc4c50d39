"""`rematch`, invitations, and the answers to them."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.errors import Refused, listed, quoted
from engine.words import fold
from pbem.app import invitations as invites
from pbem.app import notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.mail.inbound.arrival import Conclusion
from pbem.mail.inbound.correspondent import Asked, Correspondent, yes_or_no
from pbem.mail.inbound.handled import Handled
from pbem.people.guests import Guest, Invitation
from pbem.render.answers import GOAL
from pbem.store import games, invitations, persons, seats
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.times import span


def require_allowed(app: App) -> None:
    if app.settings.invite == "nobody":
        raise Refused("Here only the host starts games. Ask them for one.")


def ask_rematch(app: App, game: GameRef, player: str) -> str:
    """For the page. If one is open already, this is a yes to it. Returns what to say."""
    invitation = app.database.write(partial(_rematch, app, game, player))
    invites.begin_due(app, only_answered=True)
    return app.database.read(lambda tx: progress(tx, invitations.find(tx, invitation.id), app.now()))


def rematch(writer: Correspondent, name: str) -> Handled:
    def ask(tx: Transaction) -> Conclusion:
        game, player = _game_meant(tx, writer, name)
        return acknowledged(tx, writer, _rematch(writer.app, game, player, tx), "rematch")

    return writer.once(ask)


def _game_meant(tx: Transaction, writer: Correspondent, name: str) -> tuple[GameRef, str]:
    if writer.game and writer.player and not name:
        return writer.game, writer.player
    held = [seat for person in writer.people for seat in seats.last_over(tx, person.id, 100)]
    held = [*sorted(held, key=lambda seat: (seat.game.id != writer.asked.game, -seat.game.id)), *writer.seats(tx)]
    if seat := next((seat for seat in held if fold(name) in ("", fold(seat.game.name))), None):
        return seat.game, seat.player
    raise Refused(
        f"You have no game called {quoted(name)}. Send `rematch` alone, in reply to a game's last mail."
        if name
        else "You have not finished a game yet, so there is none to play again."
    )


def _rematch(app: App, game: GameRef, player: str, tx: Transaction) -> Invitation:
    require_allowed(app)
    games.lock(tx, game.id)  # so that two who ask at once make one game
    if (asker := persons.at_table(tx, game.id).get(player)) is None or asker.address is None:
        raise Refused("Only a player who gets mail can ask for a rematch. The host can start one with pbem rematch.")
    if invitation := invitations.rematch_of(tx, game.id):
        return _answer(app, tx, invitation, asker.address, True)
    name, terms, table = invites.same_again(tx, game, app.load(tx, game.id))
    guests = [
        replace(guest, coming=True) if guest.is_at(asker.address) else guest if guest.address else Guest(guest.name)
        for guest in table
    ]
    invitation = invites.invite(app, tx, Guest(player, asker), name, terms, guests, game.id)
    send(app, tx, invitation, invitation.guests)
    return invitation


def send(app: App, tx: Transaction, invitation: Invitation, to: Sequence[Guest], strangers: Sequence[str] = ()) -> None:
    """One mail to each of their addresses that has yet to answer. There is no reminder."""
    now, deadline, host = app.now(), invitation.terms.deadline, app.settings.host_name
    assert invitation.closes_at is not None
    table = listed((guest.name if guest.person else f"{guest.name} (a bot)" for guest in invitation.guests), "and")
    again = games.by_id(tx, invitation.rematch_of).name if invitation.rematch_of else None
    what = (
        f"A rematch of {again}, on the same board"
        if again
        else f"Frustration, on the {invitation.terms.kit.name} board"
    )
    for guest in {guest.address.lower(): guest for guest in to if guest.awaited and guest.address}.values():
        assert guest.address and guest.person
        notes = [
            f"{what}, for {table}. {invitation.guests[0].name} goes first. "
            + (f"You would have {span(deadline)} for each turn." if deadline else "There is no deadline."),
            f"Will you play? It begins once all have answered, or in {span(invitation.closes_at - now)}. "
            "A bot takes the seat of anybody who has not said yes.",
        ]
        if guest.address in strangers:
            notes.insert(1, f"It is a board game, played by mail{f' and hosted by {host}' if host else ''}. {GOAL}")
            notes.append("Unless you say yes, you will hear no more. To be sure of that for good, reply with `stop`.")
        notice = Notice(
            "invitation",
            heading=f"{invitation.asker} invites you to {'a rematch' if again else 'a game'}",
            notes=notes,
            choices=yes_or_no("Yes, I will play", "No, not this time"),
            about=again,
            asks=str(Asked(guest.person.id, invitation.rematch_of, invitation.id)),
            until=invitation.closes_at,
        )
        notices.queue(tx, notice, guest.address, now)


def answer(writer: Correspondent, number: int, coming: bool) -> Handled:
    def record(tx: Transaction) -> Conclusion:
        invitation = _answer(writer.app, tx, invitations.find(tx, number, lock=True), writer.address, coming)
        if coming:
            return acknowledged(tx, writer, invitation, "yes")
        notes = ["If the game is played, a bot takes your seat, and you get no mail about it."]
        return Conclusion(
            "done",
            "no",
            Notice("answer", heading="Another time", notes=notes, asks=writer.about(invitation=number, answered=True)),
        )

    return writer.once(record)


def _answer(app: App, tx: Transaction, invitation: Invitation, address: str, coming: bool) -> Invitation:
    """Seats that share an address answer together. Until the game begins, an answer can be changed."""
    theirs = [guest for guest in invitation.guests if guest.is_at(address)]
    if not (theirs and invitation.open):
        if not invitation.game and invitation.open:
            raise Refused(
                "That game has no seat for this address. For one of your own, send `new with` and some names."
            )
        playing = not invitation.game or any(guest.coming for guest in theirs)
        hint = "" if playing else " A bot has your seat, and the host can hand it to you."
        raise Refused(progress(tx, invitation, app.now()) + hint)
    if coming and not any(guest.coming for guest in theirs):
        invites.require_room(tx, address)
    return invitations.answer(tx, invitation.id, [guest.name for guest in theirs], coming, app.now())


def progress(tx: Transaction, invitation: Invitation, now: int) -> str:
    if invitation.game:
        what = "The rematch" if invitation.rematch_of else "That game"
        return f"{what} has begun already, as {games.by_id(tx, invitation.game).name}."
    if invitation.closes_at is None:
        return "Nobody was left to play, so that game was called off."
    awaited = listed((guest.name for guest in invitation.guests if guest.awaited), "and")
    return (
        f"I have asked {awaited}. The game begins once they have answered, or in {span(invitation.closes_at - now)}, "
        "with a bot for anybody who has not said yes."
    )


def acknowledged(tx: Transaction, writer: Correspondent, invitation: Invitation, detail: str) -> Conclusion:
    """If nobody is left to answer, the game's own first mail says it all."""
    if not any(guest.awaited for guest in invitation.guests):
        return Conclusion("done", detail)
    notice = Notice(
        "answer",
        heading="Your seat is saved",
        notes=[progress(tx, invitation, writer.app.now())],
        about=games.by_id(tx, invitation.rematch_of).name if invitation.rematch_of else None,
        asks=writer.about(invitation=invitation.id, answered=True),
    )
    return Conclusion("done", detail, notice)
