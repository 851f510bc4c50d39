"""`pbem announce`: the host's words to everybody, or to a game or a season."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import BadSetup, Refused
from engine.phrases import phrase
from pbem.addresses import mailbox_of
from pbem.app import notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.seasons import members
from pbem.people.identity import Person
from pbem.people.joining import JoinLink
from pbem.store import games, join_links, mailboxes, outbox, roster, season_games, seasons, seats
from pbem.store.database import Transaction
from pbem.text import one_line
from pbem.times import DAY

LONGEST, MOST_PARAGRAPHS = 4000, 40
MOST_IN_A_DAY = 10  # to one mailbox
_ANNOUNCED = "an announcement"  # its cause, in the outbox


class Announced(Struct, frozen=True):
    mailboxes: int
    stopped: list[str]  # the names of those who were left out for it
    mail_problem: str | None = None


def announce(app: App, text: str, game: str | None, season: str | None, dry_run: bool) -> Announced:
    """To all of them or none."""
    if game is not None and season is not None:
        raise BadSetup("Name a game or a season, and not both.")
    notice, now = _notice(app.settings.host_name, text), app.now()

    def queue(tx: Transaction) -> Announced:
        about, people = _audience(tx, game, season)
        stopped, readers = mailboxes.all_stopped(tx), dict[str, Person]()
        for person in people:
            readers.setdefault(mailbox_of(person.address or ""), person)
        readers = {mailbox: person for mailbox, person in readers.items() if mailbox not in stopped}
        if not readers:
            raise Refused("Nobody there gets mail, so nothing was sent. See pbem people.")
        had = Counter(outbox.mailed_because(tx, _ANNOUNCED, now - DAY))
        if tired := next((person for mailbox, person in readers.items() if had[mailbox] >= MOST_IN_A_DAY), None):
            raise Refused(
                f"{tired.name} has had {MOST_IN_A_DAY} announcements in a day, which is the limit. "
                "Nothing was sent: try again tomorrow."
            )
        mails = (
            notices.outbox_row(replace(notice, about=about, person=person.id), person.address or "", now)
            for person in readers.values()
        )
        outbox.enqueue(tx, [] if dry_run else [replace(mail, cause=_ANNOUNCED) for mail in mails])
        return Announced(len(readers), [p.name for p in people if mailbox_of(p.address or "") in stopped])

    return app.database.write(queue)


def _notice(host: str | None, text: str) -> Notice:
    if len(text) > LONGEST:
        raise BadSetup(f"An announcement is at most {LONGEST:,} characters, and this has {len(text):,}.")
    lines = [line for line in map(one_line, re.split("[\r\n]", text)) if line]
    if not 1 <= len(lines) <= MOST_PARAGRAPHS:
        raise BadSetup(f"An announcement has 1 to {MOST_PARAGRAPHS} lines of text, and this has {len(lines)}.")
    heading = phrase("A word from {host}", host=host) if host else phrase("A word from your host")
    how = phrase("To answer the host, begin your reply with `host:`. For no more mail from here, reply with `stop`.")
    return Notice("note", heading=heading, notes=[*map(notices.quotation, lines), how])


def _audience(tx: Transaction, game: str | None, season: str | None) -> tuple[str | None, Sequence[Person]]:
    """Those with an address, and the name for the subject. Somebody who has joined by a link counts from then on."""
    if season is not None:
        found = seasons.find(tx, season)
        about, people = found.name, [member.person for member in members.of(tx, found)]
        people = list(dict.fromkeys([*people, *season_games.playing(tx, found.id)]))
    elif game and (link := join_links.of_waiting_game(tx, game)):
        about, people = link.name, _joined(tx, link)
    elif game is not None:
        ref = games.find(tx, game)
        about, people = ref.name, seats.holders(seats.contacts(tx, ref.id).values())
    else:
        entered = [m.person for each in seasons.every_season(tx) if not each.over for m in members.of(tx, each)]
        joined = [person for waiting in join_links.waiting(tx) for person in _joined(tx, waiting)]
        everybody = [*(each.person for each in roster.club(tx)), *entered, *joined]
        about, people = None, list(dict.fromkeys(everybody))
    return about, [person for person in people if person.address]


def _joined(tx: Transaction, link: JoinLink) -> list[Person]:
    return [seat.person for seat in join_links.seats(tx, link) if seat.person]
