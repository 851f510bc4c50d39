"""The parts of a game's mail that come only now and then (warnings, a vote and the ending), and its footer."""

from engine import events as g
from engine.phrases import Phrase, all_of, phrase, sentences
from pbem.app.notices import Choice, Listing
from pbem.log import table_events as t
from pbem.log.entries import Entry
from pbem.log.lineage import offer_seq
from pbem.mail.outbound import purpose, topics
from pbem.mail.outbound.letter import Letter, LetterContext, call_to_vote
from pbem.mail.outbound.queue import entered_by_host, invited, refused_undo
from pbem.render import finale, news, story
from pbem.table.undo import turn_at

RECEIPT_DIGITS = 30  # 120 bits, and with its label, one line on a phone
VOTE = [Choice(phrase("Yes, undo it: `agree`"), None, "agree"), Choice(phrase("No, play on: `refuse`"), None, "refuse")]
# Translators: small print under the button "Play again".
REMATCH = Choice(phrase("Play again: `rematch`"), phrase("asks the same table for a new game"), "rematch")


def footer(context: LetterContext) -> list[Phrase]:
    history = context.history
    lines = [phrase("Reply with `help` for all that you can write, or `stop` for no more mail.")]
    if isinstance(shuffled := history.entries[1].event, g.DeckShuffled):
        if shuffled.chosen_by_host:
            lines.append(phrase("The host chose this game's first shuffle, and may know the order of the cards."))
        if invited(context.announced, context.player):
            seal = shuffled.commitment[:12]
            lines.append(phrase("The deck was shuffled under a secret, sealed as {seal}.", seal=seal))
    return [*lines, phrase("Receipt: {hash}", hash=history.hash[:RECEIPT_DIGITS])]


def add_warnings(letter: Letter, context: LetterContext) -> None:
    """What this player must not miss goes above the board. Of each kind, only the latest."""
    player, latest = context.player, dict[type, Entry]()
    for entry in context.announced:
        if isinstance(entry.event, g.TurnPlayed) and not entered_by_host(entry, player):
            continue
        if getattr(entry.event, "player", player) == player or isinstance(entry.event, t.Nudged | t.UndoVoted):
            latest[type(entry.event)] = entry
    for entry in sorted(latest.values(), key=lambda entry: entry.seq):
        if warning := _warning(context, entry):
            letter.notes += warning
            if not isinstance(entry.event, g.TurnPlayed):
                letter.covered.add(entry.seq)


def _warning(context: LetterContext, entry: Entry) -> list[Phrase]:
    history = context.history
    match entry.event:
        case g.TurnPlayed(play=str(turn)) if entry.seq > history.last_undo:
            entered = phrase("The host entered a turn for you: `{turn}`.", turn=turn)
            return [sentences(entered, "" if history.position.over else phrase("If that is wrong, reply with `undo`."))]
        case t.Undone():
            return [
                news.tell(history, entry, context.you),
                *story.undo_details(history, entry, context.you),
                phrase("Mails from before the undo can no longer play a turn."),
            ]
        case t.UndoVoted() if refused_undo(history, entry) and not history.table.request:
            return [news.tell(history, entry, context.you)]
        case t.UndoLapsed() if purpose.request_lapsed(context, entry):
            return [news.tell(history, entry, context.you)]
        case t.GameRestored():
            lost = phrase(
                "Anything played after that is lost, and mails about it no longer count. "
                "The undrawn cards are shuffled again, and the clock starts again."
            )
            return [sentences(news.tell(history, entry, context.you), lost)]
        case t.Reminded() if entry.seq > offer_seq(history) and context.holds_the_card:
            if history.table.deadline:
                return [phrase("A reminder: the table is waiting for you. Busy? `away 5 days` pauses your clock.")]
            return [phrase("A reminder: the table is waiting for you. Busy? `away 5 days` tells them so.")]
        case t.Nudged(nudger, awaited) if context.player in awaited and entry.seq > offer_seq(history):
            return [phrase("{player} nudged you: the table is waiting.", player=nudger)]
        case t.VotersReminded(players) if context.player in players and history.table.request:
            return [phrase("A reminder: the table is waiting for your vote.")]
        case t.ClockRestarted():
            return [phrase("Your clock had been set by a wrong date, so it has started again.")]
        case t.DeadlineMissed():
            return [news.tell(history, entry, context.player)]
        case t.AutopilotSet(on=True) if history.table.seats[context.player].autopilot:
            if history.position.over:
                return [phrase("Your seat is on autopilot. If an undo reopens the game, reply with `autopilot off`.")]
            return [phrase("Your seat is on autopilot. To play again yourself, reply with `autopilot off`.")]
        case t.QuietSet(on=True):
            return [phrase("You will be mailed only for your turn, a vote and the end.")]
        case t.QuietSet():
            return [phrase("You will be mailed after every turn.")]
    return []


def add_vote(letter: Letter, context: LetterContext) -> None:
    history, player, request = context.history, context.player, context.history.table.request
    if request is None or history.table.seats[player].resigned:
        return
    if context.notice.kind == "question" and context.notice.choices and not context.announced:
        return
    if player in request.agreed and context.voter is None:
        voters = all_of(history.table.awaited_voters(context.now))
        waiting = phrase("The request for an undo is waiting for {players}.", players=voters)
        withdraw = phrase("To withdraw it, reply with `refuse`.") if player == request.player else ""
        letter.notes.append(sentences(waiting, withdraw))
        return
    asks = phrase("{player} asks to go back to turn {turn}.", player=request.player, turn=turn_at(history, request.to))
    if context.voter and letter.first_line != call_to_vote(context.name(context.voter)):
        if context.you:
            # Translators: {request} is a whole sentence.
            asks = phrase("Your vote is needed: {request}", request=asks)
        else:
            asks = sentences(call_to_vote(context.name(context.voter)), asks)
    letter.notes += [asks, *story.undo_details(history, history.entries[request.seq - 1], context.you)]
    if context.holds_the_card and context.voter in (None, context.player):
        letter.notes.append(phrase("Playing your turn ends the request."))
    letter.answers += VOTE
    letter.covered.add(request.seq)


def add_ending(letter: Letter, context: LetterContext) -> None:
    history = context.history
    if not history.position.over:
        return
    letter.notes += context.season
    if told := finale.story(history, context.you):
        letter.above.append(Listing(phrase("The story of the game"), told))
    if context.settings.invite != "nobody" and not letter.answers:
        letter.answers.append(REMATCH)
    if topics.attach_replay(letter, context):
        letter.under_board.append(topics.REPLAY_ATTACHED)
    letter.under_board.append(phrase("Reply with `standings` for the results of all your games."))
    topics.attach_export(letter, context)
    letter.footer[1:1] = finale.how_to_check(history)
