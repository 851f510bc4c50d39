"""The host's lists of persons and of standings, for a terminal."""

from collections.abc import Iterator, Sequence

from engine.errors import counted, listed
from pbem.people.identity import PersonView
from pbem.people.roster import RosterReport
from pbem.people.tallies import PROVISIONAL_UNDER, Standing
from pbem.text import one_line, width, wrap


def _padded(cells: Sequence[str]) -> list[str]:
    column = max(map(width, cells))
    return [cell + " " * (column - width(cell)) for cell in cells]


def people_lines(people: Sequence[PersonView]) -> Iterator[str]:
    names = _padded(["NAME", *(person.name for person in people)])
    addresses = _padded(["ADDRESS", *(person.address or "-" for person in people)])
    yield f"{names[0]}  {addresses[0]}  GAMES  MAIL"
    for person, name, address in zip(people, names[1:], addresses[1:], strict=True):
        yield f"{name}  {address}  {person.games:>5}  {person.mail}"
        playing = [f"{game} (to move)" if game in person.awaited_in else game for game in person.playing]
        notes = (
            playing and f"playing {listed(playing, 'and')}",
            person.problem and f"mail fails: {one_line(person.problem)}",
            person.other_senders and f"also writes from {listed(person.other_senders, 'and')}",
            person.timezone and f"time zone {person.timezone}",
        )
        for note in filter(None, notes):
            yield from wrap(f"    {note}", 80, "      ")


def roster_lines(report: RosterReport, dry_run: bool = False) -> Iterator[str]:
    rows = [("PLAYS AS", "NAME", "ADDRESS", "LANG", "")] + [
        (p.name, p.full_name, p.address, p.language or "-", "said stop" if p.stopped else "new" if p.new else "known")
        for p in report.people
    ]
    for cells in zip(*map(_padded, zip(*rows, strict=True)), strict=True):
        yield "  ".join(cells).rstrip()
    new = sum(person.new for person in report.people)
    read = f"\n{counted(len(report.people), 'row')}: {new:,} new, {len(report.people) - new:,} known."
    yield f"{read} {'Nothing was stored.' if dry_run else 'Nobody was mailed.'}"
    for note in report.notes:
        yield from wrap(note, 80, "  ")


def standings_lines(rows: Sequence[Standing]) -> Iterator[str]:
    names = _padded(["PLAYER", *(row.player for row in rows)])
    yield f"{names[0]}  GAMES  WINS  BY LUCK  RATING"
    for row, name in zip(rows, names[1:], strict=True):
        figures = f"{row.games:>5}  {row.wins:>4}  {row.expected_wins:>7.1f}  {row.rating:>6.1f}"
        yield f"{name}  {figures}{' (provisional)' if row.provisional else ''}"
    yield "\nBY LUCK is the number of wins to expect from luck alone."
    yield f"A rating starts at 25, and is provisional under {PROVISIONAL_UNDER} games."
