"""Who is in a season. Call these with the season locked."""

from collections.abc import Sequence

from engine.boardmap import build_board
from engine.words import fold
from pbem.people.identity import Person
from pbem.people.roster import free_name
from pbem.seasons.season import Member, Season
from pbem.store import seasons
from pbem.store.database import Transaction


def of(tx: Transaction, season: Season) -> list[Member]:
    """Those who are in it now, whether or not they are being seated."""
    return [member for member in seasons.members(tx, season.id) if member.entered and not member.forgotten]


def named(season: Season, people: Sequence[Person], others: Sequence[Member] = ()) -> list[Member]:
    """Each keeps their own name, unless another member or a square of the board has it."""
    taken = {fold(member.name) for member in others} | set(map(fold, build_board(season.terms.game.kit.board).ground))
    wanted, members = taken | {fold(person.name) for person in people}, []
    for person in people:
        name = free_name(person.name, wanted) if fold(person.name) in taken else person.name
        taken.add(fold(name))
        wanted.add(fold(name))
        members.append(Member(name, person))
    return members


def enter(tx: Transaction, season: Season, person: Person) -> Member:
    """They are seated from the next round that is made. Somebody who was dropped or left out keeps their points."""
    member = find_or_add(tx, season, person)
    seasons.change_member(tx, season.id, member.name, entered=1, excused=season.round)
    return member


def find_or_add(tx: Transaction, season: Season, person: Person) -> Member:
    """Somebody new is only listed, as a substitute is, and not seated."""
    others = seasons.members(tx, season.id)
    if known := next((member for member in others if member.person.id == person.id), None):
        return known
    member = Member(named(season, [person], others)[0].name, person, entered=False)
    seasons.add_members(tx, season, [member])
    return member
