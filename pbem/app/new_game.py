"""`new with bob and a bot`: find whom a player means, and invite them."""

from difflib import get_close_matches

from msgspec.structs import replace

from engine.errors import Refused, quoted
from engine.phrases import all_of, one_of, phrase, sentences, verbatim
from engine.setup import MAX_PLAYERS, Kit
from engine.words import MAX_NAME, checked_name, fold
from pbem.addresses import mailbox_of, player_address, untagged
from pbem.app import invitation_notices as letters
from pbem.app import invitations
from pbem.app.notices import Choice, Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.errors import BadFile
from pbem.files.boardfile import load_board, shipped, shipped_names
from pbem.people import guests as limits
from pbem.people.commands import NewGame, Wanted
from pbem.people.guests import Guest, Terms, name_from, seating
from pbem.people.identity import Person
from pbem.people.questions import Question
from pbem.store import invitations as stored
from pbem.store import mailboxes, persons, seats
from pbem.store.database import Transaction
from pbem.times import DAY

MOST_READINGS = 5


def invite(app: App, tx: Transaction, sender: Sender, written: NewGame) -> Notice | None:
    invitations.require_allowed(app)
    asker = next(iter(sender.people), None)
    if asker is None or not (sender.seats(tx) or seats.last_over(tx, asker.id, 1)):
        raise Refused(phrase("You can start games of your own once you have had a seat in one."))
    known = [person for person in persons.tablemates_of(tx, asker.id, seated=True) if person.address]
    command = _tidied(written, asker, known)
    kit = built_in_board(command.terms.board) if command.terms.board else _usual_board(app)
    meant = {wanted: _matches(tx, asker, known, wanted) for wanted in command.wanted}
    for wanted, matches in meant.items():
        if len(matches) != 1 and not wanted.address:
            return _whom(app, tx, asker, command, wanted, matches, known)
    people = [found[0] if found else _stranger(app, tx, sender, wanted) for wanted, found in meant.items()]
    guests, terms = seating(asker, people, command.bots), Terms(kit, command.terms.deadline or None, app.settings.mail)
    _refuse_a_repeat(tx, sender, terms, guests, app.now())
    strangers = [person.address for person in people if person not in known and person.address]
    _require_approachable(tx, sender, people, strangers, app.now())
    name = checked_name(command.terms.title or "-".join(guest.name for guest in guests[:2])[:MAX_NAME], "game")
    invitation = invitations.invite(app, tx, guests[0], name, terms, guests, strangers=strangers)
    return letters.seat_saved(tx, invitation, invitation.at(sender.address), app.now())


def _tidied(command: NewGame, asker: Person, known: list[Person]) -> NewGame:
    """A word that is nobody else's name may be a board's, or the writer's own."""
    names = {fold(person.name) for person in known}
    spare = {w: fold(w.name) for w in command.wanted if w.name and not w.address and fold(w.name) not in names}
    board = command.terms.board or next((word for word in spare.values() if word in shipped_names()), None)
    wanted = tuple(w for w in command.wanted if w not in spare or spare[w] not in (board, fold(asker.name)))
    if len(wanted) + command.bots >= MAX_PLAYERS:
        raise Refused(
            phrase(
                "A game has at most {limit} players, you included. Send it like `new with bob and a bot`.",
                limit=MAX_PLAYERS,
            )
        )
    return replace(command, wanted=wanted, terms=replace(command.terms, board=board))


def built_in_board(name: str) -> Kit:
    """A player can never name a file."""
    if name not in shipped_names():
        raise Refused(
            phrase(
                "There is no board called {name}. The boards are {boards}.",
                name=quoted(name),
                boards=all_of(shipped_names()),
            )
        )
    return shipped(name)


def _usual_board(app: App) -> Kit:
    try:
        return load_board(app.settings.board)
    except BadFile:  # its words name the host's files
        raise Refused(
            phrase("The host's usual board cannot be read. Name one, as in `new with bob on classic`.")
        ) from None


def _matches(tx: Transaction, asker: Person, known: list[Person], wanted: Wanted) -> list[Person]:
    named = [person for person in known if fold(person.name) == fold(wanted.name or "")]
    if wanted.address:
        there = [person for person in known if mailbox_of(person.address or "") == mailbox_of(wanted.address)]
        return sorted(there, key=lambda person: (person not in named, person.address != wanted.address))
    game = wanted.game
    return [p for p in named if not game or fold(game) in map(fold, persons.shared_games(tx, asker.id, p.id))]


