"""Words that the host enters for a player, at the command line or through the API."""

from functools import partial

from pbem.app import silence
from pbem.app.change import Change
from pbem.app.guard import Guard
from pbem.app.handle import handle
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.language.strict import read_words
from pbem.log.entries import Via
from pbem.render.answers import answer_in_text
from pbem.table import requests as c
from pbem.table.rules import require_occupied


def speak_for(app: App, game: str, player: str, words: str, via: Via, after: int | None) -> tuple[Change, str]:
    """Returns the answers to any questions too. The sender has no address, so `away` reaches only this game."""
    ref, guard = app.find(game), Guard(seq=after)
    history = app.history(ref.id)
    guard.check_seq(history)
    sender = Sender(via=via, game=ref, player=(seat := history.player_called(player)))
    require_occupied(history.table, seat)
    commands = read_words(words, history.players)
    questions = [command for command in commands if isinstance(command, c.Lookup | c.Preview)]
    answer = partial(answer_in_text, ref.name, questions=questions, now=app.now(), reader=seat)
    if 0 < len(questions) < len(commands):  # a question that has no answer refuses the rest
        answer(history, options=partial(app.options, ref.id, history))
    change = handle(app, sender, commands, guard).change
    assert change is not None
    if not questions:
        return change, ""
    told = app.database.glance(lambda tx: silence.told_at(app, tx, ref.id, change.history))
    options = partial(app.show_options, ref.id, change.history)
    return change, answer(change.history, options=options, mailed_at=told or 0)
