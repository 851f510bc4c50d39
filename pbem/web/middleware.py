"""What every request goes through: limits, its language, errors and headers."""

import logging
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response

from engine.errors import Refused
from engine.phrases import Phrase, phrase
from pbem.errors import NotFound, Stale, Unavailable
from pbem.web import language
from pbem.web.limits import TurnedAway, client_of, require_small_head
from pbem.web.site import Site, as_json

Endpoint = Callable[[Site, Request], Awaitable[Response]]

log = logging.getLogger("pbem")

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex, nofollow",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


async def serve_page(site: Site, endpoint: Endpoint, request: Request) -> Response:
    def refuse(status: int, text: Phrase) -> Response:
        heading = phrase("That link does not work") if status == 404 else phrase("That did not work")
        return site.plain(request, heading, text, status)

    response = await _serve(site, endpoint, request, refuse)
    language.keep_choice(request, response)
    return response


async def serve_call(site: Site, endpoint: Endpoint, request: Request) -> Response:
    return await _serve(site, endpoint, request, lambda status, text: as_json(request, {"problem": text}, status))


async def _serve(
    site: Site, endpoint: Endpoint, request: Request, refuse: Callable[[int, Phrase], Response]
) -> Response:
    language.choose(request, site.app.settings.language)
    try:
        site.requests.spend(client_of(request))
        require_small_head(request)
        response = await endpoint(site, request)
    except TurnedAway as error:
        response = refuse(error.status, error.phrase)
    except (Refused, NotFound) as error:
        response = refuse(409 if isinstance(error, Stale) else 422, error.phrase)
    except Unavailable as error:
        log.warning("page: %s", error)
        response = refuse(503, phrase("The game's database cannot be reached just now. Try again in a moment."))
    except Exception:  # its words may name the host's files, so they go to the log alone
        log.exception("page: a request failed")
        response = refuse(500, phrase("Something went wrong on the server. Tell the host, and play by mail meanwhile."))
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = "2"
    response.headers["Content-Language"] = language.voice_of(request).language
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response
