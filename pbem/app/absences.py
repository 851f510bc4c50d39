"""`away` and `back`. An absence is the person's, so it holds in all their games, also those that begin meanwhile."""

from contextlib import suppress

from msgspec.structs import replace

from engine.errors import Refused
from engine.phrases import Phrase, phrase
from pbem.app import my_games
from pbem.app.act import act_within
from pbem.app.change import Actor, Change
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.season_absentees import excuse
from pbem.app.sender import Sender
from pbem.store import habits, mailboxes, outbox, persons, seats
from pbem.store.database import Transaction
from pbem.store.habits import Absence
from pbem.table import requests as c
from pbem.table.away import decide_absence, in_utc
from pbem.table.seating import Table
from pbem.table.versions import newest_version, table_rules
from pbem.times import from_iso, when


def go_away(app: App, tx: Transaction, sender: Sender, asked: c.Away) -> Notice:
    now = app.now()
    command = in_utc(asked, now, mailboxes.find(tx, sender.address).timezone or "UTC")
    _, event = decide_absence(Table({}, None, False, table_rules(newest_version())), "", command, now)
    absence = Absence(from_iso(event.start) if event.start else now, from_iso(event.until), sender.via)
    held = [seat for seat in my_games.own_seats(tx, sender) if seat.status != "over"]
    results = my_games.act_in_each(app, tx, sender, held, command)
    if held:
        results.require_one()
    for person in sender.meant:  # one that starts now replaces the present one, and one that starts later the plan
        kept = [other for other in habits.absences(tx, person.id, now) if (other.start > now) != (absence.start > now)]
        habits.keep_absences(tx, person.id, [*kept, absence])
    notes = [_time_away(absence, results, now)]
    if sender.player and len(sender.people) > 1:
        notes.append(phrase("That is for {player} alone.", player=sender.player))
        notes.append(phrase("For somebody else at this address, send it again, signed with their name."))
    for seat, refusal in results.refused:
        notes.append(phrase("Not in {game}: {reason}", game=seat.game.name, reason=refusal.phrase))
    return Notice("answer", heading=phrase("Your time away is noted"), notes=notes)


def _time_away(absence: Absence, results: my_games.SeatResults, now: int) -> Phrase:
    start, until = when(absence.start), when(absence.until)
    if not results.done:
        return phrase(
            "You are away from {start} until {until}, in any game that begins. `back` ends that early.",
            start=start,
            until=until,
        )
    if absence.start > now:
        return phrase(
            "Your clock stands still in {games}, from {start} until {until}. `back` ends that early.",
            games=results.games,
            start=start,
            until=until,
        )
    return phrase(
        "Your clock stands still in {games}, until {until}. `back` ends that early.", games=results.games, until=until
    )


def come_back(app: App, tx: Transaction, sender: Sender, command: c.Back) -> Notice:
    """Ends the present absence, or with none, calls off the planned one. It ends autopilot too."""
    now, was_away = app.now(), False
    for person in sender.meant:
        if theirs := habits.absences(tx, person.id, now):
            habits.keep_absences(tx, person.id, theirs[1:])
            was_away = True
    results = my_games.act_in_each(app, tx, sender, my_games.own_seats(tx, sender), command)
    seated_again = excuse(tx, [person.id for person in sender.meant])
    if not (was_away or seated_again):
        results.require_one()
    note = (
        phrase("You are back in {games}.", games=results.games) if results.done else phrase("You are no longer away.")
    )
    return Notice("answer", heading=phrase("Welcome back"), notes=[note, *seated_again])


def carry_into(app: App, tx: Transaction, change: Change, players: list[str]) -> Change:
    """For a change that has seated these players. Returns it with their absences added."""
    game, history = change.game, change.history
    for player in players:
        person = seats.person_of(tx, game.id, player)
        for absence in _absences_of(tx, person, change.now) if person else ():
            command = c.AwayBetween(absence.start if absence.start > change.now else None, absence.until)
            with suppress(Refused):  # the game is over, or its own limit is reached
                history = act_within(app, tx, game, Actor(absence.via, player), command).history
                outbox.drop_own_news(tx, game.id, player, keep_card=False)
    return replace(change, history=history)


def carry_into_reopened(app: App, tx: Transaction, change: Change) -> None:
    """For any stored change, since an undo may reopen a game that was over when somebody went away."""
    history = change.history
    if history.positions[change.since - 1].over and not history.position.over:
        change.history = carry_into(app, tx, change, list(history.players)).history


def _absences_of(tx: Transaction, person: int, now: int) -> list[Absence]:
    """A name that is new at a mailbox may be the same person in another's seat, so it starts with their absences."""
    own, holder = habits.absences(tx, person, now), persons.by_id(tx, person)
    if own or not (holder and holder.address):
        return own
    theirs = (habits.absences(tx, other.id, now) for other in persons.at_mailbox(tx, holder.address))
    if (shared := next(filter(None, theirs), None)) and len(seats.ever_held(tx, person)) == 1:
        habits.keep_absences(tx, person, shared)
        return shared
    return []
