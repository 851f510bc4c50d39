"""The parts of a game's mail that come only now and then: the welcome, warnings, first lessons and the ending."""

from engine import events as g
from engine.cards import card_named
from engine.errors import listed
from pbem.app.deadlines import MAIL_GRACE
from pbem.app.notices import Choice, Listing
from pbem.log import table_events as t
from pbem.log.entries import Entry
from pbem.log.lineage import in_effect, offer_seq
from pbem.mail.outbound import topics
from pbem.mail.outbound.letter import HOW_TO_STOP, Letter, LetterContext
from pbem.mail.outbound.queue import invited
from pbem.render import finale, news, story
from pbem.table.clock import read_clock
from pbem.times import span

REMATCH = Choice("Play again: `rematch`", "asks the same table for a new game", "rematch")
SHORT_REMARK = 80
LESSONS_UNTIL_TURN = 100  # so that a long game is not searched for each mail
_LESSONS = {
    "obstruct": "A bead is a roadblock. The first token to step on it stops there, and the bead is gone. "
    "Your own beads stop you too.",
    "hinder": "To hinder is to push a rival's token away from the plane, by as many steps as the card says. "
    "You must, if anybody can be pushed.",
    "bump": "A token that is landed on gets bumped one step back.",
}


def deadline(context: LetterContext) -> int | None:
    """Of the turn in hand. A call that went out late started the clock late."""
    clock = read_clock(context.history) if context.history.table.deadline else None
    if clock and context.mailed_at > clock.since + MAIL_GRACE:
        clock = read_clock(context.history, context.mailed_at)
    return clock.deadline if clock else None


def footer(context: LetterContext) -> list[str]:
    history = context.history
    lines = ["Reply with `help` for all that you can write, or `stop` for no more mail."]
    if isinstance(shuffled := history.entries[1].event, g.DeckShuffled):
        if shuffled.chosen_by_host:
            lines.append("The host chose this game's first shuffle, and may know the order of the cards.")
        if invited(context.announced, context.player):
            lines.append(f"The deck was shuffled under a secret, sealed as {shuffled.commitment[:12]}.")
    return [*lines, f"Receipt for event {history.seq}, which proves the history so far: {history.hash}"]


def add_urgent(letter: Letter, context: LetterContext) -> None:
    """What this player must not miss goes above the board. Of each kind, only the latest."""
    if invited(context.announced, context.player):
        _add_welcome(letter, context)
    player, latest = context.player, dict[type, Entry]()
    for entry in context.announced:
        if getattr(entry.event, "player", player) == player or isinstance(entry.event, t.Nudged):
            latest[type(entry.event)] = entry
    for entry in sorted(latest.values(), key=lambda entry: entry.seq):
        if warning := _warning(context, entry):
            letter.notes += warning
            letter.covered.add(entry.seq)


def add_remark(letter: Letter, context: LetterContext) -> None:
    """One short line of talk is worth its room above the board. More stays in order, among the news."""
    untold = context.history.entries[max(context.contact.told, context.history.seq - news.MOST_EVENTS) :]
    match [entry for entry in untold if isinstance(entry.event, t.Said) and entry.event.player != context.player]:
        case [Entry(event=t.Said(text=text)) as only] if len(text) <= SHORT_REMARK and not letter.notes:
            letter.notes.append(news.tell(context.history, only, context.you))
            letter.covered.add(only.seq)


def _warning(context: LetterContext, entry: Entry) -> list[str]:
    history = context.history
    match entry.event:
        case t.Undone():
            details = story.undo_details(history, entry, context.you)
            return [
                news.tell(history, entry, context.you),
                *details,
                "Mails from before the undo can no longer play a turn.",
            ]
        case t.Reminded() if entry.seq > offer_seq(history) and context.holds_the_card:
            busy = "`away 5 days` pauses your clock" if history.table.deadline else "`away 5 days` tells them so"
            return [f"A reminder: the table is waiting for you. Busy? {busy}."]
        case t.Nudged(nudger, awaited) if context.player in awaited and entry.seq > offer_seq(history):
            return [f"{nudger} nudged you: the table is waiting."]
        case t.VotersReminded(players) if context.player in players and history.table.request:
            return ["A reminder: the table is waiting for your vote."]
        case t.ClockRestarted():
            return ["Your clock had been set by a wrong date, so it has started again."]
        case t.DeadlineMissed():
            return ["Your time ran out, so a bot played that one turn for you."]
        case t.AutopilotSet(on=True) if history.table.seats[context.player].autopilot:
            when = "If an undo reopens the game" if history.position.over else "To play again yourself"
            return [f"Your seat is on autopilot. {when}, reply with `autopilot off`."]
        case t.QuietSet(on=True):
            return ["You will be mailed only for your turn, a vote and the end."]
        case t.QuietSet():
            return ["You will be mailed after every turn."]
    return []


