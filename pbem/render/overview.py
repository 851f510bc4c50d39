"""The host's lists: games, and mail that needs attention."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.errors import listed
from pbem.text import width, wrap
from pbem.times import friendly, from_iso, span


class Overview(Struct, frozen=True):
    game: str
    status: str
    players: list[str]
    seq: int
    turn: int
    player: str | None
    winner: str | None
    since: str
    waiting_seconds: int | None
    deadline: str | None
    away: dict[str, str]
    undelivered: list[str]  # players
    stalled: bool


class Trouble(Struct, frozen=True):
    id: int
    game: str
    player: str
    recipient: str
    state: str
    attempts: int
    reason: str | None
    next_try: str | None


class SetAside(Struct, frozen=True):
    received_at: str
    reason: str


class Delivery(Struct):
    sent: int = 0
    postponed: int = 0
    failed: int = 0
    problem: str | None = None


class Finding(Struct, frozen=True):
    """One step of `mail check`."""

    step: str
    ok: bool
    message: str


class Status(Struct, frozen=True):
    queued: int
    sent: int
    failed: int
    bounced: int
    undelivered: list[Trouble]
    set_aside: list[SetAside]
    fetched_at: str | None
    fetch_error: str | None


def _state(game: Overview) -> str:
    if game.status == "active":
        return f"waiting for {game.player}, {span(game.waiting_seconds or 0)}"
    return {"won": f"won by {game.winner}", "ended": "called off", "halted": "stopped at the turn cap"}[game.status]


def overview_lines(games: Sequence[Overview]) -> Iterator[str]:
    column = max(4, *(width(game.game) for game in games))
    indent = " " * (column + 9)
    yield f"{'GAME':<{column}}   TURN  STATE"
    for game in games:
        due = f"; due {friendly(from_iso(game.deadline))}" if game.deadline else ""
        name = game.game + " " * (column - width(game.game))
        yield from wrap(f"{name}  {game.turn:>5}  {'STALLED, ' if game.stalled else ''}{_state(game)}{due}", 80, indent)
        notes = [f"{player} is away until {friendly(from_iso(until))}" for player, until in game.away.items()]
        if game.undelivered:
            notes.append(f"mail to {listed(game.undelivered, 'and')} is not delivered: see pbem mail status")
        for note in notes:
            yield from wrap(indent + note, 80, indent)


def status_lines(status: Status) -> Iterator[str]:
    yield f"Waiting: {status.queued}. Failed: {status.failed}. Bounced: {status.bounced}. Sent lately: {status.sent}."
    if status.fetched_at:
        yield f"Last fetched: {friendly(from_iso(status.fetched_at))}."
    if status.fetch_error:
        yield from wrap(f"Fetching fails, so every clock waits. {status.fetch_error}", 80, "  ")
    for mail in status.undelivered:
        state = f"next try {friendly(from_iso(mail.next_try))}" if mail.next_try else mail.state
        yield ""
        seat = f"{mail.game}, {mail.player} " if mail.game else ""
        yield from wrap(f"{mail.id}. {seat}<{mail.recipient}>: {state}", 80, "   ")
        yield from wrap(f"   {mail.reason}", 80, "   ")
    if status.failed or status.bounced:
        yield "\nSend these again with pbem mail resend, or correct an address with pbem people move."
    for message in status.set_aside:
        yield ""
        yield from wrap(f"Set aside {friendly(from_iso(message.received_at))}: {message.reason}", 80, "   ")
    if status.set_aside:
        yield "\nOnce the cause is fixed, handle these again with pbem mail retry."
