"""The link in List-Unsubscribe. Providers post to it with no cookie or Origin (RFC 8058), so its token is the proof."""

from asyncio import to_thread

from starlette.requests import Request
from starlette.responses import Response

from engine.phrases import phrase
from pbem.app import links
from pbem.app.handle import handle
from pbem.app.sender import Sender
from pbem.people.commands import Stop
from pbem.store import persons
from pbem.web import language
from pbem.web.limits import TurnedAway, client_of
from pbem.web.site import Site


async def ask(site: Site, request: Request) -> Response:
    """Scanners open links, so this only shows a button."""
    await _subscriber(site, request)
    return site.html(request, "unsubscribe.html")


async def stop(site: Site, request: Request) -> Response:
    """The body is not read: some programs send none."""
    await to_thread(handle, site.app, await _subscriber(site, request), [Stop()])
    site.changed()
    text = phrase("One mail will confirm it, and then no more will come. To come back, reply to that one with `start`.")
    return site.plain(request, phrase("You are unsubscribed"), text)


async def _subscriber(site: Site, request: Request) -> Sender:
    app = site.app

    def find() -> Sender | None:
        if (address := links.subscriber(app, request.path_params["token"])) is None:
            return None
        people = tuple(app.database.glance(lambda tx: persons.at_mailbox(tx, address)))
        own = app.database.glance(lambda tx: persons.language_of(tx, people[0].id)) if people else None
        language.choose(request, app.settings.language, own)
        return Sender(via="web", address=address, people=people)

    if sender := await to_thread(find):
        return sender
    site.wrong_links.spend(client_of(request))
    raise TurnedAway(
        404, phrase("It has been used already, or is too old. If mail still comes, reply to it with `stop`.")
    )
