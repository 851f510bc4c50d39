"""Words that the host enters for a player, at the command line or through the API."""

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
from pbem.table.history import History
from pbem.table.rules import require_occupied


def speak_for(app: App, game: str, player: str, words: str, via: Via, after: int | None) -> tuple[Change, str]:
    """Returns the answers to any questions too."""
    ref, guard = app.find(game), Guard(seq=after)

    def checked_history() -> History:
        history = app.history(ref.id)
        guard.check_seq(history)
        require_occupied(history.table, history.player_called(player))
        return history

    known = app.last_read(ref.id)
    try:
        actor, message = Actor(via, known.player_called(player)), read_words(words, known.players)
    except (Refused, NotFound):
        checked_history()  # a log that has moved on, or a bot's seat, is named first
        raise
    if not message.questions:
        return act(app, ref, actor, message, guard), ""
    history = checked_history()
    answer = partial(answer_in_text, ref.name, questions=message.questions, now=app.now())
    if message.turns or message.commands:  # a question that has no answer refuses the rest
        answer(history, options=partial(app.options, ref.id, history))
    change = act(app, ref, actor, message, guard)
    return change, answer(change.history, options=partial(app.show_options, ref.id, change.history))
