"""Try the mail settings end to end: send ourselves a message, and find it."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from email.message import EmailMessage
from email.utils import formatdate

from engine.phrases import all_of
from pbem.errors import Unavailable
from pbem.mail import keys
from pbem.mail.parse.machines import from_mail_system
from pbem.mail.parse.mime import Part
from pbem.mail.transport.imap import ImapConnection, Withheld
from pbem.mail.transport.servers import PASSING
from pbem.mail.transport.smtp import Rejected, SmtpConnection
from pbem.render.overview import Finding
from pbem.settings import Settings
from pbem.store.reply_keys import new_key

_NO_PLUS = "This provider may not support plus-addressing: set plus_addressing: false. Replies still work without it."


def check(settings: Settings, wait: float) -> Iterator[Finding]:
    yield Finding("settings", True, f"Read {settings.home / 'config.yaml'}. The address is {settings.address}.")
    with ExitStack() as stack:
        imap, smtp, highest = None, None, {}
        if settings.imap:
            try:
                imap = stack.enter_context(closing(ImapConnection(settings.imap)))
                highest = {settings.imap_folder: imap.examine(settings.imap_folder)[1]}
                side = imap.side_folders(settings.imap_folder)
                highest |= {folder: imap.examine(folder)[1] for folder in side.spam}
                for folder in side.archives:  # not watched, since it may keep what we send, which proves nothing
                    imap.examine(folder)
                opened = [*highest, *side.archives]
                yield Finding("imap", True, f"Logged in to {settings.imap!r} and opened {all_of(opened)}.")
            except Unavailable as error:
                imap = None
                yield Finding("imap", False, str(error))
        elif settings.lmtp:
            yield Finding("lmtp", True, "pbem serve takes replies by LMTP. That is not tested here.")
        elif settings.smtp:
            yield Finding(
                "imap", True, "Not set, so replies must be piped to pbem mail receive. That is not tested here."
            )
        if settings.smtp is None:
            yield Finding(
                "smtp", False, f"Not set, so no mail leaves: it is written to {settings.outbox}. Run pbem setup."
            )
            return
        try:
            smtp = stack.enter_context(closing(SmtpConnection(settings.smtp, settings.address)))
            yield Finding("smtp", True, f"{'Logged in' if settings.smtp.user else 'Connected'} to {settings.smtp!r}.")
            yield from _round_trip(settings, smtp, imap, highest, wait)
        except Unavailable as error:
            yield Finding("round trip" if smtp else "smtp", False, str(error))


def _round_trip(
    settings: Settings, smtp: SmtpConnection, imap: ImapConnection | None, highest: dict[str, int], wait: float
) -> Iterator[Finding]:
    probes = {"round trip": settings.address}
    if settings.plus_addressing:
        probes["plus-addressing"] = keys.reply_address(settings, new_key())
    awaited = {}
    for step, address in probes.items():
        token = new_key()
        try:
            smtp.send(address, _probe(settings.address, address, token))
            awaited[step] = token.encode()
        except Rejected as error:
            yield Finding(
                step, False, f"The server refused a message to {keys.redact(address)} ({error}). {_fix(error, step)}"
            )
            break
    if imap is None:
        yield from (Finding(step, True, "The server took a test message. Look for it yourself.") for step in awaited)
        return
    end = time.monotonic() + wait
    while awaited:
        for folder, head in _arrived(imap, highest):
            for step in [step for step, token in awaited.items() if token in head]:
                del awaited[step]
                place = "" if folder == settings.imap_folder else f" in {folder}, which pbem reads too"
                yield Finding(step, True, f"A test message to {keys.redact(probes[step])} arrived{place}.")
        if not awaited or time.monotonic() >= end:
            break
        time.sleep(0.5)
    lost = "Check the address and imap_folder settings and any mail filters, or give a longer --wait."
    for step in awaited:
        fix = lost if "round trip" in awaited else _NO_PLUS
        yield Finding(
            step, False, f"A test message to {keys.redact(probes[step])} did not arrive in {wait:g} seconds. {fix}"
        )


def _fix(error: Rejected, step: str) -> str:
    if error.passing:
        return PASSING
    if error.blame != "recipient":
        return "Check that the smtp setting names a user who may send from this address."
    return "Check the address setting." if step == "round trip" else _NO_PLUS


def _arrived(imap: ImapConnection, highest: dict[str, int]) -> Iterator[tuple[str, bytes]]:
    """The headers of each message that is new since the last call."""
    for folder in highest:
        imap.examine(folder)
        for uid in imap.uids_after(highest[folder]):
            highest[folder] = uid
            with suppress(Withheld):
                # A bounce may quote the token in its own headers, and proves the opposite.
                heads = [head.headers for head in imap.heads([uid]).values()]
                yield from ((folder, head) for head in heads if not from_mail_system(Part(head)))


def _probe(sender: str, recipient: str, token: str) -> bytes:
    message = EmailMessage()
    message["From"], message["To"], message["Date"] = sender, recipient, formatdate(usegmt=True)
    message["Subject"] = f"pbem mail check {token}"
    message["Message-ID"] = f"<check.{token}@{sender.rpartition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content("This message tests pbem's mail settings. You can delete it.")
    return message.as_bytes()
