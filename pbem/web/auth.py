"""A browser's cookie, and the proof that a request comes from our own page."""

import hmac
import re
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from engine.phrases import phrase
from pbem.web.limits import TurnedAway
from pbem.web.pairing import PAIRING_SECONDS


def csrf_token(browser: str) -> str:
    return hmac.new(browser.encode(), b"csrf", "sha256").hexdigest()


class Cookie:
    """A browser's secret. It means nothing until the browser is paired, and pairing replaces it."""

    def __init__(self, public_url: str | None) -> None:
        url = urlsplit((public_url or "").lower())
        self._https = url.scheme == "https"
        self._origin = public_url and f"{url.scheme}://{url.netloc.removesuffix(':443' if self._https else ':80')}"

    def _secure(self, request: Request) -> bool:
        return self._https or request.scope["scheme"] == "https"

    def _name(self, request: Request) -> str:
        return "__Host-pbem" if self._secure(request) else "pbem"

    def read(self, request: Request) -> str | None:
        secret = request.cookies.get(self._name(request), "")
        return secret if re.fullmatch("[0-9a-f]{32}", secret) else None

    def write(self, request: Request, response: Response, browser: str) -> None:
        # Lax, since a strict cookie is not sent when the link is opened from webmail.
        response.set_cookie(
            self._name(request), browser, PAIRING_SECONDS, secure=self._secure(request), httponly=True, samesite="lax"
        )

    def require_own_page(self, request: Request) -> str:
        """The browser's secret, if the request comes from our page in that browser."""
        origin = request.headers.get("origin")
        if not origin or origin not in (self._origin, f"{request.scope['scheme']}://{request.headers.get('host')}"):
            raise TurnedAway(
                403, phrase("That did not come from the game's own page. Open the link in your mail again.")
            )
        browser = self.read(request)
        if browser is None:
            raise TurnedAway(
                403, phrase("Playing here needs a cookie. Allow cookies for this site and reload, or use mail.")
            )
        if not hmac.compare_digest(request.headers.get("x-csrf-token", "").encode(), csrf_token(browser).encode()):
            raise TurnedAway(403, phrase("This page is out of date, so nothing was done. Reload it."))
        return browser
