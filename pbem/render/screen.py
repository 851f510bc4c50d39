"""A position on an 80-column terminal: the board, with standings and news beside it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import click

from engine.commands import Option
from engine.explain import card_help
from engine.labels import option_labels
from engine.phrases import phrase
from engine.state import State
from pbem.i18n.voice import IN_ENGLISH, Voice
from pbem.render import position, story
from pbem.render.textboard import TextBoard, token
from pbem.table.flow import halted
from pbem.table.history import History, finished_turns
from pbem.text import split_long_words, width, wrap
from pbem.times import from_iso

COLUMNS = 80
NARROWEST_PANEL = 32
MOST_TOLD = 12


def visible_width(line: str) -> int:
    return width(click.unstyle(line))


def _bold(text: str, colour: bool) -> str:
    return click.style(text, bold=True) if colour else text


def wrapped(paragraphs: Sequence[str], indent: str = "") -> list[str]:
    return [line for paragraph in paragraphs for line in wrap(paragraph, COLUMNS, indent)]


def legend(board: TextBoard, columns: int, voice: Voice = IN_ENGLISH) -> list[str]:
    items = board.legend(voice)
    each = max(15, max(map(visible_width, items)) + 1)
    items, across = [item + " " * (each - visible_width(item)) for item in items], max(1, columns // each)
    return ["".join(items[start : start + across]).rstrip() for start in range(0, len(items), across)]


def _standings(history: History, game: State, now: int, columns: int, colour: bool, voice: Voice) -> list[str]:
    rows = position.standings(history, now, game)
    longest, lines = max(width(row.player) for row in rows), []
    for row in rows:
        head, tail = f"{row.place}. {token(row.mark, row.seat, colour)}", f"{row.square:<5} {voice(row.detail)}"
        if 8 + longest + len(tail) <= columns:
            lines.append(f"{head} {row.player}{' ' * (longest - width(row.player))} {tail}")
        else:
            lines += [f"{head} {row.player}", f"       {tail}"]
    return lines


def board_and_panel(
    history: History, game: State, news: Sequence[str], now: int, colour: bool, voice: Voice = IN_ENGLISH
) -> list[str]:
    """`news` is paragraphs, of which the latest that fit are shown."""
    board = position.text_board(game, colour)
    drawing, left = board.lines(), board.width + 2
    longest_name = max(map(width, game.players))
    beside = COLUMNS - left >= max(NARROWEST_PANEL, longest_name + 8)
    columns = COLUMNS - left if beside else COLUMNS
    panel = [
        *legend(board, columns, voice),
        "",
        _bold(voice(phrase("Standings")), colour),
        *_standings(history, game, now, columns, colour, voice),
    ]
    room, latest = max(len(drawing) - len(panel) - 2, 6), list[str]()
    for paragraph in reversed(news):
        lines = wrap(split_long_words(voice(paragraph), columns - 2), columns, "  ")
        if latest and len(latest) + len(lines) > room:
            break
        latest[:0] = lines
    if latest:
        panel += ["", _bold(voice(phrase("Earlier")), colour), *latest]
    if not beside:
        return [*drawing, "", *panel]
    pairs = zip_longest(drawing, panel, fillvalue="")
    return [(line + " " * (left - visible_width(line)) + text).rstrip() for line, text in pairs]


def screen(
    name: str,
    history: History,
    options: Sequence[Option],
    now: int,
    colour: bool = False,
    told: int | None = None,
    voice: Voice = IN_ENGLISH,
) -> str:
    """What happened after event `told` is said in full, under the board, where a short terminal still shows it."""
    game = history.position
    earlier = history if told is None else history.until(max(told, 1))
    news = story.paragraphs(earlier, story.before_turns(earlier, 4))
    title = phrase("Frustration: {game}, at event {event}", game=name, event=history.seq)
    lines = [_bold(line, colour) for line in wrapped([voice(title)])]
    lines += ["", *board_and_panel(history, game, news, now, colour, voice), ""]
    if told is not None and (happened := story.paragraphs(history, told)):
        # Only the command line says what has happened since.
        left_out = [f"({len(happened) - MOST_TOLD:,} earlier turns are in the log.)"] if happened[MOST_TOLD:] else []
        undos = [entry for entry in history.entries[told:] if entry.type in ("undone", "undo_requested")]
        details = story.undo_details(history, undos[-1]) if undos else []
        lines += [*wrapped([*left_out, *happened[-MOST_TOLD:], *details], "  "), ""]
    lines += [_bold(line, colour) for line in wrapped([voice(position.headline(history))])]
    if halted(history):
        return "\n".join(lines)
    lines += wrapped([voice(note) for note in (card_help(game), *position.pending(history, now)) if note])
    labels = zip(options, option_labels(game, options, history.created.hints), strict=True)
    numbered = [f"  option {n}: {option.turn}  ({voice(label)})" for n, (option, label) in enumerate(labels, 1)]
    lines += wrapped(numbered, " " * 12)
    if options and game.card and game.card.form:
        lines.append("  " + voice(phrase("or your own: {form}", form=game.card.form)))
    return "\n".join(lines)


def replay_lines(history: History, every_board: bool, colour: bool, voice: Voice = IN_ENGLISH) -> Iterator[str]:
    now = from_iso(history.entries[-1].at)
    for paragraph, (_, game) in zip(story.turns_told(history), finished_turns(history), strict=True):
        yield from wrap(voice(paragraph), COLUMNS, "  ")
        if every_board:
            yield from ["", *position.text_board(game, colour).lines(), ""]
    board = board_and_panel(history, history.position, [], now, colour, voice)
    yield from ["", *board, "", voice(position.headline(history))]
