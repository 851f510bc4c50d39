"""`new with bob and a bot`: find whom a player means, and invite them."""

from difflib import get_close_matches

from msgspec.structs import replace

from engine.errors import Refused, listed, quoted
from engine.setup import MAX_PLAYERS, Kit
from engine.words import MAX_NAME, checked_name, fold
from pbem.addresses import mailbox_of, player_address
from pbem.app import invitations as invites
from pbem.app.notices import Choice, Notice
from pbem.files.boardfile import load_board, shipped, shipped_names
from pbem.language.lineup import Lineup, Wanted, read_lineup
from pbem.mail.inbound import inviting
from pbem.mail.inbound.arrival import Conclusion
from pbem.mail.inbound.correspondent import Correspondent
from pbem.mail.inbound.handled import Handled
from pbem.people import guests as limits
from pbem.people.guests import Guest, Terms, name_from, seating
from pbem.people.identity import Person
from pbem.store import invitations, mailboxes, persons, seats
from pbem.store.database import Transaction
from pbem.times import DAY


def new_game(writer: Correspondent, words: str) -> Handled:
    app = writer.app
    inviting.require_allowed(app)
    written = read_lineup(words)

    def invite(tx: Transaction) -> Conclusion:
        asker = next(iter(writer.people), None)
        if asker is None or not (writer.seats(tx) or seats.last_over(tx, asker.id, 1)):
            raise Refused("You can start games of your own once you have had a seat in one.")
        known = [person for person in persons.tablemates_of(tx, asker.id, seated=True) if person.address]
        lineup = _tidied(written, asker, known)
        kit, meant = _board(writer, lineup.board), {w: _matches(tx, asker, known, w) for w in lineup.wanted}
        for wanted, matches in meant.items():
            if len(matches) != 1 and not wanted.address:
                return Conclusion("asked", "whom to invite", _question(tx, writer, lineup, wanted, matches, known))
        people = [found[0] if found else _stranger(tx, writer, wanted) for wanted, found in meant.items()]
        guests, terms = seating(asker, people, lineup.bots), Terms(kit, lineup.deadline, app.settings.mail)
        _refuse_a_repeat(tx, writer, terms, guests)
        strangers = [person.address for person in people if person not in known and person.address]
        _require_approachable(tx, writer, people, strangers)
        name = checked_name(lineup.title or "-".join(guest.name for guest in guests[:2])[:MAX_NAME], "game")
        invitation = invites.invite(app, tx, guests[0], name, terms, guests)
        inviting.send(app, tx, invitation, invitation.guests, strangers)
        return inviting.acknowledged(tx, writer, invitation, "new")

    return writer.once(invite)


def _tidied(lineup: Lineup, asker: Person, known: list[Person]) -> Lineup:
    """A word that is nobody else's name may be a board's, or the writer's own."""
    names = {fold(person.name) for person in known}
    spare = {w: fold(w.name) for w in lineup.wanted if w.name and not w.address and fold(w.name) not in names}
    board = lineup.board or next((word for word in spare.values() if word in shipped_names()), None)
    wanted = tuple(w for w in lineup.wanted if w not in spare or spare[w] not in (board, fold(asker.name)))
    if len(wanted) + lineup.bots >= MAX_PLAYERS:
        raise Refused(f"A game has at most {MAX_PLAYERS} players, you included. Send it like `new with bob and a bot`.")
    return replace(lineup, wanted=wanted, board=board)


def _board(writer: Correspondent, name: str | None) -> Kit:
    """A mail can name only a built-in board, never a file."""
    if name is None:
        return load_board(writer.app.settings.board)
    if name not in shipped_names():
        raise Refused(f"There is no board called {quoted(name)}. The boards are {listed(shipped_names(), 'and')}.")
    return shipped(name)


def _matches(tx: Transaction, asker: Person, known: list[Person], wanted: Wanted) -> list[Person]:
    named = [person for person in known if fold(person.name) == fold(wanted.name or "")]
    if wanted.address:
        there = [person for person in known if mailbox_of(person.address or "") == mailbox_of(wanted.address)]
        return sorted(there, key=lambda person: (person not in named, person.address != wanted.address))
    game = wanted.game
    return [p for p in named if not game or fold(game) in map(fold, persons.shared_games(tx, asker.id, p.id))]


