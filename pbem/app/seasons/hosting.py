"""What the host does with a season."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.errors import BadSetup, Refused, counted, did_you_mean, listed, quoted
from engine.setup import MIN_PLAYERS
from engine.words import checked_name, fold
from pbem.addresses import mailbox_of, player_address
from pbem.app import links, lobby
from pbem.app.joining import hosting as joining
from pbem.app.roster import person_meant
from pbem.app.runtime import App
from pbem.app.seasons import members, rounds, watching
from pbem.errors import NotFound
from pbem.log.entries import Via
from pbem.people.guests import name_from
from pbem.people.identity import Person
from pbem.people.roster import playable
from pbem.render.joins import link_lines
from pbem.render.season_text import stage
from pbem.seasons.season import FINALISTS, MOST_ROUNDS, Season, SeasonGame, SeasonState, SeasonTerms
from pbem.seasons.views import SeasonSummary, SeasonView, season_view
from pbem.store import join_links, mailboxes, persons, roster, season_games, seasons
from pbem.store.database import Transaction


def create(
    app: App, name: str, terms: SeasonTerms, who: Sequence[str], via: Via, *, everybody: bool, is_open: bool,
    dry_run: bool,
) -> SeasonView:  # fmt: skip
    if not 1 <= terms.rounds <= MOST_ROUNDS:
        raise BadSetup(f"A season has 1 to {MOST_ROUNDS} rounds, not {terms.rounds}.")
    season = Season(0, checked_name(name, "season"), terms, links.new_token(), "open" if is_open else "running")
    lobby.deal(app, season.name, ["ann", "bob", "cy"], terms.game, via)  # bad terms must fail now, and not in a round
    app.database.glance(partial(seasons.require_unused, name=season.name))
    people, notes = app.database.read(partial(_entrants, who, everybody))
    if terms.game.deadline is None:
        notes.append("With no deadline, one silent player holds up the whole season.")
    if not is_open:
        _require_a_table(len(people))
    if dry_run:
        return replace(_preview(season, people), notes=notes)

    def store(tx: Transaction) -> Season:
        stored = seasons.add(tx, season)
        seasons.add_members(tx, stored, members.named(stored, [_stored(tx, person) for person in people]))
        if is_open:
            joining.open_season(tx, stored, app.now())
        return stored

    return _go_on(app, app.database.write(store), via, notes)


def _entrants(who: Sequence[str], everybody: bool, tx: Transaction) -> tuple[list[Person], list[str]]:
    """Those who are named, and with `everybody`, all with an address whom the host has listed or seated."""
    people, notes = [_entrant(tx, text) for text in who], []
    if everybody:
        club, stopped = [each.person for each in roster.club(tx)], mailboxes.all_stopped(tx)
        people += [person for person in club if mailbox_of(person.address or "") not in stopped]
        if left_out := [person.name for person in club if mailbox_of(person.address or "") in stopped]:
            notes.append(f"Left out, having sent stop: {listed(left_out, 'and')}.")
    return list({(mailbox_of(p.address or ""), fold(p.name)): p for p in people}.values()), notes


def _entrant(tx: Transaction, text: str) -> Person:
    """Somebody new has the id 0 until they are stored."""
    name, address = text.split("=", 1) if "=" in text else ("", text)
    if address.lower() == "bot":
        raise BadSetup("A season has no bots: its tables are of three, four or five, to fit its members.")
    if "@" in address[1:] and (name or not persons.at_mailbox(tx, player_address(address))):
        person = Person(0, checked_name(name.strip() or name_from(address), "player"), player_address(address))
    elif name:
        raise BadSetup(f"{quoted(address)} is not a mail address: write it as {name}=ann@example.org.")
    else:
        person = person_meant(tx, text)
    if not playable(person.name):
        raise BadSetup(f"{person.name} is a word of the turn language: choose another name.")
    if person.address and mailboxes.find(tx, person.address).stopped:
        raise Refused(f"{person.name} sent `stop`, so cannot be entered. Only they can lift that, by sending `start`.")
    return person


def _stored(tx: Transaction, person: Person) -> Person:
    if person.id:
        return person
    lobby.require_willing(tx, [person.address])
    return persons.ensure(tx, person.name, person.address)


def _require_a_table(people: int) -> None:
    if people < MIN_PLAYERS:
        raise BadSetup(
            f"A season needs at least {MIN_PLAYERS} members who can play, and this has {people}. "
            "Name more, or put them on the roster with pbem people import, and give --all."
        )


def _preview(season: Season, people: Sequence[Person]) -> SeasonView:
    """The tables that it would have, if nobody came or went."""
    numbered = [replace(person, id=number) for number, person in enumerate(people)]
    state = SeasonState(season, members.named(season, numbered), [])
    games = [
        replace(game := SeasonGame(at, number, table), name=next(rounds.game_names(season, game)))
        for at, tables in enumerate(rounds.tables_to_come(state, []), 1)
        for number, table in enumerate(tables, 1)
    ]
    sizes = [len(game.players) for game in games if season.terms.at_once or game.round == 1]
    mails = sum(size if season.terms.game.mail == "turns" else size * size for size in sizes)  # if all play once a day
    return replace(season_view(replace(state, games=games)), mails_a_day=mails)


def start(app: App, name: str, via: Via) -> SeasonView:
    def store(tx: Transaction) -> Season:
        season = _locked(tx, name)
        if season.status != "open":
            raise Refused(f"The season {season.name} has begun already: see pbem season show {season.name}.")
        _require_a_table(len(season_games.state(tx, season.id).to_be_seated()))
        seasons.change(tx, season.id, status="running")
        return season

    return _go_on(app, app.database.write(store), via)


def end(app: App, name: str, via: Via) -> SeasonView:
    def store(tx: Transaction) -> Season:
        season = _locked(tx, name)
        season_games.drop_waiting(tx, season.id)
        seasons.change(tx, season.id, status="ended", pending=int(season.round > 0))
        return season

    return _go_on(app, app.database.write(store), via)


def add(app: App, name: str, who: str) -> SeasonView:
    def store(tx: Transaction) -> tuple[Season, list[str]]:
        season = _locked(tx, name)
        person = _stored(tx, _entrant(tx, who))
        if season.round < season.terms.rounds:
            said = f"plays from round {season.round + 1}, and is mailed when it begins."
        elif season.final_to_come and any(member.person.id == person.id for member in seasons.members(tx, season.id)):
            said = f"plays in the final, if among the best {FINALISTS}."
        else:
            raise Refused(f"Every round of {season.name} has begun, so it is too late to enter anybody.")
        return season, [f"{members.enter(tx, season, person).name} {said}"]

    return show(app, *app.database.write(store))


def drop(app: App, name: str, who: str) -> SeasonView:
    def store(tx: Transaction) -> tuple[Season, list[str]]:
        season = _locked(tx, name)
        entered = members.of(tx, season)
        found = [member for member in entered if fold(member.name) == fold(who.removeprefix("@"))]
        if not found and "@" in who[1:]:
            person = person_meant(tx, who)
            found = [member for member in entered if member.person.id == person.id]
        if not found:
            hint = did_you_mean(who, (m.name for m in entered)) or f"See pbem season show {season.name}."
            raise NotFound(f"{quoted(who)} is not in the season {season.name}. {hint}")
        for member in found:
            seasons.change_member(tx, season.id, member.name, entered=0)
        notes = [f"{found[0].name} is not seated again. Their points stay, and a game in play goes on."]
        left = len(season_games.state(tx, season.id).to_be_seated())
        if left < MIN_PLAYERS and 0 < season.round < season.terms.rounds:
            notes.append(f"That leaves {left} to seat, so the season ends with this round unless you add somebody.")
        return season, notes

    return show(app, *app.database.write(store))


def _locked(tx: Transaction, name: str) -> Season:
    season = seasons.lock(tx, seasons.find(tx, name).id)
    if season.over:
        raise Refused(f"The season {season.name} is over: see pbem season show {season.name}.")
    return season


def _go_on(app: App, season: Season, via: Via, notes: Sequence[str] = ()) -> SeasonView:
    """If this process dies, the worker finishes the job."""
    for _ in rounds.advance(app, season.id, via):
        pass
    return show(app, season, notes)


def find(app: App, name: str) -> Season:
    return app.database.glance(partial(seasons.find, name=name))


def show(app: App, season: Season, notes: Sequence[str] = ()) -> SeasonView:
    def read(tx: Transaction) -> SeasonView:
        state, link = season_games.state(tx, season.id), join_links.called(tx, season.name)
        view = replace(season_view(state), notes=list(notes))
        if watching.is_live(tx, state.season, app.now()):
            view = replace(view, link=watching.link(app.settings, season))
        if link and link.season == season.id and link.status_at(app.now()) == "open":
            joins = joining.view(app, tx, link)
            view = replace(view, join_link=joins.link, join_web_link=joins.web_link, notes=[*notes, *link_lines(joins)])
        return view

    return app.database.read(read)


def summaries(tx: Transaction, *, over_too: bool = True) -> list[SeasonSummary]:
    """The newest first."""
    counts = seasons.count_members(tx)
    return [
        SeasonSummary(s.name, s.status, s.round, s.terms.rounds, counts.get(s.id, 0), _champion(tx, s))
        for s in reversed(seasons.every_season(tx))
        if over_too or not s.over
    ]


def _champion(tx: Transaction, season: Season) -> str | None:
    return season_view(season_games.state(tx, season.id)).champion if season.over else None


def status_lines(_app: App, tx: Transaction) -> list[str]:
    """For pbem status."""
    going = summaries(tx, over_too=False)
    return [f"{each.season}: {stage(each)}, with {counted(each.members, 'member')}" for each in going]
