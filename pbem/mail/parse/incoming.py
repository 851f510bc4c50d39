"""What we need from a raw message: who sent it, its keys, and the lines that they wrote."""

import re
from email.utils import getaddresses, parsedate_tz
from functools import cached_property

from engine.phrases import Phrase, phrase
from pbem.addresses import plain_address
from pbem.mail import keys
from pbem.mail.parse.authentication import failed_dmarc
from pbem.mail.parse.htmltext import html_to_text
from pbem.mail.parse.mime import MAX_BYTES, MAX_FIELD, Part, PastLimit, decoded, leaves
from pbem.mail.parse.quotes import Reply, closing_key, read_reply
from pbem.mail.parse.wrappers import PGP_ENCRYPTED, unflow

MOST_KEYS = 8
_COMPARED = 1 << 20
_RECIPIENT_HEADERS = ("X-Original-To", "Delivered-To", "Envelope-To", "To", "Cc")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_REACTED = re.compile(r"\breacted (?:via Gmail|to your message:?)$", re.IGNORECASE)
_SIGNED_OR_ENCRYPTED = phrase(
    "Your mail program signed or encrypted your reply (S/MIME) in a way that hides its words from me. "
    "Turn off signing and encryption for this mail, and send it again."
)
_ENCRYPTED = phrase(
    "Your reply is encrypted (PGP), so I cannot read it. Turn off encryption for this mail, and send it again."
)
_WINMAIL = phrase(
    "Outlook packed your reply into a file called winmail.dat, which I cannot read. "
    "Under Format Text, choose HTML or Plain Text in place of Rich Text, and send it again."
)
_SEALED_TYPES = {
    "application/pkcs7-mime": _SIGNED_OR_ENCRYPTED,
    "application/x-pkcs7-mime": _SIGNED_OR_ENCRYPTED,
    "application/pgp-encrypted": _ENCRYPTED,
    "application/ms-tnef": _WINMAIL,
    "application/vnd.ms-tnef": _WINMAIL,
}
_SEALED_FILES = {"smime.p7m": _SIGNED_OR_ENCRYPTED, "winmail.dat": _WINMAIL}


def _letters(lines: list[str]) -> str:
    return "".join("".join(lines)[:_COMPARED].replace("&nbsp;", "").split())


def _same_words(html: Reply, plain: Reply, whole_plain: str) -> bool:
    """Where lines are wrapped or run together, the text part's last line may end elsewhere than the HTML's."""
    words, lines = _letters(html.lines), [line for line in plain.lines if line]
    return words == _letters(lines) or (
        len(words) > len(_letters(lines[:-1])) and _letters([whole_plain]).startswith(words)
    )


