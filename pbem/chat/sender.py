"""Empty the outbox of posts. No turn or mail calls this, so none can wait for a chat's server."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from engine.errors import Error
from engine.phrases import Phrase
from pbem.app.runtime import App
from pbem.chat import transport
from pbem.errors import BadSettings
from pbem.i18n.stored import from_json
from pbem.i18n.voice import Voice
from pbem.store import chats
from pbem.store.chats import Post
from pbem.times import DAY, HOUR, MINUTE

log = logging.getLogger("pbem")

SECONDS_FOR_A_POST, SECONDS_FOR_ALL = 6, 10
FIRST_PAUSE, LONGEST_PAUSE, GIVEN_UP_AFTER = MINUTE, HOUR, 3 * DAY
SERVE_LOOKS_EVERY = 1  # seconds
# Every service's mentions and markup need one of these. No name can hold them, but a translation might.
_NO_MENTIONS = str.maketrans("", "", "@<>")


def send_due(app: App, stop: Callable[[], bool] = lambda: False, force: bool = False) -> int:
    """Returns how many went. With `force`, also those that wait to be tried again."""
    if force:
        app.database.write(chats.wake)
    sent, end = 0, time.monotonic() + SECONDS_FOR_ALL
    while posts := app.database.glance(partial(chats.due, now=app.now(), latest=app.now() + LONGEST_PAUSE)):
        for post in posts:
            if stop() or time.monotonic() > end:
                return sent
            sent += _send(app, post)
    return sent


def _send(app: App, post: Post) -> bool:
    now, pause = app.now(), min(FIRST_PAUSE << min(post.attempts, 10), LONGEST_PAUSE)
    if not app.database.write(partial(chats.claim, post=post, next_at=now + pause)):
        return False
    voice = Voice(post.chat.language or app.settings.language)
    text = "\n".join(map(voice, from_json(post.lines, list[Phrase]))).translate(_NO_MENTIONS)
    try:
        taken, why = transport.post(post.chat.url, text, SECONDS_FOR_A_POST), "Its server refused or did not answer."
    except BadSettings as error:
        taken, why = False, str(error)
    if taken:
        app.database.write(partial(chats.note_sent, post=post))
    else:
        log.warning("A post to the chat of %s did not go. %s", post.about, why)
        app.database.write(partial(chats.drop, before=min(now, int(app.real_clock())) - GIVEN_UP_AFTER))
    return taken


@contextmanager
def posting(app: App) -> Iterator[None]:
    """For `serve`: a thread that sends posts as they come."""
    done = threading.Event()

    def run() -> None:
        while not done.wait(SERVE_LOOKS_EVERY):
            try:
                with suppress(Error):  # the worker reports a database that is down
                    send_due(app, done.is_set)
            except Exception as error:  # one post must not end the thread, and the error's words may hold its URL
                log.warning("Posting to a chat failed (%s).", type(error).__name__)

    thread = threading.Thread(target=run, name="pbem-posting", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(1)  # a post that is cut off goes again
