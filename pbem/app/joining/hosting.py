"""What the host does with a join link."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, count, islice

from msgspec.structs import replace

from engine.errors import BadSetup, Refused, did_you_mean, quoted
from engine.setup import MAX_PLAYERS, MIN_PLAYERS
from engine.words import fold
from pbem.addresses import mailbox_of, untagged
from pbem.app import links, lobby
from pbem.app.change import Change
from pbem.app.joining import notices as letters
from pbem.app.joining.requests import unconfirmed
from pbem.app.joining.seating import begin
from pbem.app.runtime import App
from pbem.errors import NotFound
from pbem.log.entries import Via
from pbem.people.guests import BOT_NAMES, Terms
from pbem.people.joining import (
    GAME_LINK_LIFE,
    HELD,
    SEASON_LINK_LIFE,
    WAITING,
    JoinLink,
    JoinSeat,
    mailto,
    new_code,
)
from pbem.render.dashboard import Need
from pbem.render.joins import Joiner, JoinView, summary
from pbem.seasons.season import Season
from pbem.store import games, join_links, join_requests, persons, seasons
from pbem.store.database import Transaction
from pbem.times import DAY, iso


def open_game(app: App, name: str, size: int, seating: Sequence[str], terms: Terms, via: Via) -> JoinView:
    if not MIN_PLAYERS <= size <= MAX_PLAYERS:
        raise BadSetup(f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} seats, not {size}.")
    if len(seating) >= size:
        raise BadSetup(f"That leaves none of the {size} seats open. Give more --seats, or start it with pbem new.")
    dealt = _rehearse(app, name, seating, size, terms, via)

    def store(tx: Transaction) -> JoinView:
        if games.name_taken(tx, dealt.name):
            raise Refused(f"There is a game called {dealt.name} already: choose another name.")
        link = _add(tx, JoinLink(0, new_code(), dealt.name, terms, size, None, app.now() + GAME_LINK_LIFE))
        for player in dealt.history.players[: len(seating)]:
            join_links.add_seat(tx, link, _given_seat(tx, dealt, player))
        return view(app, tx, link)

    return app.database.write(store)


def open_season(tx: Transaction, season: Season, now: int) -> JoinLink:
    terms = replace(season.terms.game, seed=None, chat=None)  # the season deals its own games
    return _add(tx, JoinLink(0, new_code(), season.name, terms, None, season.id, now + SEASON_LINK_LIFE))


def _add(tx: Transaction, link: JoinLink) -> JoinLink:
    if stored := join_links.add(tx, link):
        return stored
    raise Refused(f"{link.name} has a join link already: see pbem joins show {link.name}, or choose another name.")


def _rehearse(app: App, name: str, seating: Sequence[str], size: int, terms: Terms, via: Via) -> lobby.DealtGame:
    """A bad name, seat or term must fail now, and not when the last friend joins."""
    others = [f"guest-{new_code()}" for _ in range(size - len(seating))]
    return lobby.deal(app, name, [*seating, *others], terms, via)


def _given_seat(tx: Transaction, dealt: lobby.DealtGame, player: str) -> JoinSeat:
    if player in dealt.history.created.bots:
        return JoinSeat(player, None)
    person = dealt.known.get(player) or persons.ensure(tx, player, dealt.addresses.get(player))
    lobby.require_willing(tx, [person.address])
    if person.address:
        join_requests.drop(tx, person.address)
    return JoinSeat(player, person)


def find(tx: Transaction, name: str) -> JoinLink:
    if link := join_links.called(tx, name):
        return link
    hint = did_you_mean(name, (each.name for each in join_links.waiting(tx))) or "See pbem joins."
    raise NotFound(f"{quoted(name)} has no join link. {hint}")


def _locked(tx: Transaction, name: str, for_a_season: str | None = None) -> JoinLink:
    """`for_a_season` is the command that does this to a season instead."""
    link = join_links.lock(tx, find(tx, name).id)
    assert link is not None
    if link.season and for_a_season:
        raise Refused(f"{link.name} is a season: use pbem season {for_a_season} {link.name}.")
    reopens = link.season and seasons.by_id(tx, link.season).status == "open"
    if not (link.waiting or reopens):
        raise Refused(f"{link.name} has begun already." if link.status == "begun" else f"{link.name} is closed.")
    return link


def add(app: App, name: str, seat: str, via: Via) -> JoinView:
    """The last seat begins the game."""
    dealt = _rehearse(app, name, [seat], MIN_PLAYERS, app.database.glance(partial(find, name=name)).terms, via)

    def store(tx: Transaction) -> JoinView:
        link, player = _locked(tx, name, "add"), dealt.history.players[0]
        if fold(player) in link.names_in_use(join_links.seats(tx, link)):
            raise Refused(f"{link.name} has a player called {player} already: choose another name.")
        join_links.add_seat(tx, link, _given_seat(tx, dealt, player))
        if len(seats := join_links.seats(tx, link)) == link.size:
            begin(app, tx, link, seats, via)
        return view(app, tx, find(tx, name))

    return app.database.write(store)


def remove(app: App, name: str, who: str) -> JoinView:
    """By name or address. They are told, and the link no longer works for them."""

    def is_meant(seat: JoinSeat) -> bool:
        address = seat.person and seat.person.address
        return fold(seat.name) == fold(who) or bool(address and mailbox_of(address) == mailbox_of(who))

    def store(tx: Transaction) -> JoinView:
        link = _locked(tx, name)
        seats = join_links.seats(tx, link)
        if not (meant := list(filter(is_meant, seats))):
            hint = did_you_mean(who, (seat.name for seat in seats)) or f"See pbem joins show {link.name}."
            raise NotFound(f"{quoted(who)} has no seat in {link.name}. {hint}")
        for seat in meant:
            join_links.remove_seat(tx, link, seat)
            if link.season:
                seasons.change_member(tx, link.season, seat.name, entered=0)
        letters.tell(tx, meant, letters.removed(link), app.now())
        return view(app, tx, link)

    return app.database.write(store)


def start(app: App, name: str, via: Via) -> Change:
    """Bots take the seats that are left."""

    def store(tx: Transaction) -> Change:
        link = _locked(tx, name, "start")
        seats = join_links.seats(tx, link)
        if not any(seat.person for seat in seats):
            raise Refused(f"Nobody has joined {link.name}, so only bots would play. See pbem joins show {link.name}.")
        taken = link.names_in_use(seats)
        free = (bot for bot in chain(BOT_NAMES, map("bot-{}".format, count(1))) if bot not in taken)
        for bot in islice(free, (link.size or 0) - len(seats)):
            join_links.add_seat(tx, link, JoinSeat(bot, None))
        return begin(app, tx, link, join_links.seats(tx, link), via)

    return app.database.write(store)


def close(app: App, name: str) -> JoinView:
    """A game is called off, and those who joined are told. A season keeps its members."""

    def store(tx: Transaction) -> JoinView:
        link = _locked(tx, name)
        join_links.change(tx, link.id, status="closed")
        if not link.season:
            letters.tell(tx, join_links.seats(tx, link), letters.called_off(link), app.now())
        return view(app, tx, replace(link, status="closed"))

    return app.database.write(store)


def renew(app: App, name: str) -> JoinView:
    """A new code, with its whole time. Seats are kept, and so are questions that have been asked."""

    def store(tx: Transaction) -> JoinView:
        link, now = _locked(tx, name), app.now()
        join_links.change(
            tx, link.id, code=new_code(), issue=join_links.last_issue(tx) + 1, status="open", flooded_at=None,
            expires_at=now + (SEASON_LINK_LIFE if link.season else GAME_LINK_LIFE),
        )  # fmt: skip
        join_requests.drop_unmailed(tx, link.id, now + 1, held_too=True)
        return view(app, tx, find(tx, name))

    return app.database.write(store)


def expire(app: App, tx: Transaction, now: int) -> None:
    """The worker's step. Those who wait for a game are told once, and so is the host."""
    for due in join_links.run_out(tx, now):
        if join_links.lock(tx, due.id) != due:
            continue
        join_links.change(tx, due.id, status="expired")
        if not due.season:
            letters.tell(tx, join_links.seats(tx, due), letters.not_filled(due), now)
        problem = f"Nobody else can join {due.name}, unless you run pbem joins renew. To begin with those who have:"
        letters.alert_host(app, tx, due, "A join link has expired", problem, _start_command(due))


