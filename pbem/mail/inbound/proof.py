"""What a mail with a key may do, given who seems to have written it. With too little proof, its mailbox is asked."""

from collections.abc import Sequence
from contextlib import suppress

from engine.errors import Refused
from engine.phrases import Phrase, all_of, phrase, verbatim
from pbem.addresses import mailbox_of
from pbem.app import notices
from pbem.app.handle import handle
from pbem.app.notices import Notice, yes_or_no
from pbem.app.questions import as_stored, steps_meant
from pbem.app.runtime import App
from pbem.app.sender import Outcome, Sender
from pbem.language.reading import Context, Reading
from pbem.language.strict import request_in
from pbem.mail.inbound.handled import Handled, handled_as
from pbem.mail.inbound.identify import Identity
from pbem.mail.parse import machines
from pbem.mail.parse.incoming import Incoming
from pbem.people import commands as p
from pbem.people.questions import ApproveMove, Decision, LearnHabits, Question, SettleSender, Step
from pbem.store import mailboxes, senders
from pbem.store.database import Transaction
from pbem.table import requests as c
from pbem.table.submission import whole_turn
from pbem.text import without_backticks
from pbem.times import DAY, HOUR

# These only send the mailbox on file its own things.
HARMLESS = (p.Games, p.Standings, p.Season, c.Lookup)
# No automatic reply is wholly one of these.
_PLAIN = (c.Choice, c.Vote, c.Say, c.AskUndo, c.Preview, p.Answer, p.Stop, p.Start, p.TellHost, p.Rematch)
_DATED = (c.AwayUntil, c.AwayDays)  # "Away until Monday" may be one
_LINES_OF_COMMANDS = 3
_ASKED_TO_START = "asked to start"


def why_ignored(mail: Incoming, who: Identity, reading: Reading, steps: Sequence[Step]) -> str | None:
    sign = machines.relayed(mail.message)
    heard = who.key_is_live or reading.commands in ((p.Stop(),), (p.Start(),))  # whoever has stopped gets no new keys
    if sign and not ((heard and _is_plain(mail, who, reading)) or _answers_a_proof(who, reading)):
        return f"a machine's mail ({sign})"
    if who.gap == "refused sender":
        return "its sender is not this seat's"
    plays = who.gap is None and who.their_turn and bool(steps) and all(isinstance(step, c.Choice) for step in steps)
    if who.stopped and not (plays or p.Start() in steps or may_want_to_start(who, reading, steps)):
        return "that address has stopped its mail"
    if who.gap == "other sender" and _sender_asked_about(who) not in (None, mailbox_of(who.sender.author or "@")):
        return "its sender was not asked"
    return "it needs no answer" if who.gap and reading == Reading() else None


def _is_plain(mail: Incoming, who: Identity, reading: Reading) -> bool:
    """A choice with other words is asked about, but only once, since it may yet be a machine's."""
    if doubt := reading.doubt:
        mistaken = doubt.why in ("illegal", "half a turn") and not doubt.talk
        personal = (doubt.stated and who.their_turn) or doubt.why == "regret"
        return mistaken or (personal and who.key.question is None)
    # An automatic reply may read as `help` or an absence, so other commands must be spelt as we spell them.
    spelt = {request_in(line, ()) for line in mail.reply.lines[:_LINES_OF_COMMANDS]}
    meant = (isinstance(each, _PLAIN) or (each in spelt and not isinstance(each, _DATED)) for each in reading.commands)
    return bool(reading.commands) and all(meant)


def may_want_to_start(who: Identity, reading: Reading, steps: Sequence[Step]) -> bool:
    """With too little proof, or among other words."""
    if reading.doubt:
        return any(p.Start() in commands for commands in reading.doubt.readings)
    return p.Start() in steps and falls_short(who, reading, steps)


def _sender_asked_about(who: Identity) -> str | None:
    steps = who.key.question.yes if who.key.question else ()
    return next((mailbox_of(step.sender) for step in steps if isinstance(step, SettleSender)), None)


def _answers_a_proof(who: Identity, reading: Reading) -> bool:
    """Such a question went to the mailbox on file alone, so its key shows that the writer reads that mailbox."""
    question = who.key.question
    answers = bool(reading.commands) and all(isinstance(each, p.Answer | p.CallMe) for each in reading.commands)
    answers = answers and p.Answer("always") not in reading.commands
    return question is not None and question.proof and answers and who.key_is_live


def falls_short(who: Identity, reading: Reading, steps: Sequence[Step]) -> bool:
    if who.gap is None or p.Stop() in steps or _answers_a_proof(who, reading):
        return False
    if who.gap == "other sender":
        return not (reading.doubt and reading.doubt.why == "no answer" and _sender_asked_about(who))
    return bool(_likely(reading)) or not all(isinstance(step, HARMLESS) for step in steps)


