"""Keep the host's roster. Nothing here mails anybody, or lifts a `stop`."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from engine.errors import BadSetup, Refused, did_you_mean, listed, quoted
from engine.words import fold
from pbem.addresses import mailbox_of
from pbem.app.runtime import App
from pbem.people.identity import Person
from pbem.people.roster import (
    Listed,
    RosterEntry,
    RosterReport,
    RosterRow,
    distinct,
    name_newcomers,
    outdates_name,
    recognise,
)
from pbem.render.spreadsheet import as_csv
from pbem.store import mailboxes, persons, roster, seats
from pbem.store.database import Transaction
from pbem.text import printable


def take_in(app: App, rows: Sequence[RosterRow], notes: Sequence[str] = (), dry_run: bool = False) -> RosterReport:
    """All of them or none. They are named before the lock is taken, so that a long list holds up no turn."""
    rows = distinct(rows)
    known, spoken, stopped, seated = app.database.read(
        lambda tx: (roster.known(tx), roster.languages(tx), mailboxes.all_stopped(tx), seats.count_by_person(tx))
    )
    found = recognise(rows, known)
    names = name_newcomers([row for row in rows if row not in found or outdates_name(row, found[row])], known)
    newcomers = {row: name for row, name in names.items() if row not in found}
    renamed = {found[row].person: name for row, name in names.items() if row in found}

    def sets_language(row: RosterRow) -> bool:
        """Somebody's own choice stands, until the host changes what the roster says."""
        each = found.get(row)
        return not each or each.person.id not in spoken or each.language not in (None, row.language)

    def store(tx: Transaction) -> None:
        changed = {
            row: each.person.id
            for row, each in found.items()
            if (each.full_name, each.language) != (row.full_name, row.language)
        }
        roster.rename(tx, {person.id: name for person, name in renamed.items()})
        ids = changed | roster.add_persons(tx, newcomers, app.now())
        languages = {person: row.language for row, person in ids.items() if row.language and sets_language(row)}
        roster.keep(tx, {person: row for row, person in ids.items()}, languages)

    def entry(row: RosterRow) -> RosterEntry:
        each = found.get(row)
        language = row.language if row.language and sets_language(row) else spoken.get(each.person.id if each else 0)
        name = names[row] if row in names else found[row].person.name
        return RosterEntry(name, row.full_name, row.address, language, not each, mailbox_of(row.address) in stopped)

    if not dry_run:
        app.database.write(store)
    changes = [f"{person.name} plays as {name} in new games and seasons." for person, name in renamed.items()]
    twins = _twins(newcomers, _left_over(known, found, seated), seated)
    return RosterReport([entry(row) for row in rows], [*notes, *changes, *twins])


def _left_over(known: Sequence[Listed], found: Mapping[RosterRow, Listed], seated: Collection[int]) -> list[Listed]:
    """Those on the roster, or among the `seated`, whom no row stands for."""
    claimed = {each.person.id for each in found.values()}
    return [each for each in known if each.person.id not in claimed and (each.full_name or each.person.id in seated)]


def _twins(newcomers: Mapping[RosterRow, str], others: Sequence[Listed], seated: Collection[int]) -> Iterator[str]:
    """Advice on those who may now be in the club twice, by another name or at another address."""
    at_mailbox = {mailbox_of(each.person.address or ""): each.person for each in others}
    called = {fold(each.full_name or each.person.name): each.person for each in others}
    for row, name in newcomers.items():
        remove = f"run pbem people remove {name}={row.address}"
        if twin := at_mailbox.get(mailbox_of(row.address)):
            if twin.id in seated:  # their record must stay theirs
                fix = f"{remove}, and import them with the playing name {twin.name}"
            else:
                fix = f"run pbem people remove {twin.name}={twin.address}"
            yield f"{row.full_name} is new, and shares an address with {twin.name}. If they are one person, {fix}."
        elif twin := called.get(fold(row.full_name)):
            yield (
                f"{row.full_name} is new at {row.address}, and also known at {twin.address}. If they are one person, "
                f"{remove}, then pbem people move {twin.address} {row.address}."
            )


def person_meant(tx: Transaction, who: str) -> Person:
    """Somebody known, as "ann", "@ann", "ann@example.org" or "ann=ann@example.org"."""
    name, _, address = printable(who).removeprefix("@").partition("=")
    if "@" in name:
        name, address = "", name
    found = persons.at_mailbox(tx, address) if address else persons.called(tx, name)
    found = [person for person in found if not name or fold(person.name) == fold(name)]
    found = [person for person in found if person.address] or found
    if len(found) > 1:
        choices = listed(f"{person.name}={person.address}" for person in found)
        raise BadSetup(f"{quoted(who)} could be more than one person. Write {choices}.", who)
    if not found:
        hint = did_you_mean(name, (each.person.name for each in roster.club(tx))) or "See pbem people."
        raise BadSetup(f"Nobody is known as {quoted(who)}. {hint}", who)
    return found[0]


def remove(app: App, who: str) -> str:
    """Their games and seasons go on. Returns their name."""
    person = app.database.glance(lambda tx: person_meant(tx, who))
    if not app.database.write(lambda tx: roster.remove(tx, person.id)):
        raise Refused(f"{person.name} is not on the roster. To erase a player's address, use pbem forget.")
    return person.name


def spreadsheet(app: App) -> str:
    """It imports again as it is."""
    club, spoken, stopped = app.database.read(
        lambda tx: (roster.club(tx), roster.languages(tx), mailboxes.all_stopped(tx))
    )
    rows = [
        (
            each.person.name,
            each.person.address,
            each.full_name or each.person.name,
            spoken.get(each.person.id),
            "stopped" if mailbox_of(each.person.address or "") in stopped else "ok",
        )
        for each in sorted(club, key=lambda each: fold(each.person.name))
    ]
    return as_csv([("name", "address", "full name", "language", "status"), *rows])
