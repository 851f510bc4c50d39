"""The bare address: sign in by a mailed code, and see one's games. A game's page shows the same list."""

from asyncio import to_thread
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from engine.errors import Refused
from engine.phrases import Phrase, phrase, plural
from pbem.people.commands import SetLanguage
from pbem.people.identity import Person
from pbem.people.questions import AnswerInvitation
from pbem.store import persons
from pbem.web import code_status, language, pairing, play, script_words
from pbem.web.auth import csrf_token
from pbem.web.game_list import game_list, invitations_to, people_in
from pbem.web.language import voice_of
from pbem.web.limits import client_of
from pbem.web.site import Site, as_json, queried
from pbem.web.templating import render

Address = Annotated[str, Meta(max_length=300)]


class Unpairing(Struct):
    everywhere: bool = False


class LanguageChoice(Struct):
    language: Annotated[str, Meta(max_length=20)]


class _CodeRequest(Struct):
    address: Address
    again: bool = False


class _TypedCode(Struct):
    address: Address
    code: str


class _Answer(Struct):
    invitation: int
    coming: bool


class ListQuery(Struct, omit_defaults=True):
    beside: str | None = None  # the door of the seat whose page shows it
    whole: bool = False


class ShownList(Struct):
    html: str
    title: Phrase
    waiting: Phrase | None
    paired: bool
    csrf: str


def _people(site: Site, request: Request) -> list[Person]:
    return site.app.database.glance(lambda tx: people_in(tx, site.browser(request), site.app.now()))


def shown_list(site: Site, request: Request, query: ListQuery) -> ShownList:
    people = _people(site, request)
    games = game_list(site.app, people, but=query.beside, whole=query.whole)
    html = render("panels/games.html", voice_of(request), games=games, site=site, beside=query.beside) if people else ""
    waiting = plural("{count} game waits for you", "{count} games wait for you", games.wanted) if games.wanted else None
    title = phrase("{title} - Frustration", title=waiting or phrase("Your games"))
    return ShownList(html, title, waiting, bool(people), csrf_token(site.browser(request)))


async def home(site: Site, request: Request) -> Response:
    query = ListQuery(whole="whole" in request.query_params)

    def show() -> Response:
        people, app = _people(site, request), site.app
        spoken = app.database.glance(lambda tx: {persons.language_of(tx, person.id) for person in people})
        language.choose(request, app.settings.language, spoken.pop() if len(spoken) == 1 else None, paired=True)
        games = shown_list(site, request, query)
        page = {"root": site.root, "here": site.root, "list": query, "paired": games.paired, "csrf": games.csrf}
        return site.html(request, "home.html", games=games, page=page | {"words": script_words.ANY_PAGE})

    return site.give_cookie(request, await to_thread(show))


async def games(site: Site, request: Request) -> Response:
    return as_json(request, await to_thread(shown_list, site, request, queried(request, ListQuery)))


async def ask_for_code(site: Site, request: Request) -> Response:
    wanted = await site.posted(request, _CodeRequest)
    site.typed_addresses.spend(client_of(request))
    asker = await to_thread(pairing.asker_at, site.app, site.browser(request), wanted.address)
    status = await to_thread(code_status.ask, site.app, asker, again=wanted.again)
    site.wake()
    return as_json(request, status)


async def pair(site: Site, request: Request) -> Response:
    typed = await site.posted(request, _TypedCode)
    asker = await to_thread(pairing.asker_at, site.app, site.browser(request), typed.address)
    return await to_thread(paired, site, request, asker, typed.code)


def paired(site: Site, request: Request, asker: pairing.Asker, code: str) -> Response:
    browser = pairing.pair(site.app, asker, code)
    response = as_json(request, {"csrf": csrf_token(browser)})
    site.cookie.write(request, response, browser)
    return response


async def unpair(site: Site, request: Request) -> Response:
    wanted = await site.posted(request, Unpairing)
    addresses = [person.address for person in await to_thread(_people, site, request) if person.address]
    return await to_thread(unpaired, site, request, addresses, wanted.everywhere)


def unpaired(site: Site, request: Request, addresses: Sequence[str], everywhere: bool) -> Response:
    if not addresses:
        raise Refused(phrase("This browser is not paired."))
    pairing.unpair(site.app, site.browser(request), addresses if everywhere else ())
    said = phrase("None of your browsers is paired now.") if everywhere else phrase("This browser is not paired.")
    return as_json(request, play.Outcome(said=said))


async def set_language(site: Site, request: Request) -> Response:
    """If several people share the browser, nothing says whose language is meant, and only the page changes."""
    choice = await site.posted(request, LanguageChoice)
    people = await to_thread(_people, site, request)
    if len({person.name.casefold() for person in people}) == 1:
        for person in people:
            await to_thread(play.for_person, site.app, site.browser(request), person, SetLanguage(choice.language))
    return as_json(request, {})


async def answer_invitation(site: Site, request: Request) -> Response:
    answer = await site.posted(request, _Answer)

    def do() -> play.Outcome:
        people, outcome = _people(site, request), None
        for row in site.app.database.glance(lambda tx: invitations_to(tx, people)):
            if row.invitation.id == answer.invitation and row.guest.person:
                decision = AnswerInvitation(answer.invitation, answer.coming)
                outcome = play.for_person(site.app, site.browser(request), row.guest.person, decision)
        if outcome is None:
            raise Refused(phrase("That invitation is no longer open."))
        return outcome

    outcome = await to_thread(do)
    site.changed()
    return as_json(request, outcome)
