"""Pair a browser with a mailbox, by a code mailed there: the same proof that a reply gives.

Anybody with a forwarded link, or who knows the address, can have codes mailed. So no one browser or link gets all of a
mailbox's allowance, and the mail that uses any allowance up carries a spare code, which only the owner can use.
Codes asked through links are kept apart from the bare address's, or a link's holder could test guesses at its address.
"""

import hmac
import re
import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import Refused, quoted
from engine.phrases import Phrase, phrase, plural
from pbem.addresses import mailbox_of, plain_address
from pbem.app import links, notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.store import invitations, mailboxes, outbox, page_access, persons
from pbem.store.database import Transaction
from pbem.store.page_access import Code
from pbem.times import DAY, HOUR, MINUTE, in_span, span

DIGITS = 6
TRIES = 5
CODE_SECONDS = 10 * MINUTE
PAIRING_SECONDS = 90 * DAY
# For a mailbox in all, for those asked through one link, and for those asked by one browser.
ALLOWANCES = {HOUR: (5, 4, 3), DAY: (10, 8, 6)}
SPARE_LETTERS, SPARE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 16  # too long to guess, so it needs no count of tries
SPARE_SECONDS = max(ALLOWANCES)
_ANY_BROWSER = ""
_UNKNOWN = "@unknown.invalid"


class Asker(Struct, frozen=True):
    browser: str
    address: str
    person: int | None = None
    door: str | None = None  # None at the bare address
    game: str | None = None


class TooManyCodes(Refused):
    pass


def asker_at(app: App, browser: str, typed: str) -> Asker:
    """An address that we may not mail gets a stand-in, which is never mailed, and is otherwise treated alike."""
    if (address := plain_address(typed.strip())) is None:
        raise Refused(phrase("{words} is not an email address.", words=quoted(typed)))

    def find(tx: Transaction) -> Asker:
        # Not everybody on file: an address may have been mistyped by the host, or invited once and have said no.
        invited = bool(invitations.open_to(tx, address))
        person = next(iter(persons.at_mailbox(tx, address, taking_part=not invited)), None)
        if person and person.address and not mailboxes.stopped_among(tx, [address]):
            return Asker(browser, person.address, person.id)
        return Asker(browser, links.digest(mailbox_of(address)) + _UNKNOWN)

    return app.database.glance(find)


def live_codes(tx: Transaction, asker: Asker, now: int) -> list[Code]:
    """Asking again voids no earlier code, since its mail may only be slow."""
    return _asked_alike(_usable(tx, asker.address, links.digest(asker.browser), now - CODE_SECONDS), asker.door)


def _asked_alike(codes: Sequence[Code], door: str | None) -> list[Code]:
    """Through any link, or else at the bare address."""
    return [code for code in codes if (code.door is None) == (door is None)]


def _usable(tx: Transaction, address: str, browser: str, after: int) -> list[Code]:
    return [code for code in page_access.codes_since(tx, address, after) if code.browser == browser and code.tries_left]


def mail_code(app: App, asker: Asker, *, again: bool) -> None:
    """Unless `again`, a code that is still good is enough."""
    now, digits = app.now(), f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
    door = asker.door and links.digest(asker.door)
    code = Code(_digest(asker.browser, digits), links.digest(asker.browser), asker.address.lower(), now, TRIES, door)

    def asked(tx: Transaction) -> list[Code]:
        recent = page_access.codes_since(tx, asker.address, now - max(ALLOWANCES))
        return [earlier for earlier in recent if earlier.browser != _ANY_BROWSER]

    def needed(tx: Transaction) -> bool:
        if not again and live_codes(tx, asker, now):
            return False
        if wait := _wait(asked(tx), code):
            raise TooManyCodes(
                phrase(
                    "Too many codes have been asked for. Type the spare code of {length} letters, which is in one of "
                    "the latest mails with a code, or try again {in_time}.",
                    length=SPARE_LENGTH,
                    in_time=in_span(wait),
                )
            )
        return True

    def issue(tx: Transaction) -> None:
        page_access.lock_address(tx, asker.address)
        if not needed(tx):
            return
        page_access.add_code(tx, code)
        if not asker.address.endswith(_UNKNOWN):
            spare = _add_spare(tx, code) if _wait(asked(tx), code) else None
            mail = notices.outbox_row(_code_mail(asker, digits, spare, now), asker.address, now)
            outbox.enqueue(tx, [replace(mail, cause=code.cause)])

    if app.database.glance(needed):  # so that a stranger with the link cannot keep taking the write lock
        app.database.write(issue)