def _start_command(link: JoinLink) -> str:
    return f"pbem {'season' if link.season else 'joins'} start {link.name}"


def _held(tx: Transaction, link: JoinLink, seats: Sequence[JoinSeat]) -> list[Joiner]:
    """Less those whom the host has seated since."""
    seated = {untagged(seat.person.address) for seat in seats if seat.person and seat.person.address}
    held = join_requests.of_link(tx, link.id, HELD)
    return [Joiner(each.full_name, each.address) for each in held if untagged(each.address) not in seated]


def view(app: App, tx: Transaction, link: JoinLink) -> JoinView:
    settings, seats = app.settings, join_links.seats(tx, link)
    return JoinView(
        game=None if link.season else link.name,
        season=link.name if link.season else None,
        status=link.status_at(app.now()),
        code=link.code,
        link=mailto(settings.address, link.code),
        web_link=f"{links.site_of(settings)}/join/{link.code}" if settings.public_url or settings.web else None,
        expires=iso(link.expires_at),
        seats=link.size,
        joined=[Joiner(s.name, s.person.address if s.person else None, not s.person) for s in seats],
        unconfirmed=[Joiner(name, address) for address, name in unconfirmed(tx, link, seats).items()],
        waiting=len(join_requests.of_link(tx, link.id, WAITING)),
        held=_held(tx, link, seats),
    )


def views(app: App, tx: Transaction) -> list[JoinView]:
    """Of all that have yet to begin."""
    return [view(app, tx, link) for link in join_links.waiting(tx)]


def status_lines(app: App, tx: Transaction) -> list[str]:
    return [summary(each) for each in views(app, tx)]


def needs(tx: Transaction, now: int) -> Iterator[Need]:
    for link in join_links.waiting(tx):
        renew = f"pbem joins renew {link.name}"
        if link.status_at(now) == "expired":
            yield Need("join_link", f"The link to {link.name} has expired.", f"Run {_start_command(link)}, or {renew}.")
        elif link.flooded_at and any(r.at > now - DAY for r in join_requests.of_link(tx, link.id, WAITING)):
            problem = f"Many joins to {link.name} are unconfirmed, so new ones wait."
            yield Need("join_link", problem, f"If they are forged, run {renew}.")
        elif _held(tx, link, join_links.seats(tx, link)):
            problem = f"Somebody asked to join {link.name}, and could not be mailed."
            yield Need("join_link", problem, f"See pbem joins show {link.name}.")
