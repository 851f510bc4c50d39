"""Post one text through Apprise, in a bounded time, with the URL in no log and no error."""

import logging
import threading
from typing import TYPE_CHECKING

from engine.errors import BadSetup
from pbem.errors import BadSettings

if TYPE_CHECKING:
    from apprise import NotifyBase

LONGEST_URL = 2000
_THREAD = "pbem-chat"
_LIBRARIES = ("apprise", "urllib3", "requests", "requests_oauthlib", "oauthlib")  # each logs URLs or their tokens


def checked_url(url: str) -> str:
    """It asks no server."""
    if len(url) > LONGEST_URL or not url.isprintable() or _service(url.strip()) is None:
        raise BadSetup(
            "That is not a chat URL that Apprise knows. Write it like discord://WEBHOOK_ID/TOKEN, "
            "tgram://BOT_TOKEN/CHAT_ID or ntfy://TOPIC, in quotes."
        )
    return url.strip()


def post(url: str, text: str, seconds: float) -> bool:
    """A server can dribble its answer for ever, so the request has a thread, which can be left behind."""
    service, taken = _service(url), list[bool]()

    def send() -> None:
        try:
            taken.append(bool(service and service.notify(body=text, body_format="text")))
        except Exception:  # its words may hold the URL
            taken.append(False)

    thread = threading.Thread(target=send, name=_THREAD, daemon=True)
    thread.start()
    thread.join(seconds)
    return any(taken)


def _service(url: str) -> "NotifyBase | None":
    try:
        import apprise
    except ImportError:
        raise BadSettings('A group chat needs the chat extra: in pbem\'s folder, install ".[chat]".') from None
    logging.getLogger("apprise").disabled = True  # it also logs a URL that it is only asked to read
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in _LIBRARIES:
            logging.getLogger(name).addFilter(_is_not_ours)
    try:
        return apprise.Apprise.instantiate(url, apprise.AppriseAsset(app_id="Frustration", image_url_mask=""))
    except Exception:  # the same
        return None


def _is_not_ours(record: logging.LogRecord) -> bool:
    return record.threadName != _THREAD
