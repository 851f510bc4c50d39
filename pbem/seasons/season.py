"""A season is a list of people, its terms, and its games. All else is worked out from those."""

from hashlib import sha256
from typing import Literal

from msgspec import Struct

from engine.phrases import Phrase
from pbem.people.guests import Terms
from pbem.people.identity import Person
from pbem.seasons.scoring import Score
from pbem.table.summary import Status as GameStatus

MOST_ROUNDS = 20
FINALISTS = 4
USUAL_DEADLINE = "3d"

Status = Literal["open", "running", "finished", "ended"]  # ended is by the host, before its time


class SeasonTerms(Struct, frozen=True):
    game: Terms
    rounds: int
    final: bool = False
    at_once: bool = False


class Season(Struct, frozen=True):
    """See the table for each field."""

    id: int
    name: str
    terms: SeasonTerms
    watch: str = ""
    status: Status = "open"
    round: int = 0
    version: int = 0
    bulletin: int = 0
    pending: bool = False
    crowned: str | None = None

    @property
    def over(self) -> bool:
        return self.status in ("finished", "ended")

    @property
    def final_round(self) -> int:
        return self.terms.rounds + 1

    @property
    def final_to_come(self) -> bool:
        return self.terms.final and self.round < self.final_round

    @property
    def short_of_players(self) -> bool:
        """Whether it finished before its time, for want of enough members to fill a table."""
        return self.status == "finished" and (self.round < self.terms.rounds or self.final_to_come)

    def lot(self, name: str) -> str:
        """The last word on a tie. It is the same each time, and favours no letter of the alphabet."""
        return sha256(f"{self.name}/{name}".encode()).hexdigest()


class Member(Struct, frozen=True):
    name: str
    person: Person
    entered: bool = True
    excused: int = 0
    told: int = 0
    stopped: bool = False
    forgotten: bool = False

    @property
    def available(self) -> bool:
        return self.entered and not (self.stopped or self.forgotten)


class SeasonGame(Struct, frozen=True):
    round: int
    number: int
    players: list[str]
    id: int | None = None  # None until it has begun
    name: str = ""
    status: GameStatus = "active"
    results: list[tuple[str, Score]] = []  # with the member who is credited, the best first


class Story(Struct, frozen=True):
    lines: list[Phrase]
    best: Phrase | None
    weight: float  # of the best moment, to compare with other games'


class SeasonState(Struct, frozen=True):
    season: Season
    members: list[Member]
    games: list[SeasonGame]  # by round and number

    @property
    def final(self) -> SeasonGame | None:
        return next((game for game in self.games[-1:] if game.round == self.season.final_round), None)

    @property
    def in_play(self) -> list[SeasonGame]:
        return [game for game in self.games if game.id and game.status == "active"]

    def absentees(self) -> set[str]:
        """Those who missed a whole game, and have not asked to be seated since."""
        excused = {member.name: member.excused for member in self.members}
        return {name for g in self.games for name, score in g.results if score.missed and g.round > excused[name]}

    def to_be_seated(self) -> list[Member]:
        """Two members become one person if one moves to the other's address."""
        absent = self.absentees()
        willing = (member for member in self.members if member.available and member.name not in absent)
        return list({member.person.id: member for member in willing}.values())
