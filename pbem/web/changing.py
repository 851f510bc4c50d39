"""Requests that change something. All are POSTs."""

from asyncio import to_thread

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from engine.errors import Refused
from pbem.app import links
from pbem.web import pairing, play
from pbem.web.play import stop_mail
from pbem.web.shield import TurnedAway, body_of, client_of, csrf_token
from pbem.web.site import Site, as_json
from pbem.web.visits import Visit


class _Typed(Struct):
    code: str


class _Unpairing(Struct):
    everywhere: bool = False


async def do(site: Site, request: Request) -> Response:
    wish = await site.posted(request, play.PageCommand)
    if play.is_costly(wish):
        site.long_reads.spend(client_of(request))
    outcome = await site.visit(request, lambda visit: play.obey(site.app, visit, wish, demo=site.demo))
    if outcome.stored:
        site.waiters.look_now()
        site.wake()
    return as_json(outcome)


async def pair(site: Site, request: Request) -> Response:
    typed = await site.posted(request, _Typed)

    def check(visit: Visit) -> Response:
        if not (visit.browser and visit.address):
            raise Refused("This link has no address to pair with.")
        browser = pairing.pair(site.app, visit.browser, visit.address, typed.code)
        response = as_json({"csrf": csrf_token(browser)})
        site.cookie.write(request, response, browser)
        return response

    return await site.visit(request, check)


async def unpair(site: Site, request: Request) -> Response:
    wanted = await site.posted(request, _Unpairing)

    def end(visit: Visit) -> Response:
        if not (visit.paired and visit.browser):
            raise Refused("This browser is not paired.")
        pairing.unpair(site.app, visit.browser, visit.address if wanted.everywhere else None)
        return as_json({})

    return await site.visit(request, end)


async def unsubscribe(site: Site, request: Request) -> Response:
    """A GET only shows a button. Providers post with no cookie or Origin (RFC 8058), so the token is the proof."""
    address = await to_thread(links.subscriber, site.app, request.path_params["token"])
    if address is None:
        site.wrong_links.spend(client_of(request))
        raise TurnedAway(404, "It has been used already, or is too old. If mail still comes, reply to it with stop.")
    if request.method != "POST":
        return site.html("unsubscribe.html")
    if b"One-Click" not in await body_of(request):
        raise TurnedAway(400, "Nothing was changed. Open the link, and press its button.")
    await to_thread(stop_mail, site.app, address)
    site.wake()
    text = "One mail will confirm it, and then no more will come. To come back, reply to that one with start."
    return site.plain(200, text, "You are unsubscribed")
