"""What a game's mail is for, and so how it is headed. Its subject starts with its first line."""

from engine import events as g
from engine.errors import listed
from pbem.log import table_events as t
from pbem.log.lineage import offer_seq
from pbem.mail.outbound import topics
from pbem.mail.outbound.letter import LetterContext
from pbem.mail.outbound.queue import invited, just_finished, left_to_a_bot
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
    seats = [reader.player for reader in context.readers]
    commands = [entry for entry in context.announced if entry.via]
    return bool(commands) and all(
        entry.by in seats
        and entry.by_person
        and (entry.via == "mail" or not by_mail)
        and not isinstance(entry.event, g.TurnPlayed)
        for entry in commands
    )


def first_line(context: LetterContext, calls: bool, ending: bool) -> str:
    history, player, notice = context.history, context.player, context.notice
    readers = listed((reader.player for reader in context.readers), "and")
    if calls:
        return f"Your turn, {player}."
    if not ending:
        if notice.heading or notice.kind == "error":
            return notice.heading or "Nothing was played."
        if notice.preview:
            return "Here is your preview."
        if asked := [topics.HEADINGS[topic] for topic in notice.topics if topic in topics.HEADINGS]:
            return asked[0]
        if invited(context.announced, player) and not history.position.over:
            return f"Welcome to the table, {readers}!"
        if context.voter:
            return f"Your vote is needed, {context.voter}."
        if any(entry.event == t.DeadlineMissed(player) for entry in context.announced):
            return f"A bot played for you, {player}."
        if only_own_orders(context):
            return f"That is done, {player}."
        if gone := [seat for entry in context.announced if (seat := left_to_a_bot(entry.event))]:
            return f"A bot now plays for {listed(dict.fromkeys(gone), 'and')}."
        if notice.kind == "talk":
            talkers = (entry.event.player for entry in context.announced if isinstance(entry.event, t.Said))
            return f"A word from {listed(dict.fromkeys(name for name in talkers if name != player), 'and')}."
    game = history.position
    if game.winner:
        won = any(reader.player == game.winner for reader in context.readers)
        return f"You won, {game.winner}!" if won else f"Game over: {game.winner} won."
    if game.called_off or halted(history):
        return "Game over: the host called it off." if game.called_off else "Play has stopped."
    return f"Nothing to do, {readers}: it is {game.player}'s turn."
