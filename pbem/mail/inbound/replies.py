"""Do what a seat's own reply asks, and see that it is answered."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from engine.choices import destinations
from engine.commands import Move
from engine.errors import Error, Illegal, Refused
from engine.events import TurnPlayed
from pbem.addresses import mailbox_of
from pbem.app.change import Change
from pbem.app.notices import Notice
from pbem.errors import NotFound
from pbem.language.meaning import Meaning, Situation
from pbem.language.prose import own_lines
from pbem.language.strict import read_line
from pbem.language.wishes import bare_request
from pbem.log.lineage import offer_seq
from pbem.log.table_events import Said
from pbem.mail.inbound import answering
from pbem.mail.inbound.arrival import Arrival, Conclusion
from pbem.mail.inbound.handled import Handled
from pbem.mail.inbound.hearing import hear, situation_of
from pbem.mail.parse.incoming import Incoming
from pbem.render import answers
from pbem.store.database import Transaction
from pbem.table import requests as c
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.rules import require_occupied

IS_IT_YOU = answering.IS_IT_YOU


def asks_for_board(mail: Incoming) -> bool:
    """In the body, or as the whole subject."""
    lines = [mail.message.header("Subject"), *own_lines(mail.reply.lines, ())]
    return any(bare_request(line) in ("board", "help") for line in lines)


def turn_in(arrival: Arrival) -> str | None:
    """The one legal turn that the mail would play if it counted, in canonical words."""
    situation = situation_of(arrival, arrival.app.history(arrival.game.id))
    try:
        turns = hear(arrival.mail, situation).message.turns
    except Refused:
        return None
    turn = situation.hand.whole(turns[0]) if turns and situation.their_turn else None
    return str(turn) if turn else None


def act_on_reply(arrival: Arrival) -> Handled:
    history, key, player = arrival.app.history(arrival.game.id), arrival.key, arrival.contact.player
    situation = situation_of(arrival, history)
    notice = Notice("answer", offer=offer_seq(history), half_move=key.half_move if situation.their_turn else None)
    message, accepted = Message(), None

    def conclude(mistakes: list[Error], tx: Transaction, change: Change) -> Conclusion:
        _require_said_once(arrival, change)
        mistakes = [*mistakes, *change.refusals]
        settled: list[str] = [] if accepted is None else [arrival.settle_sender(tx, accepted, change.now)]
        answer = replace(notice, notes=settled + notice.notes)  # a copy, since a conflict runs this again
        if mistakes:
            answering.point_out(answer, mistakes, change, of_a_turn=bool(message.turns) or not message.commands)
        if answer.kind != "answer" and key.sender and not (settled or message):
            answering.ask_about_sender_again(answer, key)
        wanted = answer.kind != "answer" or answer.notes or answer.topics or answer.preview
        return _conclusion(change, mistakes, answer if wanted else None)

    try:
        meaning = hear(arrival.mail, situation)
        message = meaning.message
        message.zone = arrival.contact.timezone or "UTC"
        if key.sender is not None and arrival.own_key:
            accepted = _answer_about_sender(arrival, history, message)
        if accepted is None and not (message or message.mistakes) and not _needs_an_answer(meaning, arrival):
            if arrival.said_more:
                return Handled("ignored")
            return arrival.conclude(Conclusion("ignored", "it needs no answer"))
        player = _speaker(arrival, history, message)
        require_occupied(history.table, player)
        if meaning.doubt:
            answering.ask(notice, meaning.doubt, situation)
        elif meaning.chat:
            answering.offer_to_pass_on(notice, meaning.chat)
        mistakes = [*message.mistakes, *_note_questions(history, situation, message, notice)]
        _remember_the_move(situation, message, notice)
        return arrival.act(player, message, partial(conclude, mistakes))
    except Refused as refusal:
        notice = Notice("answer", offer=offer_seq(history), half_move=notice.half_move)
        mistakes = [*message.mistakes, refusal]
        if len(message) > 1:
            mistakes.append(Refused("The rest of your message was not acted on either."))
        return arrival.act(player, Message(), partial(conclude, mistakes))


def _needs_an_answer(meaning: Meaning, arrival: Arrival) -> bool:
    """Beside a command about the person, which has its own answer, only a doubtful turn does."""
    if arrival.said_more:
        return meaning.doubt is not None and not meaning.doubt.of_a_vote
    return meaning.doubt is not None or bool(meaning.chat)


def _speaker(arrival: Arrival, history: History, message: Message) -> str:
    """Where seats share an address, a turn or a vote is that of whichever of them it is wanted from."""
    orders = [command for command in message.commands if not isinstance(command, c.Say)]
    wanted: list[str | None] = []
    if message.turns and not orders:
        wanted = [history.awaited()]
    elif orders and not message.turns and all(isinstance(command, c.Vote) for command in orders):
        wanted = [*history.table.awaited_voters(arrival.app.now())]
    seated = (contact.player for contact in (arrival.contact, *arrival.sharers))
    return next((player for player in seated if player in wanted), arrival.contact.player)


def _answer_about_sender(arrival: Arrival, history: History, message: Message) -> bool | None:
    """Takes the vote out of a reply to that question, and on a yes puts in the turn that was held."""
    key = arrival.key
    vote = next((command for command in message.commands if isinstance(command, c.Vote)), None)
    if vote is None:
        return True if message and mailbox_of(arrival.sender) == mailbox_of(key.sender or "") else None
    message.commands.remove(vote)
    if vote.agree and key.guess and not message.turns:
        message.add(read_line(key.guess, history.players))
    return vote.agree


def _require_said_once(arrival: Arrival, change: Change) -> None:
    """A second yes to one offer passes nothing on. This runs under the lock, so two at once do no more."""
    said = [
        entry.event for entry in change.entries if isinstance(entry.event, Said) and entry.command == arrival.key.guess
    ]
    if said and any(entry.event == said[0] for entry in change.history.entries[arrival.key.offer or 0 : change.since]):
        raise Illegal("Those words have already been passed on to the table.")


def _remember_the_move(situation: Situation, message: Message, notice: Notice) -> None:
    """So that a second half alone can complete a move that was refused or previewed."""
    named = [*message.turns, *(question.turn for question in message.questions if isinstance(question, c.Preview))]
    if situation.their_turn and len(named) == 1 and isinstance(move := named[0], Move):
        notice.half_move = move.to if move.to in destinations(situation.hand.game) else notice.half_move


def _note_questions(history: History, situation: Situation, message: Message, notice: Notice) -> list[Error]:
    """They are answered when the mail is written. Returns why any cannot be."""
    mistakes: list[Error] = []
    for question in message.questions:
        if isinstance(question, c.Question):
            notice.topics.append(question.topic)
            continue
        try:
            notice.preview = answers.preview(history, question, situation.hand.options).turn
        except (Refused, NotFound) as refusal:
            mistakes.append(refusal)
    return mistakes


def _conclusion(change: Change, mistakes: Sequence[Error], answer: Notice | None) -> Conclusion:
    done = [entry for entry in change.entries if entry.by == change.actor.name and entry.via == "mail"]
    if done:
        played = any(isinstance(entry.event, TurnPlayed) for entry in done)
        # This goes into the service's log, which has no need of what people say.
        commands = ("talk" if isinstance(entry.event, Said) else str(entry.command) for entry in done)
        return Conclusion("played" if played else "done", "; ".join(commands), answer)
    if mistakes:
        return Conclusion("refused", str(mistakes[0]), answer)
    if answer and answer.kind == "question":
        return Conclusion("refused", f"nothing was done, and the answer asks: {answer.heading}", answer)
    return Conclusion("answered", "", answer)
