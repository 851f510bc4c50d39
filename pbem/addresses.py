"""Mail addresses that are safe to put in a header."""

import re

from engine.errors import BadSetup, quoted
from engine.phrases import phrase

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@{_LABEL}(?:\.{_LABEL})*")
DAEMON = re.compile(r"(?<![\w.-])(mailer[-_]?daemon|post_?master)(?![\w.-])", re.IGNORECASE)
MAX_ADDRESS = 254
_SAME_DOMAIN = {"googlemail.com": "gmail.com", "me.com": "icloud.com", "mac.com": "icloud.com"}
# Some gateways sign each outgoing sender (BATV), so that ann@ writes as prvs=0123abcdef=ann@.
_GATEWAY_TAG = re.compile(r"^(?:(?:prvs|msprvs1)=[^=]+=|btv1==[^=]+==)(?=.)")


def plain_address(text: str) -> str | None:
    """The address with its domain in ASCII, or None if it is not one."""
    local, _, domain = text.strip(" ").rpartition("@")
    if len(text) > MAX_ADDRESS or "=?" in local:  # an encoded word would be decoded into something else
        return None
    try:
        address = f"{local}@{domain if domain.isascii() else _ascii_domain(domain)}"
    except UnicodeError:
        return None
    return address if _ADDRESS.fullmatch(address) else None


def _ascii_domain(domain: str) -> str:
    import idna  # Python's own codec follows the old standard, which takes a sharp s for ss

    return idna.encode(domain, uts46=True).decode()


def mailbox_of(address: str) -> str:
    """The normal form, which all spellings of one mailbox share. A +tag is part of it. Mail is never sent to it."""
    name, tag, domain = _parts(address)
    return f"{name}+{tag}@{domain}" if tag else f"{name}@{domain}"


def untagged(address: str) -> str:
    """The normal form of the bare address, whose inbox gets the mail of every +tag."""
    name, _, domain = _parts(address)
    return f"{name}@{domain}"


def _parts(address: str) -> tuple[str, str, str]:
    local, _, domain = address.lower().rpartition("@")
    local, domain = _GATEWAY_TAG.sub("", local), _SAME_DOMAIN.get(domain, domain)
    rest, _, tag = local[1:].partition("+")  # a + at the very start begins no tag
    name = local[:1] + rest
    return name.replace(".", "") if domain == "gmail.com" else name, tag, domain


def domains_of(domain: str) -> list[str]:
    """Each way to write the domain of a normal form."""
    labels = (re.fullmatch("xn--(.+)|.*", label) for label in domain.split("."))
    spelt = ".".join(
        label[1].encode().decode("punycode", "ignore") if label[1] else label[0] for label in labels if label
    )
    return [domain, spelt, *(other for other, normal in _SAME_DOMAIN.items() if normal == domain)]


def player_address(text: str) -> str:
    if DAEMON.search(text):
        raise BadSetup(
            phrase(
                "Replies from {address} would be taken for a mail system's: use another address.", address=quoted(text)
            ),
            text,
        )
    return checked_address(text)


def checked_address(text: str) -> str:
    address = plain_address(text)
    if address is None:
        raise BadSetup(phrase("{words} is not a mail address: write it as ann@example.org.", words=quoted(text)), text)
    return address
