"""A mail with a key: read it once, hold it if its proof falls short, and otherwise hand it to `app.handle`."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from engine.errors import Refused, Unreadable, quoted
from engine.events import TurnPlayed
from engine.phrases import phrase
from pbem.app.guard import NONE_SEEN, Guard
from pbem.app.handle import handle, needs_a_game
from pbem.app.questions import agrees, steps_of
from pbem.app.runtime import App
from pbem.app.sender import Outcome
from pbem.errors import Duplicate
from pbem.language.reading import Asked, Context, Reading
from pbem.language.reply import understand, whole_command
from pbem.language.strict import read_number, request_in
from pbem.log.lineage import ancestry
from pbem.mail.inbound import answers, proof
from pbem.mail.inbound.handled import Handled, handled_as
from pbem.mail.inbound.identify import Identity, as_signed
from pbem.mail.parse import machines
from pbem.mail.parse.incoming import Incoming
from pbem.people.commands import Answer, Start, Stop
from pbem.people.questions import AnswerInvitation, Question, Step, TakeSeat
from pbem.store import deliveries, reply_keys, seats
from pbem.store.database import Transaction
from pbem.table import requests as c
from pbem.table.history import History


class KeyVoided(Exception):
    """The seat changed hands while we decided."""


def handle_reply(app: App, mail: Incoming, who: Identity) -> Handled:
    context = _context(app, mail, who)
    try:
        reading = _read(mail, context, who)
        who = as_signed(who, reading)
        steps = steps_of(reading, who.key, context)
    except Refused as refusal:
        reading, steps = Reading(mistakes=(refusal,)), []
    if who.damage and (not steps or any(map(needs_a_game, steps))) and Stop() not in steps:
        raise who.damage  # so that it is set aside until the game is mended
    if who.sender.game and (not steps or any(isinstance(step, c.Request) for step in steps)):
        who = replace(who, sender=replace(who.sender, raw=mail.raw))  # kept for a while, in case of a dispute
    if why := proof.why_ignored(mail, who, reading, steps):
        return Handled("ignored", why)
    if who.stopped and proof.may_want_to_start(who, reading, steps):
        return proof.ask_to_start(app, who.sender, reading.closing)
    if who.gap and Stop() in steps:  # a key is proof enough for that, and for nothing beside it
        reading, steps = Reading((Stop(),)), [Stop()]
    try:
        if proof.falls_short(who, reading, steps):
            return proof.hold(app, who, context, reading, steps)
        return _carry_out(app, mail, who, context, reading, steps)
    except Refused as refusal:  # it asks for too much at once, or answers a second time
        return _carry_out(app, mail, who, context, Reading(mistakes=(refusal,)), [])


def _context(app: App, mail: Incoming, who: Identity) -> Context:
    sender, key, history = who.sender, who.key, who.history
    question = key.question or Question()
    offer = question.offered_seat
    joining = offer.name.partition(" ")[0] if offer else ""  # a stranger signs with that name
    own_name = joining or (sender.people[0].name if sender.people else "")
    context = Context(
        asked=_asked(who),
        relisted=key.question is not None and replace(key.question, closing=()) == Question(),
        absent=True,
        writer=own_name,
        housemates=tuple(name for name in who.household if name != own_name),
        language=who.language,
        chatty=who.habits.chatty and not machines.relayed(mail.message),  # an automatic reply is no table talk
        signature=frozenset(who.habits.signature),
        closing=frozenset(question.closing),
        owes_a_vote=who.owes_a_vote and key.game is not None,
        forgiving=_is_forgiving(question, who.habits.chatty),
        offers_the_host=question.chat,
        needs_a_firm_answer=question.chat,
        announced=key.game is None and key.question is None,
        breaks_as_typed=mail.breaks_as_typed,
    )
    if not (history and sender.game and sender.player):
        return context
    writer = history.position.player if who.their_turn else sender.player
    seat = history.table.seats[writer]
    return replace(
        context,
        game=history.position,
        their_turn=who.their_turn,
        has_played=_has_played(history, writer, who.their_turn),
        options=cache(partial(app.options, sender.game.id, history)),
        half_move=who.half_move,
        absent=seat.away(app.now()) or seat.autopilot or not sender.playing,
        writer=context.writer if writer == sender.player else writer,  # a substitute signs with her own name
        housemates=tuple(name for name in who.household if name != writer),
        voters=tuple(history.table.awaited_voters(app.now())),
    )


def _is_forgiving(question: Question, chatty: bool) -> bool:
    """Some people never write a bare yes. Theirs counts where a wrong one costs little: a seat, or mail again."""
    if _invites(question):
        return question.repeated or chatty
    return question.yes == (str(Start()),) or (chatty and question.turn is not None)


def _invites(question: Question) -> bool:
    return isinstance(next(iter(question.yes), None), AnswerInvitation | TakeSeat)


def _has_played(history: History, writer: str, their_turn: bool) -> bool:
    """Whether they have a turn to regret. Bots answer at once, so the mail with the next card can draw that too."""
    if not their_turn:
        return history.position.turn > history.players.index(writer) + 1
    turns = (entry for entry in ancestry(history, history.seq) if isinstance(entry.event, TurnPlayed))
    last = next((entry for entry in turns if entry.by_person), None)
    return last is not None and last.by == writer and last.seq > history.last_undo


def _asked(who: Identity) -> Asked | None:
    question = who.key.question
    if question is None or not (question.yes or question.no):
        return "vote" if who.asked_to_vote else None
    if question.proof or question.settled:
        return "proof"
    if who.asked_to_vote:  # a request came in while the question waited to be sent, so a yes answers neither
        return None
    return "invitation" if _invites(question) else "confirmation"


def _read(mail: Incoming, context: Context, who: Identity) -> Reading:
    """Raises Refused if the words cannot be got at."""
    reply = mail.reply
    lines = [*reply.lines, "", *reply.afterword]  # above and below the quotation, since either may take the other back
    if whole_command([mail.subject]) == Stop() and not (who.stopped and whole_command(lines) == Start()):
        return Reading((Stop(),))  # a mail program's Unsubscribe button, which may write anything below
    if mail.past_limit:
        raise Unreadable(mail.past_limit)
    if mail.is_reaction:
        return Reading()
    reading = understand(lines, context, reply.around_a_button)
    meant = next(iter(reading.doubt.readings), ()) if reading.doubt else ()
    if who.sender.game is None and meant and all(map(needs_a_game, meant)):
        return Reading(meant)  # a yes could only be refused, so the refusal comes at once
    if any(isinstance(command, c.Choice) for command in reading.commands):
        return reading
    if mail.sealed and not reading.commands:
        raise Unreadable(mail.sealed)
    players = context.game.players if context.game else ()
    if any(request_in(line, players) is not None or read_number(line) for line in reply.doubtful[1:]):
        hidden = phrase(
            "The line {line} looks like the start of a quoted mail, so what is below it was not read. "
            "If that was your own, send it again at the very top.",
            line=quoted(reply.doubtful[0]),
        )
        return Reading(reading.commands, (*reading.mistakes, Unreadable(hidden)))
    return reading


def _carry_out(
    app: App, mail: Incoming, who: Identity, context: Context, reading: Reading, steps: Sequence[Step]
) -> Handled:
    sender, key = who.sender, who.key
    answer = next((command for command in reading.commands if isinstance(command, Answer)), None)
    closes = answer is not None and key.question is not None and key.question.once and agrees(answer, key.question)

    def holds(tx: Transaction) -> None:
        if reply_keys.find(tx, key.key) is None:
            raise KeyVoided
        if closes and not reply_keys.close(tx, key.key):  # a second yes, which came at the same moment
            raise Duplicate(sender.game_name, sender.player)

    def finish(tx: Transaction, outcome: Outcome) -> None:
        if key.game and outcome.player and (steps or reading.doubt or reading.mistakes):
            seats.note_reply(tx, key.game, outcome.player, mail.message_id)
            deliveries.heard_from(tx, key.game, outcome.player, app.now())
        doubts = reading.doubt is not None and reading.doubt.why != "courtesy"
        has_second_thoughts = answer or doubts or reading.mistakes or outcome.refusals
        if who.their_turn and has_second_thoughts and not who.gap and outcome.status != "played":
            reply_keys.withdraw_likely_turn(tx, key)
        answers.queue_all(app, tx, who, context, reading, outcome)

    guard = Guard(card=key.offer or NONE_SEEN, request=key.request or NONE_SEEN, holds=holds)
    return handled_as(handle(app, sender, steps, guard, finish), sender)
