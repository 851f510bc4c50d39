"""Links to the page. A link only shows a game, since links get forwarded and fetched by scanners."""

import hmac
import os
from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct

from pbem.addresses import mailbox_of
from pbem.app.runtime import App
from pbem.errors import BadSettings
from pbem.settings import Settings
from pbem.store import page_access
from pbem.store.database import Transaction
from pbem.store.page_access import Link
from pbem.times import DAY

LINK_SECONDS = 90 * DAY


class MailLinks(Struct, frozen=True):
    page: str | None = None
    unsubscribe: str | None = None  # for one click (RFC 8058), which needs https


def new_token() -> str:
    """128 bits, in characters that no mail program breaks a link at, and too long to be taken for a reply key."""
    return os.urandom(16).hex()


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def for_mails(
    tx: Transaction, settings: Settings, now: int, mails: Sequence[tuple[int | None, str | None, str]]
) -> list[MailLinks]:
    """For each mail's game, player and recipient. With no `public_url` the links are None and nothing is stored."""
    site, new = settings.public_url, list[Link]()
    if site is None:
        return [MailLinks() for _ in mails]

    def issue(game: int | None, player: str | None, address: str) -> str:
        token = new_token()
        new.append(Link(digest(token), game, player, address, now + LINK_SECONDS))
        return token

    issued = [
        MailLinks(
            None if game is None else f"{site}/play/{issue(game, player, recipient)}",
            f"{site}/unsubscribe/{issue(None, None, recipient)}" if site.lower().startswith("https:") else None,
        )
        for game, player, recipient in mails
    ]
    page_access.add_links(tx, new)
    return issued


def link_to(app: App, game: str, player: str | None = None) -> str:
    """A new link for a seat, or with no player, for watchers."""
    site, ref, token = site_of(app.settings), app.find(game), new_token()
    seat = None if player is None else app.history(ref.id).player_called(player)

    def add(tx: Transaction) -> None:
        address = None if seat is None else page_access.seat_address(tx, ref.id, seat)
        page_access.add_links(tx, [Link(digest(token), ref.id, seat, address, app.now() + LINK_SECONDS)])

    app.database.write(add)
    return f"{site}/play/{token}"


def shared_token(app: App, game: int, secret: str, until: int | None = None) -> str:
    """Of a link for watchers. It is made from the sharer's `secret`, so sharing again adds no link."""
    token = hmac.new(secret.encode(), f"share {game}".encode(), "sha256").hexdigest()[:32]
    link = Link(digest(token), game, None, None, until or app.now() + LINK_SECONDS)
    app.database.write(lambda tx: page_access.keep_link(tx, link))
    return token


def site_of(settings: Settings) -> str:
    if settings.public_url:
        return settings.public_url
    if settings.web is None:
        raise BadSettings(
            f"The page is off. Put `web: 127.0.0.1:8080` in {settings.home / 'config.yaml'}, and run pbem serve."
        )
    host, port = settings.web
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def subscriber(app: App, token: str) -> str | None:
    """The address that a link to unsubscribe was mailed to."""
    link = app.database.glance(lambda tx: page_access.find_link(tx, digest(token), app.now()))
    return link.address if link and link.game is None else None


def end_seat(tx: Transaction, game: int, player: str) -> None:
    """End a seat's links and its holder's pairings. Call it while the seat still has the holder's address."""
    page_access.drop_seat_links(tx, game, player)
    if address := page_access.seat_address(tx, game, player):
        page_access.unpair_address(tx, address)


def end_mailbox(tx: Transaction, address: str) -> int:
    """Erase the links, codes and pairings of every spelling of an address. Returns how many there were."""
    return page_access.drop_mailbox(tx, mailbox_of(address))


def prune(tx: Transaction, now: int) -> None:
    page_access.prune(tx, now, codes_before=now - DAY)
