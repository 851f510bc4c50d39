"""A join link as the host sees it."""

from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from engine.errors import counted, listed
from pbem.people.joining import Status
from pbem.times import friendly, from_iso

UNCONFIRMED_SHOWN = 10


class Joiner(Struct, frozen=True):
    name: str
    address: str | None
    bot: bool = False


class JoinView(Struct, frozen=True):
    game: str | None
    season: str | None
    status: Status
    code: str
    link: str  # a mailto: link
    web_link: str | None  # if the page is on
    expires: str
    seats: int | None  # None for a season
    joined: list[Joiner]
    unconfirmed: list[Joiner]  # strangers who were asked, and have not said yes
    waiting: int  # strangers who have yet to be asked, because of the limits
    held: list[Joiner]  # strangers who were not asked, having left a mail about another link unanswered
    mail_problem: str | None = None

    @property
    def name(self) -> str:
        return self.game or self.season or ""


def summary(view: JoinView) -> str:
    taken = f"{len(view.joined)} of {view.seats} seats taken" if view.seats else counted(len(view.joined), "member")
    names = f" ({listed((each.name for each in view.joined), 'and', 5)})" if view.joined else ""
    state = {
        "open": f"open until {friendly(from_iso(view.expires))}",
        "expired": "its link has expired",
        "begun": "it has begun",
        "closed": "its link is closed",
    }
    return f"{view.name}: {taken}{names}; {state[view.status]}"


def link_lines(view: JoinView) -> list[str]:
    address = unquote(urlsplit(view.link).path)
    web = ["Where that cannot be tapped, this page leads to it:", f"  {view.web_link}"] if view.web_link else []
    by_hand = f"Or they can mail {address} with the subject: join {view.code}"
    return ["Give this link to those who may join:", f"  {view.link}", *web, by_hand]


def _latest(strangers: list[Joiner]) -> Iterator[str]:
    yield from (f"  {each.name}  {each.address}" for each in strangers[-UNCONFIRMED_SHOWN:])
    if earlier := strangers[:-UNCONFIRMED_SHOWN]:
        yield f"  and {len(earlier)} more: add --json"


def join_lines(view: JoinView) -> Iterator[str]:
    yield summary(view)
    yield from (f"  {each.name}  {'(a bot)' if each.bot else each.address or '(no mail)'}" for each in view.joined)
    if view.status != "open":
        return
    if view.unconfirmed:
        yield "Asked to confirm, and have not said yes:"
        yield from _latest(view.unconfirmed)
    if view.held:
        yield "Not mailed, since they have not answered a mail about another link:"
        yield from _latest(view.held)
        yield f"If it was really them: pbem {'season' if view.season else 'joins'} add {view.name} NAME=ADDRESS"
    if view.waiting:
        yield f"Because so many have not answered, {view.waiting} more are waiting to be asked."
    yield from ("", *link_lines(view))
