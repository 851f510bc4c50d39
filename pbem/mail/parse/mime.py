"""Take a raw message apart in linear time, whatever its bytes.

The standard parser reads every line of every photo, recurses without limit, and has quadratic header
parsing, so it is only given header blocks, cut to size.
"""

import binascii
import re
from collections.abc import Iterator
from email.message import Message
from email.parser import HeaderParser
from email.policy import compat32, default

import webencodings  # type: ignore[import-untyped, unused-ignore]

MAX_BYTES = 35 * 2**20  # above what the large providers let a sender attach
MAX_PARTS = 200
MAX_DEPTH = 10
MAX_HEADER_BYTES = 256 * 1024
MAX_FIELD = 4096

_HEADER_END = re.compile(rb"(?:\A|\n)\r*\n")
_LINE_START = re.compile(r"\n(?:([!-9;-~]+)[ \t]*:|(?=\S))")
_PARAMETER = re.compile(r';\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;\s]+))')
_NOT_BASE64 = bytes(set(range(256)) - set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"))


class PastLimit(Exception):
    """Its text finishes the sentence "The message ..."."""


def decoded(header: str) -> str:
    """A header's value on one line, with its encoded words (RFC 2047) as text."""
    return " ".join((default.header_factory("Subject", header) if "=?" in header else header).split())


def _refolded(head: str) -> str:
    """The parser drops all after a line that is no header, such as a fold that has lost its indent."""
    return _LINE_START.sub(lambda start: f"\n{start[1]}:" if start[1] else "\n ", head.replace("\r", ""))


class Part:
    def __init__(self, data: bytes) -> None:
        end = _HEADER_END.search(data, 0, MAX_HEADER_BYTES)
        head = data[: end.start() if end else MAX_HEADER_BYTES]
        self.oversized_head = end is None and len(data) > MAX_HEADER_BYTES
        self.body = data[end.end() :] if end else b""
        self.headers: Message = HeaderParser(policy=compat32).parsestr(_refolded(head.decode(errors="replace")))
        content_type = self.raw_header("Content-Type")
        self.type = content_type.partition(";")[0].strip().lower()
        if "/" not in self.type:
            self.type = "text/plain"
        self.parameters = {name.lower(): quoted or bare for name, quoted, bare in _PARAMETER.findall(content_type)}

    def all_headers(self, name: str) -> list[str]:
        return [str(value) for value in self.headers.get_all(name, ())]

    def raw_header(self, name: str) -> str:
        """For headers with a syntax of their own, which decoded words could forge."""
        return " ".join(str(self.headers.get(name, ""))[:MAX_FIELD].split())

    def header(self, name: str) -> str:
        return decoded(self.raw_header(name))

    @property
    def is_attachment(self) -> bool:
        return self.raw_header("Content-Disposition").lower().startswith("attachment")

    def children(self) -> Iterator["Part"]:
        boundary = self.parameters.get("boundary", "")[:200].encode()
        pieces = re.compile(rb"\n--" + re.escape(boundary) + rb"(--)?[ \t\r]*(?=\n|\Z)").finditer(
            body := b"\n" + self.body
        )
        start = None
        for delimiter in pieces:
            if start is not None:
                yield Part(body[start : delimiter.start()])
            if delimiter[1]:
                return
            start = delimiter.end() + 1
        if start is not None:
            yield Part(body[start:])

    def text(self) -> str:
        data, encoding = self.body, self.raw_header("Content-Transfer-Encoding").lower()
        if encoding == "base64":
            digits = data.translate(None, _NOT_BASE64)
            data = binascii.a2b_base64(digits[: len(digits) - (len(digits) % 4 == 1)] + b"==")
        elif encoding == "quoted-printable":
            data = binascii.a2b_qp(data)
        charset = webencodings.lookup(self.parameters.get("charset", "")) or webencodings.UTF8
        return str(webencodings.decode(data, charset)[0])


def leaves(message: Part) -> list[Part]:
    """Every part that is not itself multipart, in order. Attached messages are not opened."""
    found: list[Part] = []
    count = 0

    def walk(part: Part, depth: int) -> None:
        nonlocal count
        count += 1
        if count > MAX_PARTS:
            raise PastLimit(f"has more than {MAX_PARTS} parts")
        if depth > MAX_DEPTH:
            raise PastLimit(f"has parts nested more than {MAX_DEPTH} deep")
        if part.oversized_head:
            raise PastLimit(f"has more than {MAX_HEADER_BYTES >> 10} KB of headers")
        if part.type.startswith("multipart/"):
            for child in part.children():
                walk(child, depth + 1)
        else:
            found.append(part)

    walk(message, 0)
    return found
