"""Deal a game and store it, whoever asks: the host, an invitation, a join link or a season."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec import Struct

from engine.errors import BadSetup, Refused, did_you_mean, listed, quoted
from engine.forms import read_setup
from engine.words import checked_name
from pbem.addresses import player_address
from pbem.app import absences
from pbem.app.act import store
from pbem.app.change import Actor, Change
from pbem.app.runtime import App
from pbem.log.entries import Via
from pbem.people.guests import Terms
from pbem.people.identity import Person
from pbem.store import chats, games, join_links, mailboxes, persons, seats
from pbem.store.database import Transaction
from pbem.table.deck import SealedDeck, needs_resuming
from pbem.table.history import History
from pbem.table.names import RESERVED
from pbem.table.referee import Referee
from pbem.table.summary import summarise


class DealtGame(Struct, frozen=True):
    """It is not yet stored."""

    name: str
    history: History
    deck: SealedDeck
    via: Via
    addresses: Mapping[str, str] = {}  # by player
    known: Mapping[str, Person] = {}  # the same, for seats given to a person and not to an address
    language: str | None = None  # for those who have none yet
    chat: str | None = None


def deal(app: App, game: str, seating: Iterable[str], terms: Terms, via: Via) -> DealtGame:
    """Each seat is "ann=ann@example.org", "ann", "ann=bot", or for a known person, "@ann" or "mum=@ann"."""
    name = checked_name(game, "game")
    if terms.mail not in ("all", "turns"):
        raise BadSetup(f"A game's mail is all or turns, not {quoted(terms.mail)}.")
    specs = [
        (f"{known_person(app, seat[1:]).name}={seat}" if seat.startswith("@") else seat).partition("=")
        for seat in seating
    ]
    setup = read_setup([player.strip() for player, _, _ in specs], terms.kit, "", RESERVED)
    holders = {player: holder for player, (_, equals, holder) in zip(setup.players, specs, strict=True) if equals}
    bots = tuple(player for player, holder in holders.items() if holder.lower() == "bot")
    known = {player: known_person(app, holder[1:]) for player, holder in holders.items() if holder.startswith("@")}
    addresses = {player: player_address(holder) for player, holder in holders.items() if player not in (*bots, *known)}
    deck = SealedDeck(seed=terms.seed)
    referee = Referee(History(), deck, app.now())
    referee.begin(setup, via, bots=bots, deadline=terms.deadline, quiet=terms.mail == "turns", hints=terms.hints)
    return DealtGame(name, referee.history, deck, via, addresses, known, terms.language, terms.chat)


def known_person(app: App, name: str) -> Person:
    """The one person of that name who has an address."""
    found = [person for person in app.database.glance(partial(persons.called, name=name)) if person.address]
    if len(found) > 1:
        choices = listed(f"{name}={person.address}" for person in found)
        raise BadSetup(f"More than one person is called {name}. Give the address: {choices}.", name)
    if not found:
        others = (person.name for person in app.database.glance(persons.everybody) if person.address)
        hint = did_you_mean(name, others) or "See pbem people, or give the address."
        raise BadSetup(f"Nobody with an address is called {quoted(name)}. {hint}", name)
    return found[0]


def require_willing(tx: Transaction, addresses: Iterable[str | None]) -> None:
    """For addresses that are about to be seated, and so are strangers no longer."""
    for address in sorted(filter(None, addresses)):
        if (mailbox := mailboxes.lock(tx, address)).approached_at:
            mailboxes.change(tx, address, approached_at=None)
        if mailbox.stopped:
            raise Refused(
                f"{address} sent `stop`, asking for no more mail, so it cannot be given a seat. "
                "Only its owner can lift that, by sending `start` from that address."
            )


def store_new(app: App, new: DealtGame, tx: Transaction) -> Change:
    ref = games.add(tx, new.name, summarise(new.history, needs_resuming(new.history, new.deck.dealers)))
    seats.project(tx, ref.id, new.history.players)
    if new.via != "import":  # a name in somebody else's file is nobody that we know
        require_willing(tx, [*new.addresses.values(), *(person.address for person in new.known.values())])
        people = [player for player in new.history.players if player not in new.history.created.bots]
        holders = {name: new.known.get(name) or persons.ensure(tx, name, new.addresses.get(name)) for name in people}
        seats.assign(tx, ref.id, holders, told=0)
        if new.language:
            games.set_language(tx, ref.id, new.language)
            for person in holders.values():
                persons.set_language(tx, person.id, new.language, only_if_unset=True)
    if new.chat:
        chats.set_for_game(tx, ref.id, chats.Chat(new.chat, new.language))
    change = store(app, tx, Change(ref, Actor(new.via), new.history, 0, new.deck, app.now()))
    return absences.carry_into(app, tx, change, list(new.history.players))


def start(app: App, new: DealtGame) -> Change:
    if link := app.database.glance(partial(join_links.of_waiting_game, name=new.name)):
        raise Refused(f"{link.name} is waiting for players to join: see pbem joins, or choose another name.")
    return app.database.write(partial(store_new, app, new))
