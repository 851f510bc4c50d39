"""Words that the host enters for a player, at the command line or through the API."""

from contextlib import suppress
from functools import partial

from engine.errors import Refused
from pbem.app.act import act
from pbem.app.change import Actor, Change
from pbem.app.guard import Guard
from pbem.app.runtime import App
from pbem.errors import NotFound
from pbem.language.strict import read_words
from pbem.log.entries import Via
from pbem.render.answers import answer_in_text
from pbem.table.rules import require_occupied


def speak_for(app: App, game: str, player: str, words: str, via: Via, after: int | None) -> tuple[Change, str]:
    """Returns the answers to any questions too."""
    ref, guard = app.find(game), Guard(seq=after)
    known, message = app.last_read(ref.id), None
    with suppress(Refused, NotFound):  # raised below, unless the log has moved on or the seat is a bot's
        actor, message = Actor(via, known.player_called(player)), read_words(words, known.players)
    if message is not None and not message.questions:
        return act(app, ref, actor, message, guard), ""
    history = app.history(ref.id)
    guard.check_seq(history)
    actor = Actor(via, history.player_called(player))
    require_occupied(history.table, actor.name)
    message = read_words(words, history.players)
    answer = partial(answer_in_text, ref.name, questions=message.questions, now=app.now())
    if message.turns or message.commands:  # a question that has no answer refuses the rest
        answer(history, options=partial(app.options, ref.id, history))
    change = act(app, ref, actor, message, guard)
    return change, answer(change.history, options=partial(app.show_options, ref.id, change.history))
