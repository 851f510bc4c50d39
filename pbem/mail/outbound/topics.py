"""Answer a player's questions in a mail: help, the log, the replay, the audit and previews."""

from functools import lru_cache

from engine.commands import Play
from engine.decide import decide
from engine.errors import counted
from engine.notation import read_turn
from engine.words import split
from pbem.app.notices import Choice, Listing
from pbem.audit.checks import audit
from pbem.files.export import write_export
from pbem.mail.outbound.letter import Letter, LetterContext
from pbem.render import answers, news, position, story
from pbem.render.picture import View, trails_since_turn_of
from pbem.render.replay_page import replay_page
from pbem.table.history import History

LOG_EVENTS_IN_BODY = 120
# Some ten ordinary games. The replay, the audit or the whole text of a longer log would hold up everybody's mail.
MOST_EVENTS = 3000

HEADINGS = {
    "help": "Here is what you can write.",
    "rules": "Here are the rules.",
    "log": "Here is the log.",
    "export": "Here is the game as a file.",
    "replay": "Here is the replay.",
    "audit": "Here is the audit.",
}
SHELTERED = "This board's ramp is sheltered: no rival can hinder you (push you back) while you are on it."

# Every seat's last mail carries the same two files.
_replay_page = lru_cache(maxsize=1)(replay_page)
_export = lru_cache(maxsize=1)(write_export)


def answer(letter: Letter, context: LetterContext, topic: str) -> None:
    history, name = context.history, context.game
    match topic:
        case "help":
            letter.notes += answers.HELP
        case "rules":
            letter.notes += answers.RULES
            if history.position.board.sheltered:
                letter.notes.append(SHELTERED)
        case "export":
            attach_export(letter, context)
            letter.notes.append("The game's whole log is attached. Check it with `pbem audit FILE --receipt HASH`.")
        case "log":
            if history.seq <= MOST_EVENTS:
                letter.attachments[f"{name}-log.txt"] = "\n".join(story.log_lines(history)).lstrip() + "\n"
                letter.notes.append("The whole log is attached.")
            else:
                letter.notes.append(_too_long(history, topic))
            letter.above.append(Listing("Its latest events", story.numbered(history, LOG_EVENTS_IN_BODY)))
        case "replay" if attach_replay(letter, context):
            letter.notes.append("The replay is attached: open it in a browser to watch the game from its start.")
        case "audit" if history.seq <= MOST_EVENTS:
            _add_verdict(letter, context)
        case "replay" | "audit":
            letter.notes.append(_too_long(history, topic))


def _too_long(history: History, topic: str) -> str:
    return (
        f"This game has {history.seq:,} events, and the limit for its {topic} by mail is {MOST_EVENTS:,}. "
        f"Reply with `export` for its file, and run `pbem {topic} FILE`, or ask the host to."
    )


def attach_export(letter: Letter, context: LetterContext) -> None:
    letter.attachments[f"{context.game}.yaml"] = _export(context.game, context.history)


def attach_replay(letter: Letter, context: LetterContext) -> bool:
    if fits := context.history.seq <= MOST_EVENTS:
        letter.attachments[f"{context.game}-replay.html"] = _replay_page(context.game, context.history)
    return fits


def _add_verdict(letter: Letter, context: LetterContext) -> None:
    report, _ = audit(context.history.records)
    if report.ok:
        letter.notes.append(
            f"Audit passed. All {report.events:,} events are chained, and each command gives the recorded outcome."
        )
    letter.notes += [f"Audit FAILED at event {found.seq}: {found.problem}" for found in report.problems]
    if report.ok and report.verified:
        letter.notes.append(f"The shuffle's secret gives {counted(report.verified, 'draw')} exactly as logged.")
    if report.ok and report.unverified:
        letter.notes.append(f"{counted(report.unverified, 'draw')} cannot be checked while a secret stays sealed.")
    if report.notes:
        letter.above.append(Listing("Worth knowing", report.notes))
    letter.notes.append(
        "The host's own computer ran this audit. To check without trusting it, reply with `export`, and run "
        "`pbem audit FILE --receipt HASH` on another, with the receipt at the foot of an early mail."
    )


def preview(letter: Letter, context: LetterContext) -> None:
    history, turn = context.history, context.notice.preview or ""
    game, trial = history.position, history.until(history.seq)
    trial.append(decide(game, Play(game.player, read_turn(split(turn), game.players))), context.now)
    letter.notes.append(f"Preview of `{turn}`. Nothing was played. If it were, the news would be:")
    letter.notes.append(news.deeds(trial, trial.entries[history.seq], context.you))
    trails = trails_since_turn_of(trial, game.player)
    letter.view = View(trial.position, me=(context.player,), trails=trails)
    letter.standings = position.standings(trial, context.now)
    if context.holds_the_card:
        letter.answers.append(Choice(f"Play it: `{turn}`", "", turn))
        letter.under_board.append("It is still your turn. You can also reply with any other turn.")
