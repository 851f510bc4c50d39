"""What endpoints share: the service, the limits, and the ways to read a request and to answer it."""

from asyncio import to_thread
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote, urlsplit

import msgspec
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from engine.phrases import Phrase, phrase
from pbem.app import links
from pbem.app.runtime import App
from pbem.web import assets, language
from pbem.web.auth import Cookie
from pbem.web.language import voice_of
from pbem.web.limits import Rate, TurnedAway, body_of, client_of
from pbem.web.templating import render
from pbem.web.visits import Visit, visit_of
from pbem.web.waiters import Waiters

T = TypeVar("T")

_UNREADABLE = phrase("That request cannot be read. Reload the page.")


class Site:
    """`wake` says that mail is queued. In the `demo`, a link is enough to play."""

    def __init__(self, app: App, wake: Callable[[], None], connections: int, demo: bool = False) -> None:
        self.app, self.wake, self.connections, self.demo = app, wake, connections, demo
        self.waiters = Waiters(app, connections)
        self.cookie = Cookie(app.settings.public_url)
        self.root = urlsplit(app.settings.public_url or "").path
        # For each client. They are roomy, since a household is one client, as is all behind a proxy elsewhere.
        self.requests = Rate(burst=2000, per_second=100)
        self.changes = Rate(burst=200, per_second=5)
        self.typed_addresses = Rate(burst=60, per_second=0.1)
        self.wrong_links = Rate(burst=30, per_second=0.5)
        self.long_reads = Rate(burst=20, per_second=0.5)

    def changed(self) -> None:
        """There may be news for pages, or mail to send."""
        self.waiters.look_now()
        self.wake()

    def browser(self, request: Request) -> str:
        """Its secret, which is new if it brought no cookie."""
        if "browser" not in request.scope["state"]:
            request.state.browser = self.cookie.read(request) or links.new_token()
        secret: str = request.state.browser
        return secret

    def give_cookie(self, request: Request, response: Response) -> Response:
        """For a page whose script will post."""
        if not self.cookie.read(request):
            self.cookie.write(request, response, self.browser(request))
        return response

    async def visit(self, request: Request, work: Callable[[Visit], T]) -> T:
        """For an address under /play/{door}. It runs `work` on another thread, since it reads the database."""

        def enter() -> T:
            visit = visit_of(self.app, request.path_params["door"], self.browser(request))
            language.choose(request, self.app.settings.language, visit.language, visit.zone, visit.paired)
            return work(visit)

        try:
            return await to_thread(enter)
        except TurnedAway:
            self.wrong_links.spend(client_of(request))
            raise

    def path_of(self, door: str) -> str:
        return f"{self.root}/play/{quote(door)}"

    async def posted(self, request: Request, form: type[T]) -> T:
        """The body of a request for a change, which must come from our own page."""
        self.cookie.require_own_page(request)
        self.changes.spend(client_of(request))
        try:
            return msgspec.json.decode(await body_of(request), type=form)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise TurnedAway(400, _UNREADABLE) from None

    def html(self, request: Request, name: str, status: int = 200, /, **values: object) -> Response:
        static = f"{self.root}/static/{assets.version()}"
        return HTMLResponse(render(name, voice_of(request), root=self.root, static=static, **values), status)

    def plain(self, request: Request, heading: Phrase, text: Phrase, status: int = 200) -> Response:
        return self.html(request, "plain.html", status, heading=heading, text=text, lost=status == 404)


def queried(request: Request, form: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), form, strict=False)
    except msgspec.ValidationError:
        raise TurnedAway(400, _UNREADABLE) from None


def as_json(request: Request, value: object, status: int = 200) -> Response:
    """Each phrase in it is worded for the reader."""
    return Response(msgspec.json.encode(value, enc_hook=voice_of(request)), status, media_type="application/json")
