"""Queue the answers to a reply: what went wrong, what was asked for, or a question about what it meant."""

from msgspec.structs import replace

from engine.choices import destinations
from engine.commands import Move
from engine.errors import Illegal, Refused, Unreadable
from engine.phrases import phrase, verbatim
from pbem.app import my_games, notices
from pbem.app.handle import REST_DROPPED
from pbem.app.notices import Choice, Notice
from pbem.app.runtime import App
from pbem.app.sender import Outcome, Sender
from pbem.errors import NotFound
from pbem.i18n.languages import offer_of, own_name
from pbem.language.reading import Context, Reading
from pbem.log.lineage import offer_seq
from pbem.mail.inbound import doubts
from pbem.mail.inbound.identify import Identity
from pbem.people.commands import SetLanguage
from pbem.render.answers import preview
from pbem.store import habits
from pbem.store.database import Transaction
from pbem.table import requests as c

WHAT_WORKS = phrase(
    "In reply to any mail from here, you can send `games`, `standings`, `rematch`, `new with bob and a bot`, "
    "`away 5 days`, `back`, `nudge`, `timezone Europe/Oslo`, `address NEW@example.org` or `stop`."
)


def queue_all(app: App, tx: Transaction, who: Identity, context: Context, reading: Reading, outcome: Outcome) -> None:
    """Where there is a game, they follow its own mails, so that the newest of those always shows the card."""
    sender, now = who.sender, app.now()
    notice = Notice("answer")
    _answer_questions(who, context, outcome, notice)
    outcome.refusals[:0] = reading.mistakes
    if (doubt := reading.doubt) and doubt.why == "illegal" and doubt.reason:
        had_more = any(len(commands) > 1 for commands in doubt.readings)
        outcome.refusals += [Illegal(doubt.reason), *([Refused(REST_DROPPED)] if had_more else [])]
    question = doubts.question_about(who, context, reading)
    if question:
        notice = replace(question, topics=notice.topics or question.topics)
    notice.about = who.key.question.about if who.key.question else None
    if outcome.refusals:
        _point_out(notice, outcome, context, reading)
    if context.their_turn and who.history:
        notice.half_move = notice.half_move or _move_named(context, reading) or who.key.half_move
        notice.offer = offer_seq(who.history) if notice.half_move or notice.preview else notice.offer
    if outcome.status == "answered":
        if notice.kind == "question":
            outcome.status = "asked"
        elif outcome.refusals:
            outcome.status = "refused"
        elif not (question or outcome.questions or outcome.done or reading.commands):
            outcome.status = "ignored"

    def send(answer: Notice, in_game: bool) -> None:
        if in_game and sender.game:
            played = outcome.status == "played"  # the game itself bounds these
            notices.queue(tx, answer, sender.address, now, sender.game.id, outcome.player, always=played)
        else:
            _queue_apart(tx, sender, replace(answer, language=answer.language or who.language), now)

    joins_the_game = sender.playing and not _a_housemate_is_wanted(who, outcome, now)
    for answer in [*_language_offer(tx, who, reading), *outcome.answers]:
        send(answer, in_game=joins_the_game and not answer.apart)
    if sender.game is None and notice.kind != "answer" and not notice.question:
        _point_to_games(app, tx, sender, replace(notice, language=who.language), reading)
    elif notice.kind != "answer" or notice.topics or notice.preview:
        send(notice, in_game=who.key.game is not None or not notice.apart)


def _a_housemate_is_wanted(who: Identity, outcome: Outcome, now: int) -> bool:
    """The game's next mail is then theirs: in their language, and with their key."""
    history = outcome.change.history if outcome.change else who.history
    wanted = history.wanted(now) if history else []
    return any(name in who.household and name != who.sender.player for name in wanted)


def queue_apart(app: App, sender: Sender, tx: Transaction, outcome: Outcome) -> None:
    """For a mail that has no key."""
    for answer in outcome.answers:
        _queue_apart(tx, sender, answer, app.now())


