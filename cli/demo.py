"""A game in memory, to try the rules."""

import shutil
import signal
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

import pbem
from cli.output import wants_colour
from engine.bots.options import suggest
from engine.commands import Move
from engine.errors import Refused
from engine.forms import read_setup
from pbem import Error, Incomplete
from pbem.files.boardfile import load_board
from pbem.language.strict import read_words
from pbem.render.answers import answer_in_text
from pbem.render.help import GOAL
from pbem.render.screen import screen, wrapped
from pbem.render.story import paragraphs
from pbem.settings import NAMES
from pbem.table.deck import SealedDeck
from pbem.table.history import History
from pbem.table.message import Message
from pbem.table.referee import Referee
from pbem.table.requests import Request
from pbem.table.submission import submit

PLAYERS = ("ann", "bob", "cy")
YOU = PLAYERS[0]
TALLEST_SCREEN = 48
SECONDS_A_TURN = 0.9


@click.command()
@click.option("--watch", is_flag=True, help="Let bots play every seat.")
@click.option("--seed", help="Choose the shuffle, to get the same game again.")
@click.option("--board", metavar="FILE", help="A board file, or a built-in board's name.")
@click.option("--web", is_flag=True, help="Play in your browser, by tapping the board.")
def demo(watch: bool, seed: str | None, board: str | None, web: bool) -> None:
    """Play against two bots. Nothing is stored.

    With --watch, or with no terminal, bots play it out.

    \b
    Examples:
      pbem demo
      pbem demo --web
      pbem demo --watch --board quick
    """
    if web:
        _in_browser(watch, seed, board)
        return
    watch = watch or not (sys.stdin.isatty() and sys.stdout.isatty())
    referee = Referee(History(), SealedDeck(seed=seed), int(time.time()))
    referee.begin(
        read_setup(PLAYERS, load_board(board), "", frozenset()), "cli", bots=PLAYERS if watch else PLAYERS[1:]
    )
    (_watch if watch else _play)(referee)


def _in_browser(watch: bool, seed: str | None, board: str | None) -> None:
    seats = [player if player == YOU and not watch else f"{player}=bot" for player in PLAYERS]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed then too
    no_settings = dict.fromkeys(NAMES, "")
    with TemporaryDirectory(prefix="pbem-demo-") as home, pbem.Service(home, settings=no_settings) as service:
        service.create("demo", seats, seed=seed, board=board)
        with service.demo_page("demo", YOU) as url, suppress(KeyboardInterrupt):
            click.echo(f"Your game is at {url}\nOnly this computer can open it. Press Ctrl-C to stop.")
            # On another thread, since a browser that runs in the terminal returns only when it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            while True:
                time.sleep(1)


def _show(referee: Referee, seq: int, told: int | None = None) -> None:
    history, colour = referee.history.until(seq), wants_colour()
    options = suggest(history.position) if told is not None else []
    click.echo(screen("demo", history, options, referee.now, colour, told), color=colour)


def _watch(referee: Referee) -> None:
    history = referee.history
    if sys.stdout.isatty():
        for seq in (entry.seq for entry in history.entries if entry.type == "card_drawn"):
            click.clear()
            _show(referee, seq)
            time.sleep(SECONDS_A_TURN)
        click.clear()
    else:
        click.echo("\n".join(wrapped(paragraphs(history, 0), "  ")) + "\n")
    _show(referee, history.seq)


def _play(referee: Referee) -> None:
    history = referee.history
    introduction = [
        "Frustration",
        "",
        GOAL,
        "",
        f"You are {YOU}, the token (A). You start at the bottom of the board, and the plane is at the top. "
        "A square is a lane's letter and a row's number, such as C4.",
        "",
    ]
    if shutil.get_terminal_size().lines < TALLEST_SCREEN:
        introduction += [
            f"A turn takes about {TALLEST_SCREEN} lines: make this window taller, or scroll up to see the whole board.",
            "",
        ]
    click.echo("\n".join(wrapped(introduction)))
    click.prompt("Press Enter to draw your first card", default="", show_default=False, prompt_suffix=". ")
    shown, half_move = 0, None
    while True:
        if shown != history.seq:
            click.echo()
            _show(referee, history.seq, told=shown)
            shown, half_move = history.seq, None
        if history.position.over or not history.table.seats[YOU].person:
            farewell = "Well played!" if history.position.winner == YOU else "Better luck next time."
            click.echo(f"\n{farewell} To play with friends, see: pbem new --help")
            return
        words = click.prompt("\nYour turn (a number, a turn, help or quit)", prompt_suffix="> ")
        if words.strip().lower() in ("q", "quit", "exit"):
            return
        try:
            _obey(referee, words, half_move)
        except Error as error:
            half_move = error.move if isinstance(error, Incomplete) else half_move
            hint = ["Type the second half alone to finish that move."] if isinstance(error, Incomplete) else []
            click.echo("\n".join(wrapped([str(error), *hint])))


def _obey(referee: Referee, words: str, half_move: str | None) -> None:
    history = referee.history
    message = Message()
    for command in read_words(words, PLAYERS):
        if not isinstance(command, Request):
            raise Refused(f"`{command}` works only by mail.")
        message.add(replace(command, to=half_move) if isinstance(command, Move) and command.to is None else command)
    for refusal in submit(referee, YOU, "cli", message, lambda: suggest(history.position)):
        raise refusal
    if message.questions:
        click.echo(answer_in_text("demo", history, message.questions, lambda: suggest(history.position), referee.now))