class Incoming:
    def __init__(self, raw: bytes, recipient: str | None = None, size: int = 0, arrived_at: int | None = None) -> None:
        """`size` is the whole message's, when `raw` is only its beginning."""
        self.raw, self.recipient = raw, recipient or ""
        self.arrived_at = arrived_at  # when the mailbox got it, if it waited there
        if b"\n" not in raw[:MAX_FIELD]:
            raw = raw.replace(b"\r", b"\n")
        self.message = Part(raw.removeprefix(b"\xef\xbb\xbf").lstrip(b"\r\n"))
        self.past_limit: Phrase | None = None
        self._parts: list[Part] = []
        if max(size, len(raw)) > MAX_BYTES:
            self.past_limit = phrase(
                "Your message is larger than {limit} MB, so it was not read. Send the words alone.",
                limit=MAX_BYTES >> 20,
            )
            return
        try:
            self._parts = leaves(self.message)
        except PastLimit:
            self.past_limit = phrase(
                "Your message has too many parts, levels or headers, so it was not read. Send the words alone."
            )

    @property
    def subject(self) -> str:
        return self.message.header("Subject")

    @cached_property
    def failed_dmarc(self) -> bool:
        return any(map(failed_dmarc, self.message.all_headers("Authentication-Results")))

    @property
    def utc_offset(self) -> int | None:
        date = parsedate_tz(self.message.header("Date")[:100])
        return date[-1] if date else None

    @cached_property
    def sender(self) -> str | None:
        """The one address in From, in lower case."""
        senders = self.message.all_headers("From")
        if len(senders) != 1 or max(senders[0].count("("), senders[0].count(":")) > 20:  # each nests a call
            return None
        header = self.message.raw_header("From")
        # A display name may itself look like an address, quoted or not.
        named = re.fullmatch(r'[^<>,"]*<([^<>]+)>', header)
        addresses = [named[1]] if named else [address for _, address in getaddresses([header]) if "@" in address]
        found = set(map(plain_address, addresses))
        return address.lower() if len(found) == 1 and (address := found.pop()) else None

    @property
    def sender_name(self) -> str:
        """What From shows before the address."""
        return decoded(self.message.raw_header("From").rpartition("<")[0]).strip(' "')

    @cached_property
    def message_id(self) -> str | None:
        match = _MESSAGE_ID.search(self.message.header("Message-ID"))
        return match[0] if match else None

    def _texts(self, content_type: str) -> list[tuple[Part, str]]:
        return [(part, part.text()) for part in self._parts if part.type == content_type and not part.is_attachment]

    @cached_property
    def _plain(self) -> str:
        # Some programs split the text around a photo.
        return "\n".join(
            unflow(text, part.parameters.get("delsp", "").lower() == "yes")
            if part.parameters.get("format", "").lower() == "flowed"
            else text
            for part, text in self._texts("text/plain")
        )

    @cached_property
    def _html(self) -> str:
        return "<br>".join(text for _, text in self._texts("text/html"))

    @cached_property
    def _html_as_text(self) -> str:
        return html_to_text(self._html)

    @cached_property
    def _reading(self) -> tuple[Reply, bool]:
        """The text part says what was written. It is often wrapped or run together, so HTML may say where lines end."""
        plain = read_reply(self._plain)
        if not self._html:
            return plain, False
        html = read_reply(self._html_as_text)
        return (html, True) if not self._plain.strip() or _same_words(html, plain, self._plain) else (plain, False)

    @property
    def reply(self) -> Reply:
        return self._reading[0]

    @property
    def breaks_as_typed(self) -> bool:
        """Whether each line of the reply ends where the player ended it."""
        return self._reading[1]

    @cached_property
    def is_reaction(self) -> bool:
        """Whether a mail program sent it for a tap on an emoji: Gmail's, Outlook's, or that of RFC 9078."""
        first_lines = [line.strip()[-80:] for line in self.reply.lines if line.strip()][:3]
        return any(map(_REACTED.search, first_lines)) or any(
            part.type == "text/vnd.google.email-reaction+json"
            or part.raw_header("Content-Disposition").lower().startswith("reaction")
            for part in self._parts
        )

    @cached_property
    def sealed(self) -> Phrase | None:
        """If the words are packed where we cannot read them: the cause and the fix, for the sender."""
        if any(line.strip() == PGP_ENCRYPTED for line in self.reply.lines):
            return _ENCRYPTED
        causes = (
            _SEALED_TYPES.get(part.type) or _SEALED_FILES.get(part.parameters.get("name", "").lower())
            for part in self._parts
        )
        return next(filter(None, causes), None)

    @cached_property
    def _unparsed(self) -> str:
        return self.message.body[: 2**20].decode("ascii", "replace") if self.past_limit else ""

    @cached_property
    def own_keys(self) -> list[str]:
        """The keys that name the very mail being answered. Only these may play a turn."""
        headers = self.message.all_headers
        addressed = [self.recipient, *(value for name in _RECIPIENT_HEADERS for value in headers(name))]
        found = [key for value in addressed for key in keys.IN_ADDRESS.findall(value[:MAX_FIELD])]
        found += keys.IN_MESSAGE_ID.findall(self.message.header("In-Reply-To"))
        if not found and (in_body := closing_key(self._unparsed or self._plain) or closing_key(self._html_as_text)):
            found.append(in_body)
        return _distinct(found)

    @cached_property
    def keys(self) -> list[str]:
        """Every key that could tell the seat, most trusted first. References come last, since they name older mails."""
        found = list(self.own_keys)
        if in_body := keys.IN_BODY.search(self._unparsed or self._plain) or keys.IN_BODY.search(self._html):
            found.append(in_body[1])
        references = " ".join(self.message.all_headers("References"))[-MAX_FIELD:]
        return _distinct(found + keys.IN_MESSAGE_ID.findall(decoded(references))[::-1])


def _distinct(found: list[str]) -> list[str]:
    return list(dict.fromkeys(key.lower() for key in found))[:MOST_KEYS]
