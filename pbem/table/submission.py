"""Carry out one player's message. The command line, the API, the demo and mail all come through here."""

from collections.abc import Callable, Sequence

from engine.commands import Option, Turn
from engine.decide import require_turn, resolve
from engine.errors import Ambiguous, Illegal, Refused
from engine.notation import read_turn
from engine.phrases import phrase, plural
from engine.state import State
from engine.words import split
from pbem.errors import NotFound
from pbem.log.entries import AT_THE_SHELL, Via
from pbem.table import requests as c
from pbem.table.away import in_utc
from pbem.table.message import Message
from pbem.table.referee import Referee
from pbem.table.rules import require_occupied
from pbem.table.seating import Table

Options = Callable[[], Sequence[Option]]  # called only when needed, since it may have to think


def turn_meant(game: State, wanted: c.Choice, options: Options) -> Turn:
    if not isinstance(wanted, c.PickOption):
        return wanted
    offered = options()
    if not 1 <= wanted.number <= len(offered):
        raise Illegal(
            plural(
                "There is no option {number}: this card has {count} option, from 1.",
                "There is no option {number}: this card has {count} options, from 1.",
                len(offered),
                number=wanted.number,
            )
        )
    return read_turn(split(offered[wanted.number - 1].turn), game.players)


def whole_turn(game: State, wanted: c.Choice, options: Options) -> Turn:
    """With nothing left out. Raises Refused if it is not legal."""
    return resolve(game, turn_meant(game, wanted, options))[0]


def _only_turn(game: State, message: Message, options: Options) -> Turn:
    turns = [turn_meant(game, wanted, options) for wanted in message.turns]
    if len(turns) > 1:
        try:
            same = len({resolve(game, turn)[0] for turn in turns}) == 1
        except Refused:
            same = False
        if not same:
            one, other, *_ = [*map(str, dict.fromkeys(turns)), str(turns[0])]
            raise Ambiguous(
                phrase(
                    "That is more than one turn, `{one}` and `{other}`, so nothing was played. Send just one.",
                    one=one,
                    other=other,
                )
            )
    return turns[0]


def _limit_replays(table: Table, player: str, via: Via, command: c.AskUndo, began: int) -> None:
    """After an undo, bots may play a whole game again."""
    if table.last_undo > began:
        raise Illegal(phrase("A message can ask for one undo, so `{command}` was left out.", command=str(command)))
    if via not in AT_THE_SHELL and not table.has_person:
        require_occupied(table, player)
        raise Illegal(
            phrase("Bots play every seat, and would only play it all again. Send `autopilot off` before an undo.")
        )


def submit(referee: Referee, player: str, via: Via, message: Message, options: Options) -> list[Refused | NotFound]:
    """A refused turn raises before anything is done. Other refused commands are returned, and the rest stand."""
    game = referee.history.position
    commands = list(message.commands)
    if message.turns:
        require_occupied(referee.history.table, player)
        require_turn(game, player)
        if any(isinstance(question, c.Preview) for question in message.questions):
            raise Ambiguous(phrase("That is both a preview and a turn, so nothing was played. Send one of them."))
        if referee.history.table.request and c.Vote(agree=True) in commands:
            raise Ambiguous(
                phrase("Playing a turn ends the undo request, so nothing was done. Send your vote or your turn.")
            )
        turn = _only_turn(game, message, options)
        # Talk and a refusal come before the turn; an absence or a resignation takes effect after it.
        early = [command for command in commands if isinstance(command, c.Say) or command == c.Vote(agree=False)]
        if early:
            resolve(game, turn)
        commands = [*early, turn, *(command for command in commands if command not in early)]
    refusals: list[Refused | NotFound] = []
    began = referee.history.seq
    for command in commands:
        try:
            if isinstance(command, c.AskUndo):
                _limit_replays(referee.history.table, player, via, command, began)
            exact = in_utc(command, referee.now) if isinstance(command, c.Away) else command
            referee.player(player, via, exact)
        except (Refused, NotFound) as refusal:
            if isinstance(command, Turn):
                raise
            refusals.append(refusal)
    return refusals
