"""The page's addresses. To add one, write `async def name(site, request) -> Response`, and give it a line here."""

from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route

from pbem.web import assets, game_page, home_page, join_page, middleware, season_page, unsubscribe
from pbem.web.limits import TurnedAway
from pbem.web.middleware import Endpoint
from pbem.web.site import Site
from pbem.web.visits import NO_SUCH_LINK

# What a browser opens. A refusal is a page too.
PAGES: list[tuple[str, str, Endpoint]] = [
    ("GET", "/", home_page.home),
    ("GET", "/play/{door}", game_page.board),
    ("GET", "/play/{door}/log", game_page.whole_log),
    ("GET", "/play/{door}/replay", game_page.replay),
    ("GET", "/season/{token}", season_page.table),
    ("GET", "/season/{token}/game/{round:int}/{number:int}", season_page.game),
    ("GET", "/join/{code}", join_page.show),
    ("GET", "/unsubscribe/{token}", unsubscribe.ask),
    ("POST", "/unsubscribe/{token}", unsubscribe.stop),
]
# What its scripts ask. No GET writes to the database.
CALLS: list[tuple[str, str, Endpoint]] = [
    ("GET", "/play/{door}/view", game_page.view),
    ("GET", "/play/{door}/draft", game_page.draft),
    ("GET", "/play/{door}/code", game_page.code_mail),
    ("POST", "/play/{door}/do", game_page.do),
    ("POST", "/play/{door}/pair", game_page.pair),
    ("POST", "/play/{door}/unpair", game_page.unpair),
    ("POST", "/play/{door}/language", game_page.set_language),
    ("POST", "/play/{door}/share", game_page.share),
    ("GET", "/games", home_page.games),
    ("POST", "/code", home_page.ask_for_code),
    ("POST", "/pair", home_page.pair),
    ("POST", "/unpair", home_page.unpair),
    ("POST", "/language", home_page.set_language),
    ("POST", "/answer", home_page.answer_invitation),
]


def application(site: Site) -> Starlette:
    async def no_route(request: Request, error: Exception) -> Response:
        async def refuse(*_: object) -> Response:
            raise TurnedAway(error.status_code if isinstance(error, HTTPException) else 404, NO_SUCH_LINK)

        return await middleware.serve_page(site, refuse, request)

    routes: list[BaseRoute] = [
        Route(path, partial(serve, site, endpoint), methods=[method])
        for serve, table in ((middleware.serve_call, CALLS), (middleware.serve_page, PAGES))
        for method, path, endpoint in table
    ]
    routes.append(Route("/static/{version}/{name}", partial(assets.serve, middleware.HEADERS)))
    if site.root:  # a proxy may or may not take public_url's path off
        routes.append(Mount(site.root, routes=list(routes)))
    starlette = Starlette(routes=routes, exception_handlers={HTTPException: no_route})
    starlette.router.redirect_slashes = False
    return starlette
