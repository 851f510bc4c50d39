"""How much, and how often, one client may ask."""

import asyncio
import time
from collections.abc import Hashable
from ipaddress import ip_network

from starlette.requests import ClientDisconnect, Request

from engine.errors import Error
from engine.phrases import Phrase, number, phrase

MAX_HEAD = 16_384
MAX_BODY = 8192
BODY_SECONDS = 10
MOST_REMEMBERED = 20_000
TOO_MANY = phrase("That is too many requests. Wait a few seconds, then try again.")


class TurnedAway(Error):
    """A request that is not served, with its HTTP status."""

    def __init__(self, status: int, message: Phrase) -> None:
        super().__init__(message)
        self.status = status


class Rate:
    """A token bucket for each key, kept as the time at which it will be full again."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._cost, self._room = 1 / per_second, burst / per_second
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable) -> None:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(key, now)) + self._cost
        if full_at - now > self._room:
            raise TurnedAway(429, TOO_MANY)
        self._full_at.pop(key, None)
        self._full_at[key] = full_at
        if len(self._full_at) > MOST_REMEMBERED:
            del self._full_at[next(iter(self._full_at))]


def client_of(request: Request) -> str:
    """One IPv6 customer has a whole /64. uvicorn believes X-Forwarded-For only from a proxy on this machine."""
    host = request.client.host if request.client else ""
    try:
        return str(ip_network((host, 64), strict=False)) if ":" in host and "." not in host else host
    except ValueError:
        return host


def require_small_head(request: Request) -> None:
    """The HTTP parser's own limit lets a larger one through if it arrives in one piece."""
    scope = request.scope
    parts = (scope["raw_path"], scope["query_string"], *(name + value for name, value in scope["headers"]))
    if sum(map(len, parts)) > MAX_HEAD:
        raise TurnedAway(
            431, phrase("That request is too long. Open the link in your mail again, or clear this site's cookies.")
        )


async def body_of(request: Request) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BODY:
                    raise TurnedAway(
                        413, phrase("That is too long: a request may have {limit} bytes.", limit=number(MAX_BODY))
                    )
    except (TimeoutError, ClientDisconnect):
        raise TurnedAway(408, phrase("The request did not arrive whole. Try again.")) from None
    return body
