"""Pair a browser with an address, by a code mailed there: the same proof that a reply gives."""

import hmac
import secrets

from engine.errors import Refused, counted
from pbem.app import links, notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.store import page_access
from pbem.store.database import Transaction
from pbem.store.page_access import Code
from pbem.times import DAY, HOUR, MINUTE, span

DIGITS = 6
TRIES = 5
CODE_SECONDS = 10 * MINUTE
PAIRING_SECONDS = 90 * DAY
CODES_FOR_A_MAILBOX = {HOUR: 5, DAY: 10}


class TooManyCodes(Refused):
    pass


def live_codes(tx: Transaction, browser: str, address: str, now: int) -> list[Code]:
    """Asking again voids no earlier code, since its mail may only be slow."""
    asker = links.digest(browser), address.lower()
    recent = page_access.codes_since(tx, address, now - CODE_SECONDS)
    return [code for code in recent if (code.browser, code.address) == asker and code.tries_left]


def mail_code(app: App, browser: str, game: str, player: str, address: str, *, again: bool) -> None:
    """Unless `again`, a code that is still good is enough."""
    now, code = app.now(), f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"

    def needed(tx: Transaction) -> bool:
        if not again and live_codes(tx, browser, address, now):
            return False
        for period, most in CODES_FOR_A_MAILBOX.items():
            if len(asked := page_access.codes_since(tx, address, now - period)) >= most:
                wait = span(asked[-most].asked_at + period - now)
                raise TooManyCodes(f"Too many codes have been asked for. Try again in {wait}, or send this by mail.")
        return True

    def issue(tx: Transaction) -> None:
        page_access.lock_address(tx, address)
        if needed(tx):
            page_access.add_code(tx, Code(_digest(browser, code), links.digest(browser), address.lower(), now, TRIES))
            notices.queue(tx, _code_mail(code, game, player, now), address, now)

    if app.database.glance(needed):  # so that a stranger with the link cannot keep taking the write lock
        app.database.write(issue)


def _code_mail(code: str, game: str, player: str, now: int) -> Notice:
    notes = [
        f"Type it on the game's page to play as {player}. It works for {span(CODE_SECONDS)}, "
        "and only in the browser that asked for it.",
        "If that was not you, somebody has one of your links. They can watch, but without this code they cannot play: "
        "give it to nobody.",
    ]
    return Notice(
        "note", heading=f"{code} is your code", verbatim=code, notes=notes, about=game, until=now + CODE_SECONDS
    )


def pair(app: App, browser: str, address: str, typed: str) -> str:
    """Returns the browser's new secret, so that one planted in it beforehand gains nothing."""
    digits, now, renamed = "".join(filter(str.isdecimal, typed)), app.now(), links.new_token()
    if len(digits) != DIGITS:
        raise Refused(f"The code has {DIGITS} digits. It is in the subject of the mail.")

    def attempt(tx: Transaction) -> int | None:
        """None if it is right, or else the tries left."""
        page_access.lock_address(tx, address)
        codes = live_codes(tx, browser, address, now)
        right = any(hmac.compare_digest(code.digest, _digest(browser, digits)) for code in codes)
        for code in codes:
            page_access.set_tries(tx, code, 0 if right else code.tries_left - 1)
        if not right:
            return max((code.tries_left - 1 for code in codes), default=0)
        page_access.pair(tx, links.digest(browser), links.digest(renamed), address.lower(), now + PAIRING_SECONDS)
        return None

    if not app.database.glance(lambda tx: live_codes(tx, browser, address, now)):
        raise Refused("No code is waiting in this browser: it is too old, or was tried too often. Ask for a new one.")
    match app.database.write(attempt):
        case None:
            return renamed
        case 0:
            raise Refused("That is not the code, and it was the last try. Ask for a new one.")
        case left:
            raise Refused(f"That is not the code. You can try {counted(left, 'more time')}.")


def unpair(app: App, browser: str, everywhere_for: str | None) -> None:
    """End this browser's pairings, and given an address, those of all its other browsers."""

    def end(tx: Transaction) -> None:
        page_access.unpair_browser(tx, links.digest(browser))
        if everywhere_for:
            page_access.unpair_address(tx, everywhere_for)

    app.database.write(end)


def _digest(browser: str, code: str) -> str:
    """Keyed by a secret that the database lacks, since a million plain hashes are quickly tried."""
    return hmac.new(browser.encode(), code.encode(), "sha256").hexdigest()
