"""A join link's page. It only leads to the mail that joins, so a visit stores nothing and mails nobody."""

from asyncio import to_thread
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from engine.phrases import phrase
from pbem.app.joining import notices as words
from pbem.people.joining import JoinLink, code_in, mailto
from pbem.store import join_links
from pbem.store.database import Transaction
from pbem.web import language
from pbem.web.limits import TurnedAway, client_of
from pbem.web.site import Site


async def show(site: Site, request: Request) -> Response:
    app, settings = site.app, site.app.settings
    code = code_in(f"join {request.path_params['code']}")
    link, taken = await to_thread(app.database.read, partial(_find, code=code)) if code else (None, 0)
    if link is None:
        site.wrong_links.spend(client_of(request))
        raise TurnedAway(404, words.NO_SUCH_CODE)
    language.choose(request, link.terms.language or settings.language)
    if (status := link.status_at(app.now())) != "open":
        return site.plain(request, phrase("It is too late to join"), words.why_late(link, status), 410)
    return site.html(
        request, "join.html", link=link, free=link.size and link.size - taken, address=settings.address,
        description=words.description(link, settings.host_name), mailto=mailto(settings.address, link.code),
    )  # fmt: skip


def _find(tx: Transaction, code: str) -> tuple[JoinLink | None, int]:
    """With the number of seats that are taken."""
    link = join_links.with_code(tx, code)
    return link, len(join_links.seats(tx, link)) if link and link.size else 0
