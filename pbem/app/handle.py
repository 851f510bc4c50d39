"""The one dispatcher: mail, the page, the command line and the API all bring their commands here."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.errors import BadSetup, Error, Refused
from engine.events import TurnPlayed
from engine.phrases import phrase
from pbem.app import absences, accounts, addresses, host_messages, invitations, my_games, new_game, rematch, standings
from pbem.app.act import act
from pbem.app.change import Actor, Change
from pbem.app.guard import UNGUARDED, Guard
from pbem.app.joining import requests, seating
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.season_absentees import seat_again
from pbem.app.seasons import answers as seasons
from pbem.app.sender import Outcome, Sender, Status
from pbem.errors import Duplicate, NotFound
from pbem.people import commands as p
from pbem.people import questions as q
from pbem.people.questions import Step
from pbem.store import inbox, mailboxes
from pbem.store.database import Transaction
from pbem.table import requests as c
from pbem.table.message import Message

MOST_ACCOUNT_COMMANDS = 4
REST_DROPPED = phrase("The rest of your message was not acted on either.")

Finish = Callable[[Transaction, Outcome], None]  # writes the channel's own rows, such as its answers
# Each runs inside the message's transaction, and gives the answer, if any. If it refuses, its writes are taken back.
Handler = Callable[[App, Transaction, Sender, Any], Notice | None]
_HANDLERS: dict[type, Handler] = {
    p.Stop: accounts.stop,
    p.Start: accounts.start,
    p.SetZone: accounts.set_zone,
    p.SetLanguage: accounts.set_language,
    p.AskFirst: accounts.ask_first,
    q.LearnHabits: accounts.learn_habits,
    p.Games: my_games.list_games,
    p.Standings: my_games.list_standings,
    p.Season: seasons.answer,
    q.SeatAgain: seat_again,
    c.Nudge: my_games.nudge_everywhere,
    **dict.fromkeys((c.AwayFor, c.AwayUntil, c.AwayBetween, c.AwayDays), absences.go_away),
    c.Back: absences.come_back,
    p.NewGame: new_game.invite,
    p.Rematch: rematch.ask,
    q.AnswerInvitation: invitations.answer,
    p.Join: requests.join_with_key,
    q.TakeSeat: seating.take_seat,
    p.CallMe: seating.name_unasked,
    p.TellHost: host_messages.tell_host,
    q.SettleSender: addresses.settle_sender,
    p.MoveTo: addresses.ask_to_move,
    q.ApproveMove: addresses.approve_move,
    q.FinishMove: addresses.finish_move,
}
# A zone holds for the rest of the same message. A language comes last, since a joiner is nobody until their yes.
_ORDER: dict[type, int] = {p.SetZone: -1, p.SetLanguage: 1}
_ONLY_READ = (p.Games, p.Standings, p.Season)
_BESIDE_A_YES = (q.SettleSender, q.LearnHabits)  # they are no part of what the player asked for
_MAY_FILL_A_TABLE = (p.NewGame, p.Rematch, p.Start, q.AnswerInvitation)


def handle(
    app: App,
    sender: Sender,
    commands: Sequence[Step],
    guard: Guard = UNGUARDED,
    finish: Finish | None = None,
) -> Outcome:
    """Do the game's commands, then those about the person, then the channel's `finish`, all in one transaction.

    Refusals are part of the outcome, unless the sender is `all_or_none`: then the first is raised, and nothing is done.
    Raises Duplicate for a message that has been handled.
    """
    message, personal = _split(sender, commands)
    player = _speaker(app, sender, message)
    outcome = Outcome(player)

    def with_the_change(tx: Transaction, change: Change) -> None:
        nonlocal outcome  # made anew, since a conflict runs this again
        outcome = Outcome(player, change, message.questions, refusals=list(change.refusals))
        _complete(app, tx, sender, personal, outcome, finish)
        absences.carry_into_reopened(app, tx, change)

    def without_a_change(personal: list[Step], refusals: list[Error], tx: Transaction) -> Outcome:
        if guard.holds:
            guard.holds(tx)
        return _complete(app, tx, sender, personal, Outcome(player, refusals=list(refusals)), finish)

    if p.Standings() in personal:
        standings.catch_up(app)
    if not message:
        outcome = app.database.write(partial(without_a_change, personal, []))
    else:
        try:
            if sender.game is None or player is None:
                raise Refused(phrase("For a turn, talk or an undo, reply to a mail with that game's board in it."))
            act(app, sender.game, Actor(sender.via, player), message, guard, afterwards=with_the_change)
        except Refused as refusal:
            if sender.all_or_none:
                raise
            kept: list[Step] = [command for command in personal if not isinstance(command, c.Away | c.Back)]
            dropped = [Refused(REST_DROPPED)] if len(message) > 1 or kept != personal else []
            outcome = app.database.write(partial(without_a_change, kept, [refusal, *dropped]))
    if any(isinstance(command, _MAY_FILL_A_TABLE) for command in personal):
        invitations.begin_due(app)
    return outcome


def _complete(
    app: App, tx: Transaction, sender: Sender, personal: Sequence[Step], outcome: Outcome, finish: Finish | None
) -> Outcome:
    """All of a message's transaction that follows the game's part."""
    done = [command for command in personal if _carry_out(app, tx, sender, command, outcome)]
    if sender.all_or_none and outcome.refusals:
        raise outcome.refusals[0]
    outcome.status = _status(outcome, done)
    if finish:
        finish(tx, outcome)
    _mark_handled(app, tx, sender, outcome)
    return outcome


def _split(sender: Sender, commands: Sequence[Step]) -> tuple[Message, list[Step]]:
    """Those for the sender's game, and those about the person. Raises Refused if there are too many."""
    message, personal = Message(all_or_none=sender.all_or_none), list[Step]()
    for command in dict.fromkeys(commands):
        if isinstance(command, c.Request) and not _reaches_all_games(sender, command):
            message.add(command)
        else:
            personal.append(command)
    if p.Stop() in personal:
        return message, [p.Stop()]
    if sum(not isinstance(command, q.Decision) for command in personal) > MOST_ACCOUNT_COMMANDS:
        limit = MOST_ACCOUNT_COMMANDS
        raise Refused(phrase("A mail can ask for up to {limit} such things, so none of them was done.", limit=limit))
    return message, sorted(personal, key=lambda command: _ORDER.get(type(command), 0))


