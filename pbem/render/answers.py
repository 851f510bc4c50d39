"""Answers to a player's questions: help, rules, preview and the rest."""

from collections.abc import Sequence

from msgspec import Struct

from engine.commands import Play
from engine.decide import decide, require_unfinished
from engine.errors import counted, listed
from engine.events import TurnPlayed
from engine.phrases import Phrase, phrase, sentences, verbatim
from engine.state import State
from pbem.audit.checks import audit_for_players
from pbem.files.export import write_export
from pbem.i18n.voice import IN_ENGLISH, Voice
from pbem.log.lineage import difference
from pbem.log.table_events import Undone
from pbem.render import position, screen, story
from pbem.render.help import HELP, RULES
from pbem.render.sentences import sentence, turns_in
from pbem.render.verdict import verdict, verdict_in_phrases
from pbem.table.history import History
from pbem.table.requests import Lookup, Preview, Undo
from pbem.table.rules import decide_for_host
from pbem.table.submission import Options, turn_meant
from pbem.table.undo import turn_at


class Previewed(Struct, frozen=True):
    turn: str
    paragraphs: list[Phrase]
    position: State  # with no card in hand


def preview(history: History, question: Preview, options: Options) -> Previewed:
    game = history.position
    require_unfinished(game)
    events = decide(game, Play(game.player, turn_meant(game, question.turn, options)))
    assert isinstance(events[0], TurnPlayed)
    trial = history.until(history.seq)
    trial.append(events, 0)
    effects = sentences(*(sentence(trial, entry) for entry in trial.entries[history.seq + 1 :]))
    turn = str(events[0].play)
    opening = phrase("Preview of `{turn}`. Nothing was played. It would give:", turn=turn)
    return Previewed(turn, [opening, effects or phrase("No change.")], trial.position)


def undo_preview(history: History, command: Undo, now: int) -> tuple[int, str]:
    """The event that the host's undo would return to, and what it would do, in words. It changes nothing."""
    _, events = decide_for_host(history, command, now)
    undone = events[0]
    assert isinstance(undone, Undone)
    trial = history.until(history.seq)
    trial.append(events, now)
    lost, gained = (turns_in(entries) for entries in difference(history, history.seq, undone.to))
    lines = [
        f"Nothing was changed. This would return the game to turn {turn_at(history, undone.to)} (event {undone.to})."
    ]
    for verb, turns in (("take back", lost), ("restore", gained)):
        if turns:
            plays = (f"{turn.player}'s " + (f"`{turn.play}`" if turn.play else f'"{turn.card}"') for turn in turns)
            lines.append(f"It would {verb} {counted(len(turns), 'turn')}: {listed(plays, 'and', 30)}.")
    if command.reshuffle:
        lines.append("A new shuffle would order the undrawn cards.")
    return undone.to, "\n".join(screen.wrapped([*lines, position.headline(trial)], "  "))


def answer_in_phrases(
    history: History, topic: str, now: int, reader: str | None = None, mailed_at: int = 0
) -> list[Phrase]:
    """Paragraphs, for the topics that need no board. `mailed_at` is when the player to move was told."""
    match topic:
        case "help":
            return [*HELP]
        case "rules":
            return [*RULES]
        case "log":
            return [*map(verbatim, story.numbered(history, history.seq))]
        case "audit":
            return verdict_in_phrases(audit_for_players(history))
        case "places":
            return position.places(history, now, reader)
        case "deadline":
            return position.time_left(history, now, reader, mailed_at)
    raise ValueError(topic)


def answer_in_text(
    name: str,
    history: History,
    questions: Sequence[Lookup | Preview],
    options: Options,
    now: int,
    voice: Voice = IN_ENGLISH,
    reader: str | None = None,
    mailed_at: int = 0,
) -> str:
    """Laid out for 80 columns. The log and an export stay English."""
    answers = []
    for question in questions:
        if isinstance(question, Preview):
            shown = preview(history, question, options)
            board = screen.board_and_panel(history, shown.position, [], now, colour=False, voice=voice)
            lines = [*screen.wrapped([*map(voice, shown.paragraphs)]), "", *board]
        elif question.topic == "board":
            lines = [screen.screen(name, history, options(), now, voice=voice)]
        elif question.topic == "log":
            lines = list(story.log_lines(history))
        elif question.topic == "export":
            lines = [write_export(name, history).rstrip("\n")]
        elif question.topic == "audit":
            lines = [verdict(audit_for_players(history), voice)]
        elif question.topic == "replay":
            command = f"pbem replay {name} --html {name}.html"
            page = phrase("For a page that plays it back: {command}", command=command)
            lines = [*screen.replay_lines(history, every_board=False, colour=False, voice=voice), "", voice(page)]
        else:
            paragraphs = answer_in_phrases(history, question.topic, now, reader, mailed_at)
            lines = screen.wrapped([*map(voice, paragraphs)], "    ")
        answers.append("\n".join(lines))
    return "\n\n".join(answers)
