"""Mail with no valid key. The mailbox may be the host's own, so only a mail that is wholly one of a few words counts.

From can be forged, so these only ever write to the address on file, or stop its mail.
"""

from functools import partial

from msgspec.structs import replace

from engine.decide import require_turn
from engine.errors import Refused
from engine.phrases import phrase
from pbem.app import notices, tapped
from pbem.app.guard import Guard
from pbem.app.handle import handle
from pbem.app.notices import Choice, Notice, yes_or_no
from pbem.app.runtime import App
from pbem.app.sender import Outcome, Sender
from pbem.errors import NotFound
from pbem.language.reply import whole_command
from pbem.language.strict import LONGEST_COMMAND, read_line
from pbem.mail.inbound import answers, proof
from pbem.mail.inbound.handled import NO_KEY, Handled, handled_as, message_key
from pbem.mail.inbound.joins import handle_join
from pbem.mail.parse import machines
from pbem.mail.parse.incoming import Incoming
from pbem.people import commands as p
from pbem.people.questions import Question
from pbem.store import mailboxes, persons, seats, senders
from pbem.store.database import Transaction
from pbem.store.mailboxes import Mailbox
from pbem.table import requests as c
from pbem.table.history import History
from pbem.table.submission import whole_turn

_BOARDS = (c.Lookup("board"), c.Lookup("help"))
_PLEASE_CONFIRM = phrase("Anybody can put your address on a mail, so please confirm it by answering this one.")


def handle_keyless(app: App, mail: Incoming, author: str) -> Handled:
    if joining := handle_join(app, mail, author):
        return joining
    if sign := machines.relayed(mail.message):
        return Handled("ignored", f"a machine's mail ({sign})")
    if (known := app.database.glance(partial(_known_as, mail, author))) is None:
        return Handled("ignored", NO_KEY)
    sender, mailbox = known
    if mail.arrived_at and mailbox.known_at and mail.arrived_at < mailbox.known_at:
        return Handled("ignored", "it came before its sender had anything to do with us")
    commands = [whole_command(mail.reply.lines), whole_command([mail.subject])]
    if mailbox.stopped:
        return proof.ask_to_start(app, sender) if p.Start() in commands else Handled("ignored", NO_KEY)
    if tap := tapped.game_and_card(mail.subject):
        return _ask_about_tap(app, mail, sender, *tap)
    for command in commands:
        if isinstance(command, p.TellHost) and command.text and sender.people:
            return handled_as(handle(app, sender, [], finish=partial(_ask_about_words, app, sender, command)), sender)
        if command == p.Stop() or (sender.people and isinstance(command, p.Games | p.Standings | p.Season)):
            return handled_as(handle(app, sender, [command], finish=partial(answers.queue_apart, app, sender)), sender)
        if command in _BOARDS and app.database.glance(sender.seats):
            return handled_as(handle(app, sender, [], finish=partial(_send_boards, app, sender)), sender)
    return Handled("ignored", NO_KEY)


def _known_as(mail: Incoming, author: str, tx: Transaction) -> tuple[Sender, Mailbox] | None:
    """The author's own mailbox, or else the one that has accepted it."""
    own = mailboxes.known_as(tx, author)
    if len(owners := [own] if own else senders.speaks_for(tx, author)) != 1:
        return None
    people = persons.at_mailbox(tx, owners[0])
    addresses = [person.address for person in people if person.address] or owners
    sender = Sender(
        via="mail",
        address=next((spelt for spelt in addresses if spelt.lower() == author), addresses[0]),
        people=tuple(people),
        dedupe_key=message_key(mail, author),
    )
    return sender, mailboxes.find(tx, sender.address)


def _send_boards(app: App, sender: Sender, tx: Transaction, outcome: Outcome) -> None:
    notice = Notice(
        "answer", notes=[phrase("Here is where this game stands. Reply to this mail to play.")], topics=["board"]
    )
    held = [seat for seat in sender.seats(tx) if seat.address]
    queued = [notices.queue(tx, notice, seat.address or "", app.now(), seat.game.id, seat.player) for seat in held]
    outcome.status = "answered" if any(queued) else "ignored"


def _ask_about_words(app: App, sender: Sender, words: p.TellHost, tx: Transaction, outcome: Outcome) -> None:
    notice = Notice(
        "sender",
        heading=phrase("Shall I send this to the host?"),
        notes=[notices.quotation(words.text), _PLEASE_CONFIRM],
        choices=yes_or_no(phrase("Yes: `yes`"), phrase("No, ignore it: `no`")),
        question=Question((str(words),), proof=True),
        person=sender.person,
    )
    outcome.status = "asked" if notices.queue(tx, notice, sender.address, app.now()) else "ignored"


def _ask_about_tap(app: App, mail: Incoming, sender: Sender, name: str, card: int) -> Handled:
    try:
        game = app.find(name)
    except NotFound:
        return Handled("ignored", NO_KEY)
    contacts, history = app.database.glance(partial(seats.contacts, game=game.id)), app.history(game.id)
    people = [person.id for person in sender.people]
    if not (theirs := [contact for contact in contacts.values() if contact.person in people]):
        return Handled("ignored", NO_KEY)
    contact = next((contact for contact in theirs if contact.player == history.awaited()), theirs[0])
    words = next((line for line in mail.reply.lines if line.strip()), "")[:LONGEST_COMMAND]
    notice = _tap_question(history, contact.player, card, words)

    def ask(tx: Transaction, outcome: Outcome) -> None:
        queued = notices.queue(tx, notice, contact.address, app.now(), game.id, contact.player)
        outcome.status = "ignored" if not queued else "asked" if notice.question else "refused"
        outcome.refusals = [Refused(note) for note in notice.notes]

    sender = replace(sender, game=game, player=contact.player)
    return handled_as(handle(app, sender, [], finish=ask), sender)


def _tap_question(history: History, player: str, card: int, words: str) -> Notice:
    try:
        Guard(card=card, seen_in="page").require_card(history, player)
        require_turn(history.position, player)
        if not isinstance(turn := read_line(words, history.players), c.Choice):
            raise Refused(phrase("That is not a turn."))
        whole = str(whole_turn(history.position, turn, list))
    except Refused as refusal:
        return Notice("error", heading=phrase("Nothing was played."), notes=[refusal.phrase])
    return Notice(
        "question",
        heading=phrase("Play the turn that you tapped?"),
        notes=[_PLEASE_CONFIRM],
        choices=[Choice(phrase("Yes, play it: `{turn}`", turn=whole), None, whole)],
        question=Question((whole,)),
        offer=card,
    )