def _whom(
    app: App,
    tx: Transaction,
    asker: Person,
    command: NewGame,
    wanted: Wanted,
    matches: list[Person],
    known: list[Person],
) -> Notice:
    """Namesakes are told apart by a game that was shared with them, since no player sees an address."""
    names = {fold(person.name): person.name for person in known}
    if matches:
        shared = (persons.shared_games(tx, asker.id, person.id) for person in matches)
        readings = [Wanted(wanted.name, game=games[0]) for games in shared if games]
        notes = [phrase("You have played with more than one {name}. Which do you mean?", name=wanted.name or "")]
    else:
        readings = [Wanted(names[name]) for name in get_close_matches(fold(wanted.name or ""), names, cutoff=0.6)]
        # Translators: the last of the {players} in "You can invite {players}."
        a_bot = phrase("a bot")
        notes = [
            phrase(
                "You have not played by mail with anybody called {name}. Whom do you mean?", name=quoted(str(wanted))
            ),
            phrase("You can invite {players}.", players=one_of([*sorted(names.values()), a_bot])),
        ]
        if app.settings.invite == "anyone":
            notes.append(phrase("For somebody new, give an address, as in `new with dee@example.org`."))
    lines = [str(replace(command, wanted=tuple(r if w == wanted else w for w in command.wanted))) for r in readings]
    return Notice(
        "question",
        heading=phrase("Whom shall I invite?"),
        notes=notes,
        choices=[Choice(verbatim(f"`{line}`"), None, line) for line in lines[:MOST_READINGS]],
        question=Question((lines[0],)) if len(lines) == 1 else None,
        apart=True,
    )


def _stranger(app: App, tx: Transaction, sender: Sender, wanted: Wanted) -> Person:
    if app.settings.invite != "anyone":
        raise Refused(phrase("You can invite only people that you have played with. The host can seat somebody new."))
    address = player_address(wanted.address or "")
    if untagged(address) == untagged(app.settings.address) or mailbox_of(address) == mailbox_of(sender.address):
        raise Refused(phrase("{address} is your own address or the game's, so it cannot be invited.", address=address))
    # If we know them already, their results stay theirs. The seat's name is the asker's, so that tells nothing.
    name = checked_name(wanted.name, "player") if wanted.name else name_from(address)
    person = next(iter(persons.at_mailbox(tx, address)), None) or persons.ensure(tx, name, address)
    return replace(person, name=name)


def _refuse_a_repeat(tx: Transaction, sender: Sender, terms: Terms, guests: list[Guest], now: int) -> None:
    def who(table: list[Guest]) -> list[int]:
        return sorted(guest.person.id if guest.person else 0 for guest in table)

    for earlier in stored.sent_by(tx, sender.address, after=now - limits.SAME_REQUEST_WITHIN):
        stands = (earlier.open or earlier.game) and not earlier.rematch_of
        if stands and (earlier.terms, who(earlier.guests)) == (terms, who(guests)):
            raise Refused(sentences(phrase("You have asked for that game."), letters.progress(tx, earlier, now)))


def _require_approachable(
    tx: Transaction, sender: Sender, people: list[Person], strangers: list[str], now: int
) -> None:
    for person in people:
        mailbox = mailboxes.lock(tx, address := person.address or "")
        if address in strangers:
            if any(other.stopped or other.approached_at for other in mailboxes.with_any_tag(tx, address)):
                raise Refused(
                    phrase(
                        "{player} has had an invitation from here, and gets no other. The host can help.",
                        player=person.name,
                    )
                )
            mailboxes.change(tx, address, approached_at=now)
        if mailbox.stopped:
            raise Refused(phrase("{player} has asked for no more mail, so cannot be invited.", player=person.name))
    today = [sent for sent in stored.sent_by_any_tag(tx, sender.address, after=now - DAY) if sent.made_at > now - DAY]
    others = {
        g.address for sent in today for g in sent.guests if g.address and mailboxes.find(tx, g.address).approached_at
    }
    if strangers and len(others | set(strangers)) > (limit := limits.MOST_STRANGERS_IN_A_DAY):
        raise Refused(phrase("You can invite {limit} new people in a day. Try again tomorrow.", limit=limit))
