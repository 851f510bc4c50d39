"""Send the reminders that are due, play overdue turns, and restart clocks that a wrong date has stopped."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

from msgspec import Struct

from engine.commands import Turn
from engine.decide import resolve
from engine.errors import Refused
from pbem.app.act import act
from pbem.app.change import Actor
from pbem.app.guard import Guard
from pbem.app.runtime import App
from pbem.app.silence import Gap, Wait, judge
from pbem.errors import Stale, Unavailable
from pbem.language.strict import read_line
from pbem.log.lineage import offer_seq
from pbem.store import games, reply_keys, troubles
from pbem.store.database import Transaction
from pbem.store.games import GameRef
from pbem.table.clock import read_clock, voters_due
from pbem.table.deck import needs_resuming
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.referee import stand_in
from pbem.table.requests import PickOption, Remind, RemindVoters, RestartClock
from pbem.table.rules import WRONG_DATE
from pbem.table.submission import turn_meant
from pbem.times import HOUR, iso

DATE_SETTLES = HOUR  # a machine that has only lost the date gets it back by then


class Action(Struct, frozen=True):
    game: str
    player: str
    action: Literal["reminded", "played", "restarted", "waiting for mail", "waiting", "failed"]
    detail: str = ""

    def __str__(self) -> str:
        words = {
            "reminded": f"reminded {self.player}",
            "played": f"{self.player} missed the deadline, so a bot played {self.detail}",
            "restarted": f"{self.player}'s clock was set to {self.detail}, which is still to come, so it starts again",
            "waiting for mail": f"{self.player}'s clock waits until their turn mail has gone out",
            "waiting": f"{self.player}'s clock waits, since {self.detail}",
            "failed": self.detail,
        }
        return f"{self.game}: {words[self.action]}"


def run_clocks(app: App, now: int, gaps: Sequence[Gap] = ()) -> list[Action]:
    """Take in waiting mail first. Safe to repeat, and to run in several processes at once."""
    # A date given by hand may be the wrong one, so only the later of the two shows that a clock is ahead.
    present = max(now, int(app.real_clock()))
    ahead = app.database.glance(partial(games.clocks_set_after, moment=present + WRONG_DATE))
    settled = app.database.write(partial(_date_has_settled, ahead=ahead, now=present))
    actions = [_attempt(partial(_restart, settled=settled), app, game, present) for game in ahead]
    due = app.database.glance(partial(games.due, now=now))
    works = (partial(_ring, gaps=gaps), _remind_voters)
    actions += [_attempt(work, app, game, now) for game in due for work in works]
    return list(dict.fromkeys(filter(None, actions)))  # a damaged game fails each of them alike


def _attempt(work: Callable[[App, GameRef, int], Action | None], app: App, game: GameRef, now: int) -> Action | None:
    try:
        return work(app.at(now), game, now)
    except Stale:  # a player or another worker came first
        return None
    except Unavailable:
        raise
    except Exception as error:  # one damaged game must not stop the other clocks
        return Action(game.name, "", "failed", str(error))


def _running(app: App, game: GameRef) -> History | None:
    """None for an import that nobody has played on yet."""
    history = app.history(game.id)
    return None if needs_resuming(history, app.database.glance(partial(games.secrets_of, game=game.id))) else history


def _date_has_settled(tx: Transaction, ahead: Sequence[GameRef], now: int) -> bool:
    """Whether clocks have lain ahead for so long that this machine's date is to be believed."""
    troubles.end_others(tx, "date:", ["date:behind"] if ahead else [])
    return bool(ahead) and abs(now - troubles.since(tx, "date:behind", now)) >= DATE_SETTLES


def _restart(app: App, game: GameRef, now: int, settled: bool) -> Action | None:
    history = _running(app, game)
    clock = read_clock(history) if history else None
    if history is None or clock is None or clock.latest <= now + WRONG_DATE:
        return None
    if now < history.time_of(1) and not settled:  # the whole game lies ahead, so it may be this date that is wrong
        return None
    act(app, game, Actor("clock"), RestartClock(), Guard(seq=history.seq))
    return Action(game.name, history.position.player, "restarted", iso(clock.latest))


def _remind_voters(app: App, game: GameRef, now: int) -> Action | None:
    history = _running(app, game)
    if history is None or (due := voters_due(history)) is None or now < due:
        return None
    act(app, game, Actor("clock"), RemindVoters(), Guard(seq=history.seq))
    return Action(game.name, ", ".join(history.table.awaited_voters(now)), "reminded")


def _ring(app: App, game: GameRef, now: int, gaps: Sequence[Gap]) -> Action | None:
    history = _running(app, game)
    if history is None or (clock := judge(app, game.id, history, gaps)) is None:
        return None
    player = history.position.player
    if isinstance(clock, Wait):
        return Action(game.name, player, "waiting for mail" if clock.for_mail else "waiting", clock.why)
    unchanged = Guard(seq=history.seq)
    if clock.deadline is not None and clock.deadline <= now:
        turn = _likely_turn(app, game, history) or stand_in(history.position)
        act(app, game, Actor("clock", player), Message(turns=[turn]), unchanged)
        return Action(game.name, player, "played", str(turn))
    if stages := [stage for stage, due in clock.reminders if due <= now]:
        act(app, game, Actor("clock"), Remind(stages[-1]), unchanged)
        return Action(game.name, player, "reminded")
    return None


def _likely_turn(app: App, game: GameRef, history: History) -> Turn | None:
    """The one reading of a reply about which the player was asked, and has not answered."""
    words = app.database.glance(partial(reply_keys.likely_turn, game=game.id, offer=offer_seq(history)))
    with suppress(Refused):  # a reading that cannot be played must not stop the clock
        if words and isinstance(wanted := read_line(words, history.players), Turn | PickOption):
            turn = turn_meant(history.position, wanted, partial(app.options, game.id, history))
            resolve(history.position, turn)
            return turn
    return None
