"""Requests that only show. None of them writes to the database."""

from asyncio import to_thread
from typing import Annotated

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from engine.errors import Refused
from pbem.app import links
from pbem.render import replay_page
from pbem.store.page_access import Stamp
from pbem.web import play, showing
from pbem.web.happenings import happenings
from pbem.web.shield import HEADERS, TurnedAway, client_of
from pbem.web.site import Site, as_json, queried
from pbem.web.visits import Visit, games_in_browser

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class _Poll(Struct):
    after: Annotated[int, Meta(ge=0)] | None = None
    rematch: int = 0
    wait: bool = False


class _Tap(Struct):
    card: int
    words: Annotated[str, Meta(max_length=200)] = ""
    square: Annotated[str, Meta(pattern=r"\A([A-R][1-9][0-9]?|START|PLANE)\Z")] | None = None
    token: str | None = None  # whose, of those that share the square


async def file(site: Site, request: Request) -> Response:
    name = request.path_params["name"]
    if name not in site.files:
        return Response(status_code=404, headers=HEADERS)
    keep = {"Cache-Control": "max-age=31536000, immutable"} if request.path_params["version"] == site.version else {}
    return Response(site.files[name], headers=HEADERS | keep, media_type=_TYPES[name.rpartition(".")[2]])


async def home(site: Site, request: Request) -> Response:
    return site.html("home.html", games=await to_thread(games_in_browser, site.app, site.cookie.read(request)))


async def board(site: Site, request: Request) -> Response:
    known = site.cookie.read(request)
    browser = known or links.new_token()

    def show(visit: Visit) -> Response:
        history = site.app.history(visit.game.id)
        view = showing.view_of(site.app, visit, history, site.place(request), after=None)
        data = to_builtins(replace(view, panels={}))
        return site.html("play.html", visit=visit, game=history.position, view=view, data=data)

    response = await site.visit(request, show, browser)
    if not known:
        site.cookie.write(request, response, browser)
    return response


async def view(site: Site, request: Request) -> Response:
    """With `wait`, it answers once the game has changed, or with 204 when the time is up."""
    poll = queried(request, _Poll)

    def show(visit: Visit) -> Response:
        history = site.app.history(visit.game.id)
        return as_json(showing.view_of(site.app, visit, history, site.place(request), poll.after))

    if not poll.wait or poll.after is None:
        return await site.visit(request, show)
    # A page that is already behind waits for the next look too, or a quick game would be drawn at every turn.
    shown, full = Stamp(poll.after, poll.rematch), site.waiters.full
    found = await site.visit(request, lambda visit: show(visit) if full and visit.stamp != shown else visit)
    if isinstance(found, Response):
        return found
    if site.waiters.full:
        raise TurnedAway(429, "Too many pages are waiting. Ask again in two seconds.")
    if await site.waiters.wait(found.game.id, shown, _hang_up(request)):
        return await site.visit(request, show)  # asks again who this is, since the seat may have changed hands
    return Response(status_code=204)


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def draft(site: Site, request: Request) -> Response:
    tap = queried(request, _Tap)

    def show(visit: Visit) -> Response:
        return as_json(play.draft(site.app, visit, tap.card, tap.words, tap.square, tap.token))

    return await site.visit(request, show)


async def replay(site: Site, request: Request) -> Response:
    def show(visit: Visit) -> Response:
        history = site.app.history(visit.game.id)
        if not history.position.over:
            raise Refused("The replay is ready when the game is over. Until then, its page has the log.")
        policy = f"{replay_page.policy(served=False)}; frame-ancestors 'none'"
        page = replay_page.replay_page(visit.game.name, history)
        return HTMLResponse(page, headers={"Content-Security-Policy": policy})

    site.long_reads.spend(client_of(request))
    return await site.visit(request, show)


async def whole_log(site: Site, request: Request) -> Response:
    def show(visit: Visit) -> Response:
        log = happenings(site.app.history(visit.game.id), 0, visit.reader(site.app.now()))
        return site.html("whole_log.html", visit=visit, log=log, place=site.place(request))

    site.long_reads.spend(client_of(request))
    return await site.visit(request, show)
