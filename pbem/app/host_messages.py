"""`host: TEXT`: a player's words to the host alone. They are mailed to `host_address`, or kept for `pbem status`."""

import textwrap

from msgspec.structs import replace

from engine.errors import Refused, counted
from engine.phrases import phrase
from pbem.addresses import untagged
from pbem.app import notices
from pbem.app.notices import Notice
from pbem.app.runtime import App
from pbem.app.sender import Sender
from pbem.people.commands import TellHost
from pbem.people.guests import name_from
from pbem.render.dashboard import Need
from pbem.store import host_messages, mailboxes
from pbem.store.database import Transaction
from pbem.text import one_line
from pbem.times import DAY

LONGEST = 2000  # characters
MOST_FROM_ONE_IN_A_DAY, MOST_IN_A_DAY = 5, 100


def tell_host(app: App, tx: Transaction, sender: Sender, command: TellHost) -> Notice:
    text, now, host = one_line(command.text), app.now(), app.settings.host_address
    if not text:
        raise Refused(phrase("Put your words after it, on the same line, as in `host: I need a day longer`."))
    if len(text) > LONGEST:
        raise Refused(phrase("A message to the host is at most {limit} characters, so it was not sent.", limit=LONGEST))
    today = host_messages.writers_since(tx, now - DAY)
    if today.count(untagged(sender.address)) >= MOST_FROM_ONE_IN_A_DAY or len(today) >= MOST_IN_A_DAY:
        raise Refused(phrase("The host has had enough messages for one day, so this one was not sent. Try tomorrow."))
    name, game = " or ".join(person.name for person in sender.meant) or name_from(sender.address), sender.game_name
    mailed = host is not None and not mailboxes.find(tx, host).stopped
    host_messages.add(tx, now, name, sender.address, game, None if mailed else text)
    if host and mailed:
        notes = [notices.quotation(text), f"Only you have this. A reply goes straight to {sender.address}."]
        notice = replace(notices.host_note(f"A message from {name}", notes, game), reply_to=sender.address)
        notices.queue(tx, notice, host, now)
        said = phrase("Your words have gone to the host alone, who can answer you by mail.")
    else:
        said = phrase("Your words are kept for the host alone, who will see them when next looking in.")
    return Notice("answer", heading=phrase("Your message to the host"), notes=[said], about=game, apart=True)


def status_lines(_app: App, tx: Transaction) -> list[str]:
    """For pbem status."""
    return [f"{each.name} <{each.address}>: {_beginning(each.text)}" for each in host_messages.kept(tx)]


def needs(tx: Transaction) -> list[Need]:
    count = len(host_messages.kept(tx))
    fix = "Run pbem messages --clear. To get them by mail, set host_address."
    return [Need("messages", f"You have {counted(count, 'message')} from players.", fix)] if count else []


def _beginning(text: str) -> str:
    first, *rest = textwrap.wrap(text, 200)
    return f"{first} ..." if rest else first
