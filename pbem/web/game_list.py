"""The games and invitations of whoever a browser is paired with, those that wait for them first."""

from contextlib import suppress

from msgspec import Struct

from engine.phrases import Phrase, phrase, sentences
from pbem.addresses import mailbox_of
from pbem.app import silence
from pbem.app.invitation_notices import time_for_a_turn
from pbem.app.runtime import App
from pbem.errors import Damaged
from pbem.people.guests import Guest, Invitation
from pbem.people.identity import Person
from pbem.render import position
from pbem.store import games, invitations, page_access, persons
from pbem.store.database import Transaction
from pbem.store.page_access import Listed
from pbem.web.visits import door_of, paired_mailboxes

FINISHED_SHOWN = 20
FINISHED_CHECKED_FOR_VOTES = 3


class GameRow(Struct, frozen=True):
    name: str
    player: str
    door: str
    detail: Phrase
    deadline: int | None = None


class InvitationRow(Struct, frozen=True):
    invitation: Invitation
    guest: Guest
    terms: Phrase


class GameList(Struct):
    invited: list[InvitationRow] = []  # and yet to answer
    waiting: list[GameRow] = []
    playing: list[GameRow] = []
    answered: list[InvitationRow] = []
    finished: list[GameRow] = []
    more: bool = False  # whether older games are left out

    @property
    def wanted(self) -> int:
        return len(self.invited) + len(self.waiting)


def people_in(tx: Transaction, browser: str, now: int) -> list[Person]:
    return [person for box in sorted(paired_mailboxes(tx, browser, now)) for person in persons.at_mailbox(tx, box)]


def invitations_to(tx: Transaction, people: list[Person]) -> list[InvitationRow]:
    """One for each address, since seats that share one answer together."""
    ids, addresses = {person.id for person in people}, {person.address for person in people if person.address}
    numbers = sorted({number for address in addresses for number in invitations.open_to(tx, address)})
    rows = {
        (invitation.id, mailbox_of(guest.address)): InvitationRow(invitation, guest, terms_of(tx, invitation))
        for invitation in (invitations.find(tx, number) for number in numbers)
        for guest in invitation.guests
        if guest.person and guest.address and guest.person.id in ids
    }
    return list(rows.values())


def terms_of(tx: Transaction, invitation: Invitation) -> Phrase:
    board, played = invitation.terms.kit.name, invitation.rematch_of
    carried_over = played and board == games.by_id(tx, played).name  # it then goes by its game's name
    where = phrase("It is on the same board.") if carried_over else phrase("It is on the {board} board.", board=board)
    return sentences(where, time_for_a_turn(invitation.terms.deadline))


def game_list(app: App, people: list[Person], *, but: str | None = None, whole: bool = False) -> GameList:
    """`but` is the door of the seat whose own page shows the list."""
    found = GameList()
    for row in app.database.glance(lambda tx: invitations_to(tx, people)):
        (found.invited if row.guest.awaited else found.answered).append(row)
    for seat in app.database.glance(lambda tx: page_access.listed(tx, [person.id for person in people])):
        door, over = door_of(seat.game, seat.player), seat.status == "over"
        if door == but:
            continue
        # An undo can be asked for after the end. Its reminder is then due, unless that has been sent.
        may_vote = not over or seat.due_at is not None or len(found.finished) < FINISHED_CHECKED_FOR_VOTES
        if may_vote and _must_vote(app, seat):
            found.waiting.append(GameRow(seat.name, seat.player, door, phrase("Your vote is wanted on an undo")))
        elif seat.status == "playing" and seat.up == seat.player:
            found.waiting.append(GameRow(seat.name, seat.player, door, phrase("Your turn"), _deadline(app, seat)))
        elif not over:
            found.playing.append(GameRow(seat.name, seat.player, door, _state(app, seat)))
        elif whole or len(found.finished) < FINISHED_SHOWN:
            found.finished.append(GameRow(seat.name, seat.player, door, _state(app, seat)))
        else:
            found.more = True
    found.waiting.sort(key=lambda row: (row.deadline is None, row.deadline))
    return found


def _deadline(app: App, seat: Listed) -> int | None:
    with suppress(Damaged):
        if seat.deadline_at:
            return app.database.glance(lambda tx: silence.kept_deadline(app, tx, seat.game, app.load(tx, seat.game)))
    return None


def _must_vote(app: App, seat: Listed) -> bool:
    with suppress(Damaged):  # one game must not hide the rest
        return seat.player in app.history(seat.game).table.awaited_voters(app.now())
    return False


def _has_won(app: App, seat: Listed) -> bool:
    with suppress(Damaged):
        return seat.winner == seat.player and position.has_won(app.history(seat.game), seat.player)
    return False


def _state(app: App, seat: Listed) -> Phrase:
    if seat.winner:
        return phrase("You won") if _has_won(app, seat) else phrase("{player} won", player=seat.winner)
    if seat.up is None:
        # Translators: the state of a game, in a list.
        return phrase("Called off")
    if seat.status == "playing":
        return phrase("{player}'s turn", player=seat.up)
    return phrase("A bot is playing your seat.")