def _wait(asked: Sequence[Code], new: Code) -> int:
    """Seconds until every allowance has room for this one."""
    alike = _asked_alike(asked, new.door)
    counted = (asked, [c for c in alike if c.door == new.door], [c for c in alike if c.browser == new.browser])
    free_at = [
        codes[-most].asked_at + period
        for period, limits in ALLOWANCES.items()
        for codes, most in zip(counted, limits, strict=True)
        if len(codes) >= most
    ]
    return max([new.asked_at, *free_at]) - new.asked_at


def _add_spare(tx: Transaction, beside: Code) -> str:
    letters = "".join(secrets.choice(SPARE_LETTERS) for _ in range(SPARE_LENGTH))
    page_access.add_code(tx, replace(beside, digest=_digest(_ANY_BROWSER, letters), browser=_ANY_BROWSER))
    return "-".join(re.findall("....", letters))


def _code_mail(asker: Asker, digits: str, spare: str | None, now: int) -> Notice:
    notes: list[Phrase] = [
        phrase("Type it on the page. It works for {time}, in the browser that asked for it.", time=span(CODE_SECONDS)),
        phrase(
            "If that was not you, there is nothing to do. Nobody can play for you without a code, so give it to nobody."
        ),
    ]
    if spare:
        notes.append(
            phrase(
                "Many codes have been asked for, so the page may refuse you another. "
                "If it does, type this spare code, which works once, for a day, in any browser: {code}",
                code=spare,
            )
        )
    return Notice(
        "note",
        heading=phrase("{code} is your code", code=digits),
        verbatim=digits,
        notes=notes,
        about=asker.game,
        person=asker.person,
        until=now + (SPARE_SECONDS if spare else CODE_SECONDS),
    )


def pair(app: App, asker: Asker, typed: str) -> str:
    """Returns the browser's new secret, so that one planted in it beforehand gains nothing."""
    now, renamed = app.now(), links.new_token()
    digits, letters = "".join(filter(str.isdecimal, typed)), re.sub("[^A-Z]", "", typed.upper())
    spare = len(digits) != DIGITS
    if spare and len(letters) != SPARE_LENGTH:
        raise Refused(phrase("The code has {length} digits. It is in the subject of the mail.", length=DIGITS))
    digest = _digest(_ANY_BROWSER, letters) if spare else _digest(asker.browser, digits)

    def candidates(tx: Transaction) -> list[Code]:
        if not spare:
            return live_codes(tx, asker, now)
        return [code for code in _usable(tx, asker.address, _ANY_BROWSER, now - SPARE_SECONDS) if code.digest == digest]

    def attempt(tx: Transaction) -> int | None:
        """None if it is right, or else the tries left."""
        page_access.lock_address(tx, asker.address)
        codes = candidates(tx)
        right = any(hmac.compare_digest(code.digest, digest) for code in codes)
        for code in codes:
            page_access.set_tries(tx, code, 0 if right else code.tries_left - 1)
        if not right:
            return max((code.tries_left - 1 for code in codes), default=0)
        if spare:  # the owner is here, and may want a code for another browser
            page_access.drop_codes(tx, asker.address)
        old, new = links.digest(asker.browser), links.digest(renamed)
        page_access.pair(tx, old, new, asker.address.lower(), now + PAIRING_SECONDS)
        return None

    if not app.database.glance(candidates):
        raise Refused(
            phrase("That is not the spare code, or it has been used.")
            if spare
            else phrase("No code is waiting in this browser: it is too old, or was tried too often. Ask for a new one.")
        )
    match app.database.write(attempt):
        case None:
            return renamed
        case 0:
            raise Refused(phrase("That is not the code, and it was the last try. Ask for a new one."))
        case left:
            raise Refused(
                plural(
                    "That is not the code. You can try {count} more time.",
                    "That is not the code. You can try {count} more times.",
                    left,
                )
            )


def unpair(app: App, browser: str, everywhere_for: Sequence[str]) -> None:
    """End this browser's pairings, and for these addresses, those of all their other browsers."""

    def end(tx: Transaction) -> None:
        page_access.unpair_browser(tx, links.digest(browser))
        for address in everywhere_for:
            page_access.unpair_address(tx, address)

    app.database.write(end)


def _digest(browser: str, code: str) -> str:
    """Keyed by a secret that the database lacks, since a million plain hashes are quickly tried."""
    return hmac.new(browser.encode(), code.encode(), "sha256").hexdigest()
