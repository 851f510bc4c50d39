"""Make one mail of a letter: its headers, its subject and its parts."""

import os
import re
from email.message import Message
from email.utils import formatdate
from urllib.parse import quote

from msgspec import Struct

from pbem.app.links import MailLinks
from pbem.i18n.languages import ENGLISH
from pbem.i18n.voice import Voice
from pbem.mail import keys
from pbem.mail.outbound import mime
from pbem.mail.outbound.defuse import Players
from pbem.mail.outbound.layout import Layout
from pbem.mail.outbound.letter import Letter, call_to_play
from pbem.render.picture import picture_of
from pbem.settings import Settings
from pbem.text import one_line

LONGEST_HEADLINE = 100
_FILE_TYPES = {"txt": "text/plain; charset=utf-8", "html": "text/html; charset=utf-8", "yaml": "application/yaml"}


class Envelope(Struct, frozen=True):
    game: str | None
    players: Players
    recipient: str
    key: str
    references: list[str]  # the last is the mail that this one follows
    now: int
    links: MailLinks = MailLinks()
    voice: Voice = Voice()
    reply_to: str | None = None  # if it is not to be answered to us


def compose(settings: Settings, envelope: Envelope, letter: Letter) -> bytes:
    subject, reply_to = _subject(letter, envelope), keys.reply_address(settings, envelope.key)
    # The address's plus sign gets encoded too, since some mail programs would read it as a space.
    mailto = f"mailto:{quote(reply_to, safe='@')}?subject="
    one_click = envelope.links.unsubscribe
    headers = {
        "From": f"{keys.SUBJECT_PREFIX} <{settings.address}>",
        "To": envelope.recipient,
        "Reply-To": envelope.reply_to or reply_to,
        "Subject": subject,
        "Date": formatdate(envelope.now, usegmt=True),
        "Message-ID": keys.message_id(settings.address, envelope.key),
        "In-Reply-To": "".join(envelope.references[-1:]),
        "References": " ".join(envelope.references),
        "Content-Language": envelope.voice.language,
        "Auto-Submitted": "auto-replied" if letter.is_answer else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "X-Pbem-Ref": keys.reference_line(envelope.key),  # a bounce may return no other trace of the key
        "X-MS-Reactions": "disallow",
        "List-Unsubscribe": ", ".join(f"<{url}>" for url in (one_click, f"{mailto}unsubscribe") if url),
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" if one_click else "",
    }
    return mime.message(headers, _body(letter, envelope, mailto + quote(f"Re: {subject}")))


def _subject(letter: Letter, envelope: Envelope) -> str:
    """Mail filters know a call to play by the words before the player's name, so no other subject starts with them."""
    # In another language, the strict one needs its brackets.
    marked = r"\1" if envelope.voice.language == ENGLISH else r"[\1]"
    headline = re.sub("`([^`]*)`", marked, one_line(envelope.voice(letter.first_line)))
    headline = headline.removesuffix(".")[:LONGEST_HEADLINE]
    name = f"{keys.SUBJECT_PREFIX}: {envelope.game}" if envelope.game else keys.SUBJECT_PREFIX
    opening = one_line(envelope.voice(call_to_play("\0")).partition("\0")[0]).rstrip(",: ")
    if headline.casefold().startswith(opening.casefold()) and not letter.calls:
        return f"{name} - {headline}"
    return f"{headline} - {name}"


def _body(letter: Letter, envelope: Envelope, mailto: str) -> Message:
    layout = Layout(letter, envelope.voice, envelope.players, keys.reference_line(envelope.key), envelope.links.page)
    cid = f"board.{os.urandom(6).hex()}@pbem"  # a thread's pictures must differ, or some programs show the first
    picture = picture_of(letter.view, envelope.voice) if letter.view else None
    html = mime.text("html", layout.html(mailto, picture, cid))
    if picture:
        html = mime.multipart(
            "related", [html, mime.file("image/png", "board.png", picture.png, cid)], type="text/html"
        )
    body = mime.multipart("alternative", [mime.text("plain", layout.plain()), html])
    files = [
        mime.file(_FILE_TYPES[name.rpartition(".")[2]], name, text.encode())
        for name, text in letter.attachments.items()
    ]
    return mime.multipart("mixed", [body, *files]) if files else body
