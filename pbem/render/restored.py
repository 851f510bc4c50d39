"""What a restore did, for the host."""

from collections.abc import Iterator

from msgspec import Struct

from engine.errors import counted, listed


class Restored(Struct):
    database: str
    games: int  # in the backup
    made_at: str | None  # unknown for an earlier release's
    in_play: list[str] = []  # each has a new clock and shuffle, and its table is told
    kept: str | None = None  # the file that holds the replaced database, if there was one
    lost: list[str] = []  # games that only the replaced database has
    stopped: int = 0  # mailboxes whose later `stop`, `start` or `forget` was carried over
    started: int = 0
    forgotten: int = 0
    moved: int = 0  # persons whose later change of address was
    handed: int = 0  # seats that were handed over again
    held_as_before: list[str] = []  # seats whose later holder could not be seated, as "ann in g"
    unread: bool = False  # the replaced database was empty, damaged or unrelated, so those counts may fall short
    mail_problem: str | None = None


def restored_lines(report: Restored) -> Iterator[str]:
    yield f"Restored {counted(report.games, 'game')} to {report.database}, and the audit passes."
    if report.in_play:
        yield f"In play: {listed(report.in_play, 'and', 10)}. Each has a new clock and shuffle, and its table is told."
    if report.lost:
        yield f"Not in the backup, so gone: {listed(report.lost, 'and', 10)}. Their players have not been told."
    counts = {"stop": report.stopped, "start": report.started, "forget": report.forgotten}
    counts |= {"move": report.moved, "handover": report.handed}
    if carried := [counted(count, f"later {word}") for word, count in counts.items() if count]:
        yield f"Carried over: {listed(carried, 'and')}."
    if report.held_as_before:
        yield (
            f"Back with their earlier holders, who are mailed their keys: {', '.join(report.held_as_before)}. "
            "To hand one over again, and void those keys, use pbem seat."
        )
    if report.unread:
        yield (
            "What it replaced was empty, damaged or unrelated, so a later stop or forget may be missing. "
            "So may an absence, a change of address or a seat's handover."
        )
    if report.kept:
        yield f"The replaced database is kept as {report.kept}."
