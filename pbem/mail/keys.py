"""Reply keys, and the three places where a mail carries one, since providers drop or rewrite any of them."""

import re

from pbem.settings import Settings

MARKER = "[pbem]"  # opens every mail, so that a quotation with no marks is still known as ours
SUBJECT_PREFIX = "Frustration"

_KEY = "([a-z2-7]{20})"  # 100 bits
_FLAGS = re.IGNORECASE | re.ASCII
IN_ADDRESS = re.compile(rf"\+{_KEY}(?:@|$)", _FLAGS)
IN_MESSAGE_ID = re.compile(rf"pbem\.{_KEY}@", _FLAGS)
IN_BODY = re.compile(rf"pbem-ref:\s?{_KEY}", _FLAGS)
_ANYWHERE = re.compile(rf"(?<![a-z0-9]){_KEY}(?![a-z0-9])", _FLAGS)


def reply_address(settings: Settings, key: str) -> str:
    local, _, domain = settings.address.rpartition("@")
    return f"{local}+{key}@{domain}" if settings.plus_addressing else settings.address


def message_id(address: str, key: str) -> str:
    return f"<pbem.{key}@{address.rpartition('@')[2]}>"


def reference_line(key: str) -> str:
    """Closes every mail. It is one word, so that no rewrapping splits it."""
    return f"[pbem-ref:{key}]"


def redact(text: str) -> str:
    return _ANYWHERE.sub("KEY", text)
