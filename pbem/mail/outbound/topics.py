"""Answer a player's questions in a mail: help, who is winning, the log, the replay, the audit and previews."""

from functools import lru_cache

from engine.commands import Play
from engine.decide import decide
from engine.labels import turn_label
from engine.notation import read_turn
from engine.phrases import Phrase, number, phrase
from engine.words import split
from pbem.app.notices import Choice, Listing
from pbem.files.export import write_export
from pbem.i18n.voice import Voice
from pbem.mail.outbound.letter import Letter, LetterContext
from pbem.render import answers, position, story
from pbem.render.deeds import deeds
from pbem.render.picture import View, trails_since_turn_of
from pbem.render.replay_page import replay_page
from pbem.table.history import History

LOG_EVENTS_IN_BODY = 120
# Some ten ordinary games. The replay, the audit or the whole text of a longer log would hold up everybody's mail.
MOST_EVENTS = 3000

HEADINGS = {
    "help": phrase("Here is what you can write."),
    "rules": phrase("Here are the rules."),
    "places": phrase("Here is how the race stands."),
    "deadline": phrase("Here is the clock."),
    "log": phrase("Here is the log."),
    "export": phrase("Here is the game as a file."),
    "replay": phrase("Here is the replay."),
    "audit": phrase("Here is the audit."),
}
SHELTERED = phrase("This board's ramp is sheltered: no rival can hinder you (push you back) while you are on it.")
REPLAY_ATTACHED = phrase("The replay is attached: open it in a browser to watch the whole game again.")

# Every seat's last mail carries the same two files, and each takes longer to make than the rest of the mail.
_replay_page = lru_cache(maxsize=4)(replay_page)  # one for each language
_export = lru_cache(maxsize=1)(write_export)


def answer(letter: Letter, context: LetterContext, topic: str) -> None:
    history = context.history
    match topic:
        case "help" | "rules" | "places" | "deadline":
            letter.notes += _paragraphs(context, topic)
            if topic == "rules" and history.position.board.sheltered:
                letter.notes.append(SHELTERED)
        case "export":
            attach_export(letter, context)
            letter.notes.append(
                phrase("The game's whole log is attached. Check it with `pbem audit FILE --receipt HASH`.")
            )
        case "log":
            if history.seq <= MOST_EVENTS:
                letter.attachments[f"{context.game}-log.txt"] = "\n".join(story.log_lines(history)).lstrip() + "\n"
                letter.notes.append(phrase("The whole log is attached."))
            else:
                letter.notes.append(_too_long(history, topic))
            letter.above.append(Listing(phrase("Its latest events"), story.numbered(history, LOG_EVENTS_IN_BODY)))
        case "replay" if attach_replay(letter, context):
            letter.notes.append(REPLAY_ATTACHED)
        case "audit" if history.seq <= MOST_EVENTS:
            trust = phrase(
                "The host's own computer ran this audit. To check without trusting it, reply with `export`, and run "
                "`pbem audit FILE --receipt HASH` on another, with the receipt at the foot of an early mail."
            )
            letter.notes += [*_paragraphs(context, topic), trust]
        case "replay" | "audit":
            letter.notes.append(_too_long(history, topic))


def _paragraphs(context: LetterContext, topic: str) -> list[Phrase]:
    return answers.answer_in_phrases(context.history, topic, context.now, context.you, context.mailed_at)


def _too_long(history: History, topic: str) -> Phrase:
    return phrase(
        "This game has {events} events, and the limit for its `{topic}` by mail is {limit}. "
        "Reply with `export` for its file, and run `pbem {topic} FILE`, or ask the host to.",
        events=number(history.seq),
        topic=topic,
        limit=number(MOST_EVENTS),
    )


def attach_export(letter: Letter, context: LetterContext) -> None:
    letter.attachments[f"{context.game}.yaml"] = _export(context.game, context.history)


def attach_replay(letter: Letter, context: LetterContext) -> bool:
    if fits := context.history.seq <= MOST_EVENTS:
        letter.attachments[f"{context.game}-replay.html"] = _replay_page(
            context.game, context.history, Voice(context.voice.language)
        )
    return fits


def preview(letter: Letter, context: LetterContext) -> None:
    history, words = context.history, context.notice.preview or ""
    game, trial = history.position, history.until(history.seq)
    turn = read_turn(split(words), game.players)
    trial.append(decide(game, Play(game.player, turn)), context.now)
    letter.notes.append(phrase("Preview of `{turn}`. Nothing was played. If it were, the news would be:", turn=words))
    letter.notes.append(deeds(trial, trial.entries[history.seq], context.you))
    letter.view = View(trial.position, me=(context.player,), trails=trails_since_turn_of(trial, game.player))
    letter.places = position.standings(trial, context.now)
    if context.holds_the_card:
        label = turn_label(game, turn, history.created.hints)
        letter.answers.append(Choice(phrase("Play it: `{turn}`", turn=words), label, words))
        letter.under_board.append(phrase("It is still your turn. You can also reply with any other turn."))
