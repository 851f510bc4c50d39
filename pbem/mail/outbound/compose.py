"""Lay a letter out as plain text and HTML, in one mail."""

import os
from email.utils import formatdate
from functools import lru_cache, partial
from urllib.parse import quote

from msgspec import Struct

from engine.state import State
from pbem.app.links import MailLinks
from pbem.app.notices import Choice, Listing
from pbem.i18n.voice import Voice
from pbem.mail import keys
from pbem.mail.outbound import wire
from pbem.mail.outbound.defuse import Players, bracketed, defuse, phone_lines
from pbem.mail.outbound.letter import Letter
from pbem.render.picture import Picture, picture_of
from pbem.render.position import text_board
from pbem.render.scene import COLOURS
from pbem.render.screen import legend
from pbem.render.templating import template
from pbem.settings import Settings
from pbem.text import one_line, printable

CALL = "Your turn"  # starts the subject of a mail that calls its reader to play, and no other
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


def compose(settings: Settings, envelope: Envelope, letter: Letter) -> bytes:
    subject, reply_to = _subject(letter, envelope.game), keys.reply_address(settings, envelope.key)
    # The address's plus sign gets encoded too, since some mail programs would read it as a space.
    mailto = f"mailto:{quote(reply_to, safe='@')}?subject="
    one_click = envelope.links.unsubscribe
    headers = {
        "From": f"{keys.SUBJECT_PREFIX} <{settings.address}>",
        "To": envelope.recipient,
        "Reply-To": reply_to,
        "Subject": subject,
        "Date": formatdate(envelope.now, usegmt=True),
        "Message-ID": keys.message_id(settings.address, envelope.key),
        "In-Reply-To": "".join(envelope.references[-1:]),
        "References": " ".join(envelope.references),
        "Auto-Submitted": "auto-replied" if letter.is_answer else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "X-Pbem-Ref": keys.reference_line(envelope.key),  # a bounce may return no other trace of the key
        "X-MS-Reactions": "disallow",
        "List-Unsubscribe": ", ".join(f"<{url}>" for url in (one_click, f"{mailto}unsubscribe") if url),
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" if one_click else "",
    }
    return wire.message(headers, _body(letter, envelope, mailto + quote(f"Re: {subject}")))


def _subject(letter: Letter, game: str | None) -> str:
    headline = one_line(letter.first_line).replace("`", "").removesuffix(".")[:LONGEST_HEADLINE]
    name = f"{keys.SUBJECT_PREFIX}: {game}" if game else keys.SUBJECT_PREFIX
    if headline.lower().startswith(CALL.lower()) and not letter.calls:
        return f"{name} - {headline}"
    return f"{headline} - {name}"


def _body(letter: Letter, envelope: Envelope, mailto: str) -> str:
    cid = f"board.{os.urandom(6).hex()}@pbem"  # a thread's pictures must differ, or some programs show the first
    picture = picture_of(letter.view) if letter.view else None
    html = wire.text("html", _html(letter, envelope, mailto, picture, cid))
    if picture:
        html = wire.multipart(
            "related", [html, wire.file("image/png", "board.png", picture.png, cid)], '; type="text/html"'
        )
    body = wire.multipart("alternative", [wire.text("plain", _plain(letter, envelope)), html])
    files = [
        wire.file(_FILE_TYPES[name.rpartition(".")[2]], name, text.encode())
        for name, text in letter.attachments.items()
    ]
    return wire.multipart("mixed", [body, *files]) if files else body


def _plain(letter: Letter, envelope: Envelope) -> str:
    def laid_out(paragraph: str, indent: str = "") -> str:
        return phone_lines(_shown(paragraph), envelope.players, indent)

    def choices(items: list[Choice]) -> str:
        return "\n".join(
            laid_out(c.label, "   ") + (f"\n{laid_out(f'   ({c.detail})', '   ')}" if c.detail else "") for c in items
        )

    def listing(each: Listing) -> str:
        return "\n".join([laid_out(f"{each.title}:"), *(laid_out(f"- {item}", "  ") for item in each.items)])

    link = envelope.links.page
    blocks = [
        laid_out(f"{keys.MARKER} {letter.first_line}"),
        *map(laid_out, letter.notes),
        f"    {one_line(letter.verbatim)}" if letter.verbatim else "",
        *map(listing, letter.above),
        choices(letter.answers),
        laid_out("Reply with what is in the brackets.") if letter.answers else "",
        "\n".join(map(laid_out, letter.card)),
        choices(letter.options),
        laid_out("Reply with an option's number.") if letter.options else "",
        f"{_link_words(letter)}:\n{link}" if link else "",
        _text_board(letter.view.game) if letter.view else "",
        "\n".join(
            laid_out(f"{s.place}. ({s.mark}) {_name(letter, s.player)}: {s.square} ({s.detail})", "   ")
            for s in letter.standings
        ),
        *map(laid_out, letter.under_board),
        *map(listing, letter.below),
        *map(laid_out, letter.footer),
        keys.reference_line(envelope.key),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


@lru_cache(maxsize=256)  # both parts, and every seat's mail, have most paragraphs in common
def _shown(text: str) -> str:
    return bracketed(printable(text))


def _name(letter: Letter, player: str) -> str:
    return f"{player} (you)" if letter.view and letter.view.me == (player,) else player


def _link_words(letter: Letter) -> str:
    if letter.options:
        return "Or choose any turn on the live board"
    return "Watch the replay" if letter.view and letter.view.game.over else "See the game live"


@lru_cache(maxsize=2)
def _text_board(game: State) -> str:
    board = text_board(game)
    return "\n".join([*board.lines(), "", *legend(board, 30)])


def _html(letter: Letter, envelope: Envelope, mailto: str, picture: Picture | None, cid: str) -> str:
    reference = keys.reference_line(envelope.key)
    return template("mail.html").render(
        letter=letter,
        safe=lambda text: defuse(_shown(text), envelope.players),
        verbatim=one_line(letter.verbatim),
        name=partial(_name, letter),
        mailto=lambda command: f"{mailto}&body=" + quote(f"{command}\r\n\r\n{reference}"),
        picture=picture,
        cid=cid,
        link=envelope.links.page,
        link_words=_link_words(letter),
        marker=keys.MARKER,
        reference=reference,
        colours=COLOURS,
    )
