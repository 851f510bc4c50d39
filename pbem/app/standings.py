"""Read standings, after bringing the tallies up to date."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.errors import quoted
from pbem.app.runtime import App
from pbem.errors import NotFound
from pbem.people.identity import Person
from pbem.people.ratings import after_game
from pbem.people.tallies import Standing, Tally, ranked, standing
from pbem.store import game_results, persons
from pbem.store.database import Transaction
from pbem.text import printable

RESULTS_AT_ONCE = 1000  # after an upgrade or a rebuild there may be many, and turns must not wait for them all


def as_listed(app: App, player: str | None = None) -> list[Standing]:
    """Everybody's, or those that one player would be sent. `player` is a name or an address."""
    if player is None:
        catch_up(app)
        return app.database.read(lambda tx: _of(tx, persons.everybody(tx)))
    find = persons.at_mailbox if "@" in player else persons.called
    if not (people := app.database.glance(lambda tx: find(tx, printable(player)))):
        raise NotFound(f"There is no player {quoted(player)}. See pbem people.")
    catch_up(app)
    return app.database.read(lambda tx: seen_by(tx, people))


def seen_by(tx: Transaction, people: Sequence[Person]) -> list[Standing]:
    """Their own, and those of everybody they have played with. Call `catch_up` first."""
    return _of(tx, [*people, *(mate for one in people for mate in persons.tablemates_of(tx, one.id))])


def catch_up(app: App) -> None:
    while app.database.glance(game_results.any_due):
        app.database.write(_add_up)


def _of(tx: Transaction, people: Iterable[Person]) -> list[Standing]:
    rows = (standing(person.name, game_results.tally_of(tx, person.id)) for person in set(people))
    return ranked(row for row in rows if row.games)


def _add_up(tx: Transaction) -> None:
    if (start := game_results.take_due(tx)) is None:
        return
    due = game_results.starting_at(tx, start, RESULTS_AT_ONCE)
    by_game = [list(rows) for _, rows in groupby(due, lambda result: result.game)]
    if len(due) == RESULTS_AT_ONCE:  # the last game may be cut short
        rest = by_game.pop()[0]
        game_results.mark_due(tx, (rest.finished_at, rest.game))
    latest = {person: game_results.tally_of(tx, person, before=start) for person in {result.person for result in due}}
    tallies: dict[game_results.Result, Tally] = {}
    for rows in by_game:
        # Somebody who held two seats played one game.
        won = {row.person: any(same.won for same in rows if same.person == row.person) for row in rows}
        after = after_game([(latest[person], victor) for person, victor in won.items()], rows[0].players)
        latest.update(zip(won, after, strict=True))
        tallies.update((row, latest[row.person]) for row in rows)
    game_results.keep_tallies(tx, tallies)