def _likely(reading: Reading) -> tuple[p.AnyCommand, ...]:
    """A doubt's one reading. "That was me" must not resign for somebody who only wondered about it."""
    doubt = reading.doubt
    return doubt.readings[0] if doubt and len(doubt.readings) == 1 and doubt.why != "weighty" else ()


def hold(app: App, who: Identity, context: Context, reading: Reading, steps: Sequence[Step]) -> Handled:
    """Nothing is done, and a yes from the mailbox on file does it."""
    sender, key, author = who.sender, who.key, who.sender.author or ""
    held = _worth_holding(who, steps or steps_meant(_likely(reading), key, context), context)
    yes, no = (SettleSender(author, True), *as_stored(held)), (SettleSender(author, False),)
    notice = Notice(
        "sender",
        heading=phrase("Was that you?"),
        notes=_explanation(who, author, [step for step in held if not isinstance(step, Decision)]),
        choices=yes_or_no(phrase("Yes, that was me: `yes`"), phrase("No, ignore it: `no`")),
        question=Question(yes, no, proof=True, closing=reading.closing),
        seen=(key.offer, key.request),
        person=sender.person,
        last_game=sender.about,
    )

    def ask(tx: Transaction, outcome: Outcome) -> None:
        if who.gap == "other sender":
            if not held and senders.standing(tx, sender.address, author).asked_at > app.now() - HOUR:
                outcome.status = "ignored"  # a second question would only hide the first, which may hold a turn
                return
            senders.record(tx, sender.address, author, "asked", app.now())
        asked = notices.queue(tx, notice, sender.address, app.now(), key.game, sender.player if key.game else None)
        outcome.status, outcome.done = "asked" if asked else "ignored", [who.gap or ""]

    return handled_as(handle(app, sender, [], finish=ask), sender)


def _worth_holding(who: Identity, steps: Sequence[Step], context: Context) -> list[Step]:
    """A turn is spelt out. A change of address is asked about again by itself, and another sender's is never held."""
    held = list[Step]()
    for step in steps:
        if isinstance(step, c.Choice) and context.game and context.their_turn:
            with suppress(Refused):  # the yes will say why
                step = whole_turn(context.game, step, context.options)
        moves_for_another = isinstance(step, p.MoveTo) and who.sender.by_proxy
        if not (moves_for_another or isinstance(step, ApproveMove | SettleSender | LearnHabits)):
            held.append(step)
    return held


def _explanation(who: Identity, author: str, held: Sequence[Step]) -> list[Phrase]:
    if who.gap == "other sender":
        notes = [
            phrase(
                "A reply to one of your mails came from {address}, which is not your seat's address, "
                "so nothing was done.",
                address=author,
            ),
            phrase(
                "If that address is yours, reply `yes`, from either address. "
                "It can then play for you in all your games."
            ),
        ]
    elif who.gap == "failed DMARC":
        notes = [
            phrase(
                "A reply came under your address, but its provider's check says that it may be forged, "
                "so nothing was done."
            ),
            phrase("If you wrote it, reply `yes`. If all your mail fails that check, I will not ask again."),
        ]
    else:
        notes = [
            phrase("A reply came to a mail of yours that is months old, so nothing was done."),
            phrase("If you wrote it, reply `yes`."),
        ]
    if held:
        notes.append(
            phrase(
                "A yes also does this: {commands}.",
                commands=all_of(verbatim(f"`{without_backticks(str(step))}`") for step in held),
            )
        )
    return notes


def ask_to_start(app: App, sender: Sender, closing: tuple[str, ...] = ()) -> Handled:
    """This is the one mail that somebody who has stopped can be sent, and a forger can cause it once a day."""
    notes = [
        phrase("A mail under your address asked me to write to you again."),
        phrase("If that was you, reply `yes`. If it was not, ignore this, and your mail stays stopped."),
    ]
    notice = Notice(
        "farewell",
        heading=phrase("Shall I start your mail again?"),
        notes=notes,
        choices=yes_or_no(phrase("Yes, start it: `yes`"), phrase("No: `no`")),
        question=Question(as_stored([p.Start()]), proof=True, closing=closing),
        person=sender.person,
    )

    def ask(tx: Transaction, outcome: Outcome) -> None:
        now = app.now()
        since = max(now - DAY, (mailboxes.lock(tx, sender.address).stopped_at or 0) - 1)
        lately = mailboxes.mails_because(tx, sender.address, _ASKED_TO_START, since)
        asked = not lately and notices.queue(tx, notice, sender.address, now, cause=_ASKED_TO_START)
        outcome.status = "asked" if asked else "ignored"

    return handled_as(handle(app, sender, [], finish=ask), sender)