def _queue_apart(tx: Transaction, sender: Sender, answer: Notice, now: int) -> bool:
    person = sender.person if len(sender.meant) == 1 else None
    apart = replace(answer, apart=True, reply=True, person=person, last_game=answer.last_game or sender.about)
    return notices.queue(tx, apart, sender.address, now)


def _answer_questions(who: Identity, context: Context, outcome: Outcome, notice: Notice) -> None:
    """They are answered when the mail is written."""
    for question in outcome.questions:
        if isinstance(question, c.Lookup):
            notice.topics.append(question.topic)
        elif who.history:
            try:
                notice.preview = preview(who.history, question, context.options).turn
                notice.offer = offer_seq(who.history)
            except (Refused, NotFound) as refusal:
                outcome.refusals.append(refusal)


def _point_out(notice: Notice, outcome: Outcome, context: Context, reading: Reading) -> None:
    notice.notes = list(dict.fromkeys([*(refusal.phrase for refusal in outcome.refusals), *notice.notes]))
    if notice.kind == "question":
        return
    notice.kind = "error"
    if any(isinstance(mistake, Unreadable) for mistake in reading.mistakes):
        notice.notes.append(doubts.TO_THE_HOST)
    if outcome.status in ("played", "done"):
        notice.heading = phrase("Part of that was not done.")
    elif context.game and doubts.is_about_a_turn(reading.commands):
        notice.heading = phrase("Nothing was played.")
        if context.their_turn and (square := _move_named(context, reading) or context.half_move):
            notice.notes += doubts.half_move_reminder(context.game, square)
    else:
        notice.heading = phrase("That was not done.")


def _move_named(context: Context, reading: Reading) -> str | None:
    """So that a second half alone can complete a move that was refused or previewed."""
    near = reading.doubt.readings if reading.doubt and reading.doubt.why == "illegal" else ()
    commands = near[0] if len(near) == 1 else reading.commands
    turns = (command.turn if isinstance(command, c.Preview) else command for command in commands)
    squares = [turn.to for turn in turns if isinstance(turn, Move)]
    return squares[0] if context.game and len(squares) == 1 and squares[0] in destinations(context.game) else None


def _language_offer(tx: Transaction, who: Identity, reading: Reading) -> list[Notice]:
    language, person = reading.language, who.sender.person
    chooses = any(isinstance(command, SetLanguage) for command in reading.commands)
    if language is None or person is None or chooses or language in (who.language, *who.habits.offered):
        return []
    known = habits.of(tx, person)
    habits.keep(tx, person, replace(known, offered=(*known.offered, language)))
    words = str(SetLanguage(language))
    button = Choice(verbatim(f"{own_name(language)}: `{words}`"), None, words)
    shared = len(who.sender.sharers) > 1  # joined to a housemate's mail, its button would change their language
    return [Notice("answer", heading=offer_of(language), choices=[button], apart=shared)]


def _point_to_games(app: App, tx: Transaction, sender: Sender, notice: Notice, reading: Reading) -> None:
    """For a reply that could be meant for several games, or none. Each turn's mail is sent again."""
    if c.Lookup("help") in reading.commands:
        notice.heading = phrase("Here is what you can write.")
    needs_a_game = any(isinstance(command, c.Choice | c.Lookup | c.Say | c.AskUndo) for command in reading.commands)
    waiting = [seat for seat in sender.seats(tx) if seat.awaited] if needs_a_game or reading.doubt else []
    if needs_a_game or reading.doubt:
        said = [note for note in notice.notes if note is not doubts.TO_THE_HOST]
        notice.notes = [*said, *([my_games.MAILS_FOLLOW] if waiting else []), WHAT_WORKS, doubts.TO_THE_HOST]
    if _queue_apart(tx, sender, notice, app.now()):
        my_games.send_turns_again(tx, waiting, app.now())