def _add_welcome(letter: Letter, context: LetterContext) -> None:
    history, table = context.history, context.history.table
    mine = [reader.player for reader in context.readers]
    bots = [player for player in history.players if table.seats[player].bot]
    others = [player for player in history.players if player not in (*mine, *bots)]
    if bots:
        others.append(f"{bots[0]} (a bot)" if len(bots) == 1 else f"the bots {listed(bots, 'and')}")
    rivals = listed(others, "and")
    inviter = context.inviter or context.settings.host_name
    opening = "Here is the game that you asked for" if inviter in mine else f"{inviter or 'Your host'} has invited you"
    seats = f"You have {'a seat' if len(mine) == 1 else 'seats'}, as {listed(mine, 'and')}"
    letter.notes.append(
        f"{opening}{':' if inviter in mine else ' to Frustration,'} a race for the last seat on a plane. "
        f"{seats}{f', against {rivals}' if rivals else ''}."
    )
    how = [
        "It is all played by mail, with no password. On your turn, you draw a card and get a mail with a few turns "
        "to choose from. Reply with the number of one, or tap it and press Send.",
        f"You have {span(table.deadline)} for each turn, and after that a bot plays it."
        if table.deadline
        else "There is no deadline.",
        "Reply with `rules` for the rules, or with `say hello` to talk to the table.",
        f"Not for you? `resign` leaves this game to a bot. {HOW_TO_STOP}",
    ]
    if not letter.calls and not table.seats[context.player].quiet:
        how.insert(1, "You hear of every turn. For only your own, reply with `quiet on`.")
    (letter.below if letter.calls else letter.above).append(Listing("How it works", how))


def add_lessons(letter: Letter, context: LetterContext) -> None:
    """Explain each thing in the first mail where it comes up."""
    history, told = context.history, context.contact.told
    newcomer, mine = invited(context.announced, context.player), [reader.player for reader in context.readers]
    if not newcomer and history.positions[max(told, 1) - 1].turn > LESSONS_UNTIL_TURN:
        return
    first_seen: dict[str, int] = {}
    for entry in in_effect(history):
        match entry.event:
            case g.CardDrawn(player, card) if player in mine and (action := card_named(card).action):
                first_seen.setdefault(action, entry.seq)
            case g.BeadPlaced():
                first_seen.setdefault("obstruct", entry.seq)
            case g.TokenMoved() as moved:
                if moved.why == "hinder":
                    first_seen.setdefault("hinder", entry.seq)
                if moved.bumps:
                    first_seen.setdefault("bump", entry.seq)
        if len(first_seen) == len(_LESSONS):
            break
    lessons = [_LESSONS[thing] for thing, seq in first_seen.items() if newcomer or seq > told]
    if newcomer and history.position.board.sheltered:
        lessons.append(topics.SHELTERED)
    if lessons and not history.position.over:
        letter.below.insert(0, Listing("Good to know", lessons))


def add_ending(letter: Letter, context: LetterContext) -> None:
    history = context.history
    if not history.position.over:
        return
    if told := finale.story(history, context.you):
        letter.above.append(Listing("The story of the game", told))
    if context.settings.invite != "nobody" and not letter.answers:
        letter.answers.append(REMATCH)
    if context.results:
        letter.below.append(Listing("Standings, over all games", context.results))
    if facts := finale.facts(history, context.you):
        letter.below.append(Listing("For the record", facts))
    if topics.attach_replay(letter, context):
        letter.under_board.append("The replay is attached: open it in a browser to watch the whole game again.")
    topics.attach_export(letter, context)
    letter.footer[1:1] = finale.how_to_check(history)