def needs_a_game(command: Step) -> bool:
    return isinstance(command, c.Request) and not isinstance(command, c.Away | c.Back | c.Nudge)


def _reaches_all_games(sender: Sender, command: c.Request) -> bool:
    everywhere = isinstance(command, c.Away | c.Back) or (isinstance(command, c.Nudge) and not sender.playing)
    return everywhere and bool(sender.people)


def _speaker(app: App, sender: Sender, message: Message) -> str | None:
    """Where seats share an address, a turn or a vote is that of whichever of them it is wanted from."""
    if sender.game is None or len(sender.sharers) < 2:
        return sender.player
    history, wanted = app.history(sender.game.id), list[str | None]()
    orders = [command for command in message.commands if not isinstance(command, c.Say)]
    if message.turns and not orders:
        wanted = [history.awaited()]
    elif orders and not message.turns and all(isinstance(command, c.Vote) for command in orders):
        wanted = [*history.table.awaited_voters(app.now())]
    return next((player for player in (sender.player, *sender.sharers) if player in wanted), sender.player)


def _carry_out(app: App, tx: Transaction, sender: Sender, command: Step, outcome: Outcome) -> bool:
    try:
        if not (sender.address and (handler := _HANDLERS.get(type(command)))):
            raise Refused(phrase("`{command}` works only in a player's own reply to a mail.", command=str(command)))
        with tx.attempt():
            mailboxes.lock(tx, sender.address)
            answer = handler(app, tx, sender, command)
    except (Refused, BadSetup, NotFound) as refusal:
        outcome.refusals.append(refusal)
        return False
    outcome.done.append(str(command).split()[0].rstrip(":"))
    outcome.answers += [answer] if answer else []
    return True


def _status(outcome: Outcome, done: Sequence[Step]) -> Status:
    own = outcome.change.own_entries if outcome.change else []
    if any(isinstance(entry.event, TurnPlayed) for entry in own):
        return "played"
    if any(answer.kind == "question" for answer in outcome.answers):
        return "asked"
    uncounted = (*_ONLY_READ, *_BESIDE_A_YES) if outcome.refusals else _ONLY_READ
    if own or not all(isinstance(command, uncounted) for command in done):
        return "done"
    return "refused" if outcome.refusals else "answered"


def _mark_handled(app: App, tx: Transaction, sender: Sender, outcome: Outcome) -> None:
    """If another process came first, this takes the whole transaction back."""
    if sender.dedupe_key is None:
        return
    game, player = sender.game.id if sender.game else None, outcome.player
    author = sender.author if sender.raw else None
    is_first = inbox.mark_handled(
        tx, sender.dedupe_key, app.now(), outcome.status, game=game, player=player, sender=author, raw=sender.raw
    )
    if not is_first:
        raise Duplicate(sender.game_name, player)
