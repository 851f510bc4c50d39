"""A season's page, behind its watchers' link, and the way from it to each game."""

from asyncio import to_thread

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from engine.phrases import phrase
from pbem.app import links
from pbem.app.seasons import watching
from pbem.render.season_page import POLICY
from pbem.seasons.season import Season
from pbem.store import season_games, seasons
from pbem.store.database import Transaction
from pbem.web import language
from pbem.web.limits import TurnedAway, client_of
from pbem.web.site import Site

_MOST_TABLES = 10**6  # a larger number might not fit a column
_UNKNOWN = phrase("It is incomplete, or too old. For the table, reply to any of our mails with `season`.")


async def table(site: Site, request: Request) -> Response:
    season = await _season(site, request)
    site.long_reads.spend(client_of(request))
    language.choose(request, season.terms.game.language or site.app.settings.language)
    spoken, here = language.voice_of(request).language, f"{site.root}/season/{season.watch}"
    page = await to_thread(watching.page, site.app, season, spoken, here)
    return HTMLResponse(page, headers={"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"})


async def game(site: Site, request: Request) -> Response:
    season, place = await _season(site, request), (request.path_params["round"], request.path_params["number"])
    site.changes.spend(client_of(request))
    begun = max(place) < _MOST_TABLES and await to_thread(
        site.app.database.glance, lambda tx: season_games.game_at(tx, season.id, *place)
    )
    if not begun:
        raise TurnedAway(404, _UNKNOWN)
    token = await to_thread(links.shared_token, site.app, begun, season.watch)
    return RedirectResponse(site.path_of(token), 303)


async def _season(site: Site, request: Request) -> Season:
    def find(tx: Transaction) -> Season | None:
        season = seasons.watched_by(tx, request.path_params["token"])
        return season if season and watching.is_live(tx, season, site.app.now()) else None

    if (season := await to_thread(site.app.database.glance, find)) is None:
        site.wrong_links.spend(client_of(request))
        raise TurnedAway(404, _UNKNOWN)
    return season
