"""Ask for a code, and say truly what has become of its mail."""

from msgspec import Struct

from engine.phrases import Phrase, phrase, sentences
from pbem.app.runtime import App
from pbem.store import page_access
from pbem.store.database import Transaction
from pbem.web import pairing
from pbem.web.pairing import Asker


class CodeStatus(Struct, frozen=True, kw_only=True):
    problem: Phrase | None = None  # why no code was mailed
    mail: Phrase | None = None  # or else what has become of it
    trouble: bool = False


_ON_ITS_WAY = CodeStatus(mail=phrase("A code is being sent to your mailbox."))
_SENT = CodeStatus(mail=phrase("We have mailed you a code: it is in the subject."))
_HELD_UP = CodeStatus(
    mail=phrase("Your code has not gone out: the mail server is not taking it just now. We will keep trying."),
    trouble=True,
)
_UNDELIVERED = CodeStatus(mail=phrase("Your code could not be delivered. Please tell the host."), trouble=True)
_RUN_OUT = CodeStatus(mail=phrase("That code has run out. Ask for a new one."), trouble=True)


def ask(app: App, asker: Asker, *, again: bool) -> CodeStatus:
    if asker.door and status(app, asker) == _HELD_UP:  # another would only use up the allowance
        return _HELD_UP
    try:
        pairing.mail_code(app, asker, again=again)
    except pairing.TooManyCodes as refusal:
        return CodeStatus(problem=refusal.phrase, trouble=True)
    return status(app, asker) if asker.door else _for_any_address(app)


def status(app: App, asker: Asker) -> CodeStatus:
    """For somebody who holds the seat's link."""

    def read(tx: Transaction) -> CodeStatus:
        if not (codes := pairing.live_codes(tx, asker, app.now())):
            return _RUN_OUT
        match page_access.mail_of(tx, codes[-1]):
            case "sent", _:
                return _SENT
            case "queued", attempts:
                return _HELD_UP if attempts else _ON_ITS_WAY
        return _UNDELIVERED

    return app.database.glance(read)


def _for_any_address(app: App) -> CodeStatus:
    """Nothing in it depends on the address, so that nobody learns who plays here."""
    if_known = phrase(
        "If that address plays here, a code will be sent to it, in the subject of a mail. "
        "If none comes, check the spelling and your spam folder, or ask the host whether mail is going out."
    )
    if app.database.glance(page_access.other_mail_is_held_up):
        held_up = phrase("The mail server is not taking our mail just now, so a code may be late.")
        return CodeStatus(mail=sentences(held_up, if_known), trouble=True)
    return CodeStatus(mail=if_known)
