"""A game's page, and all that its script asks."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from pbem.app import links
from pbem.people.commands import SetLanguage
from pbem.render import drawing, replay_page
from pbem.render.help import RULES
from pbem.store.page_access import Stamp
from pbem.table.rules import MAX_TALK
from pbem.web import code_status, home_page, news, play, script_words, views
from pbem.web.auth import csrf_token
from pbem.web.language import voice_of
from pbem.web.limits import TOO_MANY, TurnedAway, client_of
from pbem.web.site import Site, as_json, queried
from pbem.web.visits import Visit, door_of


class _Poll(Struct):
    after: Annotated[int, Meta(ge=0)] | None = None
    rematch: int = 0
    wait: bool = False


class _Tap(Struct):
    card: int
    words: Annotated[str, Meta(max_length=200)] = ""
    square: Annotated[str, Meta(pattern=r"\A([A-R][1-9][0-9]?|START|PLANE)\Z")] | None = None
    token: str | None = None  # whose, of those that share the square


class _TypedCode(Struct):
    code: str


async def board(site: Site, request: Request) -> Response:
    def show(visit: Visit) -> Response:
        history = site.app.history(visit.game.id)
        view = views.view_of(site, visit, history, voice_of(request), after=None)
        beside = home_page.ListQuery(door_of(visit.game.id, visit.player or ""))
        games = home_page.shown_list(site, request, beside)
        page = {
            "root": site.root,
            "here": site.path_of(visit.door),
            "game": visit.game.name,
            "seat": history.players.index(visit.player) if visit.player else None,
            "list": beside,
            "paired": games.paired,
            "csrf": view.csrf,
            "words": script_words.GAME_PAGE,
        }
        values = {
            "drawing": drawing,
            "RULES": RULES,
            "MAX_TALK": MAX_TALK,
            "data": replace(view, panels={}, news=[]),
        }
        return site.html(
            request, "play.html", visit=visit, game=history.position, view=view, games=games, page=page, **values
        )

    return site.give_cookie(request, await site.visit(request, show))


async def view(site: Site, request: Request) -> Response:
    """With `wait`, it answers once the game has changed, or with 204 when the time is up."""
    poll = queried(request, _Poll)

    def show(visit: Visit) -> Response:
        history = site.app.history(visit.game.id)
        return as_json(request, views.view_of(site, visit, history, voice_of(request), poll.after))

    if not poll.wait or poll.after is None:
        return await site.visit(request, show)
    # A page that is already behind waits for the next look too, or a quick game would be drawn at every turn.
    shown, full = Stamp(poll.after, poll.rematch), site.waiters.full
    found = await site.visit(request, lambda visit: show(visit) if full and visit.stamp != shown else visit)
    if isinstance(found, Response):
        return found
    if site.waiters.full:
        raise TurnedAway(429, TOO_MANY)
    if await site.waiters.wait(found.game.id, shown, _hang_up(request)):
        return await site.visit(request, show)  # asks again who this is, since the seat may have changed hands
    return Response(status_code=204)


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def draft(site: Site, request: Request) -> Response:
    tap = queried(request, _Tap)
    found = await site.visit(request, lambda v: play.draft(site.app, v, tap.card, tap.words, tap.square, tap.token))
    return as_json(request, found)


async def do(site: Site, request: Request) -> Response:
    command = await site.posted(request, play.PageCommand)
    if play.is_costly(command):
        site.long_reads.spend(client_of(request))
    outcome = await site.visit(request, lambda visit: play.obey(site, visit, command, voice_of(request)))
    if outcome.stored:
        site.changed()
    if outcome.said:  # to be worded in the zone that the command may just have set
        await site.visit(request, lambda _: None)
    return as_json(request, outcome)


async def code_mail(site: Site, request: Request) -> Response:
    return as_json(request, await site.visit(request, lambda visit: code_status.status(site.app, play.asker(visit))))


async def pair(site: Site, request: Request) -> Response:
    typed = await site.posted(request, _TypedCode)
    return await site.visit(request, lambda visit: home_page.paired(site, request, play.asker(visit), typed.code))


async def unpair(site: Site, request: Request) -> Response:
    wanted = await site.posted(request, home_page.Unpairing)

    def end(visit: Visit) -> Response:
        addresses = [visit.address] if visit.paired and visit.address else []
        return home_page.unpaired(site, request, addresses, wanted.everywhere)

    return await site.visit(request, end)


async def set_language(site: Site, request: Request) -> Response:
    choice = await site.posted(request, home_page.LanguageChoice)
    await site.visit(request, lambda visit: visit.paired and play.for_seat(site, visit, [SetLanguage(choice.language)]))
    return as_json(request, {})


async def share(site: Site, request: Request) -> Response:
    await site.posted(request, dict[str, str])

    def link(visit: Visit) -> str:
        if visit.player is None:
            return visit.door
        if visit.paired:
            return links.shared_token(site.app, visit.game.id, visit.browser)
        # Or a forwarded link could be made to last for ever.
        return links.shared_token(site.app, visit.game.id, visit.door, until=visit.link_ends)

    token = await site.visit(request, link)
    origin = site.app.settings.public_url or request.headers["origin"]
    return as_json(request, {"link": f"{origin}/play/{token}"})


async def replay(site: Site, request: Request) -> Response:
    def show(visit: Visit) -> Response:
        served = replay_page.Served(site.path_of(visit.door), csrf_token(visit.browser))
        page = replay_page.replay_page(visit.game.name, site.app.history(visit.game.id), voice_of(request), served)
        policy = f"{replay_page.policy(served=True)}; frame-ancestors 'none'"
        return HTMLResponse(page, headers={"Content-Security-Policy": policy})

    site.long_reads.spend(client_of(request))
    return site.give_cookie(request, await site.visit(request, show))


async def whole_log(site: Site, request: Request) -> Response:
    def show(visit: Visit) -> Response:
        log = news.log_after(site.app.history(visit.game.id), 0, visit.player)
        return site.html(request, "whole_log.html", visit=visit, log=log, here=site.path_of(visit.door))

    site.long_reads.spend(client_of(request))
    return await site.visit(request, show)
