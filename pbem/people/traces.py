"""Recognise one mailbox in stored text, however it is spelt or encoded."""

import re
from base64 import b64decode
from binascii import a2b_qp
from collections.abc import Collection, Iterator
from urllib.parse import unquote_to_bytes

from pbem.addresses import domains_of, mailbox_of, untagged

_BASE64_LINES = re.compile(rb"^(?:[A-Za-z0-9+/]{8,}\r?\n)*[A-Za-z0-9+/]*", re.MULTILINE)
_ENCODED_WORD = re.compile(rb"\?[bB]\?([A-Za-z0-9+/]+)")


class Traces:
    """`others` are the mailboxes of other people that differ from this one only by their +tag."""

    def __init__(self, address: str, others: Collection[str] = ()) -> None:
        self._mailbox, self._bare, self._others = mailbox_of(address), untagged(address), others
        local, _, domain = self._bare.rpartition("@")
        dots = r"\.?" if domain == "gmail.com" else ""
        domains = "|".join(map(re.escape, domains_of(domain)))
        # The two ends keep joann@example.org and ann@example.org.uk from being taken for ann@example.org.
        self._pattern = re.compile(
            rf"(?<![a-z0-9])(?<![a-z0-9][._+-]){dots.join(map(re.escape, local))}(\+[^\s@]{{0,64}})?"
            rf"@(?:{domains})(?![a-z0-9]|[.-][a-z0-9])",
            re.IGNORECASE,
        )

    def covers(self, mailbox: str) -> bool:
        """Of those with the same bare address. Where others share that, a tagged mailbox has only its own tag."""
        if self._others and self._mailbox != self._bare:
            return mailbox == self._mailbox
        return mailbox not in self._others

    def __call__(self, stored: str | bytes) -> bool:
        raw = stored.encode(errors="replace") if isinstance(stored, str) else bytes(stored)
        texts = (text.replace(b"\0", b"").decode(errors="replace") for text in _readings(raw))
        tags = (tag for text in texts for tag in self._pattern.findall(text))
        return any(self.covers(mailbox_of(self._bare.replace("@", f"{tag}@"))) for tag in tags)


def _readings(raw: bytes) -> Iterator[bytes]:
    """It may be a mail cut short, or one that no parser takes, so each encoding is tried on all of it."""
    yield raw
    yield raw.replace(b"\\n", b" ")  # JSON
    blocks = [b"".join(block.split()) for block in _BASE64_LINES.findall(raw) + _ENCODED_WORD.findall(raw)]
    decoded = [b64decode(block[: len(block) - (len(block) % 4 == 1)] + b"==") for block in blocks]
    for text in (a2b_qp(raw), b"\n".join(decoded)):
        yield text
        yield unquote_to_bytes(text).replace(b"_", b" ")  # a mailto link, or a header's encoded word
