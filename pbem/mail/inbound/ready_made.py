"""A turn tapped on the page, and sent as a mail by somebody who would rather not pair.

No reply key may reach a browser, and anybody can forge a From. So such a mail plays nothing: it is answered, to the
seat's own address, with that turn as a question, and a yes plays it.
"""

import re
from urllib.parse import quote

from engine.decide import require_turn, resolve
from engine.errors import Refused
from engine.notation import read_turn
from engine.words import split
from pbem.addresses import mailbox_of
from pbem.app import notices
from pbem.app.guard import Guard
from pbem.app.notices import Choice, Notice
from pbem.app.runtime import App
from pbem.errors import NotFound
from pbem.mail.inbound.handled import Handled, dedupe_key
from pbem.mail.keys import SUBJECT_PREFIX
from pbem.mail.parse.incoming import Incoming
from pbem.settings import Settings
from pbem.store import inbox, seats
from pbem.store.database import Transaction
from pbem.table.history import History
from pbem.table.message import Message

LONGEST_LINE = 200
_SUBJECT = re.compile(rf"{SUBJECT_PREFIX}: (\S{{1,64}}) \(tapped at ([0-9]{{1,9}})\)")


def mailto(settings: Settings, game: str, card: int, turn: str) -> str:
    subject = f"{SUBJECT_PREFIX}: {game} (tapped at {card})"
    return f"mailto:{quote(settings.address, safe='@')}?subject={quote(subject)}&body={quote(turn)}%0D%0A"


def confirm(app: App, mail: Incoming, sender: str) -> Handled | None:
    """None unless this is such a mail, from somebody seated in that game."""
    if not (match := _SUBJECT.search(" ".join(mail.message.header("Subject").split()))):
        return None
    try:
        game = app.find(match[1])
    except NotFound:
        return None
    contacts, history = app.database.glance(lambda tx: seats.contacts(tx, game.id)), app.history(game.id)
    own = [contact for contact in contacts.values() if mailbox_of(contact.address) == mailbox_of(sender)]
    if not own:
        return None
    contact = next((contact for contact in own if contact.player == history.awaited()), own[0])
    words = next((line for line in mail.reply.lines if line.strip()), "")
    notice = _question(history, contact.player, int(match[2]), words[:LONGEST_LINE])

    def ask(tx: Transaction) -> Handled:
        if inbox.is_handled(tx, mark := dedupe_key(mail.raw)):
            return Handled("duplicate", "this message was handled before", game.name, contact.player)
        if not notices.queue(tx, notice, contact.address, app.now(), game.id, contact.player):
            return Handled("ignored", "its seat has had too many answers", game.name, contact.player)
        inbox.mark_handled(tx, mark, app.now(), outcome := "asked" if notice.guess else "refused")
        return Handled(outcome, "a turn from the page, with no key", game.name, contact.player)

    return app.database.write(ask)


def _question(history: History, player: str, card: int, words: str) -> Notice:
    try:
        turn = read_turn(split(words), history.players)
        Guard(card=card, seen_in="page").admit(history, player, Message(turns=[turn]))
        require_turn(history.position, player)
        whole = str(resolve(history.position, turn)[0])
    except Refused as refusal:
        return Notice("error", heading="Nothing was played.", notes=[str(refusal)])
    return Notice(
        "question",
        heading="Play the turn that you tapped?",
        notes=["Anybody can put your address on a mail, so please confirm it by answering this one."],
        choices=[Choice(f"Yes, play it: `{whole}`", "", whole)],
        guess=whole,
        offer=card,
    )