def _question(
    tx: Transaction, writer: Correspondent, lineup: Lineup, wanted: Wanted, matches: list[Person], known: list[Person]
) -> Notice:
    """Namesakes are told apart by a game that was shared with them, since no player sees an address."""
    names = {fold(person.name): person.name for person in known}
    if matches:
        shared = (persons.shared_games(tx, writer.people[0].id, person.id) for person in matches)
        readings = [Wanted(wanted.name, game=games[0]) for games in shared if games]
        notes = [f"You have played with more than one {wanted.name}. Which do you mean?"]
    else:
        readings = [Wanted(names[name]) for name in get_close_matches(fold(wanted.name or ""), names, cutoff=0.6)]
        notes = [f"You have not played by mail with anybody called {quoted(str(wanted))}. Whom do you mean?"]
        notes.append(f"You can invite {listed([*sorted(names.values()), 'a bot'])}.")
        if writer.app.settings.invite == "anyone":
            notes.append("For somebody new, give an address, as in `new with dee@example.org`.")
    commands = [str(replace(lineup, wanted=tuple(r if w == wanted else w for w in lineup.wanted))) for r in readings]
    return Notice(
        "question",
        heading="Whom shall I invite?",
        notes=notes,
        choices=[Choice(f"`{command}`", "", command) for command in commands[:5]],
        asks=writer.about(guess=commands[0] if len(commands) == 1 else None),
    )


def _stranger(tx: Transaction, writer: Correspondent, wanted: Wanted) -> Person:
    if writer.app.settings.invite != "anyone":
        raise Refused("You can invite only people that you have played with. The host can seat somebody new.")
    address = player_address(wanted.address or "")
    if mailbox_of(address) in (mailbox_of(writer.app.settings.address), mailbox_of(writer.address)):
        raise Refused(f"{address} is your own address or the game's, so it cannot be invited.")
    # If we know them already, their results stay theirs. The seat's name is the asker's, so that tells nothing.
    name = checked_name(wanted.name, "player") if wanted.name else name_from(address)
    person = next(iter(persons.at_mailbox(tx, address)), None) or persons.ensure(tx, name, address)
    return replace(person, name=name)


def _refuse_a_repeat(tx: Transaction, writer: Correspondent, terms: Terms, guests: list[Guest]) -> None:
    def who(table: list[Guest]) -> list[int]:
        return sorted(guest.person.id if guest.person else 0 for guest in table)

    now = writer.app.now()
    for earlier in invitations.sent_by(tx, writer.address, after=now - limits.ANSWER_WITHIN):
        recent = earlier.open or (earlier.game and earlier.made_at > now - limits.SAME_REQUEST_WITHIN)
        if recent and not earlier.rematch_of and (earlier.terms, who(earlier.guests)) == (terms, who(guests)):
            raise Refused(f"You have asked for that game. {inviting.progress(tx, earlier, now)}")


def _require_approachable(tx: Transaction, writer: Correspondent, people: list[Person], strangers: list[str]) -> None:
    now = writer.app.now()
    for person in people:
        mailbox = mailboxes.lock(tx, person.address or "")
        if person.address in strangers and (mailbox.stopped or mailbox.approached_at):
            raise Refused(f"{person.name} has had an invitation from here, and gets no other. The host can help.")
        if mailbox.stopped:
            raise Refused(f"{person.name} has asked for no more mail, so cannot be invited.")
        if person.address in strangers:
            mailboxes.change(tx, person.address, approached_at=now)
    today = invitations.sent_by(tx, writer.address, after=now - DAY)
    others = {
        g.address for sent in today for g in sent.guests if g.address and mailboxes.find(tx, g.address).approached_at
    }
    if strangers and len(others | set(strangers)) > limits.MOST_STRANGERS_IN_A_DAY:
        raise Refused(f"You can invite {limits.MOST_STRANGERS_IN_A_DAY} new people in a day. Try again tomorrow.")
