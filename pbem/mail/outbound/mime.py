"""Put a mail's parts together.

This uses the email package's `compat32` classes. `EmailMessage` encodes a long References, which breaks threading, and
takes four times as long: a fifth of a mailed turn.
"""

import quopri
from base64 import encodebytes
from collections.abc import Mapping, Sequence
from email.header import Header
from email.message import Message
from email.mime.multipart import MIMEMultipart


def message(headers: Mapping[str, str], body: Message) -> bytes:
    """Empty headers are left out, and ASCII ones stay on one line."""
    for name, value in headers.items():
        if "\n" in value or "\r" in value:
            raise ValueError(f"a line break in {name} would start another header")
        if value:
            body[name] = value if value.isascii() else Header(value, "utf-8", header_name=name).encode()
    return body.as_string(maxheaderlen=0).encode("ascii")


def text(subtype: str, content: str) -> Message:
    # The encoder lets a space at a line's end take that line past 76 characters.
    lines = "\n".join(line.rstrip() for line in content.split("\n"))
    return _part(f"text/{subtype}; charset=utf-8", "quoted-printable", quopri.encodestring(lines.encode()))


def file(content_type: str, name: str, content: bytes, cid: str | None = None) -> Message:
    """With a `cid`, it is shown inline."""
    part = _part(content_type, "base64", encodebytes(content))
    part.add_header("Content-Disposition", "inline" if cid else "attachment", filename=name)
    if cid:
        part["Content-ID"] = f"<{cid}>"
    return part


def _part(content_type: str, encoding: str, encoded: bytes) -> Message:
    part = Message()
    part["Content-Type"], part["Content-Transfer-Encoding"] = content_type, encoding
    part.set_payload(encoded.decode("ascii"))
    return part


def multipart(subtype: str, parts: Sequence[Message], **parameters: str) -> Message:
    # "=_" occurs in neither base64 nor quoted-printable, so the parts need not be searched for this boundary.
    return MIMEMultipart(subtype, f"=_pbem_{subtype}", parts, policy=None, **parameters)
