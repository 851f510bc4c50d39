"""What counts as a result, and a person's standing. Ratings are worked out in ratings.py, which is slow to import."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from engine.events import DeckShuffled, GameWon
from engine.phrases import Phrase, number, phrase, plural
from pbem.log.lineage import ancestry
from pbem.table.history import History
from pbem.times import from_iso

PROVISIONAL_UNDER = 30


class Outcome(Struct, frozen=True):
    finished_at: int
    players: int
    won: dict[str, bool]  # by seat, for those that were a person's


class Tally(Struct, frozen=True):
    """One person's results, added up. `mu` and `sigma` are openskill's."""

    games: int = 0
    wins: int = 0
    expected_wins: float = 0
    mu: float = 25
    sigma: float = 25 / 3


class Standing(Struct, frozen=True):
    player: str
    games: int
    wins: int
    expected_wins: float  # from luck alone: one over the number of players, for each game
    rating: float
    uncertainty: float  # one standard deviation of the rating
    provisional: bool


def outcome_of(history: History, secrets: Collection[str]) -> Outcome | None:
    """None unless it was won, and dealt here from the first card. `secrets` are this database's commitments."""
    winner = history.position.winner
    if winner is None or history.entries[0].via == "import":
        return None
    if not (isinstance(first := history.entries[1].event, DeckShuffled) and first.commitment in secrets):
        return None
    end = next(entry for entry in ancestry(history, history.seq) if isinstance(entry.event, GameWon))
    seats = history.tables[end.seq - 1].seats
    won = {player: player == winner and not seat.resigned for player, seat in seats.items() if not seat.bot}
    return Outcome(from_iso(end.at), len(seats), won)


def standing(name: str, tally: Tally) -> Standing:
    figures = (round(tally.expected_wins, 2), round(tally.mu, 1), round(tally.sigma, 1))
    return Standing(name, tally.games, tally.wins, *figures, tally.games < PROVISIONAL_UNDER)


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    return sorted(rows, key=lambda row: (-row.rating, -row.wins, row.player))


def lines(rows: Iterable[Standing]) -> list[Phrase]:
    return [*map(_line, rows)]


def _line(row: Standing) -> Phrase:
    rating = number(row.rating, 1)
    # Translators: {wins} is "3 wins".
    return plural(
        "{player}: {wins} in {count} game (luck alone would give {expected}), rating {rating}",
        "{player}: {wins} in {count} games (luck alone would give {expected}), rating {rating}",
        row.games,
        player=row.player,
        wins=plural("{count} win", "{count} wins", row.wins),
        expected=number(row.expected_wins, 1),
        rating=phrase("{rating} (provisional)", rating=rating) if row.provisional else rating,
    )
