"""Our mail as a player's mail program sees it."""

import email
import email.policy
import re
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage
from email.utils import make_msgid
from functools import lru_cache

from pbem.mail.outbound.defuse import SPOILER


class _Headers(HeaderRegistry):
    """The standard library parses a header anew each time that it is read."""

    __call__ = lru_cache(maxsize=1024)(HeaderRegistry.__call__)


_POLICY = email.policy.default.clone(header_factory=_Headers())


class Mail:
    def __init__(self, raw):
        self.raw = raw
        self.message = email.message_from_bytes(raw, policy=_POLICY)
        self.to = str(self.message["To"])
        self.subject = str(self.message["Subject"])
        self.id = str(self.message["Message-ID"])
        self.text = self.message.get_body(("plain",)).get_content().replace("\r\n", "\n")
        self.words = " ".join(self.text.replace(SPOILER, "").split())

    @property
    def html(self):
        return self.message.get_body(("html",)).get_content()

    @property
    def key(self):
        return re.search(r"pbem-ref:(\w+)", self.text)[1]

    @property
    def receipt(self):
        return re.search(r"Receipt: ([0-9a-f]{30})", self.words)[1]

    @property
    def my_turn(self):
        """Whether it lets its reader play, as an answer to a mistake may."""
        return self.calls or "It is still your turn" in self.words

    @property
    def calls(self):
        return self.subject.startswith("Your turn")

    @property
    def options(self):
        return re.findall(r"(?m)^\d\. \[(.*)\]$", self.text)

    @property
    def quoted(self):
        return "".join(f"> {line}\n" for line in self.text.splitlines())

    def part(self, content_type):
        return next(part for part in self.message.walk() if part.get_content_type() == content_type)

    def draft(self, sender=None, **headers):
        """A reply's headers. A header given as None is left out."""
        reply = EmailMessage(_POLICY)
        usual = {
            "From": sender or self.to,
            "To": self.message["Reply-To"],
            "Subject": f"Re: {self.message['Subject']}",
            "Message-ID": make_msgid(domain="phone.example"),
            "In-Reply-To": self.id,
        }
        for name, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
            if value is not None:
                reply[name] = value
        return reply

    def reply(self, words, sender=None, quote=True, **headers):
        reply = self.draft(sender, **headers)
        attribution = "On Mon, 4 Jan 2027 at 09:15, Frustration <pbem@localhost> wrote:"
        reply.set_content(f"{words}\n\n{attribution}\n{self.quoted}" if quote else words)
        return reply.as_bytes()


class Maildir:
    def __init__(self, home):
        self.folder = home / "outbox" / "new"
        self._seen = set()

    def take(self):
        """The mails that are new since the last call, in the order sent."""
        paths = sorted(set(self.folder.iterdir()) - self._seen, key=lambda path: path.name.split(".")[1])
        self._seen.update(paths)
        return [Mail(path.read_bytes()) for path in paths]
