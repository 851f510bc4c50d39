"""What a game's mail is for, and so how it is headed. Its subject starts with its first line."""

from engine import events as g
from engine.phrases import Phrase, all_of, phrase
from pbem.log import table_events as t
from pbem.log.entries import Entry
from pbem.log.lineage import offer_seq
from pbem.mail.outbound import topics
from pbem.mail.outbound.letter import LetterContext, call_to_play, call_to_vote
from pbem.mail.outbound.queue import entered_by_host, invited, just_finished, left_to_a_bot, refused_undo
from pbem.render.position import has_won
from pbem.table.flow import halted
from pbem.table.history import History


def tells_the_end(history: History, since: int | None, told: int) -> bool:
    stopped = history.position.over or halted(history)
    return stopped and just_finished(history, history.entries[told if since is None else min(since, told) :])


def brings_the_card(context: LetterContext) -> bool:
    """Whether the reader hears here for the first time that the card in hand is theirs."""
    since = context.notice.since
    if since is None or not context.holds_the_card:
        return False
    heard = min(since, context.contact.told)
    return heard < offer_seq(context.history) or invited(context.announced, context.player)


def calls_again(context: LetterContext) -> bool:
    """A reminder, news or `board` calls the card's holder again. An answer to anything else does not."""
    notice = context.notice
    if not context.holds_the_card or notice.preview or notice.kind in ("error", "question"):
        return False
    if notice.topics or notice.kind == "call":
        return set(notice.topics) <= {"board"}
    returned = (t.CameBack(context.player), t.AutopilotSet(context.player, on=False))
    if any(entry.event in returned for entry in context.announced):
        return True
    return not (notice.heading or only_own_orders(context))


def only_own_orders(context: LetterContext, by_mail: bool = False) -> bool:
    """Whether all that it announces is what its reader asked for, turns aside."""
    commands = [entry for entry in context.announced if entry.via]
    return bool(commands) and all(
        entry.by in context.seats
        and entry.by_person
        and (entry.via == "mail" or not by_mail)
        and not isinstance(entry.event, g.TurnPlayed)
        for entry in commands
    )


def request_lapsed(context: LetterContext, entry: Entry) -> bool:
    """Whether this event ended the reader's own request for an undo, which nobody has made again."""
    if not isinstance(entry.event, t.UndoLapsed) or context.history.table.request:
        return False
    request = context.history.tables[entry.seq - 2].request
    return request is not None and request.player == context.player


def first_line(context: LetterContext, calls: bool, ending: bool) -> Phrase:
    if calls:
        return call_to_play(context.name(context.player))
    if not ending and (line := _as_an_answer(context) or _as_news(context)):
        return line
    game = context.history.position
    if game.winner and game.winner in context.seats:
        if has_won(context.history, game.winner):
            return phrase("You won, {player}!", player=context.name(game.winner))
        return phrase("Game over: a bot won in your seat, {player}.", player=context.name(game.winner))
    if game.winner:
        return phrase("Game over: {player} won.", player=context.name(game.winner))
    if game.called_off:
        return phrase("Game over: the host called it off.")
    if halted(context.history):
        return phrase("Play has stopped.")
    readers = all_of(map(context.name, context.seats))
    return phrase("Nothing to do, {readers}: it is {player}'s turn.", readers=readers, player=context.name(game.player))


def _as_an_answer(context: LetterContext) -> Phrase | None:
    notice = context.notice
    if notice.heading or notice.kind == "error":
        return notice.heading or phrase("Nothing was played.")
    if notice.preview:
        return phrase("Here is your preview.")
    return next((topics.HEADINGS[topic] for topic in notice.topics if topic in topics.HEADINGS), None)


def _as_news(context: LetterContext) -> Phrase | None:
    history, player, announced = context.history, context.player, context.announced
    events = [entry.event for entry in announced]
    if invited(announced, player) and not history.position.over:
        return phrase("Welcome to the table, {readers}!", readers=all_of(map(context.name, context.seats)))
    if context.voter:
        return call_to_vote(context.name(context.voter))
    if t.GameRestored() in events:
        return phrase("The game was restored from a backup.")
    if t.DeadlineMissed(player) in events:
        return phrase("A bot played for you, {player}.", player=context.name(player))
    if only_own_orders(context):
        whose = next(entry.by for entry in announced if entry.via and entry.by)  # it may be a housemate
        return phrase("That is done, {player}.", player=context.name(whose))
    if gone := [seat for event in events if (seat := left_to_a_bot(event))]:
        return phrase("A bot now plays for {players}.", players=all_of(dict.fromkeys(gone)))
    if any(isinstance(event, t.Undone) and event.asked_by is None for event in events):
        return phrase("The host has undone some of the game.")
    if any(refused_undo(history, entry) for entry in announced):
        return phrase("The undo was refused.")
    if any(request_lapsed(context, entry) for entry in announced):
        return phrase("The game goes on without your undo, {player}.", player=context.name(player))
    if history.table.seats[player].quiet and any(entered_by_host(entry, player) for entry in announced):
        return phrase("The host entered your turn, {player}.", player=context.name(player))
    talkers = [event.player for event in events if isinstance(event, t.Said) and event.player != player]
    if talkers and context.notice.kind == "talk":
        return phrase("A word from {players}.", players=all_of(dict.fromkeys(talkers)))
    return None
